"""Declares Sequence: its options, its moves, and what its bots start from."""

from collections import abc
from itertools import zip_longest

from msgspec.structs import replace

from core.captions import Captions
from core.cards import parse_card
from core.game import Game
from core.messages import Message, msg
from core.options import Options, number
from core.sequence import moves
from core.sequence.bots.expert import SequenceSearchPosition
from core.sequence.engine import SequenceEngine
from core.sequence.layout import HAND_SIZES, UNEVEN_TABLES
from core.sequence.lessons import LESSONS, lesson_keys
from core.sequence.options import OPTIONS, fitted
from core.sequence.state import SequenceState
from core.sequence.story.narrator import SequenceNarrator, short_win
from core.sequence.view import OPEN, SequencePublic
from core.view import View


class Sequence(Game):
    name = "sequence"
    title = msg("Sequence")
    blurb = msg("Play a card, put a chip on its space, and lay five in a row.")
    seat_counts = tuple(HAND_SIZES)
    public = SequencePublic
    compiled_selfplay = True
    record_needs = ("teams",)
    why_pass = msg("None of your cards can be played or traded, so you have to pass.")
    extra_draws = ("dead", "draw")
    options = OPTIONS
    lessons = LESSONS
    narrator = SequenceNarrator()

    def fit_players(self, players: int, options: Options) -> Options:
        return fitted(players, options)

    def turn_order(self, public: SequencePublic) -> list[int]:
        """Uneven teams take turns, and each goes round its own members."""
        seats = len(public.hand_sizes)
        if seats not in UNEVEN_TABLES or public.turn is None or public.next is None:
            return super().turn_order(public)
        queues = [
            [seat for seat in (*range(first, seats), *range(first)) if seat % 2 == team]
            for team, first in ((public.turn % 2, public.turn), (1 - public.turn % 2, public.next))
        ]
        return [seat for pair in zip_longest(*queues) for seat in pair if seat is not None]

    def way_to_fit(self, players: int) -> tuple[Options, Message] | None:
        if players not in UNEVEN_TABLES:
            return None
        label = msg("Play {more} against {fewer}", more=players // 2 + 1, fewer=players // 2)
        return {"uneven": True, "teams": None}, label

    def lesson_keys(self, options: Options) -> tuple[str, ...]:
        return lesson_keys(options)

    def captions(self, public: SequencePublic, names: abc.Sequence[str]) -> Captions | None:
        """Only a game that was won short of the number to win needs words of its own."""
        if not public.winners or max(map(len, public.sequences)) == public.sequences_to_win:
            return None
        return Captions(ending=short_win(public))

    def teams(self, players: int, options: Options) -> tuple[int, ...]:
        return tuple(seat % _team_count(options) for seat in range(players))

    def new_engine(self, players: int, options: Options) -> SequenceEngine:
        return SequenceEngine(_new_state(players, options))

    # Not wrapped in methods: they are called for every move that is listed or made.
    parse = staticmethod(moves.parse)
    choice = staticmethod(moves.choice)

    def seen_state(self, view: View[SequencePublic]) -> SequenceState:
        return _arranged(view.public, view.hand.seat, [held.card for held in view.hand.cards])

    def search_position(self, view: View[SequencePublic]) -> SequenceSearchPosition | None:
        public, seat = view.public, view.hand.seat
        if seat != public.turn or public.owed_discards or seat in public.owed_draws:
            return None
        return SequenceSearchPosition(self.seen_state(view), public.hand_sizes, _observations(public))


def _observations(public: SequencePublic) -> abc.Iterator[tuple[SequenceState, int]]:
    """The others' recent placings and removals, newest first, each with the board as it stood before."""
    own, teams = public.turn, _team_count(public.options)
    public = replace(public, discards=(), owed_draws=(), traded=False)
    for event in reversed(public.recent):
        if event.card is None or event.space is None:
            continue
        if event.kind == "remove" and teams > 2:
            return  # the view does not say whose chip it was
        if event.completed and public.locked:
            return  # nor which chips were locked before
        chip = str((event.seat + 1) % 2) if event.kind == "remove" else OPEN
        public = replace(
            public,
            turn=event.seat,
            next=1 - event.seat % 2,  # any rival will do, as nothing is played from here
            chips=public.chips[: event.space] + chip + public.chips[event.space + 1 :],
            sequences=tuple(() if fives == (event.completed,) else fives for fives in public.sequences),
        )
        if event.seat != own:
            move = moves.encode(event.kind, parse_card(event.card), event.space)
            yield _arranged(public, event.seat, [event.card]), move


def _arranged(public: SequencePublic, seat: int, hand: list[str]) -> SequenceState:
    state = _new_state(len(public.hand_sizes), public.options)
    state.arrange(seat, map(parse_card, hand), map(parse_card, public.discards), public)
    return state


def _team_count(options: Options) -> int:
    return number(options, "teams")


def _new_state(players: int, options: Options) -> SequenceState:
    return SequenceState(
        players,
        _team_count(options),
        bool(options.get("missed_draw")),
        number(options, "to_win") or None,
        options.get("board") == "shuffled",
        bool(options.get("uneven")),
    )
