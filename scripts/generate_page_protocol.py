"""Writes client/web/protocol: the page's message types and constants, from the Python ones.

Run it after changing a message or a timing, or adding a game: uv run python scripts/generate_page_protocol.py
"""

import json
import textwrap
from pathlib import Path
from typing import Any

import msgspec

from core import looks, moments
from core.captions import Lesson
from core.cards import CARDS
from core.registry import GAMES, AnyPublic
from core.text import NAME_LIMIT
from core.view import LEVEL_NAMES
from net.protocol import timing, wire
from net.protocol.menus import MENU_GROUPS, MenuGroup
from net.protocol.orders import AnyOrder
from net.protocol.requests import AnyRequest
from net.protocol.room import SCREEN_NAME
from net.transport.gateway.catalogues import PageCatalogue
from net.transport.gateway.frames import Login, PageReply

Schema = dict[str, Any]

FOLDER = Path(__file__).parent.parent / "client" / "web" / "protocol"
_NOTE = "// Written by scripts/generate_page_protocol.py. Do not edit."
_UNIONS = {"AnyPublic": AnyPublic, "AnyOrder": AnyOrder, "AnyRequest": AnyRequest, "PageReply": PageReply}
_SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}
_WIDTH = 110


def constants() -> str:
    times = {name: value for name, value in vars(timing).items() if name.isupper()}
    games = {
        name: {"title": game.title, "blurb": game.blurb, "whyPass": game.why_pass, "lessons": game.lessons}
        for name, game in GAMES.items()
    }
    lines = [
        "// The protocol's version, its limits, its times in seconds, and the words for each level and game.",
        _NOTE,
        "",
        '/** @import {Lesson, Message} from "./types.js" */',
        "",
        f"export const PROTOCOL = {wire.PROTOCOL};",
        f"export const NAME_LIMIT = {NAME_LIMIT};",
        f"export const SCREEN_NAME = {json.dumps(SCREEN_NAME)};",
        *(f"export const {name} = {_numbers(value)};" for name, value in times.items()),
        "",
        "/** @type {Record<string, Message>} */",
        f"export const LEVEL_NAMES = {msgspec.json.encode(LEVEL_NAMES).decode()};",
        "",
        "/** @typedef {Record<string, Lesson>} Lessons */",
        "/** @type {Record<string, {title: Message, blurb: Message, whyPass: Message, lessons: Lessons}>} */",
        "export const GAMES = {",
        *(f"  {json.dumps(name)}: {msgspec.json.encode(each).decode()}," for name, each in games.items()),
        "};",
    ]
    return "\n".join(lines) + "\n"


def _numbers(value: float | tuple[float, ...]) -> str:
    return f"[{', '.join(map(_numbers, value))}]" if isinstance(value, tuple) else f"{value:g}"


def show() -> str:
    colours = {key: colour._asdict() for key, colour in looks.COLOURS.items()}
    tables = {
        "CHARACTERS": ("Record<string, Message>", looks.CHARACTERS),
        "COLOURS": ("Record<string, {name: Message, rgb: string}>", colours),
        "REACTIONS": ("Record<string, Message>", looks.REACTIONS),
        "PICTURE_ROWS": ("string[][]", looks.PICTURE_ROWS),
        "MENU_GROUPS": ("MenuGroup[]", MENU_GROUPS),
    }
    lines = [
        "// Characters, colours, reactions, the menus' groups, and the times of the moments in seconds.",
        _NOTE,
        "",
        '/** @import {MenuGroup, Message} from "./types.js" */',
        "",
        *(f"export const {name} = {value:g};" for name, value in vars(moments).items() if name.isupper()),
    ]
    for name, (type_, value) in tables.items():
        data = msgspec.json.encode(value).decode()
        lines += ["", f"/** @type {{{type_}}} */", f"export const {name} = {data};"]
    return "\n".join(lines) + "\n"


def types() -> str:
    roots = [*_UNIONS.values(), Login, PageCatalogue, Lesson, MenuGroup]
    schemas, structs = msgspec.json.schema_components(roots, ref_template="{name}")
    named = dict(zip(_UNIONS, schemas, strict=False)) | dict(sorted(structs.items()))
    lines = [
        "// The JSON form of the protocol's messages, for the type checker. A default may be left out.",
        _NOTE,
        "",
        "/**",
        *(line for name, schema in named.items() for line in _typedef(name, schema)),
        " */",
        "",
        "export {};",
    ]
    return "\n".join(lines) + "\n"


def _typedef(name: str, schema: Schema) -> list[str]:
    # tsc takes a line break only between two fields or members, so the other spaces must not break.
    text = f"@typedef\0{{{_type(schema)}}}\0{name}".replace(": ", ":\0").replace("| ", "|\0")
    lines = textwrap.wrap(text, _WIDTH, initial_indent=" * ", subsequent_indent=" *   ")
    return [line.replace("\0", " ") for line in lines]


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(name)}:
            return name
        case {"enum": words} if set(words) >= set(CARDS):
            return "string"
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": members}:
            return " | ".join(sorted(dict.fromkeys(map(_type, members)), key=lambda member: member == "null"))
        case {"properties": fields}:
            marks = {name: "" if name in schema["required"] else "?" for name in fields}
            return "{" + ", ".join(f"{name}{marks[name]}: {_type(of)}" for name, of in fields.items()) + "}"
        case {"additionalProperties": values}:
            return f"{{[key: string]: {_type(values)}}}"
        case {"prefixItems": items}:
            marks_from = schema.get("minItems", len(items))
            return (
                "[" + ", ".join(_grouped(of) + "?" * (at >= marks_from) for at, of in enumerate(items)) + "]"
            )
        case {"items": items}:
            return f"{_grouped(items)}[]"
    return _SCALARS[schema["type"]]


def _grouped(schema: Schema) -> str:
    return f"({text})" if "|" in (text := _type(schema)) else text


def generated() -> dict[str, str]:
    """Each file's name, and its text as it should be."""
    return {"constants.js": constants(), "show.js": show(), "types.js": types()}


if __name__ == "__main__":
    for file_name, file_text in generated().items():
        (FOLDER / file_name).write_text(file_text, "utf-8", newline="\n")
