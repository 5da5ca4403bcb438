"""Nothing that Python hands to the compiled core can crash it."""

import contextlib
import copy
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import asdict, replace

from core import CardnightError, choose_move
from core.bots.selfplay import play_endings, play_matches
from core.cards import CARDS
from core.native.position import SearchPosition
from core.native.rng import Rng
from core.native.state import GameState
from core.registry import GAMES
from core.sequence.bots.expert import SequenceSearchPosition
from core.sequence.layout import LAYOUT, cards_on
from core.sequence.state import SequenceState
from core.sevens.bots.expert import SevensSearchPosition
from core.sevens.house.bots.expert import HouseSearchPosition
from core.sevens.house.state import FIRST_COVER, FIRST_GIVE, UNKNOWN_CARD, HouseState
from core.sevens.state import SevensState
from core.view import LEVELS, HeldCard
from tests.core.positions import HOUSE_TABLES, TABLES, new_match, spoiled, turns

REFUSALS = (ValueError, TypeError, OverflowError)
NO_SEATS = [-1, 12, 2**31, 2**70, None, "0"]
TAKE = (0, 1, 1, 1, 1, 3)  # by their numbers: the seven of hearts, aces high, six first, take, again, places
BOARD = list(cards_on(LAYOUT))


def dealt_states():
    sevens, sequence = SevensState(4, 50, 0), SequenceState(4, 2, True)
    sevens.deal(0, range(52))
    sequence.deal(0, [*range(52)] * 2)
    house, uneven = HouseState(4, 50, 0, TAKE), SequenceState(5, 2, True, 3, True, True)
    house.deal(0, range(52))
    uneven.deal(0, [*range(52)] * 2, BOARD[::-1])
    return [sevens, sequence, house, uneven]


@pytest.mark.parametrize("seat", NO_SEATS)
@pytest.mark.parametrize("state", [*dealt_states(), GameState()], ids=type)
def test_a_seat_must_be_at_the_table(state, seat):
    for call in (state.legal, lambda s: state.make(s, 0), lambda s: state.choose(s, 0, Rng(0))):
        with pytest.raises(ValueError, match="seat"):
            call(seat)


@pytest.mark.parametrize(
    "move",
    [-1, 53, FIRST_GIVE + UNKNOWN_CARD, FIRST_COVER + UNKNOWN_CARD, 0xFFFF, 7 << 16, 2**31 - 1, 2**40, None],
)
@pytest.mark.parametrize("state", dealt_states(), ids=type)
def test_a_number_that_is_no_move_changes_nothing(state, move):
    before = state.turn, state.legal(state.turn)
    with pytest.raises(REFUSALS):
        state.make(state.turn, move)
    assert (state.turn, state.legal(state.turn)) == before


