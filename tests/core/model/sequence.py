"""Sequence, with a dictionary for a board. A space is (row, column), so sorting gives reading order."""

from collections import Counter
from itertools import combinations, pairwise

LAYOUT = """
** 2S 3S 4S 5S 6S 7S 8S 9S **
6C 5C 4C 3C 2C AH KH QH TH TS
7C AS 2D 3D 4D 5D 6D 7D 9H QS
8C KS 6C 5C 4C 3C 2C 8D 8H KS
9C QS 7C 6H 5H 4H AH 9D 7H AS
TC TS 8C 7H 2H 3H KH TD 6H 2D
QC 9S 9C 8H 9H TH QH QD 5H 3D
KC 8S TC QC KC AC AD KD 4H 4D
AC 7S 6S 5S 4S 3S 2S 2H 3H 5D
** AD KD QD TD 9D 8D 7D 6D **
"""
CARD_AT = {
    (row, column): card
    for row, line in enumerate(LAYOUT.strip().splitlines())
    for column, card in enumerate(line.split())
}
CORNERS = {space for space, card in CARD_AT.items() if card == "**"}
SPACES = [space for space in CARD_AT if space not in CORNERS]
DECK = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * 2
WILD = ("JD", "JC")
ONE_EYED = ("JS", "JH")
HAND_SIZES = {2: 7, 3: 6, 4: 6, 5: 5, 6: 5, 7: 4, 8: 4, 9: 4, 10: 3, 11: 3, 12: 3}
TABLES = [(2, 2), (3, 3), (4, 2), (6, 2), (6, 3), (8, 2), (9, 3), (10, 2), (12, 2), (12, 3)]
UNEVEN_TABLES = [(5, 2), (7, 2), (11, 2)]
HOUSE_MIXES = [
    {"to_win": to_win, "board": board} for to_win in (None, 1, 2, 3) for board in ("printed", "shuffled")
]
CHIPS = [50, 50, 35]
LINES = [
    [(row + step * down, column + step * across) for step in range(5)]
    for row, column in CARD_AT
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if (row + 4 * down, column + 4 * across) in CARD_AT
]
LINES_THROUGH = {space: [line for line in LINES if space in line] for space in CARD_AT}


def space_name(space):
    return f"{'abcdefghij'[space[1]]}{space[0] + 1}"


SPACE_NAMED = {space_name(space): space for space in CARD_AT}


def first_set(fives, size):
    """The first set of that many fives of which no two share more than a space, or None."""
    for chosen in combinations(sorted(fives), size):
        if all(len(set(one) & set(other)) <= 1 for one, other in combinations(chosen, 2)):
            return list(chosen)
    return None


