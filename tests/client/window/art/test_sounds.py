"""Opening the mixer, which holds every thread for 8 s on Windows if there is no device."""

from typing import get_args

import pygame
import pytest

from client.window.art import sounds
from core.moments import CallOut


@pytest.mark.parametrize(("devices", "opened"), [([], 0), (["Speakers"], 1)])
def test_the_mixer_is_opened_only_if_a_device_is_listed(monkeypatch, request, devices, opened):
    calls, init = [], pygame.mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(sounds.audio, "get_audio_device_names", lambda _: devices)
    monkeypatch.setattr(pygame.mixer, "init", lambda **options: calls.append(init(**options)))
    pygame.mixer.quit()
    request.addfinalizer(pygame.mixer.quit)
    player = sounds.Sounds()
    player.play("win")
    player.play("win")
    assert len(calls) == opened
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == bool(opened)


def test_each_kind_of_call_out_has_a_sound_of_its_own():
    kinds = get_args(CallOut.__annotations__["kind"])
    assert len({sounds.wav(sounds.SOUNDS[name]) for name in (*kinds, "turn", "line")}) == len(kinds) + 2
