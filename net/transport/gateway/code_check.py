"""Checks the table's code, and slows down whoever guesses at it."""

import hmac
import time
from typing import TypeVar

from net.protocol.codes import normal_code
from net.protocol.token_bucket import TokenBucket
from net.transport.gateway import limits
from net.transport.gateway.frames import Dismissed, Login

_REMEMBERED = 1024
T = TypeVar("T")


class CodeCheck:
    def __init__(self, code: str) -> None:
        self._code = normal_code(code).encode()
        self._guesses: dict[str, TokenBucket] = {}  # by address
        self._known: dict[str, None] = {}  # guests who have given the code

    def check(self, login: Login, address: str) -> Dismissed | None:
        # A guesser who shares their address must not lock out those who are already playing.
        if not self._code or login.guest_id in self._known:
            return None
        given = normal_code(login.code).encode()
        if not given:
            return Dismissed("code")
        guesses = self._guesses.get(address) or TokenBucket(*limits.CODES)
        _remember(self._guesses, address, guesses)
        if not guesses.take(time.monotonic()):
            return Dismissed("guessing")
        if not hmac.compare_digest(given, self._code):
            return Dismissed("code")
        _remember(self._known, login.guest_id, None)
        return None


def _remember(memory: dict[str, T], key: str, value: T) -> None:
    memory[key] = value
    if len(memory) > _REMEMBERED:
        del memory[next(iter(memory))]
