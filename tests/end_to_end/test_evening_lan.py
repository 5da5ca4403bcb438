"""People on the private LAN close their computers, lose the network, and come back."""

import contextlib
import os
import re
import signal
import time

import pytest

from net.protocol.room import Settings
from tests.end_to_end.evening import (
    SHORT_MATCH,
    THE_END,
    People,
    agreed_moves,
    made,
    play_to_the_end,
    saves,
    stop_at_turn_of,
)
from tests.end_to_end.test_windows import Computer, calm
from tests.support.lan import private_lan
from tests.support.processes import children, until

pytestmark = pytest.mark.slow

UNSEEN = ["env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"]


class House:
    """Ada's computer is pc1, Ben's is pc2, and the television is pc3."""

    def __init__(self, lan, programs, folder):
        self.lan, self.programs, self._people = lan, programs, People(programs, folder)

    def person(self, pc, *words):
        return self._people.enter(f"pc{pc}", *words, on=self.lan.on(pc))

    def join(self, pc, name, host=1):
        return self.person(pc, "join", f"10.77.0.{host}", "--name", name)

    def television(self, *words):
        return self.programs.start("pc3", *words, "--windowed", on=[*self.lan.on(3), *UNSEEN])

    def ada_and_ben(self):
        """In the lobby, with a bot."""
        return self.person(1, "host", *SHORT_MATCH, "--bots", 1, "--name", "Ada"), self.join(2, "Ben")


@pytest.fixture
def house(programs, tmp_path):
    with private_lan() as lan:
        yield House(lan, programs, tmp_path)


def outlives_its_host(state):
    return state.room.succession and state.room.succession.outlives


def close_one_after_another(house):
    """Each takes over from the one before. Returns the moves, of which Ada's computer lacks the last."""
    ada, ben = house.ada_and_ben()
    television = house.television("screen", "10.77.0.1")
    ada.sees(lambda state: state.room.watchers)
    ada.press("Start")
    early = stop_at_turn_of(ben, ada, after=10)
    ada.sees(outlives_its_host)
    ada.close(play_on=True)
    ben.sees(lambda state: state.room.host_name == "Ben")
    ben.play_until(THE_END)
    ben.sees(lambda state: made(state) > len(early) and state.room.match.public.turn == 0)
    ben.sees(lambda state: state.room.succession and state.room.succession.successor)
    ben.close(play_on=True)
    until(lambda: saves(television), what="the television to take over")
    television.process.terminate()
    television.finish(130)
    assert ben.moves[: len(early)] == ada.moves == early
    return ben.moves


@pytest.mark.parametrize("pc", [1, 2, 3], ids=["the first host", "the second computer", "the television"])
def test_a_match_whose_computers_were_closed_one_after_another_is_resumed_on(house, pc):
    seen = close_one_after_another(house)
    resume = "host", "--resume"
    television = house.television(*(resume if pc == 3 else ("screen", f"10.77.0.{pc}")))
    if pc == 3:
        until(lambda: children(television.process.pid), what="the television's table")
    names = {1: "Ada", 2: "Ben"}
    first = house.person(pc, *resume) if pc in names else house.join(1, "Ada", host=pc)
    room = first.waits("gathering").room
    assert (room.web_address, room.away_left) == (f"10.77.0.{pc}:7780", None)
    other = 1 if pc == 2 else 2
    second = house.join(other, names[other], host=pc)
    assert [one.name for one in second.sees(lambda state: state.room.watchers).room.watchers] == ["Screen"]
    # Before anyone plays, as they would make the same moves again.
    first.sees(lambda state: state.you.hand)
    assert first.moves == seen
    play_to_the_end(first, second)
    moves = agreed_moves(first, second, television, beginning=seen)
    for person in (first, second):
        assert person.moves == moves
        assert (you := person.sees(lambda state: state).you).name == names[you.seat + 1]
        assert "A bot play" not in person.errors


def test_no_bot_plays_for_the_only_guest_through_a_long_outage(house):
    ada, ben = house.ada_and_ben()
    ada.press("Start")
    seen = stop_at_turn_of(ben, ada, after=10)
    house.lan.pull(2)
    assert ada.waits("absent").room.away_left is None
    time.sleep(Settings("sevens").away + 1)
    assert ada.moves == seen
    house.lan.plug(2)
    play_to_the_end(ada, ben)
    assert ada.moves == ben.moves == agreed_moves(ada, ben, beginning=seen)
    assert "A bot play" not in ada.errors + ben.errors


