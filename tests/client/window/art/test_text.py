import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from client.window.art import clear_caches, fonts
from client.window.art.palette import CREAM
from client.window.art.runs import clusters, runs
from client.window.art.text import line, paragraph
from tests.client.window.art.test_art import pixels
from tests.support import needs

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=40)
FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture
def forget_fonts():
    yield
    fonts.font_for.cache_clear()
    clear_caches()


def order(text):
    return [(run.text, run.right_to_left) for run in runs(clusters(text), True)]


@given(ANY_TEXT, st.integers(1, 80), st.integers(0, 400), st.booleans())
@example("", 20, 100, True)
@example("\0", 20, 100, True)
@example("\u200b", 20, 100, True)
@example("\u0301\u200d", 20, 100, True)
@example("\ud800", 20, 100, True)
@example("W" * 100_000, 20, 100, True)
@example("﷽" * 24, 60, 100, False)
@example(FAMILY * 9 + "王小明 محمد", 30, 200, True)
def test_any_text_stays_in_its_box(text, size, width, bold):
    drawn = line(text, size, CREAM, width, bold=bold)
    assert drawn.width <= width
    assert drawn.height == line("A", size, CREAM).height
    assert paragraph(text, size, CREAM, width + 1, bold=bold).width == width + 1


def test_text_is_cut_only_when_it_must_be():
    full = line("Bartholomew", 30, CREAM)
    assert pixels(line("Bartholomew", 30, CREAM, full.width)) == pixels(full)
    cut = line("Barth…", 30, CREAM)
    assert pixels(line("Bartholomew", 30, CREAM, cut.width + 2)) == pixels(cut)


def test_characters_that_control_or_do_not_show_are_dropped():
    assert clusters("a\0\x1b\u200b\u202e\udfffb\nc") == ["a", "b", " ", "c"]


def test_an_emoji_is_never_cut_in_two():
    assert clusters(f"{FAMILY}👍🏽🇬🇧🇫🇷") == [FAMILY, "👍🏽", "🇬🇧", "🇫🇷"]


def test_a_conjunct_or_a_syllable_is_never_cut_in_two():
    assert clusters("प्रिया") == ["प्रि", "या"]
    assert clusters("กำลัง") == ["กำ", "ลั", "ง"]


@pytest.mark.parametrize("marks", ["\u0302", "\u0316", "\u0302\u0316"])
def test_a_tower_of_marks_does_not_move_the_letters(marks):
    def last_letter(surface):
        return pixels(surface.subsurface(surface.width - 20, 0, 20, surface.height))

    assert last_letter(line(f"X{marks * 60}  H", 30, CREAM)) == last_letter(line("X  H", 30, CREAM))


def test_a_right_to_left_name_keeps_its_place_in_a_sentence():
    assert order("שרה won 5") == [("שרה", True), (" won 5", False)]
    assert order("to שרה כהן!") == [("to ", False), ("כהן", True), (" ", True), ("שרה", True), ("!", False)]
    assert order("שרה 12") == [("12", False), (" ", True), ("שרה", True)]


def test_hebrew_starts_on_the_right():
    first = line("ש", 40, CREAM)
    name = line("שרה", 40, CREAM)
    assert pixels(name.subsurface(name.width - first.width + 4, 0, first.width - 4, name.height)) == pixels(
        first.subsurface(4, 0, first.width - 4, first.height)
    )


def test_arabic_letters_join():
    assert len(pygame.mask.from_surface(line("محمد", 60, CREAM)).connected_components()) == 1


@pytest.mark.parametrize(("font", "pair"), [("notosanscjksc", "王明"), ("notocoloremoji", "🦄🦊")])
def test_other_scripts_come_from_the_systems_fonts(font, pair):
    if not pygame.font.match_font(font):
        needs.missing(f"the font {font} is not installed")
    one, other = (line(character, 30, CREAM) for character in pair)
    assert pixels(one) != pixels(other)
    assert 25 <= one.width <= 45


def test_a_damaged_system_font_gives_way_to_a_box(tmp_path, monkeypatch, forget_fonts):
    (tmp_path / "bad.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: str(tmp_path / "bad.ttf"))
    assert pixels(line("龘", 31, CREAM)) == pixels(line("\u0378", 31, CREAM))


def test_european_names_never_list_the_systems_fonts(monkeypatch, forget_fonts):
    monkeypatch.delattr(pygame.font, "match_font")
    assert line("Zoë Ελένη Дмитрий 10♥ – …", 23, CREAM).width > 200


def test_text_is_drawn_where_sdl_ttf_cannot_shape(monkeypatch):
    class Unshaping(pygame.font.Font):
        def set_script(self, script):
            raise pygame.error("Unsupported")

    before = pixels(line("Plain", 20, CREAM))
    clear_caches()
    monkeypatch.setattr(fonts, "font", Unshaping)
    assert pixels(line("Plain", 20, CREAM)) == before


def test_text_is_drawn_after_pygame_restarts():
    before = pixels(line("Again", 20, CREAM))
    pygame.font.quit()
    clear_caches()
    assert pixels(line("Again", 20, CREAM)) == before


def test_a_paragraph_breaks_at_spaces_and_inside_a_word_that_is_too_long():
    width = line("one two thr", 20, CREAM, bold=False).width
    assert pixels(paragraph("one two three", 20, CREAM, width)) == pixels(
        paragraph("one two\nthree", 20, CREAM, width)
    )
    width = line("mmm", 20, CREAM, bold=False).width
    assert pixels(paragraph("mmmmm", 20, CREAM, width)) == pixels(paragraph("mmm\nmm", 20, CREAM, width))
