"""The leader's choices of a game and of its rules, in the lobby."""

from collections.abc import Iterator

from msgspec.structs import replace

from core.errors import SetupError
from core.game import Game
from core.messages import msg
from core.options import TRADITION, Option, Options
from core.registry import GAMES
from net.protocol.orders import AllowedOrder, ChooseGame, OrderChoice, menu
from net.protocol.room import Settings
from net.table.house_rules import RULES
from net.table.settings import objection, option_key


def game_orders(settings: Settings) -> Iterator[AllowedOrder]:
    chosen = {**settings.other_options, settings.game: settings.options}
    games = [
        OrderChoice(ChooseGame(name, chosen.get(name, {})), game.title, name == settings.game, game.blurb)
        for name, game in GAMES.items()
    ]
    yield menu(msg("Game"), games)
    game = GAMES[settings.game]
    if game.traditions:
        yield AllowedOrder(TRADITION, RULES, choices=tuple(_traditions(game, settings.options)))
    for option in game.options:
        yield AllowedOrder(
            option_key(option), option.label, choices=tuple(_values(game, option, settings.options))
        )


def way_to_fit(settings: Settings, players: int) -> Iterator[AllowedOrder]:
    """What would let so many play without a bot."""
    game = GAMES[settings.game]
    if objection(settings, players) and (way := game.way_to_fit(players)):
        changes, label = way
        yield AllowedOrder("fitplayers", label, ChooseGame(game.name, settings.options | changes))


def _traditions(game: Game, options: Options) -> Iterator[OrderChoice]:
    in_force = game.house_rules(game.checked_options(options))
    for tradition in game.traditions:
        order = ChooseGame(game.name, game.changed(options, game.given_options({TRADITION: tradition.name})))
        yield OrderChoice(order, tradition.title, tradition.rules == in_force, tradition.note)


def _values(game: Game, option: Option, options: Options) -> Iterator[OrderChoice]:
    in_force = game.checked_options(options)
    for value in game.offered(option, in_force):
        changed = game.changed(options, {option.key: value})
        order, chosen = ChooseGame(game.name, changed), value == in_force[option.key]
        choice = OrderChoice(order, option.shown(value), chosen, option.effects.get(value))
        try:
            if game.checked_options(changed)[option.key] == value:  # the game may put a default in its place
                yield choice
        except SetupError as error:
            yield replace(choice, refusal=error.message)
