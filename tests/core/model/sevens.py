"""Sevens, with lists of strings."""

from collections import Counter
from itertools import product

RANKS = "A23456789TJQK"
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
SEVENS = ["7S", "7H", "7D", "7C"]
HOUSE_RULES = {
    "opening": ["7H", "7D", "7C", "7S", "any", "all"],
    "ace": ["low", "high"],
    "order": ["free", "six_first"],
    "stuck": ["pass", "take", "cover", "limit"],
    "again": [False, True],
    "score": ["pips", "cards", "pot", "places"],
}
PRINTED = {key: values[0] for key, values in HOUSE_RULES.items()}
ALL_MIXES = [dict(zip(HOUSE_RULES, values, strict=True)) for values in product(*HOUSE_RULES.values())]
REFUSED_MIXES = [mix for mix in ALL_MIXES if mix["stuck"] == "cover" and mix["score"] in ("pot", "places")]
MIXES = [mix for mix in ALL_MIXES if mix not in REFUSED_MIXES]
SOME_MIXES = MIXES[1::29]  # every value is in several of them


def value(card, ace="low"):
    return 14 if (card[0], ace) == ("A", "high") else RANKS.index(card[0]) + 1


class Sevens:
    def __init__(self, players, rng, rounds=None, target=None, **house):
        self.players = players
        self.seats = range(players)
        self.rng = rng
        self.options = {"rounds": rounds, "target": target} | house
        self.rules = PRINTED | house
        self.ranks = RANKS if self.rules["ace"] == "low" else RANKS[1:] + "A"
        self.rounds = []
        self.round_scores = []
        self.scores = [0] * players
        self.finished = False
        self.winners = []
        self.seen = Counter()  # the rarer rules that came into play
        self.dealer = rng.randrange(players)
        self.deal()

    def deal(self):
        if self.rounds:
            self.dealer = (self.dealer + 1) % self.players
        self.hands = [[] for _ in self.seats]
        for index, card in enumerate(self.rng.sample(DECK, 52)):
            self.hands[(self.dealer + 1 + index) % self.players].append(card)
        self.rounds.append({"dealer": self.dealer, "hands": [list(hand) for hand in self.hands], "moves": []})
        self.table = set()
        self.passes = [0] * self.players
        self.passes_left = [3] * self.players
        self.passes_since_a_card = 0
        self.gone_out = []  # seats that have played their last card, in that order
        self.put_out = []
        self.stranded = []
        self.lost = [[] for _ in self.seats]  # covered, or laid down by a fourth pass
        self.secrets = []  # (the move's number, its seat, its word, the card, who took it)
        self.taker = None
        self.again = False
        self.round_winner = None
        opening = self.rules["opening"]
        if opening == "any":
            self.turn = (self.dealer + 1) % self.players
        else:
            first = "7D" if opening == "all" else opening
            self.turn = next(seat for seat in self.seats if first in self.hands[seat])
        if opening == "all":
            self.table = set(SEVENS)
            self.hands = [[card for card in hand if card not in SEVENS] for hand in self.hands]
            self.seen["starts with nothing to play"] += not self.playable(self.turn)

    def fits(self, card):
        rank, suit = card
        if card in self.table:
            return False
        if rank == "7":
            return bool(self.table) or self.rules["opening"] in (card, "any")
        needs = {"8": "6", "5": "8"}.get(rank) if self.rules["order"] == "six_first" else None
        if needs and needs + suit not in self.table:
            return False
        place = self.ranks.index(rank)
        nearer_the_seven = self.ranks[place + 1 if place < self.ranks.index("7") else place - 1]
        return nearer_the_seven + suit in self.table

    def playable(self, seat):
        return [card for card in self.hands[seat] if self.fits(card)]

    def holders(self, start=0, step=1):
        """The seats that hold cards, going round from that one: to the left, or with -1 to the right."""
        seats = [(start + step * count) % self.players for count in self.seats]
        return [seat for seat in seats if self.hands[seat]]

    def legal(self):
        return [] if self.turn is None else [(self.turn, text) for text in self.texts(self.turn)]

    def texts(self, seat):
        cards, stuck = self.playable(seat), self.rules["stuck"]
        if self.taker is not None:
            return [f"give {card}" for card in self.hands[seat]]
        if self.again:
            return [*cards, "stop"]
        if not self.table:
            return cards or ["pass"]
        if stuck == "cover":
            return cards or [f"cover {card}" for card in self.hands[seat]]
        if stuck == "limit" and self.passes_left[seat]:
            return [*cards, "pass"]
        return cards or ["pass"]

    def play(self, seat, text):
        """Makes the move, and deals if another round is due."""
        self.make(seat, text)
        if self.turn is None and not self.finished:
            self.deal()

    def make(self, seat, text):
        moves = self.rounds[-1]["moves"]
        word, _, card = text.partition(" ")
        if card:
            self.secrets.append((len(moves), seat, word, card, self.taker))
        moves.append([seat, text])
        if word == "give":
            self.give(seat, card)
        elif word == "cover":
            self.cover(seat, card)
        elif word == "pass":
            self.pass_turn(seat)
        elif word == "stop":
            self.seen["stop"] += 1
            self.end_turn(seat)
        else:
            self.lay(seat, text)

    def lay(self, seat, card):
        self.hands[seat].remove(card)
        self.table.add(card)
        self.passes_since_a_card = 0
        could_play = self.playable(seat)
        self.join_stranded()
        may_go_on = self.rules["again"] and card[0] in (self.ranks[0], self.ranks[-1])
        if may_go_on and self.playable(seat):
            self.seen["again in a chain"] += self.again
            self.seen["again with no passes left"] += not self.passes_left[seat]
            self.again = True
            return
        self.seen["a stranded card opens the player's own"] += self.playable(seat) != could_play
        if not self.hands[seat]:
            self.gone_out.append(seat)
            self.seen["the last card ends a row"] += may_go_on
            self.seen["out by playing again"] += self.again
        self.end_turn(seat)

    def join_stranded(self):
        joined = []
        while fitting := [card for card in self.stranded if self.fits(card)]:
            self.stranded.remove(fitting[0])
            self.table.add(fitting[0])
            joined.append(fitting[0][0])
        self.seen["a chain of stranded cards"] += len(joined) > 2
        if self.rules["order"] == "six_first":
            self.seen["a stranded eight lets in a stranded five"] += "8" in joined and "5" in joined
        if self.rules["again"]:
            self.seen["a stranded card ends a row"] += self.ranks[0] in joined or self.ranks[-1] in joined

    def give(self, seat, card):
        taker, self.taker = self.taker, None
        self.hands[seat].remove(card)
        self.hands[taker].append(card)
        self.seen["a playable card is given"] += self.fits(card)
        self.seen["a card is given on"] += sum(secret[3] == card for secret in self.secrets) > 1
        self.end_turn(taker)

    def cover(self, seat, card):
        self.hands[seat].remove(card)
        self.lost[seat].append(card)
        self.seen["the last card is covered"] += not self.hands[seat]
        self.end_turn(seat)

    def pass_turn(self, seat):
        self.passes[seat] += 1
        self.passes_since_a_card += 1
        stuck = self.rules["stuck"]
        if not self.table:
            self.seen[f"a pass before the first seven, under {stuck}"] += 1
        elif stuck == "take" and (giver := self.giver(seat)) is not None:
            self.taker, self.turn = seat, giver
            return
        elif stuck == "limit" and self.passes_left[seat]:
            self.passes_left[seat] -= 1
            self.seen["a pass by choice"] += bool(self.playable(seat))
        elif stuck == "limit":
            self.put_out.append(seat)
            self.lost[seat], self.hands[seat] = self.hands[seat], []
            self.stranded += self.lost[seat]
            self.seen["a second player is put out"] += len(self.put_out) == 2
        self.end_turn(seat)

    def giver(self, taker):
        nearest = self.holders(taker - 1, -1)[0]
        if len(self.hands[nearest]) == 1:
            self.seen["no gift of a last card"] += 1
            return None
        if self.passes_since_a_card > 2 * self.players:
            self.seen["no gift after too many passes"] += 1
            return None
        self.seen["a gift from beyond an empty hand"] += nearest != (taker - 1) % self.players
        self.seen["the last gift before the limit"] += self.passes_since_a_card == 2 * self.players
        return nearest

    def end_turn(self, seat):
        self.again = False
        holders = self.holders(seat + 1)
        if self.rules["stuck"] == "cover":
            over = not holders
        elif self.rules["score"] == "places":
            over = len(holders) == 1
        else:
            over = bool(self.gone_out) or len(holders) == 1
        if over:
            self.end_round()
        else:
            self.turn = holders[0]
            self.seen["the only player with cards goes on"] += self.turn == seat

    def places(self):
        """None for a seat whose place is still open."""
        last_holder = self.holders() if self.turn is None else [None] * len(self.holders())
        order = self.gone_out + last_holder + self.put_out[::-1]
        return [order.index(seat) if seat in order else None for seat in self.seats]

    def counted(self):
        """The cards that count against each seat so far. Those in a hand do when the round ends."""
        hands_count = self.turn is None and self.rules["score"] != "places"
        return [
            self.lost[seat] + (self.hands[seat] if hands_count and seat != self.round_winner else [])
            for seat in self.seats
        ]

    def paid(self):
        """Into the pot, so far."""
        return [1 + self.passes[seat] + len(cards) for seat, cards in enumerate(self.counted())]

    def round_winners(self):
        if self.round_winner is not None:
            return [self.round_winner]
        return [seat for seat in self.seats if self.round_scores[-1][seat] == min(self.round_scores[-1])]

    def points(self):
        score = self.rules["score"]
        if score == "places":
            return self.places()
        if score == "pips":
            return [sum(value(card, self.rules["ace"]) for card in cards) for cards in self.counted()]
        if score == "cards":
            return [len(cards) for cards in self.counted()]
        paid = self.paid()
        return [paid[seat] - (sum(paid) if seat == self.round_winner else 0) for seat in self.seats]

    def end_round(self):
        self.turn = None
        if self.rules["stuck"] != "cover":
            self.round_winner = (self.gone_out + self.holders())[0]
            self.seen[f"won as the only player left in, under {self.rules['score']}"] += not self.gone_out
            self.seen["a card counts though it joined its row"] += any(
                card in self.table for cards in self.lost for card in cards
            )
        self.round_scores.append(self.points())
        self.scores = [sum(column) for column in zip(*self.round_scores, strict=True)]
        target = self.options["target"]
        if len(self.rounds) == self.options["rounds"] or (target and max(self.scores) >= target):
            self.finished = True
            self.seen["a target reached"] += len(self.rounds) != self.options["rounds"]
            self.winners = [seat for seat, score in enumerate(self.scores) if score == min(self.scores)]

    def document(self):
        return {
            "format": 1 if self.rules == PRINTED else 2,
            "game": "sevens",
            "players": [f"P{seat}" for seat in self.seats],
            "options": self.options,
            "rounds": self.rounds,
        }
