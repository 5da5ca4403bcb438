"""The sheet of pictures, against the looks that name them."""

from xml.etree import ElementTree

import pygame
import pytest

from client.window.art import files, pictures
from core.looks import BOTS, PICTURE_ROWS, REACTIONS, Look

SHEET = ElementTree.parse(files.PICTURES).getroot()
KEYS = [key for row in PICTURE_ROWS for key in row]


def test_each_picture_is_in_the_cell_where_the_page_looks_for_it():
    assert [(group.get("id"), group.get("transform")) for group in SHEET] == [
        (key, f"translate({100 * column} {100 * row})")
        for row, keys in enumerate(PICTURE_ROWS)
        for column, key in enumerate(keys)
    ]
    assert SHEET.get("viewBox") == f"0 0 {100 * len(PICTURE_ROWS[0])} {100 * len(PICTURE_ROWS)}"


def test_the_sheet_is_small_and_has_only_what_the_window_can_draw():
    tags = {element.tag.rpartition("}")[2] for element in SHEET.iter()}
    assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect"}
    assert not any({"style", "class"} & set(element.keys()) for element in SHEET.iter())
    assert files.PICTURES.stat().st_size < 35_000


def test_no_two_pictures_have_one_outline():
    outlines = [pygame.mask.from_surface(pictures.picture(key, 100)) for key in KEYS if key not in REACTIONS]
    for at, one in enumerate(outlines):
        for other in outlines[:at]:
            assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 400


@pytest.mark.parametrize("key", KEYS)
def test_a_picture_fills_its_ground_and_stays_on_it(key):
    drawn = pygame.mask.from_surface(pictures.picture(key, 200))
    assert drawn.count() > 200 * 200 / 3
    if key in REACTIONS:  # on the page, what touches the edge of a cell shows in the next
        assert pygame.Rect(1, 1, 198, 198).contains(pictures.picture(key, 200).get_bounding_rect())
    else:
        ground, bare = (
            pictures.portrait(Look(each, "sky"), 200) for each in (key, "tinbot" if key in BOTS else "bear")
        )
        assert pygame.mask.from_surface(ground).count() - pygame.mask.from_surface(bare).count() < 10
