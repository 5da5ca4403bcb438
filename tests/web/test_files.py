"""The page's files, as a phone downloads them."""

import re

from tests.web.browser import PAGE


def test_the_page_is_small_and_names_no_other_site():
    files = [path for path in PAGE.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 300_000
    text = "".join(path.read_text("utf-8") for path in files if path.suffix != ".mp4")
    assert set(re.findall(r"//([a-z][\w.]+)/", text)) == {"www.w3.org"}  # SVG's namespace, never fetched
