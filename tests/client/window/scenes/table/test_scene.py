"""The life of a table: the host's orders, what holds play up, refusals, and leaving."""

import pygame
import pytest
from msgspec.structs import replace

from client.locales import say
from client.window.scenes.table.lobby.lobby_layout import SETTINGS
from client.window.scenes.table.match.places import round_table
from client.window.scenes.table.scene import TableScene
from core.errors import CardnightError
from core.messages import verbatim
from core.moments import ENDING_AT
from net.guest import Outcome
from net.guest.profile import Profile
from net.protocol import orders as ask
from net.protocol.replies import Refused
from net.protocol.room import LobbyInfo, SettingInfo, Settings, WatcherInfo
from tests.client.window import gallery, staging
from tests.client.window.inputs import by_gamepad, click, key, look, type_text
from tests.client.window.reading import icons_on, text_on, words_on
from tests.client.window.staging import (
    StagedGuest,
    advance,
    after,
    finished,
    lobby_state,
    match_state,
    new_match,
    sit,
    with_movers,
    with_seats,
)
from tests.client.window.table_words import HOLDS, OUTLIVES
from tests.net.bench import Bench

CROWD = {"watchers": (WatcherInfo("Lena", "player", "page"),), "addresses": ("192.168.1.20", "10.8.0.2")}
ALWAYS_IN_MENU = {"addresses", "screen", "help", "settings", "leave", "close"}


def playing(seat=0, **changes):
    return match_state(after(new_match("sequence", 4), 6), seat, **changes)


@pytest.mark.parametrize(
    ("presses", "order"),
    [
        ("start", ask.Start()),
        ("addbot", ask.AddBot()),
        ("shuffleseats", ask.ShuffleSeats()),
        ("choosegame:0", ask.ChooseGame("sevens")),
        ("option:teams-", ask.ChooseGame("sequence", {"teams": 3})),
        ("option:missed_draw+", ask.ChooseGame("sequence", {"missed_draw": True})),
        ("sethints+", ask.SetHints(True)),
        ("setreactions+", ask.SetReactions(True)),
        ("seat:1 allowhints", ask.AllowHints(1, True)),
        ("menu allowhints seat:2", ask.AllowHints(2, True)),
        ("setturntime+", ask.SetTurnTime(15)),
        ("addresses showaddress showaddress:1", ask.ShowAddress("10.8.0.2")),
        ("seat:1 swapseats swapseats:1", ask.SwapSeats(1, 2)),
        ("seat:1 seatbot seatbot:1", ask.SeatBot(1, "easy")),
        ("seat:1 remove yes", ask.Remove("Bo")),
        ("seat:3 remove", ask.Remove("Dev")),
        ("seat:3 giveseat giveseat:0", ask.GiveSeat(3, "Lena")),
        ("screen", ask.BecomeScreen()),
        ("menu screen", ask.BecomeScreen()),
        ("settakebacks+", ask.SetTakeBacks(False)),
        ("setpace+", ask.SetPace(0.3)),
        ("menu handlead handlead:1", ask.HandLead("Carmen")),
        ("seat:2 handlead", ask.HandLead("Carmen")),
    ],
)
def test_orders_in_the_lobby(app, presses, order):
    guest = sit(app, lobby_state("sequence", 4, **CROWD))
    by_gamepad(app, *presses.split())
    assert guest.sent == [order]


@pytest.mark.parametrize(
    ("presses", "sent"),
    [
        ("pause", [ask.Pause(True)]),
        ("endmatch yes", [ask.EndMatch()]),
        ("endmatch no", []),
        ("stopfortonight yes", [ask.StopForTonight()]),
        ("calltalk calltalk:1", [ask.CallTalk(1)]),
        ("players seat:1 seatbot seatbot:3", [ask.SeatBot(1, "expert")]),
        ("players seat:3 giveseat giveseat:0", [ask.GiveSeat(3, "Lena")]),
        ("players watcher:0 yes", [ask.Remove("Lena")]),
        ("setturntime setturntime:2", [ask.SetTurnTime(30)]),
        ("sethints", [ask.SetHints(True)]),
        ("setreactions", [ask.SetReactions(True)]),
        ("allowhints seat:1", [ask.AllowHints(1, True)]),
        ("players seat:1 allowhints", [ask.AllowHints(1, True)]),
        ("settakebacks", [ask.SetTakeBacks(False)]),
        ("setpace setpace:0", [ask.SetPace(2.0)]),
        ("handlead handlead:0", [ask.HandLead("Bo")]),
        ("screen menu pause", [ask.BecomeScreen(), ask.Pause(True)]),
    ],
)
def test_orders_in_a_match(app, presses, sent):
    guest = sit(app, playing(leads=True, **CROWD))
    by_gamepad(app, "menu", *presses.split())
    assert guest.sent == sent


