"""The protocol's times, in seconds. Both ends must agree on them."""

PING_EVERY = 0.5
SILENCE = 3.0
"""After this long without a word, either end counts the other as lost."""

GRACE = 2.0
"""How long a witness lets the heir ask. If the network has just come back, the host answers sooner."""

RESEND_EVERY = 0.25
"""For a Hello, a move or a proposal that has had no answer."""

FOLLOW_UPS = (0.01, 0.02, 0.04, 0.08, 0.16)
"""After each message of a move. Early ones show TCP that it was lost, and late ones that its resend was."""

MAY_HAVE_CLOSED = 30.0
"""After this long without its table, a guest says that the table may have closed. It goes on looking."""

FIRST_ANSWER = 7.0
"""How long a newcomer waits before it says that nobody is there: within 10 s of a slow start."""
