"""The gateway's thread: lets phones in, and carries messages between them and the table."""

import asyncio
import contextlib
import functools
import logging
import socket
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from net.protocol.fields import Endpoint
from net.protocol.replies import AnyReply
from net.protocol.requests import AnyRequest
from net.protocol.wire import MAX_REQUEST
from net.transport import ports
from net.transport.arrivals import Arrivals
from net.transport.gateway import frames, limits
from net.transport.gateway.code_check import CodeCheck
from net.transport.gateway.connection import Connection, Unadmitted
from net.transport.gateway.frames import Dismissed, Login
from net.transport.gateway.pages import Pages, step_of
from net.transport.gateway.phone import Phone

log = logging.getLogger(__name__)

# `websockets` logs a traceback for each bad request and, when verbose, every frame: tokens, codes and hands.
_SILENT = logging.Logger("websockets", logging.CRITICAL + 1)
_CLOSE_SECONDS = 1.0


class Gateway:
    """Serves the folders `page` and `catalogues` and a WebSocket on `listener`, which it owns until `close`.

    `deliver(guest_id, address, request)` is called on the gateway's thread and must not block.
    """

    def __init__(
        self,
        listener: socket.socket,
        *,
        page: Path,
        catalogues: Path,
        code: str,
        earlier_hosts: Sequence[Endpoint],
        deliver: Callable[[str, str, AnyRequest], None],
        arrivals: Arrivals | None = None,
        table_port: int | None = None,
    ) -> None:
        self._pages = Pages(page, catalogues, earlier_hosts, table_port)
        self._arrivals = arrivals or Arrivals()
        self._code_check = CodeCheck(code)
        self._deliver = deliver
        self._unadmitted = Unadmitted()
        self._phones: dict[str, Phone] = {}
        self._logged: set[str] = set()
        self._closing = asyncio.Event()
        ports.listen(listener, limits.MAX_UNADMITTED)
        # Windows' default loop stops listening for good when a caller gives up before it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(self._log_loop_error)
        self._thread = threading.Thread(target=self._run, args=[listener], name="gateway", daemon=True)
        self._thread.start()

    def send(self, guest_id: str, reply: AnyReply) -> None:
        """From any thread, without blocking. A phone that is not connected misses it."""
        if phone := self._phones.get(guest_id):
            self._call(phone.post, reply)

    def close(self) -> None:
        """Gives what was sent a moment to leave, and frees the port."""
        self._call(self._closing.set)
        self._thread.join()

    def _call(self, function: Callable[..., None], *args: object) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(function, *args)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = await serve(
            self._serve_socket,
            sock=listener,
            backlog=limits.ACCEPTED_AT_ONCE,
            create_connection=cast(
                type[Connection], functools.partial(Connection, unadmitted=self._unadmitted)
            ),
            process_request=self._answer,
            server_header=None,
            compression=None,
            open_timeout=limits.UNADMITTED_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            ping_interval=None,  # the page's own pings show that it is there
            max_size=MAX_REQUEST,
            write_limit=0,  # a file must have left our buffer before its connection is cut
            logger=_SILENT,
        )
        listener.listen(limits.MAX_UNADMITTED)  # asyncio took `backlog` for the system's queue as well
        await self._closing.wait()
        server.close(close_connections=False)
        self._unadmitted.drop_all()
        for phone in self._phones.values():
            phone.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _CLOSE_SECONDS)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        assert isinstance(connection, Connection)
        if connection.address and (step := step_of(request)):
            self._arrivals.note(step, connection.address, connection.own_address)
        return self._pages.answer(request)

    async def _serve_socket(self, connection: ServerConnection) -> None:
        assert isinstance(connection, Connection)
        try:
            async with asyncio.timeout(limits.UNADMITTED_SECONDS):
                login = frames.decode_login(await connection.recv())
            if connection.address:
                self._arrivals.note("socket", connection.address, connection.own_address)
            if isinstance(login, Dismissed):
                await self._dismiss(connection, login)
            elif objection := self._objection(login, connection.address):
                await self._dismiss(connection, objection)
            else:
                await self._admit(connection, login)
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception as error:  # the silenced library would swallow it
            self._log_once(f"failed with {type(error).__name__}", logging.ERROR)

    def _objection(self, login: Login, address: str) -> Dismissed | None:
        guest_id = login.guest_id
        others = [phone.connection.address for other, phone in self._phones.items() if other != guest_id]
        if len(others) >= limits.MAX_PHONES or others.count(address) >= limits.MAX_PHONES_PER_ADDRESS:
            return Dismissed("crowded")
        return self._code_check.check(login, address)

    async def _dismiss(self, connection: Connection, why: Dismissed) -> None:
        self._log_once(f"turned a phone away ({why.reason})")
        await connection.send(frames.encode(why), text=True)

    async def _admit(self, connection: Connection, login: Login) -> None:
        guest_id = login.guest_id
        connection.admit()
        if older := self._phones.get(guest_id):
            if older.tab == login.tab:  # the page has given that socket up, so nobody waits for a goodbye
                older.close()
                older.connection.transport.abort()
            else:
                older.close(Dismissed("replaced"))
                self._unadmitted.add(older.connection)
        phone = self._phones[guest_id] = Phone(connection, login)
        try:
            await phone.serve(functools.partial(self._deliver, guest_id, connection.address))
        finally:
            if self._phones.get(guest_id) is phone:
                del self._phones[guest_id]

    def _log_loop_error(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        self._log_once(f"lost a connection to {type(context.get('exception')).__name__}")

    def _log_once(self, what: str, level: int = logging.INFO) -> None:
        """So that a noisy network cannot fill the log."""
        if what not in self._logged:
            self._logged.add(what)
            log.log(level, "The gateway %s; it will not say so again.", what, exc_info=level > logging.INFO)
