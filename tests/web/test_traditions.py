"""Each tradition, and Sequence with all its house rules, chosen and played out by taps at a real table."""

import json
import re

import pytest

from core.messages import english
from core.registry import GAMES
from tests.web.browser import expect
from tests.web.real import NEXT_TAP, room

pytestmark = pytest.mark.slow

TRADITIONS = {tradition.name: tradition for tradition in GAMES["sevens"].traditions}
# Random bots, so that the games outlive a change of the others' skill.
BOTS = ["--level", "random", "--pace", 0, "--seed", 1]
# In that deal the phone comes to make these kinds of move.
OWN_MOVES = {
    "ristiseiska": {"give", "stop"},
    "sjuan": {"give"},
    "shichi-narabe": {"pass"},
    "pai-qi": {"cover"},
}
WATCHED = "pai-qi"


def play_to_the_end(phone):
    """Stops and passes whenever it may. Returns the kinds of move that it made."""

    def step():
        page = phone.page
        if page.locator(".side-move").count():
            asks = phone.button("Pass…").count()
            page.locator(".side-move").tap()
            if asks:
                phone.choose("Pass")
        elif selector := page.evaluate(NEXT_TAP):
            phone.tap_unless_gone(selector)
        return room(phone)["phase"] == "results"

    phone.page.get_by_role("button", name="Start", exact=True).tap()
    phone.until(step, seconds=240)
    phone.page.wait_for_selector(".results[data-deal=kept]")
    assert phone.layout_problems() == []
    return {event["kind"] for public in publics(phone) for event in public["recent"] if event["seat"] == 0}


def publics(phone):
    return [each["room"]["match"]["public"] for each in phone.heard if "match" in each.get("room", {})]


@pytest.mark.parametrize("name", TRADITIONS)
def test_a_tradition_is_chosen_and_played(real_table, phone, new_television, name):
    tradition = TRADITIONS[name]
    real_table.serve("sevens", "--rounds", 1, "--bots", 3, *BOTS)
    real_table.seat(phone, "Ada")
    pages = [phone]
    if name == WATCHED:
        pages.append(new_television())
        pages[1].open(real_table.web_port)
    phone.tap("Rules")
    phone.choose(re.compile(f"^{english(tradition.title)}"))
    for page in pages:
        expect(page.page.locator(".rule-lines li")).to_have_count(len(tradition.rules))
        page.sees(english(tradition.title))

    assert play_to_the_end(phone) >= {"play", *OWN_MOVES.get(name, ())}
    assert GAMES["sevens"].house_rules(publics(phone)[-1]["options"]) == tradition.rules
    if name == WATCHED:
        assert_covered_cards_show_only_at_the_end(pages[1])


def assert_covered_cards_show_only_at_the_end(television):
    television.until(lambda: room(television)["phase"] == "results")
    *before, last = publics(television)
    covered = [card for cards in last["counted"] for card in cards]
    television.press("Down")
    television.button("Hands").press("Enter")
    assert sorted(television.cards(".left-card")) == sorted(covered)
    # Which cards would fit next says nothing of who holds them.
    told = json.dumps([public | {"playable": ""} for public in before if not public["finished"]])
    assert covered and not [card for card in covered if re.search(rf"\b{card}\b", told)]


def test_sequence_is_played_with_all_three_options_and_again_on_another_board(real_table, phone, television):
    real_table.serve("sequence", "--bots", 4, "--level", "normal", "--pace", 0, "--seed", 1)
    real_table.seat(phone, "Ada")
    television.open(real_table.web_port)
    phone.tap("Play 3 against 2")
    phone.tap("Rules")
    for option, value in [("to win", "^1"), ("Board", "^Shuffled")]:
        phone.choose(option)
        phone.choose(re.compile(value))
    phone.choose("Close")
    expect(television.page.locator(".rule-lines li")).to_have_count(3)

    play_to_the_end(phone)
    first = publics(phone)[-1]
    assert first["options"].items() >= {"to_win": 1, "board": "shuffled", "uneven": True}.items()
    phone.tap("Play again")
    for page in (phone, television):
        page.page.wait_for_selector(":is(.centre, .stage) > .frame")
        layout = publics(page)[-1]["layout"]
        assert layout != first["layout"]
        assert page.cards(".space:not(.corner)") == [card for card in layout if card != "**"]
