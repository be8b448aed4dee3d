"""Runs inside Pyodide. Writes the rows of its East Asian codecs' tables to /job/rows.json.

Each is its address and its bytes in hex, in the order of their addresses.
"""

import ctypes
import json
import struct
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
CAPSULE = b"multibytecodec.map"


def rows(capsule: object) -> Iterator[tuple[int, str]]:
    """A map is a name and two indexes. Each index has 256 rows of 16-bit codes, or is null."""
    pointer_of = ctypes.pythonapi.PyCapsule_GetPointer
    pointer_of.argtypes, pointer_of.restype = [ctypes.py_object, ctypes.c_char_p], ctypes.c_void_p
    _, *indexes = struct.unpack("<III", ctypes.string_at(pointer_of(capsule, CAPSULE), 12))
    for index in filter(None, indexes):
        for row, first, last in struct.iter_unpack("<IBBxx", ctypes.string_at(index, 256 * 8)):
            if row:
                yield row, ctypes.string_at(row, 2 * (last - first + 1)).hex()


if __name__ == "__main__":
    found = [
        row
        for module in map(import_module, MODULES)
        for name, capsule in vars(module).items()
        if name.startswith("__map_") and "pair" not in name  # that one has another layout
        for row in rows(capsule)
    ]
    Path("/job/rows.json").write_text(json.dumps(sorted(found)))
