"""The clock of one part of an ending, which a press can put forward."""

import math
from collections.abc import Iterable

from client.window.art.sounds import Sounds
from client.window.ui.canvas import Canvas

Cue = tuple[float, str]  # when, and which sound
LATE = 0.25  # seconds after which a sound no longer fits what is seen


class Timing:
    """Its times are seconds since the part came up."""

    def __init__(self, began: float) -> None:
        self.began = began
        self._heard = -math.inf

    def skip_to(self, seconds: float, now: float) -> None:
        self.began = min(self.began, now - seconds)

    def progress(self, canvas: Canvas, start: float, seconds: float) -> float:
        return canvas.progress(self.began + start, seconds)

    def reached(self, canvas: Canvas, moment: float) -> bool:
        return self.progress(canvas, 0, moment) == 1

    def sound(self, canvas: Canvas, sounds: Sounds, cues: Iterable[Cue]) -> None:
        """Plays those that have come due. Where nothing moves, the first stands for them all."""
        elapsed, cues = canvas.now - self.began, sorted(cues)
        if canvas.preferences.reduced_motion:
            cues = [(0, name) for _, name in cues[:1]]
        for name in {name for at, name in cues if max(self._heard, elapsed - LATE) < at <= elapsed}:
            sounds.play(name)
        self._heard = elapsed
