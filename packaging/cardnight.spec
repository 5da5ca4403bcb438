"""PyInstaller's recipe for a folder that runs with no Python. It packs the installed `cardnight`."""

import sys
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from client.window.art.icons import window_icon

PACKAGES = ("client", "net", "core")

# Commands are imported only when they are run, and compiled modules hide what they import.
modules = [name for package in PACKAGES for name in collect_submodules(package)]
files = [file for package in PACKAGES for file in collect_data_files(package)]
# The metadata holds the version, and the licences of all that is packed.
files += copy_metadata("cardnight", recursive=True)

# PyInstaller turns this into the system's own format, with Pillow. Linux programs carry no icon.
icon = Path(workpath) / "icon.png"
pygame.image.save(window_icon(1024), icon)

analysis = Analysis(
    [str(Path(SPECPATH) / "launch.py")],
    hiddenimports=modules,
    datas=files,
    # Libraries import these only if they are there, and the game needs none of them.
    excludes=["PIL", "numpy", "setuptools", "pkg_resources", "readline", "tkinter"],
)
# Every Linux has these, and an older copy would stop a newer system's graphics drivers from loading.
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++", "libgcc_s"))]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="cardnight",
    icon=None if sys.platform == "linux" else str(icon),
    # Commands print to a terminal, but a double click shows only the game's window.
    console=True,
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
COLLECT(program, binaries, analysis.datas, name="cardnight", upx=False)
