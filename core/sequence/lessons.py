"""The pages of How to play for Sequence, and which of them teach which rules."""

from core.captions import Lesson
from core.messages import msg
from core.options import Options, number

LESSONS = {
    "aim": Lesson(
        msg("Make five in a row"),
        msg("Five of your team's chips in a line are a sequence:\nacross, down or on a diagonal."),
    ),
    "turn": Lesson(
        msg("Play a card, place a chip"),
        msg("Every card but the jacks is on the board twice.\nTeammates share chips, but give no hints."),
    ),
    "board:shuffled": Lesson(
        msg("The board is shuffled"),
        msg("Its cards lie in new places in every game.\nEach is still there twice, and the corners stay."),
    ),
    "uneven": Lesson(
        msg("The teams take turns"),
        msg("The larger team gets no more turns.\nA team's turn goes to whoever has waited longest."),
    ),
    "corners": Lesson(msg("Corners are free"), msg("A corner counts as a chip for every team at once.")),
    "jacks": Lesson(
        msg("Jacks are special"),
        msg(
            "J♦ and J♣ put a chip on any open space.\nJ♠ and J♥ take off a rival's chip, unless it is locked."
        ),
    ),
    "dead": Lesson(
        msg("Trade a dead card"),
        msg("A card with no open space is dead.\nOnce a turn you may trade one, and then play as usual."),
    ),
    "winning": Lesson(
        msg("Win together"),
        msg("The chips of your first sequence are locked.\nYour second may share one space with it."),
    ),
    "winning:1": Lesson(
        msg("One sequence wins"),
        msg("The first team with five in a row wins at once,\nso block a line before it gets that far."),
    ),
    "winning:3": Lesson(
        msg("Three sequences win"),
        msg("Each is locked, and any two may share one space.\nIf play runs out, the team with more wins."),
    ),
}


def lesson_keys(options: Options) -> tuple[str, ...]:
    to_win = 1 if number(options, "teams") == 3 else number(options, "to_win") or 2
    return (
        "aim",
        "turn",
        *(["board:shuffled"] if options.get("board") == "shuffled" else []),
        *(["uneven"] if options.get("uneven") else []),
        "corners",
        "jacks",
        "dead",
        "winning" if to_win == 2 else f"winning:{to_win}",
    )
