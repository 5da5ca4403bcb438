"""The characters and reactions, cut from the sheet that the page shows too."""

import functools
from xml.etree import ElementTree

from pygame import Surface

from client.window.art import vector
from client.window.art.cache import cached
from client.window.art.files import PICTURES
from client.window.art.palette import INK, MUTED, Colour
from core.looks import BOTS, COLOURS, Look


@functools.cache
def _shapes() -> dict[str, str]:
    """By key, each in a box of 100."""
    sheet = ElementTree.parse(PICTURES).getroot()
    for element in sheet.iter():
        element.tag = element.tag.rpartition("}")[2]  # SDL's reader knows no namespaces
    pen = {name: value for name, value in sheet.items() if name.startswith(("fill", "stroke"))}
    groups = {group.attrib["id"]: group for group in sheet.iterfind("g[@id]")}
    for group in groups.values():
        group.attrib = pen  # in place of where it is on the sheet
    return {key: ElementTree.tostring(group, encoding="unicode") for key, group in groups.items()}


def colour_of(look: Look) -> Colour:
    if look.colour not in COLOURS:  # a later release may have more
        return MUTED
    red, green, blue = bytes.fromhex(COLOURS[look.colour].rgb[1:])
    return red, green, blue


@cached
def picture(key: str, side: int) -> Surface:
    return vector.render(_shapes().get(key, ""), (side, side), (100, 100))


@cached
def portrait(look: Look, side: int) -> Surface:
    """A person on a disc of their colour, and a bot on a square."""
    radius = 20 if look.character in BOTS else 50
    ground = vector.rounded(
        (100, 100), 1, radius - 1, f"{vector.fill(colour_of(look))} {vector.stroke(INK, 2)}"
    )
    return vector.render(ground + _shapes().get(look.character, ""), (side, side), (100, 100))
