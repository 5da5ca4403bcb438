"""Play goes on from the latest copy that anyone holds, if a host of this match made it."""

import pytest
from msgspec.structs import replace

from net.protocol import orders
from net.protocol.journal import Dealt, EndedEarly, Moved
from net.protocol.proofs import Copy, signed
from net.protocol.replies import Fetch
from net.protocol.requests import Fetched
from net.table.state.journal import Journal
from tests.net.table.family import Family


def last(choices):
    return choices[-1]


def behind(moves=8, **settings):
    """A table of four, and its save from after the second move."""
    family = Family("a", "b", "c", **settings).start().play_moves(2)
    early = family.saved
    return family.play_moves(moves - 2), early


def fetches(family, guest):
    return sum(isinstance(reply, Fetch) for reply in family.mail[guest])


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_the_longest_copy_is_taken_up_and_saved_whoever_comes_first(order):
    family, early = behind(5)
    copies = {"a": family.copy("a")}
    copies["b"], hand = family.play_moves(4).copy("b"), family.hand("c")
    family.resume(early)
    for guest in order:
        family.come_back(guest, copies[guest])
    family.come_back("c")
    assert (family.hold, family.public.move_count, family.hand("c")) == (None, 9, hand)
    assert list(family.saved.journal) == copies["b"].entries
    assert family.heard("host")[-1] == "The table has taken the latest moves from b’s copy."


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_a_higher_epoch_beats_a_longer_journal(order):
    family, early = behind(12, game="sequence")
    copies = {"a": family.copy("a")}
    family.resume(early)
    for guest in "abc":
        family.come_back(guest)
    copies["b"] = family.play_moves(3, pick=last).copy("b")
    family.resume(early)
    for guest in order:
        family.come_back(guest, copies[guest], epoch=copies[guest].proof.epoch)
    family.come_back("c")
    assert list(family.saved.journal) == copies["b"].entries
    assert family.room.epoch > copies["b"].proof.epoch


def test_an_earlier_copy_is_not_even_fetched():
    family, _ = behind(5)
    copy = family.copy("a")
    family.play_moves(3).resume().come_back("a", copy)
    assert (fetches(family, "a"), family.public.move_count) == (0, 8)


def test_the_seats_are_those_of_the_copy_so_a_former_holder_sees_no_hand():
    family, early = behind()
    family.drop("c")
    family.join("new", role="watcher")
    family.send("host", orders.GiveSeat(3, "new"))
    family.send("host", orders.SeatBot(2, "easy"))
    copy, hand = family.copy("a"), family.hand("new")
    family.resume(early)
    family.mail["c"] = family.mail["c"][:1]
    family.come_back("c")
    family.come_back("a", copy)
    family.come_back("new")
    assert (family.names, family.room.seats[2].level) == (["host", "a", "Cogbot", "new"], "easy")
    assert (family.hand("new"), family.ever_saw_a_hand("c")) == (hand, False)


def test_a_seat_that_was_claimed_in_the_waiting_room_stays_claimed():
    family, early = behind()
    copy, hand = family.copy("a"), family.hand("c")
    family.resume(early).join("phone", "c", frontend="page")
    family.answer("phone", "I am c")
    family.answer("host", "Allow")
    family.come_back("a", copy)
    family.come_back("b")
    assert (family.hold, family.state("phone").you.name, family.hand("phone")) == (None, "c", hand)


def test_a_name_given_in_the_waiting_room_does_not_open_the_hand_that_a_later_copy_gives_its_bearer():
    family = Family("a", "b", bots=1).start()
    family.join("Jo")
    early = family.saved
    family.send("host", orders.GiveSeat(3, "Jo"))
    copy = family.play_moves(2).copy("a")
    family.resume(early).join("stranger", "Jo")
    family.come_back("a", copy)
    family.send("host", orders.GoOn())
    assert (family.public.move_count, family.ever_saw_a_hand("stranger")) == (2, False)


def test_a_claim_to_a_seat_that_a_later_copy_gives_to_another_opens_no_hand():
    family, early = behind()
    family.drop("c")
    family.join("Jo")
    family.send("host", orders.GiveSeat(3, "Jo"))
    copy = family.play_moves(1).copy("a")
    family.resume(early).join("phone", "c", frontend="page")
    family.answer("phone", "I am c")
    family.answer("host", "Allow")
    family.come_back("a", copy)
    family.send("host", orders.GoOn())
    assert (family.names[3], family.ever_saw_a_hand("phone")) == ("Jo", False)


