"""A real gateway in front of a table that says only what a test tells it to."""

import socket
import threading

from client import locales
from net.protocol.fields import Endpoint
from net.protocol.replies import Pong, State
from net.protocol.requests import Hello, Ping
from net.transport.gateway import Gateway
from tests.web.browser import PAGE


class ScriptedTable:
    """Serves one phone. `answer(hello)`, when set, takes the place of the State."""

    def __init__(self, port=0, code="", earlier_hosts=(), page=PAGE, catalogues=locales.FOLDER):
        listener = socket.create_server(("127.0.0.1", port))
        self.port = listener.getsockname()[1]
        self.endpoint = Endpoint("127.0.0.1", 1, self.port)
        self.requests = []
        self.answer = None
        self.silent = False
        self.guest = self.link = self._shown = None
        self.revision = 0
        self._lock = threading.RLock()
        self._gateway = Gateway(
            listener,
            page=page,
            catalogues=catalogues,
            code=code,
            earlier_hosts=earlier_hosts,
            deliver=self._take,
        )

    def show(self, room, you, share=None):
        with self._lock:
            self._shown = room, you, share
            self.revision += 1
            self._send_state()

    def send(self, reply):
        self._gateway.send(self.guest, reply)

    def got(self, kind):
        return [request for request in list(self.requests) if isinstance(request, kind)]

    def close(self):
        self._gateway.close()

    def _send_state(self):
        if self.link and self._shown:
            room, you, share = self._shown
            self.send(State(self.link, "run", self.revision, room, you, share=share))

    def _take(self, guest, _address, request):
        with self._lock:
            self.guest = guest
            self.requests.append(request)
            if self.silent:
                return
            if isinstance(request, Ping):
                self.send(Pong(request.link))
            elif isinstance(request, Hello) and self.answer:
                self.send(self.answer(request))
            elif isinstance(request, Hello):
                self.link = request.link
                self._send_state()


def sent(phone, table, kind):
    """Waits for the first request of that kind."""
    return phone.until(lambda: table.got(kind))[0]
