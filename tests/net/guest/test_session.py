"""A computer's session at a real table, through stops, crashes and messages that overtake each other."""

import random

import pytest

from core.messages import english
from net.guest.profile import Profile
from net.guest.session import Session
from net.protocol import orders, wire
from net.protocol.fields import Endpoint
from net.protocol.replies import Notice, Proposal, State
from net.protocol.requests import Promise
from net.protocol.timing import MAY_HAVE_CLOSED, PING_EVERY
from tests.net.table.family import Family

TABLE = ("10.0.0.1", 7770)


class Computer:
    """The guest "a" is a real session, and gets its mail only when the test says so."""

    def __init__(self, family, stored=None, last_table=None):
        self.family, self.read = family, len(family.mail.get("a", ()))
        family.peers["a"], entropy = "10.0.0.99", random.Random(self.read).randbytes
        self.session = Session(Profile("a"), TABLE, last_table, family.now, entropy, lambda *_: stored)
        self.run(0.5)

    def unread(self):
        replies = self.family.mail.get("a", [])[self.read :]
        self.read += len(replies)
        return replies

    def take(self, replies):
        """Returns what it sends in answer."""
        for reply in replies:
            self.session.receive(TABLE, reply, self.family.now)
        outbox, self.session.outbox = self.session.outbox, []
        return [wire.decode_request(wire.encode(request)) for to, request in outbox if to == TABLE]

    def talk(self):
        for _ in range(100):
            if not (requests := self.take(self.unread())):
                return
            for request in requests:
                self.family.send("a", request)
        raise AssertionError("they never stop talking")

    def run(self, seconds):
        for _ in range(round(seconds * 2)):
            self.session.tick(self.family.now)
            self.talk()
            self.family.wait(0.5)
        self.talk()

    def play(self, moves, pick=0):
        for _ in range(moves):
            if (you := self.session.state.you).prompt:
                self.session.play(you.hand.choices[pick].text, you.prompt, self.family.now)
            else:
                self.family.play(pick=lambda choices: choices[pick])
            self.talk()

    @property
    def news(self):
        return [english(one.message) for one in self.session.news if isinstance(one, Notice)]


def playing(*phones, **settings):
    """With the save from after the second of eight moves."""
    family = Family(phones=phones, game="sequence", **settings)
    computer = Computer(family)
    family.start()
    computer.talk()
    computer.play(2)
    early = family.saved
    computer.play(6)
    return family, computer, early


def outcome_at_the_end(family, computer):
    family.end()
    computer.talk()
    return computer.session.outcome


@pytest.mark.parametrize("reopen", [Family.crash, Family.resume])
def test_it_gives_a_table_back_the_moves_that_its_save_lacks(reopen):
    family, computer, early = playing()
    reopen(family, early).come_back("host")
    computer.run(3)
    assert (family.hold, family.public.move_count) == (None, 8)
    assert computer.news == ["The table has taken the latest moves from a’s copy."]
    outcome = outcome_at_the_end(family, computer)
    assert (outcome.fair, outcome.lost_moves, len(outcome.record.rounds[0].moves)) == (True, 0, 8)


def test_a_program_that_starts_afresh_offers_the_copy_on_its_disk():
    family, computer, early = playing()
    session = computer.session
    computer = Computer(family.resume(early), session.audit.copy, session.last_table)
    computer.run(1)
    assert (family.hold, family.public.move_count) == (None, 8)
    assert computer.session.state.you.hand == session.state.you.hand
    assert computer.session.audit.lacking is None


def test_its_copy_is_not_shortened_by_a_waiting_room():
    family, computer, early = playing("b")
    copy = computer.session.audit.copy
    family.resume(early)
    computer.run(3)
    assert (family.hold, computer.session.status) == ("gathering", "connected")
    assert (computer.session.audit.copy.proof, len(computer.session.audit.entries)) == (copy.proof, 9)


