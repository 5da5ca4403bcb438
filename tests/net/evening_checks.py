"""What must hold on any evening. It is judged from what is sent, stored and shown."""

import collections

from core.match import TableMatch
from core.messages import english
from net.protocol.journal import Moved, TakenBack, standing_moves
from net.protocol.proofs import next_digest
from net.protocol.replies import State
from net.protocol.secret_moves import opened
from net.protocol.table_data import Write
from net.protocol.timing import SILENCE
from net.table import Send

_NOTICED_WITHIN = SILENCE + 0.5


class Checks:
    def __init__(self, world):
        self.kept_by = collections.defaultdict(set)  # by device, the matches whose end it has seen
        self._world = world
        self._may_see = {}  # by match, for each seat the people whose it has rightly been
        self._marks = collections.defaultdict(dict)  # by match and device, the points that were shown
        self._told = collections.defaultdict(set)  # by match, the devices that read of moves being lost
        self._gathered = collections.defaultdict(set)  # by match, the devices that were in its waiting room
        self._forked = set()  # matches in which a leader went on without some players
        self._overruled = set()  # tables whose leader let bots play
        self._heard = collections.defaultdict(dict)  # by table and member
        self._unwatched = collections.Counter()  # by table, bots' moves since a player was last in touch
        self._states = {}
        self._leaders = {}  # by table, the last
        self._resumed = set()  # tables, each with a match for which it was a waiting room

    @property
    def started(self):
        return len(self._may_see)

    def is_same_person(self, first, second):
        return self._person(first) == self._person(second)

    def heard(self, host, guest):
        self._heard[host.table][guest.id] = self._world.now

    def leader_goes_on(self, table, room):
        self._overruled.add(table)
        if room.hold.reason == "gathering":
            self._forked.add(room.match.id)

    def seat_given(self, table, order):
        data = table.data
        for member in data.members:
            if data.match and member.name == order.watcher and order.seat < len(data.seats):
                self._may_see[data.match.id][order.seat].add(self._person(member.id))

    def look_at(self, host, outputs):
        for output in outputs:
            if isinstance(output, Write):
                self._check_bots(host.table, output)
                self._check_take_backs(host, output)
            elif isinstance(output, Send) and isinstance(output.reply, State):
                self._check_hand(host.table, output.to, output.reply)
                self._check_lead(host, output.to, output.reply)

    def shown(self, computer, session):
        state, match = session.state, session.state.room.match
        for news in session.news:
            if match and "has gone on without" in english(news.message):
                self._told[match.id].add(computer)
        session.news.clear()
        if match is None or self._states.get(computer) is state:
            return
        self._states[computer] = state
        if any(note.key == "rewritten" for note in state.you.notes):
            self._told[match.id].add(computer)
        if state.room.gathering:
            self._gathered[match.id].add(computer)
        if not match.provisional:
            self._marks[match.id].setdefault(match.mark, set()).add((computer, computer.boots))
        if match.seed:
            self.kept_by[computer].add(match.id)

    def match_over(self, host, present):
        """No seen move is lost, unless play went on without all who saw it, or a leader chose to go on."""
        audit = host.session.audit
        digests = [audit.match]
        for entry in audit.entries:
            digests.append(next_digest(digests[-1], entry))
        for mark, seers in self._marks[audit.match].items():
            if mark.digest not in digests:
                gathered = self._gathered[audit.match]
                # As when a television alone saw a bot's last move, and came back after all the players.
                too_late = gathered and not any(
                    one in gathered or one.profile.role == "player" for one, _ in seers
                )
                assert too_late or audit.match in self._forked, (
                    f"a move that was seen at {mark.place} is lost"
                )
                self._world.happened["shown states lost by going on"] += 1
                still_here = {one for one, boots in seers if one in present and one.boots == boots}
                assert still_here <= self._told[audit.match], (
                    "the past was rewritten, and a guest was not told"
                )
        self.between_matches()
        outcomes = [one.session.outcome for one in present if not one.is_phone]
        assert all(outcome.fair and outcome.record == outcomes[0].record for outcome in outcomes)
        seed = bytes.fromhex(next(one for one in present if not one.is_phone).session.state.room.match.seed)
        standing = [(move.seat, opened(move.text, seed)) for move in standing_moves(audit.entries)]
        assert TableMatch.from_record(outcomes[0].record).moves == standing, (
            "the record has a move that was undone"
        )
        self._world.happened["matches"] += 1

    def between_matches(self):
        ended = set().union(*self.kept_by.values())
        played = {match for match, marks in self._marks.items() if any(mark.place > 1 for mark in marks)}
        assert ended >= played, "a match in which moves were seen has vanished unfinished"

    def _person(self, member_id):
        """Bots are nobody."""
        computers = self._world.computers
        return next((one.profile.name.casefold() for one in computers if one.id == member_id), member_id)

    def _check_hand(self, table, receiver, state):
        match, hand = state.room.match, state.you.hand
        if match and match.id not in self._may_see:
            self._may_see[match.id] = [{self._person(member_id)} for member_id in table.data.seats]
        if hand:
            assert self._person(receiver) in self._may_see[match.id][hand.seat], (
                "a hand reached the wrong person"
            )

    def _check_lead(self, host, receiver, state):
        room, you, table = state.room, state.you, host.table
        leads = room.leader == you.name
        hosts_at_a_window = receiver == host.id and host.profile.frontend == "window"
        assert leads or hosts_at_a_window or not you.allowed("sethints"), (
            "a guest may give the leader's orders"
        )
        if room.gathering and room.match:
            self._resumed.add((table, room.match.id))
        if leads and room.phase == "playing" and (table, room.match.id) in self._resumed:
            assert you.seat is not None or hosts_at_a_window, "someone with no seat leads a resumed match"
        if leads:
            self._world.happened["changes of leader"] += self._leaders.get(table, receiver) != receiver
            self._leaders[table] = receiver

    def _check_take_backs(self, host, write):
        """The journal before one is on the disk, or else with the table's last failed write."""
        saved = host.unsaved or host.save
        if write.afresh or not any(isinstance(entry, TakenBack) for entry in write.entries):
            return
        [entry] = write.entries
        undone = standing_moves(saved.journal)[-entry.moves :]
        assert not any(move.id and move.seat != undone[0].seat for move in undone), (
            "another's move was undone"
        )
        self._world.happened["take-backs"] += 1

    def _check_bots(self, table, write):
        """One move may have been on its way as the last player dropped, and its draw goes with it."""
        moves = [e for e in write.entries if isinstance(e, Moved) and not e.id and e.text != "draw"]
        if write.afresh or not moves or table in self._overruled:
            return
        heard, now, data = self._heard[table], self._world.now, table.data
        players = [member.id for member in data.members if member.id in data.seats and not member.level]
        if not players or any(now - heard.get(one, -100) <= _NOTICED_WITHIN for one in players):
            self._unwatched[table] = 0
        else:
            self._unwatched[table] += len(moves)
            assert self._unwatched[table] <= 1, "bots played with nobody there"
        self._world.happened["bots' moves for players"] += sum(move.by != "player" for move in moves)
