"""Which moments the page shows, from the States that it is sent and the time."""

import functools
import itertools
import json

import pytest
from msgspec.structs import replace

from core.match import TableMatch
from core.messages import msg
from core.moments import CALL_OUT_LASTS, ENDING_AT, LANDS_AT, LINE_DRAWN_AT, REACTION_LASTS, CallOut
from net.protocol.replies import Reaction, State
from net.protocol.room import TakeBackInfo
from net.transport.gateway.frames import encode
from tests.web.states import GATHERING, in_match, played

JUST = 0.01
TAKEN_BACK = TakeBackInfo(99, 0, (), msg("{name} took back a move.", name="Ada"))


@functools.cache
def whole(game):
    return played(game, 2, lambda match: match.winners or match.between_rounds)


def state(moves, *kinds, game="sequence", link="link", hold=None, called_at=None, **fields):
    """After that many moves, or that many before the last if it is not positive."""
    record = whole(game).record()
    moves = moves if moves > 0 else len(whole(game).moves) + moves
    room, you = in_match(TableMatch.from_record(record, upto=moves), None, hold=hold)
    called = tuple(CallOut(kind, called_at or moves, 0, msg("Sequence!")) for kind in kinds)
    return State(
        link, "run", moves, replace(room, match=replace(room.match, call_outs=called, **fields)), you
    )


@pytest.fixture
def shown(node):
    def shown(steps, times, still=False):
        """`steps` has what happens at each time. Gives what is shown at each of `times`."""
        sent = [
            (time, what if what is None or what == "skip" else json.loads(encode(what)))
            for time, what in steps.items()
        ]
        in_order = sorted([*sent, *((time, "look") for time in times)], key=lambda step: step[0])
        return node.call("tests/web/moments/replay.js", "replay", in_order, still)

    return shown


def kinds(looks):
    return [look["callOut"] and look["callOut"]["kind"] for look in looks]


def held(looks):
    return [look["beforeEnding"] is not None for look in looks]


def test_a_card_lands_and_is_called_out_and_a_sequence_waits_for_its_line(shown):
    times = [LANDS_AT - JUST, LANDS_AT, LINE_DRAWN_AT - JUST, LINE_DRAWN_AT, LINE_DRAWN_AT + CALL_OUT_LASTS]
    looks = shown({-1: state(4), 0: state(5, "jack", "sequence")}, times)
    assert kinds(looks) == [None, "jack", "jack", "sequence", None]
    assert [len(look["landing"]) for look in looks] == [1, 0, 0, 0, 0]
    assert [looks[0]["next"], looks[2]["next"], looks[4]["next"]] == [LANDS_AT, LINE_DRAWN_AT, None]


def test_two_call_outs_of_one_move_take_turns(shown):
    assert kinds(shown({-1: state(4), 0: state(5, "jack", "block")}, [0.5, 1.5, 3])) == [
        "jack",
        "block",
        None,
    ]


def test_a_call_out_that_later_states_repeat_is_shown_once(shown):
    steps = {-1: state(4), 0: state(5, "jack"), 1: state(5, "jack"), 3: state(6, "jack", called_at=5)}
    first, again, later = shown(steps, [0.5, 1.6, 3.6])
    assert first["callOut"] == again["callOut"] and first["callOut"] and not later["callOut"]


@pytest.mark.parametrize(
    "before",
    [
        {},
        {-2: state(4), -1: None},
        {-1: state(4, link="earlier")},
        {-1: state(4, hold=GATHERING)},
        {-1: state(4, id="another")},
        {-1: state(-1)},
    ],
    ids=["opened", "lost", "new link", "resumed", "another match", "an earlier copy"],
)
def test_a_move_that_was_not_seen_to_arrive_is_no_moment(shown, before):
    looks = shown(before | {0: state(5, "jack")}, [0.1, 0.6])
    assert kinds(looks) == [None, None] and looks[0]["landing"] == []


@pytest.mark.parametrize(
    "then",
    [None, state(4, taken_back=TAKEN_BACK), state(5, "jack", taken_back=TAKEN_BACK)],
    ids=["lost", "back", "back and on"],
)
def test_a_take_back_or_a_lost_link_ends_what_is_shown_and_what_waits(shown, then):
    looks = shown({-1: state(4), 0: state(5, "jack", "sequence"), 0.6: then}, [0.5, 0.7, 1.5])
    assert kinds(looks) == ["jack", None, None]


