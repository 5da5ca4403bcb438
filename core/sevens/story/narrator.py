"""The narrator of Sevens."""

from collections.abc import Iterator

from core.cards import card_label
from core.messages import Message, msg, msg_n, verbatim
from core.moments import CallOut, Highlight, Reveal, Standing
from core.narrator import Names, Narrator, Past, ranked
from core.sevens.story import highlights, hints, reveal
from core.sevens.view import SevensPublic
from core.view import Choice, View


class SevensNarrator(Narrator[SevensPublic]):
    def call_outs(self, public: SevensPublic, names: Names) -> tuple[CallOut, ...]:
        # Where cards are covered, every hand empties at the same pace.
        if not public.recent or public.covered or (event := public.recent[-1]).kind not in ("play", "give"):
            return ()
        match public.hand_sizes[event.seat]:
            case 1:
                text, detail = msg("Last card!"), msg("{name} has one card left")
            case 0:
                text, detail = msg("Out!"), msg("{name} has no cards left")
            case _:
                return ()
        return (
            CallOut("last_card", public.move_count, event.seat, text, detail.given(name=names[event.seat])),
        )

    def reveal(self, public: SevensPublic, past: Past, names: Names) -> Reveal:
        return reveal.reveal(public, past.deals[-1], names)

    def podium(self, public: SevensPublic, names: Names) -> list[Standing]:
        standings = []
        for seat, (place, total) in enumerate(zip(ranked(public.scores), public.scores, strict=True)):
            if public.pot is None:
                score, text = total, msg_n("{count} point", "{count} points", total)
            else:
                score, text = abs(total), reveal.chips(-total)
            standings.append(Standing(place, (seat,), verbatim(names[seat]), score, text))
        return standings

    def last_move(self, public: SevensPublic, names: Names) -> Message | None:
        event = public.recent[-1]
        if event.card is None:
            return super().last_move(public, names)
        won = public.winners == (event.seat,)
        text = msg("{name} won it with {card}") if won else msg("{name} ended the match with {card}")
        return text.given(name=names[event.seat], card=card_label(event.card))

    def highlights(self, public: SevensPublic, past: Past, names: Names) -> Iterator[Highlight | None]:
        return highlights.highlights(public, past.deals, names)

    def hint_reason(self, view: View[SevensPublic], choice: Choice, names: Names) -> Message:
        return hints.reason(view, choice)
