"""What each guest has been told and has yet to dismiss, and which offers it has dismissed."""

from collections.abc import Mapping

from core.messages import Message
from net.table.state.roster import Roster


class Notes:
    """Both mappings go by member and key. They are replaced, never changed."""

    def __init__(self, roster: Roster) -> None:
        self.told: Mapping[tuple[str, str], Message] = {}
        self.dismissed: frozenset[tuple[str, str]] = frozenset()
        self._roster = roster

    def tell(self, member_id: str, key: str, text: Message) -> None:
        still_here = {note: old for note, old in self.told.items() if self._roster.find(note[0])}
        self.told = {**still_here, (member_id, key): text}

    def withdraw(self, member_id: str, key: str) -> None:
        self.told = {note: text for note, text in self.told.items() if note != (member_id, key)}

    def dismiss(self, member_id: str, key: str, match: str) -> None:
        """The key of an offer ends with its match's id, and is forgotten after that match."""
        if (member_id, key) in self.told:
            self.withdraw(member_id, key)
        else:
            kept = (note for note in self.dismissed if note[1].endswith(match) and self._roster.find(note[0]))
            self.dismissed = frozenset({*kept, (member_id, key)})
