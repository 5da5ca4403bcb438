"""Being at a table. The host's own player, a bot and the shared screen are all guests."""

from net.guest.audit import Outcome
from net.guest.handle import Guest
from net.guest.joining import host, join, resume

__all__ = ["Guest", "Outcome", "host", "join", "resume"]
