"""A thousand matches in which everything goes wrong, and then comes right."""

import collections
import hashlib

import pytest

from core.match import TableMatch
from net.protocol import seeds
from net.protocol.journal import Moved
from net.protocol.orders import Insist, Start
from net.protocol.replies import Claim, State
from net.protocol.requests import Surrender
from net.protocol.room import Settings
from net.protocol.secret_moves import opened
from net.protocol.timing import GRACE
from tests.net.world import World

BATCHES, MATCHES_IN_A_BATCH = 10, 100


def seated_world(seed, **conditions):
    """A host and two to four guests, each at a computer of their own, as the match starts."""
    pick = hashlib.sha256(str(seed).encode()).digest()
    guests, screens = 2 + pick[0] % 2, pick[1] % 2
    game, options, bots = [
        ("sevens", {"rounds": 1}, 0),
        ("sevens", {"rounds": 1, "rules": ["standard", "sjuan", "pai-qi"][pick[5] % 3]}, 1),
        ("sevens", {"rounds": 2}, 0),
        ("sequence", {"teams": 3, "missed_draw": bool(pick[3] % 2)}, 0 if guests == 2 else 2),
    ][pick[2] % 4]
    settings = Settings(game, options, away=2 + pick[4] % 8, pace=0.05)
    world = World(seed, settings, ["player"] * (1 + guests) + ["screen"] * screens, bots, **conditions)
    assert world.run(60, lambda: all(c.session.status == "connected" for c in world.computers))
    host = world.computers[0].session

    def started():
        if host.state.room.phase == "lobby":
            host.send(Start())
        return all(computer.session.state.room.match for computer in world.computers)

    assert world.run(60, started)
    return world


def finished(world):
    return all(c.session and c.session.outcome and c.session.status == "connected" for c in world.computers)


def hosts(world):
    return [computer for computer in world.computers if computer.table]


def misfortune(world):
    """One thing goes wrong, and most often at a host."""
    chance, computers = world.random, world.computers
    victim = chance.choice(hosts(world) * 3 + computers)
    kind = chance.choice(["crash", "crash amid messages", "cable", "split", "crash in a hand-over"])
    if kind == "crash":
        world.crash(victim)
    elif kind == "crash amid messages":
        victim.crash_after = chance.randrange(12)
    elif kind == "cable":
        victim.side = chance.randrange(1, 1000)
    elif kind == "split":
        for computer in computers:
            computer.side = chance.randrange(2)
    else:
        trigger = chance.choice([Claim, Surrender, State])

        def crash_soon(computer, message):
            if isinstance(message, trigger) and (trigger is not State or message.room.epoch > 1):
                computer.crash_after, world.on_send = chance.randrange(3), lambda *_: None

        world.on_send = crash_soon
        world.crash(victim)


def mend(world):
    for computer in world.computers:
        computer.side, computer.crash_after = 0, None
        if computer.session is None:
            world.restart(computer)


def play_through_misfortunes(seed):
    world = seated_world(seed, loss=[0.0, 0.02, 0.08][seed % 3], disk=[0.0, 0.0, 0.02, 0.15][seed % 4])
    world.think = 0.5
    for _ in range(world.random.randint(1, 4)):
        world.run(world.random.uniform(0, 2))
        misfortune(world)
        world.run(world.random.uniform(0, 7 + GRACE))
        if world.random.random() < 0.6:
            mend(world)
    world.on_send, world.think = lambda *_: None, 0.0
    mend(world)
    assert world.run(300, lambda: finished(world)), f"seed {seed} never ended"
    return world


def check(world, seed):
    outcomes = [computer.session.outcome for computer in world.computers]
    record = outcomes[0].record
    assert all(outcome.fair and outcome.record == record for outcome in outcomes), seed
    match = TableMatch.from_record(record)
    assert match.finished
    secret = seeds.from_number(str(seed), 1)
    undisturbed = TableMatch.new(record.game, record.players, match.options, secret)
    assert record.rounds[0].hands == undisturbed.record().rounds[0].hands, seed
    journal = world.computers[0].session.audit.entries
    moves = [(entry.seat, opened(entry.text, secret)) for entry in journal if isinstance(entry, Moved)]
    assert moves == match.moves, seed
    for computer in world.computers:
        # Nothing that anyone was shown is lost, not even to those who were cut off.
        assert all(journal[: len(seen)] == seen for seen in computer.seen), seed
    made = [move for move, verdict in world.verdicts.values() if verdict]
    assert len({(prompt, seat) for prompt, seat, _ in made}) == len(made), seed
    for prompt, seat, text in made:
        asked_at = int(prompt.rsplit(".", 1)[1])
        move = next(entry for entry in journal[asked_at:] if isinstance(entry, Moved) and entry.seat == seat)
        assert (opened(move.text, secret), move.by) == (text, "player"), seed


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_guest_ends_with_the_same_legal_record(batch):
    takeovers = collections.Counter()
    for seed in range(batch * MATCHES_IN_A_BATCH, (batch + 1) * MATCHES_IN_A_BATCH):
        world = play_through_misfortunes(seed)
        check(world, seed)
        takeovers[min(world.takeovers, 1)] += 1
    assert min(takeovers[0], takeovers[1]) >= 10


