"""What a guest must remember of its table even if its program is restarted."""

from msgspec import Struct

from net.protocol.fields import Endpoint


class LastTable(Struct, frozen=True, omit_defaults=True):
    table: str
    epoch: int
    places: tuple[Endpoint, ...] = ()  # where the table has been, and where it could go
    surrendered: str | None = None  # the last plan whose share went to an heir
