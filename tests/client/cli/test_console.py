from types import SimpleNamespace

from msgspec.structs import replace

from client.cli.console import Commentary
from core.messages import verbatim
from net.guest import Snapshot
from net.protocol.orders import EndMatch
from tests.net.bench import Bench


def test_a_match_that_is_over_at_the_first_look_is_still_told_in_full(capsys):
    bench = Bench("a").start()
    bench.send("host", EndMatch())
    room = replace(bench.room, seeded=True, warning=verbatim("The disk is full."))
    guest = SimpleNamespace(snapshot=Snapshot("connected", replace(bench.state("a"), room=room)))
    commentary = Commentary(guest, invite=False)
    commentary.update()
    commentary.update()
    said = capsys.readouterr().err
    for words in ("Seat 1: a.", "seeded", "The disk is full.", "The host ended the match."):
        assert said.count(words) == 1
