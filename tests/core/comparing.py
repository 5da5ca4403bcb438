"""Sets the core beside the plain model, move by move."""

import json

from msgspec.structs import astuple

from core.record import parse_record
from tests.core.games import load
from tests.core.model import sevens
from tests.core.model.sequence import CARD_AT, CORNERS


def in_step(game, style, observe):
    """Plays the model to its end, then yields the core beside what `observe` saw at each position."""
    seen, moves = [observe(game)], []
    while not game.finished:
        moves.append(None if game.turn is None else style(game))
        if moves[-1] is None:
            game.deal()
        else:
            game.make(*moves[-1])
        seen.append(observe(game))
    match = load(game.document(), upto=0)
    for move, expected in zip(moves, seen, strict=False):
        yield match, expected
        if move is None:
            match.deal()
        else:
            match.play(*move)
    yield match, seen[-1]
    assert match.record().rounds == parse_record(json.dumps(game.document())).rounds
    assert load(game.document()).public() == match.public()


def compare(game, style):
    """Gives the count of the rarer rules that came into play."""
    is_sevens = isinstance(game, sevens.Sevens)
    of_model, of_core = (sevens_model, sevens_core) if is_sevens else (sequence_model, sequence_core)
    for match, expected in in_step(game, style, lambda game: any_model(game) | of_model(game)):
        hands = [match.hand(seat) for seat in watched(match, game.players)]
        found = any_core(match, hands) | of_core(match.public(), hands)
        wrong = {key: (found[key], value) for key, value in expected.items() if found[key] != value}
        assert not wrong, f"core and model after {len(match.moves)} moves: {wrong} in {game.document()}"
    return game.seen


def watched(game, players):
    """Whose hands to compare: each as its turn comes, and all of them at the end."""
    return range(players) if game.finished or game.turn is None else [game.turn]


def any_model(game):
    return {
        "legal": sorted(game.legal()),
        "finished": game.finished,
        "winners": game.winners,
        "turn": None if game.finished else game.turn,
        "hands": [sorted(game.hands[seat]) for seat in watched(game, game.players)],
        "hand_sizes": [len(hand) for hand in game.hands],
    }


def any_core(match, hands):
    return {
        "legal": sorted(match.legal()),
        "finished": match.finished,
        "winners": list(match.winners),
        "turn": match.turn,
        "hands": [sorted([held.card for held in hand.cards]) for hand in hands],
        "hand_sizes": list(match.public().hand_sizes),
    }


def sevens_model(game):
    stuck, score = game.rules["stuck"], game.rules["score"]
    house = game.rules != sevens.PRINTED
    ended = house and game.turn is None
    position = {
        "scores": list(game.scores),
        "round_scores": list(game.round_scores),
        "rows": [[rank + suit for rank in game.ranks if rank + suit in game.table] for suit in "SHDC"],
        "passes": list(game.passes) if house else [],
        "passes_left": list(game.passes_left) if stuck == "limit" else [],
        "put_out": list(game.put_out),
        "stranded": sorted(game.stranded),
        "covered": [len(cards) for cards in game.lost] if stuck == "cover" else [],
        "taker": game.taker,
        "again": game.again,
        "pot": sum(game.paid()) if score == "pot" else None,
        "places": game.places() if score == "places" else [],
        "round_winners": game.round_winners() if ended else [],
        "counted": [sorted(cards) for cards in game.counted()] if ended or game.put_out else [],
        "secrets": [
            [one for one in game.secrets if seat in (one[1], one[4])] for seat in watched(game, game.players)
        ],
    }
    if game.turn is not None:
        position["next"] = game.holders((game.turn if game.taker is None else game.taker) + 1)[0]
        position["playable"] = sorted(filter(game.fits, sevens.DECK))
        moves = game.rounds[-1]["moves"]
        position["round_moves"] = [(seat, text[:-2] + "??" if " " in text else text) for seat, text in moves]
    return position


def sevens_core(public, hands):
    lists = (
        "scores",
        "passes",
        "passes_left",
        "put_out",
        "covered",
        "places",
        "round_winners",
        "round_moves",
    )
    return {key: list(getattr(public, key)) for key in lists} | {
        "round_scores": list(map(list, public.round_scores)),
        "rows": list(map(list, public.rows)),
        "playable": sorted(public.playable),
        "stranded": sorted(public.stranded),
        "next": public.next,
        "taker": public.taker,
        "again": public.again,
        "pot": public.pot,
        "counted": list(map(sorted, public.counted)),
        "secrets": [list(map(astuple, hand.secrets)) for hand in hands],
    }


def numbers(spaces):
    return [10 * row + column for row, column in spaces]


def sequence_model(game):
    position = {
        "layout": list(game.card_at.values()),
        "to_win": game.to_win,
        "chips": "".join("*" if s in CORNERS else str(game.chips.get(s, ".")) for s in CARD_AT),
        "chips_left": [game.chips_left(team) for team in range(game.teams)],
        "may_be_called": game.may_be_called(),
        "counts": [len(fives) for fives in game.counted],
    }
    # Once the game is won, any set of fives that wins may be shown.
    if not game.finished:
        position["sequences"] = [list(map(numbers, fives)) for fives in game.counted]
        position["next"] = game.next_seat()
        position["locked"] = sorted({space for spaces in game.locked for space in numbers(spaces)})
        position["cards"] = (len(game.pile), sorted(game.discards))
        position["owed"] = (sorted(game.owed_draws), list(game.owed_discards))
        position["idle_passes"] = game.passes
    return position


def sequence_core(public, _):
    first_fives = {space for fives in public.sequences for five in fives[:1] for space in five}
    return {
        "layout": list(public.layout),
        "to_win": public.sequences_to_win,
        "chips": public.chips,
        "chips_left": list(public.chips_left),
        "may_be_called": list(public.may_be_called),
        "counts": [len(fives) for fives in public.sequences],
        "next": public.next,
        "sequences": [sorted(map(sorted, fives)) for fives in public.sequences],
        "locked": sorted(set(public.locked) if public.sequences_to_win == 3 else first_fives),
        "cards": (public.pile, sorted(public.discards)),
        "owed": (sorted(public.owed_draws), sorted(public.owed_discards)),
        "idle_passes": public.idle_passes,
    }
