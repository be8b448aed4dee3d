"""The Python that ships: our code, and the part of the standard library that it can reach."""

import encodings
import encodings.aliases
import re
import zipfile
from collections.abc import Iterable, Mapping
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from carnival.site.bytecode import Module, Source, compile_all, module_name, pyc_files, zipped
from carnival.site.project import MODULES, PACKAGE, BuildFailed

NEVER_SHIPPED = ("cli", "site", "__main__.py")

# Imported from C or from JavaScript, where no scan can see it.
UNSEEN_IMPORTS = """
    _pyodide _pyodide.docstring _pyodide.jsbind _pyodide._future_helper _pylong _strptime
    copyreg encodings linecache pyodide pyodide._package_loader
    pyodide._state pyodide.code pyodide.ffi pyodide.webloop re site traceback warnings
"""
CODECS = """
    ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
# The library's own functions import these for debugging, command lines, processes, networks and
# archives, or as fallbacks for C modules that Pyodide has. Our code may still import any of them.
NOT_FOLLOWED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse asyncio.tools concurrent.futures.interpreter
    concurrent.futures.process ctypes doctest email getopt http importlib.metadata
    importlib.readers importlib.resources multiprocessing pdb pickle pkgutil platform plistlib
    py_compile pydoc pyodide.console pyodide.http statistics tarfile tracemalloc unittest
    urllib.request webbrowser xml
"""


class Archives(NamedTuple):
    standard: bytes
    ours: bytes


def archives() -> Archives:
    files = shipped_files()
    sources = {path: _source(path, text) for path, text in files.items() if path.endswith(".py")}
    standard = compile_all(_standard_sources())
    ours = compile_all(sources, standard)
    roots = UNSEEN_IMPORTS.split()
    roots += [f"encodings.{codec}" for codec in [*CODECS.split(), *codecs_named(files.values())]]
    roots += [name for module in ours.values() for name in module.eager + module.lazy]
    data = {path: text for path, text in files.items() if path not in sources}
    return Archives(zipped(pyc_files(reachable(roots, standard))), zipped(pyc_files(ours) | data))


def shipped_files() -> dict[str, bytes]:
    """Our package, segno, and PyScript's package, which would otherwise compile at each start."""
    pyscript = MODULES / "@pyscript/core/src/stdlib/pyscript"
    files = _files(PACKAGE, NEVER_SHIPPED) | _files(pyscript, ("fs.py", "media.py", "web.py"))
    return files | _files(Path(str(resources.files("segno"))), ("cli.py", "helpers.py"))


def reachable(roots: Iterable[str], modules: Mapping[str, Module]) -> dict[str, Module]:
    """Every module that the roots may import, however late."""
    not_followed = tuple(f"{name}." for name in NOT_FOLLOWED.split())
    found: dict[str, Module] = {}
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or name not in modules:
            continue
        module = found[name] = modules[name]
        waiting += [name.rpartition(".")[0], *module.eager]
        waiting += [lazy for lazy in module.lazy if not f"{lazy}.".startswith(not_followed)]
    return found


def codecs_named(texts: Iterable[bytes]) -> set[str]:
    """The module of whatever a short quoted word would mean as a codec."""
    quoted = {word for text in texts for word in re.findall(rb"""["']([\w-]{3,20})["']""", text)}
    names = {encodings.normalize_encoding(word.decode().lower()) for word in quoted}
    return {encodings.aliases.aliases.get(name, name) for name in names}


def _source(path: str, text: bytes) -> Source:
    # Our own code keeps its docstrings and asserts, so that it runs just as it does natively.
    return Source(text, 0 if path.startswith("carnival/") else 2)


def _files(package: Path, left_out: tuple[str, ...]) -> dict[str, bytes]:
    if not package.is_dir():
        raise BuildFailed(f"{package} is missing.")
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.suffix in (".py", ".json") and path.relative_to(package).parts[0] not in left_out
    }


def _standard_sources() -> dict[str, Source]:
    with zipfile.ZipFile(MODULES / "pyodide/python_stdlib.zip") as archive:
        return {
            # Pyodide reads its own docstrings as it starts.
            path: Source(archive.read(path), 1 if module_name(path).startswith("_pyodide") else 2)
            for path in archive.namelist()
            if path.endswith(".py")
        }
