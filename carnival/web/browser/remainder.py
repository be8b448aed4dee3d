"""The code that a first screen does without arrives later. Importing any of it asks for it."""

import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from typing import Any, cast

import js
import sitecustomize

from carnival.web.device import StillLoading

_SLICE = 32_768


def require() -> None:
    if not js.carnival.complete():
        raise StillLoading


def adding(packed: Any, root: str) -> Iterator[None]:
    """For the loader, which hands over the xz archive as it arrived, and steps between taps."""
    from lzma import LZMADecompressor

    unpacker, data, archive = LZMADecompressor(), packed.to_bytes(), bytearray()
    for start in range(0, len(data), _SLICE):
        archive += unpacker.decompress(data[start : start + _SLICE])
        yield
    sitecustomize.add(bytes(archive), root)


class _LastResort:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("carnival."):
            return None
        require()
        return cast("ModuleSpec | None", sitecustomize.Importer().find_spec(name))


def watch_imports() -> None:
    sys.meta_path.append(_LastResort())
