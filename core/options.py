"""A game's options, as data. Checking, the flags, a record and the lobbies all follow from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.errors import SetupError
from core.messages import Message, msg, verbatim

Value = int | bool | str | None
Options = dict[str, Value]

TRADITION = "rules"
"""The key that names a tradition among chosen options. It stands for that tradition's house rules."""


@dataclass(frozen=True)
class Option:
    key: str  # in a record; with dashes it is the flag
    label: Message  # in a lobby
    help: str  # of the flag
    values: range | tuple[Value, ...]  # all that may be chosen
    default: Value = None  # None leaves it to the game, and may always be given
    offered: tuple[Value, ...] = ()  # what a lobby steps through, if not the default and all the values
    words: Mapping[Value, Message] = field(default_factory=dict)  # for values that are not shown as numbers
    # Only a house rule has these: a line on what each value does. Its default is the printed game.
    effects: Mapping[Value, Message] = field(default_factory=dict)
    note: Message | None = None  # any other option has this one line on what it means

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def is_word(self) -> bool:
        return isinstance(self.default, str)

    @property
    def is_house_rule(self) -> bool:
        return bool(self.effects)

    @property
    def steps(self) -> tuple[Value, ...]:
        return self.offered or tuple(dict.fromkeys((self.default, *self.values)))

    def checked(self, value: object) -> Value:
        if value is None and self.default is None:
            return None
        if self.is_word:
            for word in self.values:
                if isinstance(value, str) and plain_spelling(value) == plain_spelling(str(word)):
                    return word
        elif isinstance(value, int) and isinstance(value, bool) == self.is_switch and value in self.values:
            return value
        raise SetupError(f'The option "{self.key}" must be {self._described()}.')

    def shown(self, value: Value) -> Message:
        if value in self.words:
            return self.words[value]
        return on_or_off(bool(value)) if self.is_switch else verbatim(str(value))

    def _described(self) -> str:
        if self.is_switch:
            return "true or false"
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]:,} to {self.values[-1]:,}"
        return " or ".join(map(str, self.values))


@dataclass(frozen=True)
class Tradition:
    """A set of house rules that has a name."""

    name: str  # for `--rules`
    title: Message
    note: Message  # where it is played, and how it differs
    rules: Options


def number(options: Options, key: str) -> int:
    """0 for an option that is left out or has no number."""
    return value if isinstance(value := options.get(key), int) else 0


def plain_spelling(word: str) -> str:
    """The same for `Six-first` as for `six_first`."""
    return "-".join(word.lower().replace("_", " ").replace("-", " ").split())


def on_or_off(on: bool) -> Message:
    return msg("On") if on else msg("Off")
