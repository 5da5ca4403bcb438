"""Reads and writes the record of a match. This checks the shape; `TableMatch.from_record` checks the play."""

import contextlib
import functools
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType, defstruct, to_builtins

from core.cards import quoted
from core.deal import Round
from core.errors import CardnightError, RecordError
from core.game import Game
from core.looks import BOTS, CHARACTERS, COLOURS, Look, bot_look, new_look
from core.messages import Message, msg
from core.options import Option, Options
from core.registry import GAMES
from core.storage.documents import MAX_VALUES, DocumentError, convert, parse_document
from core.storage.files import in_file, read_bytes, write_bytes
from core.text import NAME_LIMIT, clean_name
from core.view import LEVELS

PRINTED_FORMAT = 1  # which release 1.0 reads
HOUSE_FORMAT = 2
_MOVES_A_LINE = 6
_SPACES_A_LINE = 10
_MOST_PLAYERS = 100  # far past any game; it only bounds the work on a hostile file
_REMEMBERED = 1024  # a family's records have the same names over and over
_LONGEST_NAME = 4 * NAME_LIMIT  # longer than a table allows, as another program may have written it
_LONGEST_WRITTEN = 16 * _LONGEST_NAME
_YEARS = range(1971, 3000)  # which every system can turn into its local time
# As a table names its bots, as release 1.0 and `cardnight bot` do, and as the arena does.
_BOT_NAME = re.compile(rf"({'|'.join(BOTS.values())}|Bot)( \d+)?|({'|'.join(LEVELS)}) \d+")


class Record(Struct, frozen=True, omit_defaults=True):
    """A match, finished or not: its deals and its moves."""

    format: int
    game: str
    players: tuple[str, ...]
    options: Options
    rounds: tuple[Round, ...]
    # Only a computer's own kept records have these.
    ended: datetime | None = None
    looks: tuple[Look | None, ...] = ()  # by seat


class _Written(Struct):
    """A record as a file has it. Its options and rounds are converted apart, so a refusal can say where."""

    format: int
    game: str
    players: tuple[str, ...]
    options: dict[str, Any]
    rounds: list[Any]
    ended: Any = None
    looks: Any = None


class _Plain(Struct):
    """A record that has nothing to be forgiven."""

    format: Literal[1, 2]
    game: str
    players: tuple[str, ...]
    options: Options
    rounds: tuple[Round, ...]
    ended: str | None = None
    looks: list[str | None] | None = None


class _Moves(Struct):
    moves: list[Any] = []


def parse_record(data: bytes | str) -> Record:
    """The record that the JSON spells, or a RecordError that names the cause and its place."""
    encoded = data.encode("utf-8", "surrogatepass") if isinstance(data, str) else data
    try:
        written = parse_document(encoded, _Written, newest_format=HOUSE_FORMAT)
        return _record(written, _rounds(written))
    except DocumentError as error:
        raise RecordError(error.message) from None


def parse_plain_record(data: bytes) -> Record | None:
    """Five times as fast as `parse_record`, for a file as Cardnight writes it. None for any other."""
    if len(data) > MAX_VALUES or b"\\" in data:
        return None
    try:
        plain = msgspec.json.decode(data, type=_Plain)
        # msgspec passes over a key that is unknown or given twice, but each leaves a colon too many.
        if data.count(b":") != _colons(plain):
            return None
        if plain.format == PRINTED_FORMAT and any(round_.board is not None for round_ in plain.rounds):
            return None
        return _record(plain, plain.rounds)
    except (ValueError, RecursionError, CardnightError):
        return None


def read_record(path: Path) -> Record:
    """The record in a file. A FileError or RecordError names the file."""
    try:
        return parse_record(read_bytes(path))
    except RecordError as error:
        raise RecordError(in_file(path, error)) from None


def write_record(record: Record, path: Path) -> None:
    """Stores a record, laid out for people to read, in one step."""
    write_bytes(path, _layout(record).encode("utf-8", "backslashreplace"))