def test_a_guest_is_offered_no_orders(app):
    sit(app, lobby_state("sequence", 4, seat=1, leads=False, **CROWD))
    assert set(app.canvas.targets) == {"seat:1", "addresses", "add_player", "screen", "leave", "help", "menu"}
    sit(app, playing(1, **CROWD))
    click(app, "menu")
    assert set(app.canvas.targets) == {"changelook", "calltalk", *ALWAYS_IN_MENU}


@pytest.mark.parametrize(("guest", "seat"), [("host", 0), ("Bo", 1)])
def test_a_staged_state_has_the_controls_of_one_from_a_real_table(app, guest, seat):
    def controls(state):
        sit(app, state)
        on_screen = set(app.canvas.targets)
        click(app, "menu")
        return on_screen, set(app.canvas.targets)

    bench = Bench("Bo", "Carmen", game="sequence", bots=1, hints=False)
    same = {"leads": seat == 0, "address": bench.state(guest).room.address}
    assert controls(bench.state(guest)) == controls(lobby_state("sequence", 4, seat=seat, **same))
    bench.start()
    staged = match_state(new_match("sequence", 4), seat, **same)
    assert controls(bench.state(guest)) == controls(staged)


def test_a_practice_table_has_no_shared_screen(app):
    sit(app, playing()).publish(practice=True)
    click(app, "menu")
    assert "screen" not in app.canvas.targets


def with_orders(state, *orders):
    return replace(state, you=replace(state.you, orders=orders))


def test_a_leader_who_is_allowed_no_orders_has_no_way_to_send_one(app):
    between = advance(new_match("sevens", 2), lambda match: match.between_rounds)
    match = new_match("sevens", 2)
    states = [
        lobby_state("sequence", 4, **CROWD),
        match_state(match, match.turn, leads=True, hints=True, **CROWD),
        playing(leads=True, hold=HOLDS["paused"]),
        playing(leads=True, hold=HOLDS["stranded"]),
        playing(leads=True, hold=HOLDS["talk"]),
        match_state(between, 0, leads=True),
        match_state(finished(match), 0, leads=True),
    ]
    for state in states:
        guest = sit(app, with_orders(state))
        key(app, pygame.K_p)
        key(app, pygame.K_h)
        for target in list(app.canvas.targets.values()):
            target.action()
        app.close_dialogs()
        click(app, "menu")
        assert set(app.canvas.targets) <= ALWAYS_IN_MENU
        assert guest.sent == []


def test_an_order_with_no_control_of_its_own_is_in_the_menu(app):
    order = ask.AllowedOrder("novel", verbatim("Something new"), ask.ShuffleSeats())
    guest = sit(app, with_orders(playing(1), order))
    click(app, "menu")
    assert "Something new" in text_on(app)
    click(app, "novel")
    assert guest.sent == [ask.ShuffleSeats()]


def test_p_pauses_and_goes_on_and_h_asks_for_a_hint(app):
    match = new_match("sevens", 2)
    guest = sit(app, match_state(match, match.turn, leads=True, hints=True))
    key(app, pygame.K_h)
    key(app, pygame.K_p)
    guest.publish(state=match_state(match, match.turn, leads=True, hold=HOLDS["paused"]))
    look(app)
    key(app, pygame.K_p)
    assert guest.sent == [ask.AskHint(), ask.Pause(True), ask.Pause(False)]


def test_an_order_goes_through_the_player_at_this_computer_who_may_give_it(app):
    guest = sit(app, playing(1, hold=HOLDS["talk"]), playing(0, leads=True, hold=HOLDS["talk"]))
    click(app, "ruleontalk:1")
    assert (guest.sent, guest.companions[0].sent) == ([], [ask.RuleOnTalk(True)])


