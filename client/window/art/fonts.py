"""Finds a font that has a character: a bundled one if it can, or else one of the system's."""

import functools
import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame.font import Font

from client.window.art.files import BOLD_FONT, DISPLAY_FONT, REGULAR_FONT

# Names as pygame lists them, for Linux, Windows and macOS in turn.
_EMOJI_FONTS = ("notocoloremoji", "segoeuiemoji", "applecoloremoji")
_WIDE_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback"),
    *("notosanssymbols", "notosanssymbols2", "notosansmath", "freesans", "unifont"),
    *("microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeui"),
    *("segoeuisymbol", "ebrima", "gadugi", "myanmartext", "microsofthimalaya", "simsun"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "arialunicodems", "applesymbols"),
)
_NO_CHARACTER = "\U0010ffff"
_PROBE_SIZE = 24
_MOST_OPEN = 12
_open: dict[Path, Font] = {}


def font(file: Path, size: int) -> Font:
    """The font in a file, set to a size. It is shared: use it before asking for another size."""
    pygame.font.init()
    opened = _open.pop(file, None)
    try:
        if opened is not None and opened.point_size != size:
            opened.point_size = size
    except pygame.error:  # pygame was shut down since it was opened
        opened = None
    _open[file] = opened or Font(file, size)
    if len(_open) > _MOST_OPEN:
        del _open[next(iter(_open))]
    return _open[file]


def bundled(bold: bool) -> Path:
    return BOLD_FONT if bold else REGULAR_FONT


def script_of(character: str) -> str:
    """The first word of a character's Unicode name, which for a letter is its script: `THAI`."""
    return unicodedata.name(character, "").partition(" ")[0]


@functools.lru_cache(maxsize=4096)
def font_for(character: str, bold: bool, emoji: bool) -> Path:
    """The first font that has the character. With none, the bundled one, which draws a box."""
    if character.isascii() and not emoji:
        return bundled(bold)
    return next(
        (file for file in _candidates(character, bold, emoji) if _has(file, character)), bundled(bold)
    )


@functools.lru_cache(maxsize=4096)
def in_display_font(character: str) -> bool:
    return character.isascii() or _has(DISPLAY_FONT, character)


@functools.cache
def is_scalable(file: Path) -> bool:
    """False for a font of bitmaps, as most colour emoji are, which ignores the size asked of it."""
    return font(file, 100).get_height() != font(file, 200).get_height()


def _candidates(character: str, bold: bool, emoji: bool) -> Iterator[Path]:
    # Lazy, because listing the system's fonts is slow and most names never need it.
    if emoji:
        yield from _installed(_EMOJI_FONTS, bold)
    yield bundled(bold)
    yield REGULAR_FONT
    script = script_of(character).lower()
    yield from _installed((f"notosans{script}", f"{script}sangammn", *_WIDE_FONTS, *_EMOJI_FONTS), bold)


def _installed(names: tuple[str, ...], bold: bool) -> Iterator[Path]:
    for name in names:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygame warns where there is no fontconfig
            found = pygame.font.match_font(name, bold=bold)
        if found:
            yield Path(found)


def _has(file: Path, character: str) -> bool:
    """pygame cannot ask a font this, so see whether it draws what it draws for no character."""
    try:
        probe = font(file, _PROBE_SIZE)
        drawn = probe.render(character, True, "white")  # fails for bitmaps that FreeType cannot unpack
        if probe.metrics(character) != probe.metrics(_NO_CHARACTER):
            return True
        box = probe.render(_NO_CHARACTER, True, "white")
    except (pygame.error, OSError):  # a system font that SDL_ttf cannot read
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")
