"""Adds its moments to a match as it is shown."""

from collections.abc import Sequence

from msgspec.structs import replace

from core import story
from core.moments import Finale, Reveal
from net.protocol.room import MatchInfo
from net.table.state.journal import Journal


class Moments:
    """An ending takes a replay to work out, and stays in view through many States, so it is kept."""

    def __init__(self) -> None:
        self._key: object = None
        self._reveal: Reveal | None = None
        self._finale: Finale | None = None

    def shown(self, journal: Journal, names: Sequence[str], *, provisional: bool) -> MatchInfo:
        match = journal.info(provisional=provisional, names=names)
        if (key := (match.mark, *names)) != self._key:
            self._key, self._reveal = key, story.reveal(journal.match, names)
            self._finale = story.finale(journal.match, names) if journal.over else None
        call_outs = () if match.taken_back or match.ended_early else story.call_outs(match.public, names)
        return replace(match, call_outs=call_outs, reveal=self._reveal, finale=self._finale)
