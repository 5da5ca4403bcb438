import pytest

from client import guide
from core.registry import GAMES
from tests.client.test_art import pixels


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(800, 450), (1440, 830), (2880, 1620)])
def test_every_game_has_pages_that_fill_their_box_with_nothing_cut_off(game, size):
    pages = [guide.page(game, index, size) for index in range(guide.page_count(game))]
    assert 4 <= len({hash(pixels(page)) for page in pages}) == len(pages) <= 6
    for page in pages:
        assert page.size == size
        ink = page.get_bounding_rect()
        assert page.get_rect().inflate(-4, -4).contains(ink)
        assert ink.height > 0.85 * size[1]


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_follows_the_choice_of_deck(game):
    assert pixels(guide.page(game, 0, (800, 450), True)) != pixels(guide.page(game, 0, (800, 450)))