def looks_of(record: Record) -> tuple[Look, ...]:
    """Each seat's look: the one that was kept, or else one that goes by its name."""
    return filled_looks(record.players, record.looks or (None,) * len(record.players))


@functools.lru_cache(_REMEMBERED)
def filled_looks(players: tuple[str, ...], looks: tuple[Look | None, ...]) -> tuple[Look, ...]:
    taken = [look for look in looks if look]
    whole = []
    for name, look in zip(players, looks, strict=True):
        if look is None:
            look = (bot_look if _BOT_NAME.fullmatch(name) else new_look)(name, taken)
            taken.append(look)
        whole.append(look)
    return tuple(whole)


def refusal_at(cause: Message, round_number: int, move_number: int | None = None) -> RecordError:
    """Both numbers count from 1."""
    if move_number is None:
        return RecordError(msg("round {round}: {cause}", round=round_number, cause=cause))
    sentence = msg("round {round}, move {move}: {cause}", round=round_number, move=move_number, cause=cause)
    return RecordError(sentence)


def _colons(plain: _Plain) -> int:
    keys = 5 + len(plain.options) + (plain.ended is not None) + (plain.looks is not None)
    for round_ in plain.rounds:
        keys += 3 + (round_.draw_piles is not None) + (round_.board is not None)
    return keys + (plain.ended or "").count(":")


def _record(written: _Written | _Plain, rounds: Iterable[Round]) -> Record:
    game = GAMES.get(written.game.strip().lower())
    if game is None:
        sentence = msg('"game" cannot be {name}: the games are {games}')
        raise RecordError(sentence.given(name=quoted(written.game), games=", ".join(GAMES)))
    if len(written.players) > _MOST_PLAYERS:
        raise RecordError(msg("no game has {players} players", players=len(written.players)))
    players = tuple(
        [_name(name.lstrip()[:_LONGEST_WRITTEN], seat) for seat, name in enumerate(written.players)]
    )
    rounds = tuple(rounds)
    house = written.format == HOUSE_FORMAT
    if isinstance(written, _Plain):
        options = dict(_plain_options(game, msgspec.json.encode(written.options), house))
    else:
        options = _options(game, written.options, house)
    extras = _ended(written.ended), _looks(written.looks, len(players))
    return Record(written.format, game.name, players, options, rounds, *extras)


@functools.lru_cache(_REMEMBERED)
def _name(written: str, seat: int) -> str:
    return clean_name(written, f"Player {seat + 1}", limit=_LONGEST_NAME)


@functools.lru_cache(16)
def _plain_options(game: Game, written: bytes, house: bool) -> Options:
    """They come as JSON, since as a key `true` would equal 1."""
    return _options(game, msgspec.json.decode(written), house)


def _rounds(written: _Written) -> Iterator[Round]:
    known = written.rounds if written.format == HOUSE_FORMAT else map(_without_board, written.rounds)
    return (_round(number, value) for number, value in enumerate(known, 1))


def _ended(written: object) -> datetime | None:
    """Release 1.0 ignored this key and the next, so nothing under them is a reason to refuse a record."""
    with contextlib.suppress(DocumentError):
        ended = convert(written, datetime) if isinstance(written, str) else None
        if ended and ended.tzinfo and ended.year in _YEARS:
            return ended
    return None


def _looks(written: object, seats: int) -> tuple[Look | None, ...]:
    if not isinstance(written, list) or len(written) != seats:
        return ()
    return tuple([_LOOKS.get(look) if isinstance(look, str) else None for look in written])


def _look_text(look: Look) -> str:
    return f"{look.colour} {look.character}"


_LOOKS = {
    _look_text(look): look
    for look in (Look(character, colour) for character in (*CHARACTERS, *BOTS) for colour in COLOURS)
}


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
    if record.ended:
        fields.append(f'"ended": {_json(record.ended.isoformat())}')
    if record.looks:
        fields.append(f'"looks": {_json([look and _look_text(look) for look in record.looks])}')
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
