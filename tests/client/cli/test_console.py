from msgspec.structs import replace

from client.cli.commentary import Commentary
from core.messages import verbatim
from net.guest import Snapshot
from net.protocol.orders import EndMatch
from tests.net.bench import Bench


def test_a_match_that_is_over_at_the_first_look_is_still_told_in_full(capsys):
    bench = Bench("a").start()
    bench.send("host", EndMatch())
    room = replace(bench.room, seeded=True, warning=verbatim("The disk is full."))
    snapshot = Snapshot("connected", replace(bench.state("a"), room=room))
    commentary = Commentary(invite=False)
    commentary.update(snapshot)
    commentary.update(snapshot)
    said = capsys.readouterr().err
    for words in ("Seat 1: a.", "seeded", "The disk is full.", "The match was ended early."):
        assert said.count(words) == 1
