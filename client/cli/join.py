"""`cardnight join` and `cardnight screen`: come to a table with a window."""

import argparse
import functools

from client.cli import flags
from net.protocol.room import SCREEN_NAME


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    join = commands.add_parser("join", help="join a table", description="Join a table.")
    join.set_defaults(run=run, role="player", fallback_name="")
    flags.add_name(join)
    join.add_argument("--watch", action="store_true", help="take no seat")
    text = "show a table for everyone to look at, with no hand on it"
    screen = commands.add_parser("screen", help=text, description=f"{text.capitalize()}.")
    screen.set_defaults(run=run, role="screen", fallback_name=SCREEN_NAME)
    for parser in (join, screen):
        text = "HOST or HOST:PORT; without it, a table is looked for on this network"
        parser.add_argument("address", nargs="?", metavar="ADDRESS", help=text)
        flags.add_window_flags(parser)
        flags.add_network_flags(parser, hosts=False)


def run(args: argparse.Namespace) -> int:
    from client import window
    from net import guest

    window.require_display()
    connect = None if args.address is None else functools.partial(guest.join, args.address)
    profile = flags.profile(args, args.role, "window", args.fallback_name)
    return window.open_table(connect, profile, fullscreen=args.fullscreen, display=args.display)
