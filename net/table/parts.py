"""The parts of a table, put together. Each owns its state, and is given only those above it that it needs."""

from collections.abc import Callable

from core.record import Record
from net.protocol.seeds import Entropy
from net.protocol.table_data import SavedTable, TableData
from net.table.location import Location
from net.table.outputs import Output
from net.table.people.admission import Admission
from net.table.people.claims import Claims
from net.table.people.door import Door
from net.table.people.lead import Lead
from net.table.people.seating import Seating
from net.table.people.stand_ins import StandIns
from net.table.play.bot_tasks import BotTasks
from net.table.play.hints import Hints
from net.table.play.moves import Moves
from net.table.play.reactions import Reactions
from net.table.play.rounds import Rounds
from net.table.play.take_backs import TakeBacks
from net.table.play.talk import TableTalk
from net.table.play.timers import Timers
from net.table.resuming.copies import Copies
from net.table.resuming.gathering import Gathering
from net.table.shown.facts import Facts
from net.table.shown.views import Views
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.notes import Notes
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster
from net.table.state.saving import Saving
from net.table.succession.closing import Closing
from net.table.succession.commits import Commits
from net.table.succession.handover import Handover
from net.table.succession.rivals import Rivals


class Parts:
    def __init__(
        self,
        saved: SavedTable,
        entropy: Entropy,
        date: Callable[[], float],
        outputs: list[Output],
        now: float,
        cards: Record | None = None,
    ) -> None:
        self._opened_with = data = saved.data
        self.roster = roster = Roster(data, entropy)
        # Or else nobody might ever end a pause.
        could_go_on = bool(data.leader or (roster.host_window and not data.settings.one_match))
        self.phases = phases = Phases(data.phase, paused=data.paused and could_go_on)
        self.lobby = lobby = Lobby(data.settings, roster)
        self.presence = presence = Presence(entropy(8).hex(), outputs)
        self.notes = notes = Notes(roster)
        self.lead = lead = Lead(data, phases, roster, lobby, presence, notes)
        self.saving = saving = Saving(saved, outputs)
        self.matches = matches = Matches(saved, phases, roster, saving, entropy, cards)
        self.handover = handover = Handover(saved, phases, roster, presence, saving, entropy, date, now)
        self.commits = commits = Commits(phases, matches, handover, saving, outputs)
        self.claims = claims = Claims(phases, roster, presence, lead, notes)
        self.copies = copies = Copies(
            phases, roster, presence, matches, handover, commits, claims, notes, outputs
        )
        self.stand_ins = stand_ins = StandIns(phases, roster, lobby, presence, matches, now)
        self.gathering = Gathering(phases, roster, lobby, presence, lead, handover, copies, stand_ins, now)
        self.timers = timers = Timers(phases, roster, lobby, matches, stand_ins, now)
        self.seating = seating = Seating(phases, roster, lobby, presence, matches)
        self.rounds = Rounds(phases, roster, lobby, presence, matches, commits, timers)
        self.talk = TableTalk(phases, roster, presence, lead, matches, commits)
        self.take_backs = TakeBacks(phases, roster, lobby, presence, matches, commits)
        self.hints = Hints(roster, outputs)
        self.reactions = Reactions(roster, presence, outputs)
        self.bot_tasks = BotTasks(phases, roster, lobby, matches, timers, outputs)
        self.moves = Moves(
            phases, roster, presence, matches, commits, timers, self.bot_tasks, entropy, outputs
        )
        door = Door(phases, roster, lobby, presence, notes)
        self.admission = Admission(data.id, phases, roster, lobby, presence, handover, seating, door, outputs)
        self.closing = Closing(phases, roster, lobby, presence, handover, commits, outputs)
        self.rivals = Rivals(phases, presence, matches)
        self.views = Views(presence, timers, outputs)

    def saved_table(self) -> SavedTable:
        """All that outlives the table's process, but for the journal."""
        fixed, roster, matches, journal = self._opened_with, self.roster, self.matches, self.matches.journal
        data = TableData(
            id=fixed.id,
            settings=self.lobby.settings,
            host=roster.host,
            host_name=roster.host_name,
            leader=self.lead.holder,
            epoch=self.handover.epoch,
            phase=self.phases.phase,
            members=roster.members,
            seats=roster.seats,
            match=journal.header if journal else None,
            matches=matches.count,
            seeded=matches.seeded,
            paused="paused" in self.phases.holds,
            removed=roster.removed,
            former_hosts=fixed.former_hosts,
            seating=roster.seating(),
            gathering="gathering" in self.phases.holds,
            resumed=self.lead.resumed,
        )
        return SavedTable(
            data, journal.seed.hex() if journal else "", self.handover.plan, matches.chosen_seed
        )

    def facts(self, data: TableData, location: Location) -> Facts:
        journal, handover = self.matches.journal, self.handover
        return Facts(
            data=data,
            epoch=self.saving.on_disk.data.epoch,
            links=self.presence.links,
            journal=journal,
            place=journal.place if journal else 0,
            holds=self.phases.holds,
            provisional=self.phases.provisional,
            ahead=self.copies.ahead(),
            ready=self.rounds.ready,
            stand_ins=self.stand_ins.members,
            absence=None if self.stand_ins.just_opened else self.stand_ins.absence,
            talk_call=self.talk.call,
            take_back=self.take_backs.offer,
            could_lead=self.lead.candidates(),
            claims=self.claims.open,
            deciders=self.claims.deciders,
            told=self.notes.told,
            dismissed=self.notes.dismissed,
            warning=self.saving.warning,
            location=location,
            shown_host=self.lobby.shown_host,
            plan=handover.plan,
            shares=handover.shares,
            key=handover.key,
            successor=handover.successor,
        )
