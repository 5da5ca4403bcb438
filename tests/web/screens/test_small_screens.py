"""From 320×454 up, a match needs no scrolling."""

import pytest

from tests.web import notes, states
from tests.web.house_rules import position
from tests.web.scenes import ODD_NAMES, PICK_A_MOVE
from tests.web.states import in_match, played

pytestmark = pytest.mark.slow

UPRIGHT = [(320, 454), (320, 520), (320, 600), (360, 640), (520, 700)]  # where the styles change
SIZES = [*UPRIGHT, *(size[::-1] for size in UPRIGHT), (640, 320), (900, 600)]

FAULTS = """([width, height]) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const page = document.documentElement;
    // Whatever is scrolled away, cut off or covered is not what lies at its own edges.
    const shows = (each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 6]].every(
            (point) => each.contains(document.elementFromPoint(...point)));
    };
    const moves = all(".banner").length ? [] : all(".recent :is(.fresh, .taken-back)");
    // How to play may give way in a full bar, because the menu has it too.
    const bar = all(".top button").filter((each) => each.offsetWidth || !each.closest(".help-button"));
    const needed = [...all(".card, .actions > *, .centre, .banner, .banner button"), ...bar, ...moves];
    const narrow = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
    const [cell] = all(".slot, .space");
    return [
        ...(page.scrollWidth > width || page.scrollHeight > height ? ["scrolls"] : []),
        ...needed.filter((each) => !shows(each)).map((each) => `hides ${each.ariaLabel ?? each.textContent}`),
        ...all(".card, .actions button").filter(narrow).map((each) => `too small: ${each.className}`),
        ...(Math.min(cell.offsetWidth, cell.offsetHeight) < 13 ? [`cells of ${cell.offsetHeight} px`] : []),
    ].map((fault) => fault.slice(0, 50));
}"""


def _my_turn(game, players, moves=0, **options):
    return played(game, players, lambda match: match.turn == 0 and len(match.moves) >= moves, **options)


def scenes():
    """Each with the most that its bars can hold."""
    busy = {"hints": True, "turn_left": 100, "take_back": 1}
    stuck = played("sevens", 2, lambda match: match.legal() == [(0, "pass")] and len(match.moves) < 4)
    positions = {
        "26-cards": _my_turn("sevens", 2),
        "forced-pass": stuck,
        "sevens-8": _my_turn("sevens", 8, 16),
        "sequence-2": _my_turn("sequence", 2, 20),
        "sequence-6": _my_turn("sequence", 6, 20),
        "sequence-12": _my_turn("sequence", 12, 60, missed_draw=True, teams=3),
    }
    positions |= {
        name: position(name) for name in ["give", "received", "cover", "stranded-cards", "uneven-eleven"]
    }
    for name, match in positions.items():
        yield name, in_match(match, names=ODD_NAMES[: len(match.players)], **busy)
    for name in ["26-cards", "sequence-2", "sequence-12"]:
        yield f"{name}-note", in_match(positions[name], notes=[notes.asked_by("Mum", "Bo")], **busy)
        yield f"{name}-hold", in_match(positions[name], hold=states.PAUSED, leads=True)


def test_the_hand_the_table_the_moves_and_the_gold_button_are_in_view(phone, table, seated):
    seated(*states.in_lobby())
    shown, faults = dict(scenes()), {}
    for width, height in SIZES:
        phone.page.set_viewport_size({"width": width, "height": height})
        for name, (room, you) in shown.items():
            phone.show(table, room, you)
            # Until a card is picked, the advice shares its row with any pass by choice.
            found = phone.page.evaluate(FAULTS, [width, height]) if you.captions else []
            assert room.hold or phone.until(lambda: phone.page.evaluate(PICK_A_MOVE))
            if found := found + phone.page.evaluate(FAULTS, [width, height]):
                faults[name, width, height] = found
    assert faults == {}
