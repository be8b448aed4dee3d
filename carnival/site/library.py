"""The Python that ships: our code, and the part of the standard library that it can reach."""

import encodings
import encodings.aliases
import re
import zipfile
from collections.abc import Iterable, Mapping
from fnmatch import fnmatch
from typing import NamedTuple

from carnival.site.bytecode import Module, compile_all, module_name, pyc_files, zipped
from carnival.site.project import MODULES, PACKAGE, BuildFailed

NEVER_SHIPPED = ("benchmark", "cli", "commands", "site", "__main__.py")

# Enough for home, and for a challenge of The Grand Carnival without the guide. A module that is
# missing here costs a wait for the rest, which e2e/test_start.py notices.
FIRST_SCREENS = """
    carnival.web.browser* carnival.web.screens.home carnival.web.screens.friends.links
    carnival.web.screens.play carnival.web.screens.friends.door carnival.games.grand.ui.door
    carnival.games.*.about carnival.games.*.ui.front
    carnival.games.grand.rules.game carnival.games.grand.ui.play.* carnival.games.grand.ui.steps.*
"""

# Imported from C, or by code that JavaScript holds, where no scan can see it.
UNSEEN_IMPORTS = """
    _pyodide _pyodide._future_helper _pyodide.docstring _pyodide.jsbind _pylong asyncio copyreg
    encodings linecache numbers pyodide pyodide._package_loader pyodide.code
    pyodide.ffi re site sitecustomize traceback warnings
"""
# C imports the first only for code that calls the second.
IMPORTED_BY_CALL = {"_strptime": b"strptime"}
# Built into the interpreter, so their imports count but their files do not.
FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap
    importlib._bootstrap_external importlib.machinery importlib.util io ntpath os posixpath runpy
    site stat zipimport
"""
# A page has no sockets or processes, and installs no package. These
# replace what Pyodide imports for such things. Our code may not import them.
STAND_INS = {
    "_colorize.py": "colorize",
    "asyncio/__init__.py": "asyncio_core",
    "pyodide/_package_loader.py": "package_loader",
    "shutil.py": "hollow",
    "socket.py": "hollow",
    "subprocess.py": "hollow",
}
CODECS = """
    ascii cp437 latin_1 raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
# Other people's functions import these for debugging, command lines, processes, networks and
# archives, or as fallbacks for C modules that Pyodide has. Our code may still import any of them.
NOT_FOLLOWED = """
    _py_abc _pydatetime _pydecimal _pyio _pyrepl _threading_local argparse asyncio.unix_events
    asyncio.windows_events
    concurrent.futures.interpreter concurrent.futures.process concurrent.futures.thread ctypes
    doctest email getopt http importlib.metadata importlib.readers importlib.resources locale
    multiprocessing pdb pickle pkgutil platform plistlib py_compile pydoc pyodide.console
    pyodide._nodesock_transport pyodide.http rlcompleter statistics sysconfig tarfile tempfile
    tracemalloc unittest urllib webbrowser xml zipfile
"""


class Archives(NamedTuple):
    standard: bytes
    ours: bytes
    rest: bytes  # of ours: what home and a challenge can start without


def archives() -> Archives:
    files = shipped_files()
    standard = compile_all(_sources(_standard_files()))
    ours = compile_all(_sources(files), standard)
    standard |= compile_all({"sitecustomize.py": stand_in("importer")}, standard)
    _refuse_stand_ins(ours)
    roots = UNSEEN_IMPORTS.split()
    named = codecs_named(files.values())
    roots += [f"encodings.{codec}" for codec in [*CODECS.split(), *named]]
    roots += ours
    roots += [name for name, call in IMPORTED_BY_CALL.items() if call in b"".join(files.values())]
    needed = reachable(roots, standard | ours).difference(FROZEN.split(), ours)
    cut = {name: standard[name] for name in needed}
    screens = [name for name in ours for root in FIRST_SCREENS.split() if fnmatch(name, root)]
    first = reachable(screens, ours, late=False)
    folders = {ours[name].path.rpartition("/")[0] for name in first}
    data = {path: text for path, text in files.items() if not path.endswith(".py")}
    early = pyc_files({name: ours[name] for name in first})
    early |= {path: text for path, text in data.items() if path.rpartition("/")[0] in folders}
    late = {path: text for path, text in (pyc_files(ours) | data).items() if path not in early}
    return Archives(zipped(pyc_files(cut)), zipped(early), zipped(late))


def shipped_files() -> dict[str, bytes]:
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".py", ".json")
        and set(NEVER_SHIPPED).isdisjoint(path.relative_to(PACKAGE).parts)
    }


def reachable(roots: Iterable[str], modules: Mapping[str, Module], late: bool = True) -> set[str]:
    """Every module that importing the roots imports, and with `late` that using them may."""
    not_followed = tuple(f"{name}." for name in NOT_FOLLOWED.split())
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or name not in modules:
            continue
        found.add(name)
        module = modules[name]
        waiting += [name.rpartition(".")[0], *module.eager]
        skipped = () if module.path.startswith("carnival/") else not_followed
        waiting += [lazy for lazy in module.lazy if late and not f"{lazy}.".startswith(skipped)]
    return found


def codecs_named(texts: Iterable[bytes]) -> set[str]:
    """The module of whatever a short quoted word would mean as a codec."""
    quoted = {word for text in texts for word in re.findall(rb"""["']([\w-]{3,20})["']""", text)}
    names = {encodings.normalize_encoding(word.decode().lower()) for word in quoted}
    return {encodings.aliases.aliases.get(name, name) for name in names}


def _refuse_stand_ins(ours: Mapping[str, Module]) -> None:
    replaced = set(map(module_name, STAND_INS))
    for module in ours.values():
        names = sorted(replaced.intersection(module.eager + module.lazy))
        if names and module.path.startswith("carnival/"):
            raise BuildFailed(f"{module.path} imports {names[0]}, which the site leaves out.")


def _sources(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        path: stand_in(STAND_INS[path]) if path in STAND_INS else text
        for path, text in files.items()
        if path.endswith(".py")
    }


def stand_in(name: str) -> bytes:
    return (PACKAGE / "site" / "stand_ins" / f"{name}.py").read_bytes()


def _standard_files() -> dict[str, bytes]:
    with zipfile.ZipFile(MODULES / "pyodide/python_stdlib.zip") as archive:
        return {path: archive.read(path) for path in archive.namelist()}
