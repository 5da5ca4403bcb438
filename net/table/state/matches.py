"""The table's matches, one after another: starting one, adding to its journal, and counting its winners."""

from core.record import Record
from core.registry import GAMES
from net.protocol import seeds
from net.protocol.journal import Dealt, Entry
from net.protocol.room import Settings
from net.protocol.table_data import MatchHeader, SavedTable
from net.table.state.journal import Journal
from net.table.state.phases import Phases
from net.table.state.roster import Roster
from net.table.state.saving import Saving


class Matches:
    def __init__(
        self,
        saved: SavedTable,
        phases: Phases,
        roster: Roster,
        saving: Saving,
        entropy: seeds.Entropy,
        cards: Record | None = None,
    ) -> None:
        data, seed = saved.data, bytes.fromhex(saved.seed)
        self.journal = Journal(data.match, seed, saved.journal, cards) if data.match else None
        self.count, self.seeded, self.chosen_seed = data.matches, data.seeded, saved.chosen_seed
        self._phases, self._roster, self._saving, self._entropy = phases, roster, saving, entropy
        self._tallied = False
        if self.journal and phases.phase == "results" and not self.journal.over:
            self._tallied = True  # the disk was full at its end, so the last moves must come from the guests
            phases.fire("reopen")
        self._finish_if_over()  # the last entry that was saved, or promised, may have ended it

    @property
    def live(self) -> Journal | None:
        """The journal, while its match is being played."""
        return self.journal if self._phases.phase == "playing" else None

    def start(self, settings: Settings) -> None:
        players = tuple(member.name for member in self._roster.seated())
        options = GAMES[settings.game].resolve_options(len(players), settings.options)
        header = MatchHeader(self._entropy(8).hex(), settings.game, players, options)
        self._phases.fire("start")
        self.count, self._tallied = self.count + 1, False
        for member in self._roster.members:
            self._roster.update(member.id, read=0, namesake="")
        chosen, self.seeded = self.chosen_seed, self.chosen_seed is not None
        seed = self._entropy(seeds.SIZE) if chosen is None else seeds.from_number(chosen, self.count)
        # The first deal is shown at once. If it is lost before it is on disk, no move is lost with it.
        self.journal = Journal(header, seed, [Dealt()])
        self._saving.add(Dealt())

    def append(self, entry: Entry) -> None:
        assert self.journal
        self.journal.append(entry)
        self._finish_if_over()

    def replace_journal(self, journal: Journal) -> None:
        self.journal = journal
        self._saving.replace_journal(journal.entries)
        self._finish_if_over()

    def to_lobby(self) -> None:
        self._phases.fire("to_lobby")
        self.journal = None

    def _finish_if_over(self) -> None:
        journal = self.live
        if journal and journal.over:
            self._phases.fire("finish")
            for seat, member in enumerate(self._roster.seated()):
                wins = member.wins + (seat in journal.match.winners and not self._tallied)
                self._roster.update(member.id, wins=wins, made=journal.last_move_id(seat) or member.made)
