"""Reads a language's sentences from its `.po` file."""

import gettext
from pathlib import Path

from babel.messages.pofile import read_po

from core.messages import Catalogue


def read_catalogue(path: Path) -> Catalogue:
    """An entry with no wording of its own, or a fuzzy one, is left to the English template."""
    with path.open("rb") as file:
        entries = read_po(file)
    forms = {}
    for entry in entries:
        key = entry.id if isinstance(entry.id, str) else entry.id[0]
        wordings = [entry.string] if isinstance(entry.string, str) else list(entry.string or ())
        if key and wordings and all(wordings) and not entry.fuzzy:
            forms[key] = wordings
    return Catalogue(str(entries.locale), forms, gettext.c2py(entries.plural_expr))
