"""Ships as `sitecustomize`, which Python runs before Pyodide's own code, to shorten the start."""

import gc
import sys
from types import CodeType, FunctionType

import _bundles

_constructors: dict[int, CodeType] = {}


def _constructor(source: str, namespace: dict[str, object]) -> FunctionType:
    """Stands for `eval` in `namedtuple`, which would compile a function for every class."""
    names = tuple(source.removeprefix("lambda ").partition(":")[0].replace(",", " ").split())
    if len(names) not in _constructors:
        _constructors[len(names)] = eval(source, namespace).__code__
    return FunctionType(_constructors[len(names)].replace(co_varnames=names), namespace)


gc.disable()  # until the first screen is up, as a start leaves almost no garbage
_library = next(path for path in sys.path if path.endswith(".zip"))
with open(_library, "rb") as _file:
    _bundles.add(_file.read(), _library)
# After what is built into the interpreter, and before the search of the disk.
sys.meta_path.insert(len(sys.meta_path) - 1, _bundles.Importer())
vars(__import__("collections"))["eval"] = _constructor
