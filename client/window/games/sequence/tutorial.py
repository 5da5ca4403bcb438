"""The guided first game of Sequence: one sequence wins, and the learner's runs along the top row."""

from collections import Counter
from collections.abc import Container, Sequence

from client.window.games.tutorial import Advice, Tutorial, plain_advice
from core.bots.levels import choose_move
from core.cards import CARDS, card_label
from core.deal import Round
from core.messages import Message, msg
from core.sequence.layout import SPACE_NAMES
from core.sequence.story.lines import beside, fives_through
from core.sequence.view import CORNER, OPEN, SequencePublic
from core.view import Choice, View

_HANDS = (
    ("2S", "3S", "9D", "KH", "6H", "QC", "8C"),
    ("6D", "7D", "8D", "5S", "JC", "4H", "TC"),
)
# Drawn by turns. The last replaces the dead 9♦.
_DRAWS = ("7H", "AC", "JD", "2H", "9D", "QS", "5C", "KC", "2D", "AH", "JS", "KD", "3D", "9C", "5S")
_REPLIES = ("6D@i10", "7D@h10", "8D@g10", "5S@e1", "4H@i8", "2H@h9", "JC@h5")
_OWN, _RIVAL = 0, 1  # teams


def _pile() -> tuple[str, ...]:
    rest = Counter(CARDS * 2) - Counter((*_HANDS[0], *_HANDS[1], *_DRAWS))
    cards = list(rest.elements())
    return *_DRAWS, *(
        cards[at * 31 % len(cards)] for at in range(len(cards))
    )  # 31 and 75 have no common factor


class SequenceTutorial(Tutorial[SequencePublic]):
    options = {"teams": 2, "to_win": 1}  # noqa: RUF012
    deal = Round(1, _HANDS, (), (_pile(),))
    topics = ("placing", "corners", "wild", "blocking", "lines", "removing", "dead", "winning")
    summing_up = msg("Five in a row is a sequence. In a real match, two teams need two each to win.")
    pace = 1.8

    def advise(self, view: View[SequencePublic], taught: Container[str], names: Sequence[str]) -> Advice:
        choice = _best(view, taught)
        lesson = next((one for one in _lessons(view.public, choice, names) if one.topic not in taught), None)
        return lesson or plain_advice(view, choice, _task(choice), names)

    def reply(self, view: View[SequencePublic]) -> str:
        legal = {choice.text for choice in view.hand.choices}
        planned = _REPLIES[view.public.move_count // 2 :][:1]
        return next((text for text in planned if text in legal), None) or choose_move(
            view, "random", seed=view.public.move_count
        )


def _best(view: View[SequencePublic], taught: Container[str]) -> Choice:
    public = view.public

    def worth(choice: Choice) -> tuple[int, ...]:
        if choice.space is None:
            return (9 if choice.kind == "dead" else 0,)
        own, theirs = beside(public, _OWN, choice.space), beside(public, _RIVAL, choice.space)
        plain = not _is_jack(choice)
        if choice.kind == "remove":
            urgency = 6 if _breaks_four(public, choice.space) else 5 if own == 4 else 1
        elif own == 4 or theirs == 4:
            urgency = 8 if own == 4 else 7
        else:
            urgency = 3 if plain or own == 3 or (own == 2 and "wild" not in taught) else 2
        return urgency, own, plain, -choice.space

    return max(view.hand.choices, key=worth)


def _lessons(public: SequencePublic, choice: Choice, names: Sequence[str]) -> list[Advice]:
    """Each that this move would show, the most pressing first."""

    def lesson(topic: str, title: Message, text: Message, line: tuple[int, ...] = ()) -> Advice:
        return Advice(title, text, _task(choice), choice, topic, line)

    space, card = choice.space, card_label(choice.card) if choice.card else ""
    if choice.kind == "dead":
        text = msg("Both spaces of {card} are taken. Trade it for a new card, and then play as usual.")
        taken = tuple(at for at, face in enumerate(public.layout) if face == choice.card)
        return [lesson("dead", msg("A dead card"), text.given(card=card), taken)]
    if space is None:
        return []
    line, found = _line(public, _OWN, space), []
    if choice.kind == "remove":
        text = msg("J♠ and J♥ take a rival’s chip off the board, unless it is in a sequence.")
        cleared = line if beside(public, _OWN, space) == 4 else ()
        return [lesson("removing", msg("The one-eyed jack"), text, cleared)]
    if beside(public, _OWN, space) == 4:
        text = msg("This chip makes a sequence, and in this short game one sequence wins.")
        found.append(lesson("winning", msg("Five in a row!"), text, line))
    elif beside(public, _RIVAL, space) == 4:
        text = msg("{name} has four of a line, and needs one more. Take that space first.", name=names[1])
        found.append(lesson("blocking", msg("Block the line"), text, _line(public, _RIVAL, space)))
    if _is_jack(choice):
        text = msg("J♦ and J♣ are wild: they put a chip on any open space.")
        return [*found, lesson("wild", msg("The two-eyed jack"), text, line)]
    text = msg("Play a card to put a chip on one of its two spaces. Five chips in a line will win.")
    found.append(lesson("placing", msg("Welcome to Sequence"), text))
    if any(public.chips[at] == CORNER for at in line):
        text = msg("A corner counts as everyone’s chip, so a line from it needs only four of yours.")
        found.append(lesson("corners", msg("Corners are free"), text, line))
    if line and line[0] // 10 != space // 10:
        text = msg("A line may run across, down or on a diagonal. It pays to have more than one.")
        found.append(lesson("lines", msg("Any direction"), text, line))
    return found


def _task(choice: Choice) -> Message:
    card = card_label(choice.card) if choice.card else ""
    if choice.space is None:
        return msg("Press {card} twice.", card=card) if card else msg("Press Pass.")
    sentence = (
        msg("Press {card}, then the chip on {space}.")
        if choice.kind == "remove"
        else msg("Press {card}, then the space {space}.")
    )
    return sentence.given(card=card, space=SPACE_NAMES[choice.space])


def _is_jack(choice: Choice) -> bool:
    return (choice.card or "").startswith("J")


def _line(public: SequencePublic, team: int, space: int) -> tuple[int, ...]:
    """What the team has of its best line through a space."""
    own = (str(team), CORNER)
    free = [line for line in fives_through()[space] if all(public.chips[at] in (*own, OPEN) for at in line)]
    return max((tuple(at for at in line if public.chips[at] in own) for line in free), key=len, default=())


def _breaks_four(public: SequencePublic, space: int) -> bool:
    return beside(public, _RIVAL, space) == 3
