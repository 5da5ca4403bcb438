"""Reports a refused record, for the commands that go on to the next."""

import sys

from core.text import printable


def complain(refusal: object) -> None:
    print(f"cardnight: {printable(refusal)}", file=sys.stderr, flush=True)
