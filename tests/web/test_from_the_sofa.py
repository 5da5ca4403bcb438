"""A whole evening, run from four phones by taps alone, in front of a television that nobody touches."""

import re

import pytest

from tests.end_to_end.test_windows import Computer, calm
from tests.support.processes import port_is_free, until
from tests.web.browser import expect
from tests.web.real import moves_made, play, room
from tests.web.scenes import CODE
from tests.web.shared_screen.television import Television, read_qr_code

pytestmark = pytest.mark.slow

TABLE = ["sequence", "--pace", 0, "--seed", 3, "--code", CODE]


class BrowserTelevision:
    """`cardnight serve`, with /screen in a browser."""

    def __init__(self, table, new_phone, _folder):
        self._table = table
        self.start_again()
        self._browser = new_phone(kind=Television)
        self._browser.open(table.web_port, f"#code={CODE}")

    def start_again(self):
        self._program = self._table.serve(*TABLE)

    def shows(self, words, **_facts):
        self._browser.sees(words)

    def photograph(self):
        return self._browser.page.screenshot()

    def closes_for_the_night(self):
        self._program.finish()
        self._browser.sees("Stopped for tonight")


class WindowTelevision:
    """`cardnight host --screen`, on a display of its own."""

    def __init__(self, table, _new_phone, folder):
        self._port = table.web_port
        self._flags = ["--screen", "--fullscreen", *table.network_flags]
        self._computer = Computer(table, calm(folder / "window"), "host", *TABLE, *self._flags)

    def start_again(self):
        self._computer.start("host", "--resume", *self._flags)

    def shows(self, _words, **facts):
        self._computer.shows(**facts)

    def photograph(self):
        return self._computer.photograph("television").read_bytes()

    def closes_for_the_night(self):
        """The window says so until its computer is shut down."""
        until(lambda: "phase" not in self._computer.frame and port_is_free(self._port))
        self._computer.program.kill()


@pytest.mark.parametrize("kind", [BrowserTelevision, WindowTelevision])
def test_an_evening_is_run_from_the_phones(real_table, new_phone, tmp_path, kind):
    television = kind(real_table, new_phone, tmp_path)
    ada, bo, cleo, dev = phones = [new_phone(), new_phone("smallest"), new_phone("sideways"), new_phone()]
    television.shows("Scan to join", phase="lobby", seats=[])
    for phone, name in [(ada, "Ada"), (bo, "Bo"), (cleo, "Cleo")]:
        scan_and_join(television, phone, name)
    television.shows("Ada leads", leader="Ada", seats=["Ada", "Bo", "Cleo"])

    bot = choose_teams(television, ada)
    ada.tap("Start")
    play([ada, bo, cleo], lambda: moves_made(ada) >= 4 and is_on_turn(ada))
    take_a_move_back(television, ada, opponent=cleo)

    scan_and_join(television, dev, "Dev")
    from_the_menu(ada, "Dev", bot, "Close")
    dev.until(dev.hand)
    television.shows("Dev", seats=["Ada", "Cleo", "Bo", "Dev"])
    made = moves_made(dev)
    play(phones, lambda: moves_made(dev) >= made + 4)

    from_the_menu(ada, "End the match", "End the match")
    television.shows("Ended early", phase="results")
    change_to_sevens(television, ada)
    play(phones, lambda: moves_made(ada) >= 8)

    from_the_menu(ada, "Stop for tonight", "Stop for tonight")
    for phone in phones:
        phone.sees("Stopped for tonight")
    television.closes_for_the_night()
    made, hands = moves_made(ada), [cards(phone) for phone in phones]

    television.start_again()
    television.shows("Welcome back", hold="gathering", game="sevens")
    for phone in phones:
        phone.tap("Sit down again")
    for phone in phones:
        phone.until(phone.hand)
    assert (moves_made(ada), [cards(phone) for phone in phones]) == (made, hands)
    assert room(ada)["leader"] == "Ada"

    play(phones, lambda: room(ada)["phase"] == "results")
    [winner] = room(ada)["match"]["public"]["winners"]
    television.shows(f"{room(ada)['seats'][winner]['name']} wins!", winners=[winner])
    expect(ada.button("Play again")).to_be_visible()


def scan_and_join(television, phone, name):
    phone.page.goto(phone.until(lambda: read_qr_code(television.photograph())))
    phone.join(name)
    phone.until(lambda: phone.state)


def choose_teams(television, ada):
    """Ada and Bo against Cleo and a bot, whose name is returned."""
    ada.tap("Add a bot")
    ada.tap(re.compile("^Teams"))
    ada.choose("2")
    ada.tap(re.compile("^Bo$"))
    ada.choose("Cleo")
    ada.until(lambda: room(ada)["seats"][1]["name"] == "Cleo")
    teams = {seat["name"]: seat["team"] for seat in room(ada)["seats"]}
    bot = list(teams)[3]
    assert teams == {"Ada": 0, "Cleo": 1, "Bo": 0, bot: 1}
    assert room(ada)["settings"]["options"]["teams"] == 2
    television.shows(bot, seats=list(teams))
    return bot


def take_a_move_back(television, ada, opponent):
    made, hand, chips = moves_made(ada), cards(ada), room(ada)["match"]["public"]["chips"]
    play([ada], lambda: moves_made(ada) > made)
    ada.tap("Take back")
    television.shows("take back", hold="take_back")
    opponent.tap("Allow")
    television.shows("Ada took back a move", moves=made, taken_back=1)
    ada.until(lambda: moves_made(ada) == made)
    assert (cards(ada), room(ada)["match"]["public"]["chips"]) == (hand, chips)


def change_to_sevens(television, ada):
    ada.tap("Change game or seats")
    ada.tap("Sevens")
    ada.tap(re.compile("^Rounds"))
    ada.choose(re.compile("^1$"))
    television.shows("Build the four suits", phase="lobby", game="sevens")
    ada.tap("Start")
    television.shows("Round 1 of 1", phase="playing")


def from_the_menu(phone, *buttons):
    phone.tap("Players, moves")
    for name in buttons:
        phone.choose(name)


def cards(phone):
    return [held["card"] for held in phone.state["you"]["hand"]["cards"]]


def is_on_turn(phone):
    return room(phone)["match"]["public"]["turn"] == phone.state["you"]["seat"]
