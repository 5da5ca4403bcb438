"""The public `Match` plays as a table's match does."""

import copy
import random

import pytest

from core import Arena, CardnightError, Match, choose_move
from core.match import TableMatch
from core.record import parse_record, write_record
from core.view import in_english
from tests.core.positions import HOUSE_TABLES, TABLES


def play_on(match, moves=None, seed=0):
    rng, made = random.Random(seed), 0
    while not match.finished and made != moves:
        match.play(rng.choice(match.legal_moves()))
        made += 1
    return match


@pytest.mark.parametrize("table", [*TABLES, *HOUSE_TABLES, ("sevens", 3, {"rules": "sjuan"})], ids=str)
def test_it_shows_what_a_table_would_at_every_move(table):
    record = play_on(Match(*table, seed=1)).record()
    match, at_table = Match(*table, seed=1), TableMatch.from_record(record, upto=0)
    for seat, text in (move for round_ in record.rounds for move in round_.moves):
        for other in {seat, 0}:
            view = in_english(at_table.view(other))
            assert match.view(other) == view
            assert match.legal_moves(other) == [choice.text for choice in view.hand.choices]
        assert (match.to_move, match.round, match.finished) == (seat, len(at_table.deals), False)
        match.play(text)
        at_table.play(seat, text)
        if at_table.between_rounds:
            at_table.deal()
        assert (match.scores, match.winners) == (at_table.scores or (), at_table.winners)
    assert match.finished and at_table.finished and match.to_move is None and match.legal_moves() == []
    assert match.record() == record


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=str)
def test_a_seed_deals_what_it_deals_in_the_arena(table):
    game, seats, options = table
    kept = []
    list(Arena(game, ["random"] * seats, options, seed=5).progress(1, keep=lambda _, one: kept.append(one)))
    match = Match(game, kept[0].players, options, seed=5)
    for seat, text in (move for round_ in kept[0].rounds for move in round_.moves):
        match.play(text, seat)
    assert match.record() == kept[0]


def test_play_goes_on_through_a_reshuffle_and_its_record_can_be_stored(tmp_path):
    match = play_on(Match("sequence", 12, {"teams": 3}, seed=1))
    assert len(match.record().rounds[0].draw_piles) > 1
    write_record(match.record(), tmp_path / "match.json")
    assert parse_record((tmp_path / "match.json").read_bytes()) == match.record()


def test_matches_without_a_seed_differ():
    assert Match("sevens", 2).record() != Match("sevens", 2).record()


@pytest.mark.parametrize("copied", [Match.copy, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("table", [TABLES[1], TABLES[-1], HOUSE_TABLES[0], HOUSE_TABLES[-1]], ids=str)
def test_a_copy_goes_its_own_way_with_the_same_cards(table, copied):
    match = play_on(Match(*table, seed=2), 9)
    before = match.view(), match.record(), match.legal_moves()
    twin = play_on(copied(match))
    assert twin.finished and (match.view(), match.record(), match.legal_moves()) == before
    assert play_on(match).record() == twin.record()


def test_a_copy_outlives_its_match_and_the_shuffled_board():
    match = Match("sequence", 2, {"board": "shuffled"}, seed=1)
    twin, moves = match.copy(), match.legal_moves()
    del match
    others = [Match("sequence", 2, {"board": "shuffled"}) for _ in range(9)]  # they take over its memory
    assert others and twin.legal_moves() == moves


def test_a_draw_comes_first_unless_the_seat_on_turn_is_named():
    match = Match("sequence", 2, {"missed_draw": True}, seed=1)
    first = match.to_move
    match.play(match.legal_moves()[0])
    assert (match.to_move, match.legal_moves()) == (first, ["draw"])
    match.play(match.legal_moves(1 - first)[0], 1 - first)
    match.play("draw", 1 - first)
    assert match.view().public.hand_sizes[first] == 6 and "draw" not in match.legal_moves()


def test_table_talk_is_paid_for_before_play_goes_on():
    match = Match("sequence", 4, seed=1)
    turn = match.to_move
    match.play("talk", (turn + 1) % 4)
    for _ in range(2):
        assert match.to_move % 2 != turn % 2
        match.play(choose_move(match.view()))
    assert match.to_move == turn


def test_a_move_may_be_spelled_as_a_record_may():
    match = Match("sevens", ["Ann", "Bo"], seed=1)
    seat = match.to_move
    match.play(" 7h ")
    assert match.record().rounds[0].moves == ((seat, "7H"),) and match.record().players == ("Ann", "Bo")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("snap", 2), "no game called 'snap'"),
        ((["sevens"], 2), "by its name"),
        (("sevens", 9), "2 to 8 players, not 9"),
        (("sevens", -(10**30)), "2 to 8 players"),
        *[(("sevens", players), "their number, or") for players in ("Ann", 2.0, True, None, [1, 2])],
        (("sequence", 5), "uneven teams"),
        (("sevens", 2, {"round": 1}), "no option 'round'"),
        *[(("sevens", 2, {"rounds": value}), '"rounds" must be') for value in (True, 1.0, [1], 0)],
        (("sevens", 2, ["rounds"]), "as a dict"),
    ],
)
def test_a_start_that_makes_no_game_is_refused(arguments, cause):
    Match("sevens", 2, {"rounds": 1})  # what is remembered of this must not serve for True or 1.0
    with pytest.raises(CardnightError, match=cause):
        Match(*arguments)


@pytest.mark.parametrize("seed", ["1", 1.5, b"1"])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(CardnightError, match="whole number"):
        Match("sevens", 2, seed=seed)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda match: match.play("pass"), "cannot play pass. You cannot pass"),
        (lambda match: match.play("7H", 1 - match.to_move), "not your turn"),
        (lambda match: match.play("7X"), "'7X' is not a move"),
        (lambda match: match.play(match.view().hand.choices[0]), "its text, not as Choice"),
        (lambda match: match.play(["7H"]), "its text"),
        (lambda match: match.play(0, "7H"), "no such seat"),
        *[(lambda match, seat=seat: match.view(seat), "from 0 to 1") for seat in (-1, 2, 2**70, True, 0.0)],
        (lambda match: match.legal_moves(2), "from 0 to 1"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(call, cause):
    match, untouched = Match("sevens", 2, seed=1), Match("sevens", 2, seed=1)
    with pytest.raises(CardnightError, match=cause):
        call(match)
    assert play_on(match).record() == play_on(untouched).record()


def test_a_finished_match_takes_no_move_and_has_no_seat_to_move():
    match = play_on(Match("sevens", 2, {"rounds": 1}, seed=1))
    for call in (lambda: match.play("pass"), lambda: match.play("pass", 0), match.view):
        with pytest.raises(CardnightError, match="match is over"):
            call()
    assert match.view(0).public.winners == match.winners != ()


def test_a_match_that_was_never_started_cannot_crash():
    match = Match.__new__(Match)
    assert match.finished and match.legal_moves() == []
    for call in (lambda: match.play("7H"), lambda: match.view(0), match.copy, match.record):
        with pytest.raises((CardnightError, AttributeError)):
            call()