def test_a_few_such_matches_for_a_quick_run():
    for seed in range(1000, 1012):
        check(play_through_misfortunes(seed), seed)


def slow_world(seed, roles):
    """Four people at a long match, once the heir and the witness have their shares."""
    world = World(seed, Settings("sevens", {"rounds": 50}, away=5, pace=0.05), roles)
    world.run(2)
    world.computers[0].session.send(Start())
    world.think = 0.9
    world.run(2)
    return world


def trustees(world):
    holders = [c for c in world.computers if c.session and c.session.state.share]
    return sorted(holders, key=lambda computer: computer.session.state.handover is None)


def move_count(computer):
    return computer.session.state.room.match.public.move_count


def test_two_hosts_are_lost_one_after_the_other():
    world = slow_world(1, ["player"] * 4)
    for epoch in (2, 3):
        world.crash(hosts(world)[0])
        alive = [computer for computer in world.computers if computer.session]
        assert world.run(10, lambda a=alive, e=epoch: all(c.session.state.room.epoch == e for c in a))
        world.run(2)
    before = move_count(alive[0])
    assert world.run(30, lambda: move_count(alive[0]) > before + 8)


def test_a_guest_whose_own_cable_is_out_never_takes_over():
    world = slow_world(2, ["player"] * 4)
    heir, _ = trustees(world)
    heir.side = 1
    before = move_count(world.computers[0])
    world.run(30)
    assert world.takeovers == 0
    assert move_count(world.computers[0]) > before + 4


@pytest.mark.parametrize("outage", [3, 3.5, 5, 30])
def test_the_host_keeps_the_table_when_the_whole_network_comes_back(outage):
    world = slow_world(6, ["player"] * 4)
    host = world.computers[0]
    for _ in range(2):
        for side, computer in enumerate(world.computers):
            computer.side = side + 1
        world.run(outage)
        # Connections come back in any order, and here the host's are the last.
        for guest in world.computers[1:]:
            guest.side = 0
        world.run(1.5)
        mend(world)
        before = move_count(host)
        assert world.run(30, lambda b=before: move_count(host) > b + 4)
    assert (world.takeovers, hosts(world)) == (0, [host])


def test_a_host_who_loses_both_trustees_waits_until_a_player_insists():
    world = slow_world(3, ["player"] * 4)
    host = world.computers[0]
    for trustee in trustees(world):
        trustee.side = 1
    world.run(0.5)
    before = move_count(host)
    world.run(30)
    assert (world.takeovers, move_count(host), host.session.state.room.hold.reason) == (1, before, "stranded")
    host.session.send(Insist())
    assert world.run(30, lambda: move_count(host) > before + 4)
    mend(world)
    assert world.run(10, lambda: all(c.session.address[0] == host.ip for c in world.computers))
    assert hosts(world) == [host]


def test_a_host_who_quits_hands_over_at_once_even_to_a_lone_guest():
    world = slow_world(4, ["player"] * 2)
    host, guest = world.computers
    before = move_count(guest)
    host.session.close()
    assert world.run(1.5, lambda: guest.session.status == "connected" and guest.session.state.room.epoch == 2)
    assert move_count(guest) >= before
    assert guest.session.state.you.allowed("pause")
    assert not guest.session.state.room.seats[0].connected


def test_no_one_guest_is_sent_enough_to_learn_the_seed():
    world = World(5, Settings("sevens", {"rounds": 50}), ["player"] * 4)
    sent = collections.defaultdict(lambda: collections.defaultdict(set))

    def note(_, message):
        if isinstance(message, State) and message.share:
            sent[message.share.plan][message.you.name].add(message.share.value)
        assert not isinstance(message, Surrender)

    world.on_send = note
    world.run(2)
    world.computers[0].session.send(Start())
    world.think = 0.9
    for _ in range(4):
        world.run(2)
        victim = world.random.choice(trustees(world))
        victim.side = 1
        world.run(5)
        mend(world)
    assert len(sent) >= 4
    for holders in sent.values():
        assert [len(values) for values in holders.values()] == [1, 1]
        assert len(set.union(*holders.values())) == 2
