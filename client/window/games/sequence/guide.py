"""The pictures of How to play for Sequence."""

from collections.abc import Collection, Sequence

from client.locales import tr
from client.window.art import panels
from client.window.art.palette import DANGER, GOLD, GOOD, MUTED, WOOD_LIGHT
from client.window.games.guide import MIDDLE, GuideCanvas, Picture
from client.window.games.sequence.spaces import GROUND, space_picture
from client.window.ui.canvas import Point
from core.sequence.layout import FREE_CORNER, LAYOUT

_COLUMNS = 10
_SPACE = (130, 108)
_GAP = 8
_CHIP = 102
_TEAMS = "bgr"


def _space(canvas: GuideCanvas, card: str, at: Point, *, lit: bool = False) -> None:
    size = canvas.size(*_SPACE)
    if lit:
        canvas.glow(at, _SPACE)
    canvas.put(space_picture(card, size, canvas.four_colour), at)
    if lit:
        canvas.put(panels.panel(size, canvas.px(10), (*GOLD[:3], 70), GOLD, canvas.px(6)), at)


def _board(
    canvas: GuideCanvas,
    centre: Point,
    chips: str,
    lit: Collection[str] = (),
    *,
    top: int = 0,
    layout: Sequence[str] = LAYOUT,
) -> None:
    """The board's top left. `chips` has a word a row: b, g or r for a chip, a capital if it is locked."""
    rows = chips.split()
    spots = [
        (
            layout[(top + y) * _COLUMNS + x],
            owner,
            _spot(centre, x - (len(row) - 1) / 2, y - (len(rows) - 1) / 2),
        )
        for y, row in enumerate(rows)
        for x, owner in enumerate(row)
    ]
    width, height = (_spot((0, 0), len(rows[0]), len(rows))[axis] + 3 * _GAP for axis in (0, 1))
    frame = panels.panel(canvas.size(width, height), canvas.px(20), GROUND, WOOD_LIGHT, canvas.px(_GAP + 2))
    canvas.put(frame, centre)
    for card, owner, at in sorted(spots, key=lambda spot: spot[0] in lit):  # a glow lies over its neighbours
        _space(canvas, card, at, lit=card in lit)
        if owner != ".":
            canvas.chip(_TEAMS.index(owner.lower()), at, _CHIP, locked=owner.isupper())


def _spot(centre: Point, across: float, down: float) -> Point:
    return centre[0] + across * (_SPACE[0] + _GAP), centre[1] + down * (_SPACE[1] + _GAP)


def _aim(canvas: GuideCanvas) -> None:
    _board(canvas, (MIDDLE, 420), ".B...g. ..B.g.. .g.Bg.. ..g.B.. b....B.")


def _turn(canvas: GuideCanvas) -> None:
    canvas.hand(["9H", "QD", "5C"], (290, 430), 280, raised=["5C"])
    canvas.label(tr("Pick a card"), (290, 640))
    canvas.icon("arrow", (570, 400))
    _board(canvas, (910, 400), "g... ..b. ....", ["5C"], top=1)
    canvas.label(tr("Put a chip on either space"), (910, 640))
    canvas.icon("arrow", (1250, 400))
    for lift in (0, 6, 12):
        canvas.card(None, (1420 - lift / 2, 406 - lift), 250)
    canvas.label(tr("Draw"), (1416, 640))


def _corners(canvas: GuideCanvas) -> None:
    _board(canvas, (MIDDLE, 440), ".BBBB.. g...... g..b... g......", [FREE_CORNER])
    canvas.label(tr("A corner and four chips make five"), (MIDDLE, 160), GOLD)


