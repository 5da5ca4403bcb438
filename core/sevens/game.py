"""Declares Sevens: its options, its moves, and what its bots start from."""

from core.cards import parse_card
from core.game import Game
from core.messages import msg
from core.options import Option, Options
from core.sevens import moves
from core.sevens.bots.expert import SevensSearchPosition
from core.sevens.engine import SevensEngine
from core.sevens.state import LONGEST, SevensState
from core.sevens.view import SevensPublic
from core.view import View

DEFAULT_ROUNDS = 5


class Sevens(Game):
    name = "sevens"
    title = msg("Sevens")
    blurb = msg("Build the four suits out from the sevens, and be first out of cards.")
    seat_counts = tuple(range(2, 9))
    public = SevensPublic
    compiled_selfplay = True
    record_needs = ("rounds", "target")
    why_pass = msg("None of your cards fits on the table, so you have to pass.")
    options = (
        Option(
            "rounds",
            msg("Rounds"),
            f"how many rounds (default: {DEFAULT_ROUNDS})",
            range(1, LONGEST + 1),
            offered=(1, 2, 3, 5, 7, 10, None),
            words={None: msg("No limit")},
        ),
        Option(
            "target",
            msg("Score limit"),
            "end when a score reaches this",
            range(1, LONGEST + 1),
            offered=(None, 50, 100, 200, 300, 500),
            words={None: msg("None")},
        ),
    )

    def fill_options(self, options: Options) -> Options:
        return options if options["rounds"] or options["target"] else {**options, "rounds": DEFAULT_ROUNDS}

    def new_engine(self, players: int, options: Options) -> SevensEngine:
        return SevensEngine(_new_state(players, options))

    # Not wrapped in methods: they are called for every move that is listed or made.
    parse = staticmethod(moves.parse)
    choice = staticmethod(moves.CHOICES.__getitem__)

    def seen_state(self, view: View[SevensPublic]) -> SevensState:
        public = view.public
        state = _new_state(len(public.hand_sizes), public.options)
        hand = [parse_card(held.card) for held in view.hand.cards]
        tableau = [parse_card(card) for row in public.rows for card in row]
        state.arrange(view.hand.seat, hand, tableau, public.scores, public.round - 1)
        return state

    def search_position(self, view: View[SevensPublic]) -> SevensSearchPosition:
        made = [(seat, moves.parse(text)) for seat, text in view.public.round_moves]
        return SevensSearchPosition(self.seen_state(view), view.public.hand_sizes, made)


def _new_state(players: int, options: Options) -> SevensState:
    return SevensState(players, options.get("rounds") or 0, options.get("target") or 0)
