"""Makes this computer's link on the private LAN slow and lossy, as netem would, which not every kernel has.

The computer's address moves to a TAP device. Each Ethernet frame, in either direction, then passes through
this process. It loses none until a line on its input gives the share to lose.
"""

import fcntl
import os
import random
import select
import struct
import subprocess
import sys
import time
from collections import deque

_TUNSETIFF, _IFF_TAP, _IFF_NO_PI = 0x400454CA, 0x0002, 0x1000


def open_tap(name: str) -> int:
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _IFF_TAP | _IFF_NO_PI))
    return tap


def main(address: str, delay: float) -> None:
    inner, outer = open_tap("wlan0"), open_tap("air0")
    for words in (
        "addr flush dev eth0",
        "link add bridge0 up type bridge",
        "link set eth0 master bridge0",
        "link set air0 up master bridge0",
        f"addr add {address}/24 broadcast + dev wlan0",
        "link set wlan0 up",
    ):
        subprocess.run(["ip", *words.split()], check=True)
    print("up", flush=True)
    chance, loss = random.Random(address), 0.0
    on_their_way: deque[tuple[float, int, bytes]] = deque()
    while True:
        wait = max(0.0, on_their_way[0][0] - time.monotonic()) if on_their_way else None
        for ready in select.select([inner, outer, sys.stdin.fileno()], [], [], wait)[0]:
            data = os.read(ready, 2048)
            if ready not in (inner, outer):
                if not data:
                    return
                loss = float(data)
            elif chance.random() >= loss:
                on_their_way.append((time.monotonic() + delay, outer if ready == inner else inner, data))
        while on_their_way and on_their_way[0][0] <= time.monotonic():
            os.write(*on_their_way.popleft()[1:])


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
