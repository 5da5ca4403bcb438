"""Turns JSON, as editors and people save it, into Python values, within fixed limits."""

import json
import re
from dataclasses import dataclass
from itertools import accumulate

from core.errors import CardnightError

MAX_BYTES = 16_000_000
MAX_VALUES = 1_500_000
MAX_DEPTH = 64
_MAX_NUMBER = 2**63 - 1

_CHUNK = 65536
# What is left of a number, an escape or a word when the text stops inside it.
_LAST_FRAGMENT = re.compile(r"(|[-.]|[eE][-+]?|u[0-9a-fA-F]{0,4}|tr?u?|fa?l?s?|nu?l?)\s*+")
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


class DocumentError(CardnightError):
    """The content is refused. Whoever knows which file it came from adds the name."""


@dataclass(frozen=True)
class Unusable:
    """Stands for a value that nothing can be made of. Under a key that is ignored it does no harm."""

    why: str


GIVEN_TWICE = Unusable("is given twice, with different values")
_TOO_LARGE = Unusable("is too large a number")
_NOT_A_NUMBER = Unusable("is NaN or Infinity, which JSON does not allow")


def parse_json(data: bytes | str) -> object:
    """The value that the data spells. Every limit is checked before any value is built."""
    if len(data) > MAX_BYTES:
        raise DocumentError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if not text or text.isspace():
        raise DocumentError("it is empty")
    if sum(map(text.count, ",:[{")) > MAX_VALUES:
        raise DocumentError(f"it has more than the limit of {MAX_VALUES:,} keys and values")
    if any(map(MAX_DEPTH.__lt__, accumulate(map(_STEPS.__getitem__, _brackets(text))))):
        raise DocumentError(f"it is nested deeper than the limit of {MAX_DEPTH} levels")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise DocumentError(_syntax_fault(error)) from None


def put(fields: dict[str, object], key: str, value: object) -> None:
    """Adds a field. Of two different values for one key, neither can be trusted."""
    known = fields.setdefault(key, value)
    if known is not value and (type(known) is not type(value) or known != value):
        fields[key] = GIVEN_TWICE


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        name = "-".join(encoding.upper().split("-")[:2])
        if error.end == len(error.object) and error.reason.startswith(("unexpected end", "truncated")):
            raise DocumentError(f"it is cut off in the middle of a {name} character") from None
        raise DocumentError(f"it is not {name} text (at byte {error.start + 1}); save it as UTF-8") from None


def _brackets(text: str) -> bytes:
    """The brackets that stand outside strings."""
    unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # Dropping pairs of quotes changes nothing outside them, and spares a piece for each plain string.
    marks = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    outside = bytearray()
    in_string = 0
    for start in range(0, len(marks), _CHUNK):  # in chunks, as the pieces weigh far more than the text
        pieces = marks[start : start + _CHUNK].split(b'"')
        outside += b"".join(pieces[in_string::2])
        in_string ^= (len(pieces) - 1) % 2
    # Any more are closing brackets with nothing to close, and the parser stops at the first of those.
    return bytes(outside[: 2 * MAX_VALUES])


def _syntax_fault(error: json.JSONDecodeError) -> str:
    where = f"line {error.lineno}, column {error.colno}"
    if error.msg == "Extra data":
        return f"more follows the end of the JSON, at {where}"
    if error.msg.startswith("Unterminated") or _LAST_FRAGMENT.fullmatch(error.doc, error.pos):
        return f"the JSON is cut off at {where}"
    cause = error.msg.removesuffix(" at")
    return f"it is not valid JSON at {where}: {cause[0].lower()}{cause[1:]}"


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        fields.clear()
        for key, value in pairs:
            put(fields, key, value)
    return fields


def _integer(digits: str) -> int | Unusable:
    if len(digits) > 20 or abs(number := int(digits)) > _MAX_NUMBER:
        return _TOO_LARGE
    return number


def _fraction(digits: str) -> float | Unusable:
    """JSON has one kind of number, so a program may well write 2 as 2.0."""
    number = float(digits)
    if abs(number) > _MAX_NUMBER:
        return _TOO_LARGE
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_int=_integer,
    parse_float=_fraction,
    parse_constant=lambda _: _NOT_A_NUMBER,
)
