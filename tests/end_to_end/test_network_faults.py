"""Real processes on the private LAN, whose network drops or changes their addresses."""

import subprocess

import pytest

from tests.support.blip import play_through_a_blip
from tests.support.lan import private_lan
from tests.support.moving import change_address, plays_on, taken_over

pytestmark = pytest.mark.slow


@pytest.fixture
def lan():
    with private_lan() as made:
        yield made


def listening(lan, pc):
    found = subprocess.check_output([*lan.on(pc), "ss", "-Hltn"], text=True)
    return {line.split()[3] for line in found.splitlines()}


def test_a_host_that_took_over_follows_its_address_and_can_resume_at_yet_another(lan, programs):
    heir, pc, [other] = taken_over(lan, programs, (2, 3))
    change_address(lan, pc, "10.77.0.22")
    plays_on(other)
    assert listening(lan, pc) == {"10.77.0.22:7770", "10.77.0.22:7780"}
    heir.kill()
    change_address(lan, pc, "10.77.0.23")
    resumed = programs.start(f"pc{pc}", "host", "--headless", "--resume", "--away", 1, on=lan.on(pc))
    plays_on(other)
    assert other.moves[: len(heir.moves) - 1] == heir.moves[:-1]
    assert "Traceback" not in heir.errors + other.errors + resumed.errors


def test_42_phones_come_back_to_a_slow_disk_with_few_descriptors(lan, programs, tmp_path):
    assert play_through_a_blip(lan, programs, tmp_path, fsync=0.1, blip=4).most_descriptors < 192
