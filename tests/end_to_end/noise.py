"""Makes a nuisance of itself at a table on this computer. Arguments: PORT WEB_PORT SECONDS."""

import contextlib
import random
import secrets
import socket
import sys
import time

import msgpack
import zmq

from net.protocol import wire
from net.protocol.orders import AskHint, CallTalk, Insist, Rename, Start
from net.protocol.requests import Hello, Ping, Play, Promise, Surrender
from net.transport.addresses import DISCOVERY_PORT
from net.transport.curve import KeyPair, table_keys
from net.transport.discovery.packets import QUERY
from tests.net.protocol.test_wire import BAD_FRAMES

HERE = "127.0.0.1"
chance = random.Random(1)


def caller(context, port):
    keys, dealer = KeyPair.of(secrets.token_bytes(32)), context.socket(zmq.DEALER)
    dealer.curve_serverkey = table_keys("").public
    dealer.curve_publickey, dealer.curve_secretkey = keys.public, keys.secret
    dealer.linger, dealer.rcvhwm, dealer.rcvbuf = 0, 1, 1024
    dealer.connect(f"tcp://{HERE}:{port}")
    return dealer


def send(dealer, *frames):
    with contextlib.suppress(zmq.Again):
        dealer.send_multipart(frames, zmq.NOBLOCK)


def rubbish(port):
    """Returns the connection, left half open."""
    openings = [b"", b"\xff" + bytes(8) + b"\x7f", b"GET / HTTP/1.1\r\nHost: x\r\n", chance.randbytes(3000)]
    connection = socket.socket()
    connection.settimeout(0.2)
    with contextlib.suppress(OSError):
        connection.connect((HERE, port))
        connection.sendall(chance.choice(openings))
    return connection


def main(port, web_port, seconds):
    context, udp = zmq.Context(), socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    flooder, deaf, garbler, bloater = (caller(context, port) for _ in range(4))
    junk = [
        Start(),
        Rename("x"),
        AskHint(),
        CallTalk(0),
        Insist(),
        Promise(""),
        Surrender("", ""),
        Play("", "", "7H"),
    ]
    left_open, end = [], time.monotonic() + seconds
    print("noisy", file=sys.stderr, flush=True)
    while time.monotonic() < end:
        left_open = [*left_open[-300:], rubbish(port), rubbish(web_port)]
        udp.sendto(chance.choice([QUERY, chance.randbytes(chance.randrange(2000))]), (HERE, DISCOVERY_PORT))
        send(deaf, wire.encode(Hello("deaf", "\x1b[2J", "watcher")))
        send(bloater, bytes(1_000_000))
        for _ in range(20):
            send(flooder, wire.encode(Hello(str(chance.random()), "Flood", "watcher")))
            send(flooder, wire.encode(chance.choice([*junk, Ping("deaf", "", 0)])))
            send(garbler, chance.choice([*BAD_FRAMES, chance.randbytes(99), msgpack.packb([7, {}])])[:4000])
        send(garbler, b"in", b"several", b"parts")
        time.sleep(0.01)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
