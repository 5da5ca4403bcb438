"""How every menu groups the orders that a guest may give."""

from msgspec import Struct

from core.messages import Message, msg


class MenuGroup(Struct, frozen=True, omit_defaults=True):
    heading: Message
    keys: tuple[str, ...]  # of its orders, in the order in which they are listed
    final: bool = False  # these cannot be undone, so they stand apart


YOU = MenuGroup(msg("You"), ("rename", "changelook", "sit", "stand", "claimseat", "becomescreen"))
MATCH = MenuGroup(
    msg("The match"), ("pause", "goon", "nextround", "takeback", "calltalk", "start", "tolobby")
)
TABLE = MenuGroup(
    msg("The table"),
    (
        *("sethints", "allowhints", "setreactions", "setturntime", "settakebacks", "setpace"),
        *("handlead", "takelead", "showaddress"),
    ),
)
FINAL = MenuGroup(msg("Cannot be undone"), ("insist", "remove", "endmatch", "stopfortonight"), final=True)
MENU_GROUPS = YOU, MATCH, TABLE, FINAL
