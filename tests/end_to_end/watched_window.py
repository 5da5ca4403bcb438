"""`cardnight`, but each frame also notes what is on the screen and where, for a test that holds the mouse.

    python -m tests.end_to_end.watched_window ARGUMENT...

The note is frame.json in CARDNIGHT_HOME, and presses.txt there gets a + for each press that was taken and a -
for each that was dropped. Nothing goes the other way: all input comes through the X server.
"""

import json
import sys

from client.cli import main
from client.locales import catalogue
from client.window.app import App
from client.window.ui.press_guard import PressGuard
from core.messages import english
from core.storage.files import home
from tests.client.window.inputs import choice_for, presses_for, view_in


def note(app):
    left, top = app.display._window.position
    centres = {key: app.canvas.to_window(target.box.center) for key, target in app.canvas.targets.items()}
    seen = {
        "targets": {key: (left + x, top + y) for key, (x, y) in centres.items()},
        "size": app.display.surface.get_size(),
        "dialogs": len(app.layers) - 1,
        "muted": app.preferences.muted,
        "locale": catalogue().locale,
    }
    if box := app.layers[-1].text_box:
        seen |= {"text": box.text, "selected": box.editor.line.selected, "composing": box.composition.text}
        seen |= {"caret": box.caret_pixels.move(left, top).center, "refused": bool(box.refusal)}
    if model := getattr(app.layers[0], "model", None):
        room, player = model.room, model.player
        seen |= {"phase": room.phase, "game": room.settings.game, "seats": model.names}
        seen |= {"watchers": len(room.watchers), "hold": room.hold and room.hold.reason}
        seen |= {"leader": room.leader, "taken_back": len(model.undone)}
        seen["rules"] = room.rules and english(room.rules.title)
        if hand := model.state.you.hand:
            seen["hand"] = [held.card for held in hand.cards]
        if room.match:
            public = room.match.public
            seen |= {"moves": public.move_count, "winners": public.winners, "finished": public.finished}
            if player and player.choices and not player.pending and not room.hold:
                view = view_in(player.state)
                seen["presses"] = presses_for(view.hand, choice_for(view, 0), room.settings.game)
    home().mkdir(exist_ok=True)
    (home() / "frame.new").write_text(json.dumps(seen))
    (home() / "frame.new").replace(home() / "frame.json")


def draw_and_note(app, draw=App.draw, **how):
    draw(app, **how)
    note(app)


def admit_and_note(guard, *press, admits=PressGuard.admits):
    taken = admits(guard, *press)
    with (home() / "presses.txt").open("a") as file:
        file.write("+" if taken else "-")
    return taken


if __name__ == "__main__":
    PressGuard.admits = admit_and_note
    App.draw = draw_and_note
    sys.exit(main())
