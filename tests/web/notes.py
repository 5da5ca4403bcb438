"""Notes such as a table sends, in its words."""

from core.messages import msg, msg_n
from net.protocol.orders import Dismiss, GiveCode, Note, OrderChoice, RuleOnClaim, RuleOnTakeBack
from net.protocol.room import HoldInfo


def _note(key, text, *choices, last=None):
    return Note(key, text, (*choices, OrderChoice(Dismiss(key), last or msg("OK"))))


TIMED_OUT = _note(
    "played",
    msg_n(
        "Time ran out. A bot played {count} turn for you.",
        "Time ran out. A bot played {count} turns for you.",
        2,
    ),
)
NEEDS_CODE = _note(
    "claim",
    msg("To take {holder}’s seat, type the code that the host’s terminal now shows.", holder="Gus"),
    OrderChoice(GiveCode(), msg("Type the code")),
    last=msg("Cancel"),
)


def late(claims):
    prospect = msg("You can watch for now, and will be dealt into the next match.")
    text = msg("{prospect} Or is one of the empty seats yours?", prospect=prospect)
    return _note("arrival", text, *claims)


def asked_by(name, holder):
    text = msg("{name} asks for {holder}’s seat, and would see its cards. Is it {holder}?")
    answers = (
        OrderChoice(RuleOnClaim(name, 2, allowed=True), msg("Allow")),
        OrderChoice(RuleOnClaim(name, 2, allowed=False), msg("Refuse")),
    )
    return Note(f"claim:{name}", text.given(name=name, holder=holder), answers)


TAKE_BACK = HoldInfo(
    "take_back",
    msg("Take it back?"),
    msg("{name} asks to take back a move. {opponent} decides.", name="Bo", opponent="Cleo"),
)
TO_ALLOW = Note(
    "takeback:7",
    msg("May {name} take back the last turn?", name="Bo"),
    (
        OrderChoice(RuleOnTakeBack(7, allowed=True), msg("Allow")),
        OrderChoice(RuleOnTakeBack(7, allowed=False), msg("Refuse")),
    ),
)
TO_CANCEL = Note(
    "takeback:7",
    msg("{name} decides whether you may take back your move.", name="Cleo"),
    (OrderChoice(RuleOnTakeBack(7, allowed=False), msg("Cancel")),),
)
