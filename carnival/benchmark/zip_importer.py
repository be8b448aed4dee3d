"""Takes the place of `stand_ins/importer.py`, to show what that saves over `zipimport`."""

import builtins
import gc
import io
import sys
import zipimport
from typing import Any


def add_buffer(buffer: Any, root: str) -> None:
    with open(root, "wb") as file:
        buffer.to_file(file)
    sys.path.insert(0, root)
    builtins.open = lambda path, *_, **__: io.BytesIO(zipimport.zipimporter(root).get_data(path))  # type: ignore


gc.disable()
