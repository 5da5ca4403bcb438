"""The record of a match, and its file. This checks the shape; `Match.from_record` checks the play."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import UNSET, Struct, UnsetType, to_builtins

from core.errors import RecordError
from core.options import Options
from core.storage.documents import fit, parse_document
from core.storage.files import read_bytes, write_bytes
from core.storage.jsontext import DocumentError
from core.text import NAME_LIMIT, clean_name, printable
from core.view import Move

FORMAT = 1
_MOVES_A_LINE = 6
_MOST_PLAYERS = 100  # far past any game; it only bounds the work on a hostile file


class Round(Struct, frozen=True, omit_defaults=True):
    """One deal and the moves that followed it."""

    dealer: int
    hands: tuple[tuple[str, ...], ...]  # by seat
    moves: tuple[Move, ...]
    draw_piles: tuple[tuple[str, ...], ...] | None = None  # after the deal, then each reshuffle; top first


class Record(Struct, frozen=True):
    """A match, finished or not: its deals and its moves."""

    format: int
    game: str
    players: tuple[str, ...]
    options: Options
    rounds: tuple[Round, ...]


class _Written(Struct):
    """A record as a file has it, where the options may hold anything under unknown keys."""

    format: int
    game: str
    players: tuple[str, ...]
    options: dict[str, Any]
    rounds: tuple[Round, ...]


class _SevensOptions(Struct):
    rounds: int | UnsetType | None = UNSET
    target: int | UnsetType | None = UNSET

    def __post_init__(self) -> None:
        if not (isinstance(self.rounds, int) or isinstance(self.target, int)):
            raise ValueError('a record of Sevens needs a number for "rounds" or for "target"')


class _SequenceOptions(Struct):
    teams: int
    missed_draw: bool | UnsetType = UNSET


# Stricter than a new table's options: a record must not depend on today's defaults.
_OPTIONS: dict[str, type[Struct]] = {"sevens": _SevensOptions, "sequence": _SequenceOptions}


def parse_record(data: bytes | str) -> Record:
    """The record that the JSON spells, or a RecordError that names the cause and its place."""
    try:
        return _tidy(parse_document(data, _Written, newest_format=FORMAT))
    except DocumentError as error:
        raise RecordError(printable(error)) from None


def read_record(path: Path) -> Record:
    """The record in a file. A FileError or RecordError names the file."""
    try:
        return parse_record(read_bytes(path))
    except RecordError as error:
        raise RecordError(f"{printable(path)}: {error}") from None


def write_record(record: Record, path: Path) -> None:
    """Stores a record, laid out for people to read, in one step."""
    write_bytes(path, _layout(record).encode("utf-8", "backslashreplace"))


def _tidy(written: _Written) -> Record:
    game = written.game.strip().lower()
    if game not in _OPTIONS:
        raise DocumentError(f'"game" should be {" or ".join(_OPTIONS)}, not {_json(written.game[:40])}')
    if len(written.players) > _MOST_PLAYERS:
        raise DocumentError(f"no game has {len(written.players):,} players")
    options = to_builtins(fit(written.options, _OPTIONS[game], under="options"))
    # Longer than a table allows, as another program may have written them.
    players = tuple(
        clean_name(name, f"Player {seat + 1}", limit=4 * NAME_LIMIT)
        for seat, name in enumerate(written.players)
    )
    return Record(written.format, game, players, options, written.rounds)


def _layout(record: Record) -> str:
    fields = [
        f'"{name}": {_json(getattr(record, name))}' for name in ("format", "game", "players", "options")
    ]
    fields.append('"rounds": ' + _block("[]", [_round_layout(round_) for round_ in record.rounds]))
    return _block("{}", fields) + "\n"


def _round_layout(round_: Round) -> str:
    fields = [f'"dealer": {round_.dealer}', '"hands": ' + _block("[]", list(map(_json, round_.hands)))]
    if round_.draw_piles is not None:
        fields.append('"draw_piles": ' + _block("[]", list(map(_json, round_.draw_piles))))
    starts = range(0, len(round_.moves), _MOVES_A_LINE)
    lines = [_json(round_.moves[start : start + _MOVES_A_LINE])[1:-1] for start in starts]
    return _block("{}", [*fields, '"moves": ' + _block("[]", lines)])


def _block(brackets: str, items: Sequence[str]) -> str:
    if not items:
        return brackets
    inside = ",\n".join(items).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {inside}\n{brackets[1]}"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
