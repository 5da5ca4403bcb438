"""The options of Sequence: the teams, the missed draw, and the house rules."""

from core.errors import SetupError
from core.messages import msg
from core.options import Option, Options, number
from core.sequence.layout import UNEVEN_TABLES

OPTIONS = (
    Option(
        "teams",
        msg("Teams"),
        "how many teams",
        (2, 3),
        words={None: msg("As fits")},
        note=msg("Two or three teams share the board."),
    ),
    Option(
        "missed_draw",
        msg("Missed draw"),
        "players draw for themselves",
        (False, True),
        default=False,
        note=msg("If on, draw for yourself or lose the card."),
    ),
    Option(
        "to_win",
        msg("Sequences to win"),
        "how many sequences win, with two teams",
        (1, 2, 3),
        words={None: msg("As printed")},
        effects={
            None: msg("Two teams need two sequences, and three teams one."),
            1: msg("The first sequence wins."),
            2: msg("With two teams, two sequences win."),
            3: msg("With two teams, three sequences win."),
        },
    ),
    Option(
        "board",
        msg("Board"),
        "whether the board's cards are shuffled at the deal",
        ("printed", "shuffled"),
        "printed",
        words={"printed": msg("Printed"), "shuffled": msg("Shuffled")},
        effects={
            "printed": msg("The board is the same in every game."),
            "shuffled": msg("The board’s cards are shuffled at the deal."),
        },
    ),
    Option(
        "uneven",
        msg("Uneven teams"),
        "let 5, 7 or 11 play in two teams",
        (False, True),
        False,
        effects={
            False: msg("The teams are of one size."),
            True: msg("5, 7 or 11 play in two teams, which take turns."),
        },
    ),
)


def fitted(players: int, options: Options) -> Options:
    """Raises SetupError if the players make no such teams.

    A house rule that changes nothing at this table goes back to its default, so the match is a printed one.
    """
    uneven = players in UNEVEN_TABLES
    teams = number(options, "teams") or (3 if players % 2 and not uneven else 2)
    if uneven and not options["uneven"]:
        sentence = msg("Without uneven teams, {players} cannot play, but {fewer} or {more} can.")
        raise SetupError(sentence.given(players=players, fewer=players - 1, more=players + 1))
    if uneven and teams == 3:
        raise SetupError(msg("{players} players can make two uneven teams, but not three.", players=players))
    if players % teams and not uneven:
        sentence = msg("{players} players cannot make {teams} equal teams, but they can make {other}.")
        raise SetupError(sentence.given(players=players, teams=teams, other=5 - teams))
    to_win = None if teams == 3 or options["to_win"] == 2 else options["to_win"]
    return {**options, "teams": teams, "to_win": to_win, "uneven": uneven}
