"""The page words a message as the window does."""

import json

import msgspec
import pytest

from client import locales
from core.messages import msg, msg_n, verbatim
from core.storage.catalogues import read_catalogue
from net.transport.gateway.catalogues import Catalogues
from tests.net.transport.gateway.polish import POLISH

MODULE = "client/web/words/catalogue.js"
MESSAGES = [
    msg("Pass"),
    msg("Not yet translated"),
    msg("constructor"),
    msg("Hint: {move}", move=msg("Pass")),
    msg("{name} and {missing}", name="{missing} $& <b>"),
    msg("Wait {seconds} s", seconds=0.5),
    verbatim("x" * 2000),
    *(msg("Waiting for {names}", names=("Ada", "Bo", "Cy")[:count]) for count in (1, 2, 3)),
    *(msg_n("{count} card", "{count} cards", count) for count in (0, 1, 2, 5, 12, 22, 101)),
    *(msg_n("{count} chip", "{count} chips", count) for count in (1, 2)),
]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_both_catalogues_say_the_same(node, tmp_path, language):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    folder = tmp_path if language == "pl" else locales.FOLDER
    node.call(MODULE, "useCatalogue", json.loads(Catalogues(folder).json_at(f"/locales/{language}.json")))
    python = read_catalogue(folder / f"{language}.po")
    for message in MESSAGES:
        assert node.call(MODULE, "say", msgspec.to_builtins(message)) == python.say(message)
