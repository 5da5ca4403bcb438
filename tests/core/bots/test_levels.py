import random
from collections import Counter

import pytest
from msgspec.structs import replace

from core import Arena, CardnightError, choose_move
from core.errors import IllegalMoveError
from core.match import TableMatch
from core.view import LEVELS
from tests.core.positions import TABLES, finished_match, new_match, staged_sequence, turns


def alternating(blue, green):
    return [
        (seat, text)
        for pair in zip(blue.split(), green.split(), strict=True)
        for seat, text in enumerate(pair)
    ]


def moves_of(match, level, seat=0):
    return {choose_move(match.view(seat), level, seed=seed, playouts=100) for seed in range(12)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_bot_plays_to_the_end_and_no_further(table, level):
    match = finished_match(*table, seed=1, level=level)
    assert match.finished
    with pytest.raises(IllegalMoveError, match="over"):
        choose_move(match.view(0), level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_has_a_move_with_few_cards_or_none(level):
    seen = set()
    for seed in range(12):
        match, rng = (
            new_match("sequence", 6, {"teams": 2, "missed_draw": bool(seed % 2)}, seed),
            random.Random(seed),
        )
        while not match.finished:
            if match.public().may_be_called and rng.random() < 0.05:
                match.play(match.turn, "talk")
            seat = match.blocking[0]
            view = match.view(seat)
            assert choose_move(view, level, seed=seed, playouts=20) in {c.text for c in view.hand.choices}
            seen |= {choice.kind for choice in view.hand.choices} | {len(view.hand.cards)}
            match.play(seat, rng.choice(view.hand.choices).text)
    assert {"pass", "discard", "draw", 0} <= seen


@pytest.mark.parametrize("level", LEVELS)
def test_with_only_dead_cards_a_bot_trades_one(level):
    plays = ["JD@b1", "JD@g9", "JC@c1", "JC@f9", "KD@c10", "KD@h8", "4H@f5", "4H@i8", "QC@a7", "QC@d8"]
    match = staged_sequence(["2S 3S 2S", *[""] * 9], list(enumerate(plays)))
    assert all(held.dead for held in match.hand(0).cards)
    assert moves_of(match, level) <= {"dead 2S", "dead 3S"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_one_eyed_jack_with_no_chip_to_take_is_kept(level):
    match = staged_sequence(["JS JS JH JH 5H 5H 9C", ""], [])
    assert {move[:2] for move in moves_of(match, level)} <= {"5H", "9C"}


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_win_is_taken_even_where_it_runs_through_the_locked_five(level):
    blue = "2D@c3 3D@d3 4D@e3 5D@f3 6D@g3 7C@a3 AS@b3 7D@h3"
    green = "KD@c10 TD@e10 8D@g10 6D@i10 QC@a7 8C@c6 TH@f7 2H@h9"
    assert moves_of(staged_sequence(["JD", ""], alternating(blue, green)), level) == {"JD@i3"}


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_five_that_would_lose_the_game_is_blocked(level):
    moves = [
        (seat, text)
        for lap in ("KD@c10 2S@b1 TD@e10", "QC@a7 3S@c1 8D@g10", "2H@h9 4S@d1 6H@i6")
        for seat, text in enumerate(lap.split())
    ]
    assert moves_of(staged_sequence(["5S", "", ""], moves), level) == {"5S@e1"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_draws_at_once(level):
    match = new_match("sequence", 2, {"missed_draw": True}, 3)
    first = match.turn
    for _ in range(2):
        match.play(match.turn, match.hand(match.turn).choices[0].text)
    assert moves_of(match, level, first) == {"draw"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_pays_for_talk_with_its_least_useful_card(level):
    match = staged_sequence(["", "", "2S JD JS", ""], [(0, "2S@b1"), (1, "JC@g9")])
    match.play(0, "talk")
    assert moves_of(match, level, 2) == {"discard 2S"}


def test_random_takes_each_legal_move_as_often():
    match = staged_sequence(["2S JD JC JS 5H 5H", ""], [(0, "2S@b1"), (1, "JD@g9")])
    view = match.view(0)
    counts = Counter(choose_move(view, "random", seed=seed) for seed in range(30 * len(view.hand.choices)))
    assert set(counts) == {choice.text for choice in view.hand.choices}
    assert {"dead 2S", "JS@g9", "5H@e5"} <= set(counts)
    chi_squared = sum((count - 30) ** 2 / 30 for count in counts.values())
    assert chi_squared < 1.4 * len(counts)


def with_other_hidden_cards(match, seat, rng):
    """The same moves from another deal, or None if this one does not allow them."""
    record = match.record()
    last = record.rounds[-1]
    if match.game == "sevens":
        places = [list(hand) for hand in last.hands]
        held = {other: {card.card for card in match.hand(other).cards} for other in range(len(places))}
        playable = match.public().playable
        hidden = [
            (other, index)
            for other, hand in enumerate(places)
            for index, card in enumerate(hand)
            if other != seat and card in held[other] and card not in playable
        ]
    else:
        places = [*map(list, last.hands), list(last.draw_piles[0])]
        played = {text[-2:] if " " in text else text[:2] for _, text in last.moves}
        hidden = [
            (other, index)
            for other, hand in enumerate(places)
            for index, card in enumerate(hand)
            if other != seat and card not in played
            if other < len(last.hands) or index >= len(hand) - match.public().pile
        ]
    cards = [places[other][index] for other, index in hidden]
    rng.shuffle(cards)
    for (other, index), card in zip(hidden, cards, strict=True):
        places[other][index] = card
    hands, piles = places[: len(last.hands)], places[len(last.hands) :]
    changed = replace(last, hands=tuple(map(tuple, hands)), draw_piles=tuple(map(tuple, piles)) or None)
    return TableMatch.from_record(replace(record, rounds=(*record.rounds[:-1], changed)))


@pytest.mark.parametrize("table", TABLES[1:], ids=str)
def test_a_move_does_not_depend_on_the_hidden_cards(table):
    rng, changed = random.Random(0), 0
    for match, seat in turns(*table, seed=2):
        if len(match.moves) % 3 or len(match.moves) > 40:
            continue
        other = with_other_hidden_cards(match, seat, rng)
        changed += other.record() != match.record()
        for level in LEVELS:
            first, second = (choose_move(m.view(seat), level, seed=5, playouts=200) for m in (match, other))
            assert first == second
    assert changed >= 5


@pytest.mark.parametrize("seed", [0, -1, 2**64, -(10**5000)], ids=["zero", "negative", "wide", "huge"])
def test_any_whole_number_is_a_seed(seed):
    view = new_match("sequence", 2, {}, 0).view(new_match("sequence", 2, {}, 0).turn)
    assert choose_move(view, "random", seed=seed) == choose_move(view, "random", seed=seed)


def test_the_expert_does_not_search_a_forced_move(monkeypatch):
    match = new_match("sevens", 4, {}, 0)
    monkeypatch.setattr("core.bots.levels.best_move", lambda *_, **__: pytest.fail("it searched"))
    assert choose_move(match.view(match.turn), "expert", playouts=10**12) == "7H"


def test_a_wrong_level_or_budget_is_named():
    view = new_match("sevens", 4, {}, 0).view(0)
    with pytest.raises(CardnightError, match="no level 'master'"):
        choose_move(view, "master")
    with pytest.raises(CardnightError, match="playouts"):
        choose_move(view, "expert", playouts=0)


@pytest.mark.parametrize("game", ["sevens", "sequence"])
@pytest.mark.parametrize("levels", [("easy", "random"), ("normal", "easy")])
def test_each_quick_level_beats_the_one_below(game, levels):
    assert Arena(game, levels, seed=1).play(1000).interval(0)[0] > 0.5


def test_the_expert_beats_normal_at_sevens():
    standings = Arena("sevens", ["expert", "normal"], {"rounds": 1}, seed=1, playouts=100, paired=True).play(
        200
    )
    assert standings.wins[0] > max(standings.wins[1:])


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3])
def test_the_experts_value_network_alone_beats_normal_at_sequence(seats):
    levels = ["expert"] + ["normal"] * (seats - 1)
    standings = Arena("sequence", levels, seed=1, playouts=1, paired=True).play(600)
    assert standings.wins[0] > 1.1 * max(standings.wins[1:])
