"""Takes pictures of the phone page in Chromium, on loopback.

uv run --group browser python scripts/render_phone.py FOLDER     every scene, at five sizes or each --size
uv run --group browser python scripts/render_phone.py --manual   the pictures in docs/images

Each --language, such as de, has its own pictures. "el" is the tests' lengthened pseudo-language.
"""

import argparse
import contextlib
import io
import itertools
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame  # noqa: E402
from msgspec.structs import replace  # noqa: E402
from playwright.sync_api import Browser  # noqa: E402

from client.window.art.panels import panel  # noqa: E402
from core.match import TableMatch  # noqa: E402
from net.protocol.replies import State  # noqa: E402
from tests.client.window import staging  # noqa: E402
from tests.web import leading  # noqa: E402
from tests.web.browser import SIZES, Phone, chromium  # noqa: E402
from tests.web.house_rules import position  # noqa: E402
from tests.web.scripted import ScriptedTable  # noqa: E402
from tests.web.states import in_match, played  # noqa: E402
from tests.web.words.languages import EVERY, in_each, table_with_every_language  # noqa: E402
from tests.web.words.walks import PHONE as PARTS  # noqa: E402

IMAGES = ROOT / "docs" / "images"
MANUAL = ("name", "sevens", "sequence", "sequence-zoomed")
BEZEL = (24, 24, 28)
GAP = 28
SETTLE = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.notices :is(.call-out, .tip) { display: none }
        [data-resting], .recent { opacity: 1 !important }
        :is(.card, .move, .round):not(:focus-visible) { outline: none !important }`);
    document.adoptedStyleSheets = [sheet];
}"""


def settled(phone: Phone) -> bytes:
    """A picture without what would have gone in a moment, or is shown only once."""
    phone.page.evaluate(SETTLE)
    return bytes(phone.page.screenshot())


def shoot(
    browser: Browser, size: str, part: str = "player", languages: Iterable[str] = ("en",)
) -> Iterator[tuple[str, bytes]]:
    """Yields each scene's name and PNG."""
    phone, (walk, code) = Phone(browser, size), PARTS[part]
    with table_with_every_language(code) as table, phone.context:
        for name in walk(phone, table):
            for suffix in in_each(phone, languages):
                yield name + suffix, phone.page.screenshot() if part == "notices" else settled(phone)


def every_scene(
    browser: Browser, folder: Path, sizes: Iterable[str], parts: Iterable[str], languages: list[str]
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size, part in itertools.product(sizes, parts):
        for number, (name, png) in enumerate(shoot(browser, size, part, languages)):
            (folder / f"{size}-{part}-{number // len(languages):02}-{name}.png").write_bytes(png)


def framed(picture: pygame.Surface, margin: tuple[int, int] = (10, 22), radius: int = 26) -> pygame.Surface:
    frame = panel(picture.get_rect().inflate(2 * margin[0], 2 * margin[1]).size, radius, BEZEL).copy()
    frame.blit(picture, margin)
    return frame


def save_side_by_side(pictures: list[pygame.Surface], name: str) -> None:
    width = sum(picture.get_width() + GAP for picture in pictures) - GAP
    sheet = pygame.Surface((width, max(picture.get_height() for picture in pictures)), pygame.SRCALPHA)
    left = 0
    for picture in pictures:
        left = sheet.blit(picture, picture.get_rect(bottomleft=(left, sheet.get_height()))).right + GAP
    pygame.image.save(sheet, IMAGES / name)
    print(IMAGES / name)


def phone_with_a_card_picked(browser: Browser, match: TableMatch) -> bytes:
    phone = Phone(browser)
    with contextlib.closing(ScriptedTable()) as table, phone.context:
        table.show(*in_match(match))
        phone.open(table.port)
        phone.join("Ada")
        for card in phone.until(phone.page.locator(".card.playable").all):
            card.tap()
            if phone.page.locator("button.space.lit").count() == 2:
                break
        phone.page.locator("button.space.lit").first.tap()
        return settled(phone)


def house_rules(browser: Browser) -> Iterator[bytes]:
    phone = Phone(browser)
    with contextlib.closing(ScriptedTable()) as table, phone.context:
        table.show(*leading.lobby(game="sevens"))
        phone.open(table.port)
        phone.join("Ada")
        phone.tap("Rules")
        for name in (None, "cover", "stranded-cards", "covered-shown"):
            if name:
                phone.show(table, *in_match(position(name)))
            if name == "cover":
                phone.page.locator(".card").first.tap()
            yield settled(phone)
            if not name:
                phone.choose("Close")


def manual(browser: Browser) -> None:
    shots = dict(shoot(browser, "upright"))
    match = played("sequence", 6, lambda m: m.turn == 0 and len(m.moves) < 42 and any(m.public().sequences))
    rows = {"phones.png": [shots[name] for name in MANUAL], "phones-house-rules.png": [*house_rules(browser)]}
    hand = phone_with_a_card_picked(browser, match)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDNIGHT_HOME"] = home
        with staging.unseen_app((1280, 720)) as app:
            room, you = in_match(match, None, address=staging.ADDRESS)
            staging.sit(app, State("link", "run", 1, room, replace(you, name="Screen")), role="screen")
            television = framed(app.display.surface, (12, 12), 12)
            save_side_by_side([television, framed(pygame.image.load(io.BytesIO(hand)))], "tv-and-phone.png")
            for name, pngs in rows.items():
                save_side_by_side([framed(pygame.image.load(io.BytesIO(png))) for png in pngs], name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("folder", nargs="?", type=Path)
    where.add_argument("--manual", action="store_true")
    parser.add_argument("--size", action="append", choices=SIZES)
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--language", action="append", choices=EVERY)
    args = parser.parse_args()
    with chromium() as browser:
        if args.manual:
            manual(browser)
        else:
            every_scene(browser, args.folder, args.size or SIZES, args.only or PARTS, args.language or ["en"])


if __name__ == "__main__":
    main()
