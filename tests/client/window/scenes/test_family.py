"""The family record and the finished matches, in the window."""

import threading

import pytest
from msgspec.structs import replace

from client.window.scenes import replay_list
from client.window.scenes.family import FamilyLines
from client.window.scenes.kept_matches import READER
from core.looks import Look
from core.match import TableMatch
from net.guest import Outcome
from net.storage import archive
from tests.client.window import gallery
from tests.client.window.gallery.home_scenes import open_home
from tests.client.window.inputs import by_gamepad, click
from tests.client.window.reading import text_on
from tests.support.kept import keep_all, record_of, won_by


@pytest.fixture
def evenings():
    sevens = record_of("sevens", ("Cy", "Dee"), 1, rounds=1)
    return keep_all(won_by(["Bo"], ["Ada"]), *[won_by(["Ada"], ["Bo"])] * 3, sevens)


def test_the_home_screen_has_a_glance_and_the_whole_record_is_one_press_away(app, evenings):
    gallery.home(app)
    assert "Ada has won 3 in a row Ada 3 wins" in text_on(app)
    by_gamepad(app, "family", "tab:sequence")
    assert "Ada 3 4 3 3 Bo 1 4 0 1 Who beats whom 3 – 1 Ada Bo" in text_on(app)
    assert "Cy" not in text_on(app)
    by_gamepad(app, "person:1")
    assert "1 – 3 Bo Ada" in text_on(app)


def test_files_that_cannot_be_read_are_counted_and_listed(app, evenings):
    evenings[0].write_text("{")
    gallery.home(app, presses=["family"])
    assert "4 finished matches 1 file could not be read" in text_on(app)
    click(app, "close", "replays")
    assert f"{evenings[0].name} Cannot be read the JSON is cut off" in text_on(app)


def test_a_folder_that_cannot_be_listed_does_not_stop_the_home_screen(app, home):
    home.mkdir(exist_ok=True)
    archive.folder().write_text("")
    gallery.home(app, presses=["family"])
    assert "1 file could not be read" in text_on(app)


def test_frames_are_drawn_while_the_matches_are_being_read(app, evenings):
    may_read = threading.Event()
    READER.submit(may_read.wait, 60)
    try:
        open_home(app)
        click(app, "family")
        assert "Reading the kept matches…" in text_on(app)
    finally:
        may_read.set()
    READER.submit(int).result()
    assert (app.step(), app.step()) == (True, False)
    assert "5 finished matches" in text_on(app)


def test_the_lines_between_matches_count_the_match_that_has_just_ended(app, evenings):
    lines = FamilyLines()

    def after(outcome):
        lines.after(app.canvas, outcome)
        READER.submit(int).result()
        return lines.after(app.canvas, outcome)

    def ended(match, record):
        archive.keep(match, record)
        return Outcome(match, record, fair=True)

    assert after(None) == ()
    fourth = ("Ada has won 4 matches of Sequence in a row", "Ada leads Bo 4 to 1")
    assert after(ended("next", won_by(["Ada"], ["Bo"]))) == fourth
    assert after(ended("cut short", record_of("sequence", ("Ada", "Bo"), moves=5))) == ()
    assert after(Outcome("not kept", None, fair=False)) == ()


def test_finished_matches_name_the_winner_and_the_score_and_the_newest_is_first(app):
    sevens = record_of("sevens", ("Ada", "Bo"), 1)
    keep_all(sevens, won_by(["Cy", "Dee"], ["Ada", "Bo"]), record_of("sevens", ("Ada", "Bo"), moves=9))
    gallery.home(app, presses=["replays"])
    (low, winner), (high, loser) = sorted(
        zip(TableMatch.from_record(sevens).scores, sevens.players, strict=True)
    )
    wanted = [
        "Ended early Round 1 of 5 · Ada and Bo",
        "Cy and Dee won Sequences:",
        "against Ada and Bo",
        f"{winner} won {winner} ({low} pts) and {loser} ({high} pts)",
    ]
    places = list(map(text_on(app).index, wanted))
    assert places == sorted(places)


def test_only_the_page_that_is_shown_is_replayed(app, monkeypatch):
    read = []
    real = replay_list.read_match
    monkeypatch.setattr(replay_list, "read_match", lambda path: read.append(path) or real(path))
    paths = keep_all(*[won_by(["Ada"], ["Bo"])] * 30)
    gallery.home(app, presses=["replays"])
    assert read == paths[::-1][: replay_list.PER_PAGE]


def test_a_replay_is_given_the_kept_looks(tmp_path):
    looks = Look("owl", "lime"), Look("zapbot", "pink")
    [path] = keep_all(replace(won_by(["Ada"], ["Bo"]), looks=looks))
    assert replay_list.checked_record(path).looks == looks