@pytest.mark.parametrize(
    "call",
    [
        lambda: SevensState(9, 1, 0),
        lambda: SevensState(4, 0, 0),
        lambda: SequenceState(5, 2, False),
        lambda: SequenceState(4, 4, False),
        lambda: SevensState(4, 1, 0).deal(0, [0] * 52),
        lambda: SevensState(4, 1, 0).deal(0, range(1, 53)),
        lambda: SevensState(4, 1, 0).deal(0, range(51)),
        lambda: SequenceState(2, 2, False).deal(0, [*range(52)] * 3),
        lambda: dealt_states()[0].deal(0, range(52)),
        lambda: dealt_states()[1].restock([]),
        lambda: dealt_states()[1].is_dead(64),
        lambda: dealt_states()[1].choose(1, 3, Rng(0)),
        lambda: dealt_states()[1].choose(0, 0, Rng(0)),
        lambda: dealt_states()[1].choose(1, 0, None),
        lambda: Rng(0).below(0),
        lambda: Rng(0).shuffled(bytes(257)),
        lambda: play_matches(GameState(), [], 0, 0, 1, False),
        lambda: play_matches(SevensState(2, 1, 0), [0, 0, 0], 0, 0, 1, False),
        lambda: play_matches(SevensState(2, 1, 0), [0, 3], 0, 0, 1, False),
        lambda: play_endings(None, 1, 0),
        lambda: SearchPosition().try_moves([0], 0, 0, 1),
        lambda: SevensSearchPosition(SevensState(2, 1, 0), [26, 26], []),
        lambda: SevensSearchPosition(dealt_states()[0], [26] * 4, []),
        lambda: SevensSearchPosition(dealt_states()[0], [13] * 4, []).try_moves([0], 0, 0, 1),
        lambda: SequenceSearchPosition(dealt_states()[1], [99] * 4, []),
        lambda: SequenceSearchPosition(dealt_states()[1], [6] * 4, [(None, 0)]),
        lambda: SequenceSearchPosition(dealt_states()[1], [6] * 4, [(dealt_states()[1], 0xFFFF)]),
        lambda: HouseState(9, 1, 0, TAKE),
        lambda: HouseState(4, 1, 0, TAKE[1:]),
        *[lambda at=at: HouseState(4, 1, 0, (*TAKE[:at], 6, *TAKE[at + 1 :])) for at in range(len(TAKE))],
        lambda: HouseState(4, 1, 0, (0, 0, 0, 2, 0, 2)),  # covering for a pot
        lambda: HouseState(4, 0, 50, (0, 0, 0, 0, 0, 2)),  # a pot with no end
        lambda: HouseState(4, 1, 0, TAKE).deal(0, [0] * 52),
        lambda: dealt_states()[2].deal(0, range(52)),
        lambda: dealt_states()[2].counted(4),
        lambda: HouseSearchPosition(HouseState(2, 1, 0, TAKE), [26, 26], []),
        lambda: HouseSearchPosition(dealt_states()[0], [13] * 4, []),
        lambda: HouseSearchPosition(dealt_states()[2], [26] * 4, []),
        lambda: HouseSearchPosition(dealt_states()[2], [13] * 4, [(0, FIRST_COVER + UNKNOWN_CARD)] * 99),
        lambda: HouseSearchPosition(dealt_states()[2], [13] * 4, [(0, FIRST_GIVE + 52)]),
        lambda: SequenceState(4, 2, False, 4),
        lambda: SequenceState(6, 3, False, 2),
        lambda: SequenceState(5, 3, False, None, False, True),
        lambda: SequenceState(2, 2, False).deal(0, [*range(52)] * 2, BOARD),
        *[
            lambda board=board: SequenceState(2, 2, False, None, True).deal(0, [*range(52)] * 2, board)
            for board in (None, BOARD[1:], [0] * 96, [10, *BOARD[1:]])
        ],
        *[
            lambda kind=kind: kind.__new__(kind)
            for kind in (
                SevensState,
                HouseState,
                HouseSearchPosition,
                SequenceState,
                SevensSearchPosition,
                Rng,
            )
        ],
        lambda: copy.copy(dealt_states()[0]),
    ],
)
def test_nonsense_is_refused(call):
    with pytest.raises(REFUSALS):
        call()


def test_a_state_that_was_never_dealt_has_no_moves_and_no_winner():
    for state in (GameState(), SevensState(3, 1, 0), HouseState(3, 1, 0, TAKE), SequenceState(3, 3, False)):
        assert (state.waiting, state.winners, state.turn) == ((), (), None)
        assert len(play_endings(state, 2, 0)) == state.seats


@pytest.mark.parametrize("table", HOUSE_TABLES, ids=str)
def test_bots_come_to_an_end_though_the_other_hands_are_missing(table):
    for match, seat in turns(*table, seed=0):
        assert len(play_endings(GAMES[match.game].seen_state(match.view(seat)), 1, 0)) == len(match.players)


