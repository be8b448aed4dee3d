"""Ships as `sitecustomize`, which Python runs before Pyodide's own code, to shorten the start."""

import gc
import sys

import _bundles

gc.disable()  # until the first screen is up, as a start leaves almost no garbage
_library = next(path for path in sys.path if path.endswith(".zip"))
with open(_library, "rb") as _file:
    _bundles.add(_file.read(), _library)
# After what is built into the interpreter, and before the search of the disk.
sys.meta_path.insert(len(sys.meta_path) - 1, _bundles.Importer())
