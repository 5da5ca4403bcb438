"""A crowd of phones without browsers, which connect, give up and try again as the page does.

`python -m tests.support.phones HOST:PORT PLAYERS WATCHERS` prints a line of JSON, `[time, phone, moves]`,
whenever a phone sees another number of moves or is back after a loss. The time is `time.monotonic()`.
"""

import asyncio
import contextlib
import json
import secrets
import sys
import time

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from net.protocol.timing import PING_EVERY, RESEND_EVERY, SILENCE
from net.protocol.wire import PROTOCOL

# As in client/web/shell.
FETCH_SECONDS, OPEN_SECONDS, RECONNECT_SECONDS = 1.5, 6, 0.4
LONGEST_LIFE = 300


class Phone:
    def __init__(self, address, number, role):
        self._address, self._number = address, number
        self._login = {"protocol": PROTOCOL, "token": secrets.token_hex(32), "tab": "1"}
        self._hello = {"type": "hello", "name": f"P{number}", "role": role}
        self._start_link()

    async def run(self):
        while True:
            not_before = time.monotonic() + RECONNECT_SECONDS
            with contextlib.suppress(OSError, WebSocketException):  # a TimeoutError is an OSError
                await self._fetch_icon()
                socket = await connect(
                    f"ws://{self._address}/socket", proxy=None, open_timeout=OPEN_SECONDS, ping_interval=None
                )
                try:
                    await self._talk(socket)
                finally:
                    socket.transport.close()
            self._start_link()
            await asyncio.sleep(not_before - time.monotonic())

    def _start_link(self):
        self._link, self._state, self._moves, self._due = secrets.token_hex(8), None, None, 0

    async def _fetch_icon(self):
        async with asyncio.timeout(FETCH_SECONDS):
            reader, writer = await asyncio.open_connection(*self._address.split(":"))
            with contextlib.closing(writer):
                writer.write(f"GET /icon.svg HTTP/1.1\r\nHost: {self._address}\r\n\r\n".encode())
                await reader.read()

    async def _talk(self, socket):
        await socket.send(json.dumps(self._login))
        heard = self._answered = time.monotonic()
        while time.monotonic() - heard < SILENCE:
            if self._state and time.monotonic() - self._answered > SILENCE:
                self._start_link()
            if time.monotonic() >= self._due:
                await self._repeat(socket)
            try:
                async with asyncio.timeout(self._due - time.monotonic()):
                    reply = json.loads(await socket.recv())
            except TimeoutError:
                continue
            heard = time.monotonic()
            if reply.get("link") == self._link:
                await self._take(socket, reply)

    async def _repeat(self, socket):
        self._due = time.monotonic() + (PING_EVERY if self._state else RESEND_EVERY)
        if self._state:
            ping = {key: self._state[key] for key in ("link", "run", "revision")}
            await socket.send(json.dumps({"type": "ping", **ping}))
            await self._play(socket)
        else:
            await socket.send(json.dumps({**self._hello, "link": self._link}))

    async def _take(self, socket, reply):
        self._answered = time.monotonic()
        if reply["type"] == "lost":
            self._start_link()
        elif reply["type"] == "state":
            before, self._state, room = self._state, reply, reply["room"]
            self._hello |= {"returning": True, "table": room["table"], "epoch": room["epoch"]}
            moves = room["match"]["public"]["move_count"] if room.get("match") else 0
            if moves != self._moves:
                self._moves = moves
                print(json.dumps([time.monotonic(), self._number, moves]), flush=True)
            if not before or before["you"].get("prompt") != reply["you"].get("prompt"):
                await self._play(socket)

    async def _play(self, socket):
        you = self._state["you"]
        if prompt := you.get("prompt"):
            text = you["hand"]["choices"][0]["text"]
            await socket.send(json.dumps({"type": "play", "id": prompt, "prompt": prompt, "text": text}))


async def main(address, players, watchers):
    roles = ["player"] * players + ["watcher"] * watchers
    async with asyncio.timeout(LONGEST_LIFE):
        await asyncio.gather(*(Phone(address, number, role).run() for number, role in enumerate(roles)))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
