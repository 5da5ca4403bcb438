"""How long a toast stays. The gallery's test checks its place in every scene."""

import pytest

from client.window.ui.layout import SMALL
from client.window.ui.toasts import PAGE
from tests.client.window import gallery
from tests.client.window.reading import text_on, toasts_on

LONG = " ".join(f"word{number}" for number in range(40))


@pytest.mark.parametrize("name", ["home", "television", "sequence-12"])
def test_a_long_one_is_shown_whole_a_part_at_a_time(app, name):
    gallery.stage(app, name)
    app.toast(LONG)
    lines = []
    while parts := toasts_on(app):
        [(box, part)] = parts
        lines += part
        app.clock.now += PAGE + 0.001
    assert len(lines) > len(part)
    assert lines == list(range(app.canvas.line_count(LONG, SMALL, box.w)))


def test_it_goes_by_itself(app):
    gallery.stage(app, "sevens")
    app.toast("Sound is off", seconds=2)
    assert "Sound is off" in text_on(app)
    app.clock.now += 2.01
    assert app.step()
    assert "Sound is off" not in text_on(app)
