"""Being at a table. The host's own player, a bot and the shared screen are all guests."""

from net.guest.audit import Outcome
from net.guest.base import Guest
from net.guest.joining import host, join, resume
from net.guest.snapshot import Snapshot

__all__ = ["Guest", "Outcome", "Snapshot", "host", "join", "resume"]
