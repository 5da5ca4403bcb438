"""What the gateway shortens, the page must read as it was."""

import json
import random

import pytest

from net.protocol.replies import Pong, State
from net.transport.gateway import frames
from net.transport.gateway.patches import Patcher
from tests.web.states import in_match, played

PACKET = 1400


def read_by_the_page(node, sent):
    return node.call("tests/sessions/frames.js", "readAll", [frame.decode() for frame in sent])


@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_a_screens_states_arrive_whole_and_after_the_first_fit_one_packet(node, game):
    match, chance, patcher = played(game, 4, lambda _: True), random.Random(1), Patcher()
    whole, sent, pong = [], [], frames.encode(Pong("link"))
    for revision in range(30):
        state = frames.encode(State("link", "run", revision, *in_match(match, None, role="screen")))
        whole += [state, pong]
        sent += [patcher.shorten(state), pong]
        match.play(*chance.choice(match.legal()))
    assert read_by_the_page(node, sent) == [json.loads(frame) for frame in whole]
    assert min(map(len, whole[::2])) > PACKET
    assert max(map(len, sent[1:])) < PACKET


def test_any_text_survives_and_nothing_grows(node):
    chance, patcher = random.Random(2), Patcher()
    words = [",", ",,", '","', "\\", "[0,1]", "", "♥", "🂡", "\u2028", "a long word that is worth a patch" * 3]
    names, whole = chance.choices(words, k=20), []
    for _ in range(200):
        start = chance.randrange(len(names) + 1)
        names[start : start + chance.randrange(4)] = chance.choices(words, k=chance.randrange(4))
        whole.append(json.dumps({"type": "state", "names": names}, ensure_ascii=False).encode())
    sent = [patcher.shorten(state) for state in whole]
    assert read_by_the_page(node, sent) == [json.loads(state) for state in whole]
    assert all(len(frame) <= len(state) for frame, state in zip(sent, whole, strict=True))
    assert {frame[:1] for frame in sent} == {b"{", b"["}
