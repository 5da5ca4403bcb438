"""Compiles a learner against the core's own declarations. This needs a C compiler."""

import importlib
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Distribution, Extension

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


@contextmanager
def compiled(name: str) -> Iterator[ModuleType]:
    source = Extension(name, [str(HERE / f"{name}.pyx")], include_dirs=[str(ROOT / "core" / "native")])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        modules = cythonize([source], include_path=[str(ROOT)], build_dir=folder, quiet=True)
        command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        command.run()
        sys.path.insert(0, folder)
        yield importlib.import_module(name)
