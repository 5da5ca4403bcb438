"""Hints: the expert's move, and why, for a player who asks."""

from core import story
from net.protocol.replies import Hint
from net.table.outputs import BotTask, Output, Send
from net.table.state.journal import Journal
from net.table.state.roster import Roster


class Hints:
    def __init__(self, roster: Roster, outputs: list[Output]) -> None:
        self._roster, self._outputs = roster, outputs
        self._waiting: set[str] = set()  # members; one hint at a time keeps the bots' thread free for moves

    def ask(self, member_id: str, seat: int, journal: Journal, playouts: int | None) -> None:
        if member_id not in self._waiting and (prompt := journal.prompt(seat)):
            self._waiting.add(member_id)
            view, seed = journal.match.view(seat), journal.bot_seed(seat)
            self._outputs.append(BotTask(member_id, prompt, view, "expert", seed, playouts, is_hint=True))

    def answered(self, task: BotTask, text: str) -> None:
        self._waiting.discard(task.member)
        names = [member.name for member in self._roster.seated()]
        if len(names) == len(task.view.public.hand_sizes):  # or else its match is long over
            why = story.hint_reason(task.view, text, names)
            self._outputs.append(Send(task.member, Hint(task.prompt, text, why)))
