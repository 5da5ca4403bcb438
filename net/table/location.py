"""Where a table can be reached."""

from dataclasses import dataclass, field

from net.transport.addresses import is_loopback


@dataclass(frozen=True)
class Location:
    hosts: tuple[str, ...]  # the addresses that it listens on, likeliest first
    port: int
    web_port: int | None = None
    code: str = field(default="", repr=False)

    def is_here(self, peer: str) -> bool:
        return is_loopback(peer) or peer in self.hosts
