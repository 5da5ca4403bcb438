"""What is told of Sevens is held against the rules themselves."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from core import story
from core.cards import CARDS, card_label
from core.match import TableMatch
from core.messages import english
from core.registry import GAMES
from core.sevens.options import PRINTED
from core.sevens.story.cards import behind
from tests.core.model.sevens import MIXES
from tests.core.positions import new_match

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
SOME_MIXES = [
    {},
    *({"rules": one.name} for one in GAMES["sevens"].traditions),
    *random.Random(1).sample(MIXES, 40),
]


def random_play(options, seed, rounds=2):
    """Gives the match before each move, and at the end of each round."""
    chance = random.Random(seed)
    match = new_match("sevens", chance.randint(2, 8), {"rounds": rounds, **options}, seed)
    while True:
        yield match
        if match.finished:
            return
        match.deal() if match.between_rounds else match.play(*chance.choice(match.legal()))


def names_at(match):
    return NAMES[: len(match.players)]


def staged(first_hand, moves=""):
    """Ann is dealt those cards and then the lowest, and Bo the rest."""
    record, wanted = new_match("sevens", 2, {"rounds": 1}, 0).record(), first_hand.split()
    rest = sorted(
        (card for card in CARDS if card not in wanted), key=lambda card: (card[1] not in "CD", card[1])
    )
    hands = (*wanted, *rest[: 26 - len(wanted)]), tuple(rest[26 - len(wanted) :])
    made = tuple((at % 2, text) for at, text in enumerate(moves.split()))
    return TableMatch.from_record(
        replace(record, rounds=(replace(record.rounds[0], hands=hands, moves=made),))
    )


@pytest.mark.parametrize("options", SOME_MIXES, ids=str)
def test_the_hands_turn_up_only_when_the_round_is_over_and_add_up_to_its_scores(options):
    rounds = 0
    for match in random_play(options, seed=2):
        reveal, public = story.reveal(match, names_at(match)), match.public()
        assert (reveal is None) == (public.turn is not None)
        if reveal is None:
            continue
        rounds += 1
        shown = [left.card for hand in reveal.hands for left in hand.cards]
        down = {card for row in public.rows for card in row}
        assert len(set(shown)) == len(shown) and down | set(shown) == set(CARDS)
        for seat, hand in enumerate(reveal.hands):
            assert {held.card for held in match.hand(seat).cards} <= {left.card for left in hand.cards}
            score, said = public.round_scores[-1][seat], int(english(hand.score).replace("−", "-"))
            assert said == (score if public.pot is None else -score)
            if public.options.get("score", "pips") in ("pips", "cards"):
                assert sum(left.points for left in hand.cards) == score
            assert (hand.rank == 1) == (public.scores[seat] == min(public.scores))
    assert rounds == 2


@pytest.mark.parametrize("options", SOME_MIXES, ids=str)
def test_no_card_fits_before_one_that_it_is_said_to_wait_for(options):
    for match in random_play(options, seed=3, rounds=1):
        public = match.public()
        down = {card for row in public.rows for card in row}
        waiting = {one for card in set(CARDS) - down for one in behind(card, PRINTED | public.options)}
        if down and public.turn is not None:
            assert set(public.playable) == set(CARDS) - down - waiting


@pytest.mark.parametrize("seed", range(8))
def test_the_longest_hold_up_is_what_a_watcher_of_every_hand_would_count(seed):
    kept = Counter()
    *_, match = random_play({}, seed, rounds=1)
    again = TableMatch.from_record(match.record(), upto=0)
    for seat, text in match.moves:
        others = [
            held.card for at in range(len(match.players)) if at != seat for held in again.hand(at).cards
        ]
        for _, card in again.legal():
            further = [one for one in others if one[1] == card[1]]
            side = CARDS.index(card) % 13 - 6 if card != "pass" else 0
            if card != text and any(side == 0 or (CARDS.index(one) % 13 - 6) * side > 0 for one in further):
                kept[f"{NAMES[seat]} sat on {card_label(card)}"] += 1
        again.play(seat, text)
    told = {english(one.title): english(one.text) for one in story.finale(match, names_at(match)).highlights}
    most = max(kept.values())
    assert told["The longest hold-up"] in [f"{who} for {most} turns" for who in kept if kept[who] == most]


@pytest.mark.parametrize("options", [{}, {"stuck": "cover"}], ids=str)
def test_a_card_that_stands_out_is_one_that_fitted_and_kept_others_out(options):
    blamed = 0
    for seed in range(20):
        *_, match = random_play(options, seed, rounds=1)
        reveal, down = (
            story.reveal(match, names_at(match)),
            [card for row in match.public().rows for card in row],
        )
        for seat, hand in enumerate(reveal.hands):
            others = {left.card for other in reveal.hands if other is not hand for left in other.cards}
            for card in (left.card for left in hand.cards if left.held_up):
                blamed += 1
                assert card[0] == "7" or any(card in behind(one, PRINTED, {card}) for one in down)
                assert others & set(behind(card, PRINTED))
                assert reveal.remark and (reveal.seat != seat or NAMES[seat] in english(reveal.remark))
    assert blamed > 5


@pytest.mark.parametrize("options", SOME_MIXES[:8], ids=str)
def test_the_finale_ranks_everyone_and_has_two_or_three_things_to_tell(options):
    for seed in range(6):
        *_, match = random_play(options, seed, rounds=1 + seed % 3)
        finale = story.finale(match, names_at(match))
        assert sorted(one.seats[0] for one in finale.podium if one.place == 1) == list(match.winners)
        assert [match.scores[one.seats[0]] for one in finale.podium] == sorted(match.scores)
        assert all(NAMES[seat] in english(finale.heading) for seat in match.winners)
        assert finale.move.seat == match.moves[-1][0]
        assert ("won it" in english(finale.move_text)) <= (finale.move.seat in match.winners)
        assert 2 <= len(finale.highlights) <= 3


def test_the_turning_point_is_the_round_from_which_the_winner_stayed_ahead():
    told = Counter()
    for seed in range(30):
        *_, match = random_play({}, seed, rounds=4)
        first, scores = story.finale(match, names_at(match)).highlights[0], match.public().round_scores
        if len(match.winners) == 1:
            totals = [[sum(column) for column in zip(*scores[:count], strict=True)] for count in (1, 2, 3, 4)]
            ahead = [
                all(sums[first.seat] < total for at, total in enumerate(sums) if at != first.seat)
                for sums in totals
            ]
            since = first.text.args.get("round", 1)
            assert (
                (first.seat,) == match.winners
                and all(ahead[since - 1 :])
                and (since == 1 or not ahead[since - 2])
            )
            told[english(first.title)] += 1
    assert set(told) == {"The turning point", "Never caught"}


def test_a_match_that_is_ended_early_tells_nothing_of_the_round_under_way():
    match = staged("7H 8H 7C", "7H 6H 7C 5H")
    finale = story.finale(match, NAMES[:2])
    assert (english(finale.heading), finale.move, finale.highlights) == ("Ended early", None, ())


def test_a_last_card_is_called_out_as_the_hand_comes_down_to_it():
    said = []
    for match in random_play({}, seed=4, rounds=1):
        public = match.public()
        for one in story.call_outs(public, names_at(match)):
            assert (one.move, one.seat) == (len(match.moves), match.moves[-1][0])
            said.append((english(one.text), public.hand_sizes[one.seat]))
    assert set(said) == {("Last card!", 1), ("Out!", 0)} and said.count(("Out!", 0)) == 1


@pytest.mark.parametrize(
    ("hand", "moves", "move", "why"),
    [
        ("7H 8H 9H TH 7C", "7H 6H", "8H", "It frees your 9♥ and 10♥."),
        ("7H 8H QH KH 7C", "7H 6H", "8H", "It builds towards your Q♥ and K♥."),
        ("7H 8H 5H 7C", "7H 6H", "5H", "It keeps back 8♥, which holds up 5 cards of the others."),
        ("7H", "", "7H", "It is your only card that fits."),
    ],
)
def test_a_hint_says_why(hand, moves, move, why):
    assert english(story.hint_reason(staged(hand, moves).view(0), move, NAMES[:2])) == why


@pytest.mark.parametrize("options", SOME_MIXES[:20], ids=str)
def test_every_move_has_a_reason_that_names_only_the_seats_own_cards(options):
    for match in random_play(options, seed=5, rounds=1):
        for seat, text in match.legal():
            view = match.view(seat)
            why, own = (
                story.hint_reason(view, text, names_at(match)),
                [card_label(one.card) for one in view.hand.cards],
            )
            assert {*why.args.get("cards", ()), why.args.get("card", own[0])} <= set(own)
            if "frees" in why.id:
                after = TableMatch.from_record(match.record())
                after.play(seat, text)
                assert why.args["cards"][0] in map(card_label, after.public().playable) or after.turn is None
