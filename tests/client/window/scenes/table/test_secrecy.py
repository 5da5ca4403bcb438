"""The shared screen and the curtain show no hand."""

import pytest
from msgspec.structs import replace

from core.messages import msg
from core.view import Choice, HeldCard
from tests.client.window import gallery, staging
from tests.client.window.inputs import choice_for, click, presses_for
from tests.client.window.reading import pixels, text_on
from tests.client.window.staging import advance, after, match_state, new_match, sit
from tests.support.endings import ended_early, ending

GAMES = pytest.mark.parametrize("game", ["sequence", "sevens"])


def with_other_cards(state):
    hand = state.you.hand
    cards = tuple(HeldCard("JD", note_message=msg("Wild: any space"), tag=msg("Wild")) for _ in hand.cards)
    space = 1 if state.room.settings.game == "sequence" else None
    choices = (Choice("JD", "play", card="JD", space=space, message=msg("Play J♦")),) if hand.choices else ()
    return replace(state, you=replace(state.you, hand=replace(hand, cards=cards, choices=choices)))


def looks(app, states, presses):
    sit(app, *states)
    click(app, *presses)
    app.clock.now += 10
    return pixels(app)


@GAMES
@pytest.mark.parametrize(
    ("players", "presses", "secret"),
    [
        (1, [], False),
        (1, ["menu", "screen"], True),
        (2, [], True),
        (2, ["reveal"], False),
        (2, ["reveal", "menu", "screen"], True),
        (2, ["reveal", "menu", "screen", "hand"], True),
    ],
)
def test_pixels_depend_on_a_hand_only_when_its_owner_asked(app, game, players, presses, secret):
    match = gallery.midgame(game, 4)
    states = [match_state(match, (match.turn + offset) % 4) for offset in range(players)]
    same = looks(app, states, presses) == looks(app, map(with_other_cards, states), presses)
    assert same == secret


@GAMES
def test_a_screen_shows_no_hand_even_if_it_is_sent_one(app, game):
    match = gallery.midgame(game, 4)
    state = match_state(match, match.turn)
    sit(app, state, role="screen")
    first = pixels(app)
    sit(app, with_other_cards(state), role="screen")
    assert pixels(app) == first


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("stopped", [False, True])
def test_no_hand_turns_up_before_its_round_is_over_even_if_it_is_sent(app, seat, stopped):
    match = gallery.midgame("sevens", 4)
    state = match_state(match, seat)
    room = ended_early(state.room, match) if stopped else state.room
    assert room.match.reveal is None
    leaked = replace(room.match, reveal=match_state(ending("four")).room.match.reveal)
    seen = []
    for sent in (room, replace(room, match=leaked)):
        sit(app, replace(state, room=sent), role="screen" if seat is None else "player")
        seen.append((pixels(app), list(app.canvas.targets)))
    assert seen[0] == seen[1]


def test_the_hands_that_turn_up_are_those_that_were_left_and_not_the_one_sent(app):
    state = match_state(ending("four"), 0)
    assert looks(app, [state], []) == looks(app, [with_other_cards(state)], [])


class HotSeat:
    """All the players of a match at one window."""

    def __init__(self, app, match):
        self.app, self.match = app, match
        first = sit(app, *(match_state(match, seat) for seat in range(len(match.players))))
        self.guests = [first, *first.companions]

    @property
    def open_hand(self):
        player = self.app.layers[0].model.player
        assert (player is not None) == ("card:0" in self.app.canvas.targets)
        return player and player.seat

    def tell(self):
        for seat, guest in enumerate(self.guests):
            guest.publish(state=match_state(self.match, seat))
        self.app.step()

    def move(self, choice=None):
        seat = self.open_hand
        choice = choice or choice_for(self.match.view(seat), 0)
        click(self.app, *presses_for(self.match.hand(seat), choice, self.match.game))
        self.match.play(seat, self.guests[seat].played.pop())
        self.tell()


@GAMES
def test_the_curtain_falls_at_every_turn_and_names_the_next_player(app, game):
    table = HotSeat(app, new_match(game, 3))
    for _ in range(6):
        assert table.open_hand is None
        assert f"{table.match.players[table.match.turn]} , you are up" in text_on(app)
        click(app, "reveal")
        assert table.open_hand == table.match.turn
        table.move()


def test_a_double_click_does_not_open_the_next_hand(app):
    table = HotSeat(app, new_match("sevens", 2))
    click(app, "reveal")
    table.move()
    click(app, "reveal", pause=0.1)
    assert table.open_hand is None


def test_the_curtain_falls_at_a_new_round(app):
    table = HotSeat(app, advance(new_match("sevens", 2), lambda match: len(match.moves) > 30))
    click(app, "reveal")
    advance(table.match, lambda match: match.public().round == 2 and match.turn == table.open_hand)
    table.tell()
    assert table.open_hand is None


def test_a_hand_stays_open_for_its_draw_and_can_be_hidden_without_it(app):
    table = HotSeat(app, new_match("sequence", 2, {"missed_draw": True}))
    first = table.match.turn
    click(app, "reveal")
    table.move()
    assert table.open_hand == first
    click(app, "conceal", "reveal")
    assert table.open_hand == 1 - first
    table.move()
    table.move(table.match.hand(1 - first).choices[0])
    assert table.open_hand is None
    assert f"{table.match.players[first]} forgot to draw" in text_on(app)


def test_each_player_pays_a_penalty_behind_the_curtain(app):
    match = after(new_match("sequence", 4), 6)
    table = HotSeat(app, match)
    click(app, "reveal")
    match.play((match.turn + 1) % 4, "talk")
    table.tell()
    payers = set()
    for _ in range(2):
        assert table.open_hand is None
        click(app, "reveal")
        payers.add(table.open_hand)
        table.move()
    assert payers == {(match.turn + 1) % 4, (match.turn + 3) % 4}
    assert table.open_hand is None


def test_a_hand_stays_open_after_a_dead_card_is_traded(app):
    def trade(match):
        return next((one for one in match.hand(match.turn).choices if one.kind == "dead"), None)

    table = HotSeat(app, staging.find("sequence", 2, trade, level="random"))
    click(app, "reveal")
    table.move(trade(table.match))
    assert table.open_hand == table.match.turn
