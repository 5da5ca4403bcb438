"""A player is told what a bot played for them, every log can mark it, and it costs them no card."""

import pytest

from core.messages import english
from net.protocol import orders
from net.protocol.journal import Moved
from tests.net.table.family import Family


def timed_out(**settings):
    family = Family("a", game="sequence", turn_time=5, **settings).start().turn_to("a")
    family.wait(5, bots=True)
    return family


def away_for(turns, **settings):
    family = Family("a", "b", away=0, **settings).start().turn_to("a")
    family.drop("a")
    for _ in range(turns):
        family.turn_to("b").turn_to("a")
    family.come_back("a")
    return family


def test_a_time_out_names_the_card_and_the_space_to_that_player_alone():
    family = timed_out()
    [move] = family.made_by("clock")
    [note] = family.notes("a")
    assert note.startswith("Time ran out. A bot played ")
    assert note.endswith(f" on {move.text.split('@')[1]} for you.")
    assert family.notes("host") == []


@pytest.mark.parametrize(
    "settings",
    [{}, {"game": "sequence"}, {"game": "sequence", "options": {"missed_draw": True}}],
    ids=["sevens", "sequence", "missed draw"],
)
def test_a_returning_player_reads_how_many_turns_were_played(settings):
    assert away_for(6, **settings).notes("a") == ["A bot played 6 turns while you were away."]


def test_the_note_stays_until_it_is_read_through_moves_a_new_link_and_a_resume():
    family = away_for(2)
    note = family.notes("a")
    family.play_moves(3).wait(30)
    family.resume().come_back("a")
    family.come_back("b")
    assert family.notes("a") == note != []
    family.answer("a", "OK")
    family.crash()
    for guest in ("host", "a", "b"):
        family.come_back(guest)
    assert (family.hold, family.notes("a")) == (None, [])


def test_a_later_note_counts_only_what_is_new():
    family = away_for(3)
    family.answer("a", "OK")
    family.drop("a")
    for _ in range(2):
        family.turn_to("b").turn_to("a")
    family.come_back("a")
    assert family.notes("a") == ["A bot played 2 turns while you were away."]


def test_dismissing_an_older_note_does_not_hide_a_move_that_was_never_shown():
    family = timed_out()
    older = family.answers("a")["OK"]
    family.turn_to("a").wait(5, bots=True)
    family.send("a", older)
    assert family.notes("a")


def test_the_note_follows_its_player_to_another_device():
    family = away_for(2)
    family.drop("a")
    family.join("phone", "a", frontend="page")
    family.answer("phone", "I am a")
    family.answer("b", "Allow")
    assert family.notes("phone") == ["A bot played 2 turns while you were away."]


def test_someone_who_is_given_the_seat_is_not_told_of_anothers_turns():
    family = away_for(2)
    family.drop("a")
    family.join("new")
    family.send("host", orders.GiveSeat(1, "new"))
    assert family.notes("new") == []


def test_what_was_read_in_one_match_hides_nothing_in_the_next():
    family = away_for(4)
    family.answer("a", "OK")
    family.end().start().turn_to("a").drop("a")
    family.turn_to("b").come_back("a")
    assert family.notes("a")[0].endswith("while you were away.")


@pytest.mark.parametrize(
    "settings",
    [{"options": {"rounds": 2}}, {"game": "sequence", "options": {"missed_draw": True}}],
    ids=["sevens", "sequence"],
)
def test_each_line_of_the_log_is_marked_with_who_made_it(settings):
    family = Family("a", "b", away=0, level="random", **settings).start().turn_to("a")
    family.drop("a")
    family.turn_to("b")
    for step in range(80):
        match = family.play_moves(1).room.match if step < 79 else family.end().room.match
        expected = ["stand_in" if event.seat == 1 else "player" for event in match.public.recent]
        assert list(match.movers) == expected


def test_the_tables_own_bots_are_not_marked():
    family = Family(bots=2).start().play_moves(6)
    assert (family.room.match.movers, family.notes("host")) == ((), [])


def test_time_outs_cost_no_card_under_the_missed_draw_rule():
    family = Family("a", game="sequence", options={"missed_draw": True}, turn_time=5).start()
    family.wait(50, bots=True)
    assert (family.public.hand_sizes, len(family.made_by("clock")) >= 20) == ((7, 7), True)


@pytest.mark.parametrize("with_heir", [False, True])
def test_the_clocks_bot_draws_before_the_quickest_next_player_can(with_heir):
    family = Family("a", "b", game="sequence", options={"missed_draw": True}, turn_time=5)
    family.could_host(*["a"] * with_heir).start().wait(5)
    slow, family.disk = family.public.turn, "stalled"
    family.run_bots()
    family.finish_one_write()
    quick = family.on_turn()
    assert family.public.turn != slow
    family.play(quick)
    family.finish_writes()
    family.play(quick)
    moves = [entry for entry in family.saved.journal if isinstance(entry, Moved)]
    assert (moves[1], moves[3].text) == (Moved(slow, "draw", "clock"), "draw")
    assert family.public.hand_sizes == (6, 6, 6)


def test_a_draw_that_a_player_forgets_is_still_lost():
    family = Family("a", game="sequence", options={"missed_draw": True}, turn_time=5).start()
    forgetful = family.public.turn
    family.play()
    family.wait(5, bots=True)
    assert family.public.hand_sizes[forgetful] == 6


def test_a_bot_that_passes_for_someone_says_so_in_a_whole_sentence():
    family = Family("a", "b", "c", turn_time=5).start()
    family.play_until(lambda: family.move(family.on_turn()).text == "pass")
    guest = family.on_turn()
    family.wait(5, bots=True)
    assert english(family.state(guest).you.notes[0].text) == "Time ran out. A bot passed for you."
