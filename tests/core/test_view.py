"""A bot of one's own is given what release 1.0 gave it."""

import hashlib
import json
import re
from pathlib import Path

import pytest

import core
from core import Choice
from core.view import in_english
from tests.core.positions import new_match, staged_sequence
from tests.core.seen_views import seen_views

# Made by running `seen_views` on release 1.0.
SAMPLES = json.loads(Path(__file__).with_name("views-1.0.json").read_bytes())


def words(views):
    """Every label, note and reason, with `_` for its cards and spaces."""
    parts = (
        part for v in views for part in v["hand"]["cards"] + v["hand"]["choices"] + v["public"]["recent"]
    )
    texts = {part[key] for part in parts for key in ("label", "note", "why_not") if key in part}
    return sorted({re.sub(r"(10|[2-9AJQK])[♠♥♦♣]|\b[a-j]\d+", "_", text) for text in texts})


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: str(sample["match"]))
def test_a_bots_views_are_those_of_release_1_0(sample):
    views = seen_views(*sample["match"])
    assert (len(views), words(views)) == (sample["views"], sample["words"])
    assert hashlib.sha256(json.dumps(views).encode()).hexdigest() == sample["sha256"]


def test_the_public_names_are_those_of_release_1_0():
    names = "Arena Bot CardnightError Choice Record SequencePublic SevensPublic Standings View choose_move"
    assert set(names.split()) <= set(core.__all__) & set(vars(core))


def test_a_choice_is_built_compared_and_hashed_by_its_five_fields():
    given = in_english(staged_sequence(["5H", ""], []).view(0)).hand.choices
    built = Choice("5H@e5", "place", "Put a chip on e5", "5H", 44)
    assert built == Choice(text="5H@e5", kind="place", label="Put a chip on e5", card="5H", space=44)
    assert built in given and built in set(given)
    assert Choice("5H@e5", "place", "Another label", "5H", 44) not in given
    with pytest.raises(AttributeError):
        built.label = ""


def test_a_view_that_is_already_english_stays_as_it_is():
    match = new_match("sevens", 3, {}, 0)
    match.play(match.turn, "7H")
    view = in_english(match.view(match.turn))
    assert view.public.recent[0].label == "played 7♥"
    assert in_english(view) == view
