"""Declares Sevens: its options, its moves, and what its bots start from."""

from collections.abc import Sequence

from core.captions import Captions, HandCaptions
from core.cards import parse_card
from core.game import Game
from core.messages import msg
from core.options import Option, Options, Value, number
from core.sevens import captions, lessons, moves
from core.sevens import options as rules
from core.sevens.bots.expert import SevensSearchPosition
from core.sevens.engine import SevensEngine
from core.sevens.house.bots.expert import HouseSearchPosition
from core.sevens.house.engine import HouseEngine
from core.sevens.house.state import HouseState
from core.sevens.state import SevensState
from core.sevens.story.narrator import SevensNarrator
from core.sevens.view import SevensPublic
from core.view import View


class Sevens(Game):
    name = "sevens"
    title = msg("Sevens")
    blurb = msg("Build the four suits out from the sevens, and be first out of cards.")
    seat_counts = tuple(range(2, 9))
    public = SevensPublic
    compiled_selfplay = True
    record_needs = ("rounds", "target")
    why_pass = msg("None of your cards fits on the table, so you have to pass.")
    secret_kinds = ("give", "cover")
    options = rules.OPTIONS
    traditions = rules.TRADITIONS
    lessons = lessons.LESSONS
    narrator = SevensNarrator()

    def fill_options(self, options: Options) -> Options:
        return rules.filled(options)

    def offered(self, option: Option, options: Options) -> tuple[Value, ...]:
        return rules.TARGETS[options["score"]] if option.key == "target" else option.steps

    def changed(self, options: Options, changes: Options) -> Options:
        return rules.changed(options, changes)

    def lesson_keys(self, options: Options) -> tuple[str, ...]:
        return lessons.lesson_keys(options)

    def captions(self, public: SevensPublic, names: Sequence[str]) -> Captions | None:
        return captions.captions(public, names) if self.house_rules(public.options) else None

    def hand_captions(self, view: View[SevensPublic], names: Sequence[str]) -> HandCaptions | None:
        public = view.public
        return captions.hand_captions(public, view.hand, names) if self.house_rules(public.options) else None

    def new_engine(self, players: int, options: Options) -> SevensEngine:
        state = self._new_state(players, options)
        return HouseEngine(state, options) if isinstance(state, HouseState) else SevensEngine(state)

    # Not wrapped in methods: they are called for every move that is listed or made.
    parse = staticmethod(moves.parse)
    choice = staticmethod(moves.CHOICES.__getitem__)

    def seen_state(self, view: View[SevensPublic]) -> SevensState | HouseState:
        public, hand = view.public, view.hand
        state, cards = (
            self._new_state(len(public.hand_sizes), public.options),
            [held.card for held in hand.cards],
        )
        if isinstance(state, HouseState):
            state.arrange(hand.seat, cards, [one.card for one in hand.secrets if one.taker is None], public)
        else:
            tableau = [parse_card(card) for row in public.rows for card in row]
            state.arrange(hand.seat, map(parse_card, cards), tableau, public.scores, public.round - 1)
        return state

    def search_position(self, view: View[SevensPublic]) -> SevensSearchPosition | HouseSearchPosition:
        state, public = self.seen_state(view), view.public
        if isinstance(state, SevensState):
            made = [(seat, moves.parse(text)) for seat, text in public.round_moves]
            return SevensSearchPosition(state, public.hand_sizes, made)
        return HouseSearchPosition(state, public.hand_sizes, moves.known_moves(view))

    def _new_state(self, players: int, options: Options) -> SevensState | HouseState:
        length = number(options, "rounds"), number(options, "target")
        if self.house_rules(options):
            return HouseState(players, *length, rules.numbered(options))
        return SevensState(players, *length)
