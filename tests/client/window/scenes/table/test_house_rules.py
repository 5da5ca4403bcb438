"""The moves and the marks that house rules add to a match."""

from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from client.window.art import cards
from client.window.games.sevens.places import ACE_HIGH
from client.window.scenes.table.match import flights
from client.window.ui.canvas import Canvas
from client.window.ui.layout import HAND, SIDE
from core.cards import RANKS, card_label
from core.match import TableMatch
from net.protocol.replies import Hint
from tests.client.window import gallery, staging
from tests.client.window.gallery import COVER, LIMIT, POT, SJUAN, just, offers
from tests.client.window.games.drawn import row_cards
from tests.client.window.inputs import by_gamepad, by_keyboard, click, double_click, key, presses_for
from tests.client.window.reading import draw_afresh, icons_on, pixels, text_on, words_on
from tests.client.window.scenes.table.test_secrecy import HotSeat
from tests.client.window.staging import find, finished, match_state, new_match, sit

POSITIONS = {
    "give": (SJUAN, offers("give")),
    "cover": (COVER, offers("cover")),
    "stop": (SJUAN, offers("stop")),
    "pass": (LIMIT, gallery.may_pass_or_play),
}


def position(kind):
    options, condition = POSITIONS[kind]
    return find("sevens", 4, condition, options)


def on_turn(app, kind):
    match = position(kind)
    hand = match.hand(match.turn)
    choice = next(one for one in hand.choices if one.kind == kind)
    return sit(app, match_state(match, match.turn)), choice, presses_for(hand, choice, "sevens")


def before_last_move(match):
    return TableMatch.from_record(match.record(), len(match.moves) - 1)


def drawn(app, way):
    """The arguments of each call that the next frame makes of that method of the canvas."""
    app.step()
    with mock.patch.object(Canvas, way) as method:
        draw_afresh(app)
    return method.call_args_list


def cards_on(app, way="card"):
    """Where each face is drawn, but for that of the latest move at the side."""
    placed = (call.args for call in drawn(app, way))
    return {card: box for card, box in placed if card and not SIDE.colliderect(box)}


@pytest.mark.parametrize("press", [click, by_keyboard, by_gamepad])
@pytest.mark.parametrize("kind", POSITIONS)
def test_each_new_move_can_be_made_in_every_way(app, press, kind):
    guest, choice, (*picks, last) = on_turn(app, kind)
    press(app, *picks)
    assert guest.played == []
    press(app, last)
    assert guest.played == [choice.text]


@pytest.mark.parametrize("kind", ["give", "cover", "pass"])
def test_a_double_click_parts_with_no_card_and_spends_no_pass(app, kind):
    guest, choice, (pick, confirm) = on_turn(app, kind)
    double_click(app, pick)
    assert guest.played == []
    click(app, confirm)
    assert guest.played == [choice.text]


def test_a_pass_by_choice_can_be_called_off_and_never_has_the_focus_first(app):
    guest, _, _ = on_turn(app, "pass")
    key(app, pygame.K_RETURN)
    assert app.layers[0].focus.startswith("card:")
    for call_off in (lambda: key(app, pygame.K_ESCAPE), lambda: click(app, "pass")):
        click(app, "pass")
        assert "Pass all the same?" in text_on(app)
        call_off()
        assert "confirm" not in app.canvas.targets
    assert (guest.played, len(app.layers)) == ([], 1)


def test_a_hint_to_pass_waits_for_one_press(app):
    guest, _, _ = on_turn(app, "pass")
    guest.inbox = [Hint(prompt="prompt", text="pass")]
    by_keyboard(app, "confirm")
    assert guest.played == ["pass"]


def test_the_table_takes_no_press_while_a_card_is_to_be_given(app):
    on_turn(app, "give")
    assert "Give a card to" in text_on(app)
    assert not any(name.startswith("spot:") for name in app.canvas.targets)


def test_a_gift_flies_face_down_and_is_marked_in_the_takers_hand(app):
    match = find("sevens", 4, just("give"), SJUAN)
    taker, card = match.last_event.taker, match.moves[-1][1].split()[1]
    guest = sit(app, match_state(before_last_move(match), taker))
    guest.publish(state=match_state(match, taker))
    with mock.patch.object(flights, "fly") as fly:
        app.step()
    _, face, start, end, _ = fly.call_args.args
    assert (face, SIDE.contains(start), HAND.contains(end)) == (None, True, True)
    app.clock.now += 10
    (star,) = [at for name, at in icons_on(app) if name == "star"]
    assert cards_on(app)[card].collidepoint(star)
    assert f"gave you {card_label(card)}." in text_on(app)


def test_covered_cards_show_to_their_owner_and_at_the_rounds_end_to_all(app):
    match = find("sevens", 4, just("cover", 45), COVER)
    covered = [[] for _ in match.players]
    for seat, text in match.moves:
        covered[seat] += text.split()[1:]
    for seat in range(4):
        sit(app, match_state(match, seat))
        assert list(cards_on(app, "small_card")) == covered[seat]
    staging.advance(match, lambda match: match.between_rounds)
    sit(app, match_state(match), role="screen")
    with mock.patch.object(cards, "plain_face", wraps=cards.plain_face) as face:
        app.step()
        app.clock.now += 10
        app.draw()
    shown = {call.args[0] for call in face.call_args_list}
    assert shown == {text[-2:] for _, text in match.moves if "cover" in text}


