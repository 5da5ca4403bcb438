"""What everyone sees of a match of Sevens."""

from core.view import Move, Public


class SevensPublic(Public, frozen=True, kw_only=True, omit_defaults=True, tag="sevens"):
    rows: tuple[tuple[str, ...], ...]  # the cards down in S, H, D and C, each lowest first
    playable: tuple[str, ...]  # the cards that could go down next, whoever holds them
    round: int  # from 1
    round_moves: tuple[Move, ...]  # a secret one has `??` for its card
    round_scores: tuple[tuple[int, ...], ...]  # for each finished round, by seat
    scores: tuple[int, ...]  # their totals
    # The rest is for house rules, and stays empty in a game that has no use for it.
    passes: tuple[int, ...] = ()  # by seat, in this round
    passes_left: tuple[int, ...] = ()  # by seat, under `limit`
    put_out: tuple[int, ...] = ()  # the seats that a fourth pass has put out, in that order
    stranded: tuple[str, ...] = ()  # their cards, face up, that have yet to join a row
    covered: tuple[int, ...] = ()  # how many cards each seat has put face down
    taker: int | None = None  # the seat to which the seat on turn must now give a card
    again: bool = False  # the seat on turn has ended a row, and may play on or stop
    pot: int | None = None  # the chips paid in this round
    places: tuple[int | None, ...] = ()  # by seat, from 0, once it is settled
    round_winners: tuple[int, ...] = ()  # once the round has ended
    counted: tuple[tuple[str, ...], ...] = ()  # by seat, what counts, as far as everyone knows it
