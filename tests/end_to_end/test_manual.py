"""The manual's commands run, its links lead somewhere, and it names every flag."""

import re
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from client.cli.dispatch import build_parser
from tests.support.display import virtual_display
from tests.support.lan import private_lan
from tests.support.processes import until

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), ROOT / "fuzz" / "README.md"]


def commands(page):
    """The words after `cardnight`, for each such command in a block of shell."""
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    found = re.findall(r"^(?:.*&& )?(?:uv run )?cardnight\b(.*)$", "".join(blocks), re.MULTILINE)
    return [shlex.split(rest, comments=True) for rest in found]


def opens_a_window(args):
    if args.command == "replay":
        return not args.json
    return args.command in (None, "join", "screen") or (args.command == "host" and not args.headless)


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_on_a_page_run_in_order(page, programs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    with private_lan() as lan, virtual_display() as display:
        monkeypatch.setenv("DISPLAY", display)
        for words in commands(page):
            program = programs.start("reader", *words, on=lan.on(1))
            args = build_parser().parse_args(words)
            if args.command == "serve":
                program.says("The table is open")
                program.process.send_signal(signal.SIGINT)
                program.finish()
            elif opens_a_window(args):
                search = ["xdotool", "search", "--onlyvisible", "--pid", str(program.process.pid)]
                until(lambda s=search: subprocess.run(s, capture_output=True).stdout, what=words)
                program.process.send_signal(signal.SIGINT)
                program.finish(130)
            else:
                program.finish()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)]
    folders = "benchmarks|client|core|fuzz|net|packaging|scripts|tests"
    paths = [ROOT / path for path in re.findall(rf"(?<![\w/])(?:{folders})/[\w/.-]*\w", text)]
    modules = [
        ROOT / f"benchmarks/{name.replace('.', '/')}.py"
        for name in re.findall(r"-m benchmarks\.([\w.]+)", text)
    ]
    named = [path for path in (*links, *paths, *modules) if "NAME" not in path.parts]
    assert [path for path in named if not path.exists()] == []


def test_every_flag_is_in_the_manual():
    parser = build_parser()
    [subcommands] = [action for action in parser._actions if action.dest == "command"]
    flags = {flag for each in subcommands.choices.values() for flag in each._option_string_actions}
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert {flag for flag in flags if flag not in manual} == set()


# For each of the README's figures: its words there, and its cell in docs/performance.md.
FIGURES = {
    "{} times as fast": "times as fast as OpenSpiel's C++ playouts | {} |",
    "{}% at two-player Sequence": "| Sequence | `expert` | `normal` | 2,000 | {}% ",
    "{}% of four-player rounds": "| Sevens | `expert` | three `normal` | 10,000 | {}% ",
    "twelve guests in {} ms": "| the table, with its save | {} ms |",
    "replaced in {} s": "| hand over, when the host is killed | {} s |",
}


def test_the_readmes_figures_are_the_manuals():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    section = " ".join(readme.partition("## Figures")[2].partition("\n## ")[0].split())
    manual = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    numbers = re.findall(r"\d+(?:\.\d+)?", section)
    for number, (words, cell) in zip(numbers, FIGURES.items(), strict=True):
        assert words.format(number) in section
        assert cell.format(number) in manual
