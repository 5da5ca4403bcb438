"""Matches that bots have played for a while, and the same matches with other hidden cards."""

import random

from msgspec.structs import replace

from core.bots.levels import choose_move
from core.match import TableMatch
from core.registry import GAMES

TABLES = [
    ("sevens", 2, {"rounds": 1}),
    ("sevens", 4, {"rounds": 2}),
    ("sevens", 7, {"target": 40}),
    ("sequence", 2, {}),
    ("sequence", 3, {}),
    ("sequence", 4, {"missed_draw": True}),
    ("sequence", 12, {"teams": 3}),
]
HOUSE_TABLES = [
    ("sevens", 3, {"rounds": 1, "rules": "ristiseiska"}),
    ("sevens", 4, {"rounds": 1, "rules": "pai-qi", "ace": "high", "again": True}),
    ("sevens", 5, {"rounds": 1, "rules": "shichi-narabe", "order": "six_first"}),
    ("sevens", 6, {"rounds": 1, "rules": "fan-tan", "stuck": "limit"}),
    ("sequence", 5, {"uneven": True, "to_win": 3, "board": "shuffled"}),
]


def new_match(game, seats, options, seed):
    return TableMatch.new(
        game, [f"P{seat}" for seat in range(seats)], options, random.Random(seed).randbytes(32)
    )


def turns(game, seats, options, seed, level="easy"):
    """Gives the match, and the seat about to move, before each move. The match is played on after each."""
    match, rng = new_match(game, seats, options, seed), random.Random(seed)
    while not match.finished:
        if match.between_rounds:
            match.deal()
        seat = rng.choice(match.waiting)
        yield match, seat
        match.play(seat, choose_move(match.view(seat), level, seed=rng.getrandbits(32), playouts=40))


def search_positions(table, seed, level="easy"):
    for match, seat in turns(*table, seed=seed, level=level):
        view = match.view(seat)
        if (position := GAMES[match.game].search_position(view)) is not None:
            yield match, view, position


def finished_match(game, seats, options, seed, level="easy"):
    *_, (match, _) = turns(game, seats, options, seed, level)
    return match


def staged_sequence(hands, moves, **options):
    """Seat 0 starts. Each seat is dealt the cards that it plays in `moves`, and then those in `hands`."""
    seats = len(hands)
    record = new_match("sequence", seats, options, 0).record()
    dealt = record.rounds[0]
    spare = sorted([card for hand in dealt.hands for card in hand] + list(dealt.draw_piles[0]))
    size = len(dealt.hands[0])
    wanted = [
        [text[:2] for mover, text in moves if mover == seat] + hand.split() for seat, hand in enumerate(hands)
    ]
    for card in (card for cards in wanted for card in cards):
        spare.remove(card)
    filler = [card for card in spare if card[0] != "J"] + [card for card in spare if card[0] == "J"]

    def next_card(seat):
        return wanted[seat].pop(0) if wanted[seat] else filler.pop(0)

    held = tuple(tuple(next_card(seat) for _ in range(size)) for seat in range(seats))
    pile = [next_card(seat) for seat, _ in moves]
    staged = replace(dealt, dealer=seats - 1, hands=held, moves=tuple(moves), draw_piles=((*pile, *filler),))
    return TableMatch.from_record(replace(record, rounds=(staged,)))


def spoiled(value, rng):
    """Another value of about the same type, as a nonsensical host might send."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int) or value is None:
        return rng.choice([-1, 0, 1, 2, 3, 11, 12, 99, 100, 2**31, 2**63])
    if isinstance(value, str):
        place = rng.randrange(len(value) + 1)
        mixed = value[:place] + rng.choice("012.*3♥") + value[place + 1 :]
        return rng.choice(["", "JS", "7H", "pass", mixed, mixed, value.replace(".", "0")])
    if isinstance(value, dict):
        return {key: spoiled(item, rng) for key, item in value.items() if rng.random() < 0.8}
    if not isinstance(value, tuple):
        field = rng.choice(value.__struct_fields__)
        old = getattr(value, field)
        return value if old is None else replace(value, **{field: spoiled(old, rng)})
    if not value or rng.random() < 0.3:
        return value[1:] if rng.random() < 0.5 or len(value) == 2 else value * 40
    place = rng.randrange(len(value))
    return (*value[:place], spoiled(value[place], rng), *value[place + 1 :])
