"""The life of a table: the host's orders, what holds play up, refusals, and leaving."""

from types import SimpleNamespace

import pygame
import pytest

from client.window.scenes.table.scene import TableScene
from core.errors import CardnightError
from net.guest.profile import Profile
from net.protocol import requests as ask
from net.protocol.replies import Refused
from net.protocol.room import TalkCall, WatcherInfo
from tests.client.window import gallery
from tests.client.window.inputs import by_gamepad, click, key, post, type_text
from tests.client.window.reading import text_on
from tests.client.window.staging import StagedGuest, after, finished, lobby_state, match_state, new_match, sit

CROWD = {"watchers": (WatcherInfo("Lena", "phone"),), "addresses": ("192.168.1.20", "10.8.0.2")}


def playing(seat=0, **changes):
    return match_state(after(new_match("sequence", 4), 6), seat, **changes)


@pytest.mark.parametrize(
    ("presses", "request_"),
    [
        ("start", ask.Start()),
        ("add_bot", ask.AddBot()),
        ("shuffle", ask.ShuffleSeats()),
        ("game:sevens", ask.ChooseGame("sevens")),
        ("teams-", ask.ChooseGame("sequence", {"teams": 3})),
        ("missed_draw+", ask.ChooseGame("sequence", {"missed_draw": True})),
        ("hints+", ask.SetHints(True)),
        ("time+", ask.SetTurnTime(15)),
        ("address host:10.8.0.2", ask.ShowAddress("10.8.0.2")),
        ("seat:1 swap swap:2", ask.SwapSeats(1, 2)),
        ("seat:1 bot level:easy", ask.SeatBot(1, "easy")),
        ("seat:1 remove yes", ask.Remove("Bo")),
        ("seat:3 remove", ask.Remove("Dev")),
        ("seat:3 give give:0", ask.GiveSeat(3, "Lena")),
        ("screen", ask.Stand()),
    ],
)
def test_orders_in_the_lobby(app, presses, request_):
    guest = sit(app, lobby_state("sequence", 4, **CROWD))
    by_gamepad(app, *presses.split())
    assert guest.sent == [request_]


@pytest.mark.parametrize(
    ("presses", "sent"),
    [
        ("pause", [ask.Pause(True)]),
        ("end yes", [ask.EndMatch()]),
        ("end no", []),
        ("talk talk:1", [ask.CallTalk(1)]),
        ("players seat:1 bot level:expert", [ask.SeatBot(1, "expert")]),
        ("players seat:3 give give:0", [ask.GiveSeat(3, "Lena")]),
        ("players watcher:0 yes", [ask.Remove("Lena")]),
        ("time time:30", [ask.SetTurnTime(30)]),
        ("screen menu pause", [ask.Pause(True)]),
    ],
)
def test_orders_in_a_match(app, presses, sent):
    guest = sit(app, playing(leads=True, **CROWD))
    by_gamepad(app, "menu", *presses.split())
    assert guest.sent == sent


def test_a_guest_is_offered_no_orders(app):
    sit(app, lobby_state("sequence", 4, seat=1, leads=False, **CROWD))
    assert set(app.canvas.targets) == {"seat:1", "add_player", "screen", "leave", "help", "menu"}
    sit(app, playing(1, **CROWD))
    click(app, "menu")
    assert set(app.canvas.targets) == {"talk", "screen", "help", "settings", "leave", "close"}


def test_sevens_always_has_an_end(app):
    guest = sit(app, lobby_state("sevens", 3))
    click(app, "rounds+", "target+")
    assert [order.options for order in guest.sent] == [
        {"rounds": 7, "target": None},
        {"rounds": 5, "target": 50},
    ]
    settings = gallery.Settings("sevens", {"rounds": None, "target": 50})
    guest = sit(app, lobby_state("sevens", 3, settings=settings))
    click(app, "target-")
    assert gallery.new_match("sevens", 3, guest.sent[0].options).options["rounds"] == 5


def test_an_odd_number_is_told_why_and_offered_a_bot(app):
    guest = sit(app, lobby_state("sequence", 5, **gallery.FIVE))
    assert gallery.FIVE["objection"] in text_on(app)
    assert "start" not in app.canvas.targets
    click(app, "fill")
    assert guest.sent == [ask.AddBot()]


def test_a_new_name_is_sent_and_remembered(app):
    guest = sit(app, lobby_state("sevens", 2))
    click(app, "seat:0", "rename")
    type_text(app, "Zoë")
    assert (guest.sent, app.player_name) == ([ask.Rename("Zoë")], "Zoë")


def test_a_host_who_keeps_a_seat_gets_back_to_the_hand(app):
    sit(app, playing(leads=True))
    click(app, "menu", "screen")
    assert "card:0" not in app.canvas.targets
    click(app, "hand")
    assert "card:0" in app.canvas.targets


