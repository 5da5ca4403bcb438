"""Who a guest is, and how it would host."""

from dataclasses import dataclass, field
from pathlib import Path

from core.looks import Look
from net.protocol.fields import Frontend, Role


@dataclass(frozen=True)
class Profile:
    name: str = "Player"
    role: Role = "player"
    frontend: Frontend = "window"
    code: str = field(default="", repr=False)
    bind: str | None = None
    port: int | None = None
    web_port: int | None = None
    page: Path | None = None  # the phone page's folder, with `locales` beside it; None for no phones
    announce: bool = True
    verbose: bool = False
    record: Path | None = None  # where to write each match that ends
    look: Look | None = None  # the one that its player last chose
