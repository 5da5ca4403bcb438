"""The window as a shared screen that nobody touches."""

import pygame
import pytest

from client.locales import say
from client.window.scenes.table.lobby.lobby_changes import FRESH
from client.window.scenes.table.match.places import MIDDLE
from client.window.scenes.table.parts import comeback
from client.window.scenes.table.parts.notes import READING
from client.window.scenes.table.scene import TableScene
from core.messages import verbatim
from net.guest.profile import Profile
from net.protocol import orders as ask
from net.protocol.replies import Refused
from net.protocol.room import Settings
from tests.client.window import gallery
from tests.client.window.inputs import by_keyboard, click, key, look, point, type_text
from tests.client.window.reading import pixels, pixels_in, text_on
from tests.client.window.staging import (
    StagedGuest,
    advance,
    finished,
    lobby_state,
    match_state,
    new_match,
    sit,
    with_seats,
    with_you,
)
from tests.client.window.table_words import HOLDS, NOTES


def lobby(players=4, **changes):
    return lobby_state("sevens", players, seat=None, **changes)


def results(**changes):
    return match_state(finished(new_match("sevens", 3, {"rounds": 1})), **changes)


def test_the_window_follows_its_role(app):
    guest = sit(app, lobby_state("sevens", 4))
    for state, as_screen in ((lobby(), True), (lobby_state("sevens", 4), False)):
        guest.publish(state=state)
        app.step()
        assert app.layers[0].model.as_screen == as_screen


def test_the_lobby_says_who_leads_or_will_and_gives_its_address(app):
    guest = sit(app, lobby(0))
    assert "The first person to sit down leads" in text_on(app)
    assert "192.168.1.20:8077" in text_on(app)
    guest.publish(state=lobby(leader="Bo"))
    assert "Bo leads the table Waiting for Bo to start" in text_on(app)


@pytest.mark.parametrize(
    "chosen",
    [
        lambda: lobby(settings=Settings("sequence")),
        lambda: lobby(settings=Settings("sevens", take_backs=False)),
        lambda: with_seats(lobby(), {3: {"level": "expert"}}),
    ],
)
def test_a_choice_is_pointed_out_for_a_moment(app, chosen):
    sit(app, chosen())
    at_rest = pixels(app)
    sit(app, lobby()).publish(state=chosen())
    assert pixels(app) != at_rest
    app.clock.now += FRESH
    assert app.step()
    assert pixels(app) == at_rest


@pytest.mark.parametrize("press", [click, by_keyboard])
@pytest.mark.parametrize(
    ("state", "target", "order"),
    [
        (lobby, "start", ask.Start()),
        (lobby, "sit", ask.Sit()),
        (lobby, "sethints+", ask.SetHints(True)),
        (lambda: results(leads=True), "tolobby", ask.ToLobby()),
        (
            lambda: match_state(new_match("sevens", 2), leads=True, hold=HOLDS["paused"]),
            "pause",
            ask.Pause(False),
        ),
        (
            lambda: match_state(advance(new_match("sevens", 2), lambda m: m.between_rounds), leads=True),
            "nextround",
            ask.NextRound(),
        ),
    ],
)
def test_the_hosts_orders_can_be_given_there_but_not_by_a_stray_enter(app, press, state, target, order):
    guest = sit(app, state())
    key(app, pygame.K_RETURN)
    key(app, pygame.K_ESCAPE)
    press(app, target)
    assert guest.sent == [order]


@pytest.mark.parametrize("hold", ["paused", "talk", "absent", "stranded", "take_back"])
def test_no_hold_covers_the_table(app, hold):
    match = gallery.midgame("sequence", 12)
    guest = sit(app, match_state(match, leads=True))
    before = pixels_in(app, MIDDLE)
    guest.publish(state=match_state(match, leads=True, hold=HOLDS[hold]))
    assert pixels_in(app, MIDDLE) == before
    assert say(HOLDS[hold].heading) in text_on(app)
    assert say(HOLDS[hold].text) in text_on(app)


@pytest.mark.parametrize(
    ("seat", "note", "put_away"), [(None, "played", True), (None, "claim", False), (0, "played", False)]
)
def test_it_puts_away_a_note_that_has_been_read_and_answers_no_question(app, seat, note, put_away):
    guest = sit(app, with_you(match_state(new_match("sevens", 2), seat), notes=(NOTES[note],)), settle=False)
    for seconds, sent in ((READING - 1, False), (1, put_away)):
        app.clock.now += seconds
        app.step()
        assert guest.sent == [NOTES[note].choices[-1].order] * sent


@pytest.mark.parametrize(("seat", "stays"), [(None, False), (0, True)])
def test_a_resting_pointer_is_hidden_until_it_moves(app, seat, stays):
    sit(app, match_state(new_match("sevens", 2), seat))
    app.step()
    assert pygame.mouse.get_visible() == stays
    point(app, "menu")
    assert pygame.mouse.get_visible()


def test_a_dialog_that_was_left_open_goes_when_the_match_starts(app):
    guest = sit(app, lobby())
    click(app, "help")
    guest.publish(state=match_state(new_match("sevens", 4)))
    app.step()
    assert len(app.layers) == 1


class Address:
    """Gives a new guest for each try, which the test then answers."""

    def __init__(self, app, state, role="screen"):
        self.app, self.guests, self.profiles = app, [], []
        app.show(TableScene(app, self.connect, Profile(role=role), back=None))
        self.guests[0].publish(status="connected", state=state)
        app.step()

    def connect(self, profile):
        self.guests.append(StagedGuest())
        self.profiles.append(profile)
        return self.guests[-1]

    def refuse(self, reason):
        self.guests[-1].publish(status="ended", refusal=Refused("", reason, verbatim(reason)))
        look(self.app, comeback.PAUSE)
        self.app.step()


@pytest.mark.parametrize("reason", ["stopped", "closed"])
def test_it_comes_back_by_itself_when_the_table_opens_again(app, reason):
    address = Address(app, lobby(leads=False))
    for refusal in (reason, "unreachable", "closed"):
        address.refuse(refusal)
        assert "comes back by itself" in text_on(app)
    address.guests[-1].publish(status="connected", state=match_state(new_match("sevens", 2)))
    assert "Round 1 of 5" in text_on(app)
    assert [guest.goodbye for guest in address.guests] == ["close", "close", "close", None]


def test_the_results_of_a_table_that_has_closed_stay_up_until_the_next_opens(app):
    address = Address(app, results())
    address.refuse("closed")
    assert "Ada went out first" in text_on(app)
    address.guests[1].publish(status="connected", state=lobby(leads=False))
    assert "Scan to join" in text_on(app)


def test_it_asks_for_the_code_of_a_table_that_has_another(app):
    address = Address(app, lobby(leads=False))
    address.refuse("closed")
    address.refuse("code")
    type_text(app, "abc234")
    assert [profile.code for profile in address.profiles] == ["", "", "ABC234"]


def test_quitting_ends_the_try_that_is_under_way(app):
    address = Address(app, lobby(leads=False))
    address.refuse("stopped")
    click(app, "leave")
    app.layers[0].exit()
    assert (app.status, address.guests[1].goodbye) == (0, "close")


@pytest.mark.parametrize(
    ("role", "hosts", "reason"),
    [("screen", True, "stopped"), ("screen", False, "removed"), ("watcher", False, "closed")],
)
def test_no_other_window_tries_again(app, role, hosts, reason):
    address = Address(app, lobby(leads=hosts), role)
    address.refuse(reason)
    assert len(address.guests) == 1
