"""The hands at the end of a round, and the finale."""

import math
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from client.window.art import cards
from client.window.art.palette import GOLD
from client.window.scenes.family import FamilyDialog, FamilyLines
from client.window.scenes.table.endings.stage import SHOW
from client.window.scenes.table.state.ending_checks import ending_fits
from client.window.ui.scene import Scene
from core.moments import CONFETTI_LASTS, COUNT_AT, COUNT_LASTS, COUNTED_AT, HIGHLIGHT_EVERY, PODIUM_AT
from net.guest import Outcome
from net.protocol import orders
from tests.client.window import gallery
from tests.client.window.inputs import click, key, post
from tests.client.window.reading import pixels, text_on, words_on
from tests.client.window.staging import lobby_state, match_state, new_match, sit, with_seats
from tests.support.endings import ending

FRAME = 1 / 20


def come_to(app, name, seat=0, **changes):
    """Shows the first frame of that ending. Returns the guest, and what it was sent of the match."""
    state = match_state(ending(name), seat, leads=True, **changes)
    return sit(app, state, role="screen" if seat is None else "player", settle=False), state.room.match


def run(app, seconds):
    for _ in range(math.ceil(seconds / FRAME)):
        app.clock.now += FRAME
        app.step()


def face_up(app):
    with mock.patch.object(cards, "plain_face", wraps=cards.plain_face) as drawn:
        app.draw()
    return sorted(call.args[0] for call in drawn.call_args_list)


def left_in(reveal):
    return sorted(left.card for hand in reveal.hands for left in hand.cards)


@pytest.fixture
def heard(app):
    played = []
    app.sounds.play = played.append
    return played


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("name", ["four", "eight", "pot", "places", "covered"])
def test_the_hands_turn_over_and_are_counted_and_then_comes_the_remark(app, name, seat):
    reveal = come_to(app, name, seat)[1].reveal
    assert face_up(app) == []
    app.clock.now += COUNT_AT
    assert face_up(app) == left_in(reveal)
    assert say(reveal.remark) not in text_on(app)
    app.clock.now += COUNTED_AT
    shown = [words.text for words in words_on(app)]
    wanted = [reveal.heading, reveal.remark, reveal.round]
    wanted += [part for hand in reveal.hands for part in (hand.score, hand.total, hand.note) if part]
    assert [say(one) for one in wanted if say(one) not in shown] == []


def test_a_hand_is_counted_card_by_card(app):
    reveal = come_to(app, "five")[1].reveal
    longest = max(reveal.hands, key=lambda hand: len(hand.cards))
    seen = set()
    for _ in range(round(COUNTED_AT / FRAME)):
        run(app, FRAME)
        seen |= {words.text for words in words_on(app)}
    assert {str(sum(left.points for left in longest.cards[:count])) for count in (1, 2, 3)} <= seen


def test_a_card_that_held_others_up_stands_out(app):
    state = match_state(ending("four"), 0)
    reveal = state.room.match.reveal
    hands = [
        replace(one, cards=tuple(replace(left, held_up=False) for left in one.cards)) for one in reveal.hands
    ]
    blameless = replace(state.room.match, reveal=replace(reveal, hands=tuple(hands)))
    sit(app, state)
    marked = pixels(app)
    sit(app, replace(state, room=replace(state.room, match=blameless)))
    assert pixels(app) != marked


