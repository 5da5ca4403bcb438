"""Each guest's copy of a match's journal, from which any of its hosts can go on.

A file is lines of JSON, in format 1. The first is a Header. A list is an entry, and an object is the Proof of
the entries before it. It holds no secret.
"""

import contextlib
import functools
import logging
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import msgspec

from core.errors import CardnightError, FileError
from core.storage.documents import parse_document
from core.storage.files import append_durably, home, read_bytes, write_durably
from net.protocol.journal import Entry
from net.protocol.proofs import Copy, Proof, next_digest
from net.storage import saves
from net.storage.archive import tag

FORMAT = 1
_MOST_FILES = 200  # that of a finished match is kept too, to show a host who missed the end
_MOST_OUTDATED = 200_000  # bytes of Proofs that later ones have replaced

_log = logging.getLogger(__name__)
_encoder = msgspec.json.Encoder()
_entries = msgspec.json.Decoder(Entry)
_proofs = msgspec.json.Decoder(Proof)


class Header(msgspec.Struct, frozen=True):
    format: int


class CopyFile:
    def __init__(self, member_id: str) -> None:
        self._member_id = member_id
        self._stored: Copy | None = None  # None unless the file is known to hold just this
        self._outdated = 0
        self._warned = False

    def store(self, copy: Copy) -> None:
        """Waits for the disk. `copy.entries` is the same list as last time if it has only grown."""
        mark, before = copy.proof.mark, self._stored
        path = _folder() / f"{tag(mark.match)}-{tag(self._member_id)}.jsonl"
        self._stored = None
        try:
            if before and before.entries is copy.entries and self._outdated < _MOST_OUTDATED:
                lines = _encoder.encode_lines(
                    [*copy.entries[before.proof.mark.place : mark.place], copy.proof]
                )
                append_durably(path, lines)
                self._outdated += len(lines)
            else:
                lines = _encoder.encode_lines([Header(FORMAT), *copy.entries[: mark.place], copy.proof])
                write_durably(path, lines)
                self._outdated = 0
                _delete_the_oldest()
        except FileError as error:
            if not self._warned:
                _log.info("This computer cannot keep its copy of the match. %s", error)
            self._warned = True
        else:
            self._stored = copy


class CopyKeeper:
    """Stores a guest's latest copy on a thread, so that a slow disk never costs it its link."""

    def __init__(self, member_id: str) -> None:
        self._file = CopyFile(member_id)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="copy")
        self._asked: tuple[Proof, Future[None]] | None = None

    def keep(self, copy: Copy | None) -> None:
        if copy is None or (self._asked and self._asked[0] is copy.proof):
            return
        if self._asked and self._asked[0].mark.match == copy.proof.mark.match:
            self._asked[1].cancel()
        self._asked = copy.proof, self._thread.submit(self._file.store, copy)

    def close(self) -> None:
        self._thread.shutdown()


def read_copy(path: Path) -> Copy | None:
    """As far as the file is sound. Raises CardnightError if it is no copy at all."""
    first, _, rest = read_bytes(path).partition(b"\n")
    parse_document(first, Header, newest_format=FORMAT)
    entries, proof, digest, checked = list[Entry](), None, None, 0
    lines = list(filter(None, map(bytes.strip, rest.splitlines())))
    for number, line in enumerate(lines, 1):
        try:
            if line.startswith(b"["):
                entries.append(_entries.decode(line))
                continue
            later = _proofs.decode(line)
            digest = functools.reduce(next_digest, entries[checked:], digest or later.mark.match)
            if (later.mark.place, later.mark.digest) != (len(entries), digest):
                raise ValueError("its moves are not those that were signed")
            proof, checked = later, len(entries)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            if number < len(lines) or line.endswith(b"}"):  # or else it is torn, or being written
                _log.warning("%s is damaged, and counts only up to entry %d: %s", path, checked, error)
            break
    return Copy(proof, entries[:checked]) if proof else None


def latest_copy(match: str, with_saves: bool) -> Copy | None:
    """Of any guest at this computer. Saves are slow to read."""
    found = [*_kept(match), *(_saved(match) if with_saves else ())]
    return max(found, key=lambda copy: copy.proof.rank, default=None)


def _kept(match: str) -> Iterator[Copy]:
    with contextlib.suppress(OSError):
        for path in _folder().glob(f"{tag(match)}-*.jsonl"):
            try:
                if copy := read_copy(path):
                    yield copy
            except CardnightError as error:
                _log.warning("A copy of the match in %s is passed over: %s", path, error)


def _saved(match: str) -> Iterator[Copy]:
    for summary in saves.unfinished():
        journal, data = summary.save.replayed, summary.save.table.data
        if journal and journal.header.id == match:
            yield Copy(journal.proof(data, data.epoch), journal.entries)


def _delete_the_oldest() -> None:
    with contextlib.suppress(OSError):
        paths = sorted(_folder().glob("*.jsonl"), key=lambda path: path.stat().st_mtime, reverse=True)
        for path in paths[_MOST_FILES:]:
            path.unlink()


def _folder() -> Path:
    return home() / "journals"
