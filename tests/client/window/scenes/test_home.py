"""The home screen, and looking for a table."""

import dataclasses

import pygame
import pytest

from client.settings import Solo
from client.window.scenes import home, table_list
from client.window.scenes.guided import GuidedGame
from client.window.scenes.solo import opponents
from client.window.scenes.table_search import TableSearch
from core.errors import CardnightError
from core.looks import Look
from core.record import read_record
from net.guest.profile import Profile
from net.protocol.orders import EndMatch
from net.protocol.room import USUAL_PACE
from net.storage import archive, locks, saves
from tests.client.window.gallery import TABLES
from tests.client.window.inputs import by_gamepad, click, key, pad, post, type_text, until
from tests.client.window.reading import text_on
from tests.client.window.staging import StagedFinder, StagedGuest, lobby_state, unseen_app
from tests.net.storage.test_saves import played, store

FAMILY = "👨\u200d👩\u200d👧"
LOOPBACK = Profile("Ada", bind="127.0.0.1", announce=False)
NAMELESS = dataclasses.replace(LOOPBACK, name="")


def open_home(app, *tables, profile=LOOPBACK):
    finder = StagedFinder(*tables)
    app.show(home.Home(app, profile, lambda: finder))
    return finder


def room_of(app, phase):
    scene = app.layers[0]
    until(app, lambda: scene.model and scene.model.room.phase == phase)
    return scene.model.room


@pytest.fixture
def joined(monkeypatch):
    calls = []

    def join(address, profile):
        calls.append((address, profile))
        return StagedGuest(lobby_state("sevens", 2, seat=1, leads=False))

    monkeypatch.setattr(table_list, "join", join)
    return calls


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_one_click_plays_against_bots(app, game):
    open_home(app)
    click(app, f"bots:{game}")
    room = room_of(app, "playing")
    assert room.settings.game == game
    assert {seat.level for seat in room.seats[1:]} == {"normal"}
    assert "card:0" in app.canvas.targets


def test_a_table_of_bots_is_private(app, monkeypatch, tmp_path):
    profiles = []
    monkeypatch.setattr(
        home, "host", lambda settings, profile, bots: profiles.append(profile) or StagedGuest()
    )
    open_home(app, profile=Profile("Ada", page=tmp_path))
    click(app, "bots:sevens")
    assert [(one.bind, one.announce, one.page) for one in profiles] == [("127.0.0.1", False, None)]


@pytest.fixture
def hosted(monkeypatch):
    calls = []

    def host(settings, profile, bots):
        calls.append((settings, profile, bots))
        return StagedGuest()

    monkeypatch.setattr(home, "host", host)
    return calls


def opponents_in(call):
    settings, _, bots = call
    return settings.game, bots, settings.level, settings.pace


def test_the_bots_are_one_click_further_and_are_remembered_for_each_game(app, hosted):
    app.remember(level="easy")
    open_home(app)
    by_gamepad(app, "solo:sevens", "bots=5", "level=expert", "pace=0.3", "play")
    with unseen_app() as again:
        for game in ("sevens", "sequence"):
            open_home(again)
            assert "5 bots · Expert · Fast" in text_on(again)
            click(again, f"bots:{game}")
    chosen, usual = ("sevens", 5, "expert", 0.3), ("sequence", 1, "easy", USUAL_PACE)
    assert list(map(opponents_in, hosted)) == [chosen, chosen, usual]


@pytest.mark.parametrize("bots", [-1, 0, 4, 12])
def test_a_stored_number_of_bots_that_makes_no_game_gives_way(app, hosted, bots):
    app.remember(solo={"sequence": Solo(bots, pace=0)})
    open_home(app)
    click(app, "bots:sequence")
    assert opponents_in(hosted[0]) == ("sequence", 1, "normal", 0)


@pytest.mark.slow
def test_the_chosen_bots_sit_down_with_the_faces_that_were_shown(app):
    open_home(app)
    click(app, "solo:sequence", "bots=3", "level=easy")
    assert "1 of them is on your team." in text_on(app)
    click(app, "play")
    bots = room_of(app, "playing").seats[1:]
    shown = opponents(app.preferences, "sequence").looks
    assert [(seat.level, seat.look.character) for seat in bots] == [("easy", one.character) for one in shown]


