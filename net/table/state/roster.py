"""Who belongs to the table, under what name and in which seat."""

import random
from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from core.errors import SetupError
from core.looks import BOTS, Look, bot_look, is_for_people, new_look
from core.messages import msg
from core.text import NAME_LIMIT, clean_name
from core.view import Level
from net.protocol.fields import Frontend, Role
from net.protocol.proofs import SeatHolder
from net.protocol.seeds import Entropy
from net.protocol.table_data import Member, TableData, seat_holders

_MOST_MEMBERS = 128
_MOST_REMOVED = 128
_MOST_FORMER_IDS = 4


class Roster:
    def __init__(self, data: TableData, entropy: Entropy) -> None:
        self.host, self.host_name = data.host, data.host_name
        self.seats, self.removed = data.seats, data.removed
        self._entropy = entropy
        self._set_members(data.members)
        self._seating, self._counted = data.seating, (self.members, self.seats)
        self._holders = seat_holders(self.seated())

    @property
    def host_window(self) -> str | None:
        """The host's id, if it has a window and so may give the leader's orders."""
        host = self.find(self.host)
        return host.id if host and host.frontend == "window" else None

    def seating(self) -> int:
        """A number that is higher whenever the seats have changed hands since it was last asked for."""
        if self._counted != (self.members, self.seats):
            holders = seat_holders(self.seated())
            self._seating += holders != self._holders
            self._counted, self._holders = (self.members, self.seats), holders
        return self._seating

    def find(self, member_id: str) -> Member | None:
        return self._by_id.get(member_id)

    def named(self, name: str) -> Member:
        return next(member for member in self.members if member.name == name)

    def namesake(self, name: str) -> Member | None:
        wanted = clean_name(name).casefold()
        return next((member for member in self.members if member.name.casefold() == wanted), None)

    def at(self, seat: int) -> Member:
        return self._by_id[self.seats[seat]]

    def seated(self) -> list[Member]:
        return [self._by_id[member_id] for member_id in self.seats]

    def seat_of(self, member_id: str) -> int | None:
        return self.seats.index(member_id) if member_id in self.seats else None

    def make_room(self, present: Container[str]) -> bool:
        """Whether one more member fits, once the absent watcher of longest standing is forgotten."""
        if len(self.members) < _MOST_MEMBERS:
            return True
        kept = {*self.seats, self.host}
        spare = next((m.id for m in self.members if m.id not in present and m.id not in kept), None)
        if spare is not None:
            self.forget(spare)
        return spare is not None

    def enrol(
        self, member_id: str, name: str, role: Role, frontend: Frontend, level: Level | None = None
    ) -> None:
        self.removed = tuple(other for other in self.removed if other != member_id)
        self._set_members(
            [*self.members, Member(member_id, self._unique(name, member_id), role, frontend, level)]
        )

    def update(self, member_id: str, **fields: object) -> None:
        self._set_members(replace(m, **fields) if m.id == member_id else m for m in self.members)

    def rename(self, member_id: str, name: str) -> None:
        self.update(member_id, name=self._unique(name, member_id))

    def choose_name(self, member_id: str, name: str) -> None:
        """A name that its owner gave. The table goes by its host's."""
        self.rename(member_id, name)
        if member_id == self.host:
            self.host_name = self._by_id[member_id].name

    def wish_look(self, member_id: str, wish: Look) -> None:
        """Granted unless somebody else has that character."""
        taken = any(look.character == wish.character for look in self._looks_but(member_id))
        if self._by_id[member_id].is_person and is_for_people(wish) and not taken:
            self.update(member_id, look=wish)

    def change_look(self, member_id: str, look: Look, present: Container[str]) -> None:
        """Raises SetupError. Colours may be shared, or at a full table nobody could change theirs."""
        if not is_for_people(look):
            raise SetupError(msg("This table has no such character."))
        here = [m for m in self.members if m.id in present or m.id in self.seats]
        holders = [m for m in here if m.look and m.look.character == look.character]
        if holders and all(m.id != member_id for m in holders):
            raise SetupError(msg("{name} has that character.", name=holders[0].name))
        self.update(member_id, look=look)

    def forget(self, member_id: str) -> None:
        self.unseat(member_id)
        self._set_members(member for member in self.members if member.id != member_id)

    def remove(self, member_id: str) -> None:
        """Forgets a guest, and remembers that they were sent away."""
        self.forget(member_id)
        self.removed = (*self.removed[-_MOST_REMOVED:], member_id)

    def sit(self, member_id: str) -> None:
        """Guests sit in the order in which they come, before any bots at the end of the table."""
        place = len(self.seats)
        while place and self.at(place - 1).level:
            place -= 1
        self.seats = (*self.seats[:place], member_id, *self.seats[place:])
        self.update(member_id, role="player")

    def unseat(self, member_id: str) -> None:
        self.seats = tuple(other for other in self.seats if other != member_id)

    def stand(self, member_id: str) -> None:
        self.unseat(member_id)
        self.update(member_id, role="watcher")

    def give(self, seat: int, member_id: str) -> None:
        former = self.at(seat)
        self.seats = tuple(member_id if other == former.id else other for other in self.seats)
        self.update(member_id, role="player")
        if former.level:
            self.forget(former.id)
        else:
            self.update(former.id, role="watcher")

    def succeed(self, former: Member, member_id: str) -> None:
        """The same person is now that member, as on another device."""
        if (seat := self.seat_of(former.id)) is not None:
            self.give(seat, member_id)
        self.forget(former.id)
        ids = (*former.former_ids, former.id)[-_MOST_FORMER_IDS:]
        self.update(member_id, name=former.name, wins=former.wins, read=former.read, former_ids=ids)
        self.update(member_id, look=former.look, hints=former.hints)

    def successor(self, former_id: str) -> Member | None:
        return next((member for member in self.members if former_id in member.former_ids), None)

    def restore(self, holders: Sequence[SeatHolder], seating: int) -> None:
        """Puts the seats as a later copy of the match has them."""
        self.seats = tuple(holder.id for holder in holders)
        others = [member for member in self.members if member.id not in self.seats and not member.level]
        seated = [
            replace(
                self.find(holder.id) or Member(holder.id, holder.name, "player", holder.frontend),
                name=holder.name,
                role="player",
                level=holder.level,
                goodbye="left" if holder.has_left else None,
            )
            for holder in holders
        ]
        self._set_members([*seated, *others])
        for member in others:
            self.rename(member.id, member.name)
        self._seating, self._holders = seating, tuple(holders)

    def add_bot(self, level: Level) -> None:
        self.seats = (*self.seats, self._new_bot(level))

    def seat_bot(self, seat: int, level: Level) -> None:
        if self.at(seat).level:
            self.update(self.seats[seat], level=level)
        else:
            self.give(seat, self._new_bot(level))

    def swap(self, first: int, second: int) -> None:
        seats = list(self.seats)
        seats[first], seats[second] = seats[second], seats[first]
        self.seats = tuple(seats)

    def shuffle(self) -> None:
        self.seats = tuple(random.Random(self._entropy(16)).sample(self.seats, len(self.seats)))

    def _set_members(self, members: Iterable[Member]) -> None:
        self.members = tuple(members)
        self._by_id = {member.id: member for member in self.members}
        for member in self.members:
            if member.look is None and _is_shown(member):  # as when it is new, or from an older save
                choose = new_look if member.is_person else bot_look
                self._by_id[member.id] = replace(member, look=choose(member.name, self._looks_but(member.id)))
                self.members = tuple(self._by_id.values())

    def _looks_but(self, member_id: str) -> list[Look]:
        return [m.look for m in self.members if m.look and m.id != member_id and _is_shown(m)]

    def _unique(self, name: str, member_id: str) -> str:
        taken = {other.name.casefold() for other in self.members if other.id != member_id}
        wanted = name = clean_name(name)
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{clean_name(wanted, limit=NAME_LIMIT - 4)} {number}"
        return name

    def _new_bot(self, level: Level) -> str:
        name = next((name for name in BOTS.values() if not self.namesake(name)), "Bot")
        bot_id = f"bot:{self._entropy(6).hex()}"
        self.enrol(bot_id, name, "player", "program", level)
        return bot_id


def _is_shown(member: Member) -> bool:
    """Not a shared screen, nor the terminal of a table with no window."""
    return member.is_person or member.role == "player"