@pytest.mark.parametrize(
    ("changes", "button", "request_"),
    [
        ({"paused": True}, "unpause", ask.Pause(False)),
        ({"talk_call": TalkCall("Bo", 2)}, "uphold", ask.RuleOnTalk(True)),
        ({"talk_call": TalkCall("Bo", 2)}, "dismiss", ask.RuleOnTalk(False)),
    ],
)
def test_what_holds_play_is_the_hosts_to_end(app, changes, button, request_):
    sit(app, playing(1, **changes))
    assert list(app.canvas.targets) == ["menu"]
    guest = sit(app, playing(leads=True, **changes))
    click(app, button)
    assert guest.sent == [request_]


def test_any_player_can_insist_at_a_stranded_table(app):
    guest = sit(app, playing(1, stranded=True))
    click(app, "insist")
    assert guest.sent == [ask.Insist()]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("reconnecting", "Reconnecting"),
        ("television-awkward", "A bot plays in 17 s"),
        ("television-awkward", gallery.WARNING),
        ("lobby-12", "this deal can be foreseen"),
        ("news", "Carmen now hosts the table."),
    ],
)
def test_trouble_is_told(app, scene, words):
    gallery.stage(app, scene)
    assert words in text_on(app)


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (SimpleNamespace(fair=True), "the deal was fair"),
        (SimpleNamespace(fair=False), "Not the deal that was promised"),
        (None, "Checking the deal"),
    ],
)
def test_the_results_say_whether_the_deal_was_fair(app, outcome, words):
    guest = sit(app, match_state(finished(new_match("sevens", 3, {"rounds": 2})), 0, leads=True))
    guest.outcome = outcome
    assert words in text_on(app)
    click(app, "again", "lobby")
    assert guest.sent == [ask.Start(), ask.ToLobby()]


def test_the_results_stay_up_when_the_table_closes_after_them(app):
    match = new_match("sevens", 3, {"rounds": 1})
    guest = sit(app, match_state(match, 0))
    guest.state = match_state(finished(match), 0)
    guest.status, guest.refusal = "ended", Refused("", "closed", "The host has closed the table.")
    assert "After round 1" in text_on(app)
    click(app, "leave")
    assert app.status == 0


def test_leaving_a_match_asks_first(app):
    sit(app, playing())
    key(app, pygame.K_ESCAPE)
    click(app, "leave")
    key(app, pygame.K_RETURN)
    assert app.status is None
    click(app, "menu", "leave", "yes")
    assert app.status == 0


def test_closing_the_window_asks_once_in_a_match_and_never_in_the_lobby(app):
    sit(app, playing())
    post(app, pygame.QUIT)
    assert app.status is None
    post(app, pygame.QUIT)
    assert app.status == 0
    app.status = None
    sit(app, lobby_state("sevens", 2))
    post(app, pygame.QUIT)
    assert app.status == 0


def test_an_interrupt_says_goodbye_and_lets_the_computer_sleep(app):
    def interrupt():
        raise KeyboardInterrupt

    awake, guest = [], StagedGuest(playing())
    app.display.keep_awake, guest.news = awake.append, interrupt
    with pytest.raises(KeyboardInterrupt):
        app.run(TableScene(app, lambda profile: guest, Profile(), back=None))
    assert (guest.left, awake) == (True, [True, False])


def refused_join(app, reason, profile):
    """Is refused every time. Returns the profile of each try."""
    tries = []

    def connect(profile):
        tries.append(profile)
        guest = StagedGuest()
        guest.status, guest.refusal = "ended", Refused("", reason, f"Because {reason}.")
        return guest

    app.show(TableScene(app, connect, profile, back=None))
    app.step()
    return tries


@pytest.mark.parametrize("reason", ["full", "under_way"])
def test_one_who_gets_no_seat_may_watch(app, reason):
    tries = refused_join(app, reason, Profile())
    assert f"Because {reason}." in text_on(app)
    click(app, "watch")
    assert [profile.watch for profile in tries] == [False, True]


def test_a_code_is_asked_for_until_it_is_right_or_the_user_gives_up(app):
    tries = refused_join(app, "code", Profile())
    type_text(app, " hk4-7tw ")
    assert [profile.code for profile in tries] == ["", "HK47TW"]
    assert "Try again" in text_on(app)
    click(app, "cancel", "leave")
    assert app.status == 1


@pytest.mark.parametrize(("reason", "code"), [("unreachable", ""), ("version", ""), ("code", "WRONG")])
def test_a_refusal_with_no_answer_goes_to_the_command_line(app, reason, code):
    with pytest.raises(CardnightError, match=f"Because {reason}"):
        refused_join(app, reason, Profile(code=code))


def test_how_to_play_is_one_key_away_and_opens_at_this_game(app):
    sit(app, playing())
    click(app, "menu")
    key(app, pygame.K_F1)
    assert "page+" in app.canvas.targets
    assert app.layers[-1].game == "sequence"
    key(app, pygame.K_F1)
    assert "leave" in app.canvas.targets
