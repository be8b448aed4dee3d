"""The checkout that a build reads, the Node tools it runs, and its cache."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from carnival.core.errors import CarnivalError

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parent
STATIC = ROOT / "static"
MODULES = ROOT / "node_modules"
CACHE = ROOT / "build" / "cache"
TOOLS = PACKAGE / "site" / "tools"
OLDEST_NODE = 20


class BuildFailed(CarnivalError):
    """A tool is missing, or a file of the project cannot be built."""


def digest(*parts: bytes) -> str:
    """A short name that changes whenever the content does."""
    total = hashlib.sha256()
    for part in parts:
        total.update(b"%d:" % len(part))
        total.update(part)
    return total.hexdigest()[:16]


def write_whole(path: Path, data: bytes) -> None:
    """Nobody ever reads half of the file, so builds may run side by side."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    partial.write_bytes(data)
    partial.replace(path)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """What is slow to make, kept under a name that holds the digest of all it depends on."""
    path = CACHE / "files" / name
    if not path.exists():
        write_whole(path, make())
    return path.read_bytes()


def scratch() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="carnival-")


def pinned(group: str = "dependencies") -> dict[str, str]:
    versions: dict[str, str] = json.loads((ROOT / "package.json").read_bytes())[group]
    return versions


def install_packages(*, dev: bool = False) -> None:
    """Run npm, unless every pinned package is already there."""
    wanted = pinned() | (pinned("devDependencies") if dev else {})
    if all(_installed_version(name) == version for name, version in wanted.items()):
        return
    _node()
    print("Installing the site's npm packages...", file=sys.stderr)
    command = [_program("npm"), "install", "--no-package-lock", "--no-audit", "--no-fund"]
    run([*command, "--ignore-scripts", "--include=dev" if dev else "--omit=dev"], "npm install")


def run_tool(name: str, *arguments: str | Path) -> str:
    return run([_node(), str(TOOLS / name), *map(str, arguments)], name)


class Source(NamedTuple):
    """A style sheet, or a script that may import npm packages."""

    name: str
    text: str
    old: bool = False  # it must tell a browser that is too old so
    module: bool = True


def minified(*sources: Source) -> bytes:
    """As one file, for the oldest browsers that the site admits."""
    job = json.dumps([source._asdict() for source in sources]).encode()

    def make() -> bytes:
        with scratch() as folder:
            Path(folder, "job.json").write_bytes(job)
            return run_tool("minify.mjs", Path(folder, "job.json")).encode()

    imported = [file for file in sorted(STATIC.glob("js/*.js")) if f"./{file.name}".encode() in job]
    inputs = TOOLS / "minify.mjs", ROOT / "package.json", *imported
    return cached(f"{digest(job, *map(Path.read_bytes, inputs))}.min", make)


def _installed_version(name: str) -> str | None:
    manifest = MODULES / name / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildFailed(
            f"Building the site needs Node {OLDEST_NODE} or newer, and {name} is not on PATH."
        )
    return path


def _node() -> str:
    node = _program("node")
    version = run([node, "--version"], "node").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildFailed(f"Building the site needs Node {OLDEST_NODE} or newer, not {version}.")
    return node


def run(command: list[str], name: str, folder: Path = ROOT) -> str:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise BuildFailed(f"{name} failed: {' '.join(done.stderr.split())[-600:]}")
    return done.stdout
