"""Taking back a turn: when it is offered, who allows it, and what is left of it."""

import random

import pytest
from msgspec.structs import replace

from core.errors import IllegalMoveError
from core.match import TableMatch
from core.messages import english
from net.guest.audit import Audit
from net.protocol import orders
from net.protocol.journal import Moved, TakenBack, standing_moves
from net.protocol.replies import Rejected, State
from net.table.play.take_backs import PATIENCE
from net.table.state.journal import Journal
from tests.net.bench import notices
from tests.net.table.family import Family


def offer(family, guest):
    allowed = family.state(guest).you.allowed("takeback")
    return allowed and allowed.order


def position(family, guest):
    return family.state(guest).room.match.public, family.state(guest).you.hand


def placing(choices):
    return next(choice for choice in choices if choice.kind not in ("dead", "draw"))


def after_a_turn(*computers, phones=("Kid",), **settings):
    """Kid has just moved. Returns how things stood before, too."""
    family = Family(*computers, phones=phones, **settings).start().play_moves(4).turn_to("Kid")
    before = position(family, "Kid")
    family.play("Kid", pick=placing)
    return family, before


def trading(choices):
    return next((choice for choice in choices if choice.kind in ("dead", "draw")), choices[0])


def at_a_long_game(*computers):
    """One in which the pile runs out."""
    bots = 7 - len(computers)
    return Family(*computers, game="sequence", bots=bots, level="random").start().turn_to("host")


def play_a_lap(family):
    while family.on_turn() == "host":
        family.play("host", pick=trading)
    family.turn_to("host")


def replayed(family):
    saved = family.saved
    return Journal(saved.data.match, bytes.fromhex(saved.seed), saved.journal)


@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_against_bots_it_is_free_takes_their_moves_too_and_goes_back_to_the_deal(game):
    family = Family(game=game, bots=2).start().turn_to("host")
    positions = []
    for _ in range(5):
        positions.append(position(family, "host"))
        family.play("host", pick=placing)
        family.turn_to("host")
    for earlier in reversed(positions):
        family.send("host", offer(family, "host"))
        assert position(family, "host") == earlier
        assert [event.seat for event in family.room.match.taken_back.events] == [0, 1, 2]
    assert offer(family, "host") is None


def test_asking_twice_takes_back_one_turn():
    family = Family(bots=1).start().play_moves(8).turn_to("host")
    order = offer(family, "host")
    family.send("host", order)
    assert family.send("host", order) == {}


def test_the_pile_keeps_its_order():
    family = Family(game="sequence", bots=1).start().turn_to("host")
    before = family.hand("host")
    drawn = []
    for choice in (0, -1):
        card = family.state().you.hand.choices[choice].card
        family.play("host", pick=lambda choices, at=choice: choices[at])
        drawn.append(sorted([*family.hand("host"), card]))
        family.send("host", offer(family, "host"))
        assert family.hand("host") == before
    assert drawn[0] == drawn[1]


def test_a_move_that_was_chosen_before_the_take_back_is_not_made_after_it():
    family = Family(bots=1).start().play_moves(4).turn_to("host")
    late, count = family.move("host"), family.public.move_count
    family.send("host", late)
    [thinking], family.tasks = family.tasks, []
    family.send("host", offer(family, "host"))
    family.tasks = [thinking]
    family.run_bots()
    family.send("host", late)
    family.send("host", replace(late, id="another"))
    assert family.public.move_count == count


def test_an_opponent_allows_it_while_play_and_the_clock_stand():
    family, before = after_a_turn("Dad", turn_time=15)
    family.join("tv", role="screen", frontend="page")
    family.wait(5)
    move = family.move("host")
    family.send("Kid", offer(family, "Kid"))
    assert family.hold == "take_back"
    assert family.notes("Dad") == family.notes("host") == ["May Kid take back the last turn?"]
    assert [reply.reason for reply in family.send("host", move)["host"] if isinstance(reply, Rejected)] == [
        "held"
    ]
    family.wait(PATIENCE - 1)
    for guest in ("Kid", "tv"):
        family.send(guest, family.answers("Dad")["Allow"])
    assert family.hold == "take_back"
    family.answer("Dad", "Allow")
    assert (position(family, "Kid"), family.hold, family.room.turn_left) == (before, None, 15)
    assert english(family.state("tv").room.match.taken_back.text) == "Kid took back a move."
    assert not any(offer(family, guest) for guest in family.here)
    assert english(family.send("host", move)["host"][0].message) == "An earlier move was taken back."
    family.play("Kid")
    assert family.room.match.taken_back is None
    assert offer(family, "Kid")