def _jacks(canvas: GuideCanvas) -> None:
    kinds = (
        (410, ("JD", "JC"), tr("Two eyes: wild"), GOOD),
        (1190, ("JS", "JH"), tr("One eye: remove"), DANGER),
    )
    for x, jacks, words, colour in kinds:
        canvas.label(words, (x, 170), colour, 44)
        for side, jack in zip((-1, 1), jacks, strict=True):
            canvas.card(jack, (x + side * 125, 385), 320)
        canvas.icon("arrow", (x, 640), MUTED, 56)
        for side in (-1, 1):
            _space(canvas, "8D", (x + side * 125, 640))
    canvas.chip(0, (535, 640), _CHIP)
    canvas.chip(1, (1065, 640), _CHIP)


def _dead_card(canvas: GuideCanvas) -> None:
    _board(canvas, (420, 400), "..g.. ..... ....b", ["4C"], top=1)
    canvas.label(tr("Both 4♣ spaces are taken"), (420, 640))
    canvas.card("4C", (990, 400), 300, dim=True)
    canvas.label(tr("Dead"), (990, 640), DANGER)
    canvas.icon("arrow", (1190, 400))
    canvas.card(None, (1390, 400), 300, lit=True)
    canvas.label(tr("A new card"), (1390, 640), GOOD)


def _winning(canvas: GuideCanvas) -> None:
    _board(canvas, (430, 420), "..B.g .gB.. bbBbb g.B.. ..Bg.")
    for y, teams, words in (
        (270, 2, tr("Two teams: two sequences")),
        (530, 3, tr("Three teams: one sequence")),
    ):
        for team in range(teams):
            canvas.chip(team, (1180 + (team - (teams - 1) / 2) * 130, y), 116)
        canvas.label(words, (1180, y + 105), size=40)


def _one_wins(canvas: GuideCanvas) -> None:
    _board(canvas, (520, 420), "..b.g .gb.. g.b.b ..b.. ..bg.")
    _tally(canvas, 1, tr("One sequence wins"))


def _three_win(canvas: GuideCanvas) -> None:
    _board(canvas, (520, 420), "BBBBB BB.g. BgB.. B.gB. B..gB", top=1)
    _tally(canvas, 3, tr("Three sequences win"))


def _tally(canvas: GuideCanvas, sequences: int, words: str) -> None:
    for line in range(sequences):
        for place in range(-2, 3):
            canvas.chip(0, (1220 + place * 92, 390 + (line - (sequences - 1) / 2) * 110), 86)
    canvas.label(words, (1220, 440 + sequences * 55), GOLD, 40)


def _shuffled(canvas: GuideCanvas) -> None:
    cards = [card for card in LAYOUT if card != FREE_CORNER]
    mixed = [FREE_CORNER, *(cards[index * 37 % len(cards)] for index in range(1, len(cards)))]
    for x, layout, words in ((400, LAYOUT, tr("As printed")), (1200, mixed, tr("Shuffled"))):
        _board(canvas, (x, 390), ".... .... .... ....", layout=layout)
        canvas.label(words, (x, 670))
    canvas.icon("arrow", (MIDDLE, 390), size=90)


def _uneven(canvas: GuideCanvas) -> None:
    for seat in range(5):
        at = (MIDDLE + (seat - 2) * 190, 240)
        canvas.chip(seat % 2, at, 130)
        canvas.label(str(seat + 1), (at[0], 345))
    canvas.label(tr("The order of play"), (MIDDLE, 460), GOLD)
    for turn, seat in enumerate((0, 1, 2, 3, 4, 1, 0, 3, 2, 1)):
        at = (MIDDLE + (turn - 4.5) * 140, 570)
        canvas.chip(seat % 2, at, 96)
        canvas.label(str(seat + 1), (at[0], 660))


PICTURES: dict[str, Picture] = {
    "aim": _aim,
    "turn": _turn,
    "corners": _corners,
    "jacks": _jacks,
    "dead": _dead_card,
    "winning": _winning,
    "winning:1": _one_wins,
    "winning:3": _three_win,
    "board:shuffled": _shuffled,
    "uneven": _uneven,
}
