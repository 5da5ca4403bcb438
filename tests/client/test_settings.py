import shutil
from pathlib import Path

import pygame
import pytest

from client import settings
from client.settings import Preferences, SettingsFile
from core.errors import FileError
from tests.client.window import gallery
from tests.client.window.inputs import by_keyboard, key
from tests.client.window.reading import text_on
from tests.client.window.staging import unseen_app

SAMPLE = Path(__file__).parent.parent / "samples" / "settings.json"


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_the_sample_of_format_1_is_read(path):
    shutil.copy(SAMPLE, path)
    wanted = Preferences(1, "Zoë", True, True, True, True, 1, "rank", "expert", True, "192.168.1.20")
    assert SettingsFile().preferences == wanted


def test_what_is_chosen_in_the_window_is_there_the_next_time(app):
    gallery.stage(app, "settings")
    by_keyboard(app, "four_colour", "reduced_motion", "level+")
    key(app, pygame.K_m)
    key(app, pygame.K_F11)
    assert app.sounds.muted
    assert app.display.fullscreen
    wanted = Preferences(four_colour=True, reduced_motion=True, muted=True, fullscreen=True, level="expert")
    assert SettingsFile().preferences == wanted


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": 1, "na', b"\xff\x00\xfe", b"[]", b'{"format": 2}', b'{"format": 1, "muted": 3}'],
)
def test_a_damaged_file_is_set_aside_with_a_notice(path, damage):
    path.write_bytes(damage)
    with unseen_app() as app:
        gallery.search(app)
        notice = text_on(app)
        app.remember(name="Ada")
    (kept,) = set(path.parent.iterdir()) - {path}
    assert kept.read_bytes() == damage
    assert kept.name in notice
    assert SettingsFile().preferences == Preferences(name="Ada")


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(path, monkeypatch):
    def refuse(path):
        raise FileError("No.")

    monkeypatch.setattr(settings, "set_aside", refuse)
    path.write_text("{")
    file = SettingsFile()
    file.save()
    assert file.notice
    assert path.read_text() == "{"


def test_settings_that_cannot_be_saved_still_hold_for_the_evening(app, home):
    home.write_text("a file where the folder should be")
    gallery.search(app)
    app.remember(muted=True)
    assert app.preferences.muted
    assert "settings.json" in text_on(app)
