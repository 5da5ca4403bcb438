"""The time from a move to twelve updated guests, beside a bare encrypted ROUTER that sends the same bytes.

The table is the real one, in a process of its own, with an heir and a witness. The twelve guests are real
sessions on one thread: a guest counts as updated once it has decoded its State and taken it in.
The bare guests only receive.
Real and bare moves alternate in blocks, so that both meet the same load.
"""

import multiprocessing
import os
import random
import secrets
import statistics
import tempfile
import time
from collections.abc import Sequence
from multiprocessing.connection import Connection
from multiprocessing.sharedctypes import Synchronized

import zmq

from net.guest.profile import Profile
from net.guest.session import Session
from net.host.launch import LaunchConfig
from net.host.server import Server
from net.protocol import wire
from net.protocol.fields import Endpoint
from net.protocol.orders import Start
from net.protocol.room import Settings
from net.protocol.table_data import Write
from net.storage.save_file import SaveFile
from net.table import new_table
from net.transport.curve import KeyPair, guest_id, table_keys

GUESTS, BLOCKS, MOVES_IN_A_BLOCK = 12, 60, 50
HERE = "127.0.0.1"


def run_table(host: str, folder: str, pipe: Connection, saving: "Synchronized[float]") -> None:
    store = SaveFile.store

    def timed_store(file: SaveFile, writes: Sequence[Write]) -> None:
        start = time.perf_counter()
        store(file, writes)
        saving.value += time.perf_counter() - start

    SaveFile.store = timed_store  # type: ignore[method-assign, assignment]
    table = new_table(Settings("sequence"), host, "Host", secrets.token_bytes, leader=host, seed=1)
    config = LaunchConfig(
        table=table, path=os.path.join(folder, "save.jsonl"), code="", bind=HERE, asked_bind=HERE, port=0,
        usual_port=0, page=None, web_port=None, usual_web_port=0, announce=False, verbose=False, tied=True,
    )  # fmt: skip
    server = Server(config)
    pipe.send(server.endpoint.port)
    server.run()


def run_bare(pipe: Connection) -> None:
    router = zmq.Context().socket(zmq.ROUTER)
    router.curve_server, router.curve_secretkey = True, table_keys("").secret
    pipe.send(router.bind_to_random_port(f"tcp://{HERE}"))
    routes = [router.recv_multipart()[0] for _ in range(GUESTS)]
    more = int(zmq.SNDMORE)
    while True:
        block = pipe.recv()
        pipe.send("ready")
        for frames in block:
            router.recv_multipart()
            for route, frame in zip(routes, frames, strict=True):
                router.send(route, more)
                router.send(frame)


def connect(
    context: zmq.Context[zmq.Socket[bytes]], port: int, keys: list[KeyPair]
) -> tuple[list[zmq.Socket[bytes]], zmq.Poller]:
    dealers, poller = [], zmq.Poller()
    for pair in keys:
        dealer = context.socket(zmq.DEALER)
        dealer.curve_serverkey, dealer.linger = table_keys("").public, 0
        dealer.curve_publickey, dealer.curve_secretkey = pair.public, pair.secret
        dealer.connect(f"tcp://{HERE}:{port}")
        poller.register(dealer, zmq.POLLIN)
        dealers.append(dealer)
    return dealers, poller


