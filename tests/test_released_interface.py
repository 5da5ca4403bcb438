"""Every flag and public name that was released is still there, and takes what it took."""

import inspect
import json
import pkgutil
from pathlib import Path

import pytest

from client.cli.dispatch import build_parser

RELEASED = json.loads((Path(__file__).parent / "samples" / "interface-1.0.json").read_text())
ADDED_SINCE = {
    "core.Match": ["game", "players", "options=", "seed="],
    "core.Match.from_view": ["view", "seed="],
    "core.Match.legal_moves": ["self", "seat="],
    "core.Match.play": ["self", "move", "seat="],
    "core.Match.view": ["self", "seat="],
    "core.Match.copy": ["self"],
    "core.Match.record": ["self"],
    **{f"core.Match.{name}": None for name in ("to_move", "finished", "winners", "round", "scores")},
}


@pytest.mark.parametrize(("command", "flags"), RELEASED["flags"].items())
def test_a_command_has_its_flags(command, flags):
    parser = build_parser()
    [subcommands] = [action for action in parser._actions if action.dest == "command"]
    assert set(flags) <= set(subcommands.choices.get(command, parser)._option_string_actions)
    assert command in ("", *subcommands.choices)


@pytest.mark.parametrize(("name", "released"), (RELEASED["python"] | ADDED_SINCE).items())
def test_a_public_name_takes_its_arguments_in_their_order_and_needs_no_more(name, released):
    """In the sample, a name that ends in = has a default."""
    found = pkgutil.resolve_name(name.replace(".", ":", 1))
    if released is not None:
        parameters = list(inspect.signature(found).parameters.values())
        assert [each.name for each in parameters[: len(released)]] == [each.rstrip("=") for each in released]
        assert {each.name for each in parameters if each.default is each.empty} <= set(released)
