"""The catalogue of all that a player reads, which serves both the window and the page.

`scripts/extract_messages.py` gathers it from the Python and the JavaScript.
"""

import functools
from pathlib import Path

from core.messages import Argument, Catalogue, Message, msg, msg_n
from core.storage.catalogues import read_catalogue

FOLDER = Path(__file__).parent


@functools.cache
def catalogue() -> Catalogue:
    return read_catalogue(FOLDER / "en.po")


def say(message: Message) -> str:
    return catalogue().say(message)


def tr(template: str, /, **args: Argument) -> str:
    """`msg`, said at once. What is made at import, before the language is known, needs `msg`."""
    return say(msg(template, **args))


def tr_n(one: str, many: str, count: int, /, **args: Argument) -> str:
    return say(msg_n(one, many, count, **args))
