"""The board of Sequence and the rows of Sevens: what shows, and when."""

import itertools
from unittest import mock

import pygame
import pytest
from pygame import Rect

from client.settings import Preferences
from client.window.art import cards
from client.window.art.palette import GOLD, INK, TEAM_COLOURS
from client.window.art.text import lettering
from client.window.games import RENDERERS
from client.window.games.renderer import TimedEvent
from client.window.games.sequence.board import field, space_boxes
from client.window.games.sevens.places import ACE_HIGH, Places
from client.window.ui.backdrop import Backdrop
from client.window.ui.canvas import Canvas
from client.window.ui.layout import MAIN, STAGE, TABLE_ABOVE_HAND
from core.cards import RANKS, SUITS
from core.moments import LANDS_AT, LINE_DRAWN_AT
from tests.client.window.staging import find

JUST = 0.01
AREAS = [MAIN, TABLE_ABOVE_HAND, Rect(40, 50, 700, 500)]


def table_at(public, seconds, *, still=False):
    """That long after its last move arrived."""
    canvas = Canvas(pygame.Surface(STAGE.size), Backdrop(), Preferences(reduced_motion=still), seconds, None)
    RENDERERS["sequence"].draw_static(canvas, MAIN, public)
    RENDERERS["sequence"].draw_table(canvas, MAIN, public, [TimedEvent(public.recent[-1], 0)], None)
    RENDERERS["sequence"].draw_over(canvas, MAIN, public, [TimedEvent(public.recent[-1], 0)], None)
    return canvas.surface


def amount(surface, colour, box):
    return pygame.mask.from_threshold(surface.subsurface(box), colour, (45, 45, 45, 255)).count()


@pytest.fixture
def five():
    public = find("sequence", 2, lambda match: any(match.public().sequences)).public()
    return public, sorted(public.recent[-1].completed)


def test_a_chip_lands_and_then_its_line_is_drawn_and_then_it_is_locked(five):
    public, line = five
    event, boxes = public.recent[-1], space_boxes(MAIN)
    space, team = boxes[event.space], TEAM_COLOURS[public.teams[event.seat]]
    assert amount(table_at(public, 0.1), team, space) == 0
    assert amount(table_at(public, LANDS_AT), team, space) > 1000

    def links(seconds):
        table = table_at(public, seconds)
        pairs = itertools.pairwise(pygame.Vector2(boxes[at].center) for at in line)
        between = [one.lerp(other, 0.5) for one, other in pairs]
        return [table.get_at((int(at.x), int(at.y)))[:3] == GOLD for at in between]

    assert links(LANDS_AT - JUST) == [False] * 4
    halfway = links((LANDS_AT + LINE_DRAWN_AT) / 2)
    assert (halfway[0], halfway[3]) == (True, False)
    assert links(60) == [True] * 4
    for seconds, locked in ((LINE_DRAWN_AT - JUST, False), (LINE_DRAWN_AT + JUST, True)):
        with mock.patch.object(Canvas, "chip") as chip:
            table_at(public, seconds)
        assert {call.kwargs["locked"] for call in chip.call_args_list} == {locked}


def test_with_reduced_motion_the_line_is_there_at_once(five):
    settled = pygame.image.tobytes(table_at(five[0], 60), "RGB")
    assert pygame.image.tobytes(table_at(five[0], 0, still=True), "RGB") == settled


def test_a_chip_stays_until_the_jack_that_takes_it_has_landed():
    public = find("sequence", 2, lambda match: match.moves and match.last_event.kind == "remove").public()
    event = public.recent[-1]
    space, team = space_boxes(MAIN)[event.space], TEAM_COLOURS[1 - public.teams[event.seat]]
    assert amount(table_at(public, LANDS_AT - JUST), team, space) > 1000
    assert amount(table_at(public, LANDS_AT + JUST), team, space) == 0


@pytest.mark.parametrize("area", AREAS)
def test_the_spaces_fill_the_frame_and_do_not_touch(area):
    boxes = space_boxes(area)
    assert field(area).contains(all_of_them := boxes[0].unionall(boxes))
    assert all_of_them.inflate(12, 12).contains(field(area))
    assert all(box.inflate(2, 2).collidelistall(boxes) == [at] for at, box in enumerate(boxes))


@pytest.mark.parametrize("height", [20, 42, 120])
def test_a_ten_has_a_whole_nought_beside_its_one(height):
    ten, nought = cards.rank_letters("T", height, INK), lettering("0", height, INK)
    one, zero = sorted(pygame.mask.from_surface(ten, 60).get_bounding_rects(), key=lambda box: box.x)
    assert zero.size == pygame.mask.from_surface(nought, 60).get_bounding_rects()[0].size
    assert one.right < zero.left
    assert ten.width <= 1.25 * height


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("ranks", [RANKS, ACE_HIGH])
def test_each_card_of_a_row_has_a_place_of_its_own_in_order(area, ranks):
    places = Places(area, ranks)
    boxes = [places.in_view(rank + suit) for suit in SUITS for rank in ranks]
    assert all(area.contains(box) and box.collidelistall(boxes) == [at] for at, box in enumerate(boxes))
    assert all(one.right == other.left for one, other in itertools.pairwise(boxes[: len(ranks)]))
    for card in (rank + "H" for rank in ranks):
        assert places.in_view(card).contains(places.stranded(card))
        assert places.whole(card).contains(places.gap(card))