@pytest.mark.parametrize(("options", "kind"), [(SJUAN, "give"), (COVER, "cover")])
@pytest.mark.parametrize(
    ("players", "presses", "hidden"), [(1, [], False), (1, ["menu", "screen"], True), (2, [], True)]
)
def test_a_secret_shows_neither_on_the_shared_screen_nor_on_the_curtain(
    app, options, kind, players, presses, hidden
):
    match = find(
        "sevens", 4, lambda match: offers(kind)(match) and len(match.hand(match.turn).choices) > 1, options
    )
    mover, looks = match.turn, set()
    for choice in match.hand(mover).choices[:2]:
        other = TableMatch.from_record(match.record())
        other.play(mover, choice.text)
        sit(app, *(match_state(other, (mover + offset) % 4) for offset in range(players)))
        click(app, *presses)
        app.clock.now += 10
        looks.add(pixels(app))
    assert (len(looks) == 1) == hidden


def test_a_hand_stays_open_to_play_again(app):
    table = HotSeat(app, before_last_move(match := position("stop")))
    click(app, "reveal")
    table.move(next(one for one in table.match.hand(match.turn).choices if one.text == match.moves[-1][1]))
    assert table.open_hand == match.turn
    click(app, "stop")
    table.match.play(match.turn, table.guests[match.turn].played.pop())
    table.tell()
    assert table.open_hand is None


@pytest.mark.parametrize(("options", "ranks"), [({}, RANKS), ({"ace": "high"}, ACE_HIGH)])
def test_rows_and_hand_have_the_ace_where_the_rules_do(app, options, ranks):
    match = find("sevens", 2, lambda match: any(len(row) == 13 for row in match.public().rows), options)
    sit(app, match_state(match), role="screen")
    boxes, row = row_cards(app), max(match.public().rows, key=len)
    assert "".join(card[0] for card in sorted(row, key=lambda card: boxes[card].x)) == ranks
    app.remember(sort="rank")
    sit(app, match_state(new_match("sevens", 2, options), 0))
    held = [card[0] for card, box in cards_on(app).items() if box.colliderect(HAND)]
    assert "A" in held
    assert held == sorted(held, key=ranks.index)


def test_stranded_cards_lie_apart_until_the_card_that_reaches_them_has_landed(app):
    def joins(match):
        public = match.public()
        return public.put_out and set(before_last_move(match).public().stranded) - set(public.stranded)

    match = find("sevens", 5, joins, LIMIT)
    guest = sit(app, match_state(earlier := before_last_move(match)), role="screen")
    assert row_cards(app).keys().isdisjoint(earlier.public().stranded)
    guest.publish(state=match_state(match))
    assert row_cards(app).keys().isdisjoint(joins(match))
    app.clock.now += 10
    assert joins(match) <= row_cards(app).keys()


def test_the_seats_say_who_has_passes_left_and_who_is_out(app):
    gallery.stage(app, "television-stranded")
    assert all(words in text_on(app) for words in ("Put out: 5th", "Shichi Narabe"))
    sit(app, match_state(new_match("sevens", 8, LIMIT), 0))
    assert text_on(app).count("3 passes left") == 8


def test_a_pot_is_shown_and_scores_are_chips_won_and_lost(app):
    match = find("sevens", 3, lambda match: match.public().round == 2, POT)
    sit(app, match_state(match, 0))
    won = [f"{-score:+}".replace("-", "−") for score in match.scores]
    assert "Pot: 3 chips" in text_on(app)
    assert [one.text for one in words_on(app) if one.text in won] == won
    sit(app, match_state(finished(match), 0))
    click(app, "view:scores")
    ranked = [f"{-score:+}".replace("-", "−") for score in sorted(match.scores)]
    words = words_on(app)
    column = next(one.ink.right for one in words if one.text == "Chips")
    assert [one.text for one in words if abs(one.ink.right - column) < 5][1:] == ranked


def test_a_new_match_shows_its_own_board(app):
    first, second = (
        match_state(new_match("sequence", 2, {"board": "shuffled"}, seed=seed)) for seed in (1, 2)
    )
    sit(app, first, role="screen").publish(state=second)
    app.step()
    app.clock.now += 10
    following = pixels(app)
    gallery.home(app)
    sit(app, second, role="screen")
    assert following == pixels(app)


def test_every_locked_chip_has_a_padlock_even_outside_the_fives_that_count(app):
    match = find("sequence", 2, lambda match: len(match.public().sequences[0]) == 2, {"to_win": 3})
    state, public = match_state(match), match.public()
    extra = next(at for at, owner in enumerate(public.chips) if owner == "0" and at not in public.locked)
    public = replace(public, locked=(*public.locked, extra))
    sit(app, replace(state, room=replace(state.room, match=replace(state.room.match, public=public))))
    padlocks = [call for call in drawn(app, "chip") if call.kwargs.get("locked")]
    assert len(padlocks) == sum(public.chips[at].isdigit() for at in public.locked)


def test_with_uneven_teams_the_table_says_who_is_next(app):
    match = find("sequence", 5, lambda match: match.public().next == (match.turn + 2) % 5, {"uneven": True})
    following = match.public().next
    sit(app, match_state(match, (match.turn + 1) % 5), match_state(match, following))
    assert f"Next: {match.players[following]}" in text_on(app)
    assert f"{match.players[following]} is next here" in text_on(app)


def test_with_uneven_teams_the_curtain_names_whoever_plays_first_not_who_sits_nearest(app):
    match = find("sequence", 5, lambda match: (match.turn, match.public().next) == (1, 0), {"uneven": True})
    sit(app, match_state(match, 2), match_state(match, 3))  # the turns go 1 0 3 2
    assert f"{match.players[3]} is next here" in text_on(app)
