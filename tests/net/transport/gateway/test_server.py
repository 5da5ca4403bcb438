"""The gateway alone, on loopback, with a queue in place of the table."""

import contextlib
import gzip
import hashlib
import http.client
import json
import logging
import queue
import random
import socket
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from core.messages import verbatim
from net.protocol.fields import Endpoint
from net.protocol.orders import Ready
from net.protocol.replies import Notice, Pong, State
from net.protocol.requests import Hello, Ping
from net.protocol.wire import PROTOCOL
from net.transport.gateway import Gateway, frames, limits
from tests.net.transport.gateway.polish import POLISH
from tests.net.transport.gateway.sockets import PATIENCE, FrameReader, hear, log_in, open_socket
from tests.web.states import in_lobby

TOKEN = "t" * 64
GUEST = "phone:" + hashlib.sha256(TOKEN.encode()).hexdigest()
CODE = "ACF346"
LET_IN = {"type": "nudge"}
READY = '{"type": "ready"}'
BIG = "// " + "x" * 3_000_000


def notice(text):
    return Notice(verbatim(text))


def dismissed(reason):
    return {"type": "dismissed", "reason": reason}


class Rig:
    def __init__(self, page, stack):
        listener = socket.socket()
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.delivered = queue.SimpleQueue()
        self.gateway = Gateway(
            listener,
            page=page,
            catalogues=page.with_name("locales"),
            code=CODE,
            earlier_hosts=[Endpoint("10.0.0.7", 5000, 8000), Endpoint("10.0.0.8", 5000)],
            deliver=lambda *message: self.delivered.put(message),
        )
        self._stack = stack
        stack.callback(self.gateway.close)

    def socket(self, **options):
        return self._stack.enter_context(open_socket(self.port, close_timeout=0.1, **options))

    def phone(self, token=TOKEN, tab="", **options):
        phone = self.socket(**options)
        assert log_in(phone, token, code=CODE, tab=tab) == LET_IN
        return phone

    def tcp(self):
        return self._stack.enter_context(socket.create_connection(("127.0.0.1", self.port), PATIENCE))

    def get(self, path, **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as client:
            client.request("GET", path, headers=headers)
            response = client.getresponse()
            body, packed = response.read(), response.headers["Content-Encoding"] == "gzip"
            return response, (gzip.decompress(body) if packed else body).decode()

    def request(self):
        return self.delivered.get(timeout=PATIENCE)[2]


@pytest.fixture
def start(tmp_path):
    page = tmp_path / "page"
    (page / "games").mkdir(parents=True)
    (page / "index.html").write_text("<p>the page")
    (page / "games" / "big.js").write_text(BIG)
    (page / "notes.txt").write_text("not for phones")
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales" / "pl.po").write_text(POLISH, "utf-8")
    (tmp_path / "secret.po").write_text(POLISH, "utf-8")
    (tmp_path / "secret.html").write_text("not for phones")
    with contextlib.ExitStack() as stack:
        yield lambda: Rig(page, stack)


@pytest.fixture
def rig(start):
    return start()


def is_cut(connection):
    with contextlib.suppress(ConnectionError):
        while connection.recv(65536):
            pass
    return True


def read_until_closed(phone):
    with pytest.raises(ConnectionClosed):
        for _ in range(10_000):
            hear(phone)


def test_the_page_comes_whole_under_a_strict_policy(rig):
    response, body = rig.get("/?from=qr")
    assert (response.status, body) == (200, "<p>the page")
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy
    response, body = rig.get("/games/big.js")
    assert response.headers["Content-Type"].startswith("text/javascript")
    assert body == BIG


@pytest.mark.parametrize(
    ("accepted", "packed"), [("deflate, gzip", True), ("br", False), ("gzip;q=0", False)]
)
def test_a_file_is_compressed_for_those_who_accept_that(rig, accepted, packed):
    response, body = rig.get("/games/big.js", **{"Accept-Encoding": accepted})
    assert (body, int(response.headers["Content-Length"]) < len(BIG)) == (BIG, packed)


def test_a_catalogue_is_served_as_json(rig):
    response, body = rig.get("/locales/pl.json")
    assert response.headers["Content-Type"] == "application/json"
    assert json.loads(body)["forms"]["Pass"] == ["Pas"]


@pytest.mark.parametrize(
    "path",
    [
        "/../secret.html",
        "/%2e%2e/secret.html",
        "/games/../../secret.html",
        "/notes.txt",
        "/games/",
        "/locales/pl.po",
        "/locales/../secret.json",
        "/locales/fr.json",
    ],
)
def test_only_the_pages_own_files_are_served(rig, path):
    response, body = rig.get(path)
    assert response.status == 404 and "not for phones" not in body


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.9:8000", 200),
        ("[::1]:8000", 200),
        ("localhost:8000", 200),
        ("Laptop.local", 200),
        ("rebound.example:8000", 403),
        ("127.0.0.1.example", 403),
        ("[", 403),
        ("", 403),
    ],
)
def test_a_name_that_a_website_could_own_is_refused(rig, host, status):
    assert rig.get("/", Host=host)[0].status == status


