"""An absent player gets their seat back on another device, but a name alone never opens a hand."""

import pytest

from net.protocol import orders
from tests.net.bench import notices
from tests.net.table.family import Family


def mum_is_away(**settings):
    family = Family("Dad", phones=["Mum"], seats=3, **settings).start().play_moves(2)
    family.drop("Mum")
    return family


def asks(family, guest="new", name="Mum"):
    family.join(guest, name, frontend="page")
    family.answer(guest, "I am Mum")
    return family


@pytest.mark.parametrize("name", ["Mum", "mum", " MUM ", "Someone"])
def test_a_newcomer_at_a_full_table_is_offered_the_absent_seat_and_sees_no_hand(name):
    family = mum_is_away()
    family.join("new", name, frontend="page")
    assert [label for label in family.answers("new") if label != "OK"] == ["I am Mum"]
    family.answer("new", "I am Mum")
    family.wait(120)
    assert (family.ever_saw_a_hand("new"), family.state("new").you.seat) == (False, None)


def test_the_seat_that_fits_the_name_is_offered_first():
    family = mum_is_away()
    family.drop("Dad")
    family.join("new", "mum")
    assert list(family.answers("new")) == ["I am Mum", "I am Dad", "OK"]


@pytest.mark.parametrize("player", ["host", "Dad"])
def test_any_seated_person_allows_it_and_every_screen_says_who_allowed_whom(player):
    family = mum_is_away()
    family.join("tv", role="screen")
    asks(family, name="Jo").answer(player, "Allow")
    assert (family.hand("new"), family.names) == (family.hand("Mum"), ["host", "Dad", "Mum"])
    for guest in family.here:
        assert (family.heard(guest), family.notes(guest)) == ([f"{player} let Jo take Mum’s seat."], [])
    assert "new" in family.turn_to("new").play("new")


@pytest.mark.parametrize("guest", ["new", "watcher", "waiting", "tv", "program", "Mum", "stranger"])
def test_nobody_else_can_allow_it(guest):
    family = Family("Dad", phones=["Mum"])
    family.join("program", frontend="program")
    family.start().drop("Mum")
    family.join("watcher", role="watcher")
    family.join("waiting")
    family.join("tv", role="screen")
    asks(family).send(guest, family.answers("Dad")["Allow"])
    family.send(guest, orders.GiveCode(""))
    assert not family.ever_saw_a_hand("new")


def test_a_seat_whose_player_is_here_or_a_bots_cannot_be_asked_for():
    family = Family("Dad", bots=1).start()
    family.join("new", "Dad")
    for seat in (1, 2, 9):
        assert notices(family.send("new", orders.ClaimSeat(seat))) == {"new": "That seat is not empty."}
    assert family.notes("Dad") == []


def test_a_seated_player_cannot_ask_for_a_second_hand():
    family = mum_is_away()
    family.send("Dad", orders.ClaimSeat(2))
    assert family.notes("host") == []


def test_a_refusal_is_read_by_the_claimant_who_may_ask_again():
    family = asks(mum_is_away())
    family.answer("Dad", "Refuse")
    assert ("Dad did not allow it." in family.notes("new"), family.notes("host")) == (True, [])
    family.answer("new", "I am Mum")
    family.answer("host", "Allow")
    assert (family.hand("new"), family.notes("new")) == (family.hand("Mum"), [])


@pytest.mark.parametrize(
    "change",
    [
        lambda family: family.come_back("Mum"),
        lambda family: family.drop("new"),
        lambda family: family.answer("new", "Cancel"),
        lambda family: family.send("host", orders.SeatBot(2, "easy")),
    ],
    ids=["she is back", "the claimant drops", "cancelled", "a bot sits"],
)
def test_a_claim_lapses(change):
    family = asks(mum_is_away())
    allow = family.answers("Dad")["Allow"]
    change(family)
    family.send("Dad", allow)
    assert (family.notes("Dad"), "new" in family.table.data.seats) == ([], False)


