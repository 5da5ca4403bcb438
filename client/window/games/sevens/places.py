"""Where each card of Sevens lies. A seven lies whole, and each card beyond is tucked under the one before."""

from typing import NamedTuple

from pygame import Rect

from client.window.art.cards import ASPECT
from client.window.ui.layout import centred, rows
from core.cards import RANKS, SUITS

ACE_HIGH = RANKS[1:] + RANKS[0]
_MARGIN = 12  # at each end of a row


class Places(NamedTuple):
    area: Rect
    ranks: str  # of a row, from the left

    @property
    def lanes(self) -> list[Rect]:
        return rows(self.area, len(SUITS), self.area.h)

    def from_seven(self, card: str) -> int:
        """Negative for a card to its left."""
        return self.ranks.index(card[0]) - self.ranks.index("7")

    def row(self, suit: str) -> dict[str, Rect]:
        """What shows of each card, from the left."""
        lane = self.lanes[SUITS.index(suit)]
        tall = min(lane.h - 10, lane.w // 6)
        wide = round(tall * ASPECT)
        step = (lane.w - 2 * _MARGIN - wide) // (len(self.ranks) - 1)
        left = lane.centerx - (wide + step * (len(self.ranks) - 1)) // 2
        boxes = {}
        for rank in self.ranks:
            width, height = (wide, tall) if rank == "7" else (step, tall * 6 // 7)
            boxes[rank + suit] = Rect(left, lane.centery - height // 2, width, height)
            left += width
        return boxes

    def in_view(self, card: str) -> Rect:
        return self.row(card[1])[card]

    def whole(self, card: str) -> Rect:
        """With the part that is under its neighbour."""
        box = self.in_view(card)
        whole = centred((round(box.h * ASPECT), box.h), box.center)
        return whole.move_to(left=box.left) if self.from_seven(card) < 0 else whole.move_to(right=box.right)

    def gap(self, card: str) -> Rect:
        """Its empty place, clear of its neighbours."""
        box = self.in_view(card)
        return box if card[0] == "7" else box.inflate(-8, 0)

    def stranded(self, card: str) -> Rect:
        """Smaller than a card of the row, and clear of both its neighbours."""
        box = self.in_view(card)
        width = self.in_view(self.ranks[0] + card[1]).w - 14
        return centred((width, min(box.h, round(width / ASPECT))), box.center)
