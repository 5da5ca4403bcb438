"""Reads the text of a frame, and where it lies."""

import contextlib
from typing import NamedTuple
from unittest import mock

import pygame

from client.window.art import text as art_text
from client.window.games import RENDERERS
from client.window.ui.canvas import Canvas


class Words(NamedTuple):
    text: str
    size: float  # in stage units
    ink: pygame.Rect  # in pixels
    cut: bool


def draw_afresh(app):
    """A frame in which all is drawn again that lies beside the table, though nothing has changed."""
    with mock.patch.object(Canvas, "keep", lambda canvas, boxes, key, paint: paint()):
        app.draw()


def words_on(app):
    """The text of the top layer, as the next frame draws it."""
    app.step()
    app.draw()
    found, made = [], {}
    put, cover, line, paragraph = Canvas.put, Canvas.cover, art_text.line, art_text.paragraph

    def note_line(text, size, colour, limit=None, **style):
        picture = line(text, size, colour, limit, **style)
        made[picture] = (text, size, limit is not None and line(text, size, colour, **style).width > limit)
        return picture

    def note_paragraph(text, size, *rest, **style):
        picture = paragraph(text, size, *rest, **style)
        made[picture] = (text, size, False)
        return picture

    def note_put(canvas, picture, at, anchor="center"):
        whole = picture.get_parent() or picture
        if whole in made:
            text, size, cut = made[whole]
            corner = picture.get_rect(**{anchor: canvas.to_window(at)}).topleft
            cut = cut or whole.get_bounding_rect().bottom > picture.height
            found.append(Words(text, size / canvas.scale, picture.get_bounding_rect(100).move(corner), cut))
        put(canvas, picture, at, anchor)

    def note_cover(canvas):
        found.clear()
        cover(canvas)

    with (
        mock.patch.multiple(art_text, line=note_line, paragraph=note_paragraph),
        mock.patch.multiple(Canvas, put=note_put, cover=note_cover),
    ):
        draw_afresh(app)
    return [words for words in found if words.ink.w]


def text_on(app):
    return " ".join(" ".join(words.text for words in words_on(app)).split())


def icons_on(app):
    """The name and the centre of each icon that the next frame draws."""
    app.step()
    found = []
    with mock.patch.object(Canvas, "icon", lambda canvas, name, at, *_: found.append((name, at))):
        draw_afresh(app)
    return found


def pixels(app):
    app.step()
    app.draw()
    return pygame.image.tobytes(app.display.surface, "RGB")


def pixels_in(app, box):
    pixels(app)
    place = pygame.Rect(app.canvas.to_window(box.topleft), app.canvas.size(box))
    return pygame.image.tobytes(app.display.surface.subsurface(place), "RGB")


def toasts_on(app):
    """The box and the lines of each toast in the next frame."""
    with mock.patch.object(Canvas, "paragraph_part") as part:
        app.draw()
    return [(call.args[2], call.args[4]) for call in part.call_args_list]


def tables_on(app):
    """Where the next frame draws a game's table, unless a dialog or a banner lies over it."""
    with contextlib.ExitStack() as patches:
        cover = patches.enter_context(mock.patch.object(Canvas, "cover"))
        drawn = [
            patches.enter_context(mock.patch.object(type(one), "draw_table")) for one in RENDERERS.values()
        ]
        app.draw()
    return (
        [] if cover.called else [call.args[1] for draw_table in drawn for call in draw_table.call_args_list]
    )
