"""A move shows at once on its maker's screen, while the table's answer is held back."""

from unittest import mock

import pytest
from msgspec.structs import asdict, replace

from client.window.games import renderer_for
from client.window.games.sequence import pieces as board_pieces
from client.window.scenes.table.match import flights
from client.window.scenes.table.state.sent_moves import event_of, hand_with, match_with
from client.window.ui.canvas import Canvas
from client.window.ui.layout import HAND
from client.window.ui.motion import RETURN
from core.match import TableMatch
from core.messages import msg
from core.moments import LANDS_AT, LINE_DRAWN_AT
from net.protocol.replies import Rejected
from tests.client.window.inputs import click, presses_for
from tests.client.window.reading import pixels, text_on
from tests.client.window.staging import StagedGuest, match_state, sit, taken_back, with_you
from tests.client.window.table_words import HOLDS
from tests.support.sent_moves import KINDS, case_of, cases, completing

MOVE_SOUNDS = {"card", "chip", "remove", "pass", "deal"}


@pytest.fixture(autouse=True)
def slow_table(monkeypatch):
    def play(guest, text, seen=None):
        guest.played.append(text)
        guest.publish(pending=text)

    monkeypatch.setattr(StagedGuest, "play", play)


class Frame:
    """What one step of the window draws."""

    def __init__(self, app, step=None):
        model = app.layers[0].model
        renderer = type(renderer_for(model.room.match.public))
        with (
            mock.patch.object(
                renderer, "draw_table", autospec=True, side_effect=renderer.draw_table
            ) as table,
            mock.patch.object(Canvas, "card", autospec=True, side_effect=Canvas.card) as card,
            mock.patch.object(flights, "fly", side_effect=flights.fly) as fly,
        ):

            def forget():
                for each in (table, card, fly):
                    each.reset_mock()
                return mock.DEFAULT

            with mock.patch.object(app, "_paint", wraps=app._paint, side_effect=lambda _: forget()):
                (step or (lambda: (app.step(), app.draw())))()
        self.public = table.call_args.args[3]
        self.hand = [call.args[1] for call in card.call_args_list if call.args[2].h == HAND.h]
        self.flights = [call.args[1:] for call in fly.call_args_list]


def send(app, case):
    """Returns the frame that follows the last press."""
    *picks, last = presses_for(case.before.hand(case.seat), case.choice, case.before.game)
    click(app, *picks)
    return Frame(app, lambda: click(app, last))


def seated(app, case, *companions):
    return sit(app, match_state(case.before, case.seat), *companions)


def confirm(guest, case):
    guest.publish(state=match_state(case.after, case.seat), pending=None)


def refuse(guest):
    guest.inbox = [Rejected("", "held", msg("The game is paused."))]
    guest.publish(pending=None)


def wait(app, seconds):
    app.step()
    for _ in range(round(seconds / 0.25)):
        app.clock.now += 0.25
        app.step()


def pieces(public):
    return getattr(public, "rows", None) or public.chips


def test_what_is_shown_ahead_is_what_the_table_will_say():
    assert {case.choice.kind for case in cases()} == set(KINDS)
    for before, seat, choice, after in cases():
        was, truth, event = before.public(), after.public(), after.last_event
        shown = match_with(match_state(before, seat).room.match, seat, choice).public
        told = event_of(was, seat, choice)
        assert (told.card, told.space, told.taker) == (event.card, event.space, event.taker)
        changed = {name for name, value in asdict(shown).items() if value != getattr(was, name)}
        assert changed <= {"blocking", "hand_sizes", "rows", "playable", "chips", "last_discards"}
        if before.game == "sequence":
            assert shown.chips == truth.chips
            assert shown.last_discards == truth.last_discards or event.reshuffled
        elif not truth.put_out:  # whose cards may join a row
            assert (shown.rows, shown.hand_sizes) == (truth.rows, truth.hand_sizes)
        secrets = hand_with(before.hand(seat), was, choice).secrets
        assert secrets == after.hand(seat).secrets


