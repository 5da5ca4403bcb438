"""Reads and writes the record of a match. This checks the shape; `Match.from_record` checks the play."""

import contextlib
import functools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import UNSET, Struct, UnsetType, defstruct, to_builtins

from core.cards import quoted
from core.deal import Round
from core.errors import RecordError
from core.game import Game
from core.messages import Message, msg
from core.options import Option, Options
from core.registry import GAMES
from core.storage.documents import DocumentError, convert, parse_document
from core.storage.files import in_file, read_bytes, write_bytes
from core.text import NAME_LIMIT, clean_name

PRINTED_FORMAT = 1  # which release 1.0 reads
HOUSE_FORMAT = 2
_MOVES_A_LINE = 6
_SPACES_A_LINE = 10
_MOST_PLAYERS = 100  # far past any game; it only bounds the work on a hostile file


class Record(Struct, frozen=True):
    """A match, finished or not: its deals and its moves."""

    format: int
    game: str
    players: tuple[str, ...]
    options: Options
    rounds: tuple[Round, ...]


class _Written(Struct):
    """A record as a file has it. Its options and rounds are converted apart, so a refusal can say where."""

    format: int
    game: str
    players: tuple[str, ...]
    options: dict[str, Any]
    rounds: list[Any]


class _Moves(Struct):
    moves: list[Any] = []


def parse_record(data: bytes | str) -> Record:
    """The record that the JSON spells, or a RecordError that names the cause and its place."""
    encoded = data.encode("utf-8", "surrogatepass") if isinstance(data, str) else data
    try:
        return _record(parse_document(encoded, _Written, newest_format=HOUSE_FORMAT))
    except DocumentError as error:
        raise RecordError(error.message) from None


def read_record(path: Path) -> Record:
    """The record in a file. A FileError or RecordError names the file."""
    try:
        return parse_record(read_bytes(path))
    except RecordError as error:
        raise RecordError(in_file(path, error)) from None


def write_record(record: Record, path: Path) -> None:
    """Stores a record, laid out for people to read, in one step."""
    write_bytes(path, _layout(record).encode("utf-8", "backslashreplace"))


def refusal_at(cause: Message, round_number: int, move_number: int | None = None) -> RecordError:
    """Both numbers count from 1."""
    if move_number is None:
        return RecordError(msg("round {round}: {cause}", round=round_number, cause=cause))
    sentence = msg("round {round}, move {move}: {cause}", round=round_number, move=move_number, cause=cause)
    return RecordError(sentence)


def _record(written: _Written) -> Record:
    game = GAMES.get(written.game.strip().lower())
    if game is None:
        sentence = msg('"game" cannot be {name}: the games are {games}')
        raise RecordError(sentence.given(name=quoted(written.game), games=", ".join(GAMES)))
    if len(written.players) > _MOST_PLAYERS:
        raise RecordError(msg("no game has {players} players", players=len(written.players)))
    # Longer than a table allows, as another program may have written them.
    players = tuple(
        clean_name(name, f"Player {seat + 1}", limit=4 * NAME_LIMIT)
        for seat, name in enumerate(written.players)
    )
    house = written.format == HOUSE_FORMAT
    known = written.rounds if house else map(_without_board, written.rounds)
    rounds = tuple(_round(number, value) for number, value in enumerate(known, 1))
    return Record(written.format, game.name, players, _options(game, written.options, house), rounds)


def _without_board(written: object) -> object:
    """In format 1 that is an unknown key, which may hold anything."""
    if not isinstance(written, dict):
        return written
    return {key: value for key, value in written.items() if key.strip().lower() != "board"}


def _options(game: Game, written: dict[str, Any], house: bool) -> Options:
    """Those that the game declares. Whether their values make a game is for the match to say."""
    for key in written if house else ():
        if all(key.strip().lower() != option.key for option in game.options):
            sentence = msg('"options" has {key}, which is no option of {game} and could change the rules')
            raise RecordError(sentence.given(key=quoted(key), game=game.title))
    options: Options = to_builtins(convert({"options": written}, _options_shape(game, house)))["options"]
    if game.record_needs and all(options.get(key) is None for key in game.record_needs):
        keys = " / ".join(map(_json, game.record_needs))
        sentence = msg('a record of {game} needs a number for {keys} in "options"')
        raise RecordError(sentence.given(game=game.title, keys=keys))
    return options


@functools.cache
def _options_shape(game: Game, house: bool) -> type[Struct]:
    fields: list[tuple[str, Any, UnsetType]] = [
        (option.key, _value_type(option) | UnsetType, UNSET)
        for option in game.options
        if house or not option.is_house_rule
    ]
    # Under its key, so that the path of a wrong value is the whole path.
    return defstruct("Written", [("options", defstruct("Options", fields))])


def _value_type(option: Option) -> Any:
    return bool if option.is_switch else str if option.is_word else int | None


def _round(number: int, written: object) -> Round:
    try:
        return convert(written, Round)
    except DocumentError as error:
        raise _wrong_move(number, written) or refusal_at(error.message, number) from None


def _wrong_move(number: int, written: object) -> RecordError | None:
    """A path counts from 0, so a move that is at fault is found again to give its number."""
    with contextlib.suppress(DocumentError):
        for count, move in enumerate(convert(written, _Moves).moves, 1):
            try:
                convert(move, tuple[int, str])
            except DocumentError as error:
                return refusal_at(error.message, number, count)
    return None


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
    if round_.board is not None:
        fields.append('"board": ' + _in_lines(round_.board, _SPACES_A_LINE))
    return _block("{}", [*fields, '"moves": ' + _in_lines(round_.moves, _MOVES_A_LINE)])


def _in_lines(items: Sequence[object], width: int) -> str:
    return _block("[]", [_json(items[start : start + width])[1:-1] for start in range(0, len(items), width)])


def _block(brackets: str, items: Sequence[str]) -> str:
    if not items:
        return brackets
    inside = ",\n".join(items).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {inside}\n{brackets[1]}"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