@pytest.mark.parametrize("moves_since", [0, 1])
def test_it_says_so_when_the_past_is_rewritten_and_its_audit_counts_the_moves(moves_since):
    family, computer, early = playing()
    family.resume(early).send("host", orders.GoOn())
    family.play_moves(moves_since, pick=lambda choices: choices[-1])
    computer.run(3)
    assert computer.news[0] == "The table has gone on without 6 moves that you saw."
    assert "this table stands" in family.heard("host")[0]
    computer.play(2)
    assert outcome_at_the_end(family, computer).lost_moves == 6


def test_a_host_with_a_new_name_is_no_new_host():
    family = Family()
    computer = Computer(family)
    family.send("host", orders.Rename("Sam"))
    computer.run(1)
    assert (computer.session.state.room.host_name, computer.news) == ("Sam", [])


def test_a_match_that_ended_while_it_was_away_is_no_rewritten_past():
    family, computer, _ = playing()
    family.wait(4)
    family.end().send("host", orders.ToLobby())
    computer.unread()
    computer.run(2)
    assert (computer.session.state.room.phase, computer.news) == ("lobby", [])


def test_a_move_that_was_in_flight_at_a_crash_is_made_once():
    family, computer, _ = playing()
    if not computer.session.state.you.prompt:
        computer.play(1)
    you, moves = computer.session.state.you, family.public.move_count
    computer.session.play(you.hand.choices[0].text, you.prompt, family.now)
    for request in computer.take([]):
        family.send("a", request)
    computer.unread()
    family.crash().come_back("host")
    computer.run(3)
    assert (family.public.move_count, computer.session.pending) == (moves + 1, None)


def heir():
    family, computer, _ = playing("witness")
    computer.session.offer = Endpoint("10.0.0.99", 7770)
    computer.run(1)
    assert computer.session.state.handover
    return family, computer


def test_a_proposal_that_overtakes_its_state_is_promised_with_no_resend():
    family, computer = heir()
    for _ in range(3):
        if family.on_turn() != "host":
            computer.play(1)
    family.play()
    [promise] = computer.take(computer.unread())
    family.send("a", promise)
    [state] = computer.unread()
    family.send("host", orders.EndMatch())
    [proposal] = computer.unread()
    assert (type(state), type(proposal)) == (State, Proposal)
    assert computer.take([proposal]) == []
    assert computer.take([state]) == [Promise(proposal.id)]


def test_stop_for_tonight_ends_an_heirs_session_with_no_takeover_and_no_record():
    family, computer = heir()
    family.send("host", orders.StopForTonight())
    computer.run(10)
    session = computer.session
    assert (session.status, session.refusal.reason, session.targets) == ("ended", "stopped", set())
    assert (session.taken_over, session.claiming, session.outcome) == (None, False, None)
    assert list(family.saved.journal) == session.audit.copy.entries


@pytest.mark.parametrize("leaving", [False, True])
def test_only_leave_gives_up_the_seat(leaving):
    family, computer, _ = playing()
    computer.session.close(leaving=leaving)
    computer.talk()
    assert (family.room.seats[1].connected, family.room.seats[1].has_left) == (False, leaving)


def test_after_a_while_without_its_table_it_says_that_the_table_may_have_closed():
    family, computer, _ = playing()
    session = computer.session
    session.tick(family.now + 4)
    assert (session.status, session.long_lost) == ("lost", False)
    family.wait(5 + MAY_HAVE_CLOSED)
    session.tick(family.now)
    assert session.long_lost
    computer.run(1)
    assert (session.status, session.long_lost) == ("connected", False)


def test_its_loop_may_sleep_until_the_next_ping_only_while_all_is_answered():
    family = Family()
    computer = Computer(family)
    session, start = computer.session, family.now + 1
    session.tick(start)
    assert session.quiet_until < start
    family.now = start
    computer.talk()
    assert session.quiet_until == start + PING_EVERY
    session.offer = Endpoint("10.0.0.99", 7770)
    assert session.quiet_until < start
    session.offer = None
    session.play("7S", "prompt", start)
    assert session.quiet_until < start
