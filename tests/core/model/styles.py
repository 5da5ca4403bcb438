"""Ways to play on the model that reach the rules which chance alone seldom does."""

from tests.core.model.sequence import CORNERS, LINES_THROUGH, ONE_EYED, SPACE_NAMED


def placed_at(text):
    card, _, name = text.partition("@")
    return None if card in ONE_EYED else SPACE_NAMED.get(name)


def completes(game, seat, space):
    """The lines that the seat's chip on that space would fill."""
    team = game.team(seat)
    return [
        line
        for line in LINES_THROUGH.get(space, [])
        if all(s == space or s in CORNERS or game.chips.get(s) == team for s in line)
    ]


def wins(game, seat, space):
    return bool(completes(game, seat, space)) and game.is_win(game.sequences(game.team(seat), also=space))


def best(game, moves, worth):
    return max(moves, key=lambda move: (worth(*move), game.rng.random()))


def careless(game):
    """Anything legal, and now and then a word too many."""
    if game.may_be_called() and game.rng.random() < 0.03:
        return game.rng.choice(game.may_be_called()), "talk"
    return game.rng.choice(game.legal())


def forgetful(game):
    """Seldom draws and often talks, so hands run out."""
    if game.may_be_called() and game.rng.random() < 0.1:
        return game.rng.choice(game.may_be_called()), "talk"
    return best(game, game.legal(), lambda seat, text: text != "draw" or game.rng.random() < 0.1)


def peaceful(game, moves=None):
    """Draws at once and keeps to a pattern without fives, so the board fills."""

    def worth(seat, text):
        space = placed_at(text)
        if space is None:
            return 3 if "@" not in text else 0
        if wins(game, seat, space):
            return -2
        row, column = space
        in_pattern = (row + column // 2) % game.teams == game.team(seat)
        return 2 * in_pattern - bool(completes(game, seat, space))

    return best(game, moves or game.legal(), worth)


def lopsided(game):
    """Only the dealer's team draws and nobody wants to win, so that team runs out of chips."""
    favoured = game.team(game.dealer)
    return peaceful(
        game, [(s, text) for s, text in game.legal() if text != "draw" or game.team(s) == favoured]
    )


def builder(game):
    """Each team crowds a few lines and fills gaps last, so lines grow past five."""

    def worth(seat, text):
        space = placed_at(text)
        if text == "draw":
            return 9
        if space is None:
            name = text.partition("@")[2]
            owner = game.chips.get(SPACE_NAMED.get(name))
            return 5 if name and completes(game, owner, SPACE_NAMED[name]) else 0
        row, column = space
        own = [row in (0, 4), row in (9, 6), row == 2][game.team(seat)]
        filled = len(completes(game, seat, space))
        if filled:
            return 4 if filled > 1 and own else -1
        return (3 if column != 4 else -1) if own else -2 * (text[0] == "J")

    return best(game, game.legal(), worth)


def crowder(game):
    """Each team packs its own half of the board, puts off its fives, and wins only if it must."""

    def worth(seat, text):
        space = placed_at(text)
        if space is None:
            return 1 if "@" in text else 9
        if wins(game, seat, space):
            return -9
        own = space[0] * game.teams // 10 == game.team(seat)
        filled = len(completes(game, seat, space))
        return 2 * own + (3 if filled > 1 else -3 * filled)

    return best(game, game.legal(), worth)


def tiring(game):
    """Builds until some team has a sequence. Then nobody draws, and the game runs down with it ahead."""
    if not any(game.locked):
        return crowder(game)
    return peaceful(game, [move for move in game.legal() if move[1] != "draw"])


def anything(game):
    return game.rng.choice(game.legal())


def stubborn(game):
    """At Sevens: passes when it may, and gives away what could be played, so the rows stand still."""
    return best(
        game, game.legal(), lambda _, text: text == "pass" or ("give" in text and game.fits(text[-2:]))
    )


def eager(game):
    """At Sevens: never passes or stops by choice, and saves the ends of rows to play them in a chain."""
    ends = (game.ranks[0], game.ranks[-1])
    return best(
        game, game.legal(), lambda _, text: (text not in ("pass", "stop"), (text[0] in ends) == game.again)
    )


STYLES = [careless, forgetful, peaceful, lopsided, builder]
HOUSE_STYLES = [*STYLES, crowder, tiring]
SEVENS_STYLES = [anything, stubborn, eager]
