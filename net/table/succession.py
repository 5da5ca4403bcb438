"""The host's side of a change of host: who holds the shares, and when play may go on.

Taking over needs both the heir and the witness, so the host may drop a plan once either of them has
destroyed its share. While a plan stands, a move is made only after the heir has promised to keep it.
Neither rule rests on a clock: the two sides of a split cannot both go on, and no move that was shown is lost.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from net.protocol import seeds
from net.protocol.replies import Share
from net.protocol.table_data import Plan

_STRANDED_AFTER = 1.5


@dataclass(frozen=True)
class Candidate:
    id: str
    device: str
    remote: bool  # not on the host's computer, with which it would be lost
    computer: bool
    window: bool
    can_host: bool
    takes_phones: bool


def _rank(heir: Candidate, witness: Candidate) -> tuple[bool, ...]:
    return heir.remote, witness.remote, witness.computer, heir.takes_phones, heir.window


class Succession:
    def __init__(self, plan: Plan | None, entropy: seeds.Entropy, now: float) -> None:
        self.plan = plan
        self._entropy = entropy
        self._key = b""
        self._shares: dict[str, Share] = {}
        # A plan from a save may have been carried out since, so it starts out withdrawn.
        self._withdrawn_at: int | None = 0 if plan else None
        self._withdrawn_since = now

    @property
    def standing(self) -> Plan | None:
        return self.plan if self._withdrawn_at is None else None

    @property
    def in_doubt(self) -> bool:
        """A plan is withdrawn, and neither trustee has confirmed that."""
        return self._withdrawn_at is not None

    def stranded(self, now: float) -> bool:
        return self.in_doubt and now - self._withdrawn_since >= _STRANDED_AFTER

    def share_of(self, member: str) -> Share | None:
        return self._shares.get(member)

    def seal(self, seed: bytes, match: str) -> str:
        return seeds.seal(seed, self._key, match).hex()

    def review(self, candidates: Sequence[Candidate], revision: int, now: float) -> bool:
        """Makes a plan, or withdraws one that has failed or can be bettered. True if anything changed."""
        if self.in_doubt:
            return False
        heirs = [c for c in candidates if c.can_host]
        pairs = [(heir, other) for heir in heirs for other in candidates if other.device != heir.device]
        best = max(pairs, key=lambda pair: _rank(*pair), default=None)
        if self.plan is None:
            if best:
                self._split(best[0].id, best[1].id)
            return best is not None
        trustees = self.plan.heir, self.plan.witness
        current = next((pair for pair in pairs if (pair[0].id, pair[1].id) == trustees), None)
        if best and current and _rank(*current) == _rank(*best):
            return False
        self.withdraw(revision, now)
        return True

    def withdraw(self, revision: int, now: float) -> None:
        """`revision` is that of the first State that will hold no share."""
        if self.standing:
            self._shares, self._withdrawn_at, self._withdrawn_since = {}, revision, now

    def confirms(self, member: str, revision: int | None) -> bool:
        """Whether a guest who has seen that revision, or has left (None), has thereby made the plan void."""
        if self.plan is None or member not in (self.plan.heir, self.plan.witness):
            return False
        return revision is None or (self._withdrawn_at is not None and revision >= self._withdrawn_at)

    def dissolve(self) -> None:
        self.plan, self._shares, self._withdrawn_at = None, {}, None

    def bequeath(self, candidates: Sequence[Candidate]) -> bool:
        """Gives one heir the whole key, if there is an heir."""
        heirs = [c for c in candidates if c.can_host and (self.plan is None or c.id == self.plan.heir)]
        if not heirs:
            return False
        heir = max(heirs, key=lambda c: (c.remote, c.takes_phones, c.window)).id
        # The plan keeps its id, so that a move which the heir has promised is still made.
        self.plan = Plan(self.plan.id if self.plan else self._entropy(8).hex(), heir, None)
        self._key = self._entropy(seeds.SIZE)
        self._shares = {heir: Share(self.plan.id, self._key.hex())}
        return True

    def _split(self, heir: str, witness: str) -> None:
        self.plan = Plan(self._entropy(8).hex(), heir, witness)
        first, second = self._entropy(seeds.SIZE), self._entropy(seeds.SIZE)
        self._key = seeds.xor(first, second)
        self._shares = {heir: Share(self.plan.id, first.hex()), witness: Share(self.plan.id, second.hex())}
