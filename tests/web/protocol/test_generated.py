import pytest

from scripts.generate_page_protocol import FOLDER, generated


@pytest.mark.parametrize("name", generated())
def test_the_pages_types_and_timings_are_the_python_ones(name):
    assert (FOLDER / name).read_text("utf-8") == generated()[name], "run scripts/generate_page_protocol.py"
