"""Plays each level against the one below it, on paired deals, and times the expert's moves.

uv run python benchmarks/strength.py [--jobs N] [NAME ...]
"""

import argparse
import random
import time
from typing import Any

from core import Arena, Standings, View, choose_move
from core.match import TableMatch
from core.options import Options
from core.registry import GAMES
from core.view import Level

PLAYOUTS = 2000
SEED = 2026  # for reported figures only: tune on others
RANKS, SEVEN = "A23456789TJQK", 6
ONE_ROUND: Options = {"rounds": 1}
# The game, the levels with the one that is measured first, the options, and how many games.
CONTESTS: dict[str, tuple[str, Any, Options, int]] = {
    "sequence": ("sequence", "expert normal", {}, 2000),
    "sevens": ("sevens", "expert normal normal normal", ONE_ROUND, 10_000),
    "sevens-independent": ("sevens", "expert independent independent independent", ONE_ROUND, 10_000),
    "sequence-three": ("sequence", "expert normal normal", {}, 450),
    "sequence-teams": ("sequence", "expert normal expert normal", {}, 400),
    "sevens-match": ("sevens", "expert normal normal normal", {"rounds": 5}, 300),
    "sequence-expert-easy": ("sequence", "expert easy", {}, 200),
    "sevens-expert-easy": ("sevens", "expert easy easy easy", ONE_ROUND, 600),
    "sequence-normal": ("sequence", "normal easy", {}, 10_000),
    "sevens-normal": ("sevens", "normal easy easy easy", ONE_ROUND, 10_000),
    "sequence-easy": ("sequence", "easy random", {}, 10_000),
    "sevens-easy": ("sevens", "easy random random random", ONE_ROUND, 10_000),
}
TRADITIONS = [tradition.name for tradition in GAMES["sevens"].traditions]
# Under house rules, ties are common enough that the figure is a share of all wins.
TRADITION_LEVELS: tuple[Any, ...] = ("normal random random random", "expert normal normal normal")
TRADITION_GAMES = 4000
HOUSE_PLAYOUTS, HOUSE_GAMES = 300, 400  # for Sequence's house rules
SEQUENCE_RULES: dict[str, tuple[int, Options]] = {
    "one-to-win": (2, {"to_win": 1}),
    "three-to-win": (2, {"to_win": 3}),
    "shuffled": (2, {"board": "shuffled"}),
    **{f"uneven-{seats}": (seats, {"uneven": True}) for seats in (5, 7, 11)},
}


class TimedExpert:
    def __init__(self) -> None:
        self.seconds: list[float] = []

    def __call__(self, view: View[Any]) -> str:
        started = time.thread_time()
        move = choose_move(view, "expert", seed=len(self.seconds), playouts=PLAYOUTS)
        self.seconds.append(time.thread_time() - started)
        return move


def independent_normal(view: View[Any]) -> str:
    """`normal` at Sevens as the manual describes it. Of two equals it takes the one that ours would not."""
    held = {card.card for card in view.hand.cards}

    def worth(card: str) -> tuple[int, int, int]:
        rank, total = RANKS.index(card[0]), 0
        below, above = RANKS[:rank][::-1], RANKS[rank + 1 :]
        for way in [below] * (rank <= SEVEN) + [above] * (rank >= SEVEN):
            mine = [other + card[1] in held for other in way]
            gift = mine[::-1].index(True) if any(mine) else len(mine)
            total += 2 * (mine.count(False) - gift) - gift
        return total, rank, "SHDC".index(card[1])

    texts = [choice.text for choice in view.hand.choices]
    return texts[0] if len(texts) == 1 else max(texts, key=worth)


def contest(name: str, args: argparse.Namespace) -> None:
    game, levels, options, games = CONTESTS[name]
    players = [independent_normal if level == "independent" else level for level in levels.split()]
    arena = Arena(game, players, options, seed=args.seed, playouts=PLAYOUTS, paired=True)
    standings = arena.play(games, jobs=args.jobs)
    share = share_of(standings.wins[0], games)
    print(
        f"{name:<21} {levels:<28} {share} of {games:,}, {standings.draws} drawn",
        flush=True,
    )


def tradition(name: str, args: argparse.Namespace) -> None:
    for levels in TRADITION_LEVELS:
        arena = Arena(
            "sevens", levels.split(), {"rules": name, **ONE_ROUND}, seed=args.seed, playouts=PLAYOUTS
        )
        wins = arena.play(TRADITION_GAMES, jobs=args.jobs).wins
        print(f"{name:<21} {levels:<28} {share_of(wins[0], sum(wins))} of {sum(wins):,} wins", flush=True)


def sequence_rule(name: str, args: argparse.Namespace) -> None:
    """Each deal is played with the experts on either team. The arena would mix up uneven teams."""
    (seats, options), chance, wins = SEQUENCE_RULES[name], random.Random(args.seed), 0
    for seed in [chance.randbytes(32) for _ in range(HOUSE_GAMES // 2)]:
        for team in (0, 1):
            match = TableMatch.new("sequence", ["Bot"] * seats, options, seed)
            while (seat := match.turn) is not None:
                level: Level = "expert" if seat % 2 == team else "normal"
                move = choose_move(
                    match.view(seat), level, seed=chance.getrandbits(32), playouts=HOUSE_PLAYOUTS
                )
                match.play(seat, move)
            wins += team in match.winners
    print(f"{name:<21} {'expert normal':<28} {share_of(wins, HOUSE_GAMES)} of {HOUSE_GAMES:,}", flush=True)


def share_of(wins: int, whole: int) -> str:
    low, high = Standings(whole, 0, 0, (wins,)).interval(0)
    return f"{wins / whole:.1%} ({low:.1%} to {high:.1%})"


def time_moves() -> None:
    for game, seats in (
        ("sequence", 2),
        ("sequence", 3),
        ("sequence", 12),
        ("sevens", 2),
        ("sevens", 4),
        ("sevens", 8),
    ):
        expert = TimedExpert()
        Arena(game, [expert] * seats, ONE_ROUND if game == "sevens" else {}, seed=SEED).play(3)
        mean, most = 1000 * sum(expert.seconds) / len(expert.seconds), 1000 * max(expert.seconds)
        print(
            f"{game}, {seats} seats: {mean:.1f} ms a move, and {most:.1f} ms at most (the limit is 50)",
            flush=True,
        )


def main() -> None:
    names = [*CONTESTS, *TRADITIONS, *SEQUENCE_RULES, "time"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(names)} (default: all)")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    if unknown := set(args.names) - set(names):
        parser.error(f"no such contest: {', '.join(unknown)}")
    for name in args.names or names:
        if name == "time":
            time_moves()
        elif name in TRADITIONS:
            tradition(name, args)
        elif name in SEQUENCE_RULES:
            sequence_rule(name, args)
        else:
            contest(name, args)


if __name__ == "__main__":
    main()
