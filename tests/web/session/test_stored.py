"""What a phone's browser keeps, in each format."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[2] / "samples"


def sample(number):
    return json.loads((SAMPLES / f"phone-{number}.json").read_text("utf-8"))


def parsed(node, stored):
    return node.call("client/web/session/stored.js", "parseStored", json.dumps(stored))


def test_format_2_opens_whole(node):
    assert parsed(node, sample(2)) == sample(2)


def test_format_1_keeps_every_field_and_its_commitment(node):
    assert parsed(node, sample(1)) == sample(2) | {"committed": None, "seen": None}
    assert parsed(node, sample(1) | {"promise": sample(2)["committed"]}) == sample(2) | {"seen": None}
