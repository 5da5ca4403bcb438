"""Runs one harness: python -m fuzz HARNESS [libFuzzer's flags] [a finding to run again].

A harness is a module with `seeds()`, `check(data)` and `CODEC`, which reads and writes its inputs as values.
"""

import importlib
import os
import random
import sys
from pathlib import Path

import atheris

os.environ.pop("LD_PRELOAD", None)  # the sanitizer's symbolizer cannot start with it
name, *flags = sys.argv[1:]
with atheris.instrument_imports(include=["core", "net"]):
    harness = importlib.import_module(f"fuzz.{name}")
    from fuzz.mutation import mutated  # it imports the core, which has to be instrumented


def mutate(data, max_size, seed):
    """Mostly changes a value and keeps the syntax, which gets past the parser."""
    rng = random.Random(seed)
    if rng.random() < 0.7:
        try:
            return harness.CODEC.encode(mutated(harness.CODEC.decode(data), rng))[:max_size]
        except (ValueError, TypeError, OverflowError, RecursionError):
            pass
    return atheris.Mutate(data, max_size)


corpus = Path("corpus", name)
corpus.mkdir(parents=True, exist_ok=True)
Path("findings").mkdir(exist_ok=True)
for number, seed in enumerate(harness.seeds()):
    (corpus / f"seed-{number}").write_bytes(seed)
inputs = [] if any(not flag.startswith("-") for flag in flags) else [str(corpus)]
defaults = [f"-artifact_prefix=findings/{name}-", "-max_len=32768", "-timeout=25", "-print_final_stats=1"]
atheris.Setup([sys.argv[0], *defaults, *flags, *inputs], harness.check, custom_mutator=mutate)
atheris.Fuzz()