@pytest.mark.parametrize("count", [0, 1, 8, 9, 15])
def test_the_lobby_has_a_dial_for_each_of_any_number_of_options(app, count):
    keys = [f"option:{number}" for number in range(count)]
    lobby = LobbyInfo(
        tuple(SettingInfo(one, verbatim(one), verbatim("Off")) for one in keys), verbatim("Wait")
    )
    wanted = [ask.ChooseGame("sevens", {one: True}) for one in keys]
    orders = [
        ask.AllowedOrder(one, verbatim(one), choices=(ask.OrderChoice(order, "On"),))
        for one, order in zip(keys, wanted, strict=True)
    ]
    guest = sit(app, with_orders(lobby_state("sevens", 2, lobby=lobby), *orders))
    for one in keys:
        if f"{one}+" not in app.canvas.targets:
            by_gamepad(app, "page+")
        assert SETTINGS.contains(app.canvas.targets[f"{one}+"].box)
        by_gamepad(app, f"{one}+")
    assert guest.sent == wanted


def test_a_table_of_bots_is_started_once_and_only_when_that_is_allowed(app):
    guest = StagedGuest(lobby_state("sevens", 1))
    app.show(TableScene(app, lambda profile: guest, Profile(), back=None, start_at_once=True))
    app.step()
    assert guest.sent == []
    for _ in range(2):
        guest.publish(state=lobby_state("sevens", 2))
        app.step()
    assert guest.sent == [ask.Start()]


def test_sevens_always_has_an_end(app):
    guest = sit(app, lobby_state("sevens", 3))
    click(app, "option:rounds+", "option:target+")
    assert [order.options for order in guest.sent] == [{"rounds": 7}, {"target": 50}]
    settings = Settings("sevens", {"rounds": None, "target": 50})
    guest = sit(app, lobby_state("sevens", 3, settings=settings))
    click(app, "option:target-")
    assert staging.new_match("sevens", 3, guest.sent[0].options).options["rounds"] == 5


def test_a_click_on_add_a_bot_never_lands_on_another_button_as_the_table_fills(app):
    sit(app, lobby_state("sevens", 1))
    place = app.canvas.targets["addbot"].box
    for players, wanted in ((2, ["addbot"]), (8, [])):
        sit(app, lobby_state("sevens", players))
        assert [one.key for one in app.canvas.targets.values() if one.box.colliderect(place)] == wanted


def test_an_odd_number_is_told_why_and_offered_a_bot(app):
    guest = sit(app, lobby_state("sequence", 5))
    assert "5 cannot play, but 4 or 6 can." in text_on(app)
    assert "start" not in app.canvas.targets
    assert "Add 1 bot" in text_on(app)
    click(app, "fillseats")
    assert guest.sent == [ask.FillSeats()]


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
    ("changes", "button", "order"),
    [
        ({"hold": HOLDS["paused"]}, "pause", ask.Pause(False)),
        ({"hold": HOLDS["absent"]}, "goon", ask.GoOn()),
        ({"hold": HOLDS["talk"]}, "ruleontalk:1", ask.RuleOnTalk(True)),
        ({"hold": HOLDS["talk"]}, "ruleontalk:0", ask.RuleOnTalk(False)),
    ],
)
def test_what_holds_play_is_the_hosts_to_end(app, changes, button, order):
    sit(app, playing(1, **changes))
    assert list(app.canvas.targets) == ["menu"]
    guest = sit(app, playing(leads=True, **changes))
    click(app, button)
    assert guest.sent == [order]


def test_any_player_can_insist_at_a_stranded_table(app):
    guest = sit(app, playing(1, hold=HOLDS["stranded"]))
    click(app, "insist")
    assert guest.sent == []
    click(app, "yes")
    assert guest.sent == [ask.Insist()]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("reconnecting", "Reconnecting"),
        ("may-have-closed", "The table may have closed"),
        ("lobby-dropped", "Ada ’s table 4 players"),
        ("lobby-dropped", "Carmen Away"),
        ("lobby-12", "Waiting for a seat: Ada, Carmen"),
        ("lobby-12", "Watching: Bo, Dev"),
        ("results-note", "Left Bo"),
        ("results-note", "Waiting for a seat: Ines and Kofi"),
        ("note", "Time ran out Bo played"),
        ("marks-television", "Ada A bot stood in played"),
        ("television-awkward", "A bot plays in 17 s"),
        ("television-awkward", say(gallery.WARNING)),
        ("lobby-12", "fixed in advance"),
        ("lobby-5", "fixed in advance"),
        ("news", "Carmen found no table talk."),
    ],
)
def test_trouble_is_told(app, scene, words):
    gallery.stage(app, scene)
    assert words in text_on(app)


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (Outcome("match", None, fair=True), "the deal was fair"),
        (Outcome("match", None, fair=False), "may not have been fair"),
        (Outcome("match", None, fair=True, lost_moves=26), "went on without 26 moves"),
        (None, "Checking the deal"),
    ],
)
def test_the_results_say_whether_the_deal_was_fair(app, outcome, words):
    guest = sit(app, match_state(finished(new_match("sevens", 3, {"rounds": 2})), 0, leads=True))
    guest.publish(outcome=outcome)
    assert words in text_on(app)
    assert ("was fair" in text_on(app)) == ("was fair" in words)
    click(app, "start", "tolobby")
    assert guest.sent == [ask.Start(), ask.ToLobby()]


