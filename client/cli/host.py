"""`cardnight host`: open a table."""

import argparse
from typing import TYPE_CHECKING

from client.cli import flags, table_flags
from net.protocol.room import TERMINAL_NAME

if TYPE_CHECKING:
    from net.guest import Guest
    from net.guest.profile import Profile


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("host", help="host a table and sit down at it", description="Host a table.")
    parser.set_defaults(run=run)
    table_flags.add(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--screen", action="store_true", help="no seat: the window is the shared screen, and a phone leads")
    add("--headless", action="store_true", help="no window and no seat: start when full, play one match")
    flags.add_window_flags(parser)


def run(args: argparse.Namespace) -> int:
    from net import guest

    save, settings = table_flags.chosen_save(args), None
    if not args.resume:
        settings = table_flags.settings(args, host_sits=not args.screen, one_match=args.headless)

    def connect(profile: "Profile") -> "Guest":
        if settings is None:
            changes = table_flags.changeable_settings(args)
            return guest.resume(profile, save, name=args.name, one_match=args.headless, **changes)
        return guest.host(settings, profile, seed=args.seed, bots=args.bots)

    if args.headless:
        from client.cli import console

        terminal = connect(flags.profile(args, "watcher", "program", TERMINAL_NAME))
        return console.follow_match(terminal, invite=True)

    from client import window

    window.require_display()
    profile = flags.profile(args, "screen" if args.screen else "player", "window")
    return window.open_table(connect, profile, fullscreen=args.fullscreen, display=args.display)
