"""What the tests of whole evenings share: the people, and what must hold once their match has ended."""

import json

from tests.end_to_end.person import Person
from tests.support.processes import all_moves, until

THE_END = 10**6
SHORT_MATCH = ["sevens", "--rounds", 1, "--seed", 7, "--pace", 0]


class People:
    """Starts them as `Programs.start` does a program, and shares its homes."""

    def __init__(self, programs, folder):
        self._programs, self._folder, self._count = programs, folder, 0

    def start(self, user, *words, on=()):
        self._count += 1
        person = Person(self._folder / user, f"person{self._count}", *words, on=on)
        self._programs.callback(person.kill)
        return person

    def enter(self, user, *words, on=()):
        """Returns once they are at the table."""
        person = self.start(user, *words, on=on)
        person.sees(lambda state: state)
        return person


def made(state):
    return state.room.match.public.move_count if state.room.match else 0


def stop_at_turn_of(slow, *others, after):
    """Everyone plays until `slow` is on turn with at least so many moves made. Returns those moves."""
    slow.play_until(after)
    for other in others:
        other.play_until(THE_END)
    count = made(slow.sees(lambda state: made(state) >= after and state.you.prompt))
    for other in others:
        other.sees(lambda state: made(state) == count)
    return slow.moves


def play_to_the_end(*people):
    for person in people:
        person.play_until(THE_END)
    for person in people:
        person.sees(lambda state: state.room.phase == "results")


def kept_record(program):
    """The one finished match in that program's home, less the time, which is each computer's own."""
    [path] = until(lambda: list(program.record_path.parent.glob("games/*.json")), what="a kept record")
    record = json.loads(path.read_text())
    del record["ended"]
    return record


def saves(program):
    return list(program.record_path.parent.glob("saves/*.jsonl"))


def agreed_moves(*programs, beginning=()):
    """Checks that all have kept the same record, and that it begins so."""
    record = kept_record(programs[0])
    for program in programs:
        assert kept_record(program) == record
        assert "Traceback" not in program.errors
        assert "gone on without" not in program.errors
    assert all_moves(record)[: len(beginning)] == list(beginning)
    return all_moves(record)
