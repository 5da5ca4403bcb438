"""Every word on the screen is a sentence of the catalogue, or else someone's own text."""

import functools
import itertools
import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

from client import locales
from client.window import art
from client.window.art import text as art_text
from client.window.games import RENDERERS
from client.window.games.guide import page_picture
from core.errors import CardnightError
from core.looks import BOTS
from core.match import read_match
from core.messages import Catalogue
from core.registry import GAMES
from core.text import clean_name
from tests.client.window import gallery
from tests.client.window.games.test_guide import every_page
from tests.client.window.staging import AWKWARD, NAMES

ROOT = Path(__file__).parents[3]
KEYWORDS = {"msg": None, "tr": None, "msg_n": (1, 2), "tr_n": (1, 2)}
MARK = "жЖ"  # in two cases, so that a change of case spoils it
USERS_TEXT = [
    *NAMES,
    *AWKWARD,
    *gallery.LONG,
    *map(clean_name, AWKWARD, itertools.repeat("")),
    *BOTS.values(),
    "Screen",
    "Grandma",
    "/screen",
    "HK4 7TW",
]
USERS_WORDS = {word for text in USERS_TEXT for word in re.findall("[A-Za-z]+", text)}


@functools.cache
def marked_catalogue():
    """Has only what Babel extracts, with a mark for each word. Its lists and dates have no Latin letters."""
    forms = {}
    for path in (path for package in ("core", "net", "client") for path in (ROOT / package).rglob("*.py")):
        if re.search(r"\b(msg|tr)(_n)?\(", path.read_text("utf-8")):
            for _, found, _, _ in extract_from_file("python", path, KEYWORDS):
                templates = [found] if isinstance(found, str) else found
                forms[templates[0]] = [
                    re.sub(r"({\w+})|[A-Za-z]+", lambda one: one[1] or MARK, each) for each in templates
                ]
    return Catalogue("ja", forms)


@pytest.fixture
def drawn(monkeypatch):
    """Each text that is drawn, in the marked language."""
    texts = []

    def noting(draw):
        def note(text, *rest, **style):
            texts.append(text)
            return draw("", *rest, **style)

        return note

    for name in ("line", "paragraph"):
        monkeypatch.setattr(art_text, name, noting(getattr(art_text, name)))
    monkeypatch.setattr(locales, "read_catalogue", lambda path: marked_catalogue())
    locales.catalogue.cache_clear()
    art.clear_caches()
    yield texts
    locales.catalogue.cache_clear()
    art.clear_caches()


def unmarked(texts):
    """The words left over. A lone letter is a rank, a column or a key on the screen's keyboard."""
    words = re.findall(f"[A-Za-z]{{2,}}|[{MARK}]+", " ".join(texts).replace(MARK, " "))
    cut = re.findall("([A-Za-z]+)…", " ".join(texts))
    shortened = {word for word in cut if any(name.startswith(word) for name in USERS_WORDS)}
    return set(words) - USERS_WORDS - shortened


@pytest.mark.parametrize("name", gallery.SCENES)
def test_a_scene_has_no_words_of_its_own(app, drawn, home, name):
    gallery.stage(app, name)
    assert any(MARK in text for text in drawn)
    assert unmarked(drawn) <= unmarked(about_damaged_files(home))


def about_damaged_files(folder):
    """A file's name, and the core's refusal of it, which the command line prints too and is English."""
    for path in folder.glob("[0-9].json"):
        try:
            read_match(path)
        except CardnightError as error:
            yield str(error)


@pytest.mark.parametrize("game", RENDERERS)
def test_a_guide_has_no_words_of_its_own(app, drawn, game):
    for page in every_page(game):
        page_picture(page, (320, 180))
    assert {locales.say(lesson.title) for lesson in GAMES[game].lessons.values()} <= set(drawn)
    assert unmarked(drawn) == set()


def test_english_that_is_glued_to_a_sentence_or_missed_by_babel_is_found(drawn):
    assert unmarked([locales.tr("Next: {name}", name="Ada")]) == set()
    assert unmarked([locales.tr("Next: {name}", name="you")]) == {"you"}
    assert unmarked([locales.tr("No such " + "sentence")]) == {"No", "such", "sentence"}
    assert unmarked([locales.tr("Normal").lower()]) != set()
