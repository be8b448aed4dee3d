"""The code that a first screen does without arrives later. Importing any of it asks for it."""

import sys
from importlib.machinery import ModuleSpec
from typing import Any, cast

import _bundles
import js

from carnival.web.device import StillLoading


def require() -> None:
    if not js.carnival.complete():
        raise StillLoading


def add(packed: Any, root: str) -> None:
    """For the loader, which hands over the xz archive as it arrived."""
    from lzma import decompress

    _bundles.add(decompress(packed.to_bytes()), root)


class _LastResort:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("carnival."):
            return None
        require()
        return cast("ModuleSpec | None", _bundles.Importer().find_spec(name))


def watch_imports() -> None:
    sys.meta_path.append(_LastResort())
