"""One frame: draws in stage units at the window's real resolution, and collects what can be pressed."""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from client.locales import catalogue, say
from client.settings import Preferences
from client.window.art import cards, chips, icons, panels, pictures
from client.window.art import text as art_text
from client.window.art.cache import cached
from client.window.art.palette import CREAM, GOLD, Colour, suit_colour
from client.window.ui.backdrop import Backdrop, Painted, Still
from client.window.ui.focus import Action, Target
from client.window.ui.layout import LEAST, STAGE, TOP_MARGIN, centred
from client.window.ui.wording import split_at, with_short_names
from core.cards import card_label
from core.looks import Look
from core.messages import Message

Point = tuple[float, float]


class Canvas:
    def __init__(
        self, surface: Surface, backdrop: Backdrop, preferences: Preferences, now: float, pointed: str | None
    ) -> None:
        self._surface = surface
        self.preferences = preferences
        self.now = now
        self.pointed = pointed  # the key of the target under the mouse, or with the focus
        self.targets: dict[str, Target] = {}
        self.redraw_at = math.inf
        self.toast_area = TOP_MARGIN  # nothing in it may be needed for play
        self._backdrop = backdrop
        width, height = surface.get_size()
        self.scale = max(min(width / STAGE.w, height / STAGE.h), 0.1)
        self._left = (width - STAGE.w * self.scale) / 2
        self._top = (height - STAGE.h * self.scale) / 2
        self._origin = 0, 0  # where in the window the surface lies
        self._marks = backdrop.marks

    @property
    def surface(self) -> Surface:
        """To draw on anywhere, so the next frame has to start from the whole backdrop."""
        self._marks.append(self._surface.get_rect())
        return self._surface

    def part(self, box: Rect) -> Surface | None:
        """What there is of `box` on the surface, to draw on."""
        real = Rect(self.to_window(box.topleft), self.size(box)).clip(self._surface.get_rect())
        self._marks.append(real)
        return self._surface.subsurface(real) if real else None

    # Measures

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def size(self, box: Rect) -> tuple[int, int]:
        return self.px(box.w), self.px(box.h)

    def to_window(self, point: Point) -> tuple[int, int]:
        x, y = self._origin
        return round(self._left + point[0] * self.scale) - x, round(self._top + point[1] * self.scale) - y

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    # Time

    def redraw_in(self, seconds: float) -> None:
        self.redraw_at = min(self.redraw_at, self.now + seconds)

    def progress(self, start: float, seconds: float) -> float:
        """How far an animation has come, from 0 to 1. Asks for frames until it is over."""
        if self.preferences.reduced_motion or self.now >= start + seconds:
            return 1.0
        self.redraw_in(0)
        return max(0.0, (self.now - start) / seconds)

    def is_over(self, start: float, seconds: float) -> bool:
        """Whether an animation has ended. Asks only for the frame in which it does."""
        if self.preferences.reduced_motion or self.now >= start + seconds:
            return True
        self.redraw_at = min(self.redraw_at, start + seconds)
        return False

    # Pressing

    def target(
        self, key: str, box: Rect, action: Action, *, focusable: bool = True, default: bool = False,
        ring: bool = True, repeats: bool = False, meaning: Hashable = "",
    ) -> None:  # fmt: skip
        """Without a `meaning`, the key says all that a press would do."""
        meaning = key if meaning == "" else meaning
        self.targets[key] = Target(key, box, action, meaning, focusable, default, ring, repeats)

    def cover(self) -> None:
        """Dims all that is drawn so far, and puts it out of reach."""
        self.surface.fill((80, 80, 80), special_flags=pygame.BLEND_RGB_MULT)
        self.targets.clear()
        self.toast_area = TOP_MARGIN

    # Drawing

    def felt(self, key: Hashable = (), paint: Action | None = None, stills: Sequence[Still] = ()) -> None:
        """Starts the frame. What `paint` draws on the felt is kept for as long as `key` stays the same."""
        backdrop, window = self._backdrop, self._surface.get_rect()
        key = (key, window.size, self.preferences.four_colour, catalogue().locale)
        if backdrop.key != key:
            self._surface.blit(panels.felt(window.size), (0, 0))
            if paint:
                paint()
            backdrop.start(key, self._surface)
        wanted = [
            (self._pixels(still.box).clip(window), backdrop.changes if still.key is None else (still.key,))
            for still in stills
        ]
        backdrop.wipe_outdated(wanted, self.now)
        for index, still in enumerate(stills):
            if index not in backdrop.painted:
                backdrop.painted[index] = self._paint_still(still.paint, *wanted[index])
            self.targets |= backdrop.painted[index].targets
            self.redraw_at = min(self.redraw_at, backdrop.painted[index].until)
        backdrop.show(self._surface)

    def _paint_still(self, paint: Action, pixels: Rect, key: object) -> Painted:
        picture, frame = self._backdrop.picture, (self.targets, self.redraw_at)
        under = picture.subsurface(pixels).copy()
        self.targets, self.redraw_at = {}, math.inf
        picture.set_clip(pixels)
        self._paint_on(picture, (0, 0), paint)
        picture.set_clip(None)
        painted = Painted(pixels, key, under, self.targets, self.redraw_at)
        self.targets, self.redraw_at = frame
        return painted

    def sign(self, name: str, box: Rect, paint: Action) -> None:
        """Words on a panel that fills `box`, over things that move. Kept until there is input or news."""
        backdrop, pixels = self._backdrop, self._pixels(box.inflate(4, 4))
        key, picture = backdrop.signs.get(name, (None, None))
        if picture is None or key != (backdrop.changes, pixels):
            picture = Surface(pixels.size, pygame.SRCALPHA)
            self._paint_on(picture, pixels.topleft, paint)
            backdrop.signs[name] = (backdrop.changes, pixels), picture
        self._marks.append(self._surface.blit(picture, pixels))

    def _paint_on(self, picture: Surface, origin: tuple[int, int], paint: Action) -> None:
        before = self._surface, self._origin, self._marks
        self._surface, self._origin, self._marks = picture, origin, []
        paint()
        self._surface, self._origin, self._marks = before

    def _pixels(self, box: Rect) -> Rect:
        (left, top), (right, bottom) = self.to_window(box.topleft), self.to_window(box.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def put(self, picture: Surface, at: Point, anchor: str = "center") -> None:
        pixel = self.to_window(at)
        place = pixel if anchor == "topleft" else picture.get_rect(**{anchor: pixel})
        self._marks.append(self._surface.blit(picture, place))

    def put_all(self, pictures: Iterable[tuple[Surface, Point]]) -> None:
        """Many pictures in one call, each by its top left corner."""
        self.surface.fblits([(picture, self.to_window(at)) for picture, at in pictures])

    def text(
        self, words: str, size: int, at: Point, colour: Colour = CREAM, *, anchor: str = "midleft",
        width: int | None = None, least: int | None = None, bold: bool = True, display: bool = False,
    ) -> int:  # fmt: skip
        """One line, and how wide it came out. To fit `width` it shrinks to `least`, narrows, and is cut."""
        if width and least:
            while size > least and self.measure(words, size, bold=bold, display=display) > width:
                size = max(least, size - 2)
        limit = None if width is None else self.px(max(width, 1))
        picture = art_text.line(words, self.px(size), colour, limit, bold=bold, display=display)
        self.put(picture, at, anchor)
        return round(picture.get_width() / self.scale)

    def measure(self, words: str, size: int, *, bold: bool = True, display: bool = False) -> int:
        return min(math.ceil(art_text.line_width(words, self.px(size), bold, display) / self.scale), STAGE.w)

    def sentence(
        self, message: Message, size: int, box: Rect, colour: Colour = CREAM, *, bold: bool = True,
        display: bool = False,
    ) -> None:  # fmt: skip
        """One line with a `{name}` in it. The name is bold, is cut first, and is laid out by itself."""
        before, name, after = split_at(message, "name")
        opening, ending = (self.measure(part, size, bold=bold, display=display) for part in (before, after))
        kept = min(self.measure(name, size, display=display), 4 * size)  # of the name, before words give way
        share = min(1, max(box.w / max(opening + kept + ending, 1), art_text.NARROWEST))
        opening, ending = math.ceil(opening * share) + 2, math.ceil(ending * share)
        left, write = box.x, partial(self.text, colour=colour, display=display)
        if before:
            left += write(before, size, box.midleft, width=min(opening, box.w), bold=bold)
        room = max(box.right - left - ending, 2 * size)
        left += write(name, size, (left, box.centery), width=min(room, box.right - left))
        write(after, size, (left, box.centery), width=box.right - left, bold=bold)

    def paragraph(
        self, words: str, size: int, box: Rect, colour: Colour = CREAM, *, centre: bool = False
    ) -> None:
        """From the top of `box`, and never beyond it: it shrinks to fit, and at last is cut."""
        while size > LEAST and self.paragraph_height(words, size, box.w) > box.h + size // 4:
            size -= 1
        picture = art_text.paragraph(words, self.px(size), colour, self.px(box.w), centre=centre)
        seen = picture.subsurface(picture.get_rect().clip((0, 0), self.size(box)))
        self.put(seen, box.midtop if centre else box.topleft, "midtop" if centre else "topleft")

    def paragraph_part(self, words: str, size: int, box: Rect, colour: Colour, lines: range) -> None:
        """Only those lines, centred in `box`."""
        picture = art_text.paragraph(words, self.px(size), colour, self.px(box.w), centre=True)
        height, step = self._line_measures(size)
        part = Rect(0, lines.start * step, picture.width, (len(lines) - 1) * step + height)
        self.put(picture.subsurface(part.clip(picture.get_rect())), box.center)

    def line_count(self, words: str, size: int, width: int) -> int:
        height, step = self._line_measures(size)
        return (art_text.paragraph(words, self.px(size), CREAM, self.px(width)).height - height) // step + 1

    def shortened(self, message: Message, size: int, width: int, lines: int) -> str:
        """Worded for a paragraph of so many lines. It is the names in it that are cut."""
        words = say(message)
        for length in range(14, 2, -2):
            if self.line_count(words, size, width) <= lines:
                break
            words = with_short_names(message, length)
        return words

    def _line_measures(self, size: int) -> tuple[int, int]:
        """In pixels: the height of a paragraph's first line, and what each further one adds."""
        one, two = (art_text.paragraph(words, self.px(size), CREAM, 1).height for words in ("", "\n"))
        return one, max(two - one, 1)

    def paragraph_height(self, words: str, size: int, width: int) -> int:
        picture = art_text.paragraph(words, self.px(size), CREAM, self.px(width))
        return math.ceil(picture.get_height() / self.scale) + 1

    def panel(self, box: Rect, fill: Colour, border: Colour | None = None, *, radius: int = 16) -> None:
        picture = panels.panel(self.size(box), self.px(radius), fill, border, self.px(2) if border else 0)
        self.put(picture, box.topleft, "topleft")

    def outline(self, box: Rect, colour: Colour = GOLD, width: int = 4, *, radius: int = 10) -> None:
        real = Rect(self.to_window(box.topleft), self.size(box))
        pygame.draw.rect(self._surface, colour, real, self.px(width), self.px(radius))
        edge = self.px(width + radius)
        across, down = real.move_to(h=edge), real.move_to(w=edge)
        self._marks += across, down, across.move_to(bottom=real.bottom), down.move_to(right=real.right)

    def glow(self, box: Rect, colour: Colour = GOLD, spread: int = 14, *, radius: int = 10) -> None:
        self.put(panels.glow(self.size(box), self.px(radius), colour, self.px(spread)), box.center)

    def shadow(self, box: Rect, spread: int = 10) -> None:
        self.put(panels.shadow(self.size(box), self.px(10), self.px(spread)), (box.centerx, box.centery + 3))

    def shade(self, box: Rect, tint: Colour) -> None:
        """Multiplies what is there by a colour."""
        real = Rect(self.to_window(box.topleft), self.size(box)).clip(self._surface.get_rect())
        self.surface.fill(tint, real, pygame.BLEND_RGB_MULT)

    def line(self, points: list[Point], colour: Colour, width: int) -> None:
        pygame.draw.lines(self.surface, colour, False, [self.to_window(at) for at in points], self.px(width))

    def face(self, card: str | None, height: int) -> Surface:
        """The picture of a card; of its back for None."""
        if card is None:
            return cards.back(self.px(height))
        return cards.face(card, self.px(height), self.preferences.four_colour)

    def card(self, card: str | None, box: Rect, *, dull: bool = False) -> None:
        picture = self.face(card, box.h)
        if dull:
            picture = picture.copy()
            picture.fill((186, 192, 188), special_flags=pygame.BLEND_RGB_MULT)
        self.put(picture, box.topleft, "topleft")

    def fan(self, three_cards: Iterable[str], centre: Point, height: int) -> None:
        for place, card in enumerate(three_cards, start=-1):
            picture = _tilted(self.face(card, 2 * height), -13 * place)
            self.put(picture, (centre[0] + min(72, height // 3) * place, centre[1] + 10 * abs(place)))

    def small_card(self, card: str, box: Rect) -> None:
        """A card as a line of type, which stays readable where there is little room."""
        self.panel(box, CREAM, radius=6)
        colour = suit_colour(card[1], self.preferences.four_colour)
        size = 30 if box.w > 70 else 24
        self.text(card_label(card), size, box.center, colour, anchor="center")

    def chip(self, team: int, centre: Point, diameter: int, *, locked: bool = False) -> None:
        self.put(chips.chip(team, self.px(diameter), locked), centre)

    def portrait(self, look: Look, centre: Point, side: int) -> None:
        self.put(pictures.portrait(look, self.px(side)), centre)

    def picture(self, key: str, centre: Point, side: int) -> None:
        """A reaction, or a character with no ground."""
        self.put(pictures.picture(key, self.px(side)), centre)

    def icon(self, name: str, centre: Point, size: int, colour: Colour = CREAM) -> None:
        self.put(icons.icon(name, self.px(size), colour), centre)


@cached
def _tilted(doubled: Surface, degrees: int) -> Surface:
    return pygame.transform.rotozoom(doubled, degrees, 0.5)


def card_box(height: int, centre: tuple[int, int]) -> Rect:
    return centred((round(height * cards.ASPECT), height), centre)
