"""The order in which the page's boards show a move."""

import math

import pytest

from core.moments import LANDS_AT, LINE_DRAWN_AT
from tests.web.shared_screen import moments
from tests.web.states import played

pytestmark = pytest.mark.slow

JUST = 0.002
LINE_ENDS = """(path) => [0, path.getTotalLength()].map((length) => {
    const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
    return [x, y];
})"""


def opacity(television, selector):
    return float(television.page.locator(selector).evaluate("each => getComputedStyle(each).opacity"))


def centre(television, space):
    box = television.page.locator(".space").nth(space).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_chip_lands_and_then_its_line_is_drawn_and_then_it_counts(new_television, table):
    television, event = new_television(moving=True), played(*moments.MOMENTS["sequence"]).last_event
    page, chip = television.page, f"[data-space='{event.space}'] > .chip"
    moments.begin(television, table, "sequence")
    first, last = (centre(television, end(event.completed)) for end in (min, max))

    def drawn():
        start, end = page.locator(".lines .thread").evaluate(LINE_ENDS)
        assert math.dist(start, first) < 2
        return 1 - math.dist(end, last) / math.dist(first, last)

    assert opacity(television, chip) == 0
    moments.pass_time(television, LANDS_AT + JUST)
    assert opacity(television, chip) == 1
    assert drawn() == pytest.approx(0, abs=0.02)
    moments.pass_time(television, (LINE_DRAWN_AT - LANDS_AT) / 2)
    assert drawn() == pytest.approx(0.5, abs=0.02)
    assert page.locator(".space.locked").count() == 0
    assert "1/2" not in page.inner_text(".facts")
    moments.pass_time(television, (LINE_DRAWN_AT - LANDS_AT) / 2)
    assert drawn() == pytest.approx(1, abs=0.02)
    assert page.locator(".space.locked").count() >= 4
    assert "1/2" in page.inner_text(".facts")


def test_a_card_is_in_its_row_only_once_it_has_landed(new_television, table):
    television = new_television(moving=True)
    moments.begin(television, table, "card")
    assert opacity(television, ".slot.latest") == 0
    moments.pass_time(television, LANDS_AT + JUST)
    assert opacity(television, ".slot.latest") == 1