def test_only_this_tables_pages_may_open_a_socket(rig):
    for origin in [f"http://127.0.0.1:{rig.port}", "http://10.0.0.7:8000"]:
        assert log_in(rig.socket(origin=origin), code=CODE) == LET_IN
    for origin in [
        "http://foreign.example",
        "http://10.0.0.7:8001",
        "http://10.0.0.8",
        "http://127.0.0.1:1",
        "null",
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            rig.socket(origin=origin)


def test_messages_go_both_ways_under_the_tokens_hash(rig):
    phone = rig.phone()
    phone.send(READY)
    assert rig.delivered.get(timeout=PATIENCE) == (GUEST, "127.0.0.1", Ready())
    rig.gateway.send("phone:somebody-else", notice("private"))
    rig.gateway.send(GUEST, Pong("link"))
    assert hear(phone) == {"type": "pong", "link": "link"}


def test_a_phone_cannot_pose_as_a_computer(rig):
    phone = rig.phone()
    offer = {"host": "10.0.0.1", "port": 1}
    for message in [
        {"type": "probe", "table": "t", "epoch": 9, "port": 1},
        {"type": "promise", "proposal": "p"},
        {"type": "hello", "link": "l", "name": "Ada", "role": "watcher", "frontend": "program"},
        {"type": "ping", "link": "l", "run": "r", "revision": 1, "offer": offer},
    ]:
        phone.send(json.dumps(message))
    assert [rig.request(), rig.request()] == [Hello("l", "Ada", "watcher", "page"), Ping("l", "r", 1)]


@pytest.mark.parametrize("patches", [False, True])
def test_a_state_comes_as_a_patch_only_to_a_page_that_asked(rig, patches):
    phone, reader = rig.socket(), FrameReader()
    assert log_in(phone, TOKEN, code=CODE, patches=patches) == LET_IN
    for revision in (1, 2):
        state = State("link", "run", revision, *in_lobby())
        rig.gateway.send(GUEST, state)
        frame = next(frame for frame in phone if json.loads(frame) != LET_IN)
        assert frame.startswith("[") == (patches and revision == 2)
        assert reader.read(frame) == json.loads(frames.encode(state))


def test_a_state_is_followed_by_a_nudge_before_one_is_due_for_silence(rig, monkeypatch):
    monkeypatch.setattr("net.transport.gateway.phone._NUDGE_SECONDS", 10 * PATIENCE)
    phone = rig.phone()
    rig.gateway.send(GUEST, State("link", "run", 1, *in_lobby()))
    assert [json.loads(phone.recv(PATIENCE))["type"] for _ in range(2)] == ["state", "nudge"]


def test_a_phones_nudges_reach_nobody(rig):
    phone = rig.phone()
    phone.send('{"type": "nudge"}')
    phone.send(READY)
    assert rig.request() == Ready()


def test_nothing_waits_for_an_acknowledgement_before_it_is_sent(rig):
    rig.phone()
    sending = rig.gateway._phones[GUEST].connection.transport.get_extra_info("socket")
    assert sending.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_bad_login_is_told_why(rig):
    assert log_in(rig.socket(), code=" acf-346 ") == LET_IN
    assert log_in(rig.socket()) == dismissed("code")
    assert log_in(rig.socket(), code="ÄCF346") == dismissed("code")
    assert log_in(rig.socket(), "short", code=CODE) == dismissed("nonsense")
    assert log_in(rig.socket(), protocol=PROTOCOL + 1, code=["of another shape"]) == dismissed("version")


def test_guessing_is_stopped_but_players_still_get_back_in(start, monkeypatch):
    monkeypatch.setattr(limits, "CODES", (4, 1e-6))
    rig = start()
    rig.phone()
    for guess in ["", "", "", "", "A", "B", "C"]:
        assert log_in(rig.socket(), code=guess) == dismissed("code")
    assert log_in(rig.socket(), code=CODE) == dismissed("guessing")
    assert log_in(rig.socket(), TOKEN, code=CODE) == LET_IN


def test_the_newest_tab_wins_and_the_older_is_told(rig):
    older, newer = rig.phone(tab="1"), rig.phone(tab="2")
    assert hear(older) == dismissed("replaced")
    read_until_closed(older)
    rig.gateway.send(GUEST, notice("yours"))
    assert hear(newer)["message"]["args"]["text"] == "yours"


def test_a_tab_that_reconnects_is_not_told_of_another(rig):
    older = rig.phone(tab="1")
    rig.phone(tab="1")
    with pytest.raises(ConnectionClosed):
        hear(older)


@pytest.mark.parametrize(
    "frame",
    [
        "{",
        b"\xff\x00",
        '{"type": "ready", "x": ' + "[" * 4000,
        '{"type": "calltalk", "seat": "one"}',
        '{"type": "rename", "name": "\\ud800"}',
        '{"type": "ready", "x": "' + "x" * 5000 + '"}',
    ],
    ids=["cut off", "binary", "deep", "wrong type", "lone surrogate", "too long"],
)
def test_nonsense_closes_the_socket_and_reaches_nobody(rig, frame):
    phone = rig.phone()
    phone.send(frame)
    read_until_closed(phone)
    assert rig.delivered.empty()


@pytest.mark.slow
def test_a_fast_phone_is_slowed_and_loses_nothing(rig):
    phone = rig.phone()
    burst, per_second = limits.MESSAGES
    count = burst + int(per_second)
    began = time.monotonic()
    for _ in range(count):
        phone.send(READY)
    assert [rig.request() for _ in range(count)] == [Ready()] * count
    assert time.monotonic() - began > 0.8


def test_a_flood_of_control_frames_is_cut(rig):
    phone = rig.phone()
    with pytest.raises(ConnectionClosed):
        for _ in range(200_000):
            phone.pong(b"x" * 125)


def test_a_phone_that_stops_reading_is_cut_and_holds_up_nobody(rig):
    deaf = rig.phone(max_queue=1)
    other = rig.phone("o" * 64)
    other.send(READY)
    other_id = rig.delivered.get(timeout=PATIENCE)[0]
    for number in range(400):
        rig.gateway.send(GUEST, notice("x" * 200_000))
        rig.gateway.send(other_id, Pong(str(number)))
        assert hear(other)["link"] == str(number)
    with pytest.raises(ConnectionClosed):
        for _ in range(400):
            hear(deaf)


def test_the_number_of_phones_is_limited_above_a_party(rig):
    assert limits.MAX_PHONES_PER_ADDRESS >= 2 * (12 + 20)
    for number in range(limits.MAX_PHONES_PER_ADDRESS):
        rig.phone(f"{number:064}")
    assert log_in(rig.socket(), code=CODE) == dismissed("crowded")
    assert log_in(rig.socket(), "0" * 64, code=CODE) == LET_IN


def test_idle_connections_give_way_to_a_phone(start, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNADMITTED", 8)
    monkeypatch.setattr(limits, "UNADMITTED_SECONDS", 10 * PATIENCE)
    rig = start()
    seated = rig.phone()
    idle = [rig.tcp() for _ in range(12)]
    assert all(is_cut(connection) for connection in idle[:4])
    rig.phone("n" * 64)
    seated.send(READY)
    assert rig.request() == Ready()


@pytest.mark.slow
def test_silence_ends_a_connection_at_every_stage(start, monkeypatch):
    monkeypatch.setattr(limits, "UNADMITTED_SECONDS", 1)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1)
    rig = start()
    silent, half_a_request = rig.tcp(), rig.tcp()
    half_a_request.sendall(b"GET / HTTP/1.1\r\nHost: 127")
    never_logs_in, never_pings = rig.socket(), rig.phone()
    assert is_cut(silent) and is_cut(half_a_request)
    read_until_closed(never_logs_in)
    read_until_closed(never_pings)


def test_noise_leaves_a_short_log_with_no_secret(rig, caplog):
    caplog.set_level(logging.DEBUG)
    quiet = logging.Logger("the test's client", logging.CRITICAL)
    phone = rig.phone(logger=quiet)
    noise = random.Random(5)
    for _ in range(40):
        with contextlib.suppress(ConnectionError), rig.tcp() as connection:
            connection.sendall(noise.randbytes(noise.choice([10, 1000, 100_000])))
        log_in(rig.socket(logger=quiet), code="WRONG1")
    phone.send(READY)
    assert rig.request() == Ready()
    assert 1 <= len(caplog.records) <= 5
    assert not any(secret in caplog.text for secret in [TOKEN[:16], CODE, "WRONG1"])


def test_closing_sends_what_waits_and_frees_the_port(rig):
    phone = rig.phone()
    rig.tcp()
    rig.gateway.send(GUEST, notice("goodbye"))
    rig.gateway.close()
    assert hear(phone)["message"]["args"]["text"] == "goodbye"
    rig.gateway.send(GUEST, notice("too late"))
    socket.create_server(("127.0.0.1", rig.port)).close()
