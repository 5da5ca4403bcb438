"""Trains the playout policy, by which the expert plays its own later cards at Sevens.

uv run python benchmarks/tuning/train_playout_policy.py core/sevens/bots/playout-policy.bin
"""

import argparse
from pathlib import Path

from compiling import compiled

from core.bots.weights import write_weights
from core.registry import GAMES

RATES = (0.1, 0.1, 0.05, 0.02)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output", type=Path)
    parser.add_argument("--rounds", type=int, default=3_000_000, help="for each size of table")
    args = parser.parse_args()
    weights: list[float] = []
    with compiled("playout_policy_learner") as module:
        for seats in GAMES["sevens"].seat_counts:
            learner = module.Learner(seats)
            for rate in RATES:
                learner.train(args.rounds // len(RATES), rate)
            print(f"{seats} seats: {learner.share_won(200_000):.1%} won; {1 / seats:.1%} is even", flush=True)
            weights += learner.weights
    write_weights(args.output, weights)


if __name__ == "__main__":
    main()
