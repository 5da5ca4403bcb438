"""The page's files, as a phone downloads them."""

import re

from websockets.datastructures import Headers
from websockets.http11 import Request

from client import locales
from net.transport.gateway.pages import Pages
from tests.web.browser import PAGE

FILES = [path for path in PAGE.rglob("*") if path.is_file() and path.name != "LICENSE.txt"]


def test_the_page_is_a_small_download():
    pages, headers = Pages(PAGE, locales.FOLDER, ()), Headers({"Host": "pc", "Accept-Encoding": "gzip"})
    answers = [pages.answer(Request(f"/{path.relative_to(PAGE).as_posix()}", headers)) for path in FILES]
    assert {answer.status_code for answer in answers} == {200}
    assert sum(len(answer.body) for answer in answers) < 300_000


def test_the_page_names_no_other_site():
    text = "".join(path.read_text("utf-8") for path in FILES if path.suffix not in (".mp4", ".ttf"))
    assert set(re.findall(r"//([a-z][\w.]+)/", text)) == {"www.w3.org"}  # SVG's namespace, never fetched
