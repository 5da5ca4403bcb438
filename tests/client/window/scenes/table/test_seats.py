"""The players round the shared screen's table."""

import itertools
import math
from unittest import mock

import pytest

from client.window.games import renderer_for
from client.window.scenes.table.match import flights, places
from client.window.ui.layout import MAIN, SAFE
from core.moments import LANDS_AT
from tests.client.window import gallery
from tests.client.window.gallery.moment_scenes import arrive
from tests.client.window.reading import icons_on, pixels, text_on, words_on
from tests.client.window.staging import after, match_state, new_match, sit, with_movers, with_seats


def laid_out(seats, **changes):
    return places.round_table(
        seats, **{"inviting": True, "leader": False, "watchers": False, "note": 0} | changes
    )


@pytest.mark.parametrize("inviting", [True, False])
@pytest.mark.parametrize("seats", range(2, 13))
def test_the_seats_go_clockwise_round_a_table_of_full_size_even_beside_the_largest_note(seats, inviting):
    largest = places.note_area(seats, shared=True, leader=False)
    at = laid_out(seats, inviting=inviting, note=largest.h + 6)
    assert (at.table.size, at.table.center) == (MAIN.size, SAFE.center)
    angles = [
        math.atan2(SAFE.centerx - box.centerx, box.centery - SAFE.centery) % math.tau for box in at.players
    ]
    assert angles == sorted(angles)
    assert all(SAFE.contains(box) and box.h >= 52 for box in at.players)
    boxes = [*at.players, at.table, at.turn, at.latest, at.summary, largest, *filter(None, [at.invitation])]
    assert [pair for pair in itertools.combinations(boxes, 2) if pair[0].colliderect(pair[1])] == []


def words_at(app, box):
    return [one.text for one in words_on(app) if box.collidepoint(app.canvas.to_stage(one.ink.center))]


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_a_seat_has_its_name_count_and_score_beside_a_house_rules_caption(app, players):
    match = new_match("sevens", players, gallery.LIMIT if players > 2 else {"stuck": "limit"})
    sit(app, match_state(match))
    for seat, box in enumerate(laid_out(players).players):
        wanted = {match.players[seat], str(match.public().hand_sizes[seat]), "0", "3 passes left"}
        assert wanted <= set(words_at(app, box))


def test_a_seat_is_marked_for_leading_being_away_a_stand_in_and_the_clock(app):
    match = after(new_match("sevens", 4), 4)
    late = match.last_event.seat
    away, left = (late + 1) % 4, (late + 2) % 4
    state = with_movers(match_state(match, leader=match.players[late]), "clock")
    sit(app, with_seats(state, {away: {"connected": False, "stand_in": True}, left: gallery.LEFT}))
    boxes = laid_out(4).players
    marks = [{name for name, at in icons_on(app) if boxes[seat].collidepoint(at)} for seat in (late, away)]
    assert marks == [{"crown", "clock"}, {"offline", "bot"}]
    assert "Left" in words_at(app, boxes[left])


@pytest.mark.parametrize("seat", [0, None])
def test_a_new_look_shows_at_once(app, seat):
    state = match_state(new_match("sevens", 4), seat)
    changed = with_seats(state, {2: {"look": state.room.seats[1].look}})
    guest = sit(app, state)
    before = pixels(app)
    guest.publish(state=changed)
    following = pixels(app)
    gallery.home(app)
    app.draw()
    sit(app, changed)
    assert following == pixels(app) != before


@pytest.mark.parametrize(
    ("game", "players"), [("sevens", 2), ("sevens", 8), ("sequence", 2), ("sequence", 12)]
)
def test_a_card_flies_from_its_players_seat_until_it_lands(app, game, players):
    match = after(new_match(game, players), 1)
    arrive(app, match)
    at, public = laid_out(players), match.public()
    with mock.patch.object(flights, "fly") as fly:
        app.clock.now += LANDS_AT - 0.01
        app.step()
        app.clock.now += 0.02
        app.step()
    [(_, card, start, end, _)] = [call.args for call in fly.call_args_list]
    assert (card, at.players[match.last_event.seat].collidepoint(start.center)) == (
        match.last_event.card,
        True,
    )
    assert end == renderer_for(public).landing(at.table, public, match.last_event)


def test_before_the_first_move_it_names_the_game(app):
    sit(app, match_state(new_match("sevens", 2)))
    assert "Sevens" in text_on(app)
