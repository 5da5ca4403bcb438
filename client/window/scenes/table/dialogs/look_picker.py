"""The dialog in which someone at this computer chooses a character and a colour."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from client.locales import say, tr
from client.window.art.palette import CREAM, GOLD, INK, MUTED, PANEL
from client.window.art.pictures import colour_of
from client.window.dialogs.dialog import Dialog
from client.window.scenes.table.state.model import TableModel
from client.window.scenes.table.state.orders import looks_by_name
from client.window.ui.canvas import Canvas
from client.window.ui.layout import SMALL, centred, columns, rows
from client.window.ui.widgets import GREEN, Button, button, button_body, heading
from client.window.ui.wording import shown_name
from core.looks import CHARACTERS, COLOURS, Look
from net.guest import Guest
from net.protocol.orders import ChangeLook

WIDTH, PREVIEW, ACROSS = 1620, 260, 8
TILE, SWATCH, FOOT, GAP = 180, 84, 76, 10


def look_of(model: TableModel, guest: Guest) -> Look | None:
    """As the table has it, if this guest may change it."""
    order = model.orders.find("changelook", guest)
    return order.allowed.order.look if order and isinstance(order.allowed.order, ChangeLook) else None


def open_picker(model: TableModel, guest: Guest) -> None:
    if look := look_of(model, guest):
        model.app.open(LookPicker(model, guest, look))


class LookPicker(Dialog):
    """Each choice is sent at once, so that the whole room sees it being tried on."""

    def __init__(self, model: TableModel, guest: Guest, look: Look) -> None:
        super().__init__(model.app)
        self._model, self._guest = model, guest
        self._name = next(state.you.name for one, state in model.states if one is guest)
        self._look = look  # runs ahead of the table's answer, so that a quick second choice keeps the first
        self.focus = f"character:{look.character}"

    def draw(self, canvas: Canvas) -> None:
        owners = self._owners()
        if self._look.character in owners:  # someone else was quicker
            self._look = look_of(self._model, self._guest) or self._look
        down = -(-len(CHARACTERS) // ACROSS)
        grid_height = down * (TILE + GAP)
        box = self.frame(canvas, tr("Choose a character"), WIDTH, grid_height + SWATCH + FOOT + 48)
        grid = Rect(box.x + PREVIEW + 30, box.y, box.w - PREVIEW - 30, grid_height)
        tiles = [tile for row in rows(grid, down, TILE, GAP) for tile in columns(row, ACROSS, GAP)]
        for tile, character in zip(tiles, CHARACTERS, strict=False):
            self._draw_character(canvas, tile, character, owners.get(character))
        swatches = Rect(grid.x, grid.bottom + 14, grid.w, SWATCH)
        for place, colour in zip(columns(swatches, len(COLOURS), GAP), COLOURS, strict=True):
            self._draw_colour(canvas, place, colour)
        self._draw_preview(canvas, Rect(box.x, box.y, PREVIEW, swatches.bottom - box.y))
        done = Rect(box.centerx - 150, box.bottom - FOOT, 300, FOOT)
        button(canvas, done, Button("close", tr("Done"), self.close, True))

    def _owners(self) -> dict[str, str]:
        """The characters that others have, and who has each."""
        looks = looks_by_name(self._model.room)
        return {look.character: shown_name(name) for name, look in looks.items() if name != self._name}

    def _draw_preview(self, canvas: Canvas, box: Rect) -> None:
        canvas.portrait(self._look, (box.centerx, box.y + 160), box.w)
        heading(canvas, shown_name(self._name), centred((box.w, 60), (box.centerx, box.y + 336)))
        if colour := COLOURS.get(self._look.colour):
            at = box.centerx, box.bottom - SWATCH // 2
            words = tr("Colour: {colour}", colour=colour.name)
            canvas.text(words, SMALL, at, colour_of(self._look), anchor="center", width=box.w)

    def _draw_character(self, canvas: Canvas, box: Rect, character: str, owner: str | None) -> None:
        look, label = replace(self._look, character=character), say(CHARACTERS[character])
        centre, caption = (box.centerx, box.y + 70), (box.centerx, box.bottom - 32)
        if owner is not None:
            canvas.picture(character, (box.centerx, box.y + 56), 90)
            canvas.panel(box, (*PANEL[:3], 150))
            canvas.text(
                tr("Taken"), SMALL, (box.centerx, caption[1] - 32), MUTED, anchor="center", bold=False
            )
            canvas.text(owner, SMALL, caption, MUTED, anchor="center", width=box.w - 8)
            return
        chosen, what = (
            look == self._look,
            Button(f"character:{character}", label, partial(self._choose, look)),
        )
        button_body(canvas, box, what, GOLD if chosen else GREEN)
        canvas.portrait(look, centre, 116)
        canvas.text(label, SMALL, caption, INK if chosen else CREAM, anchor="center", width=box.w - 8)

    def _draw_colour(self, canvas: Canvas, box: Rect, colour: str) -> None:
        look = replace(self._look, colour=colour)
        what = Button(f"colour:{colour}", say(COLOURS[colour].name), partial(self._choose, look))
        face = button_body(canvas, box, what, colour_of(look))
        if look == self._look:
            canvas.icon("check", face.center, 48, INK)

    def _choose(self, look: Look) -> None:
        self._look = look
        self._guest.send(ChangeLook(look))
        if self._guest is self._model.guest:
            self.app.remember(look=look)
