"""Checks that the hands and the finale of a State, which come from another computer, can be drawn."""

from client.window.art.palette import TEAM_COLOURS
from client.window.games.renderer import DECK, are_cards, within
from core.moments import Finale, Reveal
from net.protocol.room import MatchInfo


def ending_fits(match: MatchInfo, seats: int, spaces: int) -> bool:
    return (match.reveal is None or _reveal_fits(match.reveal, seats)) and (
        match.finale is None or _finale_fits(match.finale, seats, spaces)
    )


def _reveal_fits(reveal: Reveal, seats: int) -> bool:
    cards = [left.card for hand in reveal.hands for left in hand.cards]
    return (
        len(reveal.hands) == seats
        and len(cards) <= len(DECK)
        and are_cards(cards)
        and within([reveal.seat], seats)
    )


def _finale_fits(finale: Finale, seats: int, spaces: int) -> bool:
    placed, move = [seat for standing in finale.podium for seat in standing.seats], finale.move
    return (
        len(placed) <= seats
        and all(standing.seats and standing.place > 0 for standing in finale.podium)
        and within([*placed, *(highlight.seat for highlight in finale.highlights)], seats)
        and within([standing.team for standing in finale.podium], len(TEAM_COLOURS))
        and len(finale.highlights) <= 3
        and (
            move is None
            or (within([move.seat], seats) and within([move.space], spaces) and are_cards([move.card]))
        )
    )
