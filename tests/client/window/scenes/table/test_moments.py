"""What follows a move: its call-outs, and the order of an ending."""

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from client.window.art.palette import TEAM_COLOURS
from client.window.scenes.table.match import places
from client.window.ui.layout import HAND, TABLE_ABOVE_HAND
from core.messages import verbatim
from core.moments import CALL_OUT_LASTS, ENDING_AT, LANDS_AT, LINE_DRAWN_AT, CallOut
from tests.client.window.gallery.moment_scenes import (
    arrive,
    before_last_move,
    called_out,
    round_ended,
    with_match,
)
from tests.client.window.inputs import click, key, pad, post, presses_for
from tests.client.window.reading import pixels, pixels_in, text_on
from tests.client.window.staging import (
    after,
    find,
    finished,
    match_state,
    new_match,
    sit,
    taken_back,
)

KINDS = ("jack", "block", "sequence", "last_card")
INSTANT = 0.01


def wait(app, seconds):
    """In frames, so that nothing falls between two of them."""
    for _ in range(10):
        app.clock.now += seconds / 10
        app.step()


def with_call_outs(match, *kinds, seat=None):
    move = match.public().move_count
    call_outs = tuple(CallOut(kind, move, 0, verbatim(f"{kind}@{move}!"), team=1) for kind in kinds)
    return with_match(match_state(match, seat), call_outs=call_outs)


def call(app, *kinds, seat=None):
    """A move that has such call-outs arrives."""
    match = new_match("sequence", 2)
    guest = sit(app, match_state(match, seat))
    guest.publish(state=with_call_outs(after(match, 1), *kinds, seat=seat))
    app.step()
    return guest, match


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("kind", KINDS)
def test_the_tables_call_outs_are_shown_and_heard_once(app, heard, kind, seat):
    guest = arrive(app, called_out(kind), seat)
    call_outs, seen = guest.snapshot.state.room.match.call_outs, ""
    for _ in range(10):
        guest.publish(state=replace(guest.snapshot.state))
        wait(app, 0.5)
        seen += text_on(app)
    assert all(say(one.text) in seen and say(one.text) not in text_on(app) for one in call_outs)
    assert [name for name in heard if name in KINDS] == [one.kind for one in call_outs]


@pytest.mark.parametrize(("kind", "due"), [("block", LANDS_AT), ("sequence", LINE_DRAWN_AT)])
def test_a_call_out_waits_for_the_chip_or_the_line_and_has_its_teams_colour(app, heard, kind, due):
    call(app, kind)
    wait(app, due - INSTANT)
    assert (kind in heard, f"{kind}@1!" in text_on(app)) == (False, False)
    wait(app, CALL_OUT_LASTS - INSTANT)
    assert (kind in heard, f"{kind}@1!" in text_on(app)) == (True, True)
    inside = app.canvas.to_window((places.RIGHT.x + 24, places.RIGHT.y + 40))
    assert app.display.surface.get_at(inside)[:3] == pytest.approx(TEAM_COLOURS[1], abs=24)


@pytest.mark.parametrize(("seat", "needed"), [(None, [places.MIDDLE]), (0, [TABLE_ABOVE_HAND, HAND])])
def test_no_call_out_covers_the_table_or_the_hand(app, seat, needed):
    def frames(*kinds):
        call(app, *kinds, seat=seat)
        for _ in range(12):
            app.clock.now += 0.125
            yield [pixels_in(app, box.inflate(-16, -16)) for box in needed]

    assert list(frames("jack", "sequence")) == list(frames())


def test_a_call_out_does_not_delay_a_move(app):
    guest, match = call(app, "jack", seat=1 - new_match("sequence", 2).turn)
    wait(app, LANDS_AT + 0.3)
    hand = match.hand(match.turn)
    click(app, *presses_for(hand, hand.choices[0], "sequence"), pause=0)
    assert ("jack@1!" in text_on(app), guest.played) == (True, [hand.choices[0].text])


@pytest.mark.parametrize("how", ["joins", "reconnects", "has a new link", "is taken back"])
def test_no_call_out_is_stale(app, heard, how):
    match = after(new_match("sequence", 2), 4)
    earlier, state = match_state(before_last_move(match)), with_call_outs(match, "jack")
    guest = sit(app, state if how == "joins" else earlier, settle=False)
    if how == "reconnects":
        guest.publish(status="lost")
        app.step()
    guest.publish(status="connected", state=replace(state, link="new") if how == "has a new link" else state)
    app.step()
    if how == "is taken back":
        guest.publish(state=with_match(taken_back(match, 1), call_outs=state.room.match.call_outs))
    wait(app, 1)
    assert ("jack" in heard, "jack@" in text_on(app)) == (False, False)


