"""The scene at a table, from connecting to leaving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from client.locales import say, tr
from client.window.app import App
from client.window.dialogs.text_input import TextInput
from client.window.scenes.table.dialogs import leaving, menus, rule_dialogs
from client.window.scenes.table.dialogs.leaving import Goodbye
from client.window.scenes.table.dialogs.name_prompt import NamePrompt
from client.window.scenes.table.endings import Endings
from client.window.scenes.table.lobby.screen import LobbyScreen
from client.window.scenes.table.lobby.waiting_room import WaitingRoom
from client.window.scenes.table.match.screen import MatchScreen, own_tools
from client.window.scenes.table.parts import banners, doorway, reacting
from client.window.scenes.table.parts.comeback import Comeback
from client.window.scenes.table.parts.notes import Notes
from client.window.scenes.table.state.model import InvalidStateError, TableModel
from client.window.ui.canvas import Canvas
from client.window.ui.controls import Command
from client.window.ui.focus import Action
from client.window.ui.scene import Rules, Scene
from client.window.ui.widgets import Button
from core.errors import CardnightError
from core.messages import msg
from net.guest import Guest
from net.guest.profile import Profile
from net.guest.snapshot import Snapshot
from net.protocol.codes import shown_code, wrong_code
from net.protocol.replies import Hint, Reaction, Refused

Connect = Callable[[Profile], Guest]

INVALID = Refused("", "nonsense", msg("The host sent a table that makes no sense, so you have left it."))
CLOSED = Refused("", "closed", msg("The table has closed."))
STOPPED_HERE = Refused("", "stopped", msg("The match is saved. To go on, choose Resume on the home screen."))
STOPPED_HERE_WITH_NO_HOME = Refused(
    "", "stopped", msg("The match is saved. To go on, start Cardnight again and choose Resume.")
)
PASSED_OVER = ("accept", "back")  # commands that do nothing else, if they make the table give way
STOPPING = 4.0  # seconds for which a host who stops for tonight waits for the table to say so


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
        notes: Notes | None = None,
    ) -> None:
        self.app = app
        self.guest: Guest | None = None
        self.model: TableModel | None = None
        self._connect, self._back = connect, back
        self._name_prompt = NamePrompt(app, profile)
        self._profile = replace(profile, name=profile.name or app.player_name)
        self._start_wanted = start_at_once
        self._typed_code = self._hosted = False
        self._opens = False  # connecting opens a table, or comes back to one's own
        self._was_let_in = False
        self._refusal: Refused | None = None
        self._comeback: Comeback | None = None
        self._goodbye = Goodbye()  # however else the window goes, the seat is kept
        self._stopping: tuple[float, Action] | None = None  # until when to wait, and where to go then
        self._notes = notes or Notes(app, self)
        self._lobby = LobbyScreen(self._notes)
        self._waiting_room = WaitingRoom(self._notes)
        self._match = MatchScreen(self, app.sounds, self._notes)
        self._endings = Endings(self._notes)

    def enter(self) -> None:
        self._join(self._profile)

    def exit(self) -> None:
        self.app.display.keep_awake(False)
        self.app.display.set_title()
        if self._comeback:
            self._comeback.stop()
        guest, self.guest, self.model, self._comeback = self.guest, None, None, None
        if guest:
            (guest.leave if self._goodbye.leaves else guest.close)(play_on=self._goodbye.play_on)

    def tick(self) -> bool:
        if self._comeback and (answered := self._comeback.poll(self.app.clock())):
            self.exit()
            self.guest, self._refusal, self._hosted = answered, None, False
            self.app.close_dialogs(self)
        guest = self.guest
        if guest is None:
            return False
        guest.on_change = self.app.wake
        snapshot = guest.snapshot
        if self._stopping:
            deadline, away = self._stopping
            if snapshot.status == "ended" or self.app.clock() >= deadline:
                away()
            return False
        if snapshot.status == "ended" and not _closed_on_results(snapshot):
            self._show_refusal(snapshot.refusal or CLOSED)
            return True
        if snapshot.status == "ended":
            self._try_to_come_back()
        if self.model is None and (state := snapshot.state):
            self.model = TableModel(self.app, guest, state, as_screen=self._profile.role == "screen")
            self._opens |= state.you.hosts and not self._was_let_in
            self._was_let_in = True
            self.app.display.keep_awake(True)
        try:
            return self.model is not None and self._update(self.model, snapshot)
        except InvalidStateError:
            self._show_refusal(INVALID)
            return True

    @property
    def at_rest(self) -> bool:
        model = self.model
        if model is None or self._stopping or self._comeback or model.snapshot.practice:
            return False
        return model.timeline.at_rest

    def draw(self, canvas: Canvas) -> None:
        model = self.model
        if model is None:
            back = Button("leave", tr("Back") if self._back else tr("Quit"), self._leave)
            doorway.draw(canvas, self._refusal, [back, *self._retries()], waits=self._comeback is not None)
        elif self._stopping:
            doorway.draw_busy(canvas, tr("Stopping for tonight…"))
        elif not model.gathering or self._waiting_room.is_due(canvas, model):
            menu = partial(self._open_menu, model)
            self._draw_screen(canvas, model, menu)
            parts = [
                partial(banners.draw, canvas, model, menu, self._leave),
                partial(self._draw_extras, canvas, model),
            ]
            # A note and the QR code stay of use during a hold, but not while the table is out of reach.
            for draw in reversed(parts) if model.snapshot.status == "lost" else parts:
                draw()
            model.reactions.draw(canvas)

    def _draw_extras(self, canvas: Canvas, model: TableModel) -> None:
        self._match.draw_invitation(canvas, model)
        self._notes.draw(canvas)

    def _draw_screen(self, canvas: Canvas, model: TableModel, menu: Action) -> None:
        room = model.room
        if room.lobby:
            self._lobby.draw(canvas, model, room.lobby, menu, self._ask_to_leave)
        elif room.match and model.ended:
            self._endings.draw(canvas, model, room.match, menu, self._leave, own_tools(model))
            for seat, portrait in self._endings.portraits.items():
                model.reactions.anchor(seat, portrait.center)
        elif room.match and room.hold and model.gathering:
            self._waiting_room.draw(canvas, model, room.hold, room.match.public, menu)
        elif match := model.shown_match:
            self._match.draw(canvas, model, match, menu)
            if not model.shared:  # which has the reactions beside the hand
                return
        reacting.draw_buttons(canvas, reacting.IN_MARGIN, model)

    def on_command(self, command: Command) -> bool:
        model = self.model
        if model is None:
            if command == "back":
                self._leave()
            return command == "back"
        if self._stopping:
            return True
        if reacting.on_command(self, model, command):
            return True
        if self._skip(model) and command in PASSED_OVER:
            return True
        if model.room.phase == "playing" and not model.gathering and self._match.on_command(model, command):
            return True
        if command in ("back", "menu"):
            self._open_menu(model)
        return command in ("back", "menu")

    def on_idle_press(self) -> None:
        if self.model:
            self._skip(self.model)

    def _skip(self, model: TableModel) -> bool:
        """Goes on to what an ending shows next. True if the table was being held."""
        if model.ended:
            self._endings.skip()
        return model.timeline.skip()

    def may_close(self) -> bool:
        """Where something is at stake, the first request to close asks, and a second one is the answer."""
        if self.model is None or self._stopping or self.app.layers[-1].closes_window:
            return True
        if question := leaving.ask(self.model, partial(self._go, self.app.quit), closing=True):
            question.closes_window = True
            self.app.open(question)
        return False

    def _ask_to_leave(self) -> None:
        if self.model and (
            question := leaving.ask(self.model, partial(self._go, self._leave), closing=False)
        ):
            self.app.open(question)

    def _go(self, away: Action, goodbye: Goodbye) -> None:
        stop = self.model and self.model.orders.find("stopfortonight")
        if goodbye.stops and stop and stop.allowed.order:
            stop.guest.send(stop.allowed.order)
            self._stopping = self.app.clock() + STOPPING, away
            self.app.close_dialogs(self)
            return
        if self.model and self.model.hosts:
            self.app.show_busy(tr("One moment…"))  # a table takes a while to hand over
        self._goodbye = goodbye
        away()

    def _leave(self) -> None:
        if self._back:
            self.app.show(self._back)
        else:
            self.app.quit(1 if self._refusal and self._refusal.reason not in ("closed", "stopped") else 0)

    def _open_menu(self, model: TableModel) -> None:
        self.app.open(menus.table_menu(model, self._ask_to_leave))

    def _update(self, model: TableModel, snapshot: Snapshot) -> bool:
        before, ended = (model.room.phase, model.gathering), model.ended
        changed = model.update(snapshot)
        timed = model.timeline.tick()
        model.sound_clock()
        self._name_prompt.update(model)
        if self._start_wanted and not self._name_prompt.pending and (start := model.orders.find("start")):
            self._start_wanted = False
            start.press()
        if changed:
            self._hosted |= model.hosts
            self.unattended = model.unattended
            self.game, rules = model.room.settings.game, model.room.rules
            self.rules = Rules(rules.title, rules.lines, rules.lessons) if rules else None
            rule_dialogs.close_stale(model)
            self._match.picker(model)
            self._notes.update(model)
            self._endings.update(model)
        if model.unattended:
            self._notes.put_away_when_read()
        if (model.room.phase, model.gathering) != before:
            self.focus = None
            menus.close_stale(self.app, everything=model.unattended)
        if model.ended != ended:
            self.focus = None
        for guest in (model.guest, *model.guest.companions):
            changed |= self._take_news(model, guest)
        return changed or timed

    def _take_news(self, model: TableModel, guest: Guest) -> bool:
        news = guest.news()
        for item in news:
            if isinstance(item, Hint):
                self._match.take_hint(model, guest, item)
            elif not isinstance(item, Reaction):
                self.app.toast(say(item.message))
            elif guest is model.guest:  # each guest at this computer is sent it
                model.reactions.add(item, model.room)
        return bool(news)

    # Joining

    def _join(self, profile: Profile) -> None:
        self._profile, self._refusal = profile, None
        self.app.show_busy(tr("One moment…"))
        try:
            self.guest = self._connect(profile)
            self._opens |= self.guest.snapshot.hosting
        except CardnightError as error:
            if self._back is None:
                raise
            self._refusal = Refused("", "unreachable", error.message)

    def _show_refusal(self, refusal: Refused) -> None:
        gave_code = bool(self._profile.code) and not self._typed_code
        hopeless = refusal.reason in ("unreachable", "version") or (refusal.reason == "code" and gave_code)
        if hopeless and self._back is None and not self._was_let_in:
            raise CardnightError(refusal.message)
        if refusal.reason == "stopped" and self._hosted:
            # The table's words are for those who join it.
            refusal = STOPPED_HERE if self._back else STOPPED_HERE_WITH_NO_HOME
        self.exit()
        self._refusal, self.focus = refusal, None
        self.app.close_dialogs(self)
        if refusal.reason == "code":
            self._ask_code()
        elif refusal.reason in ("closed", "stopped"):
            self._try_to_come_back()

    def _try_to_come_back(self) -> None:
        if self._profile.role == "screen" and not self._opens and self._comeback is None:
            self._comeback = Comeback(partial(self._connect, self._profile), self.app.clock())

    def _ask_code(self) -> None:
        wrong = wrong_code(self._profile.code, msg("That is not this table's code."))
        note = say(wrong) if self._typed_code else tr("It is in the table's lobby.")
        self.app.open(
            TextInput(self.app, say(doorway.HEADINGS["code"]), note, self._join_with_code, limit=64)
        )

    def _join_with_code(self, code: str) -> None:
        self._typed_code = True
        self._join(replace(self._profile, code=shown_code(code)))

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
