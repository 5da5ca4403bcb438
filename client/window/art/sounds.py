"""Short sounds, made in code."""

import array
import io
import math
import random
import wave
from typing import NamedTuple

import pygame
from pygame._sdl2 import audio, sdl2

RATE = 22050
_ATTACK = 0.004  # seconds; a sound that starts at once clicks

# The overtones of a voice: a multiple of the pitch, and its share of the loudness.
_Voice = tuple[tuple[float, float], ...]
_BELL: _Voice = ((1, 0.72), (2, 0.2), (3, 0.08))
_WOOD: _Voice = ((1, 0.8), (3.9, 0.2))
_CLAY: _Voice = ((1, 0.5), (1.58, 0.3), (2.37, 0.2))
_PAPER: _Voice = ()  # noise, no brighter than its pitch


class _Note(NamedTuple):
    start: float
    length: float
    pitch: float
    loudness: float
    voice: _Voice


def _tune(step: float, length: float, loudness: float, *pitches: float, start: float = 0) -> list[_Note]:
    return [_Note(start + i * step, length, pitch, loudness, _BELL) for i, pitch in enumerate(pitches)]


_C, _E, _G = 523.25, 659.26, 783.99
SOUNDS: dict[str, list[_Note]] = {
    "turn": _tune(0.13, 0.6, 0.42, _G, 2 * _C),
    "card": [_Note(0, 0.09, 2600, 0.5, _PAPER), _Note(0.025, 0.07, 170, 0.25, _WOOD)],
    "chip": [
        _Note(0, 0.06, 1900, 0.36, _CLAY),
        _Note(0, 0.08, 240, 0.25, _WOOD),
        _Note(0.055, 0.05, 2150, 0.16, _CLAY),
    ],
    "remove": [_Note(0, 0.05, 2000, 0.25, _CLAY), *_tune(0.09, 0.25, 0.3, _E, 440, start=0.03)],
    "take_back": [*_tune(0.07, 0.25, 0.28, 2 * _C, _G, _E), _Note(0.2, 0.12, 2400, 0.4, _PAPER)],
    "deal": [_Note(0.065 * i, 0.07, 2200 + 300 * (i % 3), 0.4, _PAPER) for i in range(7)],
    "pass": [_Note(0, 0.11, 210, 0.5, _WOOD), _Note(0.13, 0.11, 190, 0.42, _WOOD)],
    "line": _tune(0.08, 0.6, 0.27, _C, _E, _G, 2 * _C, 2 * _E),
    "count": [_Note(0, 0.07, 2 * _E, 0.2, _BELL)],
    "win": [
        *_tune(0.12, 0.35, 0.3, _G / 2, _C, _E, _G),
        *_tune(0.025, 1.2, 0.19, _C, _E, _G, 2 * _C, start=0.55),
    ],
    "error": _tune(0.1, 0.18, 0.34, 233, 196),
    "click": [_Note(0, 0.035, 900, 0.22, _WOOD)],
    "tick": [_Note(0, 0.05, 1250, 0.28, _WOOD)],
    "join": _tune(0.08, 0.3, 0.28, _C, _G),
}


class Sounds:
    """Plays a sound by its name, or keeps silent where there is no audio device."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self._made: dict[str, pygame.mixer.Sound] = {}
        self._silent = False

    def play(self, name: str) -> None:
        notes = SOUNDS[name]
        if self.muted or self._silent:
            return
        try:
            if not pygame.mixer.get_init():
                self._made.clear()
                _open_mixer()
            if name not in self._made:
                # As a file, so that the mixer converts it to whatever format the device chose.
                self._made[name] = pygame.mixer.Sound(file=io.BytesIO(wav(notes)))
            self._made[name].play()
        except (pygame.error, sdl2.error, NotImplementedError):  # the last: a pygame built with no mixer
            self._silent = True  # looking for a device again would stall every move


def _open_mixer() -> None:
    """Asked to open a device where there is none, SDL waits for one, and pygame holds every thread meanwhile.

    On Windows that takes 8 s, in which a player drops from the table. Listing the devices does not wait.
    """
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        devices = audio.get_audio_device_names(False)
    finally:
        pygame.mixer.quit()  # or `init` would take the mixer to be open already
    if not devices:
        raise pygame.error("There is no audio device.")
    pygame.mixer.init(buffer=1024)


def wav(notes: list[_Note]) -> bytes:
    """Notes as a mono WAV file."""
    mixed = [0.0] * (max(int(note.start * RATE) + int(note.length * RATE) for note in notes))
    for note in notes:
        for index, sample in enumerate(_samples(note), int(note.start * RATE)):
            mixed[index] += sample
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array.array("h", (int(32767 * math.tanh(sample)) for sample in mixed)))
    return file.getvalue()


def _samples(note: _Note) -> list[float]:
    count = int(note.length * RATE)
    step = math.tau * note.pitch / RATE
    tone = [0.0] * count if note.voice else _noise(count, min(1, step))
    for multiple, share in note.voice:
        tone = [sample + share * math.sin(step * multiple * i) for i, sample in enumerate(tone)]
    attack = _ATTACK * RATE
    return [note.loudness * min(1, i / attack) * (1 - i / count) ** 4 * x for i, x in enumerate(tone)]


def _noise(count: int, brightness: float) -> list[float]:
    source = random.Random(count)
    samples = [0.0]
    for _ in range(count - 1):
        samples.append(samples[-1] + brightness * (source.uniform(-1, 1) - samples[-1]))
    return samples
