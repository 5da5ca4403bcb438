from functools import partial

from core.pegs.state import HOLES
from pygame import Rect

from client.window.art.palette import FELT_DARK, GOLD, MUTED
from client.window.games.renderer import Renderer, Scores, within

ACROSS = 12


class PegsRenderer(Renderer):
    emblem = ("AS", "7D", "KC")
    spaces = HOLES

    def is_valid(self, public, seats):
        return within(public.pegs, HOLES) and all(len(scores) == seats for scores in public.round_scores)

    def spot(self, card, space):
        return None if space is None else f"spot:{space}"

    def draw_table(self, canvas, area, public, new_moves, highlights):
        width, height = area.w // ACROSS, area.h // ACROSS
        lit = {choice.space for choice in highlights.lit} if highlights else set()
        for hole in range(HOLES):
            box = Rect(
                area.x + hole % ACROSS * width, area.y + hole // ACROSS * height, width - 4, height - 4
            )
            canvas.panel(box, GOLD if hole in lit else MUTED if hole in public.pegs else FELT_DARK)
            if hole in lit:
                key = self.spot(None, hole)
                canvas.target(key, box, partial(highlights.press, key, str(hole)))

    def scores(self, public):
        return Scores(public.round_scores, lowest_wins=False)
