import pytest

from tests.web.shared_screen.television import Television


@pytest.fixture
def new_television(new_phone):
    return lambda *args, **kwargs: new_phone(*args, kind=Television, **kwargs)


@pytest.fixture
def television(new_television):
    return new_television()
