"""All that a running table knows, and what it has yet to save and to send. Its other parts work on this."""

from collections.abc import Iterator

from net.protocol import seeds
from net.protocol.replies import AnyReply, Notice
from net.protocol.room import TalkCall
from net.protocol.table_data import Deal, Member, Snapshot
from net.table.bots import Errand
from net.table.bout import Bout
from net.table.clock import Clock
from net.table.links import Link
from net.table.lobby import PEOPLE, WINDOWS, Lobby
from net.table.site import Site
from net.table.succession import Candidate, Succession
from net.transport.addresses import is_loopback

Outgoing = tuple[str, AnyReply | Errand]
"""Who it is for, and what."""


class Affairs:
    def __init__(self, snapshot: Snapshot, site: Site, entropy: seeds.Entropy, now: float) -> None:
        self.charter = charter = snapshot.charter
        self.site = site
        self.entropy = entropy
        self.now = self.opened = now
        self.lobby = Lobby(charter, entropy)
        self.bout = Bout(charter.deal, bytes.fromhex(snapshot.seed), snapshot.moves) if charter.deal else None
        self.succession = Succession(snapshot.plan, entropy, now)
        self.clock = Clock(now)
        self.links: dict[str, Link] = {}
        self.gone: set[str] = set()  # players, and the owner, who said goodbye
        self.stand_ins: set[str] = set()
        self.ready: set[str] = set()
        self.talk_call: TalkCall | None = None
        self.shown_host: str | None = None
        self.warning = ""
        self.stranded = False
        self.leaving = False
        self.run = entropy(8).hex()
        self.revision = 0
        self.outbox: list[Outgoing] = []
        self.unsaved = True
        self.untold = False
        self._chosen_seed = snapshot.chosen_seed

    def snapshot(self) -> Snapshot:
        seed, moves = (self.bout.seed.hex(), self.bout.match.moves) if self.bout else ("", [])
        return Snapshot(self.charter, seed, moves, self.succession.plan, self._chosen_seed)

    def changed(self, *, lasting: bool = True) -> None:
        """Everyone is to be told, and first, if the change is a lasting one, it is to be saved."""
        self.untold = True
        self.unsaved |= lasting

    def tell(self, member_id: str, message: AnyReply | Errand) -> None:
        self.outbox.append((member_id, message))

    def announce(self, text: str) -> None:
        for member_id in self.links:
            self.tell(member_id, Notice(text))

    @property
    def live(self) -> Bout | None:
        """The match, while it is being played."""
        return self.bout if self.charter.phase == "playing" else None

    @property
    def held(self) -> bool:
        return self.charter.paused or self.succession.in_doubt or self.leaving

    def present(self, member: Member) -> bool:
        return member.level is not None or member.id in self.links

    def guests(self) -> Iterator[tuple[Member, Link]]:
        return ((m, self.links[m.id]) for m in self.charter.members if m.id in self.links)

    def leads(self, member: Member) -> bool:
        return member.id == self.charter.owner and member.kind in WINDOWS

    def referee(self) -> Member | None:
        guests = [member for member, _ in self.guests()]
        return next(filter(self.leads, guests), None) or next((m for m in guests if m.kind in PEOPLE), None)

    def hints(self) -> bool:
        chosen = self.charter.settings.hints
        return sum(m.kind in PEOPLE for m in self.lobby.seated()) <= 1 if chosen is None else chosen

    def candidates(self) -> list[Candidate]:
        """The guests who could be heir or witness."""
        guests = [(m, link) for m, link in self.guests() if m.id != self.charter.owner and not link.slow]
        all_loopback = all(is_loopback(link.peer) for _, link in guests)
        found = []
        for member, link in guests:
            remote = not self.site.is_here(link.peer)
            window = member.kind in WINDOWS
            reachable = member.offer is not None and (all_loopback or not is_loopback(member.offer.host))
            # Nobody could start a match at a bot's table, unless it starts by itself.
            able = window or self.charter.phase != "lobby"
            # The host's computer knows the seed anyway, so each process on it may count as a device.
            device = link.peer if remote else member.id
            computer, phones = member.kind != "phone", bool(member.offer and member.offer.web_port)
            found.append(Candidate(member.id, device, remote, computer, window, reachable and able, phones))
        return found

    def start_match(self, deal: Deal) -> None:
        charter = self.charter
        charter.matches += 1
        chosen = self._chosen_seed
        seed = self.entropy(seeds.SIZE) if chosen is None else seeds.from_number(chosen, charter.matches)
        charter.seeded = chosen is not None
        charter.deal, charter.phase, charter.paused = deal, "playing", False
        self.bout = Bout(deal, seed)
        self.clock = Clock(self.now)
        for link in self.links.values():
            link.have = 0
        self.changed()

    def end_match(self, bout: Bout) -> None:
        self.charter.phase, self.charter.paused, self.talk_call = "results", False, None
        self.stand_ins.clear()
        self.ready.clear()
        for seat in bout.match.winners:
            self.lobby.at(seat).wins += 1
        self.changed()

    def dissolve_plan(self) -> None:
        self.succession.dissolve()
        self.changed()

    def withdraw_plan(self) -> None:
        self.succession.withdraw(self.revision + 1, self.now)
        self.changed(lasting=False)
