"""The dialog for this computer's settings."""

from functools import partial

from client.locales import say, tr
from client.window.dialogs.dialog import Dialog
from client.window.ui.canvas import Canvas
from client.window.ui.layout import rows
from client.window.ui.widgets import Button, Dial, button, dial, stepped, switch
from core.messages import msg
from core.view import LEVEL_NAMES, LEVELS

SWITCHES = {
    "four_colour": msg("Four-colour deck"),
    "reduced_motion": msg("Reduced motion"),
    "muted": msg("Mute"),
}


class PreferencesDialog(Dialog):
    def draw(self, canvas: Canvas) -> None:
        app, display = self.app, self.app.display
        places = iter(rows(self.frame(canvas, tr("Settings"), 680, 7 * 82), 7, 70))
        for field, label in SWITCHES.items():
            on = getattr(app.preferences, field)
            switch(
                canvas, next(places), Button(field, say(label), partial(app.remember, **{field: not on})), on
            )
        switch(
            canvas,
            next(places),
            Button("fullscreen", tr("Fullscreen"), app.toggle_fullscreen),
            display.fullscreen,
        )
        which = tr("{number} of {total}", number=display.monitor + 1, total=display.monitors)
        monitor = Dial("display", tr("Display"), which, self._move if display.monitors > 1 else None)
        dial(canvas, next(places), monitor)
        dial(
            canvas,
            next(places),
            Dial("level", tr("Bots at a new table"), say(LEVEL_NAMES[app.preferences.level]), self._level),
        )
        button(canvas, next(places).inflate(-420, 0).move(0, 12), Button("close", tr("Close"), self.close))

    def _move(self, steps: int) -> None:
        self.app.display.move_to(self.app.display.monitor + steps)
        self.app.remember(display=self.app.display.monitor)

    def _level(self, steps: int) -> None:
        self.app.remember(level=stepped(LEVELS, self.app.preferences.level, steps))
