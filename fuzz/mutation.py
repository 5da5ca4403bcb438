"""Small changes to a tree of lists, dictionaries and plain values."""

import copy

from core.registry import GAMES

NUMBERS = [
    -1,
    0,
    1,
    2,
    3,
    7,
    8,
    12,
    13,
    51,
    52,
    99,
    100,
    104,
    255,
    256,
    2**31 - 1,
    2**31,
    -(2**31),
    2**63 - 1,
]
WORDS = [
    "",
    "pass",
    "draw",
    "talk",
    "dead 7H",
    "discard JS",
    "stop",
    "give 7H",
    "cover AS",
    "give ??",
    "cover ??",
    "JD@a1",
    "JS@e5",
    "10h",
    "**",
    "\x1b[2J",
    "٣",
    "ß",
]
# The words that each house rule takes. One is swapped for another of its own, which gives another mix.
RULE_WORDS = [option.values for game in GAMES.values() for option in game.options if option.is_word]
RULE_WORDS.append(tuple(tradition.name for game in GAMES.values() for tradition in game.traditions))
ODD = [None, True, False, 0.5, [], {}, *NUMBERS, *WORDS]


def mutated(tree, rng):
    """Changes the tree in place, where it can, and returns it."""
    root = [tree]
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if root:
            _change(root, rng)
    return root[0] if root else None


def _somewhere(root, rng):
    """A container and one of its keys, found by a walk that tends to the larger branches."""
    node, key = root, 0
    while isinstance(node[key], list | dict) and node[key] and rng.random() < 0.93:
        node = node[key]
        keys = list(node) if isinstance(node, dict) else range(len(node))
        key = max(rng.choices(keys, k=2), key=lambda k: isinstance(node[k], list | dict))
    return node, key


def _change(root, rng):
    node, key = _somewhere(root, rng)
    value = node[key]
    places = (_somewhere(rng.choice([root, [node]]), rng) for _ in range(12))
    other, other_key = next(((n, k) for n, k in places if type(n[k]) is type(value)), (node, key))
    match rng.randrange(8):
        case 0:
            del node[key]
        case 1 if isinstance(node, list):
            node.insert(key, copy.deepcopy(other[other_key]))
        case 1 | 2 if isinstance(node, dict) and (words := [one for one in RULE_WORDS if value in one]):
            node[key] = rng.choice(words[0])
        case 2 if isinstance(value, list | str):
            node[key] = value[: rng.randrange(len(value) + 1)]
        case 2 | 3 if type(value) is int:
            node[key] = rng.choice([value - 1, value + 1, rng.choice(NUMBERS)])
        case 3 if isinstance(value, str) and value:
            at = rng.randrange(len(value))
            node[key] = value[:at] + rng.choice(value + "012.*JTaj@ ") + value[at + 1 :]
        case 4:
            node[key] = copy.deepcopy(rng.choice(ODD))
        case 5:
            node[key] = copy.deepcopy(other[other_key])
        case _:
            node[key], other[other_key] = copy.deepcopy(other[other_key]), copy.deepcopy(value)
