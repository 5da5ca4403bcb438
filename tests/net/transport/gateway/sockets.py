"""A phone without a browser: a plain WebSocket to a gateway on loopback."""

import json
import secrets
import time

from websockets.sync.client import connect

from net.protocol.timing import PING_EVERY
from net.protocol.wire import PROTOCOL

PATIENCE = 30


def open_socket(port, **options):
    return connect(f"ws://127.0.0.1:{port}/socket", proxy=None, open_timeout=PATIENCE, **options)


def log_in(socket, token=None, **fields):
    """Returns the gateway's answer: a nudge, or why it refuses."""
    socket.send(json.dumps({"protocol": PROTOCOL, "token": token or secrets.token_hex(32), **fields}))
    return json.loads(socket.recv(PATIENCE))


def hear(socket):
    """The next message that is not a nudge."""
    for _ in range(2 * PATIENCE):
        message = json.loads(socket.recv(PATIENCE))
        if message["type"] != "nudge":
            return message
    raise TimeoutError("nothing but nudges")


class FrameReader:
    """As the page's, for one socket whose States may come as patches."""

    def __init__(self):
        self._pieces = []

    def read(self, text):
        if text.startswith("["):
            runs = (
                [item] if isinstance(item, str) else self._pieces[slice(*item)] for item in json.loads(text)
            )
            text = ",".join(piece for run in runs for piece in run)
        reply = json.loads(text)
        if reply["type"] == "state":
            self._pieces = text.split(",")
        return reply


class SocketPhone:
    """Plays its first legal move as soon as it can."""

    def __init__(self, port, name, code, *, watch):
        self._port, self._code = port, code
        self._hello = {"type": "hello", "name": name, "role": "watcher" if watch else "player"}
        self._link = secrets.token_hex(8)
        self.state = None

    def play_to_the_end(self):
        """Returns the State that holds the result."""
        with open_socket(self._port) as socket:
            assert log_in(socket, code=self._code) == {"type": "nudge"}
            greeted = 0
            while not self.state or self.state["room"]["phase"] != "results":
                if time.monotonic() - greeted > PING_EVERY:
                    greeted = time.monotonic()
                    socket.send(json.dumps(self._greeting()))
                self._take(socket, json.loads(socket.recv(PATIENCE)))
            socket.send(json.dumps(self._greeting()))
        return self.state

    def _greeting(self):
        if self.state and self.state["link"] == self._link:
            return {"type": "ping"} | {key: self.state[key] for key in ("link", "run", "revision")}
        return self._hello | {"link": self._link}

    def _take(self, socket, reply):
        if reply["type"] == "lost":
            self._link = secrets.token_hex(8)
        elif reply["type"] == "state":
            self.state = reply
            if prompt := reply["you"].get("prompt"):
                text = reply["you"]["hand"]["choices"][0]["text"]
                socket.send(json.dumps({"type": "play", "id": prompt, "prompt": prompt, "text": text}))