def asks_for_bens_seat(house):
    """From a computer that has no key, with the name in other letter case."""
    newcomer = house.join(4, "BEN")
    newcomer.press("I am Ben")
    return newcomer


def test_a_seated_person_lets_a_player_back_in_from_another_computer(house):
    ada, ben = house.ada_and_ben()
    cy = house.join(3, "Cy")
    ada.press("Start")
    seen = stop_at_turn_of(ben, ada, cy, after=10)
    hand = ben.state.you.hand
    ben.kill()
    newcomer = asks_for_bens_seat(house)
    cy.press("Refuse")
    newcomer.says("Cy did not allow it.")
    assert newcomer.sees(lambda state: state).you.hand is None
    newcomer.press("I am Ben")
    assert newcomer.sees(lambda state: any(note.key == "claim" for note in state.you.notes)).you.hand is None
    cy.press("Allow")
    assert newcomer.sees(lambda state: state.you.hand).you.hand == hand
    for person in (ada, cy, newcomer):
        person.says("Cy let Ben back in")
    play_to_the_end(ada, cy, newcomer)
    agreed_moves(ada, cy, newcomer, beginning=seen)


def test_with_nobody_there_the_code_in_the_hosts_terminal_lets_a_player_back_in(house):
    table = ["host", *SHORT_MATCH, "--headless", "--players", 3, "--bots", 2]
    host = house.programs.start("pc1", *table, on=house.lan.on(1))
    host.says("The table is open")
    ben = house.join(2, "Ben")
    seen = stop_at_turn_of(ben, after=10)
    hand = ben.state.you.hand
    ben.kill()
    newcomer = asks_for_bens_seat(house)
    code = until(lambda: re.search(r"one-time code: (.+)\n", host.errors), what="a code")[1]
    newcomer.press("Type the code", code="WRONG")
    newcomer.says("That is not the code")
    assert newcomer.sees(lambda state: state).you.hand is None
    assert code not in newcomer.errors
    newcomer.press("Type the code", code=code)
    assert newcomer.sees(lambda state: state.you.hand).you.hand == hand
    host.says("with the code from the host’s terminal")
    newcomer.play_until(THE_END)
    host.finish()
    assert host.moves == agreed_moves(host, newcomer, beginning=seen)
    assert "A bot play" not in host.errors


def test_pressing_the_chosen_games_tab_keeps_its_options(house, tmp_path):
    with contextlib.ExitStack() as stack:
        words = ["host", "sevens", "--rounds", 3, "--target", 200, "--name", "Ada"]
        ada = Computer(stack, calm(tmp_path / "pc1"), *words, on=house.lan.on(1))
        ada.shows(phase="lobby")
        ben = house.join(2, "Ben")
        # Orders are obeyed in turn, so once the bot sits the tab has had its effect.
        ada.click("choosegame:0", "addbot")
        settings = ben.sees(lambda state: len(state.room.seats) == 3).room.settings
        assert (settings.game, settings.options) == ("sevens", {"rounds": 3, "target": 200})
        ada.click("choosegame:1")
        ada.shows(game="sequence")
        ben.sees(lambda state: state.room.settings.game == "sequence")
        ada.click("choosegame:0")
        assert (
            ben.sees(lambda state: state.room.settings.game == "sevens").room.settings.options
            == settings.options
        )


def test_an_heir_that_froze_once_is_trusted_again(house):
    ada, ben = house.ada_and_ben()
    cy = house.join(3, "Cy")
    ada.press("Start")
    before = stop_at_turn_of(ada, ben, cy, after=10)
    heir = {"10.77.0.2": ben, "10.77.0.3": cy}[ada.sees(outlives_its_host).room.heir.host]
    # Long enough for the table to give up on its promise, and too short for its link to drop.
    thaw = time.monotonic() + 2.4
    heir.process.send_signal(signal.SIGSTOP)
    ada.play_until(len(before) + 1)
    ada.sees(lambda state: not outlives_its_host(state))
    time.sleep(max(0, thaw - time.monotonic()))
    heir.process.send_signal(signal.SIGCONT)

    ada.sees(outlives_its_host)
    seen = stop_at_turn_of(ben, ada, cy, after=len(before) + 8)
    [table] = children(ada.process.pid)
    ada.kill()
    os.kill(table, signal.SIGKILL)
    ben.sees(lambda state: state.room.host_name != "Ada")
    ben.play_until(THE_END)
    cy.sees(lambda state: made(state) > len(seen))
    assert cy.moves[: len(seen)] == seen
