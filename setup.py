"""Compiles the core. Everything else about the package is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

extensions = [
    Extension(
        ".".join(source.with_suffix("").parts),
        [source.as_posix()],
        include_dirs=["core/native"],
        depends=[header.as_posix() for header in Path("core/native").glob("*.h")],
        define_macros=[("Py_LIMITED_API", "0x030B0000")],
        py_limited_api=True,
        # Debugging information would double the time of a first start; CFLAGS can ask for it.
        extra_compile_args=[] if os.name == "nt" or "CFLAGS" in os.environ else ["-O3", "-g0"],
    )
    for source in sorted(Path("core").rglob("*.pyx"))
]

directives = {"language_level": 3, "cdivision": True, "auto_pickle": False}

setup(
    ext_modules=cythonize(extensions, build_dir="build", compiler_directives=directives),
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
