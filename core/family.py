"""The family record: wins, streaks and who beats whom, over a run of matches."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from core.looks import BOTS, Look
from core.messages import Argument, Message, msg, msg_n
from core.registry import GAMES
from core.results import Result

LEAST_STREAK = 2  # that is worth a word


@dataclass
class Tally:
    """One name's matches, of one game or of all."""

    name: str
    look: Look  # in the latest of them
    played: int = 0
    won: int = 0
    streak: int = 0  # wins since the last match that they played and did not win
    best_streak: int = 0
    beat: dict[str, int] = field(default_factory=dict)  # by name: matches that they won and the other lost

    @property
    def is_bot(self) -> bool:
        return self.look.character in BOTS


@dataclass(frozen=True)
class Rivalry:
    ahead: Tally  # or level
    behind: Tally

    @property
    def score(self) -> tuple[int, int]:
        return self.ahead.beat.get(self.behind.name, 0), self.behind.beat.get(self.ahead.name, 0)

    @property
    def sentence(self) -> Message:
        wins, losses = self.score
        if wins == losses:
            level = msg("{name} and {other} are level at {wins} each")
            return level.given(name=self.ahead.name, other=self.behind.name, wins=wins)
        ahead = msg("{name} leads {other} {wins} to {losses}")
        return ahead.given(name=self.ahead.name, other=self.behind.name, wins=wins, losses=losses)


class Standings:
    """The tallies of one game, or of all."""

    def __init__(self) -> None:
        self.matches = 0
        self.by_name: dict[str, Tally] = {}

    def add(self, result: Result) -> None:
        """Each winner beats each who did not win, so team mates and those who share a win are level."""
        self.matches += 1
        looks = dict(zip(result.players, result.looks, strict=True))  # a name in two seats counts once
        winners = {result.players[seat] for seat in result.winners}
        losers = [name for name in looks if name not in winners]
        for name, look in looks.items():
            tally = self.by_name.get(name) or self.by_name.setdefault(name, Tally(name, look))
            tally.look = look
            tally.played += 1
            if name not in winners:
                tally.streak = 0
                continue
            tally.won += 1
            tally.streak += 1
            tally.best_streak = max(tally.best_streak, tally.streak)
            for loser in losers:
                tally.beat[loser] = tally.beat.get(loser, 0) + 1

    def ranked(self) -> list[Tally]:
        """People before bots, then by wins, and then by how few matches those took."""
        return sorted(self.by_name.values(), key=lambda one: (one.is_bot, -one.won, one.played, one.name))

    def rivalry(self, one: str, other: str) -> Rivalry:
        first, second = self.by_name[one], self.by_name[other]
        behind = first.beat.get(other, 0) < second.beat.get(one, 0)
        return Rivalry(second, first) if behind else Rivalry(first, second)

    def rivalries(self) -> list[Rivalry]:
        """Each two of whom one has beaten the other: people first, and those who have met most."""
        pairs = {
            (min(name, other), max(name, other)) for name, one in self.by_name.items() for other in one.beat
        }
        return sorted((self.rivalry(*pair) for pair in sorted(pairs)), key=_interest)

    def rivals_of(self, name: str) -> list[Tally]:
        """In the same order."""
        beat = self.by_name[name].beat
        met = [
            self.rivalry(name, other.name)
            for other in self.ranked()
            if other.name in beat or name in other.beat
        ]
        return [one.behind if one.ahead.name == name else one.ahead for one in sorted(met, key=_interest)]

    @cached_property
    def headline(self) -> Message | None:
        """A person's longest running streak, or else the rivalry that is met most. Once all are added."""
        people = [tally for tally in self.ranked() if not tally.is_bot]
        hottest = max(people, key=lambda tally: tally.streak, default=None)
        if hottest and hottest.streak >= LEAST_STREAK:
            one = msg_n("{name} has won {count} in a row", "{name} has won {count} in a row", hottest.streak)
            return one.given(name=hottest.name)
        return next((rivalry.sentence for rivalry in self.rivalries()), None)


class FamilyRecord:
    def __init__(self, results: Iterable[Result] = ()) -> None:
        """Oldest first. Unfinished matches are left out."""
        self.overall = Standings()
        self.games = {game: Standings() for game in GAMES}
        for result in results:
            if result.finished:
                self.overall.add(result)
                self.games[result.game].add(result)

    def of(self, game: str | None) -> Standings:
        return self.overall if game is None else self.games[game]

    def news(self, latest: Result) -> list[Message]:
        """A line or two on what the latest of its matches means, for those who played it."""
        if not latest.finished:
            return []
        standings = self.games[latest.game]
        names = list(dict.fromkeys(latest.players))
        won = {latest.players[seat] for seat in latest.winners}
        winners = [tally for tally in standings.ranked() if tally.name in won]
        met = [
            standings.rivalry(one, other)
            for one, other in combinations(names, 2)
            if (one in won) != (other in won)
        ]
        rivalries = [one for one in sorted(met, key=_interest) if sum(one.score) > 1 and _bots(one) < 2]
        return [*_feats(winners, latest.game), *(one.sentence for one in rivalries[:1])]


def _feats(winners: list[Tally], game: str) -> Iterator[Message]:
    people = [tally for tally in winners if not tally.is_bot] or winners
    if not people:
        return
    best = max(people, key=lambda tally: (tally.streak >= LEAST_STREAK and tally.streak, tally.won == 1))
    about: dict[str, Argument] = {"name": best.name, "game": GAMES[game].title}
    if best.streak >= LEAST_STREAK:
        yield msg_n(
            "{name} has won {count} match of {game} in a row",
            "{name} has won {count} matches of {game} in a row",
            best.streak,
        ).given(**about)
    elif best.won == 1:
        yield msg("{name} has a first win at {game}").given(**about)
    else:
        yield msg_n(
            "{name} has won {won} of {count} match of {game}",
            "{name} has won {won} of {count} matches of {game}",
            best.played,
        ).given(won=best.won, **about)


def _bots(rivalry: Rivalry) -> int:
    return rivalry.ahead.is_bot + rivalry.behind.is_bot


def _interest(rivalry: Rivalry) -> tuple[int, int]:
    return _bots(rivalry), -sum(rivalry.score)
