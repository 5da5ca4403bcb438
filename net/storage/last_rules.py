"""The house rules that were last chosen at a table on this computer, with which its next table opens."""

import contextlib
import logging
import os
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from core.errors import FileError, SetupError
from core.options import Options
from core.registry import GAMES
from core.storage.files import home, read_document, set_aside, write_document
from net.protocol.room import Settings

FORMAT = 1

_log = logging.getLogger(__name__)


class LastRules(Struct, frozen=True):
    format: int
    games: dict[str, Options]


def with_last_rules(settings: Settings) -> Settings:
    """A table that is given any option, or that has no lobby to show its rules in, is left as it is."""
    if settings.one_match:
        return settings
    last = {}
    for name, rules in _read().items():
        with contextlib.suppress(SetupError):  # it may be of a later release
            if name in GAMES and rules and GAMES[name].checked_options(rules):
                last[name] = GAMES[name].given_options(rules)
    own = last.pop(settings.game, {})
    return replace(settings, options=settings.options or own, other_options=last | settings.other_options)


def chosen_rules(settings: Settings) -> dict[str, Options]:
    """By game, where a house rule has been chosen at that table, if only the printed one."""
    found = {}
    for name, options in {**settings.other_options, settings.game: settings.options}.items():
        game = GAMES.get(name)
        if game and game.printed.keys() & options.keys():
            found[name] = game.house_rules(options)
    return found


def remember(rules: dict[str, Options]) -> None:
    stored = _read()
    if stored | rules != stored:
        try:
            write_document(_path(), LastRules(FORMAT, stored | rules))
        except FileError as error:
            _log.info("The house rules cannot be kept for next time. %s", error)


def _read() -> dict[str, Options]:
    if not os.path.exists(_path()):
        return {}
    try:
        return read_document(_path(), LastRules, newest_format=FORMAT).games
    except FileError as error:
        with contextlib.suppress(FileError):
            _log.warning("%s is set aside, and the printed rules hold. %s", set_aside(_path()).name, error)
        return {}


def _path() -> Path:
    return home() / "last-rules.json"
