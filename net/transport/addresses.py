"""Addresses as people type them, and this computer's own."""

import ipaddress
import re
import socket
from dataclasses import dataclass

import ifaddr

from core.errors import CardnightError
from core.messages import msg
from core.text import printable
from net.protocol.fields import Address

TABLE_PORT = 7770
DISCOVERY_PORT = 7771
WEB_PORT = 7780
ANYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_ADDRESS = re.compile(r"(?:\w+://)?([0-9a-z._](?:[0-9a-z._-]{0,251}[0-9a-z._])?)(?::([0-9]{1,5}))?/?")
# Adapters that lead to a VPN, to containers or to virtual machines, and not to the phones in the room.
_VIRTUAL = re.compile(
    r"^(tun|tap|utun|wg|ppp|zt|docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|awdl|llw)"
    r"|vpn|tailscale|wireguard|virtualbox|vmware|hyper-v",
    re.IGNORECASE,
)


class AddressError(CardnightError):
    """An address cannot be read, or cannot be listened on."""


@dataclass(frozen=True)
class Interface:
    adapter: str
    address: ipaddress.IPv4Interface

    @property
    def unlikeliness(self) -> tuple[bool, ...]:
        ip = self.address.ip
        virtual = bool(_VIRTUAL.search(self.adapter)) or self.address.network.prefixlen > 30
        return ip.is_loopback, ip.is_link_local, virtual, not ip.is_private, ip.packed[0] != 192


def parse_address(text: str) -> Address:
    """HOST or HOST:PORT. Case, spaces, and dashes round it do not matter."""
    found = _ADDRESS.fullmatch("".join(text.split()).strip("-‐‑‒–—−").lower())
    if not found or not 0 < int(found[2] or TABLE_PORT) < 65536:
        shown = printable(text[:80])
        raise AddressError(
            msg('"{text}" is not an address. One looks like 192.168.1.20 or 192.168.1.20:7770.', text=shown)
        )
    return found[1], int(found[2] or TABLE_PORT)


def show_address(address: Address) -> str:
    host, port = address
    return host if port == TABLE_PORT else f"{host}:{port}"


def is_loopback(host: str) -> bool:
    return host.startswith("127.") or host == "localhost"


def interfaces() -> list[Interface]:
    """The one that the room most likely shares comes first, and loopback last."""
    found = [
        Interface(adapter.nice_name, ipaddress.IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return sorted(found, key=lambda interface: interface.unlikeliness)


def hosts_for(bind: str) -> tuple[str, ...]:
    """The addresses at which others reach a socket that is bound to `bind`."""
    if bind != ANYWHERE:
        return (bind,)
    return tuple(str(i.address.ip) for i in interfaces() if not i.address.ip.is_loopback) or (LOOPBACK,)


def route_to(address: Address) -> tuple[str, str] | None:
    """Our address and theirs on the way to a known peer. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(address)
        except OSError:
            return None
        return probe.getsockname()[0], probe.getpeername()[0]