def test_a_move_made_again_after_a_take_back_is_called_out_again(shown):
    steps = {-1: state(4), 0: state(5, "jack"), 3: state(4, taken_back=TAKEN_BACK), 4: state(5, "jack")}
    assert kinds(shown(steps, [4.5])) == ["jack"]


def test_under_fast_bots_each_call_out_can_be_read_and_none_is_long_after_its_move(shown):
    steps = {moves / 10: state(moves, "block") for moves in range(1, 21)}
    looks = shown(steps, [tick / 20 for tick in range(130)])
    begun = {each["from"]: each["move"] / 10 for look in looks if (each := look["callOut"])}
    assert len(begun) > 2 and all(time - made <= LANDS_AT + 1 + JUST for time, made in begun.items())
    assert all(later - earlier > 0.7 for earlier, later in itertools.pairwise(begun))
    assert max(len(look["landing"]) for look in looks) <= 5 and looks[-1]["next"] is None


def test_the_next_moves_do_not_cut_a_sequence_short(shown):
    steps = {-1: state(4), 0: state(5, "sequence"), 0.3: state(6, "jack"), 1.5: state(7, "block")}
    times = [LINE_DRAWN_AT, LINE_DRAWN_AT + CALL_OUT_LASTS - JUST, LINE_DRAWN_AT + CALL_OUT_LASTS]
    assert kinds(shown(steps, times)) == ["sequence", "sequence", "block"]


@pytest.mark.parametrize("game", ["sevens", "sequence"])
def test_the_table_is_held_before_an_ending_with_the_room_as_it_was(shown, game):
    steps = {-1: state(-1, game=game), 0: state(0, "sequence", game=game), 1: state(0, "sequence", game=game)}
    looks = shown(steps, [0, LINE_DRAWN_AT, ENDING_AT - JUST, ENDING_AT])
    assert held(looks) == [True, True, True, False]
    assert kinds(looks) == [None, "sequence", "sequence", None]
    assert looks[2]["beforeEnding"]["match"]["public"]["move_count"] == len(whole(game).moves) - 1
    assert [len(look["drawing"]) for look in looks] == [game == "sequence", 0, 0, 0]


@pytest.mark.parametrize(
    "steps",
    [
        {0: state(0)},
        {-1: state(3), 0: state(0)},
        {-1: state(-1), 0: state(0, ended_early=True)},
        {-1: state(-1), 0: state(0), 0.1: "skip"},
        {-1: state(-1), 0: state(0), 0.1: state(1, id="next")},
    ],
    ids=["opened", "jumped", "ended early", "skipped", "next match"],
)
def test_an_ending_that_need_not_wait(shown, steps):
    assert held(shown(steps, [0.2])) == [False]


def test_a_press_during_play_skips_nothing(shown):
    assert kinds(shown({-1: state(4), 0: state(5, "jack"), 0.1: "skip"}, [0.5])) == ["jack"]


def test_with_reduced_motion_nothing_flies_or_waits_and_nothing_is_left_out(shown):
    looks = shown({-1: state(4), 0: state(5, "jack", "sequence")}, [0, 1], still=True)
    assert kinds(looks) == ["jack", "sequence"] and looks[0]["landing"] == []
    assert held(shown({-1: state(-1), 0: state(0)}, [0], still=True)) == [False]


def test_reactions_last_their_time_and_are_few_and_known(shown):
    steps = {0: Reaction("Ada", "clap", 0), 0.1: Reaction("Bo", "constructor", 1), 1: Reaction("Zed", "wow")}
    looks = shown(steps, [1, REACTION_LASTS, 1 + REACTION_LASTS])
    assert [[each["name"] for each in look["reactions"]] for look in looks] == [["Ada", "Zed"], ["Zed"], []]
    (flood,) = shown({at / 100: Reaction(str(at), "clap") for at in range(40)}, [1])
    assert [each["name"] for each in flood["reactions"]] == [str(at) for at in range(28, 40)]
