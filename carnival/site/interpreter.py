"""Pyodide's WebAssembly, less the tables of codecs that the cut standard library cannot reach.

They hardly compress. Their bytes are set to zero in place, so no code and no address changes.
"""

import json
from pathlib import Path

from carnival.site.project import MODULES, TOOLS, cached, digest, run_tool, scratch

FINDER = TOOLS / "codec_tables.py"
DRIFT = 64  # bytes by which the file may differ from memory between two rows, for segments' heads


def interpreter() -> bytes:
    wasm = (MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
    name = digest(wasm, FINDER.read_bytes(), Path(__file__).read_bytes())
    return cached(f"{name}.wasm", lambda: _blanked(wasm))


def _blanked(wasm: bytes) -> bytes:
    with scratch() as folder:
        run_tool("python.mjs", FINDER, folder)
        found = json.loads(Path(folder, "rows.json").read_bytes())
    rows = [(address, bytes.fromhex(row)) for address, row in found]
    first = next(n for n, (_, row) in enumerate(rows) if len(row) > DRIFT and wasm.count(row) == 1)
    address, row = rows[first]
    blanked, shift, end = bytearray(wasm), wasm.find(row) - address, 0
    for address, row in rows[first:]:
        # The file leaves out runs of zeros, so a row may stand earlier than in memory, never later.
        start = wasm.rfind(row, end, address + shift + len(row) + DRIFT)
        if len(row) > DRIFT and start >= 0:
            shift, end = start - address, start + len(row)
            blanked[start:end] = bytes(len(row))
    return bytes(blanked)
