"""The narrator of Sequence."""

from collections.abc import Iterator
from functools import partial

from core.cards import card_label
from core.messages import Message, msg, msg_n
from core.moments import CallOut, Highlight, Standing
from core.narrator import Names, Narrator, Past, ranked
from core.sequence.layout import SPACE_NAMES
from core.sequence.story import highlights, hints
from core.sequence.story.lines import blocked_four, side
from core.sequence.view import OPEN, SequencePublic
from core.view import Choice, View

_TEAM_WINS = (msg("Blue wins!"), msg("Green wins!"), msg("Red wins!"))


class SequenceNarrator(Narrator[SequencePublic]):
    def call_outs(self, public: SequencePublic, names: Names) -> tuple[CallOut, ...]:
        return tuple(_call_outs(public, names))

    def verdict(self, public: SequencePublic, names: Names) -> Message:
        if len(public.winners) == 1:
            return super().verdict(public, names)
        return _TEAM_WINS[public.teams[public.winners[0]]]

    def podium(self, public: SequencePublic, names: Names) -> list[Standing]:
        # A player's team has the number of its first seat.
        counts = [min(len(fives), public.sequences_to_win) for fives in public.sequences]
        drawn = public.finished and not public.winners
        places = ranked(
            [(team not in public.winners, 0 if drawn else -count) for team, count in enumerate(counts)]
        )
        return [
            Standing(
                places[team],
                tuple(seat for seat, its in enumerate(public.teams) if its == team),
                side(public, team, names),
                count,
                msg_n("{count} sequence", "{count} sequences", count),
                team,
            )
            for team, count in enumerate(counts)
        ]

    def last_move(self, public: SequencePublic, names: Names) -> Message:
        event = public.recent[-1]
        if (
            event.card
            and event.space is not None
            and max(map(len, public.sequences)) >= public.sequences_to_win
        ):
            text = msg("{name} won it with {card} on {space}", name=names[event.seat])
            return text.given(card=card_label(event.card), space=SPACE_NAMES[event.space])
        if public.winners:
            return short_win(public)
        return msg("Nobody can play on") if OPEN in public.chips else msg("The board is full")

    def highlights(self, public: SequencePublic, past: Past, names: Names) -> Iterator[Highlight | None]:
        return highlights.highlights(public, past.positions(), names)

    def hint_reason(self, view: View[SequencePublic], choice: Choice, names: Names) -> Message | None:
        return hints.reason(view, choice, names)


def short_win(public: SequencePublic) -> Message:
    """How a game was won short of the number to win."""
    if OPEN in public.chips:
        ending = msg("Nobody can play, so more sequences win: {most} to {fewest}")
    else:
        ending = msg("The board is full, so more sequences win: {most} to {fewest}")
    return ending.given(most=max(map(len, public.sequences)), fewest=min(map(len, public.sequences)))


def _call_outs(public: SequencePublic, names: Names) -> Iterator[CallOut]:
    """A draw may follow so soon that a screen never sees the move as the last."""
    later, event = next(
        ((later, event) for later, event in enumerate(reversed(public.recent)) if event.kind != "draw"),
        (0, None),
    )
    if event is None or event.card is None or event.space is None:
        return
    team, name, space = public.teams[event.seat], names[event.seat], SPACE_NAMES[event.space]
    call = partial(CallOut, move=public.move_count - later, seat=event.seat, team=team)
    if event.kind == "remove":
        yield call(
            "jack", text=msg("Jack attack!"), detail=msg("{name} clears {space}", name=name, space=space)
        )
        return
    if event.card[0] == "J":
        yield call("jack", text=msg("Wild jack!"), detail=msg("{name} takes {space}", name=name, space=space))
    if event.completed:
        yield call("sequence", text=msg("Sequence!"), detail=msg("{name} makes five in a row", name=name))
    elif (rival := blocked_four(public, team, event.space)) is not None:
        detail = msg("{name} stops {side}’s four", name=name, side=side(public, rival, names))
        yield call("block", text=msg("Blocked!"), detail=detail)
