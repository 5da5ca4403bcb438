"""What is kept from frame to frame looks as if it had all been drawn again."""

from functools import partial
from unittest import mock

import pygame
import pytest
from pygame import Rect

from client.settings import Preferences
from client.window.games import RENDERERS
from client.window.ui.backdrop import Backdrop, Still
from client.window.ui.canvas import Canvas
from client.window.ui.layout import STAGE
from tests.client.window import gallery
from tests.client.window.gallery.moment_scenes import arrive, called_out, round_ended
from tests.client.window.inputs import point
from tests.client.window.reading import draw_afresh
from tests.client.window.staging import finished, new_match

LOW, HIGH, APART = Rect(0, 0, 400, 400), Rect(200, 200, 400, 400), Rect(1000, 0, 400, 400)


def check_frame(app):
    """A kept picture is blended once more, which may round a colour otherwise."""
    app.step()
    kept, targets = app.display.surface.copy(), list(app.canvas.targets)
    with mock.patch.object(app, "_backdrop", Backdrop()):
        draw_afresh(app)
    alike = pygame.mask.from_threshold(kept, 0, (3, 3, 3, 255), app.display.surface)
    assert alike.count() == kept.width * kept.height
    assert targets == list(app.canvas.targets)


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(
    "make", [lambda: finished(new_match("sequence", 4)), partial(round_ended, 5), partial(called_out, "jack")]
)
def test_it_keeps_up_with_a_move_a_toast_and_the_clock(app, make, seat):
    arrive(app, make(), seat, turn_left=20.0)
    app.toast("Sound is off", seconds=1.5)
    for _ in range(14):
        app.clock.now += 0.17
        check_frame(app)


def test_it_keeps_up_with_the_pointer_and_the_settings(app):
    gallery.stage(app, "sequence")
    for target in ("card:0", "spot:44", "menu"):
        point(app, target)
        check_frame(app)
    app.remember(four_colour=True, sort="rank")
    check_frame(app)


def test_the_table_is_not_drawn_again_while_a_card_flies_over_it(app):
    gallery.stage(app, "moment-block")
    with mock.patch.object(type(RENDERERS["sequence"]), "draw_table") as draw_table:
        app.clock.now += 0.1
        assert app.step()
        assert not draw_table.called
        app.clock.now += 0.5
        app.step()
        assert draw_table.called


def frame(backdrop, parts):
    """Of parts that are each a box and a colour: the picture, and the colours that had to be painted."""
    canvas, painted = Canvas(pygame.Surface((192, 108)), backdrop, Preferences(), 0, None), []

    def paint(colour):
        painted.append(colour)
        canvas.shade(STAGE, colour)

    canvas.felt(stills=[Still(box, partial(paint, colour), colour) for box, colour in parts])
    return pygame.image.tobytes(canvas.surface, "RGB"), painted


@pytest.mark.parametrize(
    ("parts", "painted"),
    [
        ([(LOW, "tan"), (HIGH, "grey"), (APART, "pink")], []),
        ([(LOW, "blue"), (HIGH, "grey"), (APART, "pink")], ["blue", "grey"]),
        ([(LOW, "tan"), (HIGH, "blue"), (APART, "pink")], ["blue"]),
        ([(LOW, "tan"), (APART, "grey"), (APART, "pink")], ["grey", "pink"]),
        ([(LOW, "tan")], []),
    ],
)
def test_a_change_repaints_that_part_and_what_lies_over_it(parts, painted):
    backdrop = Backdrop()
    frame(backdrop, [(LOW, "tan"), (HIGH, "grey"), (APART, "pink")])
    assert frame(backdrop, parts) == (frame(Backdrop(), parts)[0], painted)
