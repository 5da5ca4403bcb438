"""One deal: the order of its pack, and how that reads as the hands and piles of a record."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec import Struct

from core.cards import CARDS, parse_card, quoted
from core.errors import RecordError
from core.messages import msg
from core.shuffler import Shuffler
from core.view import Move


class Round(Struct, frozen=True, omit_defaults=True):
    """One deal and the moves that followed it, as a record has them."""

    dealer: int
    hands: tuple[tuple[str, ...], ...]  # by seat
    moves: tuple[Move, ...]
    draw_piles: tuple[tuple[str, ...], ...] | None = None  # after the deal, then each reshuffle; top first
    board: tuple[str, ...] | None = None  # if it was shuffled: each space in reading order, `**` on a corner


@dataclass(frozen=True)
class Dealing:
    """How a table deals: one card at a time from the dealer's left, until `dealt` are out."""

    seats: int
    packs: int
    dealt: int

    @property
    def cards(self) -> bytes:
        return bytes(range(len(CARDS))) * self.packs

    @property
    def has_pile(self) -> bool:
        return self.dealt < len(CARDS) * self.packs

    def share(self, dealer: int, seat: int) -> slice:
        """Where in the pack a seat's cards lie."""
        return slice((seat - dealer - 1) % self.seats, self.dealt, self.seats)


@dataclass
class Deal:
    dealing: Dealing
    dealer: int
    pack: bytes
    planned_piles: tuple[bytes, ...] = ()  # a record's reshuffles
    piles: list[bytes] = field(default_factory=list)  # the reshuffles so far
    moves: list[Move] = field(default_factory=list)

    @classmethod
    def recorded(cls, dealing: Dealing, written: Round) -> "Deal":
        """The deal of a record's round, without its moves. A RecordError says why it cannot be one."""
        if not 0 <= written.dealer < dealing.seats:
            raise RecordError(msg("the dealer must be a seat from 0 to {last}", last=dealing.seats - 1))
        pack = _pack_of_hands(dealing, written)
        piles = [_numbers(pile) for pile in written.draw_piles or ()] if dealing.has_pile else [b""]
        if not piles:
            raise RecordError(msg('"draw_piles" must hold the pile after the deal'))
        if len(piles[0]) != (due := len(pack) - dealing.dealt):
            raise RecordError(msg("the draw pile has {cards} cards, not {due}", cards=len(piles[0]), due=due))
        pack[dealing.dealt :] = piles[0]
        _check_copies(pack, dealing.packs)
        return cls(dealing, written.dealer, bytes(pack), tuple(piles[1:]))

    def reshuffle(self, discards: bytes, shuffler: Shuffler | None) -> bytes:
        """The next pile: the record's own where that fits. With no shuffler, it has to."""
        number = len(self.piles) + 1
        planned = self.planned_piles[number - 1] if number <= len(self.planned_piles) else None
        if planned is not None and sorted(planned) == sorted(discards):
            self.piles.append(planned)
        elif shuffler is not None:
            self.piles.append(shuffler.shuffled(discards))
        elif planned is None:
            sentence = msg('the draw pile runs out, but reshuffle {number} is missing from "draw_piles"')
            raise RecordError(sentence.given(number=number))
        else:
            sentence = msg('reshuffle {number} in "draw_piles" is not the {cards} discards')
            raise RecordError(sentence.given(number=number, cards=len(discards)))
        return self.piles[-1]

    def written(self) -> Round:
        dealing = self.dealing
        hands = (self.pack[dealing.share(self.dealer, seat)] for seat in range(dealing.seats))
        piles = tuple(map(_texts, [self.pack[dealing.dealt :], *self.piles])) if dealing.has_pile else None
        return Round(self.dealer, tuple(map(_texts, hands)), tuple(self.moves), piles)


def _pack_of_hands(dealing: Dealing, written: Round) -> bytearray:
    if len(written.hands) != dealing.seats:
        sentence = msg("there are {hands} hands for {players} players")
        raise RecordError(sentence.given(hands=len(written.hands), players=dealing.seats))
    pack = bytearray(dealing.cards)
    for seat, hand in enumerate(written.hands):
        share = dealing.share(written.dealer, seat)
        if len(hand) != len(pack[share]):
            sentence = msg("the hand of seat {seat} has {cards} cards, but seat {dealer} deals it {due}")
            raise RecordError(
                sentence.given(seat=seat, cards=len(hand), dealer=written.dealer, due=len(pack[share]))
            )
        pack[share] = _numbers(hand)
    return pack


def _check_copies(pack: bytearray, packs: int) -> None:
    [(card, copies)] = Counter(pack).most_common(1)
    if copies > packs:
        sentence = msg("the card {card} is dealt {copies} times, but the deck has only {packs}")
        raise RecordError(sentence.given(card=CARDS[card], copies=copies, packs=packs))


def _numbers(cards: Iterable[str]) -> bytes:
    numbers = bytearray()
    for text in cards:
        try:
            numbers.append(parse_card(text))
        except ValueError:
            raise RecordError(msg("{text} is not a card", text=quoted(text))) from None
    return bytes(numbers)


def _texts(cards: bytes) -> tuple[str, ...]:
    return tuple(CARDS[card] for card in cards)
