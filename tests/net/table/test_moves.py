import pytest
from msgspec.structs import replace

from core.messages import english
from net.protocol import orders as ask
from net.protocol.replies import Rejected, State
from net.protocol.requests import Ping
from tests.net.bench import Bench, notices


def rejection(bench, guest, play):
    """Only its sender hears of it, and nothing is saved."""
    writes = len(bench.writes)
    [(told, [reply])] = bench.send(guest, play).items()
    assert (told, type(reply), len(bench.writes)) == (guest, Rejected, writes)
    assert english(reply.message)
    return reply.reason


def why_not(bench, guest, play):
    [reply] = bench.send(guest, play)[guest]
    return reply.reason, english(reply.message)


def test_a_bad_move_changes_nothing_and_only_its_sender_is_told_why():
    bench = Bench("a", "b").start()
    bench.join("watcher", role="watcher")
    first = bench.on_turn()
    opening = bench.move(first)
    other = next(guest for guest in ("host", "a", "b") if guest != first)
    assert rejection(bench, other, opening) == "out_of_turn"
    assert rejection(bench, "watcher", opening) == "out_of_turn"
    for text in ("pass", "7S", "talk", "\x00", ""):
        assert rejection(bench, first, replace(opening, id=f"bad {text}", text=text)) == "illegal"
    assert bench.send("stranger", opening) == {}
    assert set(bench.send(first, opening)) == {"host", "a", "b", "watcher"}
    assert rejection(bench, first, opening) == "repeated"
    bench.play()
    bench.play()
    assert rejection(bench, first, replace(bench.move(first), prompt=opening.prompt)) == "stale"
    assert bench.public.move_count == 3


def test_a_player_cannot_rule_on_table_talk_by_playing_it():
    bench = Bench("a", "b", "c", game="sequence").start()
    guest = bench.on_turn()
    assert rejection(bench, guest, replace(bench.move(guest), text=" TALK")) == "illegal"


def test_a_late_draw_is_not_made_stale_by_the_next_players_move():
    bench = Bench("a", game="sequence", options={"missed_draw": True}).start()
    first = bench.on_turn()
    bench.play(first)
    draw = bench.move(first)
    bench.play()
    bench.send(first, draw)
    assert (draw.text, bench.state(first).you.made) == ("draw", draw.id)


def dropped_on_turn(**settings):
    bench = Bench("a", **settings).start()
    if bench.on_turn() == "host":
        bench.play()
    bench.here.remove("a")
    return bench


def test_a_bot_stands_in_for_a_dropped_player_and_hands_the_seat_back():
    bench = dropped_on_turn(away=10)
    hand, moves = bench.state("a").you.hand, bench.public.move_count
    bench.wait(3.3)
    assert not bench.room.seats[1].connected
    assert bench.room.away_left == 10
    bench.wait(9.5)
    assert not bench.tasks
    bench.wait(0.5)
    [task] = bench.run_bots()
    assert (task.view.hand, bench.public.move_count, bench.room.seats[1].stand_in) == (
        hand,
        moves + 1,
        True,
    )
    bench.play("host")
    assert bench.tasks, "a stand-in does not wait again"
    bench.join("a")
    bench.run_bots()
    assert (bench.public.move_count, bench.room.seats[1].stand_in) == (moves + 2, False)
    bench.play("a")
    assert bench.public.move_count == moves + 3
    assert [entry.by for entry in bench.saved.journal[-3:]] == ["stand_in", "player", "player"]


def test_the_same_name_does_not_get_a_dropped_players_seat():
    bench = dropped_on_turn()
    bench.wait(4)
    [state] = bench.join("impostor", "a")["impostor"]
    assert (state.you.seat, state.you.hand, bench.room.seats[1].connected) == (None, None, False)


