"""`cardnight hint`: the move that a bot would make next."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from client.cli.flags import add_level, add_playouts, add_seed
from client.cli.recorded import complain
from core.bots.levels import choose_move
from core.errors import CardnightError, FileError
from core.match import TableMatch, read_match
from core.record import parse_record
from core.storage.documents import MAX_BYTES


class _NoMoveError(CardnightError):
    """The record is sound, but nobody is to move in it."""


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "hint",
        help="print the move that a bot would make next",
        description="Prints one move for the seat on turn, chosen from what that seat can see. "
        "While a table-talk penalty is due, the move is for a seat that has to pay it.",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a game record, or - to answer one record a line from standard input "
        "(a line that is refused is answered with the word error)",
    )
    add_level(parser)
    add_seed(parser)
    add_playouts(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.file == "-":
        return _answer_lines(args)
    try:
        print(_hint(read_match(Path(args.file)), args))
    except _NoMoveError as error:
        complain(f"{args.file}: {error}")
        return 1
    return 0


def _answer_lines(args: argparse.Namespace) -> int:
    status = 0
    for number, line in enumerate(_input_lines(), 1):
        if not line.strip():
            continue
        try:
            answer = _hint(TableMatch.from_record(parse_record(line)), args)
        except CardnightError as error:
            complain(f"line {number}: {error}")
            answer, status = "error", 1  # still one line, so that the later answers stay in step
        print(answer, flush=True)
    return status


def _hint(match: TableMatch, args: argparse.Namespace) -> str:
    if match.finished:
        raise _NoMoveError("the match is over, so there is no move to make")
    if match.between_rounds:
        raise _NoMoveError("the round is over, and the record does not have the next deal")
    # Play never waits for an owed draw; it does wait for a penalty, which the seat on turn may not owe.
    seat = next((seat for seat in match.blocking if seat == match.turn), match.blocking[0])
    return choose_move(match.view(seat), args.level, seed=args.seed, playouts=args.playouts)


def _input_lines() -> Iterator[str]:
    """Each line as soon as it is complete. Of one past the limit, only enough to refuse it is kept."""
    if sys.stdin is None:
        raise FileError("Standard input is closed.")
    source = cast("io.BufferedReader", sys.stdin.buffer)
    # Lines cannot be told apart in UTF-16 or UTF-32 before they are decoded. This is `json.loads`'s own rule.
    encoding = json.detect_encoding(source.peek(4)[:4])
    text = io.TextIOWrapper(source, encoding, errors="replace", newline="\n")
    while line := text.readline(MAX_BYTES + 1):
        end = line
        while end and not end.endswith("\n"):
            end = text.readline(io.DEFAULT_BUFFER_SIZE)
        yield line
