"""A game that fills in only what `Game` and `Engine` demand gets the rest from their defaults."""

import json

import msgspec
import pytest

from core import Arena
from core.bots.analysis import review
from core.cards import CARDS, parse_card, quoted
from core.deal import Dealing
from core.errors import IllegalMoveError, NotAMoveError, RecordError
from core.game import Engine, Game
from core.match import TableMatch
from core.messages import msg
from core.native.state import GameState
from core.options import Option
from core.record import parse_record
from core.registry import GAMES
from core.view import LEVELS, Choice, Event, HeldCard, Public


class HighCardPublic(Public, frozen=True, kw_only=True, tag="highcard"):
    shown: tuple[str, ...]


class HighCardState(GameState):
    """Each seat shows one card, and the highest wins."""

    def __init__(self):
        self.hands, self.shown = [], []

    @property
    def finished(self):
        return 0 < len(self.shown) == len(self.hands)

    @property
    def turn(self):
        return len(self.shown) if len(self.shown) < len(self.hands) else None

    @property
    def waiting(self):
        return () if self.turn is None else (self.turn,)

    @property
    def winners(self):
        return (self.shown.index(max(self.shown)),) if self.finished else ()

    def legal(self, seat):
        return list(self.hands[seat]) if seat == self.turn else []

    def allows(self, seat, move):
        return move in self.legal(seat)


class HighCardEngine(Engine):
    def __init__(self, players, cards):
        self.state, self.dealing = HighCardState(), Dealing(players, packs=1, dealt=players * cards)

    def deal(self, deal):
        shares = (self.dealing.share(deal.dealer, seat) for seat in range(self.dealing.seats))
        self.state.hands = [list(deal.pack[share]) for share in shares]

    def make(self, seat, move, reshuffle):
        self.state.hands[seat].remove(move)
        self.state.shown.append(move)
        return Event(seat, "show", card=CARDS[move], message=msg("{name} showed {card}", card=CARDS[move]))

    def cards(self, seat):
        return tuple(HeldCard(CARDS[card]) for card in self.state.hands[seat])

    def public(self, common):
        sizes, shown = tuple(map(len, self.state.hands)), tuple(CARDS[card] for card in self.state.shown)
        return HighCardPublic(**common, hand_sizes=sizes, may_be_called=(), shown=shown)


class HighCard(Game):
    name = "highcard"
    title = msg("High card")
    blurb = msg("Show the highest card.")
    seat_counts = (2, 3, 4)
    public = HighCardPublic
    options = (Option("cards", msg("Cards"), "cards in a hand", range(1, 6), default=3),)
    record_needs = ("cards",)

    def new_engine(self, players, options):
        return HighCardEngine(players, options["cards"])

    def parse(self, text):
        try:
            return parse_card(text)
        except ValueError:
            raise NotAMoveError(msg("{text} is not a card", text=quoted(text))) from None

    def choice(self, move):
        return Choice(CARDS[move], "show", card=CARDS[move], message=msg("Show {card}", card=CARDS[move]))


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, HighCard.name, HighCard())


def played():
    records = []
    arena = Arena("highcard", LEVELS, {"cards": 4}, seed=1)
    *_, standings = arena.progress(8, keep=lambda _, record: records.append(record))
    assert arena.play(8) == standings
    return standings, records


def test_every_level_plays_it_in_the_arena():
    standings, _ = played()
    assert (standings.moves, standings.draws, sum(standings.wins)) == (8 * 4, 0, 8)
    assert Arena("highcard", ["normal", "easy"], seed=1).play(5).moves == 10


def test_its_record_reads_back_with_its_own_options():
    record = played()[1][0]
    document = msgspec.to_builtins(record)
    respelled = document | {"options": {"CARDS": 4.0, "teams": "none"}}
    assert TableMatch.from_record(parse_record(json.dumps(respelled))).record() == record
    with pytest.raises(RecordError, match='High card needs a number for "cards"'):
        parse_record(json.dumps(document | {"options": {}}))


def test_its_own_kind_of_move_crosses_the_wire():
    public = TableMatch.from_record(played()[1][0]).public()
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(public), type=HighCardPublic) == public


def test_an_illegal_move_gets_a_plain_reason():
    match = TableMatch.new("highcard", "ab", seed=bytes(32))
    other = match.hand(1).cards[0].card
    for seat, reason in enumerate(["That move is not allowed now", "It is not your turn"]):
        with pytest.raises(IllegalMoveError, match=reason):
            match.play(seat, other)


def test_it_is_analysed_by_random_endings():
    record = played()[1][0]
    first, *_, last = review(record, playouts=40)
    assert sum(first.chances) == pytest.approx(1) and max(first.chances) < 1
    assert last.chances.index(1) == TableMatch.from_record(record).winners[0]
