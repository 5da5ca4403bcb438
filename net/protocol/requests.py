"""Messages from a guest to the table, besides its orders."""

from core.looks import Look
from net.protocol.fields import Count, Endpoint, Frontend, Name, Port, Request, Role, Token
from net.protocol.journal import Entry
from net.protocol.orders import AnyOrder
from net.protocol.proofs import Mark, Proof


class Hello(Request, frozen=True):
    """Opens a link. It is repeated until a State that quotes `link` comes back."""

    link: Token  # random, and new each time that the guest has lost the table
    name: Name
    role: Role = "player"  # this and the name are wishes, which count unless I am returning
    frontend: Frontend = "window"
    table: Token | None = None  # the table that I was last at
    epoch: Count = 0  # the latest that I have seen of it
    returning: bool = False  # I want that table and no other
    surrendered: Token | None = None  # the last plan whose share I gave to an heir
    seen: Mark | None = None  # from a page, which keeps no journal: the latest that it has been shown
    look: Look | None = None  # the one that its player last chose


class Ping(Request, frozen=True):
    """Twice a second. `run` and `revision` are those of the last State that the guest took in."""

    link: Token
    run: Token
    revision: Count
    have: Count = 0  # entries in the guest's copy of the journal
    offer: Endpoint | None = None  # where it could host
    lacking: Proof | None = None  # of a copy that the guest has, and that the table's journal lacks


class Fetched(Request, frozen=True):
    """The answer to a Fetch: as many entries as fit a message."""

    first: Count
    entries: tuple[Entry, ...]


class Bye(Request, frozen=True):
    """The guest goes, and has destroyed any share. A seat in a match is kept for it."""

    link: Token
    leaving: bool = False  # its player chose Leave, so nobody should wait for them
    keep_open: bool = False  # from the host: the table plays on without its window


class Play(Request, frozen=True):
    """Repeated until a State has `you.made == id`, or a Rejected has the id."""

    id: Token
    prompt: Token
    text: Token


class Promise(Request, frozen=True):
    """The heir holds the proposed entry, and will add it to the journal if it takes over."""

    proposal: Token


class Surrender(Request, frozen=True):
    """The witness's answer to a Claim."""

    plan: Token
    share: Token


class Probe(Request, frozen=True):
    """One host asks another address whether the same table is there, and says where it is itself."""

    table: Token
    epoch: Count
    port: Port


AnyRequest = Hello | Ping | Fetched | Bye | Play | Promise | Surrender | Probe | AnyOrder