def with_entry(copy, entry):
    return Copy(copy.proof, [*copy.entries[:-1], entry])


def with_proof(copy, **fields):
    return Copy(replace(copy.proof, **fields), copy.entries)


def another_legal_move(copy, saved):
    match = Journal(saved.data.match, bytes.fromhex(saved.seed), copy.entries[:-1]).match
    return next(Moved(seat, text) for seat, text in match.legal() if text != copy.entries[-1].text)


def rechained(copy, saved):
    """The digest is no secret, so a forger can make it fit."""
    entries = with_entry(copy, another_legal_move(copy, saved)).entries
    mark = Journal(saved.data.match, bytes.fromhex(saved.seed), entries).mark
    return Copy(replace(copy.proof, mark=mark), entries)


FAULTS = {
    "another move": lambda copy, saved: with_entry(copy, another_legal_move(copy, saved)),
    "another move with its digest": rechained,
    "another mover": lambda copy, _: with_entry(copy, replace(copy.entries[-1], by="clock")),
    "an illegal move": lambda copy, _: with_entry(copy, Moved(0, "nonsense")),
    "a seat below zero": lambda copy, _: with_entry(copy, replace(copy.entries[-1], seat=-1)),
    "a huge seat": lambda copy, _: with_entry(copy, replace(copy.entries[-1], seat=2**62)),
    "a second deal": lambda copy, _: with_entry(copy, Dealt()),
    "an early end": lambda copy, _: with_entry(copy, EndedEarly()),
    "cut short": lambda copy, _: Copy(copy.proof, copy.entries[:-1]),
    "too long": lambda copy, _: Copy(copy.proof, [*copy.entries, EndedEarly()]),
    "a higher epoch": lambda copy, _: with_proof(copy, epoch=9),
    "other seats": lambda copy, _: with_proof(copy, seats=copy.proof.seats[::-1]),
    "no signature": lambda copy, _: with_proof(copy, signature=""),
    "a signature that is not ASCII": lambda copy, _: with_proof(copy, signature="é" * 64),
    "another seed": lambda copy, _: Copy(signed(copy.proof, bytes(32)), copy.entries),
    "another match": lambda *_: behind(game="sequence", seed=2)[0].copy("a"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_copy_that_no_host_made_is_refused_and_play_goes_on(fault):
    family, early = behind(game="sequence")
    copy = FAULTS[fault](family.copy("a"), early)
    family.resume(early).come_back("a", copy)
    family.come_back("b")
    family.come_back("c")
    family.wait(11)
    assert (family.saved.journal, family.names) == (early.journal, ["host", "a", "b", "c"])
    assert family.hold is None


def test_a_long_journal_comes_in_many_parts():
    family, early = behind(170)
    copy = family.copy("a")
    family.resume(early).come_back("a", copy)
    assert (list(family.saved.journal), fetches(family, "a") > 3) == (copy.entries, True)


def test_a_part_that_is_lost_repeated_or_another_guests_does_no_harm():
    family, early = behind(40)
    copy, family.mute = family.copy("a"), {"a"}
    family.resume(early).come_back("a", copy)
    family.come_back("b")
    family.send("b", Fetched(0, (EndedEarly(),)))
    for _ in range(2):
        family.send("a", Fetched(0, tuple(copy.entries[:5])))
    family.mute = set()
    family.wait(0.5)
    assert list(family.saved.journal) == copy.entries


def test_a_guest_that_shows_a_proof_and_sends_nothing_gives_way_to_the_next_best():
    family, early = behind(5)
    shorter = family.copy("b")
    longer, family.mute = family.play_moves(4).copy("a"), {"a"}
    family.resume(early).come_back("a", longer)
    family.come_back("b", shorter)
    family.come_back("c")
    family.wait(5)
    assert family.hold == "gathering"
    family.wait(6)
    assert (family.hold, family.public.move_count) == (None, 5)


def test_the_leader_who_goes_on_while_a_copy_is_on_its_way_does_not_lose_it():
    family, early = behind()
    copy, family.mute = family.copy("a"), {"a"}
    family.resume(early).come_back("a", copy)
    family.send("host", orders.GoOn())
    family.mute = set()
    family.wait(1)
    assert (family.hold, family.public.move_count) == (None, 8)


@pytest.mark.parametrize("ending", [Family.play_out, Family.end])
def test_a_copy_that_ends_the_match_shows_its_result(ending):
    family, early = behind(options={"rounds": 1})
    copy, result = ending(family).copy("a"), family.room.match
    family.resume(early).come_back("a", copy)
    assert (family.room.phase, family.hold, family.room.match) == ("results", None, result)
    assert (list(family.saved.journal), family.copy("host").entries) == (copy.entries, copy.entries)


def test_a_table_with_no_window_closes_once_a_guest_shows_that_its_match_ended():
    family = Family("a", "b", headless=True, one_match=True, seats=2, options={"rounds": 1})
    early = family.play_moves(2).saved
    copy = family.play_out().copy("a")
    family.resume(early, headless=True).come_back("a", copy)
    family.wait(6)
    assert (family.table.closing.closed, family.table.data.phase) == (True, "results")
    assert family.room.match.seed == early.seed


def test_a_copy_that_comes_too_late_is_announced_once_and_the_table_stands():
    family, early = behind(game="sequence")
    copy = family.copy("a")
    family.resume(early).come_back("b")
    family.come_back("c")
    family.send("host", orders.GoOn())
    journal = family.play_moves(2, pick=last).saved.journal
    for _ in range(2):
        family.come_back("a", copy)
        family.wait(1)
    assert family.saved.journal == journal
    for guest in ("host", "a", "b"):
        [news] = family.heard(guest)
        assert (news.startswith("a came back with moves"), "this table stands" in news) == (True, True)


def test_a_forged_copy_that_comes_late_is_not_announced():
    family, _ = behind()
    copy = family.copy("a")
    family.come_back("a", with_proof(copy, mark=replace(copy.proof.mark, digest="0" * 32)))
    assert family.heard("host") == []


def test_after_a_crash_the_moves_that_the_save_lacks_are_taken_back():
    family, early = behind(28)
    copy = family.copy("a")
    family.crash(early)
    for guest in ("host", "b", "c"):
        family.come_back(guest)
    assert family.room.match.provisional
    assert not any(family.state(guest).you.prompt for guest in family.here)
    family.come_back("a", copy)
    assert (family.room.match.provisional, family.public.move_count) == (False, 28)
    assert family.play_moves(1).public.move_count == 29


def test_after_a_crash_a_computer_that_stays_away_holds_play_up_for_seconds_only():
    family, _ = behind()
    family.crash()
    for guest in ("host", "b", "c"):
        family.come_back(guest)
    family.wait(5)
    assert (family.room.match.provisional, family.hold) == (False, None)


def test_a_save_that_shows_a_result_but_lacks_the_last_moves_gets_them_back_and_counts_the_win_once():
    family, early = behind(options={"rounds": 1})
    copy, seats = family.play_out().copy("a"), family.room.seats
    family.crash(replace(family.saved, journal=early.journal)).come_back("host")
    assert family.room.match.seed is None
    family.come_back("a", copy)
    assert family.room.phase == "results"
    assert [seat.wins for seat in family.room.seats] == [seat.wins for seat in seats]


def test_a_table_that_went_on_after_a_crash_still_stands_when_it_is_resumed():
    family, early = behind(12, game="sequence")
    copy = family.copy("c")
    family.crash(replace(early, journal=early.journal[:1]))
    for guest in ("host", "a", "b"):
        family.come_back(guest)
    family.wait(5)
    family.send("host", orders.SeatBot(3, "easy"))
    journal = family.play_moves(3, pick=last).saved.journal
    family.resume().come_back("c", copy)
    assert family.saved.journal == journal


def test_a_stranded_table_gathers_those_who_went_on_elsewhere_and_takes_up_their_copy():
    family = Family("a", "b").could_host("a").start().play_moves(2)
    early = family.saved
    later = family.play_moves(6).copy("a")
    later = Copy(signed(replace(later.proof, epoch=2), bytes.fromhex(early.seed)), later.entries)
    family.crash(early).come_back("host")
    family.wait(6)
    assert family.hold == "stranded"
    family.come_back("a", later, epoch=2)
    assert (family.hold, family.public.move_count) == ("gathering", 8)
    family.come_back("b", epoch=2)
    family.wait(2.5)
    assert (family.hold, family.play_moves(1).public.move_count) == (None, 9)
