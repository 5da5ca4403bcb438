"""The teams' chips. Each team has a shape as well as a colour."""

from pygame import Surface

from client.window.art import vector
from client.window.art.cache import cached
from client.window.art.palette import BLACK, GOLD, TEAM_COLOURS, WHITE, Colour, mix
from client.window.art.vector import circle, fill, outline, path, placed

_SHAPES = (
    "M50 12A38 38 0 0 1 50 88A38 38 0 0 1 50 12Z",
    "M50 2L93 76H7Z",
    "M17 17H83V83H17Z",
)
_PADLOCK = "M31 46H69V74H31Z"
_SHACKLE = "M38 46V39A12 12 0 0 1 62 39V46"
_INLAY = "M42.5 3.6A47 47 0 0 1 57.5 3.6L56 14.5A36 36 0 0 0 44 14.5Z"
_EDGE_INLAYS = "M43 88H57V96.8Q50 98 43 96.8ZM14 70L24 78V88.8Q18 85 14 79ZM86 70L76 78V88.8Q82 85 86 79Z"
_CENTRE_Y = 46  # above the middle, to leave room for the chip's edge and shadow


@cached
def chip(team: int, diameter: int, locked: bool = False) -> Surface:
    """A chip seen from above. A locked one has a gold rim, and a padlock on its shape."""
    colour = TEAM_COLOURS[team]
    dark = mix(colour, BLACK, 0.45)
    shapes = [
        vector.gradient("top", mix(colour, WHITE, 0.16), mix(colour, BLACK, 0.12), 100),
        vector.gradient("dish", mix(colour, BLACK, 0.2), mix(colour, WHITE, 0.06), 100),
        vector.gradient("gold", mix(GOLD, WHITE, 0.45), mix(GOLD, BLACK, 0.15), 100),
        *(circle(51, 53, radius, fill((0, 0, 0, 36))) for radius in (47, 46.2, 45.4)),
        circle(50, 53, 45, fill(mix(GOLD, BLACK, 0.5) if locked else dark)),
        "" if locked else path(_EDGE_INLAYS, fill(mix(WHITE, dark, 0.35))),
        circle(50, _CENTRE_Y, 45, 'fill="url(#top)"'),
        _gold_rim() if locked else _inlays(),
        circle(50, _CENTRE_Y, 44.8, outline((*dark[:3], 190), 1)),
        path("M14 28A40 40 0 0 1 38 7.5", outline((255, 255, 255, 90), 2.5)),
        circle(50, _CENTRE_Y, 32.5, 'fill="url(#dish)"'),
        circle(50, _CENTRE_Y, 32.5, outline((*dark[:3], 150), 1.2)),
        placed(_emblem(team, dark), 50, _CENTRE_Y + 1.5, 50),
        placed(_emblem(team, WHITE), 50, _CENTRE_Y, 50),
        placed(_padlock(dark), 50, _CENTRE_Y, 41) if locked else "",
    ]
    return vector.render("".join(shapes), (diameter, diameter), (100, 100))


def _inlays() -> str:
    inlay = path(_INLAY, fill((255, 255, 255, 235)))
    return "".join(placed(inlay, 50, _CENTRE_Y, 95, turn) for turn in range(0, 360, 45))


def _gold_rim() -> str:
    return circle(50, _CENTRE_Y, 40.5, 'fill="none" stroke="url(#gold)" stroke-width="9"')


def _emblem(team: int, colour: Colour) -> str:
    return path(_SHAPES[team], f"{fill(colour)} {vector.stroke(colour, 7)}")


def _padlock(colour: Colour) -> str:
    return path(_SHACKLE, outline(colour, 7)) + path(_PADLOCK, f"{fill(colour)} {vector.stroke(colour, 4)}")
