"""Runs the page's modules under Node, with no browser."""

import contextlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support import needs

ROOT = Path(__file__).parents[2]


class Node:
    def __init__(self, process):
        self._process = process

    def call(self, module, function, *args):
        """Calls a function that a module exports. `module` is its path in the repository."""
        print(json.dumps([module, function, args]), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer.get("value")


@contextlib.contextmanager
def node():
    program = needs.program("node", "nodejs")
    with tempfile.TemporaryDirectory() as folder:
        # Node takes a .js file for a module only under such a package.json, which the page has no use for.
        Path(folder, "package.json").write_text('{"type": "module"}')
        for part in ("client/web", "tests/sessions", "tests/web/moments"):
            shutil.copytree(ROOT / part, Path(folder, part))
        command = [program, Path(__file__).with_name("node.js"), folder]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process:
            yield Node(process)
