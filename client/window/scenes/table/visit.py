"""One visit to a table, from knocking to leaving."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from client.art.palette import GOLD, MUTED, PANEL
from client.window.app import App
from client.window.canvas import Canvas
from client.window.controls import Command
from client.window.dialogs.entry import Entry
from client.window.dialogs.question import confirm
from client.window.focus import Action
from client.window.layout import BODY, STAGE, TITLE, centred
from client.window.scene import Scene
from client.window.scenes.table import banners, menus
from client.window.scenes.table.lobby import draw_lobby
from client.window.scenes.table.play import Play
from client.window.scenes.table.results import Results
from client.window.scenes.table.sitting import NonsenseError, Sitting
from client.window.widgets import EDGE, Button, button_row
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


class Visit(Scene):
    """`back` is where leaving leads. Without one, the visit is all that the command line asked for."""

    def __init__(
        self,
        app: App,
        connect: Connect,
        profile: Profile,
        *,
        back: Scene | None,
        orders: Sequence[Request] = (),
    ) -> None:
        super().__init__(app)
        self.guest: Guest | None = None
        self.sitting: Sitting | None = None
        self._connect, self._profile, self._back = connect, profile, back
        self._orders = list(orders)  # to give as soon as the table answers
        self._typed_code = False
        self._refusal: Refused | None = None
        self._signs: object = None
        self._play = Play(self)
        self._results = Results()

    def enter(self) -> None:
        self._knock(self._profile)

    def exit(self) -> None:
        self.app.display.keep_awake(False)
        self.app.display.set_title("")
        guest, self.guest, self.sitting = self.guest, None, None
        if guest:
            guest.leave()

    def tick(self) -> bool:
        guest = self.guest
        if guest is None:
            return False
        if guest.status == "ended" and not self._closed_on_results(guest):
            self._turn_away(guest.refusal or Refused("", "closed", "The table has closed."))
            return True
        if self.sitting is None and (state := guest.state):
            self.sitting = Sitting(self.app, guest, state, as_screen=self._profile.kind == "screen")
            self.app.display.keep_awake(True)
        try:
            return self.sitting is not None and self._follow(self.sitting)
        except NonsenseError:
            self._turn_away(NONSENSE)
            return True

    def draw(self, canvas: Canvas) -> None:
        sitting = self.sitting
        if sitting is None:
            self._draw_door(canvas)
            return
        menu = partial(self._open_menu, sitting)
        if (match := sitting.room.match) is None:
            draw_lobby(canvas, sitting, menu, self.ask_to_leave)
        elif sitting.room.phase == "results":
            self._results.draw(canvas, sitting, match, menu, self._leave)
        else:
            self._play.draw(canvas, sitting, match, menu)
        banners.draw(canvas, sitting, menu)

    def obey(self, command: Command) -> bool:
        sitting = self.sitting
        if sitting is None:
            if command == "back":
                self._leave()
            return command == "back"
        playing = sitting.room.phase == "playing"
        if playing and self._play.obey(sitting, command):
            return True
        if command == "pause" and playing and sitting.leads:
            sitting.send(Pause(not sitting.room.paused))
        elif command in ("back", "menu"):
            self._open_menu(sitting)
        return command in ("back", "menu")

    def may_close(self) -> bool:
        """In a match the first request to close asks, and a second one is the answer."""
        if self._stakes() is None or self.app.layers[-1].closes_window:
            return True
        self.ask_to_leave(self.app.quit)
        self.app.layers[-1].closes_window = True
        return False

    def ask_to_leave(self, leave: Action | None = None) -> None:
        if stakes := self._stakes():
            self.app.open(confirm(self.app, "Leave the match?", stakes, "Leave", leave or self._leave))
        else:
            self._leave()

    def _closed_on_results(self, guest: Guest) -> bool:
        """A table may close as soon as its match ends. The results are still there to be read."""
        closed = guest.refusal is not None and guest.refusal.reason == "closed"
        return closed and guest.state is not None and guest.state.room.phase == "results"

    def _stakes(self) -> str | None:
        """What leaving now would mean, if it matters."""
        if self.sitting is None or self.sitting.room.phase != "playing":
            return None
        if self.sitting.guest.hosting:
            return "Another computer takes over if it can. If not, the match is saved for you to resume."
        return "A bot plays your seat until you join again." if self.sitting.party.players else None

    def _leave(self) -> None:
        if self._back:
            self.app.show(self._back)
        else:
            self.app.quit(1 if self._refusal and self._refusal.reason != "closed" else 0)

    def _open_menu(self, sitting: Sitting) -> None:
        self.app.open(menus.table_menu(sitting, self.ask_to_leave))

    def _follow(self, sitting: Sitting) -> bool:
        phase = sitting.room.phase
        changed = sitting.refresh()
        sitting.sound_clock()
        while self._orders:
            sitting.send(self._orders.pop(0))
        if changed:
            self.game = sitting.room.settings.game
            self._play.follow(sitting)
        if sitting.room.phase != phase:
            self.focus = None
            menus.close_stale(self.app)
        guests = [sitting.guest, *sitting.guest.companions]
        for guest in guests:
            changed |= self._hear(sitting, guest)
        signs, self._signs = self._signs, [(one.status, one.pending, one.outcome is None) for one in guests]
        return changed or signs != self._signs

    def _hear(self, sitting: Sitting, guest: Guest) -> bool:
        news = guest.news()
        for item in news:
            if isinstance(item, Hint):
                self._play.take_hint(sitting, guest, item)
            else:
                self.app.toast(item.text)
        return bool(news)

    # At the door

    def _knock(self, profile: Profile) -> None:
        self._profile, self._refusal = profile, None
        self.app.wait_for("One moment…")
        try:
            self.guest = self._connect(profile)
        except CardnightError as error:
            if self._back is None:
                raise
            self._refusal = Refused("", "unreachable", str(error))

    def _turn_away(self, refusal: Refused) -> None:
        gave_code = bool(self._profile.code) and not self._typed_code
        hopeless = refusal.reason in ("unreachable", "version") or (refusal.reason == "code" and gave_code)
        if hopeless and self._back is None and self.sitting is None:
            raise CardnightError(refusal.text)
        self.exit()
        self._refusal, self.focus = refusal, None
        self.app.close_dialogs()
        if refusal.reason == "code":
            self._ask_code()

    def _ask_code(self) -> None:
        note = "That was not the code. Try again." if self._typed_code else "It is on the host's screen."
        self.app.open(Entry(self.app, HEADINGS["code"], note, self._knock_with, limit=64))

    def _knock_with(self, code: str) -> None:
        self._typed_code = True
        self._knock(replace(self._profile, code=normal_code(code)))

    def _draw_door(self, canvas: Canvas) -> None:
        canvas.felt()
        refusal = self._refusal
        heading = HEADINGS.get(refusal.reason, "That did not work") if refusal else "Joining the table…"
        words = refusal.text[:400] if refusal else "Waiting for the host to answer."
        height = min(400, canvas.paragraph_height(words, BODY, 1060))
        box = centred((1160, height + 300), STAGE.center)
        canvas.panel(box, PANEL, EDGE, radius=24)
        canvas.text(heading, TITLE, (box.centerx, box.y + 76), GOLD, anchor="center", width=1060, least=BODY)
        canvas.paragraph(words, BODY, Rect(box.x + 50, box.y + 136, 1060, height), MUTED, centre=True)
        answers = [Button("leave", "Back" if self._back else "Quit", self._leave), *self._ways_in()]
        width = 340 * len(answers)
        button_row(canvas, Rect(box.centerx - width // 2, box.bottom - 120, width, 76), answers)

    def _ways_in(self) -> list[Button]:
        match self._refusal and self._refusal.reason:
            case "full" | "under_way":
                return [
                    Button("watch", "Watch", partial(self._knock, replace(self._profile, watch=True)), True)
                ]
            case "code":
                return [Button("code", "Type the code", self._ask_code, True)]
            case "unreachable":
                return [Button("again", "Try again", partial(self._knock, self._profile), True)]
        return []
