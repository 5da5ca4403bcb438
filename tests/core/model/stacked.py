"""Starts the model with the cards of a record."""

from tests.core.model.sequence import Sequence
from tests.core.model.sevens import Sevens


class Stacked:
    """Stands in for chance: it names that dealer, and each shuffle comes out as the next of those orders."""

    def __init__(self, dealer, orders):
        self.dealer = dealer
        self.orders = iter(orders)

    def randrange(self, _):
        return self.dealer

    def sample(self, cards, _):
        order = list(next(self.orders))
        assert sorted(order) == sorted(cards)
        return order


def sevens_deck(written):
    hands, first = written["hands"], written["dealer"] + 1
    return [hands[(first + index) % len(hands)][index // len(hands)] for index in range(52)]


def sequence_shuffles(written):
    pile, *reshuffles = written["draw_piles"]
    deck = pile + [card for hand in written["hands"] for card in hand][::-1]
    board = [[card for card in written["board"] if card != "**"]] if "board" in written else []
    return [deck, *board, *reshuffles]


def dealt_as(document):
    players, rounds, options = len(document["players"]), document["rounds"], document["options"]
    if document["game"] == "sevens":
        return Sevens(players, Stacked(rounds[0]["dealer"], map(sevens_deck, rounds)), **options)
    return Sequence(players, rng=Stacked(rounds[0]["dealer"], sequence_shuffles(rounds[0])), **options)
