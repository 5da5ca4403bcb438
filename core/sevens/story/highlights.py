"""True things about a match of Sevens, from its finished rounds."""

import itertools
import operator
from collections.abc import Iterator, Sequence

from core.deal import Deal
from core.messages import msg, msg_n
from core.moments import Highlight
from core.narrator import Names, sole_most
from core.options import Options
from core.sevens.options import PRINTED
from core.sevens.story.hold_ups import played
from core.sevens.story.reveal import sat_on
from core.sevens.view import SevensPublic

_MOST_ROUNDS = 100  # to play again for hold-ups, which the table waits for


def highlights(public: SevensPublic, deals: Sequence[Deal], names: Names) -> Iterator[Highlight | None]:
    deals, rules = deals[: len(public.round_scores)], PRINTED | public.options
    if deals:
        yield _turning_point(public, names)
        yield _longest_hold_up(deals, rules, names) if len(deals) <= _MOST_ROUNDS else None
        yield _worst_round(public, names) if rules["score"] in ("pips", "cards") else None
        yield _most_passes(deals, names)
        yield _margin(public, names, chips=rules["score"] == "pot")
        count = sum(len(deal.moves) for deal in deals)
        yield Highlight(
            msg("From start to finish"), msg_n("{count} move was made", "{count} moves were made", count)
        )


def _turning_point(public: SevensPublic, names: Names) -> Highlight | None:
    if len(public.winners) != 1 or len(public.round_scores) < 2:
        return None
    (winner,) = public.winners
    totals = itertools.accumulate(
        public.round_scores, lambda sums, scores: tuple(map(operator.add, sums, scores))
    )
    led = [sums[winner] == min(sums) and sums.count(min(sums)) == 1 for sums in totals]
    if all(led):
        return Highlight(msg("Never caught"), msg("{name} led after every round", name=names[winner]), winner)
    number = len(led) + 1 - led[::-1].index(False)
    text = msg("{name} took the lead for good in round {round}", name=names[winner], round=number)
    return Highlight(msg("The turning point"), text, winner)


def _longest_hold_up(deals: Sequence[Deal], rules: Options, names: Names) -> Highlight | None:
    longest = [one for deal in deals for one in played(deal, len(names), rules).hold_ups[:1] if one.turns > 1]
    if not longest:
        return None
    return Highlight(msg("The longest hold-up"), sat_on(max(longest), names), max(longest).seat)


def _worst_round(public: SevensPublic, names: Names) -> Highlight | None:
    score, number, seat = max(
        (score, number, seat)
        for number, scores in enumerate(public.round_scores, 1)
        for seat, score in enumerate(scores)
    )
    text = msg_n(
        "{name} was left with {count} point in round {round}",
        "{name} was left with {count} points in round {round}",
        score,
    )
    return (
        Highlight(msg("The heaviest hand"), text.given(name=names[seat], round=number), seat)
        if score
        else None
    )


def _most_passes(deals: Sequence[Deal], names: Names) -> Highlight | None:
    passes = [sum(deal.moves.count((seat, "pass")) for deal in deals) for seat in range(len(names))]
    if (seat := sole_most(passes, least=2)) is None:
        return None
    text = msg_n("{name} passed {count} time", "{name} passed {count} times", passes[seat], name=names[seat])
    return Highlight(msg("The most passes"), text, seat)


def _margin(public: SevensPublic, names: Names, *, chips: bool) -> Highlight | None:
    if len(public.winners) != 1:
        return None
    (winner,), (best, second, *_) = public.winners, sorted(public.scores)
    if chips:
        text = msg_n("{name} won by {count} chip", "{name} won by {count} chips", second - best)
    else:
        text = msg_n("{name} won by {count} point", "{name} won by {count} points", second - best)
    return Highlight(msg("The margin"), text.given(name=names[winner]), winner)
