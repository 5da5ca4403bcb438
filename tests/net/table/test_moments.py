"""What a table tells of its match: reasons for hints, call-outs, the hands that were left, the finale."""

from core.messages import english
from net.protocol import orders
from net.protocol.replies import Hint
from tests.net.bench import notices
from tests.net.table.family import Family


def test_the_leader_allows_hints_for_one_player_alone_and_everyone_is_told():
    family = Family("Dad", phones=["Kid"], hints=False).start()
    family.send("host", family.state().you.allowed("allowhints", 2).order)
    assert family.heard("Dad") == ["Kid may now ask for hints."]
    assert notices(family.turn_to("Dad").send("Dad", orders.AskHint())) == {
        "Dad": "Hints are off at this table."
    }
    family.turn_to("Kid").send("Kid", orders.AskHint())
    family.run_bots()
    hints = {guest: [one for one in mail if isinstance(one, Hint)] for guest, mail in family.mail.items()}
    assert (hints["host"], hints["Dad"]) == ([], [])
    assert english(hints["Kid"][0].why).endswith(".")
    family.send("host", family.state().you.allowed("allowhints", 2).order)
    assert not family.state("Kid").you.allowed("askhint")


def test_every_line_of_a_lobby_is_explained():
    for game in ("sevens", "sequence"):
        lobby = Family("a", game=game, bots=1).room.lobby
        assert all(line.note for line in (*lobby.settings, *lobby.house))


def test_the_hands_are_shown_from_the_end_of_a_round_until_the_next_deal_and_the_finale_at_the_end():
    family = Family("a", phones=["b"], options={"rounds": 2}).start()
    family.join("tv", role="screen", frontend="page")
    shown = []
    while family.room.phase == "playing":
        match = family.play_moves(1).state("tv").room.match
        assert (bool(match.reveal), bool(match.finale)) == (match.public.turn is None, match.public.finished)
        if match.reveal:
            shown.append([[left.card for left in hand.cards] for hand in match.reveal.hands])
            assert shown[-1] == [family.hand(guest) for guest in ("host", "a", "b")]
    assert len(shown) == 2


def test_a_match_that_is_ended_in_the_middle_of_a_round_shows_no_hand():
    match = Family("a").start().play_moves(9).end().room.match
    assert (match.reveal, english(match.finale.heading)) == (None, "Ended early")


def test_a_move_is_not_called_out_again_when_the_next_is_taken_back():
    family = Family("a", game="sequence").start()
    family.play_until(lambda: family.room.match.call_outs and family.room.phase == "playing")
    guest = family.on_turn()
    family.play_moves(1).send(guest, family.state(guest).you.allowed("takeback").order)
    family.answer(family.on_turn(), "Allow")
    assert family.room.match.taken_back and family.room.match.call_outs == ()
