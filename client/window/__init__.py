"""The pygame window. Each `open_` function blocks until the window closes, and returns the exit status.

`fullscreen=None` and a profile with no name mean: as remembered in the settings.
"""

import os

# pygame reads this as it is imported. Standard output is for what a command prints.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from client.window.launch import open_home, open_replay, open_table
from client.window.ui.display import require_display

__all__ = ["open_home", "open_replay", "open_table", "require_display"]
