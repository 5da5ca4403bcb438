"""`cardnight replay`: shows recorded games, or checks them for a program."""

import argparse
import gc
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from client.cli.flags import add_window_flags
from client.cli.recorded import complain
from core.errors import CardnightError
from core.match import TableMatch, read_match
from core.view import Move


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "replay",
        help="show a recorded game, or check it",
        description="Shows recorded games in a window. With --json, checks them and prints the results.",
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file; no window")
    parser.add_argument(
        "--trace", action="store_true", help="as --json, with the legal moves before each move"
    )
    add_window_flags(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.json or args.trace:
        gc.set_threshold(100_000)  # a long record is a million small lists, with no cycles to collect
        accepted = [_report(path, trace=args.trace) for path in args.files]
        return 0 if all(accepted) else 1
    from client.window import open_replay

    return open_replay(args.files, fullscreen=args.fullscreen, display=args.display)


def _report(path: Path, *, trace: bool) -> bool:
    try:
        match = read_match(path)
    except CardnightError as error:
        print(json.dumps({"error": str(error)}), flush=True)
        complain(error)
        return False
    result = json.dumps(_result(match))
    if trace:
        # Written as it is made: a trace can be hundreds of times the size of its record.
        sys.stdout.write(result.removesuffix("}") + ', "trace": [')
        for index, legal in enumerate(_trace(match)):
            sys.stdout.write((", " if index else "") + json.dumps(legal))
        result = "]}"
    print(result, flush=True)
    return True


def _result(match: TableMatch) -> dict[str, object]:
    scores = {} if match.scores is None else {"scores": match.scores}
    return {"finished": match.finished, "winners": match.winners, **scores, "legal": match.legal()}


def _trace(played: TableMatch) -> Iterator[list[Move]]:
    match = TableMatch.from_record(played.record(), upto=0)
    for seat, text in played.moves:
        if match.between_rounds:
            match.deal()
        yield match.legal()
        match.play(seat, text)
