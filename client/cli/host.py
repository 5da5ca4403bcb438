"""`cardnight host`: open a table."""

import argparse
from typing import TYPE_CHECKING, Any

from client.cli import flags
from core.errors import SetupError
from core.registry import GAMES
from net.protocol.room import Settings

if TYPE_CHECKING:
    from net.guest import Guest
    from net.guest.profile import Profile


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("host", help="host a table and sit down at it", description="Host a table.")
    parser.set_defaults(run=run)
    parser.add_argument("game", nargs="?", choices=GAMES, metavar="GAME", help=" or ".join(GAMES))
    flags.add_name(parser)
    count = flags.whole_number(0, 10**6)
    parser.add_argument("--players", type=count, metavar="N", help="seats at the table, bots included")
    parser.add_argument("--bots", type=count, default=0, metavar="N", help="seats to fill with bots")
    flags.add_level(parser, default=None)
    flags.add_game_options(parser)
    parser.add_argument(
        "--headless", action="store_true", help="no window and no seat: start when full, play one match"
    )
    parser.add_argument("--resume", action="store_true", help="go on with the last unfinished match")
    parser.add_argument("--save", metavar="ID", help="with --resume: this match, from `cardnight saves`")
    text = "wait this long for a lost player on turn, before a bot plays for them (default: 30)"
    parser.add_argument("--away", type=flags.seconds, metavar="S", help=text)
    parser.add_argument(
        "--turn-time", type=flags.seconds, metavar="S", help="after this long, a bot makes the move"
    )
    for add in (flags.add_pace, flags.add_record, flags.add_seed, flags.add_playouts, flags.add_window_flags):
        add(parser)
    flags.add_network_flags(parser, hosts=True)


def run(args: argparse.Namespace) -> int:
    from net import guest
    from net.storage import saves

    if args.save is not None and not args.resume:
        args.usage_error("--save goes with --resume")
    settings = None if args.resume else _settings(args)
    save = None if args.save is None else saves.find(args.save)

    def connect(profile: "Profile") -> "Guest":
        if settings is None:
            return guest.resume(profile, save, name=args.name, **_changeable_settings(args))
        return guest.host(settings, profile, seed=args.seed, bots=args.bots)

    if args.headless:
        from client.cli import console

        return console.follow_match(connect(flags.profile(args, "watcher", "program", "Table")), invite=True)

    from client import window

    window.require_display()
    return window.open_table(
        connect, flags.profile(args, "player", "window"), fullscreen=args.fullscreen, display=args.display
    )


def _changeable_settings(args: argparse.Namespace) -> dict[str, Any]:
    """The settings that were given, of those that may change in the middle of a match."""
    pace = None if args.pace is None else args.pace / 1000
    given = {
        "level": args.level,
        "away": args.away,
        "away_was_given": None if args.away is None else True,
        "turn_time": args.turn_time,
        "pace": pace,
        "playouts": args.playouts,
    }
    return {name: value for name, value in given.items() if value is not None}


def _settings(args: argparse.Namespace) -> Settings:
    from net.table.settings import objection

    game, options = flags.game_options(args)
    seats = args.players
    if seats is None and args.headless:
        fitting = (
            n for n in game.seat_counts if n > args.bots and not objection(Settings(game.name, options), n)
        )
        seats = next(fitting, args.bots)
    if seats is not None:
        game.resolve_options(seats, options)
    most = seats or game.seat_counts[-1]
    if args.bots + (not args.headless) > most:
        raise SetupError(f"{args.bots} bots{'' if args.headless else ' and you'} do not fit in {most} seats.")
    return Settings(game.name, options, seats, one_match=args.headless, **_changeable_settings(args))
