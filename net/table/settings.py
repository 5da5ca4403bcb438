"""What a table's settings mean: how many may sit, whether they make a game, and how each is worded."""

from collections.abc import Iterator, Sequence

from core.errors import SetupError
from core.messages import Message, msg, msg_n
from core.options import TRADITION, Option, on_or_off
from core.registry import GAMES
from net.protocol.room import USUAL_PACE, LobbyInfo, SeatInfo, SettingInfo, Settings
from net.table.house_rules import RULES, rules_in_force

HINTS = msg("Hints")
REACTIONS = msg("Reactions")
TURN_TIME = msg("Time for a turn")
TAKE_BACKS = msg("Taking back moves")
PACE = msg("Bots’ speed")
PACES = {2.0: msg("Slow"), USUAL_PACE: msg("Steady"), 0.3: msg("Fast")}

_HINTS_NOTE = msg("Players may ask for a good move, and why.")
_REACTIONS_NOTE = msg("Everyone may clap, laugh or groan.")
_TEAM_REACTIONS_NOTE = msg("In team play, a reaction could be a signal.")
_TURN_TIME_NOTE = msg("When it runs out, a bot makes that move.")
_TAKE_BACKS_NOTE = msg("A slip can be undone, if an opponent agrees.")
_PACE_NOTE = msg("How long a bot waits before it moves.")


def seat_limit(settings: Settings) -> int:
    most = GAMES[settings.game].seat_counts[-1]
    return min(settings.seats or most, most)


def players_present(seats: Sequence[SeatInfo]) -> int:
    """Only these count toward starting."""
    return sum(seat.connected for seat in seats)


def has_bots(seats: Sequence[SeatInfo]) -> bool:
    return any(seat.level for seat in seats)


def is_team_play(seats: Sequence[SeatInfo]) -> bool:
    teams = [seat.team for seat in seats if seat.team is not None]
    return len(set(teams)) < len(teams)


def has_reactions(settings: Settings, seats: Sequence[SeatInfo]) -> bool:
    return settings.team_reactions if is_team_play(seats) else settings.reactions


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
    return f"{'house' if option.is_house_rule else 'option'}:{option.key}"


def shown_turn_time(seconds: float | None) -> Message:
    return msg("{seconds} s", seconds=seconds) if seconds else msg("None")


def shown_pace(seconds: float) -> Message:
    return PACES.get(seconds) or (msg("{seconds} s a move", seconds=seconds) if seconds else msg("Instant"))


def lobby_info(settings: Settings, seats: Sequence[SeatInfo], leader: str | None = None) -> LobbyInfo:
    players, house = players_present(seats), tuple(_option_lines(settings, house=True))
    lines = *_option_lines(settings, house=False), *table_lines(settings, seats)
    if house:
        note = msg("Play by the box, or by your own house rules.")
        lines = SettingInfo(TRADITION, RULES, rules_in_force(settings, players).title, note), *lines
    return LobbyInfo(lines, *_awaited(settings, players, leader), house)


def _awaited(settings: Settings, players: int, leader: str | None) -> tuple[Message, Message | None]:
    if settings.one_match and (missing := seat_limit(settings) - players) > 0:
        return msg_n("Waiting for {count} more player", "Waiting for {count} more players", missing), None
    if players < GAMES[settings.game].seat_counts[0]:
        return msg("Waiting for more players"), None
    if why := objection(settings, players):
        return msg("Waiting for the right number"), why
    if leader is None:
        return msg("The first person to sit down leads"), None
    return msg("Waiting for {name} to start", name=leader), None


def _option_lines(settings: Settings, *, house: bool) -> Iterator[SettingInfo]:
    game = GAMES[settings.game]
    values = game.checked_options(settings.options)
    for option in game.options:
        if option.is_house_rule == house:
            value = values[option.key]
            note = option.effects.get(value, option.note)
            yield SettingInfo(option_key(option), option.label, option.shown(value), note)


def table_lines(settings: Settings, seats: Sequence[SeatInfo]) -> Iterator[SettingInfo]:
    """The settings that may change during a match."""
    yield SettingInfo("sethints", HINTS, on_or_off(bool(settings.hints)), _HINTS_NOTE)
    note = _TEAM_REACTIONS_NOTE if is_team_play(seats) else _REACTIONS_NOTE
    yield SettingInfo("setreactions", REACTIONS, on_or_off(has_reactions(settings, seats)), note)
    yield SettingInfo("setturntime", TURN_TIME, shown_turn_time(settings.turn_time), _TURN_TIME_NOTE)
    if not settings.one_match:
        yield SettingInfo("settakebacks", TAKE_BACKS, on_or_off(settings.take_backs), _TAKE_BACKS_NOTE)
    if has_bots(seats):
        yield SettingInfo("setpace", PACE, shown_pace(settings.pace), _PACE_NOTE)
