"""Reads the rows of Sevens from a frame."""

from unittest import mock

from pygame import Rect

from client.window.games.sevens import pictures
from client.window.ui.canvas import Canvas


def row_cards(app):
    """Where the next frame draws each card that is part of a row."""
    app.step()
    made, found = {}, {}
    put, row_card = Canvas.put, pictures.row_card

    def note_card(card, *rest):
        made[picture := row_card(card, *rest)] = card
        return picture

    def note_put(canvas, picture, at, anchor="center"):
        if picture in made:
            found[made[picture]] = Rect(at, [side / canvas.scale for side in picture.size])
        put(canvas, picture, at, anchor)

    with mock.patch.object(pictures, "row_card", note_card), mock.patch.object(Canvas, "put", note_put):
        app.draw()
    return found
