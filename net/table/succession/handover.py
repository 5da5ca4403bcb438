"""The host's side of a change of host: the epoch, who holds the shares, and when play may go on.

Taking over needs both the heir and the witness, so the host may drop a plan once either of them has
destroyed its share. While a plan stands, an entry is made only after the heir has promised to keep it.
Neither rule rests on a clock: the two sides of a split cannot both go on, and no move that was shown is lost.
"""

from collections.abc import Callable, Mapping
from weakref import WeakKeyDictionary

from net.protocol import seeds
from net.protocol.fields import Endpoint
from net.protocol.replies import Share
from net.protocol.table_data import Plan, SavedTable
from net.table.location import Location
from net.table.state.phases import Phases
from net.table.state.presence import Link, Presence
from net.table.state.roster import Roster
from net.table.state.saving import Saving
from net.table.succession import trustees

_STRANDED_AFTER = 1.5
# Where people chose to go on counts for more than any number of hand-overs that happened by themselves.
_INSISTED = 1000
_HIGHEST_CLAIM = 2**50  # of a guest's epoch, so that there is always room above it
_FIRST_DISTRUST, _LONGEST_DISTRUST = 4.0, 60.0  # seconds; it doubles each time that an heir is slow


class Handover:
    def __init__(
        self,
        saved: SavedTable,
        phases: Phases,
        roster: Roster,
        presence: Presence,
        saving: Saving,
        entropy: seeds.Entropy,
        date: Callable[[], float],
        now: float,
    ) -> None:
        self.epoch, self.plan, self.key = saved.data.epoch, saved.plan, b""
        self._phases, self._roster, self._presence, self._saving = phases, roster, presence, saving
        self._entropy, self._date = entropy, date
        self.successor: str | None = None  # who would take over if the host quit
        self._shares: Mapping[str, Share] = {}
        # Heirs that kept the table waiting: for how long each was last passed over, and until when.
        self._slow: WeakKeyDictionary[Link, tuple[float, float]] = WeakKeyDictionary()
        self._distrusted: frozenset[Link] = frozenset()
        self._withdrawn_revision, self._withdrawn_at = 0, now
        self._reviewed: object = None
        self._best: tuple[str, str] | None = None
        if saved.plan:  # it may have been carried out since it was saved
            phases.fire("withdraw_plan")

    @property
    def in_doubt(self) -> bool:
        return "in_doubt" in self._phases.holds

    @property
    def plan_is_saved(self) -> bool:
        """Until it is, nobody hears of it: a host that starts again must know what it has handed out."""
        return self.plan is None or self.plan == self._saving.on_disk.plan

    @property
    def shares(self) -> Mapping[str, Share]:
        return self._shares if self.plan_is_saved else {}

    @property
    def heir_address(self) -> Endpoint | None:
        heir = self._roster.find(self.plan.heir) if self.plan else None
        return heir.offer if heir else None

    def review(self, location: Location, now: float, *, may_split: bool) -> None:
        """Withdraws a plan that has failed or can be bettered, or makes one if `may_split`."""
        if self.in_doubt:
            if now - self._withdrawn_at >= _STRANDED_AFTER:
                self._phases.fire("trustees_silent")
            return
        if "closing" in self._phases.holds or self._phases.provisional:
            return
        if self._slow or self._distrusted:
            self._distrusted = frozenset(link for link, (_, until) in self._slow.items() if now < until)
        # Weighing every pair of guests is too slow to do for each message.
        inputs = (
            self._roster.members,
            self._presence.links,
            self._distrusted,
            self._phases.phase,
            location,
            self.plan,
        )
        if inputs != self._reviewed:
            self._reviewed, self._best = inputs, trustees.best_pair(self._candidates(location), self.plan)
            self.successor = self._best_heir(location)
        if self.plan and self._best != (self.plan.heir, self.plan.witness):
            self.withdraw(now)
        elif self.plan is None and self._best and may_split:
            self._split(*self._best)

    def withdraw(self, now: float) -> None:
        if not self.plan_is_saved:
            self._drop()
        elif not self.in_doubt:
            self._shares, self._withdrawn_at = {}, now
            self._withdrawn_revision = self._presence.revision + 1  # the first State with no share
            self._phases.fire("withdraw_plan")

    def give_up_on_heir(self, now: float) -> None:
        if self.plan and (link := self._presence.links.get(self.plan.heir)):
            seconds = (
                min(2 * self._slow[link][0], _LONGEST_DISTRUST) if link in self._slow else _FIRST_DISTRUST
            )
            self._slow[link] = seconds, now + seconds
        self.withdraw(now)

    def has_seen(self, member_id: str, revision: int) -> None:
        if self.in_doubt and revision >= self._withdrawn_revision:
            self.has_no_share(member_id)

    def has_no_share(self, member_id: str) -> None:
        link = self._presence.links.get(member_id)
        if self.plan and link and self.is_trustee(member_id) and link.doubts_plan != self.plan.id:
            self._drop()

    def is_trustee(self, member_id: str) -> bool:
        return self.plan is not None and member_id in (self.plan.heir, self.plan.witness)

    def insist(self) -> None:
        """The date puts this table ahead of one that people went on with on an earlier day, elsewhere."""
        claimed = (min(link.epoch, _HIGHEST_CLAIM) for link in self._presence.links.values())
        self.epoch = max(max([self.epoch, *claimed]) + _INSISTED, int(self._date() * 1000))
        self._drop()

    def take_up(self, epoch: int, *, ended: bool) -> None:
        """With a later copy, or after a crash. Nobody can go on elsewhere with a match that has ended."""
        self.epoch = epoch
        if ended:
            self._drop()

    def hand_over(self, location: Location) -> bool:
        """Gives one heir the whole key, if there is an heir."""
        if (heir := self._best_heir(location)) is None:
            return False
        self.plan = Plan(self._entropy(8).hex(), heir, None)
        self.key = self._entropy(seeds.SIZE)
        self._shares = {heir: Share(self.plan.id, self.key.hex())}
        return True

    def _best_heir(self, location: Location) -> str | None:
        """Between matches a table is worth keeping only for people at another computer."""
        playing = self._phases.phase == "playing"
        among = [one for one in self._candidates(location) if playing or (one.remote and one.window)]
        return trustees.best_heir(among, self.plan)

    def _candidates(self, location: Location) -> list[trustees.Candidate]:
        links, host = self._presence.links, self._roster.host
        guests = [(m, links[m.id]) for m in self._roster.members if m.id in links and m.id != host]
        trusted = [(member, link.peer) for member, link in guests if link not in self._distrusted]
        return trustees.candidates(trusted, location, self._phases.phase)

    def _split(self, heir: str, witness: str) -> None:
        self.plan = Plan(self._entropy(8).hex(), heir, witness)
        first, second = self._entropy(seeds.SIZE), self._entropy(seeds.SIZE)
        self.key = seeds.xor(first, second)
        self._shares = {heir: Share(self.plan.id, first.hex()), witness: Share(self.plan.id, second.hex())}

    def _drop(self) -> None:
        self.plan, self._shares = None, {}
        self._phases.fire("drop_plan")