@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_a_guided_game_is_pressed_on_a_player_until_it_has_been_played(app, game):
    open_home(app)
    assert text_on(app).count("Learn it in 3 minutes") == 2
    app.remember(guided=(game,), name="Ada")
    assert [text_on(app).count(words) for words in ("Learn it in 3 minutes", "Guided game")] == [1, 1]
    by_gamepad(app, f"learn:{game}")
    assert isinstance(app.layers[0], GuidedGame)
    assert room_of(app, "playing").settings.game == game


@pytest.mark.slow
def test_a_match_is_kept_with_the_looks_that_it_had_at_the_table(app):
    app.remember(look=Look("panda", "lime"))
    open_home(app)
    click(app, "bots:sevens")
    looks = tuple(seat.look for seat in room_of(app, "playing").seats)
    app.layers[0].guest.send(EndMatch())
    until(app, lambda: app.layers[0].guest.snapshot.outcome)
    [path] = archive.finished_games()
    assert (read_record(path).looks, looks[0]) == (looks, Look("panda", "lime"))


@pytest.mark.parametrize("way", ["host", "bots:sevens", "table:192.168.1.20:47700"])
def test_the_last_chosen_look_goes_to_every_table(app, hosted, joined, way):
    open_home(app, TABLES[0])
    app.remember(look=Look("panda", "lime"))
    click(app, way)
    assert [call[1].look for call in (*hosted, *joined)] == [Look("panda", "lime")]


@pytest.mark.slow
@pytest.mark.parametrize(("clicks", "code_length"), [(["host"], 0), (["ask_code", "host"], 6)])
def test_an_open_lobby_is_at_most_two_clicks_away(app, clicks, code_length):
    open_home(app)
    click(app, *clicks)
    assert len(room_of(app, "lobby").code) == code_length


@pytest.mark.slow
def test_a_match_that_was_left_can_be_resumed(app):
    open_home(app)
    click(app, "bots:sequence")
    match = room_of(app, "playing").match.id
    click(app, "menu", "leave", "resume")
    assert room_of(app, "playing").match.id == match
    until(app, lambda: "card:0" in app.canvas.targets)


@pytest.mark.slow
def test_one_click_hosts_as_the_television_and_resume_keeps_that(app):
    open_home(app)
    click(app, "television")
    assert (room_of(app, "lobby").seats, app.layers[0].model.unattended) == ((), True)
    click(app, "fillseats")
    until(app, lambda: "start" in app.canvas.targets)
    click(app, "start")
    match = room_of(app, "playing").match.id
    click(app, "menu", "leave", "resume")
    assert (room_of(app, "playing").match.id, app.layers[0].model.unattended) == (match, True)


@pytest.mark.slow
def test_the_host_becomes_the_television_and_sits_down_again(app):
    open_home(app)
    click(app, "host")
    room_of(app, "lobby")
    model = app.layers[0].model
    click(app, "screen")
    until(app, lambda: model.unattended)
    click(app, "sit")
    until(app, lambda: model.names == ["Ada"] and model.leads)
    assert not model.as_screen


@pytest.fixture
def resumed(monkeypatch):
    ids = []
    monkeypatch.setattr(home, "resume", lambda profile, saved: ids.append(saved.id) or StagedGuest())
    store(played(80, players=("Ada", "Mum")), "family")
    store(played(3, "sequence"), "solo", day=1)
    return ids


def test_one_click_resumes_the_latest_match_and_two_any_other(app, resumed):
    open_home(app)
    click(app, "resume", "leave", "saves")
    ada, mum = played(80, players=("Ada", "Mum")).scores
    assert "September 2026" in text_on(app)
    assert f"Ada ({ada} pts) and Mum ({mum} pts) Round 2 of 5" in text_on(app)
    by_gamepad(app, "resume:family")
    assert resumed == ["solo", "family"]


def test_a_match_that_is_being_played_on_the_network_is_joined_and_not_resumed(app, resumed):
    finder = open_home(app, dataclasses.replace(TABLES[1], table="table-solo"))
    click(app, "resume", "leave", "saves")
    assert resumed == ["family"]
    assert set(app.canvas.targets) == {"resume:family", "delete:family", "close"}
    finder.tables = [dataclasses.replace(TABLES[0], table="table-solo")]  # in its lobby
    app.step()
    assert "resume:solo" in app.canvas.targets