class Sequence:
    def __init__(self, players, teams, rng, missed_draw=False, **house):
        self.players = players
        self.teams = teams
        self.rng = rng
        self.missed_draw = missed_draw
        self.house = house
        self.to_win = 1 if teams == 3 else house.get("to_win") or 2
        self.dealer = rng.randrange(players)
        self.queue = [(self.dealer + 1 + step) % players for step in range(players)]  # longest wait first
        self.turn = self.queue[0]
        self.pile = rng.sample(DECK, len(DECK))
        self.hands = [[self.pile.pop() for _ in range(HAND_SIZES[players])] for _ in range(players)]
        self.dealt = [list(hand) for hand in self.hands]
        self.piles = [list(self.pile)]
        self.card_at = dict(CARD_AT)
        if house.get("board") == "shuffled":
            self.card_at.update(zip(SPACES, rng.sample([CARD_AT[s] for s in SPACES], 96), strict=True))
        self.spaces_of = {card: [space for space in SPACES if self.card_at[space] == card] for card in DECK}
        self.discards = []
        self.chips = {}
        self.counted = [[] for _ in range(teams)]  # the set of fives from when the team's count last rose
        self.locked = [[] for _ in range(teams)]
        self.owed_draws = []  # oldest first
        self.owed_discards = []
        self.traded = False
        self.passes = 0  # since a chip was placed or taken off
        self.finished = False
        self.winners = []
        self.moves = []
        self.seen = Counter()  # the rarer rules that came into play

    def team(self, seat):
        return seat % self.teams

    def members(self, team):
        return [seat for seat in range(self.players) if self.team(seat) == team]

    def chips_left(self, team):
        return CHIPS[team] - list(self.chips.values()).count(team)

    def is_dead(self, card):
        return card[0] != "J" and all(space in self.chips for space in self.spaces_of[card])

    def targets(self, card, team):
        if card in ONE_EYED:
            return [s for s, owner in self.chips.items() if owner != team and s not in self.locked[owner]]
        if not self.chips_left(team):
            return []
        return [
            space for space in (SPACES if card in WILD else self.spaces_of[card]) if space not in self.chips
        ]

    def sequences(self, team, also=None):
        held = CORNERS | {also} | {space for space, owner in self.chips.items() if owner == team}
        return [line for line in LINES if held.issuperset(line)]

    def is_win(self, sequences):
        return first_set(sequences, self.to_win) is not None

    def may_be_called(self):
        if self.finished or self.owed_discards or self.players == self.teams:
            return []
        return list(range(self.players))

    def legal(self):
        if self.finished:
            return []
        if self.owed_discards:
            return sorted({(s, f"discard {card}") for s in self.owed_discards for card in self.hands[s]})
        texts = []
        for card in sorted(set(self.hands[self.turn])):
            texts += [f"{card}@{space_name(space)}" for space in self.targets(card, self.team(self.turn))]
            if self.is_dead(card) and not self.traded:
                texts.append(f"dead {card}")
        return [(self.turn, text) for text in texts or ["pass"]] + [(s, "draw") for s in self.owed_draws]

    def play(self, seat, text):
        self.moves.append([seat, text])
        word, _, card = text.partition(" ")
        if word == "talk":
            self.talk(seat)
        elif word == "discard":
            self.put_down(seat, card)
            self.owed_discards.remove(seat)
        elif word == "draw":
            self.draw_late(seat)
        else:
            if seat in self.owed_draws:
                self.owed_draws.remove(seat)
                self.seen["draw lost by moving"] += 1
            if word == "dead":
                self.trade(seat, card)
            elif word == "pass":
                self.pass_turn(seat)
            else:
                card, name = text.split("@")
                self.use(seat, card, SPACE_NAMED[name])

    make = play  # there is no next round to deal

    def talk(self, seat):
        members = self.members(self.team(seat))
        self.owed_discards = [member for member in members if self.hands[member]]
        self.seen["talk"] += 1
        self.seen["talk with an empty hand"] += self.owed_discards != members
        self.seen["talk while a draw is owed"] += bool(self.owed_draws)

    def put_down(self, seat, card):
        self.hands[seat].remove(card)
        self.discards.append(card)

    def draw(self, seat):
        if not self.pile:
            self.pile = self.rng.sample(self.discards, len(self.discards))
            self.piles.append(list(self.pile))
            self.discards = []
            self.seen["reshuffle"] += 1
        self.hands[seat].append(self.pile.pop(0))

    def draw_late(self, seat):
        place = self.owed_draws.index(seat)
        self.seen["draw lost to a later player"] += place
        self.seen["late draw in time"] += seat != self.owed_draws[-1]
        self.seen["draw lost out of the seats' order"] += any(
            (later - earlier) % self.players != 1 for earlier, later in pairwise(self.owed_draws[: place + 1])
        ) and bool(self.players % self.teams)
        self.owed_draws = self.owed_draws[place + 1 :]
        self.draw(seat)

    def trade(self, seat, card):
        self.put_down(seat, card)
        self.draw(seat)
        self.traded = True
        self.seen["dead card"] += 1

    def pass_turn(self, seat):
        self.passes += 1
        self.seen["pass after a trade"] += self.traded
        self.seen[f"team {self.team(seat)} out of chips"] += not self.chips_left(self.team(seat))
        if self.passes == 3 * self.players:
            self.stall("drawn by passes")
        self.next_turn()

    def use(self, seat, card, space):
        self.put_down(seat, card)
        self.passes = 0
        if card in ONE_EYED:
            owner = self.chips.pop(space)
            self.seen["chip taken beside a locked five"] += any(
                space in line for line in self.sequences(owner, also=space)
            )
        else:
            self.place(self.team(seat), space)
        if self.finished:
            return
        if self.missed_draw:
            self.owed_draws.append(seat)
        else:
            self.draw(seat)
        self.next_turn()

    def place(self, team, space):
        self.chips[space] = team
        sequences = self.sequences(team)
        if self.is_win(sequences):
            self.finish("won")
            self.winners = self.members(team)
            self.seen[f"won with {self.to_win}"] += 1
            self.seen["nine in a line"] += sum(len(set(sequences[0]) & set(s)) > 1 for s in sequences) >= 4
        self.lock(team, sequences)
        if not self.finished and len(self.chips) == len(SPACES):
            self.stall("full board")

    def lock(self, team, sequences):
        before = self.counted[team]
        sets = [first_set(sequences, size) for size in range(len(before) + 1, self.to_win + 1)]
        if not any(sets):
            return
        self.counted[team] = chosen = max(filter(None, sets), key=len)
        self.locked[team] = sorted({*self.locked[team], *(space for five in chosen for space in five)})
        if not self.finished:
            self.seen["first sequence longer than five"] += len(chosen) == 1 and len(sequences) > 1
            self.seen["two sequences locked at once"] += len(chosen) == 2 and not before
            self.seen["a second set without the locked five"] += any(five not in chosen for five in before)
            self.seen["a choice of second sets"] += len(chosen) == 2 and len(sequences) > 2

    def stall(self, how):
        self.finish(how)
        counts = [len(fives) for fives in self.counted]
        if self.to_win == 3 and counts[0] != counts[1]:
            self.winners = self.members(counts.index(max(counts)))
        self.seen[f"{how}, with a team ahead, at {self.to_win} to win"] += len(set(counts)) > 1
        self.seen[f"{how}, with the teams level, at {self.to_win} to win"] += len(set(counts)) == 1
        self.seen[f"{how}, with uneven teams"] += bool(self.players % self.teams)

    def finish(self, how):
        self.finished = True
        self.seen[how] += 1

    def next_seat(self):
        team = (self.team(self.turn) + 1) % self.teams
        return next(seat for seat in self.queue if self.team(seat) == team)

    def next_turn(self):
        self.queue.remove(self.turn)
        self.queue.append(self.turn)
        self.turn = self.next_seat()
        self.traded = False

    def document(self):
        written = {"dealer": self.dealer, "hands": self.dealt, "draw_piles": self.piles, "moves": self.moves}
        if self.house.get("board") == "shuffled":
            written["board"] = list(self.card_at.values())
        return {
            "format": 2 if self.house else 1,
            "game": "sequence",
            "players": [f"P{seat}" for seat in range(self.players)],
            "options": {"teams": self.teams, "missed_draw": self.missed_draw} | self.house,
            "rounds": [written],
        }
