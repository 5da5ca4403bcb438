"""Short sounds, made from the notes that the page plays too."""

import array
import io
import math
import random
import wave
from typing import NamedTuple

import msgspec
import pygame
from pygame._sdl2 import audio, sdl2

from client.window.art import files

RATE = 22050


class _Note(NamedTuple):
    start: float  # seconds
    length: float
    pitch: float  # hertz
    loudness: float
    voice: str
    slides_to: float | None = None  # the pitch at its end


class _Score(msgspec.Struct):
    attack: float  # seconds; a sound that starts at once clicks
    # A voice's overtones: a multiple of the pitch, and its share of the loudness.
    # One with none is noise, no brighter than its pitch.
    voices: dict[str, list[tuple[float, float]]]
    sounds: dict[str, list[_Note]]


_SCORE = msgspec.json.decode(files.SOUNDS.read_bytes(), type=_Score)
SOUNDS = _SCORE.sounds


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
    slide = math.tau * ((note.slides_to or note.pitch) - note.pitch) / RATE / (2 * count)
    phases = [(step + slide * i) * i for i in range(count)]
    overtones = _SCORE.voices[note.voice]
    tone = [0.0] * count if overtones else _noise(count, min(1, step))
    for multiple, share in overtones:
        tone = [x + share * math.sin(multiple * phase) for x, phase in zip(tone, phases, strict=True)]
    attack = _SCORE.attack * RATE
    return [note.loudness * min(1, i / attack) * (1 - i / count) ** 4 * x for i, x in enumerate(tone)]


def _noise(count: int, brightness: float) -> list[float]:
    source = random.Random(count)
    samples = [0.0]
    for _ in range(count - 1):
        samples.append(samples[-1] + brightness * (source.uniform(-1, 1) - samples[-1]))
    return samples
