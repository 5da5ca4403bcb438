"""Sends a page each State as a patch to the last, so that it fits one packet where it would fill four.

Fewer packets are lost less often, and after a loss TCP sends only two or three for each round trip. The
WebSocket's own compression would do as well, but Safari has often failed on it.
"""

import msgspec

Patch = list[str | list[int]]
"""The JSON text, split at its commas: each item is a new piece, or `[start, end]` of the last State's."""


class Patcher:
    """For one socket, on which nothing is lost or overtaken. client/web/session/patches.js undoes it."""

    def __init__(self) -> None:
        self._pieces: list[str] = []

    def shorten(self, state: bytes) -> bytes:
        """The State's JSON as it is, or a patch, which is a JSON array, if that is shorter."""
        before, self._pieces = self._pieces, state.decode().split(",")
        return min(state, msgspec.json.encode(_patch(before, self._pieces)), key=len)


def _patch(before: list[str], after: list[str]) -> Patch:
    places = {piece: place for place, piece in enumerate(before)}
    patch: Patch = []
    run: list[int] | None = None
    for piece in after:
        if run and run[1] < len(before) and before[run[1]] == piece:
            run[1] += 1
        else:
            run = [places[piece], places[piece] + 1] if piece in places else None
            patch.append(run or piece)
    return patch