@pytest.mark.parametrize(
    ("name", "target", "order"),
    [
        ("four", "ready", orders.Ready()),
        ("sevens-4", "start", orders.Start()),
        ("draw", "tolobby", orders.ToLobby()),
    ],
)
def test_what_comes_next_can_be_pressed_in_the_first_frame(app, name, target, order):
    guest, _ = come_to(app, name)
    position = app.canvas.to_window(app.canvas.targets[target].box.center)
    post(app, pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
    assert guest.sent == [order]


def test_after_the_last_round_the_hands_come_first_and_can_be_seen_again(app, heard):
    _, match = come_to(app, "sevens-4", None)
    run(app, COUNT_LASTS - 2 * FRAME)
    assert face_up(app) == left_in(match.reveal)
    assert say(match.finale.heading) not in text_on(app)
    assert heard.count("flip") == 3
    assert heard[-1] == "count"
    run(app, 10)
    assert say(match.finale.heading) in text_on(app)
    assert heard.count("win") == 1
    click(app, "view:hands")
    assert face_up(app) == left_in(match.reveal)
    click(app, "view:scores")
    assert "After round 5" in text_on(app)
    click(app, "view:podium")
    run(app, 1)
    assert heard.count("win") == 1


def test_the_scores_count_up_and_the_highlights_follow_one_by_one(app):
    _, match = come_to(app, "sevens-2")
    last, highlights = match.finale.podium[-1], match.finale.highlights
    app.clock.now += COUNT_LASTS + 0.9 * PODIUM_AT
    assert f"{round(0.9 * last.score)} points" in text_on(app)
    app.clock.now += 0.1 * PODIUM_AT + HIGHLIGHT_EVERY - FRAME
    for count in range(1, 4):
        assert [one for one in highlights if say(one.title) in text_on(app)] == list(highlights[:count])
        app.clock.now += HIGHLIGHT_EVERY
    assert f"{last.score} points" in text_on(app)
    assert say(match.finale.move_text) in text_on(app)


def test_each_press_skips_one_step_ahead(app):
    _, match = come_to(app, "sevens-4", None)
    for words in (match.reveal.remark, match.finale.heading, match.finale.highlights[-1].title):
        assert say(words) not in text_on(app)
        key(app, pygame.K_LEFT)
        assert say(words) in text_on(app)


@pytest.mark.parametrize("name", ["eight", "sevens-8", "sequence-12"])
def test_the_window_goes_idle_once_all_is_shown(app, name):
    with mock.patch.object(FamilyLines, "after", return_value=()):
        come_to(app, name)
        assert app.canvas.redraw_at <= app.clock.now
        app.clock.now += COUNT_LASTS + CONFETTI_LASTS
        app.step()
    assert app.canvas.redraw_at == math.inf


@pytest.mark.parametrize("name", ["eight", "sequence-12"])
def test_with_reduced_motion_the_first_frame_is_the_last(app, name, heard):
    come_to(app, name)
    app.clock.now += 10
    last = pixels(app)
    app.remember(reduced_motion=True)
    heard.clear()
    come_to(app, name)
    assert pixels(app) == last
    assert heard == ["flip" if name == "eight" else "win"]


def test_confetti_falls_behind_the_words(app):
    def lettering():
        return pygame.mask.from_threshold(app.display.surface, GOLD, (1, 1, 1))

    come_to(app, "sequence-4")
    app.clock.now += CONFETTI_LASTS * 0.75
    falling, gold = pixels(app), lettering()
    app.clock.now += CONFETTI_LASTS
    assert pixels(app) != falling
    assert lettering().overlap_area(gold, (0, 0)) == lettering().count()


@pytest.mark.parametrize(
    ("scene", "heading"), [("results-draw", "A draw"), ("results-ended-at-once", "Ended early")]
)
def test_nobody_is_cheered_when_nobody_won(app, heard, scene, heading):
    gallery.stage(app, scene)
    assert heading in text_on(app)
    assert "win" not in heard


@pytest.mark.parametrize("name", ["sevens-2", "sevens-8", "tie", "sequence-2", "sequence-12", "three-teams"])
def test_everyone_has_a_place_of_their_own_in_the_finale(app, name):
    come_to(app, name)
    app.clock.now += 10
    with mock.patch.object(app.layers[0].model.reactions, "anchor") as anchor:
        app.draw()
    places = dict(call.args for call in anchor.call_args_list)
    assert sorted(places) == list(range(len(ending(name).players)))
    assert len(set(places.values())) == len(places)
    assert all(map(SHOW.collidepoint, places.values()))


def test_the_evening_is_in_order_of_wins_and_the_family_record_adds_to_it(app):
    state = with_seats(
        match_state(ending("sevens-4"), 0), {seat: {"wins": wins} for seat, wins in enumerate([0, 2, 5, 1])}
    )
    with mock.patch.object(FamilyLines, "after", return_value=("Cleo has won 3 in a row",)):
        sit(app, state)
        assert "5 wins Cleo 2 wins Bo 1 win Dev 0 wins Ada Family record Cleo has won 3 in a row" in text_on(
            app
        )


class Reel(Scene):
    opaque = True

    def __init__(self, app, record):
        self.record = record

    def draw(self, canvas):
        canvas.felt()


@pytest.mark.parametrize(("target", "kind"), [("replay", Reel), ("family", FamilyDialog)])
def test_looking_back_keeps_the_seat_and_gives_way_to_the_next_match(app, target, kind):
    app.make_replay = Reel
    guest, _ = come_to(app, "sequence-2")
    assert "replay" not in app.canvas.targets  # until the record is there
    guest.publish(outcome=Outcome("match", ending("sequence-2").record(), fair=True))
    click(app, target)
    guest.publish(state=lobby_state("sequence", 2))
    app.step()
    assert isinstance(app.layers[-1], kind)
    guest.publish(state=match_state(new_match("sequence", 2), 0))
    app.step()
    assert (len(app.layers), guest.goodbye) == (1, None)


def test_the_next_round_is_counted_afresh(app):
    guest, _ = come_to(app, "four")
    click(app, "view:scores")
    for state in (match_state(new_match("sevens", 4), 0), match_state(ending("four"), 0)):
        guest.publish(state=state)
        run(app, FRAME)
    key(app, pygame.K_LEFT)  # past the last move
    assert "went out first" in text_on(app)


def test_an_ending_that_does_not_fit_its_table_is_refused():
    match = match_state(ending("sevens-4")).room.match
    reveal, finale = match.reveal, match.finale
    hand = next(hand for hand in reveal.hands if hand.cards)
    reveals = [
        replace(reveal, hands=reveal.hands[1:]),
        replace(reveal, seat=4),
        replace(reveal, hands=(replace(hand, cards=hand.cards[:1] * 14),) * 4),
        replace(reveal, hands=(replace(hand, cards=(replace(hand.cards[0], card="ZZ"),)),) * 4),
    ]
    finales = [
        *(
            replace(finale, podium=(replace(finale.podium[0], **change),))
            for change in ({"seats": ()}, {"seats": (4,)}, {"place": 0}, {"team": 3})
        ),
        replace(finale, podium=finale.podium * 2),
        replace(finale, highlights=(replace(finale.highlights[0], seat=-1),)),
        replace(finale, move=replace(finale.move, card="")),
    ]
    spoiled = [
        *(replace(match, reveal=one) for one in reveals),
        *(replace(match, finale=one) for one in finales),
    ]
    assert ending_fits(match, 4, 0)
    assert [ending_fits(one, 4, 0) for one in spoiled] == [False] * len(spoiled)
