"""Cuts any text into runs that one font can shape in one direction, in their order on the screen.

SDL_ttf shapes a run, but neither changes font nor reorders.
"""

import itertools
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from client.window.art.fonts import font_for, script_of

_JOINER, _NON_JOINER, _AS_EMOJI = "\u200d", "\u200c", "\ufe0f"
_MOST_MARKS = 3  # real scripts stack no more; a tower of them is cut
_LONGEST_CLUSTER = 12
_SCRIPT_TAGS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


class Run(NamedTuple):
    text: str
    font: Path
    script: str  # an ISO 15924 tag, for the scripts that need shaping rules of their own
    right_to_left: bool


def clusters(text: str) -> list[str]:
    """What a reader would call the characters, without those that control or do not show."""
    found: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace():
            found.append(" ")
        elif _attaches(character, found[-1] if found else ""):
            if found and _has_room(found[-1], category):
                found[-1] += character
        elif category not in ("Cc", "Cf", "Cs"):
            found.append(character)
    return found


def _attaches(character: str, cluster: str) -> bool:
    return (
        unicodedata.category(character).startswith("M")
        or character in (_JOINER, _NON_JOINER)
        or "\U000e0020" <= character <= "\U000e007f"  # the letters of a region's flag
        or ("\U0001f3fb" <= character <= "\U0001f3ff" and _is_emoji(cluster))  # skin tones
        or (cluster.endswith(_JOINER) and _is_emoji(cluster) and character >= "\u2000")
        or (len(cluster) == 1 and _is_flag_letter(cluster) and _is_flag_letter(character))
    )


def _has_room(cluster: str, category: str) -> bool:
    marks = sum(unicodedata.category(character).startswith("M") for character in cluster)
    return len(cluster) < _LONGEST_CLUSTER and (marks < _MOST_MARKS or not category.startswith("M"))


def _is_flag_letter(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def _is_emoji(cluster: str) -> bool:
    return "\U0001f100" <= cluster[:1] <= "\U0001faff" or _AS_EMOJI in cluster


def runs(characters: Sequence[str], bold: bool) -> list[Run]:
    """The runs of some clusters, from left to right."""
    ordered: list[Run] = []
    sided = zip(characters, _right_to_left(characters), strict=True)
    for backwards, stretch in itertools.groupby(sided, key=lambda pair: pair[1]):
        singles = [_run(cluster, bold, backwards) for cluster, _ in stretch]
        joined = [
            Run("".join(single.text for single in alike), *style)
            for style, alike in itertools.groupby(singles, key=lambda single: single[1:])
        ]
        ordered += reversed(joined) if backwards else joined
    return ordered


def _run(cluster: str, bold: bool, backwards: bool) -> Run:
    base = cluster[0]
    script = _SCRIPT_TAGS.get(script_of(base), "Latn")
    # Numbers read from the left in every script.
    return Run(cluster, font_for(base, bold, _is_emoji(cluster)), script, backwards and not base.isdigit())


def _right_to_left(characters: Sequence[str]) -> list[bool]:
    """Which clusters lie in a right-to-left stretch.

    The game speaks English, so a line is right-to-left as a whole only when all its letters are.
    Otherwise a name is turned within its place, and the words and numbers round it stay in theirs.
    """
    kinds = [unicodedata.bidirectional(cluster[0]) for cluster in characters]
    letters = [(index, kind != "L") for index, kind in enumerate(kinds) if kind in ("L", "R", "AL")]
    if letters and all(backwards for _, backwards in letters):
        return [True] * len(kinds)
    sides = [kind in ("R", "AL") for kind in kinds]
    for (start, before), (end, after) in itertools.pairwise(letters):
        if before and after:
            sides[start:end] = [True] * (end - start)
    return sides
