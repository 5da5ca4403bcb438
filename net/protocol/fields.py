"""The small types that messages are made of, each with its limits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Role = Literal["player", "watcher", "screen"]
"""What a guest is for. A player may still be waiting for a seat; a screen shows the table to the room."""

Frontend = Literal["window", "page", "program"]
"""How a guest is connected. A program is a bot, or the terminal of a host with no window."""

Address = tuple[str, int]
Token = Annotated[str, Meta(max_length=128)]
Name = Annotated[str, Meta(max_length=200)]
Host = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z._-]{1,253}\Z")]
Port = Annotated[int, Meta(ge=1, le=65535)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]
SeatNumber = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=0, le=2**52)]


class Endpoint(Struct, frozen=True, omit_defaults=True):
    """Where a table listens, or would if that guest took it over."""

    host: Host
    port: Port
    web_port: Port | None = None

    @property
    def address(self) -> Address:
        return self.host, self.port


class Request(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower):
    """From a guest to the table."""


class Reply(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower):
    """From the table to a guest."""
