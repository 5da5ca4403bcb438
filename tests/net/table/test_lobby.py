import pytest

from core.messages import english
from net.protocol import orders as ask
from net.protocol.journal import Dealt
from net.protocol.replies import Notice, Refused
from net.protocol.requests import Bye
from tests.net.bench import Bench, notices


def names(bench):
    return [seat.name for seat in bench.room.seats]


def test_equal_and_unruly_names_all_get_in_and_are_told_apart():
    bench = Bench(game="sequence")
    for guest, name in enumerate(["Ada", "Ada", "ada", "", "\x1b[2J\x00", "x" * 200, "x" * 200]):
        bench.join(f"g{guest}", name)
    assert names(bench)[1:5] == ["Ada", "Ada 2", "ada 3", "Player"]
    assert len(set(names(bench))) == 8
    assert all(name.isprintable() and len(name) <= 24 for name in names(bench))


def test_guests_sit_in_the_order_that_they_come_and_bots_last():
    assert names(Bench("a", "b", bots=2)) == ["host", "a", "b", "Cogbot", "Zapbot"]


@pytest.mark.parametrize("people", [5, 7, 11])
def test_sequence_says_why_it_cannot_start_and_offers_a_bot(people):
    bench = Bench(*(f"g{n}" for n in range(people - 1)), game="sequence")
    assert str(people) in english(bench.room.lobby.objection)
    assert english(bench.state().you.allowed("fillseats").label) == "Add 1 bot"
    assert bench.send("host", ask.Start()) == {"host": [Notice(bench.room.lobby.objection)]}
    bench.send("host", ask.FillSeats())
    assert bench.start().room.phase == "playing"


def test_a_latecomer_is_refused_in_a_full_lobby_may_watch_a_match_and_can_be_given_a_bots_seat():
    bench = Bench("a", bots=1, seats=3)
    assert bench.join("late")["late"][0].reason == "full"
    bench.start().join("late", role="watcher")
    assert bench.state("late").you.hand is None
    assert isinstance(bench.send("host", ask.GiveSeat(1, "late"))["host"][0], Notice)
    bench.send("host", ask.GiveSeat(2, "late"))
    assert names(bench) == ["host", "a", "late"]
    assert len(bench.state("late").you.hand.cards) == bench.public.hand_sizes[2]


@pytest.mark.parametrize(
    "order", [ask.Start(), ask.AddBot(), ask.Remove("host"), ask.SwapSeats(0, 1), ask.ChooseGame("sequence")]
)
def test_only_the_leader_gives_orders(order):
    bench = Bench("a")
    assert notices(bench.send("a", order)) == {"a": "Only the leader can do that."}


@pytest.mark.parametrize(
    "order",
    [
        ask.SwapSeats(0, 9),
        ask.SeatBot(9, "easy"),
        ask.Remove("nobody"),
        ask.Remove("host"),
        ask.ChooseGame("poker"),
        ask.ChooseGame("sevens", {"rounds": -1}),
        ask.ChooseGame("sevens", {"teams": 2}),
        ask.Pause(True),
        ask.ToLobby(),
    ],
)
def test_an_order_that_cannot_be_met_changes_nothing(order):
    bench = Bench("a")
    before = bench.saved
    [(guest, [notice])] = bench.send("host", order).items()
    bench.send("a", ask.Rename("a"))
    assert (guest, type(notice), bench.saved) == ("host", Notice, before)


def test_the_table_goes_by_the_name_that_its_host_chooses():
    bench = Bench("a")
    bench.send("host", ask.Rename("Sam"))
    bench.send("a", ask.Rename("Ada"))
    assert english(bench.room.title) == "Sam’s table"
    assert bench.saved.data.host_name == "Sam"  # which is announced, and kept for another day


def test_seats_decide_teams():
    bench = Bench("a", "b", "c", game="sequence")
    bench.send("host", ask.SwapSeats(1, 2))
    assert [(seat.name, seat.team) for seat in bench.room.seats] == [
        ("host", 0),
        ("b", 1),
        ("a", 0),
        ("c", 1),
    ]
    orders = set()
    for _ in range(10):
        bench.send("host", ask.ShuffleSeats())
        orders.add(tuple(names(bench)))
    assert len(orders) > 3


def test_a_removed_player_leaves_a_bot_and_does_not_slip_back_in():
    bench = Bench("a", "b").start()
    assert bench.send("host", ask.Remove("a"))["a"][0].reason == "removed"
    assert bench.room.seats[1].level == "normal"
    [refusal] = bench.join("a", returning=True, table=bench.room.table)["a"]
    assert isinstance(refusal, Refused)


def test_the_same_people_play_again_or_change_game_and_wins_are_tallied():
    bench = Bench("a", options={"rounds": 1})
    for matches in (1, 2):
        bench.start()
        while bench.room.phase == "playing":
            bench.play()
        assert sum(seat.wins for seat in bench.room.seats) == matches
    bench.send("host", ask.ToLobby())
    bench.send("host", ask.ChooseGame("sequence"))
    assert len(bench.start().state("a").you.hand.cards) == 7
    assert (bench.state("a").tail.first, bench.state("a").tail.entries) == (0, (Dealt(),))


def test_a_closed_table_waits_for_its_guests_to_say_goodbye_but_not_for_ever():
    for says_goodbye in (True, False):
        bench = Bench("a")
        bench.join("b", frontend="page")
        bench.here.remove("host")
        bench.send("host", Bye(bench.state().link))
        bench.wait(0.5)
        assert [bench.mail[guest][-1].reason for guest in "ab"] == ["closed", "closed"]
        assert not bench.table.closing.is_over(bench.now)
        if says_goodbye:
            for guest in "ab":
                assert not bench.table.closing.is_over(bench.now)
                bench.send(guest, Bye(bench.state(guest).link))
        else:
            bench.wait(1.5)
        assert bench.table.closing.is_over(bench.now)


def test_hints_are_on_among_bots_and_off_among_people():
    assert [english(line.value) for line in Bench(bots=2).room.lobby.settings if line.key == "sethints"] == [
        "On"
    ]
    bench = Bench("a").start()
    guest = bench.on_turn()
    assert notices(bench.send(guest, ask.AskHint())) == {guest: "Hints are off at this table."}
    bench.send("host", ask.SetHints(True))
    bench.send(guest, ask.AskHint())
    [task] = bench.run_bots()
    assert (task.level, bench.mail[guest][-1].text, bench.public.move_count) == ("expert", "7H", 0)