@pytest.mark.parametrize(
    ("answer", "news"),
    [
        (lambda family: family.answer("host", "Refuse"), "host said no, so the move stands."),
        (lambda family: family.answer("Kid", "Cancel"), "Kid lets the move stand."),
        (lambda family: family.wait(PATIENCE + 1), "Nobody answered, so the move stands."),
    ],
)
def test_a_no_is_final_for_that_turn(answer, news):
    family, _ = after_a_turn()
    after, order = position(family, "Kid"), offer(family, "Kid")
    family.send("Kid", order)
    answer(family)
    assert (position(family, "Kid"), family.hold, family.heard("Kid")) == (after, None, [news])
    assert notices(family.send("Kid", order)) == {"Kid": "That move can no longer be taken back."}


def test_it_is_offered_until_another_person_has_moved():
    family, _ = after_a_turn(bots=1)
    family.run_bots()
    assert offer(family, "Kid")
    family.play("host")
    assert (bool(offer(family, "Kid")), bool(offer(family, "host"))) == (False, True)


def test_a_persons_move_that_was_on_its_way_to_the_disk_comes_first():
    family, _ = after_a_turn()
    order, family.disk = offer(family, "Kid"), "stalled"
    family.play("host")
    family.send("Kid", order)
    family.answer("host", "Allow")
    family.finish_writes()
    assert (family.hold, family.heard("Kid")) == (None, ["That move can no longer be taken back."])
    assert not any(isinstance(entry, TakenBack) for entry in family.saved.journal)


def test_it_is_not_offered_once_the_round_has_ended_nor_for_the_round_before():
    family = Family(bots=1, options={"rounds": 2}).start()
    family.play_until(lambda: family.public.between_rounds)
    assert offer(family, "host") is None
    family.send("host", orders.NextRound())
    family.turn_to("host")
    assert offer(family, "host") is None
    before = position(family, "host")
    family.play("host")
    family.send("host", offer(family, "host"))
    assert position(family, "host") == before


def test_a_partner_has_no_say():
    family = Family(phones=["Kid"], game="sequence", bots=2)
    family.send("host", orders.SwapSeats(1, 2))
    family.start().play_moves(4).turn_to("Kid")
    before = position(family, "Kid")
    family.play("Kid", pick=placing)
    family.send("Kid", offer(family, "Kid"))
    assert position(family, "Kid") == before


def test_it_is_not_offered_while_no_opponent_could_answer():
    family = Family(phones=["Kid", "Dad"], headless=True).start().play_moves(4).turn_to("Kid")
    family.play("Kid")
    family.drop("Dad")
    assert offer(family, "Kid") is None
    family.come_back("Dad")
    assert offer(family, "Kid")


def test_the_leader_can_turn_it_off():
    family, _ = after_a_turn()
    order = offer(family, "Kid")
    family.send("Kid", order)
    family.send("host", orders.SetTakeBacks(on=False))
    assert (family.hold, offer(family, "Kid")) == (None, None)
    assert notices(family.send("Kid", order)) == {"Kid": "Moves cannot be taken back at this table."}


def test_it_is_never_offered_where_a_program_prints_the_moves():
    headless = Family(phones=["Kid"], headless=True, one_match=True, seats=2, bots=1)
    with_a_program = Family(phones=["Kid"])
    with_a_program.join("bot", frontend="program")
    with_a_program.send("host", orders.BecomeScreen())
    for family in (headless, with_a_program.start()):
        family.turn_to("Kid").play("Kid")
        assert offer(family, "Kid") is None


def test_a_latecomer_does_not_take_back_the_turn_of_the_bot_whose_seat_it_got():
    family = Family(bots=1).start().play_moves(4).turn_to("host")
    family.join("late", frontend="page")
    family.answer("host", "Give Cogbot’s seat")
    assert (offer(family, "late"), offer(family, "host")) == (None, None)


