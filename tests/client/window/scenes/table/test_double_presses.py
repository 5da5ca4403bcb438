"""No control changes its meaning under the pointer or a repeated key, and deliberate play is not slowed."""

import pygame
import pytest

from client.window.ui.press_guard import DOUBLE_PRESS, SETTLING
from net.protocol import orders as ask
from tests.client.window import gallery
from tests.client.window.inputs import by_keyboard, click, click_again, double_click, key, look, point
from tests.client.window.scenes.table.test_match import index_of, on_turn, plain_choice, position_with
from tests.client.window.staging import after, find, lobby_state, match_state, new_match, sit
from tests.client.window.table_words import HOLDS


def enter(app, pause=0.15):
    look(app, pause)
    key(app, pygame.K_RETURN)


@pytest.mark.parametrize("pause", [0.05, DOUBLE_PRESS - 0.01])
def test_a_double_click_on_a_space_only_picks_it(app, pause):
    guest, hand = on_turn(app, after(new_match("sequence", 2), 4))
    choice = plain_choice(hand)
    double_click(app, f"spot:{choice.space}", pause)
    assert guest.played == []
    click(app, f"spot:{choice.space}", pause=DOUBLE_PRESS - pause + 0.01)
    assert guest.played == [choice.text]


def test_a_double_click_on_a_card_leaves_it_picked_and_its_space_can_follow_at_once(app):
    guest, hand = on_turn(app, after(new_match("sequence", 2), 4))
    choice = plain_choice(hand)
    double_click(app, f"card:{index_of(hand, choice.card)}")
    click(app, f"spot:{choice.space}", pause=0)
    assert guest.played == [choice.text]


def test_a_doubled_enter_puts_no_chip_down_but_steering_to_a_space_needs_no_pause(app):
    guest, hand = on_turn(app, after(new_match("sequence", 2), 4))
    by_keyboard(app, f"card:{index_of(hand, plain_choice(hand).card)}")
    enter(app)
    assert guest.played == []
    key(app, pygame.K_TAB)
    key(app, pygame.K_TAB, pygame.KMOD_LSHIFT)
    enter(app, 0)
    assert len(guest.played) == 1


def test_a_card_in_sevens_is_played_by_a_double_click_as_soon_as_the_turn_comes(app):
    match = position_with("play")
    guest = sit(app, match_state(match, (match.turn + 1) % 4))
    hand = match.hand(match.turn)
    guest.publish(state=match_state(match, match.turn))
    click(app, *[f"card:{index_of(hand, hand.choices[0].card)}"] * 2, pause=0)
    assert guest.played == [hand.choices[0].text]


@pytest.mark.parametrize("pause", [0.1, SETTLING - 0.01])
@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize(("rounds", "order"), [(2, ask.Ready()), (1, ask.Start())])
def test_a_second_press_on_the_last_card_does_not_skip_the_scores(app, rounds, order, by_keys, pause):
    def goes_out(match):
        return (
            match.turn is not None
            and len(match.hand(match.turn).cards) == 1
            and match.legal()[0][1] != "pass"
        )

    match = find("sevens", 2, goes_out, {"rounds": rounds})
    seat = match.turn
    guest, _ = on_turn(app, match, leads=True)
    click(app, "card:0")
    position = point(app, "confirm")
    (by_keyboard if by_keys else click)(app, "confirm")
    match.play(seat, guest.played[0])
    guest.publish(state=match_state(match, seat, leads=True))
    for wait, sent in ((pause, []), (SETTLING, [order])):
        enter(app, wait) if by_keys else click_again(app, position, wait)
        assert guest.sent == sent


@pytest.mark.parametrize("by_keys", [False, True])
def test_upheld_table_talk_does_not_turn_a_picked_card_into_a_discard(app, by_keys):
    match = after(new_match("sequence", 4), 8)
    guest, hand = on_turn(app, match)
    card = f"card:{index_of(hand, plain_choice(hand).card)}"
    position = point(app, card)
    (by_keyboard if by_keys else click)(app, card)
    look(app)
    match.play(hand.seat, "talk")
    guest.publish(state=match_state(match, hand.seat))
    for _ in range(2):
        enter(app, 0.2) if by_keys else click_again(app, position, 0.2)
    assert guest.played == []
    click(app, card, card)
    assert guest.played == [f"discard {plain_choice(hand).card}"]


def test_a_click_meant_for_the_board_does_not_answer_the_question_that_has_just_covered_it(app):
    match = after(new_match("sequence", 4), 8)
    guest, _ = on_turn(app, match, leads=True)
    guest.publish(state=match_state(match, match.turn, leads=True, hold=HOLDS["talk"]))
    click(app, "ruleontalk:1", pause=0.3)
    assert guest.sent == []
    click(app, "ruleontalk:1")
    assert guest.sent == [ask.RuleOnTalk(True)]


def test_a_click_on_start_does_not_add_a_bot_when_someone_has_just_come(app):
    guest = sit(app, lobby_state("sequence", 4))
    position = point(app, "start")
    guest.publish(state=lobby_state("sequence", 5))
    click_again(app, position)
    assert guest.sent == []


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_double_press_takes_back_one_turn(app, by_keys):
    match = gallery.midgame("sevens", 4)
    guest, _ = on_turn(app, match, take_back=7)
    for turn, pause in ((3, 1), (3, 0.2), (1, DOUBLE_PRESS)):
        if by_keys:
            look(app, pause)
            key(app, pygame.K_u)
        else:
            click(app, "takeback", pause=pause)
        guest.publish(state=match_state(match, match.turn, take_back=turn))
    assert guest.sent == [ask.TakeBack(7), ask.TakeBack(3)]


@pytest.mark.parametrize(("target", "count"), [("addbot", 2), ("setturntime+", 2), ("start", 1)])
def test_only_what_is_meant_to_be_pressed_many_times_takes_both_halves(app, target, count):
    guest = sit(app, lobby_state("sevens", 2))
    double_click(app, target)
    assert len(guest.sent) == count


def test_a_doubled_enter_does_not_choose_from_the_menu_that_it_opened(app):
    guest, _ = on_turn(app, new_match("sevens", 2), leads=True)
    by_keyboard(app, "menu")
    enter(app)
    assert (guest.sent, len(app.layers)) == ([], 2)
