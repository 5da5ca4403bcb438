"""Making a move: picked first, played second, and told why not."""

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from core.messages import msg, verbatim
from core.moments import LANDS_AT
from net.protocol.orders import AskHint, NextRound, Ready
from net.protocol.replies import Hint
from tests.client.window import gallery, staging
from tests.client.window.inputs import by_gamepad, by_keyboard, click, key, look, point, presses_for, routes
from tests.client.window.reading import pixels, text_on, words_on
from tests.client.window.staging import advance, after, find, match_state, new_match, sit, with_movers
from tests.client.window.table_words import HOLDS


def on_turn(app, match, **changes):
    return sit(app, match_state(match, match.turn, **changes)), match.hand(match.turn)


def index_of(hand, card):
    return [held.card for held in hand.cards].index(card)


def plain_choice(hand):
    return next(choice for choice in hand.choices if choice.card[0] != "J" and choice.kind != "dead")


def position_with(kind):
    def offered(match):
        return any(one.kind == kind for seat in match.waiting for one in match.hand(seat).choices)

    if kind in ("play", "pass"):
        return find("sevens", 4, offered)
    if kind == "discard":
        match = after(new_match("sequence", 4), 8)
        match.play(0, "talk")
        return match
    return find("sequence", 2, offered, {"missed_draw": kind == "draw"}, "random")


@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad])
@pytest.mark.parametrize("kind", ["play", "pass", "place", "remove", "dead", "draw", "discard"])
def test_every_kind_of_move_can_be_made_in_every_way(app, press, kind):
    match = position_with(kind)
    hand, choice = next(
        (match.hand(seat), one)
        for seat in match.waiting
        for one in match.hand(seat).choices
        if one.kind == kind
    )
    guest = sit(app, match_state(match, hand.seat))
    *picks, last = presses_for(hand, choice, match.game)
    press(app, *picks)
    assert guest.played == []
    press(app, last)
    assert guest.played == [choice.text]


def test_arrows_reach_every_space_of_a_jack(app):
    match = find("sequence", 2, lambda match: len(match.legal()) > 60 and len(match.moves) > 20)
    _, hand = on_turn(app, match)
    jack = next(held.card for held in hand.cards if held.card in ("JD", "JC"))
    by_keyboard(app, f"card:{index_of(hand, jack)}")
    from_here = routes(app.canvas.targets, app.layers[0].focus)
    spaces = {f"spot:{choice.space}" for choice in hand.choices if choice.card == jack}
    assert {target for target in from_here if target.startswith("spot:")} == spaces


def test_a_space_pressed_first_picks_its_card_and_spares_the_jack(app):
    match = find("sequence", 2, lambda match: len(match.legal()) > 60)
    guest, hand = on_turn(app, match)
    choice = plain_choice(hand)
    click(app, f"spot:{choice.space}")
    assert guest.played == []
    click(app, f"spot:{choice.space}")
    assert guest.played == [choice.text]


def test_pointing_at_a_space_lifts_its_card(app):
    _, hand = on_turn(app, after(new_match("sequence", 2), 4))
    choice = plain_choice(hand)
    box = app.canvas.targets[f"card:{index_of(hand, choice.card)}"].box
    above = app.canvas.to_window((box.centerx, box.top + 6))
    felt = app.display.surface.get_at(above)
    point(app, f"spot:{choice.space}")
    assert felt.r < 100 < 200 < app.display.surface.get_at(above).r


def test_a_picked_card_lights_its_spaces_until_escape_puts_it_back(app):
    guest, hand = on_turn(app, after(new_match("sequence", 2), 4))
    card = plain_choice(hand).card

    def lit():
        return {name for name, target in app.canvas.targets.items() if "spot" in name and target.focusable}

    click(app, f"card:{index_of(hand, card)}")
    assert lit() == {f"spot:{choice.space}" for choice in hand.choices if choice.card == card}
    key(app, pygame.K_ESCAPE)
    assert (lit(), guest.played, len(app.layers)) == (set(), [], 1)


