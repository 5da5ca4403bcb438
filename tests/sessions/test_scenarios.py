"""The Python session and the page's, held to the same scenarios."""

import pytest

from tests.sessions.page_guest import PageGuest
from tests.sessions.python_guest import PythonGuest
from tests.sessions.scenario import Scenario, read_scenarios
from tests.web.node import node

BOTH = read_scenarios("both.toml")
PAGE = BOTH | read_scenarios("page.toml")


@pytest.fixture(scope="module")
def running_node():
    with node() as running:
        yield running


@pytest.mark.parametrize("name", BOTH)
def test_the_python_session(name):
    Scenario(PythonGuest()).play(BOTH[name])


@pytest.mark.parametrize("name", PAGE)
def test_the_pages_session(running_node, name):
    Scenario(PageGuest(running_node)).play(PAGE[name])
