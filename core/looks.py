"""How people and bots appear: characters, colours and reactions.

Their pictures are in `client/web/art/pictures.svg`, a row for each of `PICTURE_ROWS`, in these orders.
"""

import zlib
from collections.abc import Collection, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from core.messages import Message, msg

_Key = Annotated[str, Meta(max_length=32)]


class Look(Struct, frozen=True):
    character: _Key  # a key of CHARACTERS, or of BOTS for a bot
    colour: _Key  # a key of COLOURS


class Colour(NamedTuple):
    name: Message
    rgb: str  # light enough for dark ink


CHARACTERS: dict[str, Message] = {
    "fox": msg("Fox"),
    "owl": msg("Owl"),
    "cat": msg("Cat"),
    "bear": msg("Bear"),
    "frog": msg("Frog"),
    "panda": msg("Panda"),
    "rabbit": msg("Rabbit"),
    "penguin": msg("Penguin"),
    "lion": msg("Lion"),
    "pig": msg("Pig"),
    "octopus": msg("Octopus"),
    "dog": msg("Dog"),
    "koala": msg("Koala"),
    "monkey": msg("Monkey"),
    "duck": msg("Duck"),
    "elephant": msg("Elephant"),
}
BOTS: dict[str, str] = {
    face: face.title()
    for face in (
        *("cogbot", "zapbot", "dotbot", "tinbot", "pipbot", "fizzbot"),
        *("hexbot", "moonbot", "bellbot", "teabot", "sunbot", "jetbot"),
    )
}
"""Each face, and the name that goes with it. The name alone says that it is a bot, as in a record."""

# None is named as a team of Sequence is. Neighbours differ most, as bots get them in this order.
COLOURS: dict[str, Colour] = {
    "sky": Colour(msg("Sky"), "#6cc4f5"),
    "coral": Colour(msg("Coral"), "#ff8577"),
    "lemon": Colour(msg("Lemon"), "#f7e463"),
    "violet": Colour(msg("Violet"), "#b592ff"),
    "lime": Colour(msg("Lime"), "#a9dd54"),
    "pink": Colour(msg("Pink"), "#ffa3d1"),
    "orange": Colour(msg("Orange"), "#ffab45"),
    "aqua": Colour(msg("Aqua"), "#55dfd6"),
    "orchid": Colour(msg("Orchid"), "#e67de6"),
    "sand": Colour(msg("Sand"), "#d9bb8f"),
    "iris": Colour(msg("Iris"), "#8fa2ff"),
    "silver": Colour(msg("Silver"), "#d5dde3"),
}
REACTIONS: dict[str, Message] = {
    "clap": msg("Well played"),
    "laugh": msg("Ha ha"),
    "wow": msg("Wow"),
    "ouch": msg("Ouch"),
    "think": msg("Hmm"),
    "heart": msg("Love it"),
}
PICTURE_ROWS = tuple(CHARACTERS), tuple(BOTS), tuple(REACTIONS)


def is_for_people(look: Look) -> bool:
    return look.character in CHARACTERS and look.colour in COLOURS


def new_look(name: str, taken: Collection[Look]) -> Look:
    """A name gets the same from evening to evening, as far as nobody else has it."""
    characters, colours = list(CHARACTERS), list(COLOURS)
    number, character = divmod(zlib.crc32(name.casefold().encode("utf-8", "replace")), len(characters))
    return Look(
        _least_used(characters, characters[character], [look.character for look in taken]),
        _least_used(colours, colours[number % len(colours)], [look.colour for look in taken]),
    )


def bot_look(name: str, taken: Collection[Look]) -> Look:
    """The face that goes with the name. A bot of another name gets one that is free."""
    faces, colours = list(BOTS), list(COLOURS)
    face = name.casefold()
    if face not in BOTS:
        face = _least_used(faces, faces[-1], [look.character for look in taken])
    return Look(face, _least_used(colours, colours[faces.index(face)], [look.colour for look in taken]))


def _least_used(keys: Sequence[str], wanted: str, used: Sequence[str]) -> str:
    first = keys.index(wanted)
    return min((*keys[first:], *keys[:first]), key=used.count)
