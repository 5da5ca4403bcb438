"""A limit on how often something may happen."""

from dataclasses import dataclass


@dataclass
class TokenBucket:
    burst: float
    per_second: float
    _spent: float = 0.0
    _at: float = 0.0

    def take(self, now: float) -> bool:
        self._spent = max(0.0, self._spent - (now - self._at) * self.per_second)
        self._at = now
        if self._spent + 1 > self.burst:
            return False
        self._spent += 1
        return True
