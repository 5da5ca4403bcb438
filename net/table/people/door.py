"""What a guest asks for as it comes, a name and a role, is obeyed or refused aloud."""

from core.messages import msg
from core.text import clean_name
from net.protocol.requests import Hello
from net.protocol.table_data import Member
from net.table.state.lobby import Lobby
from net.table.state.notes import Notes
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster

_SEAT_IS_KEPT = msg("You asked only to watch, but your seat in the match was kept. Leave gives it up.")


class Door:
    def __init__(
        self, phases: Phases, roster: Roster, lobby: Lobby, presence: Presence, notes: Notes
    ) -> None:
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._notes = notes

    def let_in(self, member_id: str, hello: Hello) -> None:
        member = self._roster.find(member_id)
        if member is None:
            self._enrol(member_id, hello)
        elif not hello.returning:
            self._change_role(member, hello)
            self._change_name(member, hello.name)
        if hello.look and (member is None or not hello.returning):
            self._roster.wish_look(member_id, hello.look)
        self._roster.update(member_id, goodbye=None)

    def _enrol(self, member_id: str, hello: Hello) -> None:
        roster = self._roster
        if (newer := roster.successor(member_id)) and self._presence.is_present(newer):
            roster.enrol(member_id, hello.name, "watcher", hello.frontend)
            self._notes.tell(member_id, "role", msg("{name} now plays on another device.", name=newer.name))
            return
        namesake = roster.namesake(hello.name)
        roster.enrol(member_id, hello.name, hello.role, hello.frontend)
        if namesake is None:
            return
        has_hand = self._phases.phase != "lobby" and namesake.id in roster.seats
        absent = not self._presence.is_present(namesake)
        if absent and has_hand and hello.role == "player":
            roster.update(member_id, namesake=namesake.id)  # the newcomer is offered that seat to claim
        elif not absent or has_hand or namesake.id == roster.host:
            self._say_if_taken(member_id, hello.name)
        else:  # with no hand at stake, the name is enough
            if hello.role != "player":
                roster.unseat(namesake.id)
            roster.succeed(namesake, member_id)
            roster.rename(member_id, hello.name)

    def _change_role(self, member: Member, hello: Hello) -> None:
        roster, seat = self._roster, self._roster.seat_of(member.id)
        if seat is None or hello.role == "player":
            roster.update(member.id, role=hello.role)
        elif self._phases.phase == "lobby":
            roster.stand(member.id)
        elif member.goodbye == "left":
            roster.seat_bot(seat, self._lobby.settings.level)
        else:
            self._notes.tell(member.id, "role", _SEAT_IS_KEPT)

    def _change_name(self, member: Member, name: str) -> None:
        self._roster.rename(member.id, name)
        renamed = self._roster.find(member.id)
        assert renamed
        if renamed.name != member.name:
            self._presence.tell_all(
                msg("{former} is now called {name}.", former=member.name, name=renamed.name)
            )
        self._say_if_taken(member.id, name)

    def _say_if_taken(self, member_id: str, wanted: str) -> None:
        member, name = self._roster.find(member_id), clean_name(wanted)
        if member and member.is_person and member.name != name:
            text = msg("Someone here is called {wanted}, so you are {name}.", wanted=name, name=member.name)
            self._notes.tell(member_id, "name", text)
