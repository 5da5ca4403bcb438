"""Sentences for people to read, kept as a template and its arguments until a screen shows them.

The English template is the sentence's key in the catalogue, so write each as a literal inside `msg` or
`msg_n`, where Babel finds it. Write whole sentences: the order of words differs between languages.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A message may come from another computer, and must not grow without bound as it is filled in.
_Template = Annotated[str, Meta(max_length=500)]
_LONGEST_ARGUMENT = 1000
_DEEPEST = 4


class Message(Struct, frozen=True, omit_defaults=True):
    id: _Template  # in English, with a {name} for each argument
    args: "dict[str, Argument]" = {}
    plural: _Template | None = None  # the English template for when `args["count"]` is not 1

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.args.items())))

    def given(self, **args: "Argument") -> "Message":
        """With arguments that only the screen knows, such as a player's name."""
        return Message(self.id, {**self.args, **args}, self.plural)


Argument = str | int | float | Message | tuple[str, ...]
"""A string is shown as it is, and a tuple as a list: "Ann, Bo and Cy"."""


def msg(template: str, /, **args: Argument) -> Message:
    return Message(template, args)


def msg_n(one: str, many: str, count: int, /, **args: Argument) -> Message:
    """A sentence whose form depends on `{count}`."""
    return Message(one, {"count": count, **args}, many)


def verbatim(text: str) -> Message:
    """Text that no catalogue holds, such as a name, in a place that takes a message."""
    return Message("{text}", {"text": text})


class Part(NamedTuple):
    text: str
    argument: str | None  # whose value this is; None for the sentence's own words


def _english_form(count: int) -> int:
    return int(count != 1)


@dataclass(frozen=True)
class Catalogue:
    """One language's sentences. A sentence that it lacks stays English."""

    locale: str = "en_GB"
    forms: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by id, one for each plural form
    form_for: Callable[[int], int] = _english_form

    def say(self, message: Message) -> str:
        return self._text(message, 0)

    def parts(self, message: Message) -> list[Part]:
        """For a screen that treats an argument apart, as when it shortens a name and not the rest."""
        return self._parts(message, 0)

    def _parts(self, message: Message, depth: int) -> list[Part]:
        pieces = _PLACEHOLDER.split(self._template(message))
        values = {name: self._text(message.args.get(name, ""), depth + 1) for name in set(pieces[1::2])}
        return [
            Part(values[piece][:_LONGEST_ARGUMENT], piece) if index % 2 else Part(piece, None)
            for index, piece in enumerate(pieces)
            if piece
        ]

    def _template(self, message: Message) -> str:
        count = message.args.get("count")
        if message.plural is None or not isinstance(count, int):
            return self.forms.get(message.id, [message.id])[0]
        if forms := self.forms.get(message.id):
            return forms[min(self.form_for(count), len(forms) - 1)]
        return (message.id, message.plural)[_english_form(count)]

    def _text(self, value: Argument, depth: int) -> str:
        match value:
            case Message():
                return "".join(part.text for part in self._parts(value, depth)) if depth < _DEEPEST else ""
            case tuple():
                from babel.lists import format_list  # slow to load, and most programs never need it

                return format_list(value, locale=self.locale)
            case float():
                return f"{value:g}"
        return str(value)


def english(message: Message) -> str:
    """For the command line, the log and the public API."""
    return Catalogue().say(message)
