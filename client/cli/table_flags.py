"""The flags that set a table up, for `host` and `serve`, and the settings that they make."""

import argparse
from typing import TYPE_CHECKING, Any

from client.cli import flags
from core.errors import SetupError
from core.registry import GAMES
from net.protocol.room import Settings

if TYPE_CHECKING:
    from net.storage.saves import SaveSummary


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, metavar="GAME", help=" or ".join(GAMES))
    flags.add_name(parser)
    count = flags.whole_number(0, 10**6)
    parser.add_argument("--players", type=count, metavar="N", help="seats at the table, bots included")
    parser.add_argument("--bots", type=count, default=0, metavar="N", help="seats to fill with bots")
    flags.add_level(parser, default=None)
    flags.add_game_options(parser)
    parser.add_argument("--resume", action="store_true", help="go on with the last unfinished match")
    parser.add_argument("--save", metavar="ID", help="with --resume: this match, from `cardnight saves`")
    text = "wait this long for a lost player on turn, before a bot plays for them (default: 30)"
    parser.add_argument("--away", type=flags.seconds, metavar="S", help=text)
    parser.add_argument(
        "--turn-time", type=flags.seconds, metavar="S", help="after this long, a bot makes the move"
    )
    parser.add_argument("--no-take-backs", action="store_true", help="no move can be taken back")
    for add_flag in (flags.add_pace, flags.add_record, flags.add_seed, flags.add_playouts):
        add_flag(parser)
    flags.add_network_flags(parser, hosts=True)


def chosen_save(args: argparse.Namespace) -> "SaveSummary | None":
    from net.storage import saves

    if args.save is not None and not args.resume:
        args.usage_error("--save goes with --resume")
    return None if args.save is None else saves.find(args.save)


def changeable_settings(args: argparse.Namespace) -> dict[str, Any]:
    """The settings that were given, of those that may change in the middle of a match."""
    pace = None if args.pace is None else args.pace / 1000
    given = {
        "level": args.level,
        "away": args.away,
        "away_was_given": None if args.away is None else True,
        "turn_time": args.turn_time,
        "take_backs": False if args.no_take_backs else None,
        "pace": pace,
        "playouts": args.playouts,
    }
    return {name: value for name, value in given.items() if value is not None}


def settings(args: argparse.Namespace, *, host_sits: bool, one_match: bool = False) -> Settings:
    from net.table.settings import objection

    game, options = flags.game_options(args)
    seats = args.players
    if seats is None and one_match:
        fitting = (
            n for n in game.seat_counts if n > args.bots and not objection(Settings(game.name, options), n)
        )
        seats = next(fitting, args.bots)
    if seats is not None:
        game.resolve_options(seats, options)
    most = seats or game.seat_counts[-1]
    if args.bots + (not one_match) > most:
        others = "" if one_match else " and you" if host_sits else " and a person"
        raise SetupError(f"{args.bots} bots{others} do not fit in {most} seats.")
    return Settings(game.name, options, seats, one_match=one_match, **changeable_settings(args))
