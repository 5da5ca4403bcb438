"""Reads the text of a frame, and where it lies."""

import contextlib
from typing import NamedTuple
from unittest import mock

import pygame
import regex

from client.window.art import panels
from client.window.art import text as art_text
from client.window.games import RENDERERS
from client.window.ui import widgets
from client.window.ui.canvas import Canvas


class Words(NamedTuple):
    text: str
    size: float  # in stage units
    ink: pygame.Rect  # in pixels
    cut: bool
    ground: pygame.Rect | None = None  # the panel or button that it is written on
    letters: pygame.Surface | None = None  # what lies within `ink`


def draw_afresh(app):
    """A frame in which all is drawn again that lies on the felt, though nothing has changed."""
    felt = Canvas.felt

    def paint_directly(canvas, key=(), paint=None, stills=()):
        felt(canvas, key, paint)
        for still in stills:
            still.paint()

    with mock.patch.multiple(Canvas, felt=paint_directly, sign=lambda canvas, name, box, paint: paint()):
        app.draw()


def is_cut(whole_line, limit):
    return limit is not None and whole_line.width * art_text.NARROWEST > limit


def words_on(app):
    """The text of the top layer, as the next frame draws it."""
    app.step()
    app.draw()
    found, made, grounds = [], {}, []
    panel, raised = panels.panel, widgets.raised
    put, cover, line, paragraph = Canvas.put, Canvas.cover, art_text.line, art_text.paragraph

    def note_line(text, size, colour, limit=None, **style):
        picture = line(text, size, colour, limit, **style)
        made[picture] = (text, size, is_cut(line(text, size, colour, **style), limit))
        return picture

    def note_paragraph(text, size, colour, width, **style):
        picture = paragraph(text, size, colour, width, **style)
        words = regex.findall(r"\b[^\W\p{ea=Wide}]+", text)  # none may be broken
        made[picture] = (
            text,
            size,
            any(is_cut(line(word, size, colour, bold=False), width) for word in words),
        )
        return picture

    def noting_ground(draw):
        def note(*arguments):
            picture = draw(*arguments)
            made[picture] = None
            return picture

        return note

    def note_put(canvas, picture, at, anchor="center"):
        whole = picture.get_parent() or picture
        place = picture.get_rect(**{anchor: canvas.to_window(at)})
        if made.get(whole):
            text, size, cut = made[whole]
            cut = cut or whole.get_bounding_rect().bottom > picture.height
            letters = picture.subsurface(picture.get_bounding_rect(100))
            ink = letters.get_rect(topleft=letters.get_offset()).move(place.topleft)
            ground = next((one for one in reversed(grounds) if one.collidepoint(ink.center)), None)
            found.append(Words(text, size / canvas.scale, ink, cut, ground, letters))
        elif whole in made:
            grounds.append(place)
        put(canvas, picture, at, anchor)

    def note_cover(canvas):
        found.clear()
        grounds.clear()
        cover(canvas)

    with (
        mock.patch.multiple(art_text, line=note_line, paragraph=note_paragraph),
        mock.patch.multiple(Canvas, put=note_put, cover=note_cover),
        mock.patch.object(panels, "panel", noting_ground(panel)),
        mock.patch.object(widgets, "raised", noting_ground(raised)),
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
