import pytest

from tests.end_to_end.evening import People


@pytest.fixture
def people(programs, tmp_path):
    return People(programs, tmp_path)
