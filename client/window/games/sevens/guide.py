"""The pages of How to play for Sevens."""

from client.locales import tr, tr_n
from client.window.art.palette import DANGER, FELT_DARK, GOLD, GOOD, INK, MUTED
from client.window.games.guide import MIDDLE, GuideCanvas, GuidePage
from client.window.ui.wording import split_at
from core.cards import RANKS
from core.messages import msg, msg_n


def _row(canvas: GuideCanvas, suit: str, ranks: str, y: float, height: int, lit: str = "") -> None:
    """A suit's row, with each rank in its own place."""
    for index, rank in enumerate(RANKS):
        at = (MIDDLE + (index - RANKS.index("7")) * 112, y)
        if rank in ranks:
            canvas.card(rank + suit, at, height, lit=rank in lit)
        else:
            canvas.panel(at, (height * 0.71, height), FELT_DARK)


def _aim(canvas: GuideCanvas) -> None:
    for index, (suit, ranks) in enumerate(zip("SHDC", ("56789T", RANKS, "3456789", "789TJQ"), strict=True)):
        _row(canvas, suit, ranks, 201 + index * 146, 134)


def _opening(canvas: GuideCanvas) -> None:
    canvas.hand(["3S", "QS", "4H", "7H", "9D", "KC"], (480, 430), 320, raised=["7H"])
    canvas.label(tr("One player holds it"), (480, 660))
    canvas.icon("arrow", (1010, 410), size=110)
    canvas.card("7H", (1280, 410), 360, lit=True)
    canvas.label(tr("It is played first"), (1280, 660))


def _building(canvas: GuideCanvas) -> None:
    _row(canvas, "H", "56789T", 290, 146, lit="5T")
    for x, words, turn in ((MIDDLE - 224, tr("One lower"), 180), (MIDDLE + 336, tr("One higher"), 0)):
        canvas.label(words, (x, 168), GOLD)
        canvas.icon("arrow", (x + (-150 if turn else 160), 168), size=50, turn=turn)
    _row(canvas, "S", "7", 520, 146, lit="7")
    canvas.label(tr("A seven opens its suit"), (MIDDLE, 650), GOLD)


def _passing(canvas: GuideCanvas) -> None:
    _row(canvas, "H", "678", 225, 146)
    for index, card in enumerate(("3H", "JH", "9S", "KD")):
        canvas.card(card, (300 + index * 180, 490), 230, dim=True)
        canvas.icon("cross", (300 + index * 180, 655), DANGER, 50)
    canvas.icon("arrow", (1030, 490), size=90)
    canvas.panel((1280, 490), (280, 110), GOLD, lit=True)
    canvas.label(tr("Pass"), (1280, 490), INK, 54)


def _scoring(canvas: GuideCanvas) -> None:
    for index, card in enumerate(("AS", "5D", "JC", "QH", "KS")):
        x = 190 + index * 230
        canvas.card(card, (x, 350), 280)
        canvas.label(str(RANKS.index(card[0]) + 1), (x, 570), size=64)
        canvas.label("=" if index == 4 else "+", (x + (135 if index == 4 else 115), 570), MUTED, 54)
    before, total, after = split_at(msg_n("{count} point", "{count} points", 42), "count")
    for words, y, size in ((before, 470, 36), (total, 560, 110), (after, 650, 36)):
        canvas.label(words.strip(), (1390, y), GOLD, size)


def _winning(canvas: GuideCanvas) -> None:
    for index, (place, score) in enumerate(((tr("First"), 38), (tr("Second"), 61), (tr("Third"), 104))):
        y = 250 + index * 170
        canvas.panel((MIDDLE, y), (900, 130), lit=index == 0)
        canvas.label(place, (680, y), MUTED if index else GOLD, 54)
        canvas.label(tr_n("{count} point", "{count} points", score), (1040, y), MUTED if index else GOOD, 48)
    canvas.icon("crown", (440, 248), size=84)


PAGES = (
    GuidePage(
        msg("Empty your hand"),
        msg("All the cards are dealt. Take turns to lay one,\nbuilding each suit out from its seven."),
        _aim,
    ),
    GuidePage(
        msg("The seven of hearts starts"),
        msg("Whoever holds 7♥ plays it. Then play goes to the left."),
        _opening,
    ),
    GuidePage(
        msg("Build up or down"),
        msg("Play a seven, or the next card at either end of a row.\nRows stop at the ace and the king."),
        _building,
    ),
    GuidePage(
        msg("Stuck? Pass"),
        msg("You may pass only when none of your cards fits.\nIf one fits, you must play."),
        _passing,
    ),
    GuidePage(
        msg("Cards left count against you"),
        msg(
            "The round ends when someone's hand is empty.\n"
            "Everyone else adds up the cards that they still hold."
        ),
        _scoring,
    ),
    GuidePage(
        msg("The lowest score wins"),
        msg("The match ends at the last round, or at the target score.\nShed your high cards early."),
        _winning,
    ),
)
