"""What a guest's process and the table's process that it starts say to each other, a line of JSON each."""

from msgspec import Struct

from core.messages import Message
from net.protocol.fields import Endpoint
from net.protocol.table_data import SavedTable

FROZEN_FLAG = "--table-process"
"""In a build without Python, the program starts itself with this flag."""

QUIT = b"quit\n"
RUN_ON = b"run on\n"


class LaunchConfig(Struct, kw_only=True):
    table: SavedTable
    path: str  # of its save
    code: str
    bind: str
    asked_bind: str | None
    port: int | None  # None: `usual_port` if that is free, or else any
    usual_port: int
    page: str | None  # None: no phones
    web_port: int | None
    usual_web_port: int
    announce: bool
    verbose: bool
    tied: bool  # dies with the process that started it; a window's table plays on
    restarted: bool = False  # its last process died, and may have shown moves that the save lacks


class Report(Struct):
    """Where the table's own computer reaches it, or why it did not open. Later ones have only `unsaved`."""

    endpoint: Endpoint | None = None
    error: Message | None = None
    warning: Message | None = None
    unsaved: SavedTable | None = None  # the table without its journal, while it cannot be written
