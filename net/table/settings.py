"""What a table's settings mean: how many may sit, whether they make a game, and how each is worded."""

from collections.abc import Iterator, Sequence

from core.errors import SetupError
from core.messages import Message, msg, msg_n
from core.options import Option, on_or_off
from core.registry import GAMES
from net.protocol.room import LobbyInfo, SeatInfo, SettingInfo, Settings

HINTS = msg("Hints")
TURN_TIME = msg("Time for a turn")


def seat_limit(settings: Settings) -> int:
    most = GAMES[settings.game].seat_counts[-1]
    return min(settings.seats or most, most)


def players_present(seats: Sequence[SeatInfo]) -> int:
    """Only these count toward starting."""
    return sum(seat.connected for seat in seats)


def objection(settings: Settings, players: int) -> Message | None:
    """Why so many players make no game."""
    try:
        GAMES[settings.game].resolve_options(players, settings.options)
    except SetupError as error:
        return error.message
    return None


def too_many_players(settings: Settings) -> Message:
    game = GAMES[settings.game]
    return msg("{game} takes at most {most} players.", game=game.title, most=game.seat_counts[-1])


def bots_wanted(settings: Settings, players: int) -> int:
    """How many more would make a game: 0 if there is one already, or if more cannot."""
    counts = (count for count in GAMES[settings.game].seat_counts if count >= players)
    return next((count for count in counts if not objection(settings, count)), players) - players


def teams(settings: Settings, players: int) -> Sequence[int]:
    """By seat, as they would be if the match started now; empty if it could not."""
    game = GAMES[settings.game]
    try:
        return game.teams(players, game.resolve_options(players, settings.options))
    except SetupError:
        return ()


def option_key(option: Option) -> str:
    return f"option:{option.key}"


def shown_turn_time(seconds: float | None) -> Message:
    return msg("{seconds} s", seconds=seconds) if seconds else msg("None")


def lobby_info(settings: Settings, seats: Sequence[SeatInfo]) -> LobbyInfo:
    lines, players = tuple(_lines(settings)), players_present(seats)
    if settings.one_match and (missing := seat_limit(settings) - players) > 0:
        return LobbyInfo(
            lines, msg_n("Waiting for {count} more player", "Waiting for {count} more players", missing)
        )
    if players < GAMES[settings.game].seat_counts[0]:
        return LobbyInfo(lines, msg("Waiting for more players"))
    if why := objection(settings, players):
        return LobbyInfo(lines, msg("Waiting for the right number"), why)
    return LobbyInfo(lines, msg("Waiting for the host to start"))


def _lines(settings: Settings) -> Iterator[SettingInfo]:
    game = GAMES[settings.game]
    values = game.checked_options(settings.options)
    for option in game.options:
        yield SettingInfo(option_key(option), option.label, option.shown(values[option.key]))
    yield SettingInfo("sethints", HINTS, on_or_off(bool(settings.hints)))
    yield SettingInfo("setturntime", TURN_TIME, shown_turn_time(settings.turn_time))
