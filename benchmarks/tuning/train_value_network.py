"""Trains the value network with which the expert rates a Sequence position.

    uv run python benchmarks/tuning/train_value_network.py 2 core/sequence/bots/value-network-2-teams.bin

Those for `--to-win` 1 and 3 `--start` from that one.
Its games come from a stream of their own, which the arena does not use.
"""

import argparse
import time
from pathlib import Path
from typing import Any

from compiling import compiled

from core.bots.weights import read_weights, write_weights

# Seats, and whether the others use the network too or play as `normal` does. The first is printed.
TABLES = {
    2: [(2, False)] * 7 + [(2, True), (4, False), (6, True), (10, False)],
    3: [(3, False)] * 4 + [(3, True), (6, False), (9, False), (12, True)],
}
GAMES_A_TABLE = 128
REPORTS = 20


def train(learner: Any, args: argparse.Namespace) -> None:
    tables = TABLES[args.teams]
    laps = max(1, args.games // (GAMES_A_TABLE * len(tables) * REPORTS))
    for report in range(REPORTS):
        shares = []
        for lap in range(laps):
            rate = args.rate * (1.01 - (report + lap / laps) / REPORTS)
            for table in tables:
                share = learner.train(table[0], args.teams, GAMES_A_TABLE, rate, False, table[1])
                if table == tables[0]:
                    shares.append(share)
        print(
            f"{time.process_time():4.0f} s: wins {sum(shares) / len(shares):.1%} against normal", flush=True
        )
        write_weights(args.output, learner.weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("teams", type=int, choices=sorted(TABLES))
    parser.add_argument("output", type=Path)
    parser.add_argument("--to-win", type=int, choices=(1, 2, 3), default=2, help="with two teams")
    parser.add_argument("--games", type=int, default=2_000_000)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    args = parser.parse_args()
    with compiled("value_network_learner") as module:
        learner = module.Learner(seed=2**63 + args.games, to_win=args.to_win if args.teams == 2 else 1)
        if args.start:
            learner.weights = read_weights(args.start)
        else:  # an untrained network never wins, and so would learn nothing
            learner.train(args.teams, args.teams, 10_000, args.rate, True, False)
        train(learner, args)


if __name__ == "__main__":
    main()
