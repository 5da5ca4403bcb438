"""Records and matches for tests to start from."""

import json
import random
from pathlib import Path

from core.match import TableMatch
from core.record import parse_record
from tests.core.model.sequence import TABLES, UNEVEN_TABLES, Sequence
from tests.core.model.sevens import Sevens
from tests.core.model.styles import HOUSE_STYLES, SEVENS_STYLES, anything, tiring

CASES = sorted(Path(__file__).with_name("cases").glob("*.json"))
HOUSE_CASES = sorted(Path(__file__).with_name("cases").glob("house/*.json"))


def case(name):
    return json.loads(Path(__file__).with_name("cases").joinpath(f"{name}.json").read_bytes())


def load(document, upto=None):
    return TableMatch.from_record(parse_record(json.dumps(document)), upto=upto)


def played_out(game, style):
    while not game.finished:
        game.play(*style(game))
    return game


def sevens_game(players, seed, **options):
    return played_out(Sevens(players, random.Random(seed), **options), anything)


def sequence_game(players, teams, seed, style, missed_draw=False, **house):
    return played_out(Sequence(players, teams, random.Random(seed), missed_draw, **house), style)


def house_sevens(mix, seed):
    """A match under those house rules, yet to be played, and a style to play it in."""
    rng = random.Random(f"{mix} {seed}")
    length = rng.choice([{"rounds": 1}] * 7 + [{"rounds": 2, "target": rng.choice([3, 30])}])
    return Sevens(rng.randint(2, 8), rng, **length, **mix), rng.choice(SEVENS_STYLES)


def house_sequence(mix, seed):
    """The same for Sequence. Seeds in a row go through the styles, and every other one has uneven teams."""
    rng = random.Random(f"{mix} {seed}")
    table = rng.choice(UNEVEN_TABLES if seed % 2 else TABLES)
    uneven = table in UNEVEN_TABLES or rng.random() < 0.5
    style = HOUSE_STYLES[seed % len(HOUSE_STYLES)]
    missed_draw = style is tiring or rng.random() < 0.5  # that style is about missing draws
    return Sequence(*table, rng, missed_draw, uneven=uneven, **mix), style
