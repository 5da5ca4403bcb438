import pytest

from client.window.dialogs.guide import pages_of
from client.window.games import RENDERERS
from client.window.games.guide import page_picture
from client.window.ui.scene import Rules
from core.messages import verbatim
from core.registry import GAMES
from tests.client.window.art.test_art import pixels


def pages_for(game, *lessons):
    return pages_of(game, Rules(verbatim("Ours"), (), lessons))


def every_page(game):
    return [page for key in GAMES[game].lessons for page in pages_for(game, key)]


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_has_a_picture(game):
    assert set(RENDERERS[game].pictures) == set(GAMES[game].lessons)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(800, 450), (1440, 830), (2880, 1620)])
def test_every_game_has_pages_that_fill_their_box_with_nothing_cut_off(game, size):
    pages = [page_picture(page, size) for page in (every_page(game) if size[0] == 800 else pages_of(game))]
    assert 4 <= len({hash(pixels(page)) for page in pages}) == len(pages)
    for page in pages:
        assert page.size == size
        ink = page.get_bounding_rect()
        assert page.get_rect().inflate(-4, -4).contains(ink)
        assert ink.height > 0.85 * size[1]


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_follows_the_choice_of_deck(game):
    page = pages_of(game)[0]
    assert pixels(page_picture(page, (800, 450), True)) != pixels(page_picture(page, (800, 450)))


@pytest.mark.parametrize("lesson", ["aim", "again", "score:pips:high"])
def test_other_pictures_follow_a_high_ace(lesson):
    low, high = (pages_for("sevens", lesson, ace)[0] for ace in ("ace:low", "ace:high"))
    assert pixels(page_picture(low, (800, 450))) != pixels(page_picture(high, (800, 450)))


def test_a_lesson_that_this_window_does_not_know_is_left_out():
    assert [page.title for page in pages_for("sevens", "jokers", "aim")] == [
        GAMES["sevens"].lessons["aim"].title
    ]
    assert [page.title for page in pages_for("sevens", "jokers")] == [GAMES["sevens"].title]