@pytest.mark.parametrize("kind", KINDS)
def test_a_move_shows_in_the_next_frame_and_is_not_played_again_when_confirmed(app, heard, kind):
    case = case_of(kind)
    guest = seated(app, case)
    held = Frame(app).hand
    heard.clear()
    frame = send(app, case)
    if case.choice.card:
        held.remove(case.choice.card)
    assert frame.hand == held + [None] * (kind == "draw")
    assert pieces(frame.public) == pieces(case.after.public())
    assert len(frame.flights) == (kind not in ("pass", "stop"))
    assert "Your turn" not in text_on(app)
    wait(app, 1)
    assert len([name for name in heard if name in MOVE_SOUNDS]) == 1
    heard.clear()
    confirm(guest, case)
    frame = Frame(app)
    assert (frame.public, frame.flights) == (case.after.public(), [])
    assert sorted(frame.hand) == sorted(one.card for one in case.after.hand(case.seat).cards)
    wait(app, 1)
    assert not {*MOVE_SOUNDS, "error"} & set(heard)


def test_the_card_sets_off_from_its_place_in_the_hand(app):
    case = case_of("play")
    seated(app, case)
    place = app.canvas.targets[presses_for(case.before.hand(case.seat), case.choice, "sevens")[0]].box
    [(card, start, _, progress)] = send(app, case).flights
    assert (card, start.x, progress) == (case.choice.card, place.x, 0)


def test_a_quick_answer_leaves_the_card_in_its_flight(app, heard):
    case = case_of("play")
    guest = seated(app, case)
    send(app, case)
    app.clock.now += LANDS_AT / 2
    flying = Frame(app).flights
    confirm(guest, case)
    assert Frame(app).flights == flying != []
    wait(app, 1)
    assert heard.count("card") == 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_refused_move_goes_back_with_the_reason_and_can_be_made_again(app, heard, kind):
    case = case_of(kind)
    guest = seated(app, case)
    before = Frame(app)
    [way] = send(app, case).flights or [None]
    wait(app, 1)
    refuse(guest)
    frame = Frame(app)
    assert (frame.public, frame.hand, heard[-1]) == (before.public, before.hand, "error")
    assert "The game is paused." in text_on(app)
    app.clock.now += RETURN / 2
    assert [back[:3] for back in Frame(app).flights] == ([(way[0], way[2], way[1])] if way else [])
    wait(app, 1)
    assert pieces(send(app, case).public) == pieces(case.after.public())
    assert guest.played == [case.choice.text] * 2


def test_a_card_that_is_refused_in_the_air_turns_round_there_and_never_lands(app, heard):
    case = case_of("play")
    guest = seated(app, case)
    send(app, case)
    app.clock.now += LANDS_AT / 4
    refuse(guest)
    assert Frame(app).flights[0][3] == pytest.approx(3 / 4)
    wait(app, 1)
    assert "card" not in heard


def overtaken(case):
    match = TableMatch.from_record(case.before.record())
    match.play(case.seat, next(one.text for one in match.hand(case.seat).choices if one != case.choice))
    return match_state(match, case.seat)


@pytest.mark.parametrize(
    "news",
    [
        overtaken,
        lambda case: with_you(taken_back(case.before, 2, case.seat), prompt="later", made="same"),
        lambda case: with_you(match_state(case.before), role="watcher"),
    ],
    ids=["a bot moved", "a take-back", "the seat was lost"],
)
def test_a_state_that_makes_the_move_stale_takes_it_back_before_the_refusal_comes(app, news):
    case = case_of("place")
    guest = sit(app, with_you(match_state(case.before, case.seat), made="same"))
    send(app, case)
    state = with_you(news(case), made="same")
    guest.publish(state=state)
    assert Frame(app).public == state.room.match.public


