import pytest
from pygame import Rect

from client.window.ui.wording import under_name
from core.messages import msg
from tests.client.window import gallery
from tests.client.window.reading import words_on


def test_a_name_is_left_out_under_its_heading_only_where_the_sentence_opens_with_it():
    assert under_name(msg("{name} passed", name="Ada")) == "passed"
    assert under_name(msg("A pass by {name} now", name="Ada")) == "A pass by Ada now"


@pytest.mark.parametrize("template", ["{name} is up", "Up is {name}", "Now {name} is up"])
def test_a_long_name_is_cut_wherever_it_stands_and_the_sentence_is_not(app, template):
    gallery.search(app)
    app.layers[0].draw = lambda canvas: canvas.sentence(msg(template, name="W" * 24), 30, Rect(0, 0, 400, 40))
    words = words_on(app)
    assert "".join(one.text for one in words) == template.format(name="W" * 24)
    assert [one.text for one in words if one.cut] == ["W" * 24]
    assert words[-1].ink.right <= app.canvas.to_window((400, 0))[0] + 1
