"""A table for practice goes on from any position of a record, in this process."""

import random
import socket

import pytest
from msgspec.structs import replace

from core.bots.levels import choose_move
from core.looks import BOTS, Look
from core.match import TableMatch
from core.messages import msg
from core.registry import GAMES
from net.guest.practice import PracticeGuest, Sequel
from net.protocol.orders import AskHint, Ready, Start, button
from net.protocol.replies import Hint, Rejected
from net.protocol.room import Settings
from net.table.state.practice import Sitter, practice_table

NAMES = [f"Person {letter}" for letter in "ABCDEFGHIJKL"]
TABLES = [
    *(("sevens", players, {"rounds": 2}) for players in (2, 8)),
    *(("sevens", 4, {"rules": one.name, "rounds": 2}) for one in GAMES["sevens"].traditions),
    *(("sequence", players, {}) for players in (2, 3, 12)),
    ("sequence", 5, {"uneven": True, "board": "shuffled", "to_win": 3}),
    ("sequence", 4, {"missed_draw": True}),
]


def played(game, players, options, moves=None, level="easy", names=NAMES):
    match = TableMatch.new(game, names[:players], options, bytes(32))
    while not match.finished and len(match.moves) != moves:
        if match.between_rounds:
            match.deal()
        seat = match.waiting[0]
        match.play(seat, choose_move(match.view(seat), level, seed=len(match.moves)))
    return match


@pytest.fixture
def sit():
    guests = []

    def sit(record, upto, seat, sequels=()):
        settings = Settings(record.game, level="easy", hints=True, pace=0, playouts=20)
        table = practice_table(record, upto, Sitter(seat, "Zoe"), settings, random.Random(upto).randbytes)
        guests.append(PracticeGuest(table, ("ready", "askhint", "takeback"), sequels))
        return guests[-1]

    yield sit
    for guest in guests:
        guest.close()


def my_turn(guest):
    for _ in range(2000):
        state = guest.snapshot.state
        if state.you.prompt or state.room.phase == "results":
            return state
        if state.you.allowed("ready"):
            guest.send(Ready())
        guest.wait(5)
    raise AssertionError("the table stood still")


def play_out(guest):
    while (state := my_turn(guest)).you.prompt:
        guest.play(state.you.hand.choices[0].text)
        assert guest.snapshot.state.you.made != state.you.made
    return state


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_it_goes_on_to_the_end_from_the_start_the_middle_and_the_last_move(sit, game, players, options):
    match = played(game, players, options)
    record, length = match.record(), len(match.moves)
    for upto in {0, length // 2, min(len(record.rounds[0].moves), length - 1), length - 1}:
        seat, position = upto % players, TableMatch.from_record(record, upto)
        guest = sit(record, upto, seat)
        first = guest.snapshot.state
        assert (first.room.match.public, first.you.hand) == (position.public(), position.hand(seat))
        last = play_out(guest)
        again = TableMatch.from_record(guest.snapshot.outcome.record)
        assert again.moves[:upto] == match.moves[:upto]
        assert again.finished
        assert again.public() == last.room.match.public
        assert last.room.match.finale
        assert [one.hands for one in again.record().rounds] == [one.hands for one in record.rounds]


def test_rounds_that_the_record_lacks_are_dealt_afresh(sit):
    guest = sit(played("sevens", 3, {"rounds": 3}, moves=10).record(), 10, 0)
    assert play_out(guest).room.match.public.round == 3
    assert len({one.hands for one in guest.snapshot.outcome.record.rounds}) == 3


def test_only_moves_made_here_can_be_taken_back_and_the_pile_keeps_its_order(sit):
    guest = sit(played("sequence", 2, {}).record(), 10, 0)
    before = my_turn(guest)
    assert before.you.allowed("takeback") is None
    hands = []
    for _ in range(2):
        guest.play(before.you.hand.choices[0].text)
        hands.append(my_turn(guest).you.hand.cards)
        guest.send(guest.snapshot.state.you.allowed("takeback").order)
        assert guest.snapshot.state.you.hand == before.you.hand
    assert hands[0] == hands[1]


def test_a_hint_says_why_and_an_illegal_move_is_turned_down(sit):
    guest = sit(played("sevens", 3, {}).record(), 20, 1)
    state = my_turn(guest)
    guest.send(AskHint())
    guest.wait(30)
    guest.play("7H")
    hint, rejected = guest.news()
    assert isinstance(hint, Hint)
    assert hint.why
    assert hint.text in [choice.text for choice in state.you.hand.choices]
    assert isinstance(rejected, Rejected)


def test_people_become_bots_and_the_records_bots_stay(sit):
    looks = Look("owl", "lime"), Look("cat", "pink"), Look("cogbot", "sky")
    record = replace(played("sevens", 3, {}, 5, names=("Ann", "Bo", "Cogbot")).record(), looks=looks)
    seats = sit(record, 5, 0).snapshot.state.room.seats
    assert [(one.name, one.look, bool(one.level)) for one in seats] == [
        ("Ann", looks[0], False),
        ("Zapbot", Look("zapbot", "pink"), True),
        ("Cogbot", looks[2], True),
    ]
    in_a_bots_seat = sit(record, 5, 2).snapshot.state.room.seats[2]
    assert in_a_bots_seat.name == "Zoe"
    assert in_a_bots_seat.look.character not in BOTS


def test_names_that_no_table_would_allow_are_made_to_fit(sit):
    record = played("sevens", 3, {}, 5, names=("Cogbot", "Cogbot", "x" * 90)).record()
    assert len({one.name for one in sit(record, 5, 2).snapshot.state.room.seats}) == 3


def test_the_results_offer_only_the_sequels(sit):
    pressed, match = [], played("sequence", 2, {})
    sequel = Sequel(button(Start(), msg("Try again")), lambda: pressed.append(True))
    guest = sit(match.record(), len(match.moves) - 1, 0, [sequel])
    assert play_out(guest).you.orders == (sequel.allowed,)
    guest.send(Start())
    assert pressed
    assert guest.snapshot.state.room.phase == "results"


def test_it_opens_no_socket_and_stores_nothing(sit, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_HOME", str(tmp_path / "unused"))
    monkeypatch.setattr(socket, "socket", None)
    play_out(sit(played("sequence", 2, {}).record(), 8, 0))
    assert not (tmp_path / "unused").exists()
