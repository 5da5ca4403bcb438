"""What is chosen for the table: the game, its options, its bots and the other settings."""

from msgspec.structs import replace

from core.errors import SetupError
from core.options import Options
from core.registry import GAMES, game_named
from core.text import clean_name
from core.view import Level
from net.protocol.room import Settings
from net.protocol.seeds import Entropy
from net.protocol.table_data import SavedTable, TableData
from net.table.settings import objection, seat_limit, too_many_players
from net.table.state.roster import Roster


def new_table(
    settings: Settings,
    host: str,
    host_name: str,
    entropy: Entropy,
    *,
    leader: str | None,
    bots: int = 0,
    seed: int | None = None,
) -> SavedTable:
    """An empty lobby, but for its bots."""
    if settings.hints is None:
        settings = replace(settings, hints=bots > 0)
    data = TableData(entropy(8).hex(), settings, host, clean_name(host_name), leader, seeded=seed is not None)
    roster = Roster(data, entropy)
    lobby = Lobby(settings, roster)
    lobby.choose_game(settings.game, settings.options)
    for _ in range(bots):
        lobby.add_bot()
    data = replace(data, settings=lobby.settings, members=roster.members, seats=roster.seats)
    return SavedTable(data, chosen_seed=None if seed is None else str(seed))


class Lobby:
    def __init__(self, settings: Settings, roster: Roster) -> None:
        self.settings = settings
        self.shown_host: str | None = None  # the address that the leader picked for the QR code
        self._roster = roster
        if settings.hints is None:  # as a save from 1.0 has it
            self.change(hints=sum(member.is_person for member in roster.seated()) <= 1)

    @property
    def full(self) -> bool:
        return len(self._roster.seats) >= seat_limit(self.settings)

    def change(self, **settings: object) -> None:
        self.settings = replace(self.settings, **settings)

    def set_reactions(self, *, on: bool, team_play: bool) -> None:
        """Off is off everywhere, but they come on in team play only when that is asked for in team play."""
        self.change(reactions=on, team_reactions=on and (team_play or self.settings.team_reactions))

    def show_address(self, host: str) -> None:
        self.shown_host = host

    def choose_game(self, game: str, options: Options) -> None:
        """Raises SetupError if no number of players could play that."""
        before, options = self.settings, game_named(game).given_options(options)
        others = {**before.other_options, before.game: before.options}
        others.pop(game, None)
        chosen = replace(before, game=game, options=options, other_options=others)
        objections = [objection(chosen, count) for count in game_named(game).seat_counts]
        if all(objections):
            raise SetupError(objections[-1])
        self.settings = chosen
        surplus = len(self._roster.seats) - GAMES[game].seat_counts[-1]
        for bot in [member for member in reversed(self._roster.seated()) if member.level][: max(surplus, 0)]:
            self._roster.forget(bot.id)

    def add_bot(self, level: Level | None = None) -> None:
        game, players = GAMES[self.settings.game], len(self._roster.seats)
        if players >= game.seat_counts[-1]:
            raise SetupError(too_many_players(self.settings))
        if self.full:
            self.change(seats=players + 1)
        self._roster.add_bot(level or self.settings.level)
