"""Names, seats and settings: who may sit where, and whether a match can start."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from core.errors import CardnightError, SetupError
from core.messages import english
from core.options import Options
from core.registry import GAMES, game_named
from core.text import NAME_LIMIT, clean_name
from core.view import Level
from net.protocol.room import Kind, Settings
from net.protocol.seeds import Entropy
from net.protocol.table_data import Charter, Member, Snapshot

PEOPLE: tuple[Kind, ...] = ("person", "phone")
WINDOWS: tuple[Kind, ...] = ("person", "screen")
_MOST_MEMBERS = 128


class DeniedError(CardnightError):
    """A request that cannot be met. Its sender is told why."""


def new_table(
    settings: Settings,
    owner: str,
    host_name: str,
    entropy: Entropy,
    *,
    bots: int = 0,
    seed: int | None = None,
) -> Snapshot:
    """An empty lobby, but for its bots."""
    charter = Charter(entropy(8).hex(), settings, owner, clean_name(host_name), seeded=seed is not None)
    lobby = Lobby(charter, entropy)
    lobby.choose_game(settings.game, settings.options)
    for _ in range(bots):
        lobby.add_bot(None)
    return Snapshot(charter, chosen_seed=None if seed is None else str(seed))


def _objection(game: str, players: int, options: Options) -> str:
    try:
        GAMES[game].resolve_options(players, options)
    except SetupError as error:
        return str(error)
    return ""


class Lobby:
    def __init__(self, charter: Charter, entropy: Entropy) -> None:
        self._charter = charter
        self._entropy = entropy
        self._members = {member.id: member for member in charter.members}

    def find(self, member_id: str) -> Member | None:
        return self._members.get(member_id)

    def named(self, name: str) -> Member:
        for member in self._charter.members:
            if member.name == name:
                return member
        raise DeniedError("Nobody at this table has that name.")

    def seated(self) -> list[Member]:
        return [self._members[member_id] for member_id in self._charter.seats]

    def at(self, seat: int) -> Member:
        if seat >= len(self._charter.seats):
            raise DeniedError("There is no such seat.")
        return self._members[self._charter.seats[seat]]

    def seat_of(self, member_id: str) -> int | None:
        seats = self._charter.seats
        return seats.index(member_id) if member_id in seats else None

    @property
    def full(self) -> bool:
        settings = self._charter.settings
        return len(self._charter.seats) >= (settings.seats or GAMES[settings.game].seat_counts[-1])

    def objection(self) -> tuple[str, int]:
        """Why a match cannot start, and how many more bots would mend that."""
        settings, players = self._charter.settings, len(self._charter.seats)
        why = _objection(settings.game, players, settings.options)
        if not why:
            return "", 0
        if players < GAMES[settings.game].seat_counts[0]:
            why = "Waiting for more players."
        larger = (count for count in GAMES[settings.game].seat_counts if count > players)
        enough = next((n for n in larger if not _objection(settings.game, n, settings.options)), players)
        return why, enough - players

    def teams(self) -> Sequence[int]:
        """By seat, as they would be if the match started now; empty if it could not."""
        settings, players = self._charter.settings, len(self._charter.seats)
        game = GAMES[settings.game]
        try:
            return game.teams(players, game.resolve_options(players, settings.options))
        except SetupError:
            return ()

    def choose_game(self, game: str, options: Options) -> None:
        objections = [_objection(game, count, options) for count in game_named(game).seat_counts]
        if all(objections):
            raise SetupError(objections[-1])
        self._charter.settings = replace(self._charter.settings, game=game, options=options)

    def make_room(self, absent: Sequence[str]) -> bool:
        """Whether one more member fits, once the absent watcher of longest standing is forgotten."""
        if len(self._members) >= _MOST_MEMBERS:
            spare = [m for m in absent if m not in self._charter.seats and m != self._charter.owner]
            if not spare:
                return False
            self.forget(self._members[spare[0]])
        return True

    def enrol(self, member_id: str, name: str, kind: Kind, level: Level | None = None) -> Member:
        member = Member(member_id, "", kind, level)
        self.rename(member, name)
        self._members[member_id] = member
        self._charter.members.append(member)
        return member

    def rename(self, member: Member, name: str) -> None:
        taken = {other.name.casefold() for other in self._charter.members if other is not member}
        wanted = member.name = clean_name(name)
        number = 1
        while member.name.casefold() in taken:
            number += 1
            member.name = f"{wanted[: NAME_LIMIT - 4].rstrip()} {number}"

    def forget(self, member: Member) -> None:
        self.stand(member)
        del self._members[member.id]
        self._charter.members.remove(member)

    def sit(self, member: Member) -> None:
        """Guests sit in the order in which they come, before any bots at the end of the table."""
        if member.id in self._charter.seats:
            return
        if self.full:
            raise DeniedError("Every seat is taken.")
        place = len(self._charter.seats)
        while place and self.at(place - 1).level:
            place -= 1
        self._charter.seats.insert(place, member.id)

    def stand(self, member: Member) -> None:
        if member.id in self._charter.seats:
            self._charter.seats.remove(member.id)

    def add_bot(self, level: Level | None) -> None:
        settings, seats = self._charter.settings, self._charter.seats
        game = GAMES[settings.game]
        if len(seats) >= game.seat_counts[-1]:
            raise DeniedError(f"{english(game.title)} takes at most {game.seat_counts[-1]} players.")
        if self.full:
            self._charter.settings = replace(settings, seats=len(seats) + 1)
        seats.append(self._new_bot(level).id)

    def seat_bot(self, seat: int, level: Level | None) -> None:
        member = self.at(seat)
        if member.level:
            member.level = level or member.level
        else:
            self._charter.seats[seat] = self._new_bot(level).id

    def give(self, seat: int, member: Member) -> None:
        former = self.at(seat)
        self._charter.seats[seat] = member.id
        if former.level:
            self.forget(former)

    def swap(self, first: int, second: int) -> None:
        seats = self._charter.seats
        seats[first], seats[second] = self.at(second).id, self.at(first).id

    def shuffle(self) -> None:
        random.Random(self._entropy(16)).shuffle(self._charter.seats)

    def _new_bot(self, level: Level | None) -> Member:
        names = {member.name for member in self._charter.members}
        name = next(name for n in range(1, len(names) + 2) if (name := f"Bot {n}") not in names)
        return self.enrol(f"bot:{self._entropy(6).hex()}", name, "bot", level or self._charter.settings.level)
