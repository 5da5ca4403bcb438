"""Who leads: a phone can, the lead moves when its holder has gone, and nobody else is obeyed."""

import typing

import pytest
from msgspec.structs import replace

from core.messages import english
from net.guest.takeover import leader_under
from net.protocol import orders
from net.table import Location
from tests.net.bench import notices
from tests.net.table.family import Family
from tests.net.table.test_allowed_orders import keys, listed

LEADERS_ORDERS = {kind for kind in typing.get_args(orders.AnyOrder) if issubclass(kind, orders.LeaderOrder)}


def served(*phones, **settings):
    return Family(phones=phones, headless=True, **settings)


def test_at_a_table_with_no_window_the_first_person_to_sit_leads():
    family = served(bots=1)
    family.join("tv", role="screen", frontend="page")
    family.join("aunt", role="watcher", frontend="page")
    family.join("bot", frontend="program")
    assert family.room.leader is None
    assert english(family.room.lobby.waiting) == "The first person to sit down leads"
    family.join("Mum", frontend="page")
    family.join("Dad")
    assert {family.state(guest).room.leader for guest in family.here} == {"Mum"}
    assert [seat.name for seat in family.room.seats if seat.leads] == ["Mum"]
    assert english(family.room.lobby.waiting) == "Waiting for Mum to start"
    assert family.start().room.phase == "playing"


def test_a_table_for_one_match_has_no_leader():
    assert served("Mum", "Dad", one_match=True, seats=3).room.leader is None


def test_a_window_that_becomes_the_shared_screen_leaves_the_lead_and_its_name_to_a_phone():
    family = Family()
    family.send("host", orders.BecomeScreen())
    assert (family.room.leader, family.room.seats, family.state().you.role) == (None, (), "screen")
    family.join("phone", "host", frontend="page")
    assert (family.room.leader, family.names, family.notes("phone")) == ("host", ["host"], [])
    assert family.table.data.leader == "phone"


def test_of_those_already_seated_it_is_the_first_phone_that_leads():
    family = Family("laptop", phones=["Mum", "Dad"])
    family.send("host", orders.BecomeScreen())
    assert family.room.leader == "Mum"
    assert "Mum now leads the table." in family.heard("laptop")


def test_a_window_with_a_hand_keeps_it_as_it_becomes_the_shared_screen():
    family = Family(phones=["Mum"]).start()
    hand = family.hand("host")
    family.send("host", orders.BecomeScreen())
    assert (family.room.leader, family.hand("host")) == ("Mum", hand)


def test_the_hosts_window_gives_orders_without_leading_and_can_take_the_lead_and_its_seat_back():
    family = Family(phones=["Mum"])
    family.send("host", orders.BecomeScreen())
    family.send("host", orders.AddBot())
    family.send("host", orders.Sit())
    assert (family.names, family.room.leader) == (["Mum", "host", "Cogbot"], "Mum")
    family.send("host", orders.TakeLead())
    assert family.room.leader == "host"
    assert notices(family.send("Mum", orders.Start())) == {"Mum": "Only the leader can do that."}


def moments():
    """A table in every phase and hold at which orders differ, led by Mum."""
    family = Family("Dad", phones=["Mum"], game="sevens", options={"rounds": 2}, bots=1)
    family.table.relocate(Location(("10.0.0.1", "10.1.0.1"), 7770))
    family.join("aunt", role="watcher", frontend="page")
    family.join("tv", role="screen", frontend="page")
    family.send("host", orders.HandLead("Mum"))
    yield family
    family.send("Mum", orders.ChooseGame("sequence", {"teams": 3}))
    yield family
    family.send("Mum", orders.ChooseGame("sevens", {"rounds": 2}))
    family.send("Mum", orders.SetHints(on=False))
    yield family.start()
    family.join("late", frontend="page")
    family.send("Mum", orders.Pause(on=True))
    yield family
    family.send("Mum", orders.Pause(on=False))
    yield family.play_until(lambda: family.public.between_rounds)
    family.resume().come_back("Mum")
    for guest in ("aunt", "tv", "late"):
        family.come_back(guest)
    yield family
    yield family.end()


def test_the_leaders_phone_has_every_order_that_the_window_has_and_nobody_else_is_obeyed():
    tried = set()
    for family in moments():
        windows = [order for order in listed(family, "host") if isinstance(order, orders.LeaderOrder)]
        own = (orders.TakeLead(), orders.BecomeScreen(), orders.Remove("Mum"))
        assert [order for order in windows if order not in (*listed(family, "Mum"), *own)] == []
        for guest in family.here - {"host", "Mum"}:
            before = family.saved
            for order in [*windows, orders.StopForTonight()]:
                family.now += 0.05  # slowly enough to be answered
                assert notices(family.send(guest, order)) == {guest: "Only the leader can do that."}
                tried.add(type(order))
            assert family.saved == before
        for order in own:
            assert set(notices(family.send("Mum", order))) <= {"Mum"}
    assert tried == LEADERS_ORDERS


