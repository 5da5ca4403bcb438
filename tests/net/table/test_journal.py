import pytest

from core.errors import MoveError
from net.protocol.journal import Dealt, EndedEarly, Moved
from net.protocol.table_data import MatchHeader
from net.table.state.journal import Journal

HEADER = MatchHeader("match", "sevens", ("A", "B"), {"rounds": 3})


def played(until):
    """A journal, and the prompt that each of its moves answered."""
    journal, prompts = Journal(HEADER, bytes(32), [Dealt()]), []
    while not until(journal):
        if journal.match.between_rounds:
            journal.append(Dealt())
        seat, text = journal.match.legal()[0]
        prompts.append(journal.prompt(seat))
        journal.append(Moved(seat, text))
    return journal, prompts


def test_a_prompt_names_a_place_in_the_journal_and_never_comes_twice():
    journal, prompts = played(lambda journal: journal.over)
    places = [place for place, entry in enumerate(journal.entries) if isinstance(entry, Moved)]
    assert prompts == [f"match.{place}" for place in places]
    assert journal.place == len(journal.match.moves) + 3


def test_every_host_of_a_match_gives_the_same_prompts_and_bot_seeds():
    journal, _ = played(lambda journal: journal.place > 70)
    again, seat = Journal(HEADER, bytes(32), journal.entries), journal.match.turn
    assert (again.prompt(seat), again.bot_seed(seat)) == (journal.prompt(seat), journal.bot_seed(seat))
    assert again.prompt(1 - seat) is None


@pytest.mark.parametrize(
    ("entries", "wrong"),
    [
        ([], EndedEarly()),
        ([Dealt()], Dealt()),
        ([Dealt()], Moved(0, "2C")),
        ([Dealt(), EndedEarly()], EndedEarly()),
    ],
)
def test_an_entry_that_cannot_come_next_changes_nothing(entries, wrong):
    journal = Journal(HEADER, bytes(32), entries)
    with pytest.raises(MoveError):
        journal.append(wrong)
    assert journal.entries == entries