def test_a_click_that_cannot_be_played_says_why(app, heard):
    guest, hand = on_turn(app, gallery.midgame("sevens", 4))
    index, held = next((index, held) for index, held in enumerate(hand.cards) if held.why_not_message)
    click(app, f"card:{index}")
    assert say(held.why_not_message) in text_on(app)
    assert "error" in heard
    guest, hand = on_turn(app, new_match("sequence", 2))
    click(app, f"card:{index_of(hand, plain_choice(hand).card)}", "spot:0")
    assert "cannot be played on a1" in text_on(app)
    match = new_match("sevens", 2)
    sit(app, match_state(match, 1 - match.turn))
    click(app, "card:0")
    assert "not your turn" in text_on(app)
    assert guest.played == []


def test_pass_is_shown_only_when_it_is_legal(app):
    match = new_match("sevens", 5)
    seen = set()
    for moves in range(16):
        on_turn(app, after(match, moves))
        legal = (match.turn, "pass") in match.legal()
        assert ("pass" in app.canvas.targets) == legal
        seen.add(legal)
    assert seen == {True, False}


def test_a_forced_pass_says_why(app):
    on_turn(app, position_with("pass"))
    assert "None of your cards fits on the table" in text_on(app)


def test_draws_do_not_push_moves_out_of_the_log(app):
    match = after(new_match("sequence", 12, {"missed_draw": True}), 24)
    state = match_state(match)
    played = [event for event in state.room.match.events if event.kind != "draw"]
    assert len(played) < len(state.room.match.events)
    sit(app, state)
    assert "drew" not in text_on(app)
    assert all(
        say(event.message.given(name=match.players[event.seat])) in text_on(app) for event in played[-3:]
    )


@pytest.mark.parametrize("players", [2, 12])
def test_a_long_name_is_cut_and_never_the_move(app, players):
    state = match_state(after(new_match("sequence", players), 12), names=["W" * 24] * players)
    sentence = msg("{name} took the chip off {space} with {card}", space="h10", card="J♥")
    public = state.room.match.public
    public = replace(public, recent=tuple(replace(event, message=sentence) for event in public.recent))
    state = replace(state, room=replace(state.room, match=replace(state.room.match, public=public)))
    sit(app, with_movers(state, "clock", "clock"))
    moves = [one for one in words_on(app) if "took the chip" in one.text]
    assert len(moves) > 1
    assert [one for one in moves if one.cut] == []


def test_the_pile_can_be_clicked_for_an_owed_draw(app):
    match = position_with("draw")
    guest = sit(app, match_state(match, match.public().owed_draws[0]))
    click(app, "pile")
    assert guest.played == ["draw"]


def test_dead_cards_and_jacks_are_labelled(app):
    gallery.stage(app, "sequence-2")
    text = text_on(app)
    assert "Dead" in text
    assert "Takes off one chip of another team" in text


def test_the_hand_sorts_by_suit_or_by_rank(app):
    _, hand = on_turn(app, new_match("sevens", 4))

    def shown():
        lefts = [app.canvas.targets[f"card:{index}"].box.x for index in range(len(hand.cards))]
        return [held.card for _, held in sorted(zip(lefts, hand.cards, strict=True))]

    assert [card[1] for card in shown()] == sorted((held.card[1] for held in hand.cards), key="SHCD".index)
    key(app, pygame.K_s)
    ranks = sorted((held.card[0] for held in hand.cards), key="A23456789TJQK".index)
    assert [card[0] for card in shown()] == ranks


def test_a_hint_picks_the_move_and_leaves_the_last_press_to_the_player(app):
    match = after(new_match("sequence", 2), 10)
    on_turn(app, match)
    assert "askhint" not in app.canvas.targets
    others = app.canvas.targets["help"].box, app.canvas.targets["menu"].box
    guest, hand = on_turn(app, match, hints=True)
    assert (app.canvas.targets["help"].box, app.canvas.targets["menu"].box) == others
    click(app, "askhint")
    assert guest.sent == [AskHint()]
    guest.inbox = [Hint("an earlier prompt", hand.choices[0].text)]
    assert "Hint:" not in text_on(app)
    guest.inbox = [Hint("prompt", hand.choices[-1].text)]
    assert f"Hint: {say(hand.choices[-1].message)}" in text_on(app)
    look(app)
    key(app, pygame.K_RETURN)
    assert guest.played == [hand.choices[-1].text]


