"""Real windows under Xvfb, pressed by xdotool."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time

import pygame
import pytest

from client.window.ui.press_guard import SETTLING
from core.match import TableMatch
from core.record import read_record
from core.sevens.options import TRADITIONS
from tests.support import needs
from tests.support.display import virtual_display
from tests.support.lan import private_lan
from tests.support.processes import CARDNIGHT, LOCAL, Program, alive, children, free_port, port_is_free, until

pytestmark = pytest.mark.slow

SCREEN = (1280, 720)


class Computer:
    """A display of its own, with a window manager and one Cardnight window on it."""

    def __init__(self, stack, folder, *words, on=()):
        self.folder = folder
        self._xdotool = needs.program("xdotool")
        self._environment = {**os.environ, "DISPLAY": stack.enter_context(virtual_display(SCREEN))}
        self._stack, self._on = stack, on
        self._manage_windows(stack)
        self.start(*words)

    def start(self, *words):
        (self.folder / "frame.json").unlink(missing_ok=True)
        settings = [f"DISPLAY={self._environment['DISPLAY']}", "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy"]
        watched = [sys.executable, "-m", "tests.end_to_end.watched_window"]
        self.program = Program([*self._on, "env", *settings, *watched, *words], self.folder, "window")
        self._stack.callback(self.program.kill)

    def _manage_windows(self, stack):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": self._environment}
        manager = stack.enter_context(subprocess.Popen([needs.program("openbox")], **quiet))
        stack.callback(manager.kill)
        until(lambda: subprocess.run([self._xdotool, "get_num_desktops"], **quiet).returncode == 0)

    @property
    def frame(self):
        assert self.program.process.poll() is None, self.program.errors
        path = self.folder / "frame.json"
        return json.loads(path.read_text()) if path.exists() else {"targets": {}}

    def shows(self, **facts):
        until(lambda: facts.items() <= self.frame.items(), what=facts)

    def xdotool(self, *words):
        subprocess.run([self._xdotool, *map(str, words)], env=self._environment, check=True, timeout=60)

    @property
    def presses(self):
        path = self.folder / "presses.txt"
        return path.read_text() if path.exists() else ""

    def click(self, *targets):
        """Again and again while the window takes it for half of a double click."""
        for target in targets:
            until(lambda target=target: self.send_clicks(target, 1) == "+", what=target)

    def send_clicks(self, target, count):
        """Returns which of them the window took."""
        x, y = until(lambda: self.frame["targets"].get(target), what=target)
        before = len(self.presses)
        # At a person's pace: on a busy display, a click that follows at once may never reach the window.
        self.xdotool("mousemove", x, y, "click", "--repeat", count, "--delay", 100 if count > 1 else 1, 1)
        until(lambda: len(self.presses) >= before + count, what=target)
        return self.presses[before:]

    def photograph(self, name):
        path = self.folder / f"{name}.png"
        subprocess.run([needs.program("import"), "-window", "root", path], env=self._environment, check=True)
        return path


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


def calm(folder):
    """Animations cost a busy test machine more than they show."""
    folder.mkdir()
    (folder / "settings.json").write_text('{"format": 1, "reduced_motion": true}')
    return folder


def play_to_the_end(players):
    def due():
        frames = [(computer, computer.frame) for computer in players]
        if all(frame["phase"] == "results" for _, frame in frames):
            return None, None
        return next((pair for pair in frames if "presses" in pair[1] or "ready" in pair[1]["targets"]), False)

    for _ in range(600):
        computer, frame = until(due)
        if computer is None:
            return
        if "presses" in frame:
            computer.click(*frame["presses"])
            until(lambda computer=computer, frame=frame: computer.frame["moves"] > frame["moves"])
        else:
            computer.click("ready")
            until(lambda computer=computer: "ready" not in computer.frame["targets"])
    raise AssertionError("the match did not end")


@pytest.mark.timeout(900)
def test_two_windows_play_both_games_by_clicks_while_a_screen_watches(stack, tmp_path):
    lan = stack.enter_context(private_lan())
    table = ["host", "sevens", "--rounds", 2, "--name", "Ada", "--seed", 3]
    host = Computer(stack, calm(tmp_path / "host"), *table, on=lan.on(1))
    host.shows(phase="lobby")
    guest = Computer(stack, calm(tmp_path / "guest"), on=lan.on(2))
    screen = Computer(stack, calm(tmp_path / "screen"), "screen", on=lan.on(3))
    guest.click(
        until(lambda: next((key for key in guest.frame["targets"] if key.startswith("table:")), None))
    )
    screen.shows(phase="lobby", size=list(SCREEN))
    until(lambda: len(host.frame["seats"]) == 2)
    scanned = subprocess.run(
        [needs.program("zbarimg"), "-q", "--raw", screen.photograph("lobby")], capture_output=True
    )
    assert scanned.stdout.startswith(b"http://10.77.0.1:")

    endings = {}
    for game in ("sevens", "sequence"):
        if game == "sequence":
            host.click("tolobby", "choosegame:1")
        host.shows(game=game)
        host.click("start")
        for computer in (host, guest, screen):
            computer.shows(phase="playing")
        assert list(screen.frame["targets"]) == ["menu"]
        play_to_the_end([host, guest])
        endings[game] = ending = {name: host.frame[name] for name in ("moves", "winners")}
        for computer in (host, guest, screen):
            computer.shows(finished=True, **ending)
            computer.photograph(game)

    for computer in (guest, host):
        paths = until(lambda one=computer: found if len(found := kept_by(one)) == 2 else None)
        matches = [TableMatch.from_record(read_record(path)) for path in paths]
        assert {
            one.game: {"moves": len(one.moves), "winners": list(one.winners)} for one in matches
        } == endings
    host.click("menu", "leave", "yes")
    host.program.finish()
    assert host.program.output == ""


def test_a_tradition_is_picked_in_the_lobby_and_played_out_by_clicks(stack, tmp_path):
    table = ["host", "sevens", "--rounds", 1, "--bots", 3, "--pace", 0, "--seed", 3, *LOCAL]
    host = Computer(stack, calm(tmp_path / "host"), *table, "--name", "Ada")
    sjuan = [one.name for one in TRADITIONS].index("sjuan")
    host.click("rules", f"rules:{sjuan}")
    host.shows(dialogs=0, rules="Sjuan")
    host.click("start")
    host.shows(phase="playing")
    play_to_the_end([host])
    (path,) = until(lambda: kept_by(host))
    match = TableMatch.from_record(read_record(path))
    assert match.finished
    assert TRADITIONS[sjuan].rules.items() <= match.options.items()
    assert any(seat == 0 and text.startswith("give") for seat, text in match.moves)


def play_a_move(players):
    computer, frame = until(
        lambda: next(((one, frame) for one in players if "presses" in (frame := one.frame)), None)
    )
    computer.click(*frame["presses"])
    for one in players:
        one.shows(moves=frame["moves"] + 1)


def test_a_host_closes_the_window_stops_for_tonight_and_resumes_in_a_waiting_room(stack, tmp_path):
    port = free_port()
    hosting, joining = ["--port", port, *LOCAL], ["join", f"127.0.0.1:{port}", "--name", "Bo", *LOCAL]
    host = Computer(stack, calm(tmp_path / "host"), "host", "sevens", "--name", "Ada", *hosting)
    host.shows(phase="lobby")
    guest = Computer(stack, calm(tmp_path / "guest"), *joining)
    host.click("start")
    for _ in range(3):
        play_a_move([host, guest])
    hands = [one.frame["hand"] for one in (host, guest)]

    host.xdotool("key", "alt+F4")
    host.click("stop")
    host.program.finish()
    guest.click("leave")
    guest.program.finish()
    assert kept_by(host) == kept_by(guest) == []

    host.start("host", "--resume", *hosting)
    until(lambda: "goon" in host.frame["targets"])
    assert (host.frame["hold"], "card:0" in host.frame["targets"]) == ("gathering", False)
    guest.start(*joining)
    for computer, hand in zip((host, guest), hands, strict=True):
        computer.shows(hold=None, moves=3, hand=hand)
    play_a_move([host, guest])


@pytest.mark.timeout(600)
def test_nobody_touches_the_televisions_while_a_guest_leads_an_evening(stack, tmp_path):
    def all_show(picture, **facts):
        for television in (host, screen):
            television.shows(dialogs=0, **facts)
        host.photograph(picture)

    lan = stack.enter_context(private_lan())
    joining = ["join", "10.77.0.1", "--name", "Bo"]
    host = Computer(stack, calm(tmp_path / "host"), "host", "sevens", "--screen", "--seed", 3, on=lan.on(1))
    host.shows(phase="lobby", seats=[], leader=None)
    screen = Computer(stack, calm(tmp_path / "screen"), "screen", "10.77.0.1", on=lan.on(2))
    guest = Computer(stack, calm(tmp_path / "guest"), *joining, on=lan.on(3))
    guest.click("choosegame:1", "addbot")
    all_show("lobby", game="sequence", leader="Bo")
    guest.click("start")

    before = until(lambda: (frame := guest.frame).get("presses") and frame)
    space = before["presses"][-1]
    time.sleep(SETTLING)  # until then, a click where the lobby had a button is taken for a late one
    assert guest.send_clicks(space, 2) == "+-"
    guest.click(space)
    until(lambda: (frame := guest.frame).get("presses") and frame["moves"] > before["moves"])
    guest.xdotool("key", "u")
    all_show("taken-back", moves=before["moves"], taken_back=2)
    guest.shows(moves=before["moves"], hand=before["hand"])

    guest.click("menu", "stopfortonight", "yes", "leave")
    guest.program.finish()
    until(lambda: list(screen.frame["targets"]) == list(host.frame["targets"]) == ["leave"])
    screen.photograph("stopped")
    host.program.process.terminate()
    host.program.finish(130)
    host.start("host", "--screen", "--resume")
    all_show("waiting-room", hold="gathering")
    guest.start(*joining)
    all_show("resumed", hold=None, moves=before["moves"], leader="Bo")

    guest.click("menu", "endmatch", "yes")
    all_show("results", phase="results")
    guest.click("start")
    all_show("again", phase="playing")
    assert host.presses == screen.presses == ""


def kept_by(computer):
    return list((computer.folder / "games").glob("*.json"))


@pytest.mark.parametrize(("how", "status"), [("close", 0), (signal.SIGINT, 130), (signal.SIGTERM, 130)])
def test_however_the_window_ends_nothing_is_left(stack, tmp_path, how, status):
    port = free_port()
    host = Computer(stack, tmp_path, "host", "sevens", "--bots", 1, "--name", "Ada", "--port", port, *LOCAL)
    host.click("start")
    host.shows(phase="playing")
    started = children(host.program.process.pid)
    if how == "close":
        host.xdotool("key", "alt+F4")
    else:
        host.program.process.send_signal(how)
    host.program.finish(status)
    assert started
    until(lambda: not any(map(alive, started)))
    assert port_is_free(port)


def test_the_window_resizes_fills_the_display_and_takes_typing(stack, tmp_path):
    host = Computer(stack, tmp_path, "host", "sevens", *LOCAL)
    host.shows(phase="lobby")
    host.xdotool("getactivewindow", "windowsize", 900, 640)
    host.shows(size=[900, 640])
    host.xdotool("key", "F11")
    host.shows(size=list(SCREEN))
    until(lambda: "changelook" in host.frame["targets"])  # it has never sat at a table, so it asks
    host.xdotool("type", "Sam M")
    host.xdotool("key", "Return")
    host.shows(seats=["Sam M"])
    picture = pygame.image.load(host.photograph("fullscreen"))
    assert all(picture.get_at(corner).g > 30 for corner in [(0, 0), (SCREEN[0] - 1, SCREEN[1] - 1)])
    host.xdotool("key", "F11")
    host.shows(size=[900, 640])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("words", [["host", "sevens", *LOCAL], ["screen", "127.0.0.1:1"]])
def test_with_no_display_it_says_so(words):
    environment = {
        name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name
    }
    environment.pop("XDG_RUNTIME_DIR", None)  # where Wayland would be found
    ran = subprocess.run([*CARDNIGHT, *words], env=environment, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "no display" in ran.stderr
    assert "serve, host --headless" in ran.stderr
    assert len(ran.stderr.splitlines()) == 1
