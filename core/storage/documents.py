"""Reads JSON into a typed shape, within fixed limits, and forgives what editors and people do to it."""

import functools
import json
import re
from collections.abc import Callable, Container
from itertools import accumulate, chain
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from core.errors import CardnightError
from core.messages import msg
from core.text import printable

T = TypeVar("T")

MAX_BYTES = 16_000_000
MAX_VALUES = 1_500_000
MAX_DEPTH = 64
_MAX_NUMBER = 2**63 - 1
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_RUN = re.compile(b'(?:[^"]*"?[^"]*"?){1,4096}')  # whole strings, few enough to split with little memory
_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))

# These stand for values that fit no shape, and do no harm under a key that is ignored.
# msgspec names the type that it got, so the type's name is the cause.
_GIVEN_TWICE, _TOO_LARGE, _NOT_A_NUMBER = (
    type(cause, (), {})() for cause in ("two different values", "too large a number", "NaN or Infinity")
)
_type_info: Callable[[object], inspect.Type] = functools.cache(inspect.type_info)


class DocumentError(CardnightError):
    """The content is refused. Whoever knows which file it came from adds the name."""


class _Header(msgspec.Struct):
    format: int = 1  # whether it may be left out is for each shape to say


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise DocumentError(msg("it is larger than the limit of {limit} MB", limit=MAX_BYTES // 10**6))


def parse_document(data: bytes, shape: type[T], *, newest_format: int) -> T:
    """The document in `data`, or a DocumentError."""
    check_size(data)
    try:
        value = json.loads(
            data,
            cls=_LimitedDecoder,
            object_pairs_hook=_object,
            parse_int=functools.lru_cache(_integer),  # a record has the same few seats over and over
            parse_float=_fraction,
            parse_constant=lambda _: _NOT_A_NUMBER,
        )
    except UnicodeDecodeError as error:
        raise DocumentError(
            msg("it is not Unicode text at byte {byte}; save it as UTF-8", byte=error.start + 1)
        ) from None
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        if error.pos == len(error.doc):
            raise DocumentError(msg("the JSON is cut off at line {line}, column {column}", **place)) from None
        sentence = msg("it is not valid JSON at line {line}, column {column}: {cause}", **place)
        raise DocumentError(sentence.given(cause=error.msg.removesuffix(" at"))) from None
    # The format comes first: a newer one may differ in anything.
    number = convert(value, _Header).format
    if number > newest_format:
        sentence = msg("it has format {number} and needs a newer Cardnight; this one reads up to {newest}")
        raise DocumentError(sentence.given(number=number, newest=newest_format))
    if number < 1:
        raise DocumentError(msg("there is no format {number}; formats are numbered from 1", number=number))
    return convert(value, shape)


def convert(value: object, shape: type[T]) -> T:
    """Parsed JSON in a typed shape, or a DocumentError with the path of the wrong value."""
    try:
        return msgspec.convert(_respell(value, _type_info(shape)), shape, str_keys=True)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:  # the second is half of a surrogate pair
        raise DocumentError(printable(str(error)[:200])) from None


class _LimitedDecoder(json.JSONDecoder):
    """`json.loads` hands it the text, which it measures before any value is built."""

    def decode(self, s: str, *_: object) -> Any:
        if not s or s.isspace():
            raise DocumentError(msg("it is empty"))
        if sum(map(s.count, ",:[{")) > MAX_VALUES:
            limit = f"{MAX_VALUES:,}"
            raise DocumentError(msg("it has more than the limit of {limit} keys and values", limit=limit))
        if _too_deep(s):
            raise DocumentError(msg("it is nested deeper than the limit of {limit} levels", limit=MAX_DEPTH))
        return super().decode(s.lstrip("\ufeff"))


def _too_deep(text: str) -> bool:
    unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    outside_strings = chain.from_iterable(b"".join(run[0].split(b'"')[::2]) for run in _RUN.finditer(marks))
    depths = accumulate(map(_STEPS.__getitem__, outside_strings))
    return MAX_DEPTH + 1 in iter(depths.__next__, -1)  # at -1 the parser stops too


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if type(value) is not type(fields[key]) or value != fields[key]:
                fields[key] = _GIVEN_TWICE
    return fields


def _integer(digits: str) -> object:
    return _TOO_LARGE if len(digits) > 20 or abs(number := int(digits)) > _MAX_NUMBER else number


def _fraction(digits: str) -> object:
    """JSON has one kind of number, so a program may well write 2 as 2.0."""
    number = float(digits)
    return _TOO_LARGE if abs(number) > _MAX_NUMBER else int(number) if number.is_integer() else number


def _respell(value: object, expected: inspect.Type) -> object:
    """Forgives letter case and stray spaces in the keys and fixed words that the shape names."""
    match expected, value:
        case inspect.StructType(fields=fields), dict(given):
            types = {field.encode_name: field.type for field in fields}
            # Beside the exact spelling, another one is just an unknown key.
            missing = types.keys() - given.keys()
            known = _object([(_name(key, missing), item) for key, item in given.items()])
            return known | {name: _respell(known[name], types[name]) for name in types.keys() & known.keys()}
        case inspect.CollectionType(item_type=inspect.StructType() as item_type), list(items):
            return [_respell(item, item_type) for item in items]
        case inspect.LiteralType(values=words), str(word):
            return _name(word, words)
        case inspect.UnionType(types=(only, inspect.NoneType())), _:
            return _respell(value, only)
    return value


def _name(spelling: str, names: Container[object]) -> str:
    return name if (name := spelling.strip().lower()) in names else spelling
