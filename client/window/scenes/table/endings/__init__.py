"""The end of a round and of a match: the hands that were left, the finale, and the scores."""

from client.window.scenes.table.endings.screen import Endings

__all__ = ["Endings"]
