"""Words the rules in force at a table."""

import contextlib
import functools

from core.errors import SetupError
from core.messages import msg
from core.options import Options, Value
from core.registry import GAMES
from net.protocol.room import RulesInfo, Settings

RULES = msg("Rules")


def rules_in_force(settings: Settings, players: int) -> RulesInfo:
    """In a lobby. A house rule that changes nothing for so many players is left out."""
    game = GAMES[settings.game]
    with contextlib.suppress(SetupError):
        return rules_of(game.name, game.resolve_options(players, settings.options))
    return rules_of(game.name, game.checked_options(settings.options))


def rules_of(game: str, options: Options) -> RulesInfo:
    return _worded(game, tuple(options.items()))


@functools.lru_cache(maxsize=4)
def _worded(name: str, options: tuple[tuple[str, Value], ...]) -> RulesInfo:
    game = GAMES[name]
    rules = game.house_rules(dict(options))
    titles = (tradition.title for tradition in game.traditions if tradition.rules == rules)
    return RulesInfo(
        next(titles, msg("House rules") if rules else msg("Printed rules")),
        game.lesson_keys(dict(options)),
        tuple(option.effects[rules[option.key]] for option in game.options if option.key in rules),
    )
