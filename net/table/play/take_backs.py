"""Taking back a turn: whose may be, the request to an opponent, and its entry in the journal."""

from typing import NamedTuple

from core.messages import Message, msg
from core.registry import GAMES
from core.view import TALK
from net.protocol.journal import TakenBack
from net.protocol.table_data import Member
from net.table.state.journal import Journal
from net.table.state.lobby import Lobby
from net.table.state.matches import Matches
from net.table.state.phases import Phases
from net.table.state.presence import Presence
from net.table.state.roster import Roster
from net.table.state.round_log import Made
from net.table.succession.commits import Commits

PATIENCE = 20.0
"""Seconds after which silence is a no."""


class Offer(NamedTuple):
    """At most one turn can be taken back: that of the last person to move."""

    seat: int
    turn: int  # the place at which it began
    moves: int
    opponents: tuple[int, ...]  # the seats of those who are people; with none it is free


class TakeBacks:
    def __init__(
        self,
        phases: Phases,
        roster: Roster,
        lobby: Lobby,
        presence: Presence,
        matches: Matches,
        commits: Commits,
    ) -> None:
        self.offer: Offer | None = None
        self._phases, self._roster, self._lobby, self._presence = phases, roster, lobby, presence
        self._matches, self._commits = matches, commits
        self._wanted: int | None = None  # the turn
        self._allowed, self._asked_at = False, 0.0
        self._declined: tuple[Journal | None, int | None] = None, None  # nobody asks twice for one turn
        self._reviewed: object = None

    def ask(self, turn: int, now: float) -> None:
        assert self.offer
        self._wanted, self._allowed, self._asked_at = turn, not self.offer.opponents, now
        if self.offer.opponents:
            self._phases.fire("ask_take_back")

    def rule(self, member: Member, *, allowed: bool) -> None:
        assert self.offer
        if allowed:
            self._allowed = True
        elif member.id == self._roster.seats[self.offer.seat]:
            self._decline(msg("{name} lets the move stand.", name=member.name))
        else:
            self._decline(msg("{name} said no, so the move stands.", name=member.name))

    def advance(self, now: float) -> None:
        """Call before any other move can begin."""
        self._review()
        if self._wanted is None:
            return
        if self.offer is None or self.offer.turn != self._wanted:
            self._decline(msg("That move can no longer be taken back."))
        elif self._allowed and self._commits.ready:
            self._commits.begin(TakenBack(self.offer.moves), now)
            self._settle()
        elif not self._allowed and now - self._asked_at >= PATIENCE:
            self._decline(msg("Nobody answered, so the move stands."))

    def _decline(self, news: Message) -> None:
        if self._matches.live:
            self._presence.tell_all(news)
        self._declined = self._matches.live, self._wanted
        self._settle()
        self._review()

    def _settle(self) -> None:
        self._wanted = None
        self._phases.fire("settle_take_back")

    def _review(self) -> None:
        journal, roster = self._matches.live, self._roster
        inputs = journal and journal.place, roster.members, roster.seats, self._lobby.settings, self._declined
        if (journal, inputs) != self._reviewed:
            self._reviewed = journal, inputs
            offer = self._find_offer(journal) if journal and self._table_allows(journal) else None
            self.offer = offer if offer and (journal, offer.turn) != self._declined else None

    def _table_allows(self, journal: Journal) -> bool:
        """Programs print each move as it is made, and cannot unprint it."""
        settings = self._lobby.settings
        programs = settings.one_match or any(not (m.is_person or m.level) for m in self._roster.seated())
        return settings.take_backs and not programs and not journal.match.between_rounds

    def _find_offer(self, journal: Journal) -> Offer | None:
        people = [at for at, m in enumerate(self._roster.seated()) if m.is_person and m.goodbye != "left"]
        # A bot's move for a person counts as theirs, since they may have seen the card that it drew.
        movers = (made.entry.seat for made in reversed(journal.round.last_lap()))
        seat = next((seat for seat in movers if seat in people), None)
        if seat is None or not (moves := journal.round.from_last_turn(seat)):
            return None
        first, others = moves[0], [other for other in people if other != seat]
        was_a_bots = first.entry.by == "player" and not first.entry.id
        if was_a_bots or any(_is_final(made, seat, others) for made in moves):
            return None
        if others and _could_move_a_seen_card(journal, moves):
            return None
        teams = journal.match.public().teams
        opponents = tuple(other for other in others if not teams or teams[other] != teams[seat])
        return Offer(seat, first.place, len(moves), opponents)


def _is_final(made: Made, seat: int, others: list[int]) -> bool:
    """Another person's move, or a ruling and its penalty."""
    entry = made.entry
    return (
        entry.seat in others
        or (entry.seat != seat and bool(entry.id))
        or made.event.kind in (TALK, "discard")
    )


def _could_move_a_seen_card(journal: Journal, moves: list[Made]) -> bool:
    """Going back past an earlier take-back could too: the card that it returned lies on the pile."""
    extra = GAMES[journal.header.game].extra_draws
    return journal.taken_back_at > moves[0].place or any(
        made.event.reshuffled or made.event.kind in extra for made in moves
    )
