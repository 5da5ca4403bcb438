"""Plays at a practice table through the window."""

from client.window.scenes.guided import GuidedGame
from tests.client.window.inputs import click, presses_for, until


def guided(app, game, back=None, play=lambda: None):
    app.remember(name="Ada")
    app.show(scene := GuidedGame(app, game, back=back, play=play))
    app.step()
    return scene


def my_turn(app):
    """Lets the bots move. True once the player has something to do, and False once the match is over."""
    scene = app.scene

    def due():
        app.clock.now += 0.2
        state = scene.guest.snapshot.state
        return state.you.prompt or state.room.match.public.turn is None

    until(app, due)
    app.clock.now += 3
    app.step()
    return scene.model.room.phase == "playing"


def make(app, choice, press=click):
    model = app.scene.model
    press(app, *presses_for(model.state.you.hand, choice, model.room.settings.game))


def as_told(app, stop=lambda advice: False, press=click):
    """Follows the coach to the end, or until it gives such advice. Returns all that it gave."""
    coach, given = app.scene.coach, []
    while my_turn(app) and not stop(coach.advice):
        assert len(given) < 30
        given.append(coach.advice)
        make(app, coach.advice.choice, press)
    return given
