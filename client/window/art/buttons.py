"""Draws the body of a button: a rounded face that stands on a darker lip."""

from pygame import Surface

from client.window.art.cache import cached
from client.window.art.palette import BLACK, WHITE, Colour, mix
from client.window.art.panels import panel


@cached
def raised(size: tuple[int, int], radius: int, lip: int, colour: Colour) -> Surface:
    """One picture, so that a button costs a frame no more than a plain panel does."""
    rim = max(1, lip // 3)  # which sets a green button off from the felt
    width, height = size[0] - 2 * rim, size[1] - lip - rim
    body = panel(size, radius, mix(colour, BLACK, 0.5)).copy()
    body.blit(panel((width, height), radius - rim, mix(colour, WHITE, 0.22)), (rim, rim))
    body.blit(panel((width, height - rim), radius - rim, colour), (rim, 2 * rim))
    return body