class Guests:
    def __init__(self, context: zmq.Context[zmq.Socket[bytes]], port: int, keys: list[KeyPair]) -> None:
        dealers, self.poller = connect(context, port, keys)
        self.sessions = {
            dealer: Session(Profile(), (HERE, port), None, time.monotonic()) for dealer in dealers
        }
        self.decoders = {dealer: wire.Decoder() for dealer in dealers}  # as on twelve computers
        self.host = self.sessions[dealers[0]]
        self.sessions[dealers[1]].offer = Endpoint(HERE, 1)
        self.chance = random.Random(1)
        self.decoding = 0.0

    def flush(self, dealer: zmq.Socket[bytes]) -> None:
        outbox = self.sessions[dealer].outbox
        while outbox:
            dealer.send(wire.encode(outbox.pop(0)[1]))

    def keep_in_touch(self, milliseconds: int) -> None:
        """Pings and their answers, which are not what is being timed."""
        for dealer, session in self.sessions.items():
            session.tick(time.monotonic())
            self.flush(dealer)
        while ready := self.poller.poll(milliseconds):
            for dealer, _ in ready:
                self.take(dealer, dealer.recv())

    def take(self, dealer: zmq.Socket[bytes], frame: bytes) -> bool:
        """Whether it showed that guest a new entry of the journal."""
        start = time.perf_counter()
        session, reply = self.sessions[dealer], self.decoders[dealer].decode(frame)
        place = session.audit.shared if session.audit else 0
        session.receive(session.address, reply, time.monotonic())
        self.decoding += time.perf_counter() - start
        self.flush(dealer)
        return session.audit is not None and session.audit.shared > place

    def move(self) -> tuple[float, bytes, list[bytes]] | None:
        """How long one move took, its bytes, and those of the twelve States. None if a match had to start."""
        for dealer, session in self.sessions.items():
            if session.state and session.state.you.prompt and session.state.you.hand:
                text, prompt = (
                    self.chance.choice(session.state.you.hand.choices).text,
                    session.state.you.prompt,
                )
                states: list[bytes] = []
                start = time.perf_counter()
                session.play(text, prompt, time.monotonic())
                sent = session.outbox[0][1]
                self.flush(dealer)
                while len(states) < GUESTS:
                    for ready, _ in self.poller.poll():
                        if self.take(ready, frame := ready.recv()):
                            states.append(frame)
                return time.perf_counter() - start, wire.encode(sent), states
        self.host.send(Start())
        self.keep_in_touch(50)
        return None


def percentiles(times: list[float]) -> tuple[float, float]:
    return statistics.median(times) * 1000, statistics.quantiles(times, n=100)[98] * 1000


def measure(folder: str) -> tuple[list[float], ...]:
    spawn, context = multiprocessing.get_context("spawn"), zmq.Context[zmq.Socket[bytes]]()
    keys = [KeyPair.of(secrets.token_bytes(32)) for _ in range(GUESTS)]
    saving = spawn.Value("d", 0.0)
    (to_table, at_table), (to_bare, at_bare) = spawn.Pipe(), spawn.Pipe()
    spawn.Process(
        target=run_table, args=(guest_id(keys[0].public), folder, at_table, saving), daemon=True
    ).start()
    spawn.Process(target=run_bare, args=(at_bare,), daemon=True).start()
    bare_dealers, bare_poller = connect(context, to_bare.recv(), keys)
    for dealer in bare_dealers:
        dealer.send(b"")
    guests = Guests(context, to_table.recv(), keys)
    for _ in range(5):
        guests.keep_in_touch(300)
    assert sum(bool(session.state and session.state.share) for session in guests.sessions.values()) == 2
    whole, real, bare, saves, decoding = [], [], [], [], []
    for _ in range(BLOCKS):
        block: list[tuple[bytes, list[bytes]]] = []
        while len(block) < MOVES_IN_A_BLOCK:
            guests.keep_in_touch(1)
            saving.value = guests.decoding = 0.0
            if made := guests.move():
                whole.append(made[0])
                real.append(made[0] - saving.value)
                saves.append(saving.value)
                decoding.append(guests.decoding)
                block.append(made[1:])
        to_bare.send([states for _, states in block])
        to_bare.recv()
        for number, (play, _) in enumerate(block):
            bare_poller.poll(1)
            start, waiting = time.perf_counter(), GUESTS
            bare_dealers[number % GUESTS].send(play)
            while waiting:
                for dealer, _ in bare_poller.poll():
                    dealer.recv()
                    waiting -= 1
            bare.append(time.perf_counter() - start)
    for child in multiprocessing.active_children():
        child.kill()
        child.join()
    return whole, real, bare, saves, decoding


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        whole, real, bare, saves, decoding = map(percentiles, measure(folder))
    print(f"{BLOCKS * MOVES_IN_A_BLOCK} moves, {GUESTS} guests   median   99th percentile")
    for label, (median, high) in {
        "table": whole,
        "table, less the save": real,
        "  the guests' decoding": decoding,
        "bare ROUTER": bare,
        "the save": saves,
    }.items():
        print(f"{label:22} {median:6.2f} ms {high:6.2f} ms")
    print(f"{'ratio':22} {real[0] / bare[0]:6.2f} x  {real[1] / bare[1]:6.2f} x")


if __name__ == "__main__":
    main()
