"""`cardnight` with no command: the window, at its home screen."""

import argparse

from client.cli import flags


def add_flags(parser: argparse.ArgumentParser) -> None:
    flags.add_window_flags(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from client import window
    from net.guest.profile import Profile

    window.require_display()
    profile = Profile(name="", page=flags.PAGE, verbose=args.verbose)
    return window.open_home(profile, fullscreen=args.fullscreen, display=args.display)
