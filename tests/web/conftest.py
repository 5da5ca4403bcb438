import contextlib

import pytest

from net.protocol.requests import Ping
from tests.web.browser import Phone, chromium
from tests.web.real import RealTable
from tests.web.scripted import ScriptedTable
from tests.web.shared_screen.television import Television


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_phone(browser):
    phones = []

    def new_phone(*args, kind=Phone, **kwargs):
        phones.append(kind(browser, *args, **kwargs))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def new_television(new_phone):
    return lambda *args, **kwargs: new_phone(*args, kind=Television, **kwargs)


@pytest.fixture
def television(new_television):
    return new_television()


@pytest.fixture
def new_table():
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(contextlib.closing(ScriptedTable(**options)))


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def real_table(tmp_path):
    with RealTable(tmp_path) as table:
        yield table


@pytest.fixture
def seated(phone, table):
    """Brings the phone to a table that shows this."""

    def seated(room, you, share=None):
        table.show(room, you, share)
        phone.open(table.port)
        phone.join("Ada")
        phone.until(lambda: table.got(Ping))

    return seated