def test_of_two_claimants_only_the_one_who_is_allowed_gets_the_seat():
    family = asks(mum_is_away(), "first", "Jo")
    allow_first = family.answers("Dad")["Allow"]
    asks(family, "second", "Al").send("Dad", orders.RuleOnClaim("Al", 2, allowed=True))
    family.send("host", allow_first)
    assert (family.ever_saw_a_hand("first"), family.hand("second")) == (False, family.hand("Mum"))


def test_with_no_player_there_the_hosts_window_allows_it():
    family = Family(phones=["Mum", "Dad"])
    family.send("host", orders.BecomeScreen())
    family.start().drop("Mum", "Dad")
    assert asks(family).notes("new")[0].endswith("It must be allowed at the host’s computer.")
    family.answer("host", "Allow")
    assert family.hand("new") == family.hand("Mum")


def at_a_terminal():
    family = Family(phones=["Mum", "Dad"], headless=True, one_match=True, seats=2)
    family.join("tv", role="screen")
    family.drop("Mum", "Dad")
    return asks(family), family.notes("host")[0].rpartition(": ")[2]


def test_with_no_window_a_code_is_shown_in_the_terminal_alone():
    family, code = at_a_terminal()
    for guest in ("new", "tv"):
        assert not any(code.encode() in frame for frame in family.frames[guest])
    for wrong in ("", "ÄÖÜ", code[:-1]):
        assert "not the code" in notices(family.send("new", orders.GiveCode(wrong)))["new"]
    assert not family.ever_saw_a_hand("new")
    family.send("new", orders.GiveCode(code.lower()))
    assert family.hand("new") == family.hand("Mum")
    assert "with the code from the host’s terminal" in family.heard("tv")[0]


def test_a_code_is_for_one_claimant_and_one_time():
    family, code = at_a_terminal()
    asks(family, "other", "Jo").send("other", orders.GiveCode(code))
    family.send("new", orders.GiveCode(code))
    family.drop("new")
    family.answer("other", "I am Mum")
    family.send("other", orders.GiveCode(code))
    assert not family.ever_saw_a_hand("other")


def test_guessing_at_the_code_is_slowed_down():
    family, code = at_a_terminal()
    for _ in range(20):
        family.send("new", orders.GiveCode("wrong"))
    assert "Too many" in notices(family.send("new", orders.GiveCode(code)))["new"]
    family.wait(10.5)
    family.send("new", orders.GiveCode(code))
    assert family.hand("new")


def test_a_seat_can_be_claimed_in_the_waiting_room_and_play_then_goes_on():
    family = mum_is_away().resume()
    family.come_back("Dad")
    asks(family).answer("Dad", "Allow")
    assert (family.hold, family.hand("new")) == (None, family.hand("Mum"))


def test_a_claimed_seat_keeps_its_wins():
    family = Family(phones=["Mum"], options={"rounds": 1}, seed=3)
    for _ in range(6):
        if not family.room.seats[1].wins:
            family.start().play_out()
    family.drop("Mum")
    asks(family).answer("host", "Allow")
    assert (family.room.seats[1].connected, family.room.seats[1].wins) == (True, 1)


def moved(**settings):
    family = Family("Dad", phones=["Mum"], **settings).start()
    family.drop("Mum")
    asks(family).answer("Dad", "Allow")
    return family


def test_the_old_device_gets_no_hand_and_makes_no_move():
    family = moved().turn_to("new")
    play, moves = family.move("new"), family.public.move_count
    family.come_back("Mum")
    family.send("Mum", play)
    assert (family.hand("Mum"), family.public.move_count) == (None, moves)


def test_an_old_device_that_wakes_by_itself_is_not_dealt_in_beside_its_owner():
    family = moved()
    family.come_back("Mum")
    assert family.end().start().names == ["host", "Dad", "Mum"]