def test_deleting_asks_first_and_says_why_it_is_refused(app, resumed):
    open_home(app)
    click(app, "saves", "delete:family")
    key(app, pygame.K_RETURN)
    assert len(saves.unfinished()) == 2
    held = locks.lock(saves.find("solo").save.path)
    click(app, "delete:solo", "yes")
    assert "still being played" in text_on(app)
    held.release()
    click(app, "ok", "delete:family", "yes")
    assert [saved.id for saved in saves.unfinished()] == ["solo"]
    click(app, "delete:solo", "yes")
    assert {"host", "resume", "saves"} & set(app.canvas.targets) == {"host"}


def test_one_click_joins_a_table_and_looking_stops_meanwhile(app, joined):
    finder = open_home(app, *TABLES[:2])
    assert "needs a code Dev ’s table Sevens · 8 of 8 seats · under way" in text_on(app)
    assert finder.running
    click(app, "table:192.168.1.21:47700")
    assert (joined, finder.running) == ([("192.168.1.21:47700", LOOPBACK)], False)
    click(app, "leave")
    assert finder.running
    click(app, "screen:192.168.1.20:47700")
    assert joined[-1][1].role == "screen"


def test_the_list_is_live_and_gives_advice_only_when_asked(app):
    finder = open_home(app, TABLES[0])
    assert "Carmen" in text_on(app)
    finder.tables = []
    app.clock.now += 2
    assert "Carmen" not in text_on(app)
    assert "firewall" not in text_on(app)
    click(app, "advice")
    assert "firewall" in text_on(app)


def test_a_gamepad_types_an_address(app, joined):
    open_home(app)
    by_gamepad(app, "address", *(f"key:{letter}" for letter in "10.0.0.77"))
    pad(app, pygame.CONTROLLER_BUTTON_X)
    by_gamepad(app, "ok")
    assert joined[0][0] == app.preferences.address == "10.0.0.7"


def test_letters_type_and_are_not_commands(app, joined):
    open_home(app, TABLES[0], profile=NAMELESS)
    click(app, "settings", "name")
    key(app, pygame.K_m)
    type_text(app, "Sam")
    click(app, "close", "table:192.168.1.20:47700")
    assert (joined[0][1].name, app.preferences.muted) == ("Sam", False)


@pytest.mark.parametrize(
    ("typed", "erased", "name"),
    [
        ("x" * 20 + FAMILY, 0, "x" * 20),
        ("x" * 19 + FAMILY + "y", 0, "x" * 19 + FAMILY),
        ("Al" + FAMILY, 1, "Al"),
        ("x" * 23 + "🇫🇷", 0, "x" * 23),
    ],
)
def test_a_name_is_never_cut_or_erased_inside_an_emoji(app, typed, erased, name):
    open_home(app)
    click(app, "settings", "name")
    post(app, pygame.TEXTINPUT, text=typed)
    for _ in range(erased):
        key(app, pygame.K_BACKSPACE)
    assert app.layers[-1].text == name


@pytest.mark.parametrize("host", ["Table", "Screen"])
def test_a_table_with_no_person_for_its_host_is_listed_as_a_card_table(app, host):
    open_home(app, dataclasses.replace(TABLES[0], name=host))
    assert "Card table Sequence" in text_on(app)


def test_a_table_that_cannot_open_says_why_and_leads_back(app, monkeypatch):
    def refuse(settings, profile, bots):
        raise CardnightError("Port 47700 is in use.")

    monkeypatch.setattr(home, "host", refuse)
    open_home(app)
    click(app, "host")
    assert "Port 47700 is in use." in text_on(app)
    click(app, "leave")
    assert "host" in app.canvas.targets


@pytest.mark.parametrize(("found", "joins"), [(0, 0), (1, 1), (2, 0)])
def test_without_an_address_only_a_single_table_is_joined_unasked(app, joined, found, joins):
    app.show(TableSearch(app, LOOPBACK, lambda: StagedFinder(*TABLES[:found])))
    app.step()
    assert joined == []
    app.clock.now += 2
    app.step()
    assert len(joined) == joins
