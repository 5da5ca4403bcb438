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

from core import Arena
from core.match import Match
from core.native.rng import Rng
from core.options import Options
from core.registry import GAMES

T = TypeVar("T")
# Seats, options, games for one timing, the most times the bare loop, and OpenSpiel's nearest game.
TABLES: dict[str, tuple[int, Options, int, float, str]] = {
    "sequence": (2, {}, 100_000, 2, "gomoku(size=10,connect=5)"),
    "sevens": (4, {"rounds": 1}, 500_000, 1.5, "hearts(pass_cards=False)"),
}
PYTHON_GAMES = 1000


def bare_loop(name: str, folder: str) -> Callable[[], float]:
    program = Path(folder) / name
    source = Path(__file__).with_name("limit") / f"{name}.c"
    subprocess.run([os.environ.get("CC", "cc"), "-O2", source, "-o", program], check=True)
    return lambda: float(subprocess.run([program], capture_output=True, check=True).stdout.split()[0])


def arena(name: str) -> Callable[[], float]:
    seats, options, games, *_ = TABLES[name]
    return lambda: cpu_per_move(lambda: Arena(name, ["random"] * seats, options).play(games).moves)


def state_from_python(name: str) -> int:
    """The compiled state, whose moves are numbers as OpenSpiel's are. Every move is checked."""
    seats, options, *_ = TABLES[name]
    engine = GAMES[name].new_engine(seats, GAMES[name].resolve_options(seats, options))
    kind: Any = type(engine.state)
    pack = engine.dealing.cards
    arguments = (seats, 2, False) if name == "sequence" else (seats, 1, 0)
    rng, moves = Rng(0), 0
    for _ in range(PYTHON_GAMES):
        state = kind(*arguments)
        state.deal(0, rng.shuffled(pack))
        while (seat := state.turn) is not None:
            if legal := state.legal(seat):
                state.make(seat, pick(legal))
                moves += 1
            else:
                state.restock(rng.shuffled(state.discards))
    return moves


def match_from_python(name: str) -> int:
    """A whole Match, with moves as text, a secret shuffle, labelled events and a record."""
    seats, options, *_ = TABLES[name]
    moves = 0
    for _ in range(PYTHON_GAMES // 5):
        match = Match.new(name, ["A"] * seats, options)
        while not match.finished:
            match.play(*pick(match.legal()))
        moves += len(match.moves)
    return moves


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
    state, match, theirs = best_of(
        lambda: cpu_per_move(lambda: state_from_python(name)),
        lambda: cpu_per_move(lambda: match_from_python(name)),
        lambda: cpu_per_move(lambda: spiel_from_python(game)),
    )
    report(
        f"{name}: GameState from Python, against it",
        f"{state:.0f} ns and {theirs:.0f} ns",
        theirs / state,
        "at least 2",
    )
    report(
        f"{name}: Match from Python, against it",
        f"{match:.0f} ns and {theirs:.0f} ns",
        theirs / match,
        "no target",
    )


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