def test_a_ruling_on_table_talk_stands():
    family, _ = after_a_turn(game="sequence", bots=2)
    family.send("host", orders.CallTalk(1))
    family.send("host", orders.RuleOnTalk(upheld=True))
    assert offer(family, "Kid") is None


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {}), (4, {"missed_draw": True})])
def test_with_another_person_seated_no_card_that_was_seen_goes_to_someone_else(seed, options):
    """Each card of the pile is followed by how many were drawn before it."""
    chance, family = random.Random(seed), Family("Dad", game="sequence", options=options, bots=1, seed=seed)
    family.start()
    drawn_by, taken_back, withheld = {}, 0, set()

    def note_draws(seat, before):
        for left in range(family.public.pile, before):
            assert seat == 2 or drawn_by.setdefault(left, seat) == seat
            assert drawn_by.get(left, seat) == seat

    while family.room.phase == "playing" and family.public.pile > 1:
        seat, pile = family.public.turn, family.public.pile
        seat = next(iter(family.public.owed_draws), seat)
        if seat == 2:
            family.run_bots()
        else:
            family.play(
                family.table.data.seats[seat],
                pick=lambda choices: trading(chance.sample(choices, len(choices))),
            )
        note_draws(seat, pile)
        asker = next((guest for guest in ("host", "Dad") if offer(family, guest)), None)
        if asker is None:
            withheld.add(family.public.recent[-1].kind)
        elif chance.random() < 0.4:
            family.send(asker, offer(family, asker))
            family.answer("Dad" if asker == "host" else "host", "Allow")
            assert {event.kind for event in family.room.match.taken_back.events} <= {"place", "remove"}
            family.tasks, taken_back = [], taken_back + 1
    assert taken_back > 3
    assert ("draw" if options else "dead") in withheld


def test_against_bots_alone_a_trade_and_a_reshuffle_are_taken_back_too():
    family, undone = at_a_long_game(), []
    while not any(event.reshuffled for event in undone):
        before = position(family, "host")
        for again in (False, True):
            play_a_lap(family)
            if not again:
                family.send("host", offer(family, "host"))
                undone += family.room.match.taken_back.events
                assert position(family, "host") == before
    assert "dead" in {event.kind for event in undone}


def test_with_another_person_seated_it_is_not_offered_across_a_reshuffle():
    family = at_a_long_game("Dad")
    while not any(event.reshuffled for event in family.public.recent[-1:]):
        family.play_moves(1, pick=trading)
    assert not (offer(family, "host") or offer(family, "Dad"))


def test_it_lasts_through_a_save_and_the_record_and_the_check_of_the_deal_follow_it():
    family, before = after_a_turn("Dad", game="sequence")
    family.send("Kid", offer(family, "Kid"))
    family.answer("Dad", "Allow")
    family.resume()
    for guest in ("Dad", "Kid"):
        family.come_back(guest)
    family.wait(3)
    assert position(family, "Kid") == before
    family.play("Kid", pick=lambda choices: choices[-1])
    family.play("host")
    family.send("host", offer(family, "host"))
    family.answer("Dad", "Allow")
    family.play_out()
    states = [reply for reply in family.mail["host"] if isinstance(reply, State) and reply.room.match]
    audit = Audit(states[0].room.match)
    for state in states:
        assert audit.follow(state, state.room.match, pytest.fail, arrived=False)
    journal = family.saved.journal
    standing = [(move.seat, move.text) for move in standing_moves(journal)]
    assert len(standing) == sum(isinstance(entry, Moved) for entry in journal) - 2
    assert audit.outcome.fair
    assert TableMatch.from_record(audit.outcome.record).moves == standing


@pytest.mark.parametrize("moves", [-1, 0, 4])
def test_a_journal_refuses_to_take_back_what_is_not_there(moves):
    journal = replayed(Family("a").start().play_moves(3))
    with pytest.raises(IllegalMoveError):
        journal.append(TakenBack(moves))
    assert (journal.place, len(journal.match.moves)) == (4, 3)


def test_a_player_is_sent_every_move_since_their_last_turn():
    family = Family(game="sequence", options={"missed_draw": True}, bots=11).start().turn_to("host")
    family.play("host", pick=placing)
    count = family.public.move_count
    family.play("host")
    family.turn_to("host")
    match, since = family.room.match, family.state().you.moves_since
    assert since == family.public.move_count - count > len(match.public.recent)
    assert [event.seat for event in match.events[-since:] if event.space is not None] == list(range(1, 12))