@pytest.mark.parametrize("why", ["It frees your 9♥.", "It " + "frees your 9♥ and " * 4 + "10♥."])
def test_a_hint_says_why_until_another_card_is_picked(app, why):
    guest, hand = on_turn(app, after(new_match("sequence", 2), 10), hints=True)
    guest.inbox = [Hint("prompt", hand.choices[-1].text, verbatim(why))]
    assert [one.cut for one in words_on(app) if one.text == why] == [False]
    assert say(hand.choices[-1].message) in text_on(app)
    click(app, f"card:{index_of(hand, hand.choices[0].card)}")
    assert why not in text_on(app)


def test_a_pick_outlasts_news_that_does_not_touch_the_hand(app):
    match = staging.find("sevens", 4, lambda match: match.legal()[0][1] != "pass")
    guest, hand = on_turn(app, match)
    click(app, f"card:{index_of(hand, hand.choices[0].card)}")
    guest.publish(state=match_state(match, match.turn, code=""))
    click(app, "confirm")
    assert guest.played == [hand.choices[0].text]


def test_a_second_move_waits_for_the_one_in_flight(app):
    guest, _ = on_turn(app, position_with("pass"))
    guest.publish(pending="pass")
    click(app, "pass")
    assert guest.played == []
    assert "Sending your move" in text_on(app)


@pytest.mark.parametrize("game", ["sequence", "sevens"])
def test_a_move_is_animated_and_input_does_not_wait_for_it(app, heard, game):
    match = new_match(game, 2)
    waiter = 1 - match.turn
    guest = sit(app, match_state(match, waiter))
    assert not app.step()
    guest.publish(state=match_state(after(match, 1), waiter))
    app.step()
    assert "turn" in heard
    hand = match.hand(waiter)
    click(app, *presses_for(hand, hand.choices[0], game), pause=0)
    assert guest.played == [hand.choices[0].text]
    frames = set()
    for _ in range(3):
        app.clock.now += 0.1
        frames.add(pixels(app))
    assert len(frames) == 3
    landing = "chip" if game == "sequence" else "card"
    assert landing not in heard
    app.clock.now += LANDS_AT - 0.29
    app.step()
    assert landing in heard
    app.clock.now += 5
    app.step()
    assert not app.step()


def test_with_reduced_motion_nothing_moves(app):
    app.remember(reduced_motion=True)
    match = new_match("sequence", 2)
    guest = sit(app, match_state(match, 0), settle=False)
    for state in (match_state(after(match, 1), 0), match_state(staging.finished(match), 0)):
        guest.publish(state=state)
        first = pixels(app)
        app.clock.now += 0.2
        assert not app.step()
        assert pixels(app) == first


def test_the_turn_asks_for_attention_once(app, monkeypatch):
    asked = []
    monkeypatch.setattr(app.display, "ask_attention", lambda: asked.append(True))
    match = new_match("sevens", 2)
    waiter = 1 - match.turn
    guest = sit(app, match_state(match, waiter))
    assert asked == []
    for _ in range(2):
        guest.publish(state=match_state(after(match, 1), waiter))
        app.step()
    assert asked == [True]


def test_the_clock_runs_down_and_stands_in_a_pause(app):
    guest, _ = on_turn(app, new_match("sevens", 2), turn_left=47.0)
    assert "37" in text_on(app).split()
    app.clock.now += 1.01
    assert app.step()
    assert "36" in text_on(app).split()
    guest.publish(
        state=replace(guest.snapshot.state, room=replace(guest.snapshot.state.room, hold=HOLDS["paused"]))
    )
    app.step()
    app.clock.now += 5
    assert app.layers[0].model.seconds_left(47.0) == 47


def test_the_last_five_seconds_tick(app, heard):
    on_turn(app, new_match("sevens", 2), turn_left=18.0)
    for _ in range(20):
        app.clock.now += 0.5
        app.step()
    assert heard.count("tick") == 5


def test_a_round_counts_its_points_and_waits_for_the_people(app):
    match = advance(new_match("sevens", 2), lambda match: match.between_rounds)
    points = str(max(match.public().scores))
    guest = sit(app, match_state(match, 0, leads=True), settle=False)
    assert points not in text_on(app)
    app.clock.now += 5
    assert points in text_on(app)
    click(app, "ready")
    seats = guest.snapshot.state.room.seats
    guest.publish(state=match_state(match, 0, leads=True, seats=(replace(seats[0], ready=True), seats[1])))
    assert "Waiting for Bo" in text_on(app)
    click(app, "nextround")
    assert guest.sent == [Ready(), NextRound()]
