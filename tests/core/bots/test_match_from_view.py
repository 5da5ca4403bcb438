"""A match that is dealt from a view fits all that the seat has seen, and is otherwise left to chance."""

import random
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import asdict, replace

from core import CardnightError, Match, choose_move
from core.cards import CARDS
from core.match import TableMatch
from core.record import read_record
from core.view import in_english
from tests.core.games import CASES, HOUSE_CASES, load, played_out, sequence_game
from tests.core.model.sevens import SOME_MIXES, Sevens
from tests.core.model.styles import HOUSE_STYLES, stubborn
from tests.core.positions import HOUSE_TABLES, TABLES, spoiled

MIXED_TABLES = [("sevens", 2 + at % 7, {"rounds": 2, **mix}) for at, mix in enumerate(SOME_MIXES)]


def positions(table, seed, share=0.15):
    """Some of the positions of a random match, each with any seat. Draws may be missed."""
    match, rng = Match(*table, seed=seed), random.Random(seed)
    while not match.finished:
        if rng.random() < share:
            yield match, rng.randrange(table[1])
        seat = rng.choice([seat for seat in range(table[1]) if match.legal_moves(seat)])
        match.play(rng.choice(match.legal_moves(seat)), seat)


def cards_of(match, seat):
    return [held.card for held in match.view(seat).hand.cards]


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES + MIXED_TABLES, ids=str)
def test_the_seat_has_the_same_view_and_play_goes_on_to_the_end(table):
    for number, (match, seat) in enumerate(positions(table, seed=3)):
        view = match.view(seat)
        dealt = Match.from_view(view, seed=number)
        assert dealt.view(seat) == view
        assert (dealt.round, dealt.scores) == (match.round, match.scores)
        assert dealt.to_move == (seat if view.hand.choices else match.to_move)
        # Every other seat's view makes sense too.
        other = dealt.view((seat + 1) % table[1])
        assert Match.from_view(other, seed=0).view(other.hand.seat) == other
        choose_move(dealt.view(), "expert", seed=0, playouts=4)
        rng, moves = random.Random(number), view.public.move_count
        while not dealt.finished:
            dealt.play(rng.choice(dealt.legal_moves()))
            moves += 1
        end = dealt.view(seat).public
        assert (end.finished, end.winners, end.move_count) == (True, dealt.winners, moves)
        assert getattr(end, "scores", ()) == dealt.scores


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=str)
def test_the_seats_own_move_does_what_it_does_in_the_real_match(table):
    for match, _ in positions(table, seed=4):
        real, dealt = match.copy(), Match.from_view(match.view(), seed=0)
        for each in real, dealt:
            each.play(match.legal_moves()[0])
        if not real.finished and real.round == match.round:
            assert dealt.view(0).public == real.view(0).public


@pytest.mark.parametrize("table", [TABLES[1], *HOUSE_TABLES[:4]], ids=str)
def test_a_deal_of_sevens_has_a_past_in_which_the_rules_allow_every_move(table):
    """The others' hands and secrets are traced back to a deal, and the round is replayed from its record."""
    for match, seat in positions((*table[:2], table[2] | {"rounds": 1}), seed=5):
        dealt, record = Match.from_view(match.view(seat), seed=0), match.record()
        views = [dealt.view(other) for other in range(table[1])]
        public, secrets = views[0].public, {one.number: one for view in views for one in view.hand.secrets}
        hands = [set(cards_of(dealt, other)) for other in range(table[1])]
        moves = list(public.round_moves)
        for number, (mover, text) in reversed(list(enumerate(moves))):
            if secret := secrets.get(number):
                moves[number] = mover, f"{secret.kind} {secret.card}"
                hands[mover if secret.taker is None else secret.taker].discard(secret.card)
            hands[mover] |= {secret.card if secret else text} & set(CARDS)
        for other, real in enumerate(record.rounds[0].hands):
            hands[other] |= set(public.counted[other] if other in public.put_out else ())
            hands[other] |= {
                card for card in real if card[0] == "7" and public.options.get("opening") == "all"
            }
        past = replace(record.rounds[0], hands=tuple(map(tuple, hands)), moves=tuple(moves))
        assert in_english(TableMatch.from_record(replace(record, rounds=(past,))).view(seat)) == views[seat]


