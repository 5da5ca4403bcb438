"""What happens at a table by itself: a match starts, a round is dealt, a bot stands in."""

from core.registry import GAMES
from net.protocol.table_data import Deal
from net.protocol.timing import SILENCE
from net.table.affairs import Affairs
from net.table.bout import Bout
from net.table.lobby import PEOPLE

_PACES_BETWEEN_ROUNDS = 5  # with only bots at the table, for those who watch
_READING_TIME = 10.0  # on top of a turn's time, at a table that has a clock


def start_match(affairs: Affairs) -> None:
    settings = affairs.charter.settings
    players = tuple(member.name for member in affairs.lobby.seated())
    options = GAMES[settings.game].resolve_options(len(players), settings.options)
    affairs.start_match(Deal(affairs.entropy(8).hex(), settings.game, players, options))


def next_round(affairs: Affairs, bout: Bout) -> None:
    bout.next_round()
    affairs.ready.clear()
    affairs.changed()


def keep_pace(affairs: Affairs) -> None:
    charter = affairs.charter
    if charter.phase == "lobby" and charter.settings.one_match and affairs.lobby.full and not affairs.held:
        start_match(affairs)
    if (bout := affairs.live) is None:
        return
    _wait(affairs, bout)
    if affairs.held:
        return
    if bout.match.between_rounds and _all_ready(affairs):
        next_round(affairs, bout)
        _wait(affairs, bout)
    for seat, waited in list(affairs.clock.away.items()):
        if waited >= charter.settings.away and _settled(affairs):
            affairs.stand_ins.add(affairs.lobby.at(seat).id)
            del affairs.clock.away[seat]
            affairs.changed(lasting=False)


def _settled(affairs: Affairs) -> bool:
    """A table that has just opened again gives its guests time to find it."""
    return affairs.now - affairs.opened >= SILENCE


def _wait(affairs: Affairs, bout: Bout) -> None:
    blocking = bout.match.blocking
    members = {seat: affairs.lobby.at(seat) for seat in blocking}
    dropped = [
        seat for seat, m in members.items() if not affairs.present(m) and m.id not in affairs.stand_ins
    ]
    affairs.clock.wait_for(blocking, dropped)


def _all_ready(affairs: Affairs) -> bool:
    settings, waited = affairs.charter.settings, affairs.clock.waited
    seated = [member for member in affairs.lobby.seated() if member.kind in PEOPLE]
    people = [member for member in seated if affairs.present(member)]
    if settings.turn_time and waited >= settings.turn_time + _READING_TIME:
        return True
    if len(people) < len(seated) and not _settled(affairs):
        return False
    if not people:
        return waited >= settings.pace * _PACES_BETWEEN_ROUNDS
    return all(member.id in affairs.ready for member in people)
