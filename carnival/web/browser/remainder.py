"""The code that a first screen does without arrives later. Importing any of it asks for it."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import js

from carnival.web.device import StillLoading


def require() -> None:
    if not js.carnival.complete():
        raise StillLoading


def expand(path: str) -> None:
    """Undo a file's xz, for the loader."""
    from lzma import decompress

    with open(path, "rb") as file:
        archive = decompress(file.read())
    with open(path, "wb") as file:
        file.write(archive)
    sys.path_importer_cache.clear()  # folders were listed before these files came


class _LastResort:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if not name.startswith(("carnival.", "segno")):
            return None
        require()
        return PathFinder.find_spec(name, path)


def watch_imports() -> None:
    sys.meta_path.append(_LastResort())
