"""Everyone has a character and a colour, and bots have names."""

from msgspec.structs import replace

from core.looks import BOTS, CHARACTERS, COLOURS, Look
from net.protocol import orders
from tests.net.bench import notices
from tests.net.table.family import Family

PANDA = Look("panda", "lime")


def looks(family):
    return {seat.name: seat.look for seat in family.latest.seats}


def test_twelve_people_differ_in_character_and_in_colour_from_the_start():
    given = looks(Family(phones=[f"guest {n}" for n in range(11)], game="sequence")).values()
    assert {look.character for look in given} <= set(CHARACTERS)
    assert len({look.character for look in given}) == len({look.colour for look in given}) == len(COLOURS)


def test_a_name_gets_the_same_look_at_the_next_table():
    assert looks(Family("Mum", seed=1))["Mum"] == looks(Family("Mum", seed=2))["Mum"]


def test_bots_have_names_and_the_faces_that_go_with_them():
    family = Family(game="sequence", bots=11)
    bots = [seat for seat in family.room.seats if seat.level]
    assert len({bot.name for bot in bots}) == 11
    assert all(BOTS[bot.look.character] == bot.name and bot.name.endswith("bot") for bot in bots)


def test_a_bot_does_not_take_a_persons_name_and_a_guests_program_has_a_bots_face():
    family = Family("COGBOT")
    family.join("Mine", frontend="program")
    family.send("host", orders.AddBot())
    assert family.names == ["host", "COGBOT", "Mine", "Zapbot"]
    assert [look.character in BOTS for look in looks(family).values()] == [False, False, True, True]


def test_a_look_can_be_changed_in_a_match_and_lasts_through_a_resume_and_a_change_of_phone():
    family = Family(phones=["Mum"]).start()
    family.send("Mum", orders.ChangeLook(PANDA))
    assert family.state("Mum").you.allowed("changelook").order.look == PANDA
    assert looks(family.resume())["Mum"] == PANDA
    family.end().send("host", orders.ToLobby())
    family.join("new phone", "Mum", frontend="page")
    assert looks(family)["Mum"] == PANDA


def test_a_character_that_is_taken_or_unknown_is_refused_and_a_colour_may_be_shared():
    family = Family("Mum")
    family.send("host", orders.ChangeLook(PANDA))
    assert notices(family.send("Mum", orders.ChangeLook(PANDA))) == {"Mum": "host has that character."}
    for look in (Look("cogbot", "lime"), Look("fox", "<b>")):
        assert notices(family.send("Mum", orders.ChangeLook(look))) == {
            "Mum": "This table has no such character."
        }
    family.send("Mum", orders.ChangeLook(Look("lion", "lime")))
    assert looks(family) == {"host": PANDA, "Mum": Look("lion", "lime")}


def test_a_remembered_look_is_granted_unless_someone_has_that_character():
    family = Family()
    for name, wish in (("a", PANDA), ("b", PANDA), ("c", Look("dragon", "lime"))):
        family.join(name, look=wish)
    family.join("host", look=Look("duck", "sand"))
    given = looks(family)
    assert (given["a"], given["host"]) == (PANDA, Look("duck", "sand"))
    assert {given["b"].character, given["c"].character} <= set(CHARACTERS) - {"panda"}


def test_watchers_have_looks_and_screens_have_none():
    family = Family()
    family.join("aunt", role="watcher", frontend="page")
    family.join("tv", role="screen", frontend="page")
    assert [one.look is not None for one in family.room.watchers] == [True, False]


def test_a_save_without_looks_is_given_them():
    family = Family("Mum", bots=1).start()
    members = tuple(replace(member, look=None) for member in family.saved.data.members)
    family.resume(replace(family.saved, data=replace(family.saved.data, members=members)))
    assert [look.character in BOTS for look in looks(family).values()] == [False, False, True]
