"""The table and its guests. Nothing here names a game or draws anything.

`run_bot` is the whole public API of this package. Its modules are private, and may change in any release.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from net.guest.bot_seat import run_bot

__all__ = ["run_bot"]


def __getattr__(name: str) -> object:
    """Loads ZeroMQ only for those who use it."""
    if name == "run_bot":
        from net.guest.bot_seat import run_bot

        return run_bot
    raise AttributeError(f"module 'net' has no attribute {name!r}")
