"""The Python session and the page's, held to the same scenarios."""

import pytest

from tests.sessions.page_guest import PageGuest
from tests.sessions.python_guest import PythonGuest
from tests.sessions.scenario import Scenario, read_scenarios

BOTH = read_scenarios("both.toml")
PAGE = BOTH | read_scenarios("page.toml") | read_scenarios("screen.toml")


@pytest.mark.parametrize("name", BOTH)
def test_the_python_session(name):
    Scenario(PythonGuest()).play(BOTH[name])


@pytest.mark.parametrize("name", PAGE)
def test_the_pages_session(node, name):
    Scenario(PageGuest(node)).play(PAGE[name])