def test_the_lead_is_handed_to_a_person_who_is_here():
    family = served("Mum", "Dad", "Kid")
    family.join("tv", role="screen")
    family.drop("Kid")
    assert [choice.label for choice in family.state("Mum").you.allowed("handlead").choices] == ["Dad"]
    assert notices(family.send("Mum", orders.HandLead("tv"))) == {"Mum": "tv cannot lead now."}
    family.send("Mum", orders.HandLead("Dad"))
    assert "start" in keys(family, "Dad") - keys(family, "Mum")


@pytest.mark.parametrize("in_a_match", [False, True])
def test_the_lead_moves_at_once_from_someone_who_leaves(in_a_match):
    family = served("Mum", "Dad", "Kid")
    if in_a_match:
        family.start()
    family.bye("Mum", leaving=True)
    assert family.room.leader == "Dad"
    assert family.notes("Dad") == ["You now lead the table. Its controls are in the menu."] * in_a_match
    family.send("Dad", orders.HandLead("Kid"))
    assert family.notes("Dad") == []


def test_the_lead_outlasts_a_locked_phone_but_not_a_long_absence():
    family = served("Mum", "Dad")
    family.drop("Mum")
    family.wait(25)
    family.come_back("Mum")
    family.drop("Mum")
    family.wait(25)
    assert family.room.leader == "Mum"
    family.wait(6)
    assert family.room.leader == "Dad"
    family.come_back("Mum")
    assert family.room.leader == "Dad"


def test_an_outage_costs_nobody_the_lead():
    family = served("Mum", "Dad").start()
    family.drop("Mum", "Dad")
    family.wait(60)
    family.come_back("Dad")
    family.wait(5)
    family.come_back("Mum")
    assert family.room.leader == "Mum"


def test_someone_who_walks_in_on_a_deserted_match_does_not_get_the_lead():
    family = served("Mum", "Dad").start()
    family.bye("Mum", leaving=True)
    family.drop("Dad")
    family.join("stranger", frontend="page")
    family.wait(60)
    assert family.room.leader == "Dad"


def test_a_name_alone_does_not_bring_the_lead_but_a_seat_that_is_allowed_does():
    family = served("Mum", "Dad")
    family.drop("Mum")
    family.join("other phone", "Mum", frontend="page")
    assert family.room.leader == "Dad"
    family.start().drop("Dad")
    family.join("tablet", "Dad", frontend="page")
    family.answer("tablet", "I am Dad")
    family.answer("other phone", "Allow")
    assert family.table.data.leader == "tablet"


def test_the_lead_lasts_through_a_stop_and_a_resume_and_the_room_waits_for_the_leaders_word():
    family = served("Mum", "Dad", "Kid").start()
    family.send("Mum", orders.HandLead("Dad"))
    family.send("Dad", orders.StopForTonight())
    family.resume().come_back("Mum")
    family.wait(5)
    family.come_back("Dad")
    family.wait(60)
    assert (family.room.leader, family.hold) == ("Dad", "gathering")
    family.send("Dad", orders.GoOn())
    assert family.hold is None


def test_at_a_resumed_match_only_the_holder_of_a_seat_can_lead():
    family = served("aunt", "Mum", "Dad")
    family.send("aunt", orders.Stand())
    family.start().resume().come_back("aunt")
    family.join("stranger", frontend="page")
    family.wait(60)
    assert family.room.leader is None
    family.come_back("Dad")
    family.come_back("Mum")
    family.wait(3)
    family.crash().come_back("host")
    for guest in ("aunt", "Mum", "Dad"):
        family.come_back(guest)
    assert (family.room.leader, family.hold) == ("Dad", None)
    assert notices(family.send("Dad", orders.HandLead("aunt"))) == {"Dad": "aunt cannot lead now."}
    family.send("Dad", orders.EndMatch())
    family.send("Dad", orders.HandLead("aunt"))
    assert family.room.leader == "aunt"


def test_a_new_host_takes_the_lead_only_from_the_former_host():
    family = Family("heir", phones=["Mum"])
    data, heir = family.table.data, family.table.data.members[1]
    assert leader_under(heir, data) == "heir"
    assert leader_under(replace(heir, role="screen"), data) is None
    assert leader_under(heir, replace(data, leader="Mum")) == "Mum"


def test_a_setting_that_changes_during_a_match_is_told_to_the_television():
    family = served("Mum", bots=1).start()
    family.join("tv", role="screen")
    family.send("Mum", orders.SetPace(2))
    family.send("Mum", orders.SetTakeBacks(on=False))
    assert family.heard("tv") == ["Bots’ speed: Slow", "Taking back moves: Off"]
    family.turn_to("Mum").play("Mum")
    assert [task.delay for task in family.tasks] == [2]


def test_a_phone_that_leads_can_close_the_table_between_matches():
    family = served("Mum", "Dad")
    family.send("Mum", orders.StopForTonight())
    family.wait(2)
    assert english(family.mail["Dad"][-1].message) == "The table has closed for tonight."
