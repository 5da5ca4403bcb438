"""The class in which a game words its moments. As it stands, it suits any game."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from core.deal import Deal
from core.messages import Message, msg, verbatim
from core.moments import CallOut, Highlight, Reveal, Standing
from core.view import Choice, Public, View

PublicT = TypeVar("PublicT", bound=Public)
Names = Sequence[str]

EXPERTS_CHOICE = msg("It did best when the expert tried the moves out.")
"""The reason for a hint of which nothing more can truly be said."""


class Past(NamedTuple):
    """A match so far, with every card. Of a round that is under way, nothing secret may be told."""

    deals: Sequence[Deal]
    positions: Callable[[], Iterator[Any]]  # plays it again: what everyone saw at first, and after each move


class Narrator(Generic[PublicT]):
    def call_outs(self, public: PublicT, names: Names) -> tuple[CallOut, ...]:
        return ()

    def reveal(self, public: PublicT, past: Past, names: Names) -> Reveal | None:
        """Asked only once a round is over."""
        return None

    def verdict(self, public: PublicT, names: Names) -> Message:
        """Asked only if somebody has won."""
        winners = tuple(names[seat] for seat in public.winners)
        if len(winners) == 1:
            return msg("{name} wins!", name=winners[0])
        return msg("{names} share the win!", names=winners)

    def podium(self, public: PublicT, names: Names) -> list[Standing]:
        places = ranked([seat not in public.winners for seat in range(len(names))])
        return [
            Standing(place, (seat,), verbatim(names[seat]), 0, verbatim(""))
            for seat, place in enumerate(places)
        ]

    def last_move(self, public: PublicT, names: Names) -> Message | None:
        """Asked only of a finished match."""
        event = public.recent[-1]
        return event.message and event.message.given(name=names[event.seat])

    def highlights(self, public: PublicT, past: Past, names: Names) -> Iterator[Highlight | None]:
        """The most telling first. None stands for one that this match does not have."""
        return iter(())

    def hint_reason(self, view: View[PublicT], choice: Choice, names: Names) -> Message | None:
        return None


def ranked(ranks: Sequence[Any]) -> list[int]:
    """The place of each, where the lowest comes first and those who tie share one."""
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def sole_most(counts: Sequence[int], least: int) -> int | None:
    """The seat that has more than any other, if that is at least so many."""
    most = max(counts)
    return counts.index(most) if most >= least and counts.count(most) == 1 else None
