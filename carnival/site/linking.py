"""Drops the exports by which Pyodide links packages of C code, as the site loads none.

They are most of its script, and setting them up is a twentieth of a start. No function is touched.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from carnival.formats.packing import counted, number_bytes
from carnival.site.project import BuildFailed

_HEADER = 8
_IMPORTS, _EXPORTS = 2, 7
_WORD = re.compile(rb"[\w$]+")
# A variable for each export, and the function that fills them.
_BINDINGS = re.compile(rb"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
_EXPORT_READ = re.compile(rb'wasmExports\["([^"]+)"\]')


class Interpreter(NamedTuple):
    wasm: bytes
    script: bytes


def unlinked(stock: Interpreter, callers: bytes) -> Interpreter:
    """With only the exports that its script, its own imports or the `callers`' text name."""
    assigner = stock.script.find(b"function assignWasmExports")
    bindings = _BINDINGS.search(stock.script, stock.script.rfind(b"var ", 0, assigner))
    if not bindings:
        raise BuildFailed("Pyodide's script binds its exports in a way that the build cannot read.")
    before, after = stock.script[: bindings.start()], stock.script[bindings.end() :]
    sections = list(_sections(stock.wasm))
    imports = next(body for kind, body in sections if kind == _IMPORTS)
    words = set(_WORD.findall(b" ".join((before, after, callers))))

    def wanted(name: bytes) -> bool:
        return name in words or b"_" + name in words or counted(name) in imports

    wasm = stock.wasm[:_HEADER]
    for kind, body in sections:
        if kind == _EXPORTS:
            kept = [entry for name, entry in _exports(body) if wanted(name)]
            body = number_bytes(len(kept)) + b"".join(kept)
        wasm += bytes([kind]) + counted(body)
    lines = [line for line in bindings[2].split(b";") if wanted(_EXPORT_READ.findall(line)[0])]
    assigned = set(_WORD.findall(b" ".join(lines)))
    names = b",".join(name for name in bindings[1].split(b",") if name in assigned)
    bound = b"var %s;function assignWasmExports(wasmExports){%s}" % (names, b";".join(lines))
    return Interpreter(wasm, before + bound + after)


def _number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends. A `Reader` would copy the rest each time."""
    value = shift = 0
    while data[at] & 0x80:
        value, shift, at = value | (data[at] & 0x7F) << shift, shift + 7, at + 1
    return value | data[at] << shift, at + 1


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER
    while at < len(wasm):
        size, start = _number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's name, and its whole entry: the name, a byte for its kind, and its index."""
    count, at = _number(section, 0)
    for _ in range(count):
        size, start = _number(section, at)
        end = _number(section, start + size + 1)[1]
        yield section[start : start + size], section[at:end]
        at = end
