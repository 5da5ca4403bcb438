"""The home screen's tile of the family record: who has won most, and one thing worth knowing."""

from pygame import Rect

from client.locales import tr, tr_n
from client.window.art.palette import GOLD, INK, MUTED, PANEL
from client.window.scenes.cast import draw_cast
from client.window.scenes.family import is_champion
from client.window.ui.canvas import Canvas
from client.window.ui.focus import Action
from client.window.ui.layout import SMALL, centred, columns
from client.window.ui.widgets import Button, button_body, heading, status_line
from client.window.ui.wording import shown_name
from core.family import Tally
from net.storage.history import History

TALL = 320  # the height from which it has room for large portraits, and a line below them


def draw_glance(canvas: Canvas, box: Rect, history: History | None, open_record: Action) -> None:
    face = button_body(canvas, box, Button("family", "", open_record), PANEL)
    inner = face.inflate(-48, -24)
    heading(canvas, tr("Family record"), inner.move_to(w=inner.w - 200, h=56), 34, anchor="midleft")
    canvas.text(tr("See all ›"), SMALL, (inner.right, inner.y + 28), MUTED, anchor="midright", width=190)
    body = Rect(inner.x, inner.y + 60, inner.w, inner.h - 60)
    if history is None:
        return
    standings, tall = history.family.overall, box.h >= TALL
    if not standings.matches:
        _draw_invitation(canvas, body, tall)
        return
    ranked = standings.ranked()
    first = ranked[: 4 if tall else 3]
    if tall and (line := standings.headline):
        body.h -= 40
        status_line(canvas, Rect(body.x, body.bottom, body.w, 40), line)
    for place, tally in zip(columns(body, len(first)), first, strict=True):
        _draw_tally(canvas, place, tally, crowned=is_champion(tally, ranked), tall=tall)


def _draw_invitation(canvas: Canvas, box: Rect, tall: bool) -> None:
    words = tr("Wins, streaks and who beats whom will show here after your first match.")
    if tall:
        draw_cast(canvas, (box.centerx, box.y + 76), ("lion", "penguin", "koala"), 112, 6)
        box = Rect(box.x, box.y + 160, box.w, box.h - 160)
    canvas.paragraph(words, SMALL, box.move(0, 0 if tall else 20).clip(box), MUTED, centre=True)


def _draw_tally(canvas: Canvas, box: Rect, tally: Tally, *, crowned: bool, tall: bool) -> None:
    if tall:
        side, anchor, width = 108, "center", box.w
        centre = box.centerx, box.y + side // 2 + 14
        x, y = box.centerx, centre[1] + side // 2 + 22
    else:
        side, anchor, width = 76, "midleft", box.w - 84
        centre = box.x + side // 2, box.centery
        x, y = box.x + side + 8, box.centery - 17
    canvas.portrait(tally.look, centre, side)
    if crowned:
        badge = centred((44, 44), (centre[0] + side // 2 - 14, centre[1] - side // 2 + (12 if tall else -4)))
        canvas.panel(badge, GOLD, radius=22)
        canvas.icon("crown", badge.center, 28, INK)
    wins = tr_n("{count} win", "{count} wins", tally.won)
    canvas.text(shown_name(tally.name), 32, (x, y), anchor=anchor, width=width, least=28, display=True)
    canvas.text(wins, 30, (x, y + 34), GOLD, anchor=anchor, width=width, least=20, display=True)
