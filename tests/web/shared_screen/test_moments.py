"""The players round the table, and what flies, rises and is called out between them."""

import math

import pytest

from core.messages import msg
from core.moments import ENDING_AT, LANDS_AT, LINE_DRAWN_AT
from net.protocol.replies import Notice
from tests.web.browser import expect
from tests.web.house_rules import position
from tests.web.shared_screen import moments
from tests.web.shared_screen.scenes import watching
from tests.web.shared_screen.test_layout import PROBLEMS
from tests.web.states import NAMES, played

pytestmark = pytest.mark.slow

JUST = 0.002
# A sound is known by its notes.
NOTE_PITCHES = """window.pitches = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
        pitches.push(value);
        return setValueAtTime.call(this, value, time);
    };"""
ANIMATED = (
    """() => document.getAnimations().flatMap((each) => each.effect.getKeyframes().flatMap(Object.keys))"""
)
NOT_PROPERTIES = {"offset", "computedOffset", "easing", "composite"}


@pytest.fixture
def moving(new_television):
    return new_television(moving=True)


def box(television, selector):
    return television.page.locator(selector).bounding_box()


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    return all(
        one[start] < other[start] + other[length] and other[start] < one[start] + one[length]
        for start, length in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize("players", [2, 3, 9, 12])
def test_the_players_sit_clockwise_round_a_board_of_full_size(new_television, table, players):
    television = new_television("1080p")
    television.open(table.port)
    television.show(table, *watching(played("sequence", players, lambda match: len(match.moves) > 3)))
    expect(television.page.locator(".place .name")).to_have_text(NAMES[:players])
    seats = [middle(box(television, f".place[data-seat='{seat}']")) for seat in range(players)]
    bearings = [math.atan2(960 - x, y - 540) % math.tau for x, y in seats]
    assert bearings == sorted(bearings) and sum(x < 960 for x, _ in seats) == math.ceil(players / 2)
    first, last = (box(television, f"[data-space='{space}']") for space in (11, 88))
    # Ten rows of 97 px would leave no room inside the margins for the columns' letters.
    assert (last["x"] - first["x"]) / 7 >= 115.5 and (last["y"] - first["y"]) / 7 >= 93.5


def test_a_house_rules_caption_leaves_the_score_and_the_count_in_view(television, table):
    match = position("stranded-cards")
    television.open(table.port)
    television.show(table, *watching(match))
    for seat, (score, cards) in enumerate(zip(match.public().scores, match.public().hand_sizes, strict=True)):
        place = television.page.locator(f".place[data-seat='{seat}']")
        for part in (".caption", f"text={score} pt", f"[aria-label^='{cards} card']"):
            expect(place.locator(part)).to_be_visible()


@pytest.mark.parametrize("name", ["card", "block"])
def test_a_card_flies_from_its_seat_to_its_place(moving, table, name):
    event = played(*moments.MOMENTS[name]).last_event
    moments.begin(moving, table, name)
    assert moving.cards(".flight") == [event.card]
    assert math.dist(middle(box(moving, ".flight")), middle(box(moving, f"[data-seat='{event.seat}']"))) < 2
    moments.pass_time(moving, LANDS_AT - JUST)
    assert math.dist(middle(box(moving, ".flight")), middle(box(moving, ".stage .latest"))) < 5
    moments.pass_time(moving, 2 * JUST)
    assert moving.cards(".flight") == []


@pytest.mark.parametrize("name", ["last-card", "jack", "block", "sequence", "reactions"])
def test_a_moment_is_legible_and_cheap_and_leaves_the_board_in_view(moving, table, name):
    moments.begin(moving, table, name)
    table.send(Notice(msg("{name} has left. A bot plays their seat.", name="Gus")))
    moving.sees("has left")
    seen, animated = 0, set()
    for wait in (0.25, 0.55, 0.8):
        moments.pass_time(moving, wait)
        animated |= set(moving.page.evaluate(ANIMATED))
        for each in moving.page.locator(".call-out, .rising > *, #toast").all():
            assert not overlap(each.bounding_box(), box(moving, ".stage"))
            seen += each.get_attribute("id") != "toast"
    assert seen and moving.page.evaluate(PROBLEMS) == []
    line = {"strokeDashoffset"} if name == "sequence" else set()
    assert animated - NOT_PROPERTIES - line <= {"transform", "translate", "scale", "rotate", "opacity"}


def test_reactions_rise_from_their_seats_and_a_watchers_is_signed(moving, table):
    moments.begin(moving, table, "reactions")
    for label, origin in [("Ada: Well played", "[data-seat='0']"), ("Dev: Wow", "[data-seat='3']")]:
        assert overlap(box(moving, f"[aria-label='{label}'] > .picture"), box(moving, origin))
    expect(moving.page.locator(".sender:has(.portrait)")).to_have_text(["Yara"])
    assert overlap(box(moving, ".sender"), box(moving, ".earlier"))
    moments.pass_time(moving, 3)
    expect(moving.page.locator(".rising")).to_have_count(0)


def test_the_winner_is_named_only_after_the_chip_and_the_line(moving, table):
    moments.begin(moving, table, "win")
    team = played(*moments.MOMENTS["win"]).winners[0] % 2
    moments.pass_time(moving, LINE_DRAWN_AT - JUST)
    assert moving.page.locator(".call-out.sequence-call").count() == 0
    assert "2/2" not in moving.page.inner_text("body")
    moments.pass_time(moving, ENDING_AT - LINE_DRAWN_AT)
    expect(moving.page.locator(f".call-out.team-{team}")).to_contain_text("Sequence!")
    assert "wins" not in moving.page.text_content("body")
    moments.pass_time(moving, 2 * JUST)
    expect(moving.page.locator(".finale")).to_contain_text("wins!")


def test_the_scores_wait_for_the_count_and_a_key_skips_to_it(moving, table):
    moments.begin(moving, table, "round-ends")
    expect(moving.page.locator(".place .beside-fan")).to_have_text(["0 pts"] * 2)
    moving.press("Enter")
    expect(moving.page.locator("[data-ending=hands]")).to_be_attached()


@pytest.mark.parametrize(("name", "sounds"), [("jack", ["move", "jack"]), ("card", ["move", "turn"])])
def test_a_move_sounds_as_it_lands_and_then_its_call_out_or_the_turn(moving, table, name, sounds):
    moving.page.add_init_script(NOTE_PITCHES)
    moments.begin(moving, table, name)
    moving.press("Enter")

    def heard(seconds):
        moments.pass_time(moving, seconds)
        return sorted(moving.page.evaluate("pitches.splice(0)"))

    def chimed():
        moving.page.evaluate("async (all) => all.forEach((await import('/ui/alerts.js')).chime)", sounds)
        return heard(0)

    expected = moving.until(chimed)
    assert heard(LANDS_AT - JUST) == [] and heard(2) == expected
