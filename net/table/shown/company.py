"""What is shown of a table apart from the play: who is there, how it is set, and who would take over."""

import functools

from msgspec.structs import replace

from core.messages import msg
from net.protocol import seeds
from net.protocol.fields import Endpoint
from net.protocol.reach import ConnectionHelp
from net.protocol.replies import HandoverData
from net.protocol.room import Room, SeatInfo, Settings, Succession, WatcherInfo, table_title
from net.protocol.table_data import Member, seat_holders
from net.table import settings
from net.table.house_rules import rules_in_force, rules_of
from net.table.shown.connection_help import connection_help
from net.table.shown.facts import Facts
from net.table.shown.rights import Rights
from net.transport.addresses import LOOPBACK, is_loopback

_NO_HEIR = msg("If the host’s computer is lost, play waits for it to come back.")


class Company:
    """It lasts while `Facts.apart_from_play` is equal, so of the journal it reads only what is fixed."""

    def __init__(self, facts: Facts) -> None:
        data = facts.data
        self.facts = facts
        self.members = {member.id: member for member in data.members}
        self.guests = [
            (member, facts.links[member.id]) for member in data.members if member.id in facts.links
        ]
        self._seats = {member_id: seat for seat, member_id in enumerate(data.seats)}
        self._host, self._leader = self._name(data.host), self._name(data.leader)
        self.room = self._room()  # with no match, hold or clocks
        self.names = [seat.name for seat in self.room.seats]
        self.holders = seat_holders(self.members[member_id] for member_id in data.seats)
        self.rights = {member.id: self._rights(member) for member in data.members}  # with no turn

    @functools.cached_property
    def help(self) -> ConnectionHelp | None:
        room, reach = self.room, self.facts.location.reach
        return connection_help(reach, room.address, offline=room.offline) if reach and room.address else None

    @functools.cached_property
    def handover(self) -> HandoverData:
        """For the heir of a plan."""
        facts, journal = self.facts, self.facts.journal
        assert facts.plan
        sealed = seeds.seal(journal.seed, facts.key, journal.header.id).hex() if journal else ""
        return HandoverData(facts.data, sealed, whole_key=facts.plan.witness is None)

    def _rights(self, member: Member) -> Rights:
        facts, seat = self.facts, self._seats.get(member.id)
        return Rights(
            name=member.name,
            seat=seat,
            is_person=member.is_person,
            leads=member.id == facts.data.leader,
            is_referee=facts.talk_call is not None and member.id == facts.talk_call.referee,
            is_waiting=seat is None and member.role == "player",
            namesakes_seat=self._seats.get(member.namesake),
            host=self._host,
            is_host_window=member.id == facts.data.host and member.frontend == "window",
            could_lead=facts.could_lead,
            look=member.look,
        )

    def _name(self, member_id: str | None) -> str | None:
        return self.members[member_id].name if member_id in self.members else None

    def _room(self) -> Room:
        facts, data, location = self.facts, self.facts.data, self.facts.location
        teams = self._teams()
        seats = tuple([self._seat(member_id, teams.get(member_id)) for member_id in data.seats])
        shown = self._shown_host()
        heir = self.members.get(facts.plan.heir) if facts.plan else None
        return Room(
            table=data.id,
            epoch=facts.epoch,
            host_name=data.host_name,
            phase=data.phase,
            settings=_in_force(data.settings),
            seats=seats,
            title=table_title(data.host_name),
            leader=self._leader,
            watchers=tuple(
                WatcherInfo(
                    member.name,
                    member.role,
                    member.frontend,
                    None if member.role == "screen" else member.look,
                )
                for member, _ in self.guests
                # A program that only watches is the terminal of a host with no window.
                if member.id not in self._seats and (member.role, member.frontend) != ("watcher", "program")
            ),
            lobby=None if data.match else settings.lobby_info(data.settings, seats, self._leader),
            rules=(
                rules_of(data.match.game, data.match.options)
                if data.match
                else rules_in_force(data.settings, settings.players_present(seats))
            ),
            seeded=data.seeded,
            succession=self._succession(),
            warning=facts.warning,
            code=location.code,
            address=Endpoint(shown or LOOPBACK, location.port, location.web_port),
            addresses=location.addresses,
            offline=shown is None,
            heir=heir.offer if heir else None,
            fallbacks=data.other_places,
        )

    def _shown_host(self) -> str | None:
        location = self.facts.location
        if self.facts.shown_host in location.addresses:
            return self.facts.shown_host
        return None if location.reach and location.reach.offline else location.addresses[0]

    def _teams(self) -> dict[str, int]:
        """By member. In the lobby, as they would be if the match started now."""
        facts, players = self.facts, self.facts.data.seats
        if facts.journal:
            return dict(zip(players, facts.journal.match.public().teams, strict=False))
        players = tuple(one for one in players if one in facts.links or self.members[one].level)
        return dict(zip(players, settings.teams(facts.data.settings, len(players)), strict=False))

    def _seat(self, member_id: str, team: int | None) -> SeatInfo:
        facts, member = self.facts, self.members[member_id]
        assert member.look
        return SeatInfo(
            name=member.name,
            frontend=member.frontend,
            team=team,
            level=member.level,
            connected=member.level is not None or member_id in facts.links,
            stand_in=member_id in facts.stand_ins,
            ready=member_id in facts.ready,
            leads=member_id == facts.data.leader,
            wins=member.wins,
            has_left=member.goodbye == "left",
            look=member.look,
            hints=member.hints,
        )

    def _succession(self) -> Succession:
        facts = self.facts
        successor = self.members.get(facts.successor or "") if "in_doubt" not in facts.holds else None
        name = successor.name if successor and not facts.provisional else None
        elsewhere = is_loopback(facts.location.hosts[0]) or not any(
            facts.location.is_here(facts.links[one].peer) for one in facts.shares if one in facts.links
        )
        if facts.plan and facts.shares and elsewhere and (heir := self.members.get(facts.plan.heir)):
            text = msg("If the host’s computer is lost, {name} takes over.", name=heir.name)
            return Succession(True, text, name)
        return Succession(False, _NO_HEIR, name)


def _in_force(chosen: Settings) -> Settings:
    """The number of seats may have been chosen for a larger game."""
    return replace(chosen, seats=settings.seat_limit(chosen)) if chosen.seats else chosen
