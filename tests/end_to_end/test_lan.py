"""Four computers on a private LAN, whose programs are killed and whose cables are pulled."""

import json
import signal

import pytest

from core.match import TableMatch
from net.protocol import seeds
from tests.support.lan import private_lan
from tests.support.processes import all_moves, until

pytestmark = pytest.mark.slow

SEED = 2026
HOST = "10.77.0.1"


@pytest.fixture
def lan():
    with private_lan() as made:
        yield made


class Party:
    """A headless host on pc1, and a bot on each other computer, a few moves into a match."""

    def __init__(self, lan, programs, computers=(2, 3, 4), *words):
        self.lan, self.programs = lan, programs
        table = ["sevens", "--rounds", 2, "--players", len(computers) + 1, "--bots", 1, "--seed", SEED]
        self.host = self.start_host(*table, "--pace", 40, "--away", 2, *words)
        self.host.says("The table is open")
        self.guests = {}
        for seat, pc in enumerate(computers):
            self.join(pc)
            self.host.says(f"Seat {seat}: G{pc}")
        self.play_on(self.host, 12)

    def start_host(self, *words):
        return self.programs.start(
            "pc1", "host", "--headless", "--record", "{record}", *words, on=self.lan.on(1)
        )

    def join(self, pc):
        words = ["bot", HOST, "--name", f"G{pc}", "--pace", 80, "--record", "{record}"]
        self.guests[pc] = self.programs.start(f"pc{pc}", *words, on=self.lan.on(pc))

    def play_on(self, program, moves, seconds=60):
        goal = len(program.moves) + moves
        until(lambda: len(program.moves) >= goal, seconds, "more moves")

    def new_host(self, witness, known=()):
        """The computer that has taken over, as a guest tells it."""

        def named():
            return [pc for pc in self.guests if pc not in known and f"G{pc} now hosts" in witness.errors]

        return until(named, 30, "a new host")[0]

    def ends_well(self, *programs):
        for program in programs:
            program.finish()
        record = programs[0].record
        for program in programs:
            assert program.record == record
            assert program.moves == all_moves(record)
        for seen in (self.host, *self.guests.values()):
            assert all_moves(record)[: len(seen.moves)] == seen.moves
        undisturbed = TableMatch.new(
            "sevens", record["players"], {"rounds": 2}, seeds.from_number(str(SEED), 1)
        )
        for round_ in record["rounds"]:
            if undisturbed.between_rounds:
                undisturbed.deal()
            assert [list(hand) for hand in undisturbed.record().rounds[-1].hands] == round_["hands"]
            for move in round_["moves"]:
                undisturbed.play(*move)
        assert undisturbed.finished


@pytest.mark.parametrize("computers", [(2,), (2, 3, 4)])
def test_the_host_is_killed_and_resumed(lan, programs, computers):
    party = Party(lan, programs, computers)
    party.host.kill()
    party.ends_well(party.start_host("--resume"), *party.guests.values())


def test_the_host_is_killed_and_then_its_heir(lan, programs):
    party = Party(lan, programs)
    party.host.kill()
    first = party.new_host(party.guests[4])
    others = [guest for pc, guest in party.guests.items() if pc != first]
    party.play_on(others[0], 8)
    party.guests[first].kill()
    party.new_host(others[0], known=[first])
    party.ends_well(*others)


def test_a_host_resumed_too_late_sits_down_at_the_heirs_table(lan, programs):
    party = Party(lan, programs)
    party.host.kill()
    party.new_host(party.guests[4])
    party.ends_well(party.start_host("--resume"), *party.guests.values())


def test_the_hosts_cable_is_pulled_and_put_back_after_the_hand_over(lan, programs):
    party = Party(lan, programs)
    lan.pull(1)
    party.new_host(party.guests[4])
    party.play_on(party.guests[4], 5)
    lan.plug(1)
    party.ends_well(party.host, *party.guests.values())


@pytest.mark.parametrize(
    "pulled", [(4,), (2,), (2, 3), (1, 2, 3, 4)], ids=["a guest", "the heir", "heir and witness", "all"]
)
def test_cables_are_pulled_and_put_back(lan, programs, pulled):
    party = Party(lan, programs)
    for pc in pulled:
        lan.pull(pc)
    party.host.says(f"A bot plays for G{pulled[0]}" if len(pulled) == 1 else "may be playing on without")
    for pc in pulled:
        lan.plug(pc)
    party.ends_well(party.host, *party.guests.values())
    assert not any("now hosts" in guest.errors for guest in party.guests.values())


def test_a_guest_is_killed_and_comes_back_under_another_address(lan, programs):
    party = Party(lan, programs, (2, 3, 4), "--away", 60)
    party.guests[3].kill()
    party.host.says("G3 is not connected")
    stranger = programs.start("stranger", "bot", HOST, "--name", "G3", on=lan.on(4))
    stranger.finish(1)
    assert "under way" in stranger.errors
    party.join(3)
    party.play_on(party.host, 8)
    lan.ip("-n pc3 addr flush dev eth0")
    lan.ip("-n pc3 addr add 10.77.0.33/24 broadcast + dev eth0")
    party.ends_well(party.host, *party.guests.values())
    assert "A bot plays" not in party.host.errors


def test_a_host_who_comes_back_under_another_address_is_found(lan, programs):
    party = Party(lan, programs, (2,), "--away", 60)
    party.host.kill()
    lan.ip("-n pc1 addr flush dev eth0")
    lan.ip("-n pc1 addr add 10.77.0.11/24 broadcast + dev eth0")
    party.ends_well(party.start_host("--resume"), party.guests[2])


def test_a_host_who_quits_hands_over_even_to_a_lone_guest(lan, programs):
    party = Party(lan, programs, (2,))
    party.host.process.send_signal(signal.SIGINT)
    party.host.finish(130)
    party.ends_well(party.guests[2])


def test_tables_are_listed_while_they_live(lan, programs):
    def listed(pc=2):
        program = programs.start("looker", "tables", "--json", on=lan.on(pc))
        program.finish()
        return {table["name"]: table for table in json.loads(program.output)}

    assert listed() == {}
    # A VPN that holds the default route, on the host and on the guest.
    for pc in (1, 2):
        lan.ip(f"-n pc{pc} link add tun0 type veth peer name far")
        lan.ip(f"-n pc{pc} addr add 192.168.9.{pc}/24 dev tun0")
        lan.ip(f"-n pc{pc} link set tun0 up")
        lan.ip(f"-n pc{pc} link set far up")
        lan.ip(f"-n pc{pc} route add default dev tun0")
    tables = {}
    for name, words in {
        "Ada": ["sevens", "--players", 4, "--code", "X"],
        "Bo\x1b[2J": ["sequence", "--bots", 1],
        "Quiet": ["--no-announce"],
        "Private": ["--bind", "127.0.0.1"],
    }.items():
        tables[name] = programs.start("pc1", "host", "--headless", "--name", name, *words, on=lan.on(1))
        tables[name].says("The table is open")
    assert f"http://{HOST}:7780" in tables["Ada"].errors
    found = listed()
    assert [(t["game"], t["address"], t["wants_code"], t["seated"], t["seats"]) for t in found.values()] == [
        ("sevens", HOST, True, 0, 4),
        ("sequence", HOST, False, 1, 2),
    ]
    assert found["Ada"]["port"] == 7770
    assert "\x1b" not in "".join(found)
    assert len(listed(pc=3)) == 2
    assert len(listed(pc=1)) == 3
    tables["Ada"].kill()
    assert "Ada" not in listed()
