"""Where each card of Sevens lies on the table."""

from typing import NamedTuple

from pygame import Rect

from client.window.art.cards import ASPECT
from client.window.ui.layout import centred, rows
from core.cards import RANKS, SUITS

ACE_HIGH = RANKS[1:] + RANKS[0]


class Places(NamedTuple):
    area: Rect
    ranks: str  # of a row, from the left

    @property
    def lanes(self) -> list[Rect]:
        return rows(self.area, len(SUITS), self.area.h)

    def step(self, card_width: int) -> int:
        return (self.area.w - 28 - card_width) // (len(self.ranks) - 1)

    def from_seven(self, card: str) -> int:
        """Negative for a card to its left."""
        return self.ranks.index(card[0]) - self.ranks.index("7")

    def whole(self, card: str) -> Rect:
        lane = self.lanes[SUITS.index(card[1])]
        height = lane.h - 26
        width = round(height * ASPECT)
        offset = (self.ranks.index(card[0]) - len(self.ranks) // 2) * self.step(width)
        return Rect(lane.centerx + offset - width // 2, lane.y + 13, width, height)

    def gap(self, card: str) -> Rect:
        """The part of a card's place that its neighbour toward the seven leaves in view."""
        box, side = self.whole(card), self.from_seven(card)
        step = self.step(box.w)
        return Rect(box.x if side < 0 else box.right - step + 6, box.y, step - 6, box.h) if side else box

    def stranded(self, card: str) -> Rect:
        """Smaller than a card of the row, and clear of both its neighbours."""
        gap = self.gap(card)
        return centred((self.step(self.whole(card).w) - 12, gap.h * 2 // 3), gap.center)
