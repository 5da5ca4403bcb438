"""Who is due a follow-up and when, by a made-up clock, and the empty frames between real sockets."""

import contextlib
import math
import time

import pytest
import zmq

from core.messages import verbatim
from net.protocol import wire
from net.protocol.journal import Dealt
from net.protocol.replies import Claim, Epoch, Pong, Proposal, Rejected, State
from net.protocol.requests import Hello, Ping, Play, Probe, Promise
from net.protocol.timing import FOLLOW_UPS, PING_EVERY, RESEND_EVERY
from net.transport import connections, listener, ports
from net.transport.curve import KeyPair
from net.transport.follow_ups import FollowUps
from net.transport.gateway import limits
from tests.support.processes import until
from tests.web.states import in_lobby

PLAY, PING = Play("id", "prompt", "7H"), Ping("link", "run", 1)
REJECTED = Rejected("id", "held", verbatim("No."))
OF_A_MOVE = [PLAY, Proposal("id", "plan", "match", 0, Dealt()), Promise("id"), REJECTED]


def all_that_follow(follow_ups):
    found = []
    while (due := follow_ups.next_due) < math.inf:
        assert follow_ups.take_due(due - 1e-6) == []
        found += [(peer, due) for peer in follow_ups.take_due(due)]
    return found


@pytest.mark.parametrize("message", [*OF_A_MOVE, State("link", "run", 1, *in_lobby())], ids=type)
def test_each_message_of_a_move_is_followed_a_few_times_whatever_pings_come_between(message):
    follow_ups = FollowUps()
    follow_ups.sent("a", message, 7)
    follow_ups.sent("a", PING, 7.001)
    assert all_that_follow(follow_ups) == [("a", 7 + after) for after in FOLLOW_UPS]


def test_what_is_repeated_at_an_idle_table_is_not_followed():
    follow_ups = FollowUps()
    for message in (PING, Pong("link"), Hello("link", "Ada"), Claim("plan"), Probe("t", 1, 1), Epoch("t", 1)):
        follow_ups.sent("a", message, 0)
    assert all_that_follow(follow_ups) == []


def test_a_later_message_takes_over_from_an_earlier_one_to_the_same_peer():
    follow_ups, soon = FollowUps(), FOLLOW_UPS[0] / 3
    for peer, now in (("a", 0), ("b", 0), ("a", soon)):
        follow_ups.sent(peer, PLAY, now)
    expected = [(peer, sent + after) for after in FOLLOW_UPS for peer, sent in (("b", 0), ("a", soon))]
    assert all_that_follow(follow_ups) == expected


def test_a_loop_that_was_held_up_sends_one_for_all_that_it_missed():
    follow_ups = FollowUps()
    follow_ups.sent("a", PLAY, 0)
    assert follow_ups.take_due(FOLLOW_UPS[-2]) == ["a"]
    assert all_that_follow(follow_ups) == [("a", FOLLOW_UPS[-1])]


def test_they_end_before_a_resend_and_stay_far_below_a_phones_limit():
    assert FOLLOW_UPS[-1] < RESEND_EVERY
    assert (len(FOLLOW_UPS) + 2) / PING_EVERY < limits.MESSAGES[1] / 4


class Pair:
    """A table's listener and a guest's connections, which note each frame that the other end reads."""

    def __init__(self, stack):
        self._poller = zmq.Poller()
        self.table = listener.Listener(self._poller, ports.take("127.0.0.1", 0), "")
        stack.callback(self.table.close)
        context = stack.enter_context(zmq.Context())
        self.guest = connections.Connections(context, self._poller, KeyPair.of(bytes(32)), "")
        stack.callback(self.guest.close)
        self.address = "127.0.0.1", self.table.port
        self.guest.keep([self.address], 0)
        self.requests, self.replies, self.empty = [], [], 0
        until(lambda: self.guest.send(self.address, PING) or self._read() or self.requests)
        self.catch_up()

    def catch_up(self):
        """Returns the requests and replies since the last call, and how many frames held neither."""
        self.guest.send(self.address, last_request := Ping("last", "run", 1))
        until(lambda: self._read() or last_request in self.requests)
        self.table.send(self.guest_id, last_reply := Pong("last"))
        until(lambda: self._read() or last_reply in self.replies)
        found = self.requests[:-1], self.replies[:-1], self.empty
        self.requests, self.replies, self.empty = [], [], 0
        return found

    def _read(self):
        while ready := dict(self._poller.poll(0)):
            requests, frames = list(self.table.receive(ready)), list(self.guest.receive(ready, 0))
            for self.guest_id, _, request in requests:
                self.requests.append(request)
            self.replies += [wire.decode_reply(frame) for _, frame in frames]
            with_frames = [each for each in ready if getattr(each, "type", None) in (zmq.ROUTER, zmq.DEALER)]
            self.empty += len(with_frames) - len(requests) - len(frames)


@pytest.mark.parametrize(("loopback", "empty_frames"), [(False, 2), (True, 0)])
def test_both_ends_follow_up_across_a_network_and_pass_none_on(monkeypatch, loopback, empty_frames):
    if not loopback:
        for module in (connections, listener):
            monkeypatch.setattr(module, "is_loopback", lambda _: False)
    with contextlib.ExitStack() as stack:
        pair = Pair(stack)
        pair.guest.send(pair.address, PLAY)
        pair.table.send(pair.guest_id, REJECTED)
        later = time.monotonic() + FOLLOW_UPS[-1]
        assert pair.guest.follow_up(later) == pair.table.follow_up(later) == math.inf
        assert pair.catch_up() == ([PLAY], [REJECTED], empty_frames)
