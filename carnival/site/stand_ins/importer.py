"""Ships as `sitecustomize`, which Python runs before Pyodide's own code.

It imports bytecode straight from archives that are held in memory, since finding and reading a file
costs Pyodide about as much as running the module in it.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyodide.ffi import JsBuffer

_MEMBER = b"PK\x03\x04"
_PYC_HEADER = 16
_code: dict[str, tuple[str, bytes]] = {}  # a module's path and bytecode, by its name


def add(archive: bytes, root: str) -> None:
    """Take in a zip archive whose members are stored. What is not code is written under `root`."""
    at = 0
    while archive.startswith(_MEMBER, at):
        size = int.from_bytes(archive[at + 18 : at + 22], "little")
        name_ends = at + 30 + int.from_bytes(archive[at + 26 : at + 28], "little")
        name = archive[at + 30 : name_ends].decode()
        start = name_ends + int.from_bytes(archive[at + 28 : at + 30], "little")
        path, at = f"{root}/{name}", start + size
        if name.endswith(".pyc"):
            module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            _code[module] = path, archive[start + _PYC_HEADER : at]
        else:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(archive[start:at])


def add_buffer(buffer: "JsBuffer", root: str) -> None:
    add(buffer.to_bytes(), root)


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _code:
            return None
        origin = _code[name][0]
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location, spec.cached = True, origin
        if origin.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [origin.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(_code[module.__name__][1]), module.__dict__)


gc.disable()  # until the first screen is up, as a start leaves almost no garbage
_library = next(path for path in sys.path if path.endswith(".zip"))
with open(_library, "rb") as _file:
    add(_file.read(), _library)
# After what is built into the interpreter, and before the search of the disk.
sys.meta_path.insert(len(sys.meta_path) - 1, Importer())
