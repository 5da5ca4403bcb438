from core.pegs.state import HOLES, PegsState, card_of
from core.pegs.view import PegsPublic

from core.cards import CARDS
from core.deal import Dealing
from core.errors import NotAMoveError
from core.game import Engine, Game
from core.messages import msg
from core.options import Option
from core.view import Choice, Event, HeldCard

HAND = 4
CHOICES = {
    hole: Choice(
        f"{CARDS[card]}@{hole}", "peg", card=CARDS[card], space=hole, message=msg("Peg {hole}", hole=hole)
    )
    for hole in range(HOLES)
    if (card := card_of(hole)) < len(CARDS)
}
MOVES = {choice.text: hole for hole, choice in CHOICES.items()}


class PegsEngine(Engine):
    def __init__(self, players, options):
        self.state = PegsState(players, options["rounds"], options["far_bonus"])
        self.dealing = Dealing(players, packs=1, dealt=HAND * players)
        self._round_scores, self._totals = [], self.state.scores

    def deal(self, deal):
        self.state.deal(deal.dealer, deal.pack[: self.dealing.dealt])
        self._pegs = []

    def make(self, seat, move, reshuffle):
        self.state.make(seat, move)
        self._pegs.append(move)
        if self.state.turn is None:
            before, self._totals = self._totals, self.state.scores
            self._round_scores.append(tuple(now - was for now, was in zip(self._totals, before, strict=True)))
        said = msg("{name} pegged {hole}", hole=move)
        return Event(seat, "peg", card=CHOICES[move].card, space=move, message=said)

    def scores(self):
        return self._totals

    def cards(self, seat):
        return tuple(HeldCard(CARDS[card]) for card in self.state.hand(seat))

    def public(self, common):
        return PegsPublic(
            **common,
            hand_sizes=tuple(len(self.state.hand(seat)) for seat in range(self.state.seats)),
            may_be_called=(),
            pegs=tuple(self._pegs),
            round_scores=tuple(self._round_scores),
        )


class Pegs(Game):
    name = "pegs"
    title = msg("Pegs")
    blurb = msg("Peg your cards, and score the most.")
    seat_counts = (2, 3, 4)
    public = PegsPublic
    options = (
        Option("rounds", msg("Rounds"), "how many rounds", range(1, 10), default=1),
        Option("far_bonus", msg("Far bonus"), "a far hole scores one more", (False, True), default=False),
    )

    def new_engine(self, players, options):
        return PegsEngine(players, options)

    def parse(self, text):
        if text not in MOVES:
            raise NotAMoveError(msg("That is not a move in Pegs."))
        return MOVES[text]

    def choice(self, move):
        return CHOICES[move]
