"""What the coach says is true, whatever the learner plays."""

import random

import pytest

from client.window.games import TUTORIALS
from client.window.games.tutorial import SEAT
from core.cards import RANKS, card_label
from core.match import TableMatch
from core.messages import english
from core.record import HOUSE_FORMAT, Record
from tests.client.window.staging import NAMES

READING, PRESSING, ENDING = 60 / 180, 3, 15  # seconds: for a word, for a move, and from the last move on


def lessons(game, choose):
    """Yields the match and the advice at each of the learner's turns, and at last the match alone."""
    tutorial, taught = TUTORIALS[game], []
    names = NAMES[: len(tutorial.deal.hands)]
    match = TableMatch.from_record(
        Record(HOUSE_FORMAT, game, names, tutorial.options, (tutorial.deal,)), seed=bytes(32)
    )
    while not match.finished:
        assert len(match.moves) < 400
        view = match.view(match.turn)
        if match.turn == SEAT:
            advice = tutorial.advise(view, taught, names)
            taught.append(advice.topic)
            yield match, advice
            match.play(SEAT, choose(view, advice).text)
        else:
            match.play(match.turn, tutorial.reply(view))
    yield match, None


def as_told(view, advice):
    return advice.choice


def straying(seed, share):
    chance = random.Random(seed)
    return lambda view, advice: chance.choice(view.hand.choices) if chance.random() < share else advice.choice


def after(match, *moves):
    again = TableMatch.from_record(match.record(), seed=bytes(32))
    again.play_through(moves)
    return again


def sevens_claim(match, advice):
    public, hand, card = match.public(), match.hand(SEAT), advice.choice.card
    held = [one.card for one in hand.cards]
    match advice.topic:
        case "opening":
            return card == "7H" and not match.moves
        case "sevens":
            return card[0] == "7" and any(public.rows)
        case "building":
            return card[0] != "7"
        case "passing":
            return set(held).isdisjoint(public.playable)
        case "count":
            return after(match, (SEAT, card)).finished
        case "holding":
            at, suit = RANKS.index(advice.kept[0]), advice.kept[1]
            beyond = [
                rank + suit for rank in (RANKS[:at] if at <= 6 else "") + (RANKS[at + 1 :] if at >= 6 else "")
            ]
            told = f"{card_label(advice.kept)} fits too, but only the others need the {len(beyond)} cards"
            fits = advice.kept in public.playable and advice.kept in held and advice.kept != card
            return fits and set(held).isdisjoint(beyond) and told in english(advice.text)


def sequence_claim(match, advice):
    public, choice = match.public(), advice.choice
    shown = "".join(public.chips[at] for at in advice.spaces)
    match advice.topic:
        case "placing":
            return public.layout[choice.space] == choice.card
        case "corners":
            return "*" in shown and in_line([*advice.spaces, choice.space])
        case "lines":
            return set(shown) <= {"0", "*"} and in_line([*advice.spaces, choice.space])
        case "wild":
            return choice.card in ("JD", "JC")
        case "removing":
            return choice.card in ("JS", "JH") and public.chips[choice.space] == "1"
        case "blocking":
            return len(shown) == 4 and set(shown) <= {"1", "*"} and in_line([*advice.spaces, choice.space])
        case "dead":
            return len(shown) == 2 and "." not in shown and choice.kind == "dead"
        case "winning":
            return after(match, (SEAT, choice.text)).winners == (SEAT,)


def in_line(spaces):
    """Whether they all lie within five spaces of one line."""
    places = [divmod(space, 10) for space in spaces]
    near = all(max(axis) - min(axis) < 5 for axis in zip(*places, strict=True))
    ways = ((1, 0), (0, 1), (1, 1), (1, -1))
    return near and any(len({a * row + b * column for row, column in places}) == 1 for a, b in ways)


CLAIMS = {"sevens": sevens_claim, "sequence": sequence_claim}


@pytest.mark.parametrize("game", TUTORIALS)
def test_a_learner_who_does_as_told_meets_every_rule_and_wins(game):
    *turns, (match, _) = lessons(game, as_told)
    assert tuple(advice.topic for _, advice in turns if advice.topic) == TUTORIALS[game].topics
    assert match.winners == (SEAT,)


@pytest.mark.parametrize("game", TUTORIALS)
def test_it_takes_about_three_minutes(game):
    tutorial = TUTORIALS[game]
    *turns, (match, _) = lessons(game, as_told)
    said = [tutorial.summing_up, *(part for _, advice in turns for part in advice[:3] if part)]
    words, replies = sum(len(english(one).split()) for one in said), len(match.moves) - len(turns)
    seconds = words * READING + len(turns) * PRESSING + replies * tutorial.pace + ENDING
    print(f"{game}: {len(turns)} moves, {replies} of the bots', {words} words, {seconds:.0f} s")
    assert 120 < seconds < 200


@pytest.mark.parametrize("game", TUTORIALS)
@pytest.mark.parametrize("share", [0.3, 1])
def test_the_advice_is_legal_and_true_whatever_is_played(game, share):
    for seed in range(40):
        topics = []
        for match, advice in lessons(game, straying(seed, share)):
            if advice:
                assert advice.choice in match.hand(SEAT).choices
                assert advice.topic is None or CLAIMS[game](match, advice), (seed, advice)
                topics += filter(None, [advice.topic])
        assert len(topics) == len(set(topics))


def test_no_way_of_playing_sevens_misses_a_rule_of_play():
    for seed in range(40):
        topics = [advice.topic for _, advice in lessons("sevens", straying(seed, 1)) if advice]
        assert tuple(topics[:5]) == TUTORIALS["sevens"].topics[:5]
