"""Fits parsed JSON to a typed shape, and says in a person's words where it does not fit."""

import contextlib
import functools
import gc
import json
import re
from collections.abc import Callable, Iterator
from typing import TypeVar

import msgspec
from msgspec import inspect

from core.storage.jsontext import DocumentError, Unusable, parse_json, put

T = TypeVar("T")
_Step = str | int

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bytes": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_SHOWN = 40

_type_info: Callable[[object], inspect.Type] = functools.cache(inspect.type_info)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """JSON makes no cycles, and searching a large document for them doubles the time to read it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def parse_document(data: bytes | str, shape: type[T], *, newest_format: int) -> T:
    """The document in `data`, or a DocumentError."""
    value = parse_json(data)
    # The format comes first: a newer one may differ in anything.
    number = fit(value, _Header).format
    if number > newest_format:
        raise DocumentError(
            f"it has format {number}, and this Cardnight reads up to format {newest_format}; "
            "it needs a newer Cardnight"
        )
    if number < 1:
        raise DocumentError(f"there is no format {number}; formats are numbered from 1")
    return fit(value, shape)


class _Header(msgspec.Struct):
    format: int = 1  # whether it may be left out is for each shape to say


def fit(value: object, shape: type[T], *, under: str | None = None) -> T:
    """Converts parsed JSON. `under` is the key that it stood under, for messages."""
    value = _respell(value, _type_info(shape))
    try:
        return msgspec.convert(value, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise DocumentError(_explain(str(error), value, under)) from None
    except UnicodeEncodeError:
        raise DocumentError("it holds a broken Unicode escape (half of a surrogate pair)") from None


def _respell(value: object, expected: inspect.Type) -> object:
    """Forgives letter case and stray spaces in the keys and fixed words that the shape names."""
    match expected, value:
        case inspect.StructType(fields=fields), dict(given):
            return _respell_fields(given, {field.encode_name: field.type for field in fields})
        case inspect.CollectionType(item_type=inspect.StructType() as item_type), list(items):
            return [_respell(item, item_type) for item in items]
        case inspect.LiteralType(values=words), str(word) if word.strip().lower() in words:
            return word.strip().lower()
        case inspect.UnionType(types=(only, inspect.NoneType())), _:
            return _respell(value, only)
    return value


def _respell_fields(given: dict[str, object], types: dict[str, inspect.Type]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in given.items():
        name = key.strip().lower()
        # Beside the exact spelling, another one is just an unknown key.
        put(fields, name if name in types and name not in given else key, value)
    for name in types.keys() & fields.keys():
        fields[name] = _respell(fields[name], types[name])
    return fields


def _explain(message: str, root: object, under: str | None) -> str:
    """Rewords msgspec's "Expected `int`, got `str` - at `$.rounds[0].dealer`"."""
    cause, found_path, path = message.rpartition(" - at `$")
    if not found_path:
        cause, path = message, ""
    steps: list[_Step] = [key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path)]
    place = _place([under, *steps] if under else steps)
    if missing := re.fullmatch(r"Object missing required field `(.+)`", cause):
        return f'{place} has no "{missing[1]}"'
    # msgspec does not say which key of a mapping it means.
    value = Ellipsis if "[...]" in path else _follow(root, steps)
    if isinstance(value, Unusable):
        return f"{place} {value.why}"
    if size := re.match(r"Expected `array` of length (\d+)", cause):
        return f"{place} should be a list of {size[1]} items, not {_show(value)}"
    if value is not Ellipsis and cause.startswith("Invalid enum value"):
        return f"{place} cannot be {_show(value)}"
    if value is not Ellipsis and (kinds := re.match(r"Expected `([^`]+)`, got", cause)):
        wanted = " or ".join(_KINDS.get(kind, kind) for kind in kinds[1].split(" | "))
        return f"{place} should be {wanted}, not {_show(value)}"
    return f"{place} is wrong: {cause[:1].lower()}{cause[1 : 3 * _SHOWN]}"


def _follow(value: object, steps: list[_Step]) -> object:
    for step in steps:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int):
            value = value[step]
    return value


def _place(steps: list[_Step]) -> str:
    """["rounds", 0, "moves", 3] is "round 1, move 4"."""
    words: list[str] = []
    for step in steps:
        if isinstance(step, str):
            words.append(f'"{step}"')
        elif words and words[-1].endswith('s"'):
            words[-1] = f"{words[-1][1:-2].replace('_', ' ')} {step + 1}"
        else:
            words.append(f"item {step + 1}")
    return ", ".join(words) or "it"


def _show(value: object) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, str) and len(value) > _SHOWN:
        value = value[:_SHOWN] + "..."
    return json.dumps(value)
