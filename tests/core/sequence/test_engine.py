from core.registry import GAMES

SEED = bytes(range(32))


class Stacked:
    def __init__(self, *cuts):
        self.cuts = list(cuts)

    def shuffled(self, cards):
        return bytes(self.cuts.pop(0))


def test_the_lowest_cut_deals_with_aces_high_and_a_tie_cuts_again():
    ace, two, other_two, king = 0, 1, 14, 12
    engine = GAMES["sequence"].new_engine(4, {"teams": 2})
    assert engine.first_dealer(Stacked([ace, two, king, other_two], [ace, king])) == 3
