"""Draws how to join: the QR code, the address and the code."""

from pygame import Rect

from client.locales import say, tr
from client.window.art import icons
from client.window.art.palette import CREAM, GOLD, MUTED, PANEL, Colour
from client.window.scenes.table.model import TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.layout import BODY, LARGE, SMALL, TITLE
from client.window.ui.widgets import EDGE, button_row
from net.protocol.codes import spoken_code
from net.protocol.room import Room

QR = 380


def is_private(room: Room) -> bool:
    return room.address is None or (room.address.host.startswith("127.") and room.web_link is None)


def draw_with_controls(canvas: Canvas, box: Rect, model: TableModel) -> None:
    """The large invitation. Its foot is the leader's: another address, and whether the table would last."""
    top = _draw_large(canvas, box, model.room)
    if model.unattended:
        return
    buttons = model.orders.buttons("showaddress")
    button_row(canvas, Rect(box.x + 20, box.bottom - 76, box.w - 40, 56), buttons, SMALL)
    if words := succession_words(model):
        height = canvas.paragraph_height(words, SMALL, box.w - 40)
        place = Rect(box.x + 20, box.bottom - (84 if buttons else 14) - height, box.w - 40, height)
        if place.y >= top:
            canvas.paragraph(words, SMALL, place, MUTED, centre=True)


def succession_words(model: TableModel) -> str:
    succession, in_charge = model.room.succession, model.hosts or model.leads
    return say(succession.text) if succession and in_charge and not is_private(model.room) else ""


def _draw_large(canvas: Canvas, box: Rect, room: Room) -> int:
    """Returns how far down it reaches."""
    canvas.panel(box, PANEL, EDGE)
    top = box.y + 16

    def add_line(words: str, size: int, colour: Colour = MUTED, *, gap: int = 0) -> None:
        nonlocal top
        at = (box.centerx, top + gap + size * 0.7)
        canvas.text(
            words, size, at, colour, anchor="center", width=box.w - 32, least=20, bold=colour != MUTED
        )
        top += gap + round(size * 1.4)

    if room.address is None or is_private(room):
        add_line(tr("A private table"), LARGE, GOLD)
        canvas.icon("lock", (box.centerx, box.y + 260), 180, MUTED)
        words = tr(
            "Only people at this computer can play here. To invite others, leave and choose Host a table."
        )
        canvas.paragraph(words, BODY, Rect(box.x + 40, box.y + 420, box.w - 80, 300), MUTED, centre=True)
        return box.bottom
    add_line(tr("Scan to join") if room.web_link else tr("Join in"), TITLE, GOLD)
    if room.web_link and room.web_address:
        canvas.put(icons.qr(room.web_link, canvas.px(QR)), (box.centerx, top + 8), "midtop")
        add_line(tr("or in a phone's browser"), SMALL, gap=QR + 20)
        add_line(room.web_address, LARGE + 4, GOLD)
    else:
        canvas.icon("computer", (box.centerx, top + 160), 220, MUTED)
        top += 340
    if room.code:
        add_line(tr("Code {code}", code=spoken_code(room.code)), LARGE + 4, GOLD)
    canvas.line([(box.x + 40, top + 10), (box.right - 40, top + 10)], EDGE, 2)
    add_line(tr("In Cardnight on a computer"), SMALL, gap=18)
    add_line(f"{room.address.host}:{room.address.port}", SMALL, CREAM)
    if room.screen_address:
        add_line(tr("In a television's browser"), SMALL, gap=6)
        add_line(room.screen_address, SMALL, CREAM)
    return top + 4


def draw_small(canvas: Canvas, box: Rect, room: Room) -> None:
    if room.address is None:
        return
    canvas.panel(box, PANEL, EDGE)
    left = box.x + 20
    if room.web_link:
        canvas.put(icons.qr(room.web_link, canvas.px(box.h - 12)), (box.x + 8, box.centery), "midleft")
        left = box.x + box.h + 8
    address = room.web_address or f"{room.address.host}:{room.address.port}"
    lines = [(tr("Scan to join") if room.web_link else tr("Join at"), MUTED), (address, GOLD)]
    if room.code:
        lines.append((tr("Code {code}", code=spoken_code(room.code)), GOLD))
    for index, (words, colour) in enumerate(lines):
        at = (left, box.centery + 36 * (index - (len(lines) - 1) / 2))
        canvas.text(words, SMALL, at, colour, width=box.right - left - 6, least=20, bold=colour != MUTED)
