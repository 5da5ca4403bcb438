"""The table's logic. It has no I/O: it takes a message and the time, and returns what to send and store."""

from net.table.location import Location
from net.table.outputs import BotTask, Output, Send
from net.table.state.lobby import new_table
from net.table.table import Table

__all__ = ["BotTask", "Location", "Output", "Send", "Table", "new_table"]