def test_a_search_comes_to_an_end_though_nobody_can_open():
    match = new_match("sevens", 2, {"stuck": "cover"}, 0)
    public, hand = match.public(), [held.card for held in match.hand(match.turn).cards if held.card != "7H"]
    state = HouseState(2, 1, 0, (0, 0, 0, 2, 0, 0))
    state.arrange(match.turn, hand, ["7H"], public)
    position = HouseSearchPosition(state, public.hand_sizes, [])
    assert len(position.try_moves(position.candidates, 0, 0, 1)) == 1


@pytest.mark.parametrize("table", TABLES + HOUSE_TABLES, ids=str)
def test_a_nonsensical_view_gives_one_of_its_moves_or_a_plain_error(table):
    rng, refused = random.Random(0), 0
    for match, seat in turns(*table, seed=6):
        view = match.view(seat)
        for field in rng.sample(sorted(asdict(view.public)), 8):
            public = replace(view.public, **{field: spoiled(getattr(view.public, field), rng)})
            hand = spoiled(view.hand, rng) if rng.random() < 0.2 else view.hand
            try:
                move = choose_move(
                    replace(view, public=public, hand=hand), rng.choice(LEVELS), seed=0, playouts=12
                )
            except CardnightError:
                refused += 1
            else:
                assert move in [choice.text for choice in hand.choices]
    assert refused


def test_a_view_makes_sense_when_nearly_every_card_has_been_discarded():
    """Hands that have missed their draws can leave more discards than full hands ever would."""
    match = new_match("sequence", 2, {"missed_draw": True}, 0)
    view = match.view(match.turn)
    held = next(held for held in view.hand.cards if held.card[0] != "J")
    choices = tuple(choice for choice in view.hand.choices if choice.card == held.card)
    discards = list(CARDS * 2)
    discards.remove(held.card)
    sizes = tuple(int(seat == match.turn) for seat in range(2))
    public = replace(view.public, discards=tuple(discards), pile=0, hand_sizes=sizes)
    view = replace(view, public=public, hand=replace(view.hand, cards=(held,), choices=choices))
    for level in LEVELS:
        assert choose_move(view, level, seed=0, playouts=12) in [choice.text for choice in choices]


def test_a_view_with_too_many_of_a_card_is_refused():
    match = new_match("sequence", 2, {}, 0)
    view = match.view(match.turn)
    hand = replace(view.hand, cards=(HeldCard("5H"),) * 2)
    with pytest.raises(CardnightError, match="only two"):
        choose_move(replace(view, hand=hand, public=replace(view.public, discards=("5H",))), "expert")


@pytest.mark.parametrize("index", range(4))
def test_threads_may_share_a_state(index):
    state = dealt_states()[index]
    alone = play_matches(state, [0] * state.seats, 1, 0, 20, False)

    def meddle(seed):
        rng = Rng(seed)
        for _ in range(30):
            with contextlib.suppress(ValueError, IndexError):
                seat = state.waiting[0]
                state.make(seat, state.choose(seat, 0, rng))
            play_endings(state, 2, seed)
        return play_matches(state, [0] * state.seats, 1, 0, 20, False)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(meddle, range(4))) == [alone] * 4


@pytest.mark.parametrize("index", [1, 3])
def test_a_position_outlives_its_state(index):
    state = dealt_states()[index]
    position = SequenceSearchPosition(state, state.hand_sizes, [])
    before = position.try_moves(position.candidates, 0, 0, 5)
    state.make(state.turn, state.legal(state.turn)[0])
    del state
    dealt_states()  # takes over its memory
    assert position.try_moves(position.candidates, 0, 0, 5) == before


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("seat", "text"), [(-1, "pass"), (2, "pass"), (True, "pass"), (0, None), (0, "ſ" * 10**6)], ids=range(5)
)
def test_a_match_refuses_any_seat_and_text_in_plain_words(game, seat, text):
    with pytest.raises(CardnightError) as refusal:
        new_match(game, 2, {}, 0).play(seat, text)
    assert len(str(refusal.value)) < 200
