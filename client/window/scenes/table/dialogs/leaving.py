"""Asks what is to become of the seat and the table when someone leaves, or closes the window."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from client.locales import say, tr
from client.window.dialogs.question import Question, confirm
from client.window.scenes.table.state.model import TableModel
from client.window.ui.widgets import Button
from net.protocol.room import SeatInfo, WatcherInfo


class Goodbye(NamedTuple):
    leaves: bool = False  # or else the seat is kept
    play_on: bool = False
    stops: bool = False  # the table is first told to stop for tonight


Go = Callable[[Goodbye], object]


def ask(model: TableModel, go: Go, *, closing: bool) -> Question | None:
    """The question to put. Where nothing is at stake there is none, and `go` is called at once."""
    playing = model.room.phase == "playing"
    if model.snapshot.status == "ended":
        question = None
    elif model.hosts:
        question = (_host_in_match if playing else _host_between_matches)(model, go, closing)
    else:
        question = _player_in_match(model, go, closing) if playing and model.local.players else None
    if question is None:
        # A match that its host plays alone is saved with them in it.
        go(Goodbye(leaves=not closing and not (playing and model.hosts)))
    return question


def _title(closing: bool) -> str:
    return tr("Close Cardnight?") if closing else tr("Leave the table?")


def _confirm(model: TableModel, words: str, go: Go, goodbye: Goodbye, closing: bool) -> Question:
    return confirm(
        model.app, _title(closing), words, tr("Close") if closing else tr("Leave"), partial(go, goodbye)
    )


def _player_in_match(model: TableModel, go: Go, closing: bool) -> Question:
    if closing or model.snapshot.status != "connected":  # a table that is out of reach cannot be told
        words = tr("Your seat is kept, though a bot may play it until you join the table again.")
        return _confirm(model, words, go, Goodbye(), closing)
    words = tr("A bot takes over your seat at once, and you are not dealt into the next match.")
    return _confirm(model, words, go, Goodbye(leaves=True), closing)


def _host_between_matches(model: TableModel, go: Go, closing: bool) -> Question | None:
    if not any(one.connected for one in _other_players(model)) and not _other_watchers(model):
        return None
    if successor := model.room.successor:
        words = tr("Your guests stay, and {name}’s computer takes over the table.", name=successor)
    else:
        words = tr("The table closes for all your guests.")
    return _confirm(model, words, go, Goodbye(leaves=not closing), closing)


def _host_in_match(model: TableModel, go: Go, closing: bool) -> Question | None:
    players, warning = _other_players(model), model.room.warning
    if not players and not _other_watchers(model):
        return _confirm(model, say(warning), go, Goodbye(), closing) if warning else None
    lines = [say(warning)] if warning else []
    answers = []
    stop = model.orders.find("stopfortonight")
    if stop and model.snapshot.status == "connected":
        lines.append(tr("If you stop for tonight, the match is saved and the table closes."))
        answers.append(Button("stop", say(stop.allowed.label), partial(go, Goodbye(stops=True)), danger=True))
    if any(one.connected for one in players):
        lines.append(_if_they_play_on(model, closing))
        goodbye = Goodbye(leaves=not closing, play_on=True)
        answers.append(Button("playon", tr("Let the others play on"), partial(go, goodbye)))
    if not answers:
        lines.append(tr("The match is saved, for you to resume."))
        return _confirm(model, "\n\n".join(lines), go, Goodbye(), closing)
    stay = Button("no", tr("Stay"), lambda: None, True)
    return Question(model.app, _title(closing), "\n\n".join(lines), stay, *answers)


def _if_they_play_on(model: TableModel, closing: bool) -> str:
    if successor := model.room.successor:
        table = tr("If the others play on, {name}’s computer takes over the table.", name=successor)
    else:
        table = tr(
            "If the others play on, the table runs in the background at this computer, which must stay on."
        )
    if not model.local.players:
        return table
    seat = tr("Your seat is kept.") if closing else tr("A bot takes over your seat at once.")
    return f"{table} {seat}"


def _other_players(model: TableModel) -> list[SeatInfo]:
    """Those at other devices who have a seat and have not left it, in touch or not."""
    return [
        one
        for one in model.room.seats
        if not one.level and not one.has_left and one.name not in model.names_here
    ]


def _other_watchers(model: TableModel) -> list[WatcherInfo]:
    return [one for one in model.room.watchers if one.name not in model.names_here]
