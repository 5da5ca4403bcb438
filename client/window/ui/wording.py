"""Words that several scenes share, and ways to show a sentence that names someone."""

from datetime import datetime

from babel.dates import format_date, format_time

from client.locales import catalogue, say, tr
from core.messages import Message, msg, msg_n, verbatim
from core.registry import GAMES
from core.text import clean_name
from core.view import Choice, Event

TEAM_NAMES = (msg("Blue"), msg("Green"), msg("Red"))  # in the order of palette.TEAM_COLOURS


def shown_name(name: str) -> str:
    return clean_name(name, "") or tr("Player")


def shown_score(score: int, *, chips: bool) -> str:
    """Chips are won or lost, so they have a sign."""
    return f"{score:+}".replace("-", "−") if chips and score else str(score)


def points_label(score: int, *, chips: bool) -> Message:
    if chips:
        return msg_n("{won} chip", "{won} chips", abs(score), won=shown_score(score, chips=True))
    return msg_n("{count} pt", "{count} pts", score)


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


def with_short_names(message: Message, length: int) -> str:
    """Worded with no argument of more than so many characters."""
    return "".join(
        f"{part.text[:length]}…" if part.argument and len(part.text) > length + 1 else part.text
        for part in catalogue().parts(message)
    )