def test_the_results_stay_up_when_the_table_closes_after_them(app):
    match = new_match("sevens", 3, {"rounds": 1})
    guest = sit(app, match_state(match, 0))
    guest.publish(state=match_state(finished(match), 0))
    guest.publish(status="ended", refusal=Refused("", "closed", verbatim("The host has closed the table.")))
    look(app, ENDING_AT)
    look(app, 60)
    assert "You win!" in text_on(app)
    click(app, "leave")
    assert app.status == 0


def test_an_interrupt_says_goodbye_and_lets_the_computer_sleep(app):
    def interrupt():
        raise KeyboardInterrupt

    awake, guest = [], StagedGuest(playing())
    app.display.keep_awake, guest.news = awake.append, interrupt
    with pytest.raises(KeyboardInterrupt):
        app.run(TableScene(app, lambda profile: guest, Profile(), back=None))
    assert (guest.goodbye, awake) == ("close", [True, False])


def test_each_move_that_a_bot_made_for_someone_is_marked_on_its_own_line(app):
    state = match_state(after(new_match("sevens", 2), 9))
    sit(app, with_movers(state, "stand_in", "referee", "clock", "player", "player"), role="screen")
    log = round_table(2, inviting=True, leader=False, watchers=False, note=0).log
    ends = [app.canvas.to_stage(one.ink.midbottom) for one in words_on(app)]
    ends = [y for x, y in ends if log.collidepoint(x, y)]
    lines = [(name, sum(end < at[1] for end in ends)) for name, at in icons_on(app) if log.collidepoint(at)]
    assert lines == [("clock", 1), ("bot", 3)]


def test_a_player_who_chose_leave_is_not_said_to_be_away(app):
    state = playing(None)
    sit(app, with_seats(state, {state.room.match.public.turn: gallery.LEFT}))
    assert "Left. A bot" in text_on(app)
    assert f"Left {state.room.seats[state.room.match.public.turn].name}" in text_on(app)
    assert "Away" not in text_on(app)


@pytest.mark.parametrize("leads", [True, False])
def test_only_the_leader_reads_whether_the_table_would_outlive_its_host(app, leads):
    sit(app, lobby_state("sevens", 5, leads=leads, succession=OUTLIVES))
    click(app, "menu")
    assert (say(OUTLIVES.text) in text_on(app)) == leads
    sit(app, playing(leads=leads, succession=OUTLIVES))
    click(app, "menu")
    assert (say(OUTLIVES.text) in text_on(app)) == leads


@pytest.mark.parametrize(("name", "order"), [("sit", ask.Sit()), ("stand", ask.Stand())])
def test_in_a_match_waiting_for_a_seat_is_in_the_menu(app, name, order):
    guest = sit(app, with_orders(playing(None), ask.AllowedOrder(name, verbatim(name), order)))
    by_gamepad(app, "menu", name)
    assert guest.sent == [order]


def refused_join(app, reason, profile):
    """Is refused every time. Returns the profile of each try."""
    tries = []

    def connect(profile):
        tries.append(profile)
        guest = StagedGuest()
        guest.publish(status="ended", refusal=Refused("", reason, verbatim(f"Because {reason}.")))
        return guest

    app.show(TableScene(app, connect, profile, back=None))
    app.step()
    return tries


@pytest.mark.parametrize("reason", ["full", "under_way"])
def test_one_who_gets_no_seat_may_watch(app, reason):
    tries = refused_join(app, reason, Profile())
    assert f"Because {reason}." in text_on(app)
    click(app, "watch")
    assert [profile.role for profile in tries] == ["player", "watcher"]


def test_a_code_is_asked_for_until_it_is_right_or_the_user_gives_up(app):
    tries = refused_join(app, "code", Profile())
    type_text(app, " hk4-7tw ")
    assert [profile.code for profile in tries] == ["", "HK47TW"]
    assert "not this table's code" in text_on(app)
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
