"""The options of Sevens: the length of a match, the house rules, and the traditions that mix them."""

from core.errors import SetupError
from core.messages import msg, verbatim
from core.options import Option, Options, Tradition, Value
from core.sevens.state import LONGEST

DEFAULT_ROUNDS = 5

TARGETS: dict[Value, tuple[Value, ...]] = {
    "pips": (None, 50, 100, 200, 300, 500),
    "cards": (None, 10, 15, 25, 40, 60),
    "pot": (None, 10, 20, 30, 50, 75),
    "places": (None, 5, 10, 15, 20, 30),
}
"""What a lobby offers under each way of scoring. A column makes matches of about one length."""

_SEVENS = {"7H": "7♥", "7D": "7♦", "7C": "7♣", "7S": "7♠"}

# The compiled rules number each house rule's values in the order that they have here.
HOUSE_RULES = (
    Option(
        "opening",
        msg("Opening"),
        "what starts a round",
        (*_SEVENS, "any", "all"),
        "7H",
        words={
            **{card: verbatim(label) for card, label in _SEVENS.items()},
            "any": msg("Any seven"),
            "all": msg("All sevens"),
        },
        effects={
            **{card: msg("{card} opens the round.", card=label) for card, label in _SEVENS.items()},
            "any": msg("Any seven opens, from the dealer’s left."),
            "all": msg("The four sevens are laid out at the deal."),
        },
    ),
    Option(
        "ace",
        msg("Aces"),
        "at which end of a row the ace goes",
        ("low", "high"),
        "low",
        words={"low": msg("Low"), "high": msg("High")},
        effects={
            "low": msg("A row runs from the ace to the king."),
            "high": msg("The ace comes after the king."),
        },
    ),
    Option(
        "order",
        msg("Order"),
        "whether the six and the eight go down before the rest",
        ("free", "six_first"),
        "free",
        words={"free": msg("Either way"), "six_first": msg("Six first")},
        effects={
            "free": msg("A row grows either way."),
            "six_first": msg("A row takes its six, then its eight, then the rest."),
        },
    ),
    Option(
        "stuck",
        msg("When stuck"),
        "what a player does who has nothing to play",
        ("pass", "take", "cover", "limit"),
        "pass",
        words={
            "pass": msg("Just pass"),
            "take": msg("Take a card"),
            "cover": msg("Cover a card"),
            "limit": msg("Three passes"),
        },
        effects={
            "pass": msg("With nothing to play, you pass."),
            "take": msg("If you are stuck, your neighbour gives you a card."),
            "cover": msg("If you are stuck, you put a card face down."),
            "limit": msg("You have three passes. A fourth puts you out."),
        },
    ),
    Option(
        "again",
        msg("Play again after a row’s end"),
        "whoever ends a row may play again",
        (False, True),
        False,
        effects={False: msg("A turn is one card."), True: msg("End a row, and you may play again.")},
    ),
    Option(
        "score",
        msg("Scoring"),
        "how a round is scored",
        tuple(TARGETS),
        "pips",
        words={"pips": msg("Face value"), "cards": msg("Cards"), "pot": msg("Pot"), "places": msg("Places")},
        effects={
            "pips": msg("Each card that counts scores its face value."),
            "cards": msg("Each card that counts scores 1."),
            "pot": msg("Passes and leftover cards pay into a pot."),
            "places": msg("Play goes on for second place, third and so on."),
        },
    ),
)

OPTIONS = (
    Option(
        "rounds",
        msg("Rounds"),
        f"how many rounds (default: {DEFAULT_ROUNDS})",
        range(1, LONGEST + 1),
        offered=(1, 2, 3, 5, 7, 10, None),
        words={None: msg("No limit")},
        note=msg("How many times the cards are dealt."),
    ),
    Option(
        "target",
        msg("Score limit"),
        "end when a score reaches this",
        range(1, LONGEST + 1),
        offered=TARGETS["pips"],
        words={None: msg("None")},
        note=msg("The match ends when a score gets here."),
    ),
    *HOUSE_RULES,
)

TRADITIONS = (
    Tradition("standard", msg("Printed rules"), msg("As printed, and as Badam Satti in India."), {}),
    Tradition(
        "parliament",
        msg("Parliament"),
        msg("Britain: 7♦ opens, and each card left scores 1."),
        {"opening": "7D", "score": "cards"},
    ),
    Tradition(
        "fan-tan",
        msg("Fan Tan"),
        msg("United States: any seven opens, and the winner takes a pot."),
        {"opening": "any", "score": "pot"},
    ),
    Tradition(
        "ristiseiska",
        msg("Ristiseiska"),
        msg("Finland: as Sjuan, but 7♣ opens and sixes go first."),
        {"opening": "7C", "order": "six_first", "stuck": "take", "again": True, "score": "places"},
    ),
    Tradition(
        "sjuan",
        msg("Sjuan"),
        msg("Sweden: take a card when stuck, play again at a row’s end, and score by places."),
        {"stuck": "take", "again": True, "score": "places"},
    ),
    Tradition(
        "shichi-narabe",
        msg("Shichi Narabe"),
        msg("Japan: all sevens start down, you have three passes, and score by places."),
        {"opening": "all", "stuck": "limit", "score": "places"},
    ),
    Tradition(
        "pai-qi",
        msg("Pai Qi"),
        msg("China and Taiwan: 7♠ opens, and when stuck you put a card face down."),
        {"opening": "7S", "stuck": "cover"},
    ),
)

PRINTED: Options = {option.key: option.default for option in HOUSE_RULES}


def filled(options: Options) -> Options:
    """Raises SetupError for a mix that makes no game."""
    if options["stuck"] == "cover" and options["score"] == "pot":
        raise SetupError(msg("Covering does not go with a pot: nobody goes out first, to take it."))
    if options["stuck"] == "cover" and options["score"] == "places":
        raise SetupError(msg("Covering does not go with places: every hand empties at the same pace."))
    if options["score"] == "pot" and options["target"] and not options["rounds"]:
        raise SetupError(
            msg("A pot needs a number of rounds: chips go to and fro, and may never reach a limit.")
        )
    return options if options["rounds"] or options["target"] else {**options, "rounds": DEFAULT_ROUNDS}


def changed(options: Options, changes: Options) -> Options:
    """A new way of scoring takes the match's length with it."""
    after = options | changes
    was, now = (TARGETS[(PRINTED | each)["score"]] for each in (options, after))
    if now is not was and after.get("target"):
        after["target"] = now[was.index(after["target"])] if after["target"] in was else None
    if changes.get("score") == "pot" and not after.get("rounds"):
        after["rounds"] = DEFAULT_ROUNDS
    return after


def numbered(options: Options) -> list[int]:
    """The house rules, for the compiled state."""
    return [option.steps.index(options.get(option.key, option.default)) for option in HOUSE_RULES]