def test_each_deal_that_fits_the_passes_is_about_as_likely():
    def fitting_hands(view):
        public, (first, second) = view.public, sorted({0, 1, 2} - {view.hand.seat})
        hidden = set(CARDS) - {card for row in public.rows for card in row} - set(cards_of(match, seat))
        lacked = {other: set() for other in range(3)}
        replay = Match("sevens", 3, {"rounds": 1}, seed=seed)
        for mover, text in public.round_moves:
            lacked[mover] |= set(replay.view().public.playable if text == "pass" else ())
            replay.play(text)
        every = set(map(frozenset, combinations(hidden, public.hand_sizes[first])))
        fitting = {
            hand for hand in every if not hand & lacked[first] and not (hidden - hand) & lacked[second]
        }
        return first, fitting, every

    checked = 0
    for seed in range(30):
        for match, seat in positions(("sevens", 3, {"rounds": 1}), seed, share=1):
            view = match.view(seat)
            if sum(view.public.hand_sizes) - view.public.hand_sizes[seat] == 6:
                other, fitting, every = fitting_hands(view)
                if 1 < len(fitting) < len(every) and checked < 3:
                    deals = (Match.from_view(view, seed=deal) for deal in range(100 * len(fitting)))
                    counts = Counter(frozenset(cards_of(dealt, other)) for dealt in deals)
                    assert set(counts) == fitting and 60 < min(counts.values()) <= max(counts.values()) < 140
                    checked += 1
                break
    assert checked == 3


def test_the_hidden_cards_of_sequence_are_all_those_not_seen():
    match = Match("sequence", 3, seed=1)
    for _ in range(30):
        match.play(match.legal_moves()[0])
    view, met = match.view(0), set()
    unseen = Counter(CARDS * 2) - Counter([*view.public.discards, *cards_of(match, 0)])
    for seed in range(100):
        dealt = Match.from_view(view, seed=seed)
        held = Counter(cards_of(dealt, 1) + cards_of(dealt, 2))
        assert held <= unseen
        met |= set(held)
    assert met == set(unseen)


def test_a_seat_that_has_just_passed_at_sequence_gets_no_card_that_it_could_have_played():
    passes = 0
    for seed, style in enumerate(HOUSE_STYLES):
        record = load(sequence_game(4, 2, seed, style, missed_draw=seed % 2 == 1).document()).record()
        match = TableMatch.from_record(record, upto=0)
        for seat, text in record.rounds[0].moves[:-1]:
            before = match.public()
            match.play(seat, text)
            if text == "pass" or any(event.kind == "pass" for event in before.recent):
                view = in_english(match.view((seat + 1) % 4))
                dealt = Match.from_view(view, seed=passes)
                assert dealt.view(view.hand.seat) == view
            if text == "pass" and before.hand_sizes[seat] and before.chips_left[seat % 2]:
                passes += 1
                for held in dealt.view(seat).hand.cards:
                    assert held.card in ("JS", "JH") or (held.dead and before.traded)
    assert passes


@pytest.mark.parametrize("path", CASES + HOUSE_CASES, ids=lambda path: path.stem)
def test_the_rules_hard_cases_keep_their_views(path):
    check_every_view(read_record(path))


@pytest.mark.parametrize("seats", [3, 4, 8])
def test_cards_that_are_handed_round_and_round_are_traced(seats):
    game = Sevens(seats, random.Random(seats), rounds=1, stuck="take", again=True, score="places")
    check_every_view(load(played_out(game, stubborn).document()).record())


def check_every_view(record):
    match = TableMatch.from_record(record, upto=0)
    for seat, text in (move for round_ in record.rounds for move in round_.moves):
        match.play_through([(seat, text)])
        if match.turn is not None:
            view = in_english(match.view(seat))
            assert Match.from_view(view, seed=0).view(seat) == view


@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_the_seed_decides_the_deal_and_a_copy_keeps_it(game):
    view = Match(game, 3, seed=1).view(0)
    first, again, other = (Match.from_view(view, seed=seed) for seed in (1, 1, 2))
    assert first.view(1) == again.view(1) == first.copy().view(1) != other.view(1)


def test_it_has_no_record():
    with pytest.raises(CardnightError, match="from a view has no record"):
        Match.from_view(Match("sevens", 2).view()).copy().record()


def test_it_needs_the_view_of_a_round_that_is_under_way():
    match = Match("sevens", 2, {"rounds": 1}, seed=1)
    with pytest.raises(CardnightError, match="View, not from SevensPublic"):
        Match.from_view(match.view().public)
    while not match.finished:
        match.play(match.legal_moves()[0])
    with pytest.raises(CardnightError, match="match is over"):
        Match.from_view(match.view(0))


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=str)
def test_a_nonsensical_view_gives_a_match_that_works_or_a_plain_error(table):
    rng, refused = random.Random(0), 0
    for match, seat in positions(table, seed=6):
        view = match.view(seat)
        for field in rng.sample(sorted(asdict(view.public)), 8):
            public = replace(view.public, **{field: spoiled(getattr(view.public, field), rng)})
            hand = spoiled(view.hand, rng) if rng.random() < 0.2 else view.hand
            try:
                dealt = Match.from_view(replace(view, public=public, hand=hand), seed=0)
            except CardnightError:
                refused += 1
                continue
            for _ in range(200):
                if not dealt.finished:
                    dealt.play(rng.choice(dealt.legal_moves()))
            assert dealt.view(0).public.finished == dealt.finished
    assert refused
