"""Compiles sources with Pyodide's own Python, each only once."""

import base64
import io
import json
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from carnival.site.project import CACHE, TOOLS, digest, pinned, run_tool, scratch, write_whole

COMPILER = TOOLS / "compiler.py"
RUNNER = TOOLS / "python.mjs"


class Module(NamedTuple):
    path: str
    pyc: bytes
    eager: list[str]  # imported when the module is
    lazy: list[str]  # imported by a function, or as a fallback


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compile_all(
    sources: Mapping[str, bytes], library: Mapping[str, Module] | None = None
) -> dict[str, Module]:
    """Modules by name, from sources by path. A compiled `library` makes the compiler quick."""
    compiler = digest(COMPILER.read_bytes(), RUNNER.read_bytes(), pinned()["pyodide"].encode())
    keys = {
        path: digest(compiler.encode(), path.encode(), source) for path, source in sources.items()
    }
    missing = {path: key for path, key in keys.items() if not _cached(key).exists()}
    if missing:
        print(f"Compiling {len(missing)} Python files...", file=sys.stderr)
        _compile(missing, sources, library)
    return {module_name(path): _module(path, key) for path, key in keys.items()}


def pyc_files(modules: Mapping[str, Module]) -> dict[str, bytes]:
    return {module.path + "c": module.pyc for module in modules.values()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, as the host compresses better, and undated, so equal files give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return buffer.getvalue()


def _cached(key: str) -> Path:
    return CACHE / "bytecode" / f"{key}.json"


def _compile(
    keys: Mapping[str, str], sources: Mapping[str, bytes], library: Mapping[str, Module] | None
) -> None:
    with scratch() as name:
        folder = Path(name)
        (folder / "jobs.json").write_text(json.dumps(keys))
        for path, key in keys.items():
            (folder / f"{key}.py").write_bytes(sources[path])
        arguments = [COMPILER, folder]
        if library:
            (folder / "library.zip").write_bytes(zipped(pyc_files(library)))
            arguments.append(folder / "library.zip")
        run_tool(RUNNER.name, *arguments)
        for key in keys.values():
            write_whole(_cached(key), (folder / f"{key}.json").read_bytes())


def _module(path: str, key: str) -> Module:
    answer = json.loads(_cached(key).read_bytes())
    return Module(path, base64.b64decode(answer["pyc"]), answer["eager"], answer["lazy"])
