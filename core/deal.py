"""One deal: the order of its pack and its board, and how those read in a record."""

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
    board: tuple[str, ...] = ()  # as printed, if the game has one; a space that shows no card never moves
    shuffles_board: bool = False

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
    board: tuple[str, ...] | None = None  # if it is shuffled

    @classmethod
    def shuffled(cls, dealing: Dealing, dealer: int, shuffler: Shuffler) -> "Deal":
        """The pack and then the board. A save holds only its seed, so that order can never change."""
        pack = shuffler.shuffled(dealing.cards)
        board = _shuffled_board(dealing.board, shuffler) if dealing.shuffles_board else None
        return cls(dealing, dealer, pack, board=board)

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
        return cls(
            dealing, written.dealer, bytes(pack), tuple(piles[1:]), board=_recorded_board(dealing, written)
        )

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
        return Round(self.dealer, tuple(map(_texts, hands)), tuple(self.moves), piles, self.board)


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
    if len(set(pack)) == len(pack):
        return
    [(card, copies)] = Counter(pack).most_common(1)
    if copies > packs:
        sentence = msg("the card {card} is dealt {copies} times, but the deck has only {packs}")
        raise RecordError(sentence.given(card=CARDS[card], copies=copies, packs=packs))


def _shuffled_board(printed: tuple[str, ...], shuffler: Shuffler) -> tuple[str, ...]:
    cards = iter(_texts(shuffler.shuffled(_numbers(face for face in printed if face in CARDS))))
    return tuple(next(cards) if face in CARDS else face for face in printed)


def _recorded_board(dealing: Dealing, written: Round) -> tuple[str, ...] | None:
    if dealing.shuffles_board:
        if written.board is None:
            raise RecordError(msg('the board is shuffled, but "board" is missing'))
        return _checked_board(dealing.board, written.board)
    if (
        dealing.board
        and written.board is not None
        and _checked_board(dealing.board, written.board) != dealing.board
    ):
        raise RecordError(
            msg('"board" is not the printed one, but "options" does not say that it is shuffled')
        )
    return None


def _checked_board(printed: tuple[str, ...], written: tuple[str, ...]) -> tuple[str, ...]:
    """In a record's own spelling."""
    if len(written) != len(printed):
        raise RecordError(
            msg("the board has {spaces} spaces, not {due}", spaces=len(written), due=len(printed))
        )
    corners = set(printed).difference(CARDS)
    board = tuple(text.strip() if text.strip() in corners else CARDS[_numbers([text])[0]] for text in written)
    for number, (face, due) in enumerate(zip(board, printed, strict=True), 1):
        if face != due and corners.intersection((face, due)):
            sentence = msg("the corners of the board must stay, but its space {number} is {face}")
            raise RecordError(sentence.given(number=number, face=face))
    for card in Counter(board) - Counter(printed):
        if card not in printed:
            raise RecordError(msg("the card {card} has no place on the board", card=card))
        sentence = msg("the card {card} is on the board {copies} times, not {due}")
        raise RecordError(sentence.given(card=card, copies=board.count(card), due=printed.count(card)))
    return board


class _CardNumbers(dict[str, int]):
    """The clean spellings cost no call, which counts over thousands of records."""

    def __missing__(self, text: str) -> int:
        try:
            return parse_card(text)
        except ValueError:
            raise RecordError(msg("{text} is not a card", text=quoted(text))) from None


_CARD_NUMBERS = _CardNumbers((text, card) for card, text in enumerate(CARDS))


def _numbers(cards: Iterable[str]) -> bytes:
    return bytes(map(_CARD_NUMBERS.__getitem__, cards))


def _texts(cards: bytes) -> tuple[str, ...]:
    return tuple(CARDS[card] for card in cards)