def test_a_move_that_is_made_again_is_called_out_again(app, heard):
    guest, match = call(app, "jack")
    for state in (taken_back(match, 1), with_call_outs(match, "jack"), with_call_outs(match, "jack")):
        wait(app, 1)
        guest.publish(state=state)
    assert heard.count("jack") == 2


def test_call_outs_do_not_pile_up_under_fast_bots_and_a_sequence_is_not_lost(app, heard):
    guest, match = call(app, "sequence")
    for moves in range(2, 22):
        wait(app, 0.1)
        guest.publish(state=with_call_outs(after(match, moves), "jack", "block"))
    app.step()
    wait(app, LANDS_AT + 2 * CALL_OUT_LASTS)
    assert "@" not in text_on(app)
    assert [name for name in heard if name in KINDS] == ["sequence", "jack", "block"]


def test_with_reduced_motion_a_call_out_is_there_at_once_and_stands_still(app):
    app.remember(reduced_motion=True)
    call(app, "sequence")
    first = pixels(app)
    assert "sequence@1!" in text_on(app)
    app.clock.now += CALL_OUT_LASTS - INSTANT
    assert (app.step(), pixels(app)) == (False, first)
    app.clock.now += 2 * INSTANT
    assert app.step()
    assert "sequence@1!" not in text_on(app)


@pytest.mark.parametrize(("turn", "sounds"), [(1, 1), (3, 0)], ids=["a person", "a bot"])
def test_the_shared_screen_calls_a_persons_turn(app, heard, turn, sounds):
    def plain_move(match):
        return match.moves and match.turn == turn and not match_state(match).room.match.call_outs

    match = find("sevens", 4, plain_move)
    arrive(app, match)
    wait(app, 1)
    assert f"{match.players[turn]} ’s turn" in text_on(app)
    assert heard.count("turn") == sounds


@pytest.mark.parametrize("seat", [0, None])
def test_the_chip_lands_and_the_line_is_called_out_before_the_winner_is_named(app, heard, seat):
    guest = arrive(app, finished(new_match("sequence", 2)), seat)
    wait(app, LINE_DRAWN_AT - INSTANT)
    assert [words for words in ("2/2", "over", "Sequence!", "win") if words in text_on(app)] == []
    guest.publish(state=replace(guest.snapshot.state))
    wait(app, ENDING_AT - LINE_DRAWN_AT)
    assert [words for words in ("2/2", "over", "Sequence!", "win") if words not in text_on(app)] == ["win"]
    wait(app, 1)
    assert "win" in text_on(app)
    assert [name for name in heard if name in ("chip", "sequence", "win")] == ["chip", "sequence", "win"]


@pytest.mark.parametrize("seat", [0, 1, None])
def test_the_rows_stay_up_with_the_old_scores_until_the_hands_are_shown(app, seat):
    guest = arrive(app, round_ended(3), seat)
    heading = say(guest.snapshot.state.room.match.reveal.heading)
    wait(app, ENDING_AT - INSTANT)
    assert text_on(app).split().count("0") == 4  # the scores, and the hand that is out
    assert "went out" not in text_on(app)
    wait(app, 2 * INSTANT)
    assert heading in text_on(app)


@pytest.mark.parametrize(
    "press",
    [
        lambda app: key(app, pygame.K_RETURN),
        lambda app: key(app, pygame.K_ESCAPE),
        lambda app: key(app, pygame.K_x),
        lambda app: pad(app, pygame.CONTROLLER_BUTTON_A),
        lambda app: post(app, pygame.MOUSEBUTTONDOWN, pos=(300, 200), button=pygame.BUTTON_LEFT),
    ],
)
def test_any_press_lets_the_table_give_way_and_does_nothing_else(app, press):
    guest = arrive(app, round_ended(2), 0)
    assert "ready" not in app.canvas.targets
    press(app)
    assert ("ready" in app.canvas.targets, guest.sent, len(app.layers)) == (True, [], 1)


def test_a_double_press_that_skips_does_not_say_ready(app):
    guest = arrive(app, round_ended(2), 0)
    key(app, pygame.K_RETURN)
    app.clock.now += 0.15
    key(app, pygame.K_RETURN)
    assert guest.sent == []


@pytest.mark.parametrize("how", ["opens on it", "ended early", "reduced motion"])
def test_some_endings_are_shown_at_once(app, how):
    match = finished(new_match("sequence", 2))
    state = with_match(match_state(match, 0), ended_early=how == "ended early")
    app.remember(reduced_motion=how == "reduced motion")
    guest = sit(app, state if how == "opens on it" else match_state(before_last_move(match), 0), settle=False)
    guest.publish(state=state)
    app.step()
    assert app.layers[0].model.ended


def test_a_new_deal_does_not_wait_for_the_last_ones_ending(app):
    guest = arrive(app, match := round_ended(2), 0)
    match.deal()
    guest.publish(state=match_state(match, 0))
    assert "Round 2 of 5" in text_on(app)
    assert "card:0" in app.canvas.targets
