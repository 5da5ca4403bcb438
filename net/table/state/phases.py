"""A table's phase, the reasons for which play is held, and every transition between them."""

from typing import Literal, NamedTuple

from net.protocol.room import Phase

Hold = Literal[
    "paused",  # by the leader
    "in_doubt",  # the heir and the witness may have taken over, and neither has yet said otherwise
    "stranded",  # in doubt for so long that people are told, and may insist
    "gathering",  # resumed, and waiting for its players
    "recovering",  # its process has started again, and guests may have moves that the save lacks
    "talk",  # a call of table talk is open
    "take_back",  # a request to take back a turn is open
    "absent",  # players are out of touch, and no bot should play for them
    "closing",
]
Trigger = Literal[
    "start",
    "finish",
    "reopen",
    "to_lobby",
    "pause",
    "unpause",
    "withdraw_plan",
    "trustees_silent",
    "drop_plan",
    "gather",
    "recover",
    "go_on",
    "call_talk",
    "settle_talk",
    "ask_take_back",
    "settle_take_back",
    "miss_players",
    "find_players",
    "close",
]


class Transition(NamedTuple):
    during: tuple[Phase, ...] = ("lobby", "playing", "results")
    to: Phase | None = None
    holds: tuple[Hold, ...] = ()
    releases: tuple[Hold, ...] = ()


TRANSITIONS: dict[Trigger, Transition] = {
    "start": Transition(during=("lobby", "results"), to="playing"),
    "finish": Transition(during=("playing",), to="results", releases=("paused", "gathering", "recovering")),
    "reopen": Transition(during=("results",), to="playing"),
    "to_lobby": Transition(during=("results",), to="lobby"),
    "pause": Transition(during=("playing",), holds=("paused",)),
    "unpause": Transition(during=("playing",), releases=("paused",)),
    "withdraw_plan": Transition(holds=("in_doubt",)),
    "trustees_silent": Transition(holds=("stranded",)),
    "drop_plan": Transition(releases=("in_doubt", "stranded")),
    "gather": Transition(during=("playing",), holds=("gathering",)),
    "recover": Transition(during=("playing",), holds=("recovering",)),
    "go_on": Transition(during=("playing",), releases=("gathering", "recovering")),
    "call_talk": Transition(during=("playing",), holds=("talk",)),
    "settle_talk": Transition(releases=("talk",)),
    "ask_take_back": Transition(during=("playing",), holds=("take_back",)),
    "settle_take_back": Transition(releases=("take_back",)),
    "miss_players": Transition(during=("playing",), holds=("absent",)),
    "find_players": Transition(releases=("absent",)),
    "close": Transition(holds=("closing",)),
}


class Phases:
    """While there is any hold, the clocks stand and no bot is asked to move."""

    def __init__(self, phase: Phase, *, paused: bool) -> None:
        self.phase = phase
        self.holds: frozenset[Hold] = frozenset({"paused"} if paused else ())

    @property
    def provisional(self) -> bool:
        """Whether a guest's later copy may still replace the journal. Nothing is added to it meanwhile."""
        return "gathering" in self.holds or "recovering" in self.holds

    def fire(self, trigger: Trigger) -> None:
        transition = TRANSITIONS[trigger]
        assert self.phase in transition.during, f"{trigger} in the phase {self.phase}"
        self.phase = transition.to or self.phase
        self.holds = self.holds.union(transition.holds).difference(transition.releases)
