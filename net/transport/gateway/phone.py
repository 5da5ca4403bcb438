"""One phone that has been let in: what it sends, at a bounded rate, and what waits to be sent to it."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable

from websockets.exceptions import ConnectionClosed

from net.protocol.fields import Reply
from net.protocol.replies import State
from net.protocol.requests import AnyRequest
from net.protocol.token_bucket import TokenBucket
from net.protocol.wire import WireError
from net.transport.follow_ups import FollowUps
from net.transport.gateway import frames, limits
from net.transport.gateway.connection import Connection
from net.transport.gateway.patches import Patcher

_NUDGE_SECONDS = 0.5
_CLOSING_SECONDS = 0.5


class Phone:
    def __init__(self, connection: Connection, login: frames.Login) -> None:
        self.connection = connection
        self.tab = login.tab
        self._patcher = Patcher() if login.patches else None
        self._backlog: deque[Reply] = deque([frames.Nudge()])
        self._posted = asyncio.Event()
        self._closing = False
        self._follow_ups: FollowUps[None] = FollowUps()

    def post(self, reply: Reply) -> None:
        if isinstance(reply, State) and self._backlog and isinstance(self._backlog[-1], State):
            self._backlog.pop()  # a State is whole, so only the newest matters
        if len(self._backlog) >= limits.MAX_BACKLOG:
            self.connection.transport.abort()
            return
        self._backlog.append(reply)
        self._posted.set()

    def close(self, dismissal: frames.Dismissed | None = None) -> None:
        """Takes no more requests, and closes once the backlog is sent, or shortly in any case."""
        if dismissal:
            self.post(dismissal)
        self._closing = True
        self._posted.set()
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.connection.transport.abort)

    async def serve(self, deliver: Callable[[AnyRequest], None]) -> None:
        writer = asyncio.create_task(self._write())
        try:
            await self._read(deliver)
        except WireError:
            self.close(frames.Dismissed("nonsense"))
            await writer
        except (ConnectionClosed, TimeoutError):
            self.connection.transport.abort()
        finally:
            writer.cancel()

    async def _read(self, deliver: Callable[[AnyRequest], None]) -> None:
        messages = TokenBucket(*limits.MESSAGES)
        while True:
            async with asyncio.timeout(limits.IDLE_SECONDS):
                request = frames.decode_request(await self.connection.recv())
            if request is not None and not self._closing:
                deliver(request)
            await asyncio.sleep(0)  # lets replies out, and gives other phones their turn
            while not messages.take(self.connection.loop.time()):
                await asyncio.sleep(1 / messages.per_second)

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while self._backlog or not self._closing:
                if self._backlog:
                    await self._send(self._backlog.popleft())
                else:
                    await self._wait_or_nudge()
            await self.connection.close()

    async def _send(self, reply: Reply) -> None:
        frame = frames.encode(reply)
        if self._patcher and isinstance(reply, State):
            frame = self._patcher.shorten(frame)
        await self.connection.send(frame, text=True)
        self._follow_ups.sent(None, reply, self.connection.loop.time())

    async def _wait_or_nudge(self) -> None:
        self._posted.clear()
        clock = self.connection.loop.time
        due = min(clock() + _NUDGE_SECONDS, self._follow_ups.next_due)
        try:
            async with asyncio.timeout_at(due):
                await self._posted.wait()
        except TimeoutError:
            self._follow_ups.take_due(max(due, clock()))  # a timer may fire a tick of the clock early
            self.post(frames.Nudge())
