"""Reads and writes trained weights, as little-endian 16-bit floats. `benchmarks/tuning` makes them."""

import struct
from collections.abc import Sequence
from pathlib import Path


def shipped_weights(name: str, count: int) -> tuple[float, ...]:
    """From a file that a game names by its path inside `core`, which must hold that many."""
    weights = read_weights(Path(__file__).parent.parent / name)
    if len(weights) != count:
        raise ImportError(f"core/{name} is damaged: install Cardnight again.")
    return weights


def read_weights(path: Path) -> tuple[float, ...]:
    data = path.read_bytes()
    return struct.unpack_from(f"<{len(data) // 2}e", data)


def write_weights(path: Path, weights: Sequence[float]) -> None:
    path.write_bytes(struct.pack(f"<{len(weights)}e", *weights))
