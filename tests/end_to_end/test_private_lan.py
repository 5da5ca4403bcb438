import subprocess

from tests.support import needs


def test_a_command_that_goes_straight_to_a_computer_keeps_its_cable():
    needs.namespaces()
    look = ["sh", "-c", "sleep 1; ip -brief address"]  # the kernel takes a moment to clear a namespace away
    shown = subprocess.check_output([needs.PRIVATE_LAN, "ip", "netns", "exec", "pc1", *look], timeout=60)
    assert b"10.77.0.1/24" in shown
