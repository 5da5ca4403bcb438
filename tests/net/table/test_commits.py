"""An entry is promised by the heir and written before anyone hears of it, and nobody waits for the disk."""

from core.messages import english
from net.protocol import orders
from net.protocol.journal import EndedEarly, Moved
from net.protocol.replies import Pong, Proposal, State
from net.protocol.requests import Promise
from tests.net.bench import Bench, with_trustees


def test_a_move_is_on_disk_before_anyone_is_told():
    bench = Bench("a").start()
    bench.disk, play = "stalled", bench.move(bench.on_turn())
    assert bench.send(bench.on_turn(), play) == {}
    told = bench.finish_writes()
    assert set(told) == {"host", "a"}
    assert (
        told["a"][0].tail.entries
        == bench.saved.journal[1:]
        == (Moved(bench.room.match.public.recent[0].seat, "7H", id=play.id),)
    )


def test_pings_and_hellos_are_answered_while_the_disk_stalls_and_show_no_unwritten_move():
    bench = Bench("a").start()
    bench.disk = "stalled"
    bench.play()
    bench.wait(10)
    assert isinstance(bench.mail["a"][-1], Pong)
    for guest, fields in (("a", {}), ("late", {"role": "watcher"})):
        [state] = bench.join(guest, **fields)[guest]
        assert (state.room.match.public.move_count, len(state.tail.entries), state.you.made) == (0, 1, "")
    assert all(seat.connected for seat in bench.room.seats)
    bench.finish_writes()
    assert bench.state("late").room.match.public.move_count == 1


def test_a_move_that_is_sent_again_while_it_is_written_is_made_once():
    bench = Bench("a").start()
    guest, bench.disk = bench.on_turn(), "stalled"
    play = bench.move(guest)
    for _ in range(3):
        bench.send(guest, play)
    bench.finish_writes()
    assert (len(bench.saved.journal), bench.state(guest).you.made) == (2, play.id)


def test_the_seed_is_not_shown_before_an_early_end_is_on_disk():
    bench = Bench("a").start()
    bench.disk = "stalled"
    bench.play()
    assert bench.send("host", orders.EndMatch()) == {}
    bench.finish_writes()
    assert [type(entry) for entry in bench.saved.journal[1:]] == [Moved, EndedEarly]
    assert (bench.room.phase, bench.room.match.seed) == ("results", bench.saved.seed)


def test_a_failing_disk_gives_a_warning_until_it_works_again():
    bench = Bench("a").start()
    bench.disk = "full"
    bench.play()
    assert (bench.public.move_count, "cannot save" in english(bench.state("a").room.warning)) == (1, True)
    bench.disk = "quick"
    bench.play()
    assert bench.room.warning is None


def test_no_share_is_handed_out_and_no_move_made_before_the_plan_is_on_disk():
    bench = with_trustees()
    bench.offers.clear()
    bench.wait(0.2)
    bench.start()
    assert bench.saved.plan is None
    bench.disk, bench.offers = "stalled", with_trustees().offers
    bench.wait(3)
    bench.play()
    assert not any(bench.state(guest).share for guest in bench.here)
    told = bench.finish_writes()
    assert {type(reply) for reply in told["heir"]} == {State, Proposal}
    assert (bench.state("heir").share.plan, bench.public.move_count) == (bench.saved.plan.id, 0)


def stranded():
    bench = with_trustees().start()
    bench.here -= {"heir", "witness"}
    bench.wait(5)
    assert bench.room.hold.reason == "stranded"
    return bench


def test_the_epoch_of_a_player_who_insists_is_on_disk_before_it_is_shown():
    bench = stranded()
    bench.disk = "stalled"
    bench.send("other", orders.Insist())
    assert (bench.room.epoch, bench.table.probe().epoch) == (1, 1)
    bench.finish_writes()
    assert (bench.room.epoch, bench.saved.data.epoch, bench.room.hold) == (1001, 1001, None)


def test_the_heir_promises_an_early_end_unless_the_table_is_stranded():
    bench = with_trustees().start()
    [proposal] = bench.send("host", orders.EndMatch())["heir"]
    assert (proposal.entry, bench.room.phase) == (EndedEarly(), "playing")
    bench.send("heir", Promise(proposal.id))
    assert bench.room.phase == "results"
    bench = stranded()
    bench.send("host", orders.EndMatch())
    assert bench.room.phase == "results"
