"""Taking a TCP port: one that was asked for or an error, a default one or any other."""

import errno
import socket
import sys

from core.messages import msg
from core.text import printable
from net.transport.addresses import ANYWHERE, LOOPBACK, AddressError


def take(bind: str, asked: int | None, usual: int = 0) -> socket.socket:
    """A bound socket that does not listen yet. With `asked` 0, or `usual` 0 or taken, any free port."""
    port = usual if asked is None else asked
    try:
        return _bound(bind, port)
    except OSError as error:
        if asked is None and port:
            return take(bind, 0)
        raise explain(error.errno, bind, port) from error


def hold(bind: str, asked: int | None, usual: int = 0) -> socket.socket:
    """Keeps a port free for later: others cannot take it, and those who call are turned away."""
    port = usual if asked is None else asked
    try:
        return _bound(bind, port, reuse=False)
    except OSError:
        pass
    try:
        # Connections of its last use may linger. A firewall knows this port, so a looser hold is better.
        return take(bind, port)
    except AddressError:
        if asked is None and usual:
            return hold(bind, 0)
        raise


def explain(code: int | None, bind: str, port: int) -> AddressError:
    if code == errno.EADDRINUSE:
        return AddressError(
            msg("Port {port} is already in use. Choose another, or let Cardnight choose.", port=port)
        )
    if code == errno.EACCES:
        return AddressError(msg("This user may not listen on port {port}. Choose one above 1023.", port=port))
    return AddressError(
        msg(
            "Cannot listen on {address}: it is not an IPv4 address of this computer.", address=printable(bind)
        )
    )


def _bound(bind: str, port: int, *, reuse: bool = True) -> socket.socket:
    bound = socket.socket()
    try:
        # On Windows SO_REUSEADDR would let two programs share a port. Elsewhere it skips TIME_WAIT,
        # and lets others bind the port until this socket listens.
        if sys.platform == "win32":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        elif reuse:
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform == "darwin" and reuse and port and _answers(bind, port):
            raise OSError(errno.EADDRINUSE, "in use")
        bound.bind((bind, port))
    except OSError:
        bound.close()
        raise
    return bound


def _answers(bind: str, port: int) -> bool:
    """On macOS SO_REUSEADDR also lets one address be bound beside a listener on all of them."""
    with socket.socket() as caller:
        caller.settimeout(0.2)
        return caller.connect_ex((LOOPBACK if bind == ANYWHERE else bind, port)) == 0
