"""A given or covered card is known to those whom it concerns, and to nobody else until the round ends."""

import random
import secrets

import pytest

from core.errors import MoveError
from core.match import TableMatch
from net.protocol import secret_moves
from net.protocol.journal import Moved
from net.protocol.replies import State
from net.protocol.requests import Promise
from net.table.state.journal import Journal
from tests.net.bench import with_trustees
from tests.net.table.test_views import GUESTS, audit, cards_in, played_out

SEED = bytes(range(32))
SECRET_RULES = [{"stuck": "take", "again": True, "score": "places"}, {"stuck": "cover"}]


def test_a_seal_opens_with_the_seed_and_says_nothing_without_it():
    texts = ["cover 4C", "cover 4C", "cover TH"]
    seals = [secret_moves.sealed(text, SEED, secrets.token_bytes) for text in texts]
    assert [secret_moves.opened(seal, SEED) for seal in seals] == texts
    assert (len(set(seals)), len(set(map(len, seals)))) == (3, 1)
    assert {secret_moves.without_seal(seal) for seal in seals} == {"cover ??"}
    assert secret_moves.opened("7H", SEED) == secret_moves.without_seal("7H") == "7H"


def test_what_a_seed_seals_never_changes():
    assert secret_moves.opened("give ?? " + "00" * 16 + "1813", SEED) == "give 4C"


@pytest.mark.parametrize("seal", ["", "zz", "00", "00" * 17, "00" * 19])
def test_a_broken_seal_is_no_move(seal):
    with pytest.raises(MoveError, match="seal is broken"):
        secret_moves.opened(f"give ?? {seal}", SEED)


@pytest.mark.parametrize("rules", SECRET_RULES, ids=lambda rules: rules["stuck"])
def test_no_frame_names_a_secret_card_to_a_guest_who_may_not_know_it(rules):
    known = 0
    for bench in played_out("sevens", {"rounds": 1, **rules}):
        if bench.room.phase != "playing":
            break
        match = Journal(bench.saved.data.match, bytes.fromhex(bench.saved.seed), bench.saved.journal).match
        played = {text for _, text in match.moves} | {"7H"}
        for seat, guest in enumerate(GUESTS):
            hand = match.hand(seat)
            own = {card.card for card in (*hand.cards, *hand.secrets)}
            for frame in bench.frames.pop(guest):
                assert cards_in(frame) <= own | played
                known += any(secret.card in cards_in(frame) for secret in hand.secrets)
    assert known > 20


@pytest.mark.parametrize("rules", SECRET_RULES, ids=lambda rules: rules["stuck"])
def test_the_check_on_the_deal_opens_them_for_the_record(rules):
    *_, bench = played_out("sevens", {"rounds": 2, **rules})
    outcome = audit([reply for reply in bench.mail["other"] if isinstance(reply, State) and reply.room.match])
    moves = TableMatch.from_record(outcome.record).moves
    journal = [entry.text for entry in bench.saved.journal if isinstance(entry, Moved)]
    hidden = [text for (_, text), entry in zip(moves, journal, strict=True) if text != entry]
    assert outcome.fair
    assert outcome.record.format == 2
    assert hidden
    assert hidden == [text for _, text in moves if text.startswith(("give ", "cover "))]


def test_the_giver_and_the_taker_are_told_the_card_and_the_heir_who_is_neither_is_not():
    bench, chance = with_trustees(options={"stuck": "take"}).start(), random.Random(2)
    for _ in range(200):
        giver, taker = bench.public.turn, bench.public.taker
        move = bench.move(GUESTS[giver], chance.choice)
        [proposal] = bench.send(GUESTS[giver], move)["heir"]
        bench.send("heir", Promise(proposal.id))
        if taker is not None and GUESTS.index("heir") not in (giver, taker):
            break
    assert proposal.entry.text.startswith("give ?? ")
    told = [bench.state(guest).tail.opened.get(proposal.entry.text) for guest in GUESTS]
    assert told == [move.text if seat in (giver, taker) else None for seat in range(4)]
    assert bench.public.round_moves[-1] == (giver, "give ??")
