"""`cardnight saves`: list the unfinished matches on this computer, or delete one."""

import argparse
import json
import sys
from typing import TYPE_CHECKING, Any

from core.messages import english
from core.registry import GAMES
from core.text import printable

if TYPE_CHECKING:
    from net.storage.saves import SaveSummary


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    text = "list the unfinished matches on this computer"
    parser = commands.add_parser("saves", help=text, description=f"{text.capitalize()}.")
    parser.set_defaults(run=run)
    parser.add_argument("--json", action="store_true", help="print a list of objects, for a program")
    parser.add_argument("--delete", metavar="ID", help="delete that match, and list the rest")


def run(args: argparse.Namespace) -> int:
    from net.storage import saves

    if args.delete is not None:
        saves.delete(args.delete)
        print(f"Deleted {printable(args.delete)}.", file=sys.stderr)
    found = [_facts(saved) for saved in saves.unfinished()]
    if args.json:
        print(json.dumps(found))
        return 0
    for facts in found:
        print(printable(_line(facts)))
    hint = "Go on with one: cardnight host --resume --save ID"
    print(hint if found else "There is no unfinished match on this computer.", file=sys.stderr)
    return 0


def _facts(saved: "SaveSummary") -> dict[str, Any]:
    from client.window.games import RENDERERS  # they word the score, and open no window for it

    renderer = RENDERERS[saved.game]
    scored = renderer.totals(saved.public) is not None
    return {
        "id": saved.id,
        "game": saved.game,
        "players": saved.players,
        "saved": saved.saved_at.isoformat(timespec="seconds"),
        "moves": saved.moves,
        "scores": saved.save.replayed.match.scores if scored and saved.save.replayed else None,
        "standing": english(renderer.standing(saved.public)),
        "running": saved.running,
        "table": saved.table,
    }


def _line(facts: dict[str, Any]) -> str:
    players = facts["players"]
    if facts["scores"]:
        players = [f"{name} ({points})" for name, points in zip(players, facts["scores"], strict=True)]
    when, game = facts["saved"][:16].replace("T", " "), english(GAMES[facts["game"]].title)
    running = " Its table is still running." if facts["running"] else ""
    return f"{facts['id']}  {when}  {game:8}  {', '.join(players)}. {facts['standing']}.{running}"
