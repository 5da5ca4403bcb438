"""The fuzzers' harnesses keep up with the code. This needs neither atheris nor a sanitizer."""

import importlib

import pytest

from fuzz import entry_points, messages, table
from net.protocol.journal import Moved


@pytest.mark.parametrize("name", ["records", "messages", "table", "discovery", "entry_points"])
def test_a_harness_passes_its_own_seeds(name):
    harness = importlib.import_module(f"fuzz.{name}")
    seeds = list(harness.seeds())
    assert seeds
    for seed in seeds:
        harness.check(seed)


def test_the_seeds_carry_all_that_house_rules_add_to_a_message():
    frames = messages.seeds()
    assert [mark for mark in messages.HOUSE_MARKS if not any(mark in frame for frame in frames)] == []


def test_the_scripts_bring_sealed_moves_back_to_a_table_that_has_lost_them():
    kinds = set()
    for script in table.scripts():
        assert len(script) <= table.LONGEST_SCRIPT
        types = [fields["type"] for _, fields, _ in script]
        if "resume" in types:
            fetched = table.played(script[: types.index("resume")]).known["1"]["entries"]
            assert table.played(script).known["0"]["match"].mark.place >= len(fetched)
            kinds |= {entry.text.split()[0] for entry in fetched if isinstance(entry, Moved)}
    assert {"give", "cover"} <= kinds


def test_the_seeds_call_everything_that_is_compiled():
    offered = set(entry_points.COMPILED)
    for value in entry_points.COMPILED.values():
        if isinstance(value, type):
            offered |= {name for name, member in vars(value).items() if callable(member) and name[0] != "_"}
    jobs = map(entry_points.CODEC.decode, entry_points.seeds())
    assert offered <= {name for job in jobs for _, name, _ in job.get("calls", [])}
