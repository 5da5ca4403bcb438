"""Runs one game of Sequence on the compiled state, and builds its events and views."""

from functools import cache

from msgspec.structs import replace

from core.cards import CARDS, RANKS, parse_card
from core.deal import Deal, Dealing
from core.game import CommonFields, Engine, Reshuffle
from core.messages import Message, msg
from core.native.rng import Rng
from core.sequence import reasons
from core.sequence.hidden import deal_hidden
from core.sequence.layout import HAND_SIZES, LAYOUT, cards_on
from core.sequence.moves import ONE_EYED_JACKS, TWO_EYED_JACKS, about, choice, encode
from core.sequence.state import SequenceState
from core.sequence.view import SequencePublic
from core.shuffler import Shuffler
from core.view import Event, HeldCard, View

_TALK = encode("talk")
_EVENTS = {
    "place": msg("{name} played {card} on {space}"),
    "remove": msg("{name} took the chip off {space} with {card}"),
    "dead": msg("{name} traded the dead {card}"),
    "discard": msg("{name} discarded {card} for table talk"),
    "draw": msg("{name} drew a card"),
    "pass": msg("{name} passed"),
    "talk": msg("{name} was called for table talk"),
}
# A special card's tag, and its note.
_DEAD = msg("Dead"), msg("Dead: both its spaces are taken")
_JACKS = {
    **dict.fromkeys(ONE_EYED_JACKS, (msg("Takes off"), msg("Takes off one chip of another team"))),
    **dict.fromkeys(TWO_EYED_JACKS, (msg("Wild"), msg("Wild: a chip on any open space"))),
}


class SequenceEngine(Engine[SequencePublic]):
    state: SequenceState

    def __init__(self, state: SequenceState) -> None:
        self.state = state
        self.dealing = Dealing(
            state.seats,
            packs=2,
            dealt=state.seats * HAND_SIZES[state.seats],
            board=LAYOUT,
            shuffles_board=state.shuffled,
        )
        self._layout = LAYOUT
        self._last_discards: list[str | None] = [None] * state.seats
        self._sequences = state.sequences
        self._locked: tuple[int, ...] = ()

    def first_dealer(self, shuffler: Shuffler) -> int:
        """Everyone cuts, aces high. The lowest deals, and those tied for it cut again."""
        cutting = list(range(self.state.seats))
        while len(cutting) > 1:
            cut = shuffler.shuffled(self.dealing.cards)[: len(cutting)]
            ranks = [(card - 1) % len(RANKS) for card in cut]
            cutting = [seat for seat, rank in zip(cutting, ranks, strict=True) if rank == min(ranks)]
        return cutting[0]

    def deal(self, deal: Deal) -> None:
        self.state.deal(deal.dealer, deal.pack, cards_on(deal.board) if deal.board else None)
        self._layout = deal.board or LAYOUT

    def make(self, seat: int, move: int, reshuffle: Reshuffle) -> Event:
        state, event = self.state, _event(seat, move)
        owed = state.owed_draws
        state.make(seat, move)
        if event.card:
            self._last_discards[seat] = event.card
        if state.needs_pile:
            state.restock(reshuffle(state.discards))
            self._last_discards = [None] * state.seats
            event = replace(event, reshuffled=True)
        if owed and not state.finished:
            event = replace(event, lost_draws=self._lost_draws(owed, event))
        if event.kind == "place" and state.sequences != self._sequences:
            event = replace(event, completed=self._note_sequences())
        return event

    def resume(self, view: View[SequencePublic], rng: Rng) -> int:
        state, public, seat = self.state, view.public, view.hand.seat
        cards = [parse_card(held.card) for held in view.hand.cards]
        state.arrange(seat, cards, map(parse_card, public.discards), public)
        deal_hidden(state, seat, public.hand_sizes, public.recent, rng)
        if (state.pile_size, state.hand_sizes) != (public.pile, tuple(public.hand_sizes)):
            raise ValueError("the cards do not add up to two packs")
        if len(public.last_discards) != state.seats:
            raise ValueError("each seat has its own last discard")
        self._layout = tuple(public.layout) if state.shuffled else LAYOUT
        self._last_discards = list(public.last_discards)
        self._sequences, self._locked = state.sequences, public.locked
        return 1

    def why_not(self, seat: int, move: int) -> Message:
        return reasons.why_not(self.state, self._layout, seat, move)

    def blocking(self) -> tuple[int, ...]:
        return self.state.owed_discards or super().blocking()

    def next_seat(self, turn: int) -> int | None:
        return self.state.next

    def cards(self, seat: int) -> tuple[HeldCard, ...]:
        state = self.state
        hand = state.hand(seat)
        stuck = {}
        if seat == state.turn and not state.owed_discards:
            usable = {choice(move).card for move in state.legal(seat)}
            stuck = {card: reasons.why_unplayable(state, card) for card in hand if CARDS[card] not in usable}
        return tuple([_held(card, state.is_dead(card), stuck.get(card)) for card in hand])

    def public(self, common: CommonFields) -> SequencePublic:
        state = self.state
        return SequencePublic(
            **common,
            hand_sizes=state.hand_sizes,
            may_be_called=tuple([seat for seat in range(state.seats) if state.allows(seat, _TALK)]),
            layout=self._layout,
            chips=state.chips,
            sequences=self._sequences,
            sequences_to_win=state.to_win,
            chips_left=state.chips_left,
            pile=state.pile_size,
            discards=tuple([CARDS[card] for card in state.discards]),
            last_discards=tuple(self._last_discards),
            owed_draws=state.owed_draws,
            owed_discards=state.owed_discards,
            traded=state.traded,
            idle_passes=state.idle_passes,
            locked=self._locked,
        )

    def _lost_draws(self, owed_before: tuple[int, ...], event: Event) -> tuple[int, ...]:
        kept = set(self.state.owed_draws)
        if event.kind == "draw":
            kept.add(event.seat)
        elif event.space is not None:
            kept.discard(event.seat)  # what it owes now is this turn's draw
        return tuple(seat for seat in owed_before if seat not in kept)

    def _note_sequences(self) -> tuple[int, ...]:
        """The spaces of the sequences that are new."""
        known = {five for team in self._sequences for five in team}
        self._sequences = self.state.sequences
        new = {five for team in self._sequences for five in team} - known
        spaces = {space for five in new for space in five}
        if self.state.to_win == 3:
            self._locked = tuple(sorted(spaces.union(self._locked)))
        return tuple(sorted(spaces))


@cache
def _held(card: int, dead: bool, why_not: Message | None) -> HeldCard:
    tag, note = _DEAD if dead else _JACKS.get(card, (None, None))
    return HeldCard(CARDS[card], dead, note_message=note, why_not_message=why_not, tag=tag)


@cache
def _event(seat: int, move: int) -> Event:
    made = choice(move)
    return Event(seat, made.kind, card=made.card, space=made.space, message=about(_EVENTS[made.kind], move))
