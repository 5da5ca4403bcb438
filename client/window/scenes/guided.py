"""A guided first game: a short real one on a prepared deal, with a coach."""

from functools import partial

from client.locales import tr
from client.window.app import App
from client.window.dialogs.text_input import TextInput
from client.window.games import TUTORIALS
from client.window.games.tutorial import SEAT
from client.window.scenes.practice.coach import Coach
from client.window.scenes.practice.scene import PracticeScene, sequels
from client.window.ui.focus import Action
from client.window.ui.scene import Scene
from client.window.ui.wording import shown_name
from core.looks import BOTS
from core.messages import msg
from core.record import HOUSE_FORMAT, Record
from core.text import NAME_LIMIT
from net.guest.practice import PracticeGuest
from net.protocol.room import Settings
from net.table.state.practice import Sitter, practice_table


class GuidedGame(PracticeScene):
    def __init__(self, app: App, game: str, *, back: Scene, play: Action) -> None:
        """`play` starts a real match, which is offered at the end."""
        self._name, self._tutorial = game, TUTORIALS[game]
        go_back = partial(app.show, back)
        self.coach = Coach(app, self, self._tutorial, go_back)
        self._sequels = sequels(msg("Play a real match"), play, msg("Home"), go_back)
        self._afresh = partial(GuidedGame, app, game, back=back, play=play)
        super().__init__(app, self._make_guest, go_back, self.coach)

    def enter(self) -> None:
        super().enter()
        if not self.app.preferences.name:
            title, note = tr("Welcome! What is your name?"), tr("Everyone at the table sees it.")
            self.app.open(
                TextInput(self.app, title, note, self._rename, text=self.app.player_name, limit=NAME_LIMIT)
            )

    def tick(self) -> bool:
        changed = super().tick()
        if (
            self.model
            and self.model.room.phase == "results"
            and self._name not in self.app.preferences.guided
        ):
            self.app.remember(guided=(*self.app.preferences.guided, self._name))
        return changed

    def _rename(self, name: str) -> None:
        """A match keeps its players' names, so it is dealt again."""
        self.app.remember(name=shown_name(name))
        self.app.show(self._afresh())

    def _make_guest(self) -> PracticeGuest:
        app, tutorial = self.app, self._tutorial
        names = list(BOTS.values())[: len(tutorial.deal.hands) - 1]
        names.insert(SEAT, "Bot")  # so that the learner sits there under their own name
        record = Record(HOUSE_FORMAT, self._name, tuple(names), tutorial.options, (tutorial.deal,))
        settings = Settings(self._name, level="easy", hints=False, pace=tutorial.pace, take_backs=False)
        table = practice_table(record, 0, Sitter(SEAT, app.player_name, app.preferences.look), settings)
        return PracticeGuest(table, (), self._sequels, lambda task: tutorial.reply(task.view), app.clock)
