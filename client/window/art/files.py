"""Where the bundled fonts and pictures are."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
REGULAR_FONT = ASSETS / "fonts" / "DejaVuSans.ttf"
BOLD_FONT = ASSETS / "fonts" / "DejaVuSans-Bold.ttf"
SERIF_FONT = ASSETS / "fonts" / "DejaVuSerifCondensed-Bold.ttf"
COURTS = ASSETS / "courts"

SHARED = ASSETS.parent / "web" / "art"  # with the page
DISPLAY_FONT = SHARED / "LilitaOne-Regular.ttf"
PICTURES = SHARED / "pictures.svg"
SOUNDS = SHARED / "sounds.json"
