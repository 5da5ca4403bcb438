"""What a table and its guests keep from one State to the next is never stale."""

import functools

import pytest
from msgspec.structs import replace

from net.protocol import wire
from net.protocol.replies import State
from net.table.people.lead import Lead
from net.table.shown.allowed_orders import OrderLists, allowed_orders
from net.table.shown.company import Company
from net.table.shown.rights import Rights
from net.table.shown.views import Views
from tests.net.evening import Evening
from tests.net.table.test_views import GUESTS, played_out


def states_of_an_evening(seed):
    evening, states = Evening(seed), []
    evening.on_send = lambda _, message: isinstance(message, State) and states.append(message)
    evening.play()
    return states


def states_of_a_match(game, options):
    *_, bench = played_out(game, options)
    return [reply for guest in GUESTS for reply in bench.mail[guest] if isinstance(reply, State)]


def keep_nothing(monkeypatch):
    candidates = Lead.candidates

    def fresh_candidates(lead):
        lead._reviewed = None
        return candidates(lead)

    monkeypatch.setattr(Lead, "candidates", fresh_candidates)
    monkeypatch.setattr(Views, "_company", lambda _, facts: Company(facts))
    monkeypatch.setattr(OrderLists, "in_room", lambda _, room: functools.partial(allowed_orders, room))


@pytest.mark.parametrize(
    "play",
    [
        *(functools.partial(states_of_an_evening, seed) for seed in (363, 1144, 1278)),
        functools.partial(states_of_a_match, "sevens", {"rounds": 2}),
        functools.partial(states_of_a_match, "sequence", {}),
    ],
)
def test_a_table_that_keeps_nothing_sends_the_same(play, monkeypatch):
    monkeypatch.setattr("net.table.people.claims.new_code", lambda: "code")
    states = play()
    keep_nothing(monkeypatch)
    assert len(states) > 100
    for kept, fresh in zip(states, play(), strict=True):
        assert kept == fresh


@pytest.mark.parametrize("step", [1, 7])
def test_a_state_is_read_as_it_was_sent_whichever_came_before_it(step):
    states, encoder, decoder = states_of_an_evening(363), wire.Encoder(), wire.Decoder()
    for state in states[::step]:
        frame = encoder.encode(state)
        assert frame == wire.Encoder().encode(state)
        assert decoder.decode(frame) == state


@pytest.mark.parametrize(
    ("of_match", "of_public"),
    [({"provisional": True}, {}), ({}, {"between_rounds": True}), ({}, {"may_be_called": ()})],
)
def test_kept_orders_follow_each_thing_in_a_match_that_they_depend_on(of_match, of_public):
    room, lists = next(played_out("sequence", {})).room, OrderLists()
    guest, match = Rights("host", seat=0, leads=True), room.match
    changed = replace(room, match=replace(match, public=replace(match.public, **of_public), **of_match))
    before = lists.in_room(room)(guest)
    assert before != lists.in_room(changed)(guest) == allowed_orders(changed, guest)
