import subprocess
import sys
from pathlib import Path

import pytest

RECORD = Path(__file__).parents[2] / "samples" / "record.json"


@pytest.mark.parametrize("words", [["--version"], ["replay", "--json", RECORD]])
def test_a_command_with_no_table_does_not_wait_for_the_network_or_the_window_to_load(words):
    command = [sys.executable, "-X", "importtime", "-m", "client", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "core.match" in loaded
    assert loaded & {"zmq", "pygame", "babel", "net.guest", "net.table"} == set()
