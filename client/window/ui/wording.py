"""Words that several scenes share, and ways to show a sentence that names someone."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_date, format_time

from client.locales import catalogue, say, tr, tr_n
from core.messages import Message, msg, verbatim
from core.registry import GAMES
from core.text import clean_name
from core.view import Choice, Event

TEAM_NAMES = (msg("Blue"), msg("Green"), msg("Red"))  # in the order of palette.TEAM_COLOURS


def shown_name(name: str) -> str:
    return clean_name(name, "") or tr("Player")


def with_points(names: Sequence[str], totals: Sequence[int] | None) -> tuple[str, ...]:
    if totals is None:
        return tuple(names)
    return tuple(
        tr_n("{name} ({count} pt)", "{name} ({count} pts)", points, name=name)
        for name, points in zip(names, totals, strict=True)
    )


def dated_title(game: str, when: datetime) -> str:
    locale = catalogue().locale
    date, time = format_date(when, "long", locale), format_time(when.time(), "short", locale=locale)
    return tr("{game} · {date}, {time}", game=GAMES[game].title, date=date, time=time)


def choice_label(choice: Choice) -> Message:
    return choice.message or verbatim(choice.text)


def event_sentence(event: Event, name: str) -> Message:
    return event.message.given(name=name) if event.message else verbatim(name)


def split_at(message: Message, argument: str) -> tuple[str, str, str]:
    """The words before an argument, its value, and the words after it."""
    parts = catalogue().parts(message)
    texts = [part.text for part in parts]
    at = next((index for index, part in enumerate(parts) if part.argument == argument), len(parts))
    return "".join(texts[:at]), "".join(texts[at : at + 1]), "".join(texts[at + 1 :])


def under_name(message: Message) -> str:
    """For a line under a heading that shows `{name}`: a sentence that opens with it does not repeat it."""
    before, _, after = split_at(message, "name")
    return say(message) if before else after.strip()
