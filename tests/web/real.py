"""A real table on loopback, and phones that play at it."""

from tests.support.processes import Programs, free_port

LOOPBACK = ["--bind", "127.0.0.1", "--no-announce"]

# What a thumb would tap next, the first that is on show.
NEXT_TAP = """() => [
    ".actions .primary",
    ".between .primary",
    "button.space.lit",
    ".aiming ~ .zoom-in",
    ".card.playable",
].find((selector) => document.querySelector(selector))"""
TAP_BY_ITSELF = f"() => {{ setInterval(() => document.querySelector(({NEXT_TAP})())?.click(), 100); }}"


class RealTable(Programs):
    def __init__(self, folder):
        super().__init__(folder)
        self.port, self.web_port = free_port(), free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.network_flags = ["--port", self.port, "--web-port", self.web_port, *LOOPBACK]

    def host(self, *words):
        return self._open("host", *words, "--headless", "--record", "{record}")

    def serve(self, *words):
        return self._open("serve", *words)

    def _open(self, *words):
        host = self.start("host", *words, *self.network_flags)
        host.says("Phones:")
        return host

    def bot(self, *words):
        return self.start("bot", "bot", self.address, "--pace", 0, "--record", "{record}", *words, *LOOPBACK)

    def seat(self, phone, name):
        phone.open(self.web_port)
        phone.join(name)
        phone.until(lambda: phone.state)


def room(phone):
    return phone.state["room"]


def moves_made(phone):
    return room(phone)["match"]["public"]["move_count"] if "match" in room(phone) else 0


def play(phones, until, *others):
    def step():
        for other in others:
            other.act()
        for phone in phones:
            if selector := phone.page.evaluate(NEXT_TAP):
                phone.tap_unless_gone(selector)
        return until()

    phones[0].until(step, seconds=240)


def finish(phones):
    for phone in phones:
        phone.page.evaluate(TAP_BY_ITSELF)
    phones[0].until(lambda: room(phones[0])["phase"] == "results", seconds=240)
