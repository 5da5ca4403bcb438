import pytest

from core.errors import SetupError
from core.messages import english, msg
from core.options import Option
from core.registry import GAMES

LIMIT = Option("limit", msg("Limit"), "", range(1, 1001), offered=(5, None), words={None: msg("No limit")})
PACKS = Option("packs", msg("Packs"), "", (1, 2), default=2)
JOKERS = Option("jokers", msg("Jokers"), "", (False, True), default=False)


@pytest.mark.parametrize(
    ("option", "value"), [(LIMIT, 1), (LIMIT, 1000), (LIMIT, None), (PACKS, 1), (JOKERS, True)]
)
def test_a_declared_value_is_taken(option, value):
    assert option.checked(value) is value


@pytest.mark.parametrize(
    ("option", "values", "wanted"),
    [
        (LIMIT, [0, 1001, True, 2.0, "2", []], "a whole number from 1 to 1,000"),
        (PACKS, [None, 3, True], "1 or 2"),
        (JOKERS, [None, 0, 1], "true or false"),
    ],
)
def test_any_other_value_is_refused_with_what_would_do(option, values, wanted):
    for value in values:
        with pytest.raises(SetupError, match=f'"{option.key}" must be {wanted}'):
            option.checked(value)


def test_a_lobby_steps_through_what_is_offered_or_else_every_value_from_the_default():
    assert (LIMIT.steps, PACKS.steps, JOKERS.steps) == ((5, None), (2, 1), (False, True))


def test_a_value_is_shown_by_its_words_or_as_it_is():
    shown = [LIMIT.shown(None), LIMIT.shown(5), JOKERS.shown(True), JOKERS.shown(False)]
    assert list(map(english, shown)) == ["No limit", "5", "On", "Off"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_declaration_agrees_with_itself(game):
    assert game.public.__struct_config__.tag == game.name
    assert set(game.record_needs) <= {option.key for option in game.options}
    for option in game.options:
        assert [option.checked(step) for step in option.steps] == list(option.steps)


@pytest.mark.parametrize(
    ("game", "players", "chosen", "resolved"),
    [
        ("sevens", 4, {}, {"rounds": 5, "target": None}),
        ("sevens", 4, {"target": 50}, {"rounds": None, "target": 50}),
        ("sequence", 6, {}, {"teams": 2, "missed_draw": False}),
        ("sequence", 9, {"missed_draw": True}, {"teams": 3, "missed_draw": True}),
    ],
)
def test_defaults_may_depend_on_other_options_and_on_the_players(game, players, chosen, resolved):
    assert GAMES[game].resolve_options(players, chosen) == resolved


def test_an_option_that_the_game_lacks_is_named():
    with pytest.raises(SetupError, match="Sevens has no option 'teams', only rounds, target, opening"):
        GAMES["sevens"].checked_options({"teams": 2})
