"""Adds Pegs to a copy of the project, by the steps of "Adding a game" in docs/architecture.md."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
FOLDERS = {"core": "core/pegs", "window": "client/window/games/pegs", "page": "client/web/games/pegs"}
# For each list of games: a line to put first, and what becomes of the list itself.
LISTS = {
    "core/registry.py": ("from core.pegs.game import Pegs", "for game in (", "for game in (Pegs(), "),
    "client/window/games/__init__.py": (
        "from client.window.games.pegs.renderer import PegsRenderer",
        "]] = {",
        ']] = {"pegs": PegsRenderer(),',
    ),
    "client/web/games/list.js": ('export { pegs } from "./pegs/view.js";', "", ""),
}
SCRIPTS = ["scripts/generate_page_protocol.py", "scripts/extract_messages.py"]


def copy_with_pegs(copy):
    """The copy keeps the other games' compiled modules without their sources, so only Pegs is built."""
    for package in ("core", "net", "client", "scripts"):
        shutil.copytree(ROOT / package, copy / package, ignore=shutil.ignore_patterns("*.pyx"))
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)

    for source, target in FOLDERS.items():
        shutil.copytree(HERE / source, copy / target)
    for name, (line, old, new) in LISTS.items():
        text = (copy / name).read_text("utf-8")
        assert old in text
        (copy / name).write_text(f"{line}\n{text.replace(old, new, 1)}", "utf-8")
    run(copy, "setup.py", "build_ext", "--inplace")
    for script in SCRIPTS:
        run(copy, "-m", script.removesuffix(".py").replace("/", "."))


def run(copy, *words):
    done = subprocess.run([sys.executable, *map(str, words)], cwd=copy, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
