"""The scene at a table, from connecting to leaving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.locales import say, tr
from client.window.app import App
from client.window.art.palette import GOLD, MUTED, PANEL
from client.window.dialogs.question import confirm
from client.window.dialogs.text_input import TextInput
from client.window.scenes.table import banners, menus
from client.window.scenes.table.lobby import LobbyScreen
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
from core.messages import msg
from net.guest import Guest
from net.guest.profile import Profile
from net.guest.snapshot import Snapshot
from net.protocol.codes import normal_code
from net.protocol.replies import Hint, Refused

Connect = Callable[[Profile], Guest]

INVALID = Refused("", "nonsense", msg("The host sent a table that makes no sense, so you have left it."))
CLOSED = Refused("", "closed", msg("The table has closed."))
FAILED = msg("That did not work")
HEADINGS = {
    "full": msg("Every seat is taken"),
    "under_way": msg("The match has begun"),
    "code": msg("This table asks for a code"),
    "removed": msg("You have left the table"),
    "closed": msg("The table has closed"),
    "nonsense": msg("Something is wrong with this table"),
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
        start_at_once: bool = False,
    ) -> None:
        self.app = app
        self.guest: Guest | None = None
        self.model: TableModel | None = None
        self._connect, self._profile, self._back = connect, profile, back
        self._start_wanted = start_at_once
        self._typed_code = False
        self._refusal: Refused | None = None
        self._lobby = LobbyScreen()
        self._match = MatchScreen(self, app.sounds)
        self._results = ResultsScreen()

    def enter(self) -> None:
        self._join(self._profile)

    def exit(self) -> None:
        self.app.display.keep_awake(False)
        self.app.display.set_title()
        guest, self.guest, self.model = self.guest, None, None
        if guest:
            guest.close()

    def tick(self) -> bool:
        guest = self.guest
        if guest is None:
            return False
        snapshot = guest.snapshot
        if snapshot.status == "ended" and not _closed_on_results(snapshot):
            self._show_refusal(snapshot.refusal or CLOSED)
            return True
        if self.model is None and (state := snapshot.state):
            self.model = TableModel(self.app, guest, state, as_screen=self._profile.role == "screen")
            self.app.display.keep_awake(True)
        try:
            return self.model is not None and self._update(self.model, snapshot)
        except InvalidStateError:
            self._show_refusal(INVALID)
            return True

    def draw(self, canvas: Canvas) -> None:
        model = self.model
        if model is None:
            self._draw_joining(canvas)
            return
        menu = partial(self._open_menu, model)
        room = model.room
        if room.lobby:
            self._lobby.draw(canvas, model, room.lobby, menu, self.ask_to_leave)
        elif room.match and room.phase == "results":
            self._results.draw(canvas, model, room.match, menu, self._leave)
        elif room.match:
            self._match.draw(canvas, model, room.match, menu)
        banners.draw(canvas, model, menu)

    def on_command(self, command: Command) -> bool:
        model = self.model
        if model is None:
            if command == "back":
                self._leave()
            return command == "back"
        if model.room.phase == "playing" and self._match.on_command(model, command):
            return True
        if command in ("back", "menu"):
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
            self.app.open(
                confirm(self.app, tr("Leave the table?"), warning, tr("Leave"), leave or self._leave)
            )
        else:
            self._leave()

    def _leave_warning(self) -> str | None:
        """What leaving now would mean, if it matters."""
        if self.model is None or self.model.room.phase != "playing":
            return None
        if self.model.snapshot.hosting:
            return tr("Another computer takes over if it can. If not, the match is saved for you to resume.")
        return tr("A bot plays your seat until you join again.") if self.model.local.players else None

    def _leave(self) -> None:
        if self._back:
            self.app.show(self._back)
        else:
            self.app.quit(1 if self._refusal and self._refusal.reason != "closed" else 0)

    def _open_menu(self, model: TableModel) -> None:
        self.app.open(menus.table_menu(model, self.ask_to_leave))

    def _update(self, model: TableModel, snapshot: Snapshot) -> bool:
        phase = model.room.phase
        changed = model.update(snapshot)
        model.sound_clock()
        if self._start_wanted and (start := model.orders.find("start")):
            self._start_wanted = False
            start.press()
        if changed:
            self.game = model.room.settings.game
            self._match.picker(model)
        if model.room.phase != phase:
            self.focus = None
            menus.close_stale(self.app)
        for guest in (model.guest, *model.guest.companions):
            changed |= self._take_news(model, guest)
        return changed

    def _take_news(self, model: TableModel, guest: Guest) -> bool:
        news = guest.news()
        for item in news:
            if isinstance(item, Hint):
                self._match.take_hint(model, guest, item)
            else:
                self.app.toast(say(item.message))
        return bool(news)

    # Joining

    def _join(self, profile: Profile) -> None:
        self._profile, self._refusal = profile, None
        self.app.show_busy(tr("One moment…"))
        try:
            self.guest = self._connect(profile)
        except CardnightError as error:
            if self._back is None:
                raise
            self._refusal = Refused("", "unreachable", error.message)

    def _show_refusal(self, refusal: Refused) -> None:
        gave_code = bool(self._profile.code) and not self._typed_code
        hopeless = refusal.reason in ("unreachable", "version") or (refusal.reason == "code" and gave_code)
        if hopeless and self._back is None and self.model is None:
            raise CardnightError(refusal.message)
        self.exit()
        self._refusal, self.focus = refusal, None
        self.app.close_dialogs()
        if refusal.reason == "code":
            self._ask_code()

    def _ask_code(self) -> None:
        note = tr("That is not this table's code.") if self._typed_code else tr("It is on the host's screen.")
        self.app.open(TextInput(self.app, say(HEADINGS["code"]), note, self._join_with_code, limit=64))

    def _join_with_code(self, code: str) -> None:
        self._typed_code = True
        self._join(replace(self._profile, code=normal_code(code)))

    def _draw_joining(self, canvas: Canvas) -> None:
        canvas.felt()
        refusal = self._refusal
        heading = say(HEADINGS.get(refusal.reason, FAILED)) if refusal else tr("Joining the table…")
        words = say(refusal.message)[:400] if refusal else tr("Waiting for the host to answer.")
        height = min(400, canvas.paragraph_height(words, BODY, 1060))
        box = centred((1160, height + 300), STAGE.center)
        canvas.panel(box, PANEL, EDGE, radius=24)
        canvas.text(heading, TITLE, (box.centerx, box.y + 76), GOLD, anchor="center", width=1060, least=BODY)
        canvas.paragraph(words, BODY, Rect(box.x + 50, box.y + 136, 1060, height), MUTED, centre=True)
        answers = [Button("leave", tr("Back") if self._back else tr("Quit"), self._leave), *self._retries()]
        width = 340 * len(answers)
        button_row(canvas, Rect(box.centerx - width // 2, box.bottom - 120, width, 76), answers)

    def _retries(self) -> list[Button]:
        match self._refusal and self._refusal.reason:
            case "full" | "under_way":
                return [
                    Button(
                        "watch",
                        tr("Watch"),
                        partial(self._join, replace(self._profile, role="watcher")),
                        True,
                    )
                ]
            case "code":
                return [Button("code", tr("Type the code"), self._ask_code, True)]
            case "unreachable":
                return [Button("again", tr("Try again"), partial(self._join, self._profile), True)]
        return []


def _closed_on_results(snapshot: Snapshot) -> bool:
    """A table may close as soon as its match ends. The results are still there to be read."""
    closed = snapshot.refusal is not None and snapshot.refusal.reason == "closed"
    return closed and snapshot.state is not None and snapshot.state.room.phase == "results"
