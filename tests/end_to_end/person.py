"""`cardnight`, but where the window would be there is a person whom a test steers. Nothing is drawn.

    python -m tests.end_to_end.person CHANNEL ARGUMENT...

What the window would be shown goes to CHANNEL.seen, and the person does what is appended to CHANNEL.told.
Moves and news are printed as `cardnight bot` prints them.
"""

import json
import sys
import types
from pathlib import Path

from msgspec.structs import replace

from core.messages import english
from net.protocol import wire
from net.protocol.orders import Ready
from tests.support.processes import Program, until


class Person(Program):
    def __init__(self, folder, label, *words, on=()):
        self._channel = folder / str(label)
        folder.mkdir(exist_ok=True)
        self._channel.with_suffix(".told").touch()
        super().__init__([*on, sys.executable, "-m", __name__, self._channel, *words], folder, label)

    @property
    def state(self):
        """None while the table is out of reach."""
        path = self._channel.with_suffix(".seen")
        frame = path.read_bytes() if path.exists() else b""
        return wire.decode_reply(frame) if frame else None

    def sees(self, condition, seconds=60):
        """Waits for a State of which the condition holds, and returns it."""

        def seen():
            assert self.process.poll() is None, self.errors
            return (state := self.state) and condition(state) and state

        return until(seen, seconds, f"a State at {self._channel} for {condition}")

    def waits(self, reason):
        return self.sees(lambda state: state.room.hold and state.room.hold.reason == reason)

    def press(self, label, **filled_in):
        """Only what the table offers can be pressed."""
        order = buttons(self.sees(lambda state: label in buttons(state)))[label]
        self._tell("order", wire.encode(replace(order, **filled_in)).hex())

    def play_until(self, moves):
        """Takes each turn while the match has fewer moves than that, and then sits still."""
        self._tell("play", moves)

    def close(self, *, play_on=False):
        self._tell("close", play_on)
        self.finish()

    def _tell(self, *words):
        with self._channel.with_suffix(".told").open("a") as told:
            print(json.dumps(words), file=told)


def buttons(state):
    """Each order by its label. A menu's are also under "Menu: Choice"."""
    found = {}
    for allowed in state.you.orders:
        found |= {f"{english(allowed.label)}: {_label(one)}": one.order for one in allowed.choices}
        if allowed.order:
            found[english(allowed.label)] = allowed.order
    return found | {_label(one): one.order for note in state.you.notes for one in note.choices}


def _label(choice):
    return choice.label if isinstance(choice.label, str) else english(choice.label)


def _sit(channel, guest):
    from client.cli.commentary import Commentary, MovePrinter
    from net.protocol.replies import Notice

    commentary, printer = Commentary(invite=False), MovePrinter()
    shown, limit, answered = None, 0, None
    with channel.with_suffix(".told").open() as told:
        while True:
            guest.wait(0.05)
            snapshot = guest.snapshot
            printer.update(snapshot)
            commentary.update(snapshot)
            for news in guest.news():
                if isinstance(news, Notice):
                    print(english(news.message), file=sys.stderr, flush=True)
            if snapshot.status == "ended":
                print(english(snapshot.refusal.message), file=sys.stderr)
                return 0
            state = snapshot.state if snapshot.status == "connected" else None
            if state is not shown:
                shown = state
                channel.with_suffix(".new").write_bytes(wire.encode(state) if state else b"")
                channel.with_suffix(".new").replace(channel.with_suffix(".seen"))
            for verb, value in map(json.loads, told.readlines()):
                if verb == "order":
                    guest.send(wire.decode_request(bytes.fromhex(value)))
                elif verb == "play":
                    limit = value
                else:
                    guest.close(play_on=value)
                    return 0
            if (
                state
                and state is not answered
                and snapshot.pending is None
                and _take_turn(guest, state, limit)
            ):
                answered = state


def _take_turn(guest, state, limit):
    match = state.room.match
    if not match or match.public.move_count >= limit or state.room.hold:
        return False
    if state.you.prompt:
        guest.play(state.you.hand.choices[0].text, state)
    elif state.you.allowed("ready"):
        guest.send(Ready())
    return True


def _main(channel, words):
    import client
    from client.cli import main

    def open_table(connect, profile, **_):
        guest = connect(profile)
        try:
            return _sit(channel, guest)
        except KeyboardInterrupt:
            guest.close()
            raise

    client.window = types.SimpleNamespace(require_display=lambda: None, open_table=open_table)
    return main(words)


if __name__ == "__main__":
    sys.exit(_main(Path(sys.argv[1]), sys.argv[2:]))
