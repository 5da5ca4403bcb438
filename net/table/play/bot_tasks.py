"""Asking bots for moves: for their own seats, for absent players, and when a turn's time is up."""

from core.registry import AnyPublic
from core.view import View
from net.table.outputs import BotTask, Output
from net.table.play.timers import Timers
from net.table.state.journal import Journal
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.roster import Roster

_TIME_TO_DRAW = 3  # times the pace, while a quick bot could cost a person their draw


def bot_delay(view: View[AnyPublic], pace: float) -> float:
    """A bot takes an owed draw at once."""
    return 0.0 if any(choice.kind == "draw" for choice in view.hand.choices) else pace


class BotTasks:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        matches: Matches,
        timers: Timers,
        outputs: list[Output],
    ) -> None:
        self._phases, self._roster, self._lobby, self._matches = phases, roster, lobby, matches
        self._timers, self._outputs = timers, outputs
        self._asked: dict[int, tuple[str, str]] = {}  # by seat, the member and the prompt
        self._journal: Journal | None = None  # of which those prompts are

    def ask_again(self, member_id: str, prompt: str) -> None:
        """The answer to that task was not used."""
        self._asked = {seat: task for seat, task in self._asked.items() if task != (member_id, prompt)}

    def advance(self) -> None:
        journal = self._matches.live
        if journal is None or self._phases.holds:
            return
        if journal is not self._journal:
            self._journal, self._asked = journal, {}
        waiting = journal.match.waiting
        if not any(map(self._timers.bot_moves_as, waiting)):
            return
        settings, blocking = self._lobby.settings, journal.match.blocking
        owing = [seat for seat in waiting if seat not in blocking]
        person_owes = any(self._roster.at(seat).is_person for seat in owing)
        pace = settings.pace * (_TIME_TO_DRAW if person_owes else 1)
        for seat in (*owing, *blocking):
            member, prompt = self._roster.at(seat), journal.prompt(seat)
            if prompt and self._timers.bot_moves_as(seat) and self._asked.get(seat) != (member.id, prompt):
                self._asked[seat] = member.id, prompt
                view, level = journal.match.view(seat), member.level or settings.level
                delay = 0.0 if self._timers.out_of_time(seat) else bot_delay(view, pace)
                seed = journal.bot_seed(seat)
                self._outputs.append(BotTask(member.id, prompt, view, level, seed, settings.playouts, delay))
