"""Times whole random games beside the bare C loops in limit/, and beside OpenSpiel if it is installed.

uv run --group bench python benchmarks/speed.py
"""

import importlib.util
import os
import random
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from measuring import best_of, cpu_per_move, report

from core import Arena, Match
from core.options import Options

T = TypeVar("T")
# Seats, options, games for one timing, the most times the bare loop, and OpenSpiel's nearest game.
TABLES: dict[str, tuple[int, Options, int, float, str]] = {
    "sequence": (2, {}, 100_000, 1.25, "gomoku(size=10,connect=5)"),
    "sevens": (4, {"rounds": 1}, 500_000, 1.5, "hearts(pass_cards=False)"),
}
PYTHON_GAMES = 1000
MIDGAME = 30  # moves


def bare_loop(name: str, folder: str) -> Callable[[], float]:
    program = Path(folder) / name
    source = Path(__file__).with_name("limit") / f"{name}.c"
    subprocess.run([os.environ.get("CC", "cc"), "-O2", source, "-o", program], check=True)
    return lambda: float(subprocess.run([program], capture_output=True, check=True).stdout.split()[0])


def arena(name: str) -> Callable[[], float]:
    seats, options, games, *_ = TABLES[name]
    return lambda: cpu_per_move(lambda: Arena(name, ["random"] * seats, options).play(games).moves)


def match_from_python(name: str) -> int:
    """Each game is started and dealt, and each move is listed, and then checked and made."""
    seats, options, *_ = TABLES[name]
    return sum(play_out(Match(name, seats, options)) for _ in range(PYTHON_GAMES))


def play_out(match: Match) -> int:
    moves = 0
    while not match.finished:
        match.play(pick(match.legal_moves()))
        moves += 1
    return moves


def midgames(name: str) -> list[Match]:
    seats, options, *_ = TABLES[name]
    matches = [Match(name, seats, options) for _ in range(PYTHON_GAMES)]
    for match in matches * MIDGAME:
        if not match.finished:
            match.play(pick(match.legal_moves()))
    return [match for match in matches if not match.finished]


def spiel_midgames(game: Any) -> list[Any]:
    states = [spiel_deal(game) for _ in range(PYTHON_GAMES)]
    for state in states * MIDGAME:
        if not state.is_terminal():
            state.apply_action(pick(state.legal_actions()))
    return [state for state in states if not state.is_terminal()]


def each(call: Callable[[T], object], items: Sequence[T]) -> Callable[[], float]:
    """Times one call."""

    def call_all() -> int:
        for item in items:
            call(item)
        return len(items)

    return lambda: cpu_per_move(call_all)


def pick(moves: Sequence[T]) -> T:
    return moves[int(random.random() * len(moves))]


def spiel_deal(game: Any) -> Any:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(pick(state.legal_actions()))
    return state


def spiel_play_out(state: Any) -> int:
    moves = 0
    while not state.is_terminal():
        state.apply_action(pick(state.legal_actions()))
        moves += 1
    return moves


def spiel_from_python(game: Any) -> int:
    """Its deals are chance moves. As with ours, they are timed but not counted."""
    return sum(spiel_play_out(spiel_deal(game)) for _ in range(PYTHON_GAMES))


def spiel_playouts(game: Any) -> Callable[[], float]:
    """Python reaches its C++ playouts only through a search, here of one step. They leave out the deal."""
    import pyspiel

    length = spiel_from_python(game) / PYTHON_GAMES
    playouts = 5000
    evaluator = pyspiel.RandomRolloutEvaluator(playouts, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 0, False)

    def play() -> float:
        assert bot.mcts_search(spiel_deal(game)).explore_count == 1
        return playouts * length

    return lambda: cpu_per_move(play)


def compare_with_spiel(name: str) -> None:
    import pyspiel

    game = pyspiel.load_game(TABLES[name][4])
    ours, theirs = best_of(arena(name), spiel_playouts(game), rounds=3)
    report(
        f"{name}: against OpenSpiel's C++", f"{ours:.1f} ns and {theirs:.0f} ns", theirs / ours, "at least 8"
    )
    ours, theirs = best_of(
        lambda: cpu_per_move(lambda: match_from_python(name)),
        lambda: cpu_per_move(lambda: spiel_from_python(game)),
    )
    figures = f"{ours:.0f} ns and {theirs:.0f} ns"
    report(f"{name}: Match from Python, against it", figures, theirs / ours, "at least 1.5")
    matches, states = midgames(name), spiel_midgames(game)
    copy, clone, dealing = best_of(
        each(lambda match: match.copy(), matches),
        each(lambda state: state.clone(), states),
        each(Match.from_view, [match.view() for match in matches]),
    )
    report(
        f"{name}: a copy, against its clone", f"{copy:.0f} ns and {clone:.0f} ns", clone / copy, "no target"
    )
    figures = f"{dealing:.0f} ns and {ours:.0f} ns"
    report(f"{name}: from_view, against a move of Match", figures, dealing / ours, "no target")


def main() -> None:
    print("CPU time for a move: ours, then theirs.")
    with tempfile.TemporaryDirectory() as folder:
        for name, (*_, most, _) in TABLES.items():
            ours, bare = best_of(arena(name), bare_loop(name, folder), rounds=3)
            report(
                f"{name}: against the bare C loop",
                f"{ours:.1f} ns and {bare:.1f} ns",
                ours / bare,
                f"at most {most}",
            )
    if importlib.util.find_spec("pyspiel") is None:
        print("OpenSpiel is not installed: add --group bench to compare with it.")
        return
    for name in TABLES:
        compare_with_spiel(name)


if __name__ == "__main__":
    main()
