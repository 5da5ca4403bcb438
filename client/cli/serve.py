"""`cardnight serve`: a table with no window, which lasts from match to match."""

import argparse

from client.cli import flags, table_flags
from net.protocol.room import TERMINAL_NAME


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    text = "open a table with no window, to be led from a phone"
    parser = commands.add_parser("serve", help=text, description=f"{text.capitalize()}.")
    parser.set_defaults(run=run)
    table_flags.add(parser)
    parser.add_argument("--new", action="store_true", help="open a lobby even if a match is unfinished")


def run(args: argparse.Namespace) -> int:
    from client.cli import console
    from net import guest
    from net.storage import saves

    if args.new and args.resume:
        args.usage_error("--new does not go with --resume")
    save = table_flags.chosen_save(args)
    settings = table_flags.settings(args, host_sits=False)
    profile = flags.profile(args, "watcher", "program", TERMINAL_NAME)
    if not (args.new or args.resume):
        save = saves.last_served()
    if save or args.resume:
        terminal = guest.resume(profile, save, name=args.name, **table_flags.changeable_settings(args))
    else:
        terminal = guest.host(settings, profile, seed=args.seed, bots=args.bots)
    return console.follow_table(terminal)
