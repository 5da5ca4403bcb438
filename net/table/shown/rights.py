"""What the table knows of one guest that the room does not show."""

from typing import NamedTuple

from core.looks import Look


class Rights(NamedTuple):
    name: str
    seat: int | None = None
    is_person: bool = True
    has_prompt: bool = False
    leads: bool = False
    is_referee: bool = False
    is_waiting: bool = False  # for a seat
    namesakes_seat: int | None = None
    host: str | None = None  # the present name of the host's own player, who cannot be removed
    is_host_window: bool = False
    take_back: int | None = None  # the turn that it may ask to take back
    could_lead: tuple[str, ...] = ()  # the names of those to whom the lead can be handed
    look: Look | None = None

    @property
    def gives_orders(self) -> bool:
        return self.leads or self.is_host_window
