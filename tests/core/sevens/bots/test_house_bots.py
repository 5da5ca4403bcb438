"""The bots under house rules."""

import pytest

from core import Arena, choose_move
from core.bots.analysis import review
from core.bots.selfplay import play_matches
from core.cards import CARDS
from core.native.rng import Rng
from core.registry import GAMES
from core.sevens.house.state import HouseState
from core.sevens.options import numbered
from core.sevens.state import SevensState
from core.sevens.view import SevensPublic
from tests.core.positions import finished_match, search_positions, turns

SEVENS = GAMES["sevens"]
TRADITIONS = [tradition.name for tradition in SEVENS.traditions[1:]]


def normal_move(rules, hand, rows, covered="", **public):
    seen = SevensPublic(
        options={}, hand_sizes=(), teams=(), dealer=0, turn=0, next=1, blocking=(0,), may_be_called=(),
        move_count=0, recent=(), between_rounds=False, finished=False, winners=(), rows=(rows.split(),),
        playable=(), round=1, round_moves=(), round_scores=(), scores=(0, 0), passes=(0, 0), **public,
    )  # fmt: skip
    state = HouseState(2, 1, 0, numbered(rules))
    state.arrange(0, hand.split(), covered.split(), seen)
    return SEVENS.choice(state.choose(0, 2, Rng(0))).text


@pytest.mark.parametrize(
    ("rules", "hand", "rows", "more", "move"),
    [
        ({}, "8H 6H AH", "7H", {}, "6H"),
        ({"ace": "high"}, "8H 6H AH", "7H", {}, "8H"),
        ({"order": "six_first"}, "6H KH 7S TS 2S", "7H", {}, "7S"),
        ({"order": "six_first"}, "6H KH 7S 8S", "7H", {}, "6H"),
        ({"again": True}, "8H 2C", "7H", {"again": True}, "8H"),
        ({"stuck": "take"}, "8H KH AS 4S", "7H", {"taker": 1}, "give AS"),
        ({"stuck": "cover"}, "2S 3C AC KD", "7H", {}, "cover AC"),
        ({"stuck": "cover"}, "2S KD", "7H", {"covered": "JD"}, "cover KD"),
        ({"stuck": "limit"}, "8H 2C", "7H", {"passes_left": (1, 3)}, "pass"),
        ({"stuck": "limit"}, "8H KH", "7H", {"passes_left": (1, 3)}, "8H"),
        ({"stuck": "limit"}, "8H", "7H", {"passes_left": (1, 3)}, "8H"),
    ],
)
def test_normal_follows_its_stated_rules(rules, hand, rows, more, move):
    assert normal_move(rules, hand, rows, **more) == move


@pytest.mark.parametrize("seats", [2, 4, 7])
def test_with_no_house_rule_normal_plays_just_as_in_the_printed_game(seats):
    states = SevensState(seats, 3, 0), HouseState(seats, 3, 0, numbered({}))
    printed, house = (play_matches(state, [2] * seats, 1, 0, 300, False) for state in states)
    assert house == printed


@pytest.mark.parametrize("name", TRADITIONS)
def test_normal_beats_random_and_the_arena_plays_alike_with_and_without_records(name):
    arena = Arena("sevens", ["normal", "random", "random", "random"], {"rules": name, "rounds": 1}, seed=1)
    wins = arena.play(4000).wins
    assert wins[0] > 0.32 * sum(wins)
    *_, move_by_move = arena.progress(8, keep=lambda *_: None)
    assert move_by_move == arena.play(8)


def test_a_card_that_was_given_is_dealt_to_its_taker_until_that_seat_gives_one_away():
    checked = 0
    for _, view, position in search_positions(("sevens", 4, {"rounds": 3, "stuck": "take"}), 2):
        for gift in (one for one in view.hand.secrets if one.seat == view.hand.seat):
            later = view.public.round_moves[gift.number :]
            if not {(gift.taker, gift.card), (gift.taker, "give ??")} & set(later):
                assert all(CARDS.index(gift.card) in deal[gift.taker] for deal in position.sample(1, 0, 5))
                checked += 1
    assert checked > 10


@pytest.mark.parametrize(("stuck", "possible"), [("pass", False), ("cover", False), ("limit", True)])
def test_only_under_limit_may_a_seat_hold_what_it_has_just_passed_over(stuck, possible):
    held = checked = 0
    for _, view, position in search_positions(("sevens", 4, {"rounds": 3, "stuck": stuck, "ace": "high"}), 1):
        for seat, text in view.public.round_moves[-1:]:
            if text in ("pass", "cover ??") and seat != view.hand.seat:
                playable = set(map(CARDS.index, view.public.playable))
                held += sum(bool(playable & set(deal[seat])) for deal in position.sample(1, 0, 10))
                checked += 1
    assert checked > 5
    assert bool(held) == possible


def test_the_expert_passes_by_choice():
    rules = {"rounds": 1, "rules": "shichi-narabe"}
    views = [match.view(seat) for match, seat in turns("sevens", 4, rules, 1, "normal")]
    chosen = [
        choose_move(view, "expert", seed=0, playouts=200) for view in views if len(view.hand.choices) > 1
    ]
    assert 0 < chosen.count("pass") < len(chosen)


@pytest.mark.parametrize("name", TRADITIONS)
def test_a_replay_has_its_chances(name):
    match = finished_match("sevens", 3, {"rules": name, "rounds": 1}, 1)
    chances = [assessment.chances for assessment in review(match.record(), playouts=20)]
    assert len(chances) == len(match.moves) + 1
    assert [seat for seat, chance in enumerate(chances[-1]) if chance] == list(match.winners)
