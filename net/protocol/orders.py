"""Orders: all that a guest may ask of the table, moves aside. The table lists those that each may give."""

from msgspec import Struct, field

from core.looks import Look
from core.messages import Message
from core.options import Options
from core.view import Level
from net.protocol.fields import Count, Name, Request, SeatNumber, Seconds, Token


class Order(Request, frozen=True):
    pass


class Ready(Order, frozen=True):
    """For the next round."""


class AskHint(Order, frozen=True):
    pass


class CallTalk(Order, frozen=True):
    seat: SeatNumber


class RuleOnTalk(Order, frozen=True):
    """From the referee."""

    upheld: bool


class Insist(Order, frozen=True):
    """Go on at a stranded table."""


class Rename(Order, frozen=True):
    """Listed with the guest's present name, in place of which a screen puts the new one."""

    name: Name


class ChangeLook(Order, frozen=True):
    """Listed with the guest's present look. A character that someone else has is refused."""

    look: Look


class React(Order, frozen=True):
    """Listed empty, for a screen to fill in with a key of `core.looks.REACTIONS`."""

    reaction: Token = ""


class Sit(Order, frozen=True):
    """A watcher takes a seat: in the lobby at once, or else in the next match."""


class Stand(Order, frozen=True):
    """A player gives up their seat in the lobby, or stops waiting for one, and watches."""


class Dismiss(Order, frozen=True):
    """The guest has read a note, or declines what it offers."""

    note: Token


class ClaimSeat(Order, frozen=True):
    """Someone without a seat says that an absent player's is theirs."""

    seat: SeatNumber


class RuleOnClaim(Order, frozen=True):
    claimant: Name
    seat: SeatNumber
    allowed: bool


class GiveCode(Order, frozen=True):
    """Backs a claim with the code from the host's terminal. Listed empty, for a screen to fill in."""

    code: Token = ""


class TakeBack(Order, frozen=True):
    """A player asks to take back their last turn."""

    turn: Count  # the place at which it began, so that asking twice takes back one turn


class RuleOnTakeBack(Order, frozen=True):
    """From an opponent, or as a refusal from the player who asked."""

    turn: Count
    allowed: bool


class LeaderOrder(Order, frozen=True):
    """Taken only from the guest who leads the table, and from the host's window."""


class HandLead(LeaderOrder, frozen=True):
    name: Name


class TakeLead(LeaderOrder, frozen=True):
    """From the host's window."""


class BecomeScreen(LeaderOrder, frozen=True):
    """The host's window gives up the lead, and its seat too unless that has a hand."""


class ChooseGame(LeaderOrder, frozen=True):
    """The options replace those chosen before."""

    game: Token
    options: Options = field(default_factory=dict)


class SetHints(LeaderOrder, frozen=True):
    on: bool


class AllowHints(LeaderOrder, frozen=True):
    """For one player, while the table has none."""

    seat: SeatNumber
    on: bool


class SetReactions(LeaderOrder, frozen=True):
    on: bool


class SetTurnTime(LeaderOrder, frozen=True):
    seconds: Seconds | None


class SetTakeBacks(LeaderOrder, frozen=True):
    on: bool


class SetPace(LeaderOrder, frozen=True):
    seconds: Seconds


class AddBot(LeaderOrder, frozen=True):
    level: Level | None = None


class FillSeats(LeaderOrder, frozen=True):
    """Adds as many bots as it takes to make a game."""


class SeatBot(LeaderOrder, frozen=True):
    """Puts a bot in a seat, whose player then watches, or changes the level of the bot that is there."""

    seat: SeatNumber
    level: Level


class GiveSeat(LeaderOrder, frozen=True):
    """Gives a watcher the seat of a bot or of a dropped player."""

    seat: SeatNumber
    watcher: Name


class Remove(LeaderOrder, frozen=True):
    """Sends a player or a watcher away. In a match a bot takes the seat; in the lobby the seat goes."""

    name: Name


class SwapSeats(LeaderOrder, frozen=True):
    """A seat decides a team, so this changes teams too."""

    first: SeatNumber
    second: SeatNumber


class ShuffleSeats(LeaderOrder, frozen=True):
    pass


class Start(LeaderOrder, frozen=True):
    """From the lobby, or from the results to play again."""


class NextRound(LeaderOrder, frozen=True):
    """Deals without waiting for those who are not ready."""


class Pause(LeaderOrder, frozen=True):
    on: bool


class GoOn(LeaderOrder, frozen=True):
    """Stops waiting for those who are absent. Bots play for them."""


class StopForTonight(LeaderOrder, frozen=True):
    """Closes the table for everyone, and keeps any unfinished match to be resumed."""


class EndMatch(LeaderOrder, frozen=True):
    pass


class ToLobby(LeaderOrder, frozen=True):
    """From the results."""


class ShowAddress(LeaderOrder, frozen=True):
    """Picks which of `Room.addresses` the QR code holds."""

    host: Token


AnyOrder = (
    Ready | AskHint | CallTalk | RuleOnTalk | Insist | Rename | ChangeLook | React | Sit | Stand
    | Dismiss | ClaimSeat | RuleOnClaim | GiveCode | TakeBack | RuleOnTakeBack
    | HandLead | TakeLead | BecomeScreen | ChooseGame | SetHints | SetTurnTime | SetTakeBacks | SetPace
    | AllowHints | SetReactions | AddBot | FillSeats | SeatBot | GiveSeat | Remove | SwapSeats
    | ShuffleSeats | Start | NextRound | Pause | GoOn | StopForTonight | EndMatch | ToLobby | ShowAddress
)  # fmt: skip


class OrderChoice(Struct, frozen=True, omit_defaults=True):
    order: AnyOrder
    label: Message | str  # a string is a name or an address, shown as it is
    chosen: bool = False  # this is how things stand now
    note: Message | None = None  # a line on what it means
    refusal: Message | None = None  # why the table would refuse it, as things stand


class AllowedOrder(Struct, frozen=True, omit_defaults=True):
    """Something that a guest may do now: one `order` for a button, or `choices` for a menu or a dial."""

    key: str  # the order's `type`, or for a game's option the key of its SettingInfo
    label: Message
    order: AnyOrder | None = None
    choices: tuple[OrderChoice, ...] = ()
    seat: int | None = None  # the seat that it concerns
    watcher: str | None = None  # or the watcher
    question: Message | None = None  # to ask before it is sent: "End the match?"
    consequence: Message | None = None  # what will follow from it


def button(order: AnyOrder, label: Message) -> AllowedOrder:
    return AllowedOrder(str(order.__struct_config__.tag), label, order)


def menu(label: Message, choices: list[OrderChoice], seat: int | None = None) -> AllowedOrder:
    return AllowedOrder(str(choices[0].order.__struct_config__.tag), label, choices=tuple(choices), seat=seat)


class Note(Struct, frozen=True, omit_defaults=True):
    """What one guest should read or answer. It stays beside the table, and does not hold up play."""

    key: str  # the same for as long as it is the same note
    text: Message
    choices: tuple[OrderChoice, ...] = ()  # the likeliest first, and any that dismisses it last
