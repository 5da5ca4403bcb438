"""Every kind of ending, for a phone and for the shared screen."""

from functools import partial

from msgspec.structs import replace

from tests.support.endings import ended_early, ending, with_a_whole_hand_left
from tests.web.scenes import ADDRESS, CODE
from tests.web.states import NAMES, SEED, in_match, with_seats

LONG = [name.ljust(24, "w") for name in NAMES]


def shown(name, seat, change=lambda room: room, *, long=False):
    """With no seat, as the shared screen gets it."""
    match = ending(name)
    names = LONG[: len(match.players)] if long else None
    room, you = in_match(match, seat, names=names, role="screen", leads=seat == 1, address=ADDRESS, code=CODE)
    room = with_seats(room, Bo={"ready": True, "wins": 2}, Cleo={"wins": 1})
    return change(replace(room, match=replace(room.match, id=name))), you


def _stopped(name, seat):
    room, you = shown(name, seat, partial(ended_early, match=ending(name)))
    return replace(room, match=replace(room.match, seed=SEED.hex())), you


ROUNDS = {
    "whole-hand": partial(shown, "two", change=with_a_whole_hand_left),
    **{name: partial(shown, name) for name in ("three", "four", "five", "eight", "pot")},
    **{name: partial(shown, name, long=True) for name in ("places", "covered")},
}
FINALES = {
    **{name: partial(shown, name) for name in ("sevens-2", "sevens-4", "sevens-8", "tie", "draw")},
    **{name: partial(shown, name) for name in ("sequence-2", "sequence-4", "sequence-12")},
    **{name: partial(shown, name, long=True) for name in ("chips", "three-teams")},
    **{name: partial(_stopped, name) for name in ("barely-begun", "half-way")},
}
