"""Who sits in the next match: those who wait get seats, and those who have dropped or left give way."""

from core.messages import msg
from core.view import Level
from net.protocol.room import SCREEN_NAME
from net.protocol.table_data import Member
from net.table.settings import bots_wanted, objection
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster


class Seating:
    def __init__(
        self, phases: Phases, roster: Roster, lobby: Lobby, presence: Presence, matches: Matches
    ) -> None:
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._matches = matches
        self._filled_at = 0.0

    @property
    def has_room(self) -> bool:
        """In the lobby, for one more."""
        return not self._lobby.full or bool(self._dropped())

    def advance(self, now: float) -> None:
        if self._phases.phase != "lobby":
            return
        for member in self._waiting():
            if self.has_room:
                self._make_room()
                self._roster.sit(member.id)
                self._filled_at = now
        if self._lobby.settings.one_match and not self._phases.holds and self._all_here():
            self.start()

    def become_screen(self, member: Member) -> None:
        """The window gives up its owner's name too, for their phone. A seat with a hand is kept."""
        if self._phases.phase == "lobby" or member.id not in self._roster.seats:
            self._roster.unseat(member.id)
            self._roster.update(member.id, role="screen")
            self._roster.rename(member.id, SCREEN_NAME)

    def ask_for_seat(self, member: Member, host_name: str) -> None:
        self._roster.update(member.id, role="player")
        if member.role == "screen":
            self._roster.rename(member.id, host_name)

    def add_bot(self, level: Level | None = None) -> None:
        self._make_room()
        self._lobby.add_bot(level)

    def fill_seats(self) -> None:
        for _ in range(bots_wanted(self._lobby.settings, len(self._roster.seats) - len(self._dropped()))):
            self.add_bot()

    def give(self, seat: int, member: Member, leader: Member) -> None:
        former, journal = self._roster.at(seat), self._matches.live
        self._roster.give(seat, member.id)
        if journal:
            self._roster.update(member.id, read=journal.place)
            news = msg("{leader} gave {former}’s seat to {name}.", leader=leader.name, former=former.name)
            self._presence.tell_all(news.given(name=member.name))

    def start(self) -> None:
        """Whoever has dropped in the lobby is a late arrival when they come back."""
        for member in self._dropped():
            self._roster.unseat(member.id)
        self._matches.start(self._lobby.settings)

    def play_again(self) -> None:
        """Bots make up the numbers. Where they cannot, the lobby says why."""
        roster, settings = self._roster, self._lobby.settings
        bots, leavers = len(self._bots()), self._seat_the_waiting()
        for member in leavers[: bots_wanted(settings, len(roster.seats) - len(leavers))]:
            roster.seat_bot(roster.seats.index(member.id), settings.level)  # so that the teams stay
        for member in leavers:
            roster.forget(member.id)
        players = len(roster.seats)
        if self._bots() and objection(settings, players) and not objection(settings, players - 1):
            roster.forget(self._bots()[-1].id)
        for _ in range(bots_wanted(settings, len(roster.seats))):
            self._lobby.add_bot()
        if objection(settings, len(roster.seats)):
            self._matches.to_lobby()
            return
        if len(self._bots()) > bots:
            self._presence.tell_all(msg("A bot has sat down, to make up the numbers."))
        self._matches.start(self._lobby.settings)

    def to_lobby(self) -> None:
        for member in self._seat_the_waiting():
            self._roster.forget(member.id)
        self._matches.to_lobby()

    def _seat_the_waiting(self) -> list[Member]:
        """After a match. Returns those who have left, and whose seats nobody took."""
        roster = self._roster
        for member in self._waiting():  # with no hand at stake, the name is enough to get a seat back
            if (former := roster.find(member.namesake)) and former in self._dropped():
                roster.succeed(former, member.id)
        leavers = [member for member in roster.seated() if member.goodbye == "left"]
        for member in self._waiting():
            if leavers:
                former = leavers.pop(0)
                roster.give(roster.seats.index(former.id), member.id)
                roster.forget(former.id)
            elif not self._lobby.full:
                roster.sit(member.id)
            elif bots := self._bots():
                roster.give(roster.seats.index(bots[-1].id), member.id)
        return leavers

    def _all_here(self) -> bool:
        """Each must have spoken since the last seat was taken, or one may be gone and not yet missed."""
        links, seated = self._presence.links, self._roster.seated()
        heard = (m.id in links and links[m.id].heard >= self._filled_at for m in seated if not m.level)
        return self._lobby.full and all(heard) and not objection(self._lobby.settings, len(seated))

    def _make_room(self) -> None:
        if self._lobby.full and (dropped := self._dropped()):
            self._roster.unseat(dropped[-1].id)

    def _waiting(self) -> list[Member]:
        roster, links = self._roster, self._presence.links
        return [
            m for m in roster.members if m.role == "player" and m.id in links and m.id not in roster.seats
        ]

    def _dropped(self) -> list[Member]:
        return self._presence.absent(self._roster.seated())

    def _bots(self) -> list[Member]:
        return [member for member in self._roster.seated() if member.level]
