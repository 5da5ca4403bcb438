"""`cardnight bot`: play one match at a real table, with no window."""

import argparse
import functools

from client.cli import flags
from net.protocol.room import USUAL_PACE


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    text = "Join as a player with no window, and print each move of the match."
    parser = commands.add_parser("bot", help="join as a player with no window", description=text)
    parser.set_defaults(run=run)
    parser.add_argument("address", metavar="ADDRESS", help="HOST or HOST:PORT")
    for add in (flags.add_name, flags.add_level, flags.add_pace, flags.add_playouts, flags.add_record):
        add(parser)
    flags.add_network_flags(parser, hosts=False)


def run(args: argparse.Namespace) -> int:
    from client.cli import console
    from core.bots.levels import choose_move
    from net.guest import join
    from net.guest.bot_seat import BotSeat

    guest = join(args.address, flags.profile(args, "player", "program", "Bot"))
    choose = functools.partial(choose_move, level=args.level, playouts=args.playouts)
    pace = USUAL_PACE if args.pace is None else args.pace / 1000
    return console.follow_match(guest, seat=BotSeat(guest, choose, pace))
