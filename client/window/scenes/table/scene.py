"""The scene at a table, from connecting to leaving."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.window.app import App
from client.window.art.palette import GOLD, MUTED, PANEL
from client.window.dialogs.question import confirm
from client.window.dialogs.text_input import TextInput
from client.window.scenes.table import banners, menus
from client.window.scenes.table.lobby import draw_lobby
from client.window.scenes.table.match import MatchScreen
from client.window.scenes.table.model import InvalidStateError, TableModel
from client.window.scenes.table.results import ResultsScreen
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.focus import Action
from client.window.ui.layout import BODY, STAGE, TITLE, centred
from client.window.ui.scene import Scene
from client.window.ui.widgets import EDGE, Button, button_row
from core.errors import CardnightError
from net.guest import Guest
from net.guest.profile import Profile
from net.protocol.codes import normal_code
from net.protocol.replies import Hint, Refused
from net.protocol.requests import Pause, Request

Connect = Callable[[Profile], Guest]

NONSENSE = Refused("", "nonsense", "The host sent a table that makes no sense, so you have left it.")
HEADINGS = {
    "full": "The table is full",
    "under_way": "A match is under way",
    "code": "This table asks for a code",
    "removed": "You have left the table",
    "closed": "The table has closed",
    "nonsense": "Something is wrong with this table",
}


class TableScene(Scene):
    """`back` is where leaving leads. Without one, the scene is all that the command line asked for."""

    def __init__(
        self,
        app: App,
        connect: Connect,
        profile: Profile,
        *,
        back: Scene | None,
        orders: Sequence[Request] = (),
    ) -> None:
        self.app = app
        self.guest: Guest | None = None
        self.model: TableModel | None = None
        self._connect, self._profile, self._back = connect, profile, back
        self._orders = list(orders)  # to give as soon as the table answers
        self._typed_code = False
        self._refusal: Refused | None = None
        self._signs: object = None
        self._match = MatchScreen(self, app.sounds)
        self._results = ResultsScreen()

    def enter(self) -> None:
        self._join(self._profile)

    def exit(self) -> None:
        self.app.display.keep_awake(False)
        self.app.display.set_title()
        guest, self.guest, self.model = self.guest, None, None
        if guest:
            guest.leave()

    def tick(self) -> bool:
        guest = self.guest
        if guest is None:
            return False
        if guest.status == "ended" and not self._closed_on_results(guest):
            self._show_refusal(guest.refusal or Refused("", "closed", "The table has closed."))
            return True
        if self.model is None and (state := guest.state):
            self.model = TableModel(self.app, guest, state, as_screen=self._profile.kind == "screen")
            self.app.display.keep_awake(True)
        try:
            return self.model is not None and self._update(self.model)
        except InvalidStateError:
            self._show_refusal(NONSENSE)
            return True

    def draw(self, canvas: Canvas) -> None:
        model = self.model
        if model is None:
            self._draw_joining(canvas)
            return
        menu = partial(self._open_menu, model)
        if (match := model.room.match) is None:
            draw_lobby(canvas, model, menu, self.ask_to_leave)
        elif model.room.phase == "results":
            self._results.draw(canvas, model, match, menu, self._leave)
        else:
            self._match.draw(canvas, model, match, menu)
        banners.draw(canvas, model, menu)

    def on_command(self, command: Command) -> bool:
        model = self.model
        if model is None:
            if command == "back":
                self._leave()
            return command == "back"
        playing = model.room.phase == "playing"
        if playing and self._match.on_command(model, command):
            return True
        if command == "pause" and playing and model.leads:
            model.send(Pause(not model.room.paused))
        elif command in ("back", "menu"):
            self._open_menu(model)
        return command in ("back", "menu")

    def may_close(self) -> bool:
        """In a match the first request to close asks, and a second one is the answer."""
        if self._leave_warning() is None or self.app.layers[-1].closes_window:
            return True
        self.ask_to_leave(self.app.quit)
        self.app.layers[-1].closes_window = True
        return False

    def ask_to_leave(self, leave: Action | None = None) -> None:
        if warning := self._leave_warning():
            self.app.open(confirm(self.app, "Leave the match?", warning, "Leave", leave or self._leave))
        else:
            self._leave()

    def _closed_on_results(self, guest: Guest) -> bool:
        """A table may close as soon as its match ends. The results are still there to be read."""
        closed = guest.refusal is not None and guest.refusal.reason == "closed"
        return closed and guest.state is not None and guest.state.room.phase == "results"

    def _leave_warning(self) -> str | None:
        """What leaving now would mean, if it matters."""
        if self.model is None or self.model.room.phase != "playing":
            return None
        if self.model.guest.hosting:
            return "Another computer takes over if it can. If not, the match is saved for you to resume."
        return "A bot plays your seat until you join again." if self.model.local.players else None

    def _leave(self) -> None:
        if self._back:
            self.app.show(self._back)
        else:
            self.app.quit(1 if self._refusal and self._refusal.reason != "closed" else 0)

    def _open_menu(self, model: TableModel) -> None:
        self.app.open(menus.table_menu(model, self.ask_to_leave))

    def _update(self, model: TableModel) -> bool:
        phase = model.room.phase
        changed = model.refresh()
        model.sound_clock()
        while self._orders:
            model.send(self._orders.pop(0))
        if changed:
            self.game = model.room.settings.game
            self._match.picker(model)
        if model.room.phase != phase:
            self.focus = None
            menus.close_stale(self.app)
        guests = [model.guest, *model.guest.companions]
        for guest in guests:
            changed |= self._take_news(model, guest)
        signs, self._signs = self._signs, [(one.status, one.pending, one.outcome is None) for one in guests]
        return changed or signs != self._signs

    def _take_news(self, model: TableModel, guest: Guest) -> bool:
        news = guest.news()
        for item in news:
            if isinstance(item, Hint):
                self._match.take_hint(model, guest, item)
            else:
                self.app.toast(item.text)
        return bool(news)

    # Joining

    def _join(self, profile: Profile) -> None:
        self._profile, self._refusal = profile, None
        self.app.show_busy("One moment…")
        try:
            self.guest = self._connect(profile)
        except CardnightError as error:
            if self._back is None:
                raise
            self._refusal = Refused("", "unreachable", str(error))

    def _show_refusal(self, refusal: Refused) -> None:
        gave_code = bool(self._profile.code) and not self._typed_code
        hopeless = refusal.reason in ("unreachable", "version") or (refusal.reason == "code" and gave_code)
        if hopeless and self._back is None and self.model is None:
            raise CardnightError(refusal.text)
        self.exit()
        self._refusal, self.focus = refusal, None
        self.app.close_dialogs()
        if refusal.reason == "code":
            self._ask_code()

    def _ask_code(self) -> None:
        note = "That was not the code. Try again." if self._typed_code else "It is on the host's screen."
        self.app.open(TextInput(self.app, HEADINGS["code"], note, self._join_with_code, limit=64))

    def _join_with_code(self, code: str) -> None:
        self._typed_code = True
        self._join(replace(self._profile, code=normal_code(code)))

    def _draw_joining(self, canvas: Canvas) -> None:
        canvas.felt()
        refusal = self._refusal
        heading = HEADINGS.get(refusal.reason, "That did not work") if refusal else "Joining the table…"
        words = refusal.text[:400] if refusal else "Waiting for the host to answer."
        height = min(400, canvas.paragraph_height(words, BODY, 1060))
        box = centred((1160, height + 300), STAGE.center)
        canvas.panel(box, PANEL, EDGE, radius=24)
        canvas.text(heading, TITLE, (box.centerx, box.y + 76), GOLD, anchor="center", width=1060, least=BODY)
        canvas.paragraph(words, BODY, Rect(box.x + 50, box.y + 136, 1060, height), MUTED, centre=True)
        answers = [Button("leave", "Back" if self._back else "Quit", self._leave), *self._retries()]
        width = 340 * len(answers)
        button_row(canvas, Rect(box.centerx - width // 2, box.bottom - 120, width, 76), answers)

    def _retries(self) -> list[Button]:
        match self._refusal and self._refusal.reason:
            case "full" | "under_way":
                return [
                    Button("watch", "Watch", partial(self._join, replace(self._profile, watch=True)), True)
                ]
            case "code":
                return [Button("code", "Type the code", self._ask_code, True)]
            case "unreachable":
                return [Button("again", "Try again", partial(self._join, self._profile), True)]
        return []
