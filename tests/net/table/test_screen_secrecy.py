"""A shared screen in a browser is sent the same bytes, whatever the hidden cards are."""

import pytest

from core.cards import CARDS
from core.match import TableMatch
from core.shuffler import SecretShuffler
from net.protocol import orders
from net.protocol.requests import Play
from net.table import Location
from tests.net.table.family import Family


def evening(game, moves=None):
    """With take-backs, hints, a pause and a resume. Makes those moves, or else notes the ones it chose."""
    family, made = Family(phones=["Mum", "Dad", "Kid"], game=game, headless=True, hints=True), []
    family.table.relocate(Location(("10.0.0.1",), 7770, 7780))
    family.join("tv", role="screen", frontend="page")
    family.start()
    for step in range(14):
        guest = family.on_turn()
        play = family.move(guest)
        made.append(moves[step] if moves else play.text)
        family.send(guest, orders.AskHint())
        family.run_bots()
        family.send(guest, Play(play.id, play.prompt, made[-1]))
        if step % 4 == 3:
            family.send(guest, family.state(guest).you.allowed("takeback").order)
            family.answer(family.on_turn(), "Allow")
    family.send("Mum", orders.Pause(on=True))
    hands = [family.hand(guest) for guest in ("Mum", "Dad", "Kid")]
    family.resume().come_back("tv")
    return family, made, hands


@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_nothing_sent_to_a_screen_depends_on_a_hidden_card(game, monkeypatch):
    first, moves, hands = evening(game)
    # These stay hidden. In Sevens they are also out of reach, so that a pass stays legal.
    hidden = [at for at, card in enumerate(CARDS) if not any(card in move for move in moves)]
    if game == "sevens":
        hidden = [at for at in hidden if CARDS[at][0] in "AK" and CARDS[at] not in first.public.playable]
    swap = bytes.maketrans(bytes(hidden), bytes(hidden[1:] + hidden[:1]))

    def deal_otherwise(match, dealer, deal=TableMatch._deal_from, shuffled=SecretShuffler.shuffled):
        with monkeypatch.context() as patch:
            patch.setattr(SecretShuffler, "shuffled", lambda *args: shuffled(*args).translate(swap))
            deal(match, dealer)

    monkeypatch.setattr(TableMatch, "_deal_from", deal_otherwise)
    second, _, other_hands = evening(game, moves)
    assert all(hand != other for hand, other in zip(hands, other_hands, strict=True))
    assert first.frames["tv"] == second.frames["tv"]
    assert any(getattr(reply, "you", None) and reply.you.qr for reply in first.mail["tv"])
    assert not first.ever_saw_a_hand("tv")
