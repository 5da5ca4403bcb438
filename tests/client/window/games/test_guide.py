import pytest

from client.window.games import RENDERERS
from client.window.games.guide import page_picture
from core.registry import GAMES
from tests.client.window.art.test_art import pixels


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(800, 450), (1440, 830), (2880, 1620)])
def test_every_game_has_pages_that_fill_their_box_with_nothing_cut_off(game, size):
    pages = [page_picture(page, size) for page in RENDERERS[game].guide]
    assert 4 <= len({hash(pixels(page)) for page in pages}) == len(pages) <= 6
    for page in pages:
        assert page.size == size
        ink = page.get_bounding_rect()
        assert page.get_rect().inflate(-4, -4).contains(ink)
        assert ink.height > 0.85 * size[1]


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_follows_the_choice_of_deck(game):
    page = RENDERERS[game].guide[0]
    assert pixels(page_picture(page, (800, 450), True)) != pixels(page_picture(page, (800, 450)))
