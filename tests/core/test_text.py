import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text import NAME_LIMIT, clean_name, printable

ANY_TEXT = st.text(st.characters(exclude_categories=[]))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  Ada \t\n B ", "Ada B"),
        ("\x1b[2JAda\x9b\x07", "[2JAda"),
        ("A\u202eda\u2066", "Ada"),
        ("Ada\ud800", "Ada"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🚀 李", "👩\u200d🚀 李"),
        ("x" * 1_000_000, "x" * NAME_LIMIT),
        ("x" * 22 + "👩\u200d🚀", "x" * 22),
        ("x" * 23 + "🇯🇵", "x" * 23),
        ("x" * 21 + "👍🏽👍🏽", "x" * 21 + "👍🏽"),
        ("", "Player"),
        (" \u200b\u200d\u3164\u0301", "Player"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_clean_name(text, name):
    assert clean_name(text) == name


@given(ANY_TEXT)
def test_a_clean_name_is_short_safe_and_stays_as_it_is(text):
    name = clean_name(text)
    assert 0 < len(name) <= NAME_LIMIT
    assert clean_name(name) == printable(name) == name


def test_printable_shows_what_a_terminal_would_act_on():
    assert printable("é♥ \x1b[1m\n\u202e\udc80") == "é♥ \\x1b[1m\\n\\u202e\\udc80"
