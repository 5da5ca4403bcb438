"""`cardnight arena`: bots against each other, with no network and no window."""

import argparse
import json
import sys
from collections.abc import Callable, Generator, Iterator
from dataclasses import asdict
from pathlib import Path

from client.cli import flags
from core.bots.arena import Arena, Standings
from core.errors import FileError
from core.record import Record, write_record
from core.registry import GAMES
from core.view import LEVELS, Level


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "arena",
        help="play bots against each other",
        description="Plays bots against each other, turning the seating from game to game. "
        "Ctrl-C prints the results so far.",
    )
    parser.set_defaults(run=run)
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=" or ".join(GAMES))
    text = f"a level for each seat, with commas: {', '.join(LEVELS)} (default: expert,normal)"
    parser.add_argument("--levels", type=_levels, default=["expert", "normal"], metavar="LEVELS", help=text)
    parser.add_argument(
        "--games", type=flags.whole_number(1, 10**15), default=100, metavar="N", help="(default: 100)"
    )
    parser.add_argument(
        "--jobs", type=flags.whole_number(1, 256), default=1, metavar="N", help="threads (default: 1)"
    )
    parser.add_argument("--paired", action="store_true", help="play each deal once in every seating")
    parser.add_argument(
        "--records", type=Path, metavar="DIR", help="write each match's record in this folder"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object, for programs")
    flags.add_game_options(parser)
    flags.add_seed(parser)
    flags.add_playouts(parser)


def run(args: argparse.Namespace) -> int:
    _, options = flags.game_options(args)
    arena = Arena(args.game, args.levels, options, seed=args.seed, playouts=args.playouts, paired=args.paired)
    keep = _keeper(args.records, args.game, args.games) if args.records else None
    progress = arena.progress(args.games, jobs=args.jobs, keep=keep)
    if sys.stderr and sys.stderr.isatty():
        progress = _with_bar(progress, args.games)
    standings = Standings(0, 0, 0, (0,) * len(args.levels))
    try:
        for latest in progress:
            standings = latest
    except KeyboardInterrupt:
        progress.close()
        print(f"Stopped after {standings.games:,} of {args.games:,} games.", file=sys.stderr)
        _report(standings, args)
        raise
    _report(standings, args)
    return 0


def _levels(text: str) -> list[Level]:
    known = {str(level): level for level in LEVELS}
    try:
        return [known[name.strip().lower()] for name in text.split(",")]
    except KeyError as error:
        raise argparse.ArgumentTypeError(f"{error} is not a level: choose from {', '.join(LEVELS)}") from None


def _keeper(folder: Path, game: str, games: int) -> Callable[[int, Record], None]:
    """Numbers the files on from any that an earlier run left, so that none is overwritten."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        numbers = [path.stem.removeprefix(f"{game}-") for path in folder.glob(f"{game}-*.json")]
    except OSError as error:
        raise FileError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    digits = max(4, len(str(last + games)))
    return lambda number, record: write_record(record, folder / f"{game}-{last + number:0{digits}}.json")


def _with_bar(progress: Iterator[Standings], games: int) -> Generator[Standings, None, None]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=games)
        for standings in progress:
            bar.update(task, completed=standings.games)
            yield standings


def _report(standings: Standings, args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(asdict(standings)))
        return
    from rich.console import Console
    from rich.table import Table

    table = Table("Level", box=None, pad_edge=False)
    for heading in ("Wins", "Share", "95% interval"):
        table.add_column(heading, justify="right")
    for player, (level, wins) in enumerate(zip(args.levels, standings.wins, strict=True)):
        low, high = standings.interval(player)
        table.add_row(level, f"{wins:,}", f"{wins / max(standings.games, 1):.1%}", f"{low:.1%} to {high:.1%}")
    Console().print(table)
    print(f"Games: {standings.games:,}. Drawn: {standings.draws:,}. Moves: {standings.moves:,}.")
