"""What a move costs the table late in a long match, beside one early in it, and how much it writes.

Two tables of four play Sevens, one from round 10 and one from round 300, with real saves and no sockets.
A move's time covers checking it, writing it, and building and encoding the four States.
The tables move by turns, so that both meet the same load.
"""

import secrets
import statistics
import tempfile
import time
from pathlib import Path

from net.protocol import wire
from net.protocol.fields import Request
from net.protocol.orders import NextRound, Start
from net.protocol.replies import State
from net.protocol.requests import Hello, Play
from net.protocol.room import Settings
from net.protocol.table_data import Write
from net.storage.save_file import FORMAT, Header, SaveFile
from net.table import Location, Output, Send, Table, new_table

PLAYERS, ROUNDS, MOVES = "ABCD", 500, 400
EARLY, LATE = 10, 300


class Players:
    def __init__(self, path: Path) -> None:
        settings = Settings("sevens", {"rounds": ROUNDS})
        saved = new_table(settings, "A", "A", secrets.token_bytes, leader="A", seed=1)
        self.file = SaveFile(path, Header(FORMAT, "", None, "127.0.0.1", 7770, None, False), saved)
        self.table = Table(saved, Location(("127.0.0.1",), 7770), 0.0)
        self.encoder = wire.Encoder()
        self.states: dict[str, State] = {}
        self.written = 0  # bytes
        self.now = 0.0
        for name in PLAYERS:
            self.send(name, Hello(name, name))
        self.send("A", Start())

    def send(self, name: str, request: Request) -> None:
        self.now += 0.01
        self.perform(self.table.receive(name, "127.0.0.1", request, self.now))

    def perform(self, outputs: list[Output]) -> None:
        for output in outputs:
            if isinstance(output, Write):
                self.file.store([output])
                self.perform(self.table.written(output.number, self.now))
            elif isinstance(output, Send) and isinstance(output.reply, State):
                self.encoder.encode(output.reply)
                self.states[output.to] = output.reply

    def move(self) -> tuple[float, float, int]:
        """Its time, its time on the processor, and the bytes that it wrote."""
        before = self.file.path.stat()
        if self.states["A"].you.allowed("nextround"):
            self.send("A", NextRound())
        name, you = next((name, state.you) for name, state in self.states.items() if state.you.prompt)
        assert you.prompt and you.hand
        play = Play(secrets.token_hex(8), you.prompt, you.hand.choices[0].text)
        start, cpu = time.perf_counter(), time.process_time()
        self.send(name, play)
        took, cpu = time.perf_counter() - start, time.process_time() - cpu
        after = self.file.path.stat()
        wrote = after.st_size - (before.st_size if after.st_ino == before.st_ino else 0)
        self.written += wrote
        return took, cpu, wrote

    def play_to(self, round_: int) -> None:
        while (match := self.states["A"].room.match) and not match.public.finished:
            if getattr(match.public, "round", 0) >= round_:
                return
            self.move()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        early, late = (Players(Path(folder, f"{name}.jsonl")) for name in ("early", "late"))
        early.play_to(EARLY)
        late.play_to(LATE)
        samples = zip(*((early.move(), late.move()) for _ in range(MOVES)), strict=True)
        rows = [list(zip(*moves, strict=True)) for moves in samples]
        late.play_to(ROUNDS + 1)
    medians = [(statistics.median(took), statistics.median(cpu)) for took, cpu, _ in rows]
    print(f"{MOVES} moves      median   processor   most bytes")
    for round_, (took, cpu), (*_, wrote) in zip((EARLY, LATE), medians, rows, strict=True):
        print(f"from round {round_:<3} {took * 1000:6.2f} ms {cpu * 1000:6.2f} ms {max(wrote):8}")
    print(f"{'ratio':14} {medians[1][0] / medians[0][0]:6.2f} x  {medians[1][1] / medians[0][1]:6.2f} x")
    print(f"{ROUNDS} rounds wrote {late.written / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