def test_it_stays_through_other_news_a_pause_and_a_lost_link(app, heard):
    case = case_of("place")
    guest = seated(app, case)
    send(app, case)
    wait(app, 1)
    heard.clear()
    state = guest.snapshot.state
    for changes in (
        {"state": match_state(case.before, case.seat, code="")},
        {"state": match_state(case.before, case.seat, hold=HOLDS["paused"])},
        {"status": "lost"},
        {"status": "connected", "state": replace(state, link="new host")},
        {"state": replace(match_state(case.after, case.seat), link="third host"), "pending": None},
    ):
        guest.publish(**changes)
        frame = Frame(app)
        assert (frame.public.chips, frame.flights) == (case.after.public().chips, [])
    wait(app, 1)
    assert not {*MOVE_SOUNDS, "error"} & set(heard)


def test_a_sequence_is_drawn_and_called_out_only_once_the_table_has_said_so(app, heard):
    case = completing()
    guest = seated(app, case)
    assert send(app, case).public.sequences == case.before.public().sequences
    wait(app, 3)
    assert "sequence" not in heard
    confirm(guest, case)
    app.step()
    app.clock.now += (LANDS_AT + LINE_DRAWN_AT) / 2
    with mock.patch.object(board_pieces, "_ends", wraps=board_pieces._ends) as ends:
        app.draw()
    assert min(call.args[2] for call in ends.call_args_list) == pytest.approx(0.5)
    wait(app, 1)
    assert heard.count("sequence") == 1


def test_presses_while_it_is_unanswered_change_nothing(app, heard):
    case = case_of("place")
    guest = seated(app, case)
    send(app, case)
    wait(app, 1)
    click(app, *(f"card:{index}" for index in range(2)), f"spot:{case.choice.space}")
    assert (guest.played, "error" in heard) == ([case.choice.text], False)


def test_of_twin_cards_the_one_that_was_picked_leaves(app):
    def twins(case):
        cards = [held.card for held in case.before.hand(case.seat).cards]
        return [index for index, card in enumerate(cards) if card == case.choice.card]

    case = case_of("place", lambda case: len(twins(case)) == 2)
    app.remember(reduced_motion=True)
    seen = set()
    for index in twins(case):
        seated(app, case)
        click(app, f"card:{index}", f"spot:{case.choice.space}")
        assert Frame(app).hand.count(case.choice.card) == 1
        seen.add(pixels(app))
    assert len(seen) == 2


def test_with_reduced_motion_it_is_down_and_heard_at_once(app, heard):
    app.remember(reduced_motion=True)
    case = case_of("place")
    seated(app, case)
    frame = send(app, case)
    assert (frame.public.chips, frame.flights, heard[-1]) == (case.after.public().chips, [], "chip")


def test_a_window_that_turns_into_the_rooms_screen_shows_only_what_is_confirmed(app):
    case = case_of("place")
    seated(app, case)
    send(app, case)
    app.layers[0].model.show_as_screen(True)
    frame = Frame(app)
    assert (frame.public, frame.flights) == (case.before.public(), [])


@pytest.mark.parametrize("first_told", ["the mover", "the other"])
def test_the_second_player_at_a_window_sees_one_move_whoever_is_told_first(app, heard, first_told):
    case = case_of("place")
    other = 1 - case.seat
    first = sit(app, match_state(case.before, other), match_state(case.before, case.seat))
    click(app, "reveal")
    assert send(app, case).public.chips == case.after.public().chips
    wait(app, 1)
    tellings = [
        lambda: confirm(first.companions[0], case),
        lambda: first.publish(state=match_state(case.after, other)),
    ]
    for tell in tellings if first_told == "the mover" else reversed(tellings):
        tell()
        frame = Frame(app)
        assert (frame.public.chips, frame.flights) == (case.after.public().chips, [])
        assert frame.public.hand_sizes[case.seat] >= case.before.public().hand_sizes[case.seat] - 1
        wait(app, 1)
    assert (heard.count("chip"), "error" in heard) == (1, False)
