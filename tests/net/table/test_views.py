"""All that a guest is sent, searched for what it must not know."""

import random
import re

import msgpack
import pytest
from msgspec.structs import replace

from core.match import TableMatch
from net.guest.audit import Audit
from net.protocol import seeds
from net.protocol.orders import NextRound
from net.protocol.replies import Proposal, State
from net.protocol.requests import Ping, Promise
from net.table.state.journal import Journal
from tests.net.bench import with_trustees

GUESTS = ["host", "heir", "witness", "other"]


def strings(value):
    if isinstance(value, dict):
        # None depends on another's hand: the printed board, and the cards that would extend a row.
        value = [item for key, item in value.items() if key not in ("layout", "playable", "why_not_message")]
    if isinstance(value, list):
        return [text for item in value for text in strings(item)]
    if isinstance(value, bytes):  # a packed part of a State
        return strings(msgpack.unpackb(value))
    return [value] if isinstance(value, str) else []


def cards_in(frame):
    text = " ".join(strings(msgpack.unpackb(frame)))
    for sign, letter in zip("♠♥♦♣", "SHDC", strict=True):
        text = text.replace(sign, letter)
    return set(re.findall(r"\b[A2-9TJQK][SHDC]\b", re.sub(r"\b10(?=[SHDC])", "T", text)))


def played_out(game, options):
    """Yields after each step, at a table with an heir and a witness."""
    bench, chance = with_trustees(game=game, options=options), random.Random(1)
    bench.frames.clear()  # a lobby's menus name the sevens
    yield bench.start()
    assert bench.state("heir").handover
    assert bench.state("witness").share
    while bench.room.phase == "playing":
        if bench.public.between_rounds:
            [proposal] = bench.send("host", NextRound())["heir"]
        else:
            [proposal] = bench.play(pick=chance.choice)["heir"]
        assert isinstance(proposal, Proposal)
        bench.send("heir", Promise(proposal.id))
        yield bench


@pytest.mark.parametrize(("game", "options"), [("sevens", {"rounds": 3}), ("sequence", {})])
def test_no_guest_is_sent_a_hidden_card_or_the_seed_before_the_end(game, options):
    checked = 0
    for bench in played_out(game, options):
        if bench.room.phase != "playing":
            break
        seed = bytes.fromhex(bench.saved.seed)
        match = Journal(bench.saved.data.match, seed, bench.saved.journal).match
        this_round = match.record().rounds[-1].moves
        shown = {text.split("@")[0].split()[-1] for _, text in this_round}
        left = {held.card for seat in range(4) for held in match.hand(seat).cards if match.between_rounds}
        for seat, guest in enumerate(GUESTS):
            own = {held.card for held in match.hand(seat).cards}
            *_, last = bench.frames[guest]
            for frame in bench.frames.pop(guest):
                assert seed.hex().encode() not in frame
                assert seed not in frame
                # Only the opening of Sevens is known to all before it is played.
                assert cards_in(frame) - own - shown <= {"7H", *(left if frame is last else ())}
                checked += len(cards_in(frame) & own)
    assert checked > 500
    assert seeds.commitment(bytes.fromhex(bench.room.match.seed)) == bench.room.match.commitment


def audit(states):
    check = Audit(states[0].room.match)
    for state in states:
        check.extend(state.tail)
        check.observe(state, state.room.match)
    return check.outcome


def test_a_guest_finds_an_honest_deal_fair_and_a_changed_one_not():
    *_, bench = played_out("sevens", {"rounds": 2})
    states = [reply for reply in bench.mail["other"] if isinstance(reply, State) and reply.room.match]
    honest = audit(states)
    assert honest.fair
    assert TableMatch.from_record(honest.record).finished

    def with_match(state, **fields):
        return replace(state, room=replace(state.room, match=replace(state.room.match, **fields)))

    assert not audit([with_match(states[0], commitment="0" * 64), *states[1:]]).fair
    assert not audit([*states[:-1], with_match(states[-1], seed="00" * 32)]).fair
    assert not audit([*states[:-1], with_match(states[-1], seed="nonsense")]).fair
    hand = states[5].you.hand
    short = replace(states[5], you=replace(states[5].you, hand=replace(hand, cards=hand.cards[1:])))
    assert not audit([*states[:5], short, *states[6:]]).fair


def test_nobody_but_the_heir_hears_of_a_move_before_the_heir_has_promised():
    bench = next(played_out("sevens", {}))
    assert list(bench.play()) == ["heir"]
    proposal = bench.mail["heir"][-1]
    assert bench.send("other", Promise(proposal.id)) == {}
    state = bench.state("other")
    bench.send("other", Ping(state.link, state.run, 0))
    assert bench.state("other").room.match.public.move_count == 0
    assert set(bench.send("heir", Promise(proposal.id))) == set(GUESTS)