def test_when_time_is_up_a_bot_makes_that_one_move_and_a_pause_stops_the_clock():
    bench = Bench("a", turn_time=5).start()
    bench.wait(2)
    bench.send("host", ask.Pause(True))
    assert bench.room.turn_left == pytest.approx(3)
    assert rejection(bench, bench.on_turn(), bench.move(bench.on_turn())) == "held"
    bench.wait(20)
    bench.send("host", ask.Pause(False))
    bench.wait(2.8)
    assert not bench.tasks
    bench.wait(0.4)
    bench.run_bots()
    assert (bench.public.move_count, bench.room.turn_left, bench.tasks) == (1, 5, [])
    assert bench.saved.journal[-1].by == "clock"


def test_a_move_that_the_clock_overtook_is_told_so_even_on_the_seats_next_turn():
    bench = Bench("a", turn_time=5).start()
    slow = bench.on_turn()
    late = bench.move(slow)
    bench.wait(5.2)
    bench.run_bots()
    assert why_not(bench, slow, late) == ("out_of_turn", "Your time ran out, and a bot played for you.")
    bench.play()
    assert why_not(bench, slow, late) == ("stale", "Your time ran out, and a bot played for you.")
    match_id = late.prompt.rpartition(".")[0]
    for prompt in (
        "",
        "other.1",
        f"{match_id}.",
        f"{match_id}.-9",
        f"{match_id}.²",
        f"{match_id}.{'9' * 50}",
    ):
        _, words = why_not(bench, slow, replace(late, prompt=prompt))
        assert words == "The game moved on before that move arrived."


def test_a_move_that_a_stand_in_overtook_is_told_so():
    bench = dropped_on_turn(away=10)
    late = bench.move("a")
    bench.wait(14)
    bench.run_bots()
    bench.join("a")
    assert why_not(bench, "a", late) == ("out_of_turn", "A bot had already played for you.")


def test_the_scores_stay_up_until_the_people_are_ready():
    bench = Bench("a").start()
    while not bench.public.between_rounds:
        bench.play()
    bench.send("a", ask.Ready())
    bench.wait(60)
    assert bench.public.between_rounds
    assert [seat.ready for seat in bench.room.seats] == [False, True]
    bench.send("host", ask.Ready())
    assert (bench.public.round, bench.public.between_rounds) == (2, False)


def test_table_talk_is_called_confirmed_and_paid_for():
    bench = Bench("a", "b", "c", game="sequence").start()
    bench.send("b", ask.CallTalk(1))
    assert notices(bench.send("b", ask.RuleOnTalk(True))) == {"b": "Someone else rules on this call."}
    bench.send("host", ask.RuleOnTalk(False))
    assert (bench.room.hold, bench.public.move_count) == (None, 0)
    bench.send("b", ask.CallTalk(1))
    bench.send("host", ask.RuleOnTalk(True))
    assert bench.public.blocking == (1, 3)
    discards = [bench.move("a"), bench.move("c")]
    bench.send("c", discards[1])
    bench.send("a", discards[0])
    assert bench.public.hand_sizes == (6, 5, 6, 5)
    assert [entry.by for entry in bench.saved.journal[1:]] == ["referee", "player", "player"]


def test_a_match_that_is_ended_early_shows_its_scores_and_its_seed():
    bench = Bench("a").start()
    while not bench.public.between_rounds:
        bench.play()
    bench.send("host", ask.NextRound())
    bench.send("host", ask.EndMatch())
    state = bench.state(bench.on_turn())
    assert (state.room.phase, state.room.match.ended_early, state.you.prompt) == ("results", True, None)
    assert state.room.match.seed
    assert any(bench.public.scores)


def test_a_guest_who_missed_a_state_gets_the_moves_that_it_lacks():
    bench = Bench("a").start()
    bench.play()
    old = bench.state("a")
    bench.play()
    bench.play()
    [mended] = bench.send("a", Ping(old.link, old.run, old.revision, have=2))["a"]
    assert (type(mended), mended.tail.first, len(mended.tail.entries)) == (State, 2, 2)
