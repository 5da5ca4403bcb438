"""The code that a table may ask for."""

import secrets

# Nothing that looks like another character (0 O, 1 I L, 5 S, 8 B, 2 Z, U V), and few that sound alike.
_ALPHABET = "ACFHJKMQRTWXY34679"
_LENGTH = 6
_DASHES = "-‐‑‒–—−"


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def normal_code(text: str) -> str:
    """The code as it is compared: case, spaces and dashes do not matter."""
    return "".join(c for c in text.upper() if c.isprintable() and not c.isspace() and c not in _DASHES)


def spoken_code(code: str) -> str:
    """In groups of three, to be read aloud."""
    return " ".join(code[i : i + 3] for i in range(0, len(code), 3))
