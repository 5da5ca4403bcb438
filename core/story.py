"""Asks a match's game for its moments. `names` are those of the seats now, which may not be the record's."""

from collections.abc import Sequence
from typing import Any

from core.match import Match
from core.messages import Message, msg
from core.moments import CallOut, Finale, Reveal
from core.view import Public, View


def call_outs(public: Public, names: Sequence[str]) -> tuple[CallOut, ...]:
    return ()


def reveal(match: Match, names: Sequence[str]) -> Reveal | None:
    return None


def finale(match: Match, names: Sequence[str]) -> Finale:
    return Finale(msg("The match is over."), ())


def hint_reason(view: View[Any], text: str, names: Sequence[str]) -> Message | None:
    return None
