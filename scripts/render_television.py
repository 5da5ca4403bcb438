"""Takes pictures of /screen in Chromium, on loopback.

uv run --group browser python scripts/render_television.py FOLDER   every scene, at 720p and 1080p
uv run --group browser python scripts/render_television.py          the picture in docs/images
"""

import argparse
import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from playwright.sync_api import Browser  # noqa: E402

from tests.web.browser import chromium  # noqa: E402
from tests.web.scenes import CODE  # noqa: E402
from tests.web.scripted import ScriptedTable  # noqa: E402
from tests.web.shared_screen import scenes  # noqa: E402
from tests.web.shared_screen.television import SIZES, Television  # noqa: E402

PICTURE = ROOT / "docs" / "images" / "browser-screen.png"


def shoot(browser: Browser, size: str) -> Iterator[tuple[str, bytes]]:
    """Yields each scene's name and PNG."""
    television = Television(browser, size)
    with contextlib.closing(ScriptedTable(code=CODE)) as table, television.context:
        for name in scenes.walk(television, table):
            yield name, television.page.screenshot()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    with chromium() as browser:
        if folder is None:
            PICTURE.write_bytes(dict(shoot(browser, "720p"))["sequence"])
            return
        folder.mkdir(parents=True, exist_ok=True)
        for size in SIZES:
            for number, (name, png) in enumerate(shoot(browser, size)):
                (folder / f"{size}-{number:02}-{name}.png").write_bytes(png)


if __name__ == "__main__":
    main()
