#!/usr/bin/env python3
"""Runs the project from a checkout, first installing what it needs into .venv.

python3 run.py serve          serve the game
python3 run.py test           lint, types and the tests; arguments go to pytest instead
python3 run.py sweep          the long tests: every size, every screen, and games cut off
python3 run.py screenshots    remake docs/screenshots/
python3 run.py COMMAND ...    any other `carnival` command
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
OLDEST_PYTHON = (3, 11)
EXTRAS = {
    "test": "dev",
    "sweep": "dev",
    "screenshots": "dev",
    "benchmark": "benchmark",
    "tune": "tune",
}
BROWSER_COMMANDS = ("test", "sweep", "screenshots", "benchmark")
CHECKS = ("ruff check .", "ruff format --check .", "mypy", "lint-imports")
PREPARE = """
import sys
from carnival.site import build, project
try:
    project.install_packages(dev=True)
    build.build_site()
except project.BuildFailed as error:
    sys.exit(str(error))
"""
FIND_CHROMIUM = """
import os, sys
from playwright.sync_api import sync_playwright
from carnival.site.chromium import chromium_path
with sync_playwright() as playwright:
    found = chromium_path() or os.path.exists(playwright.chromium.executable_path)
sys.exit(not found)
"""


def succeeds(*command: str) -> bool:
    """Run a command in the checkout. Its output is progress, so it goes to standard error."""
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def install_python_packages(extra: str) -> None:
    settings = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed-{extra or 'base'}"
    if stamp.exists() and stamp.read_bytes() == settings:
        return
    print("Installing Python packages into .venv...", file=sys.stderr)
    if not shutil.which("pip", path=BIN) and not succeeds(sys.executable, "-m", "venv", str(VENV)):
        sys.exit("Python's venv module is missing. On Debian: apt-get install python3-venv")
    target = f".[{extra}]" if extra else "."
    if not succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target
    ):
        sys.exit("pip could not install the packages of pyproject.toml. Its reason is above.")
    stamp.write_bytes(settings)


def install_chromium() -> None:
    if succeeds(PYTHON, "-c", FIND_CHROMIUM):
        return
    print("Installing Chromium...", file=sys.stderr)
    may_use_apt = shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0
    if may_use_apt and succeeds("apt-get", "update", "-qq"):
        succeeds("apt-get", "install", "-y", "-qq", "chromium")
    if not shutil.which("chromium") and not succeeds(
        PYTHON, "-m", "playwright", "install", "chromium"
    ):
        sys.exit("Chromium is missing and could not be installed. Install it, and put it on PATH.")


def test(arguments: list[str], sweeps: bool) -> int:
    if not succeeds(PYTHON, "-c", PREPARE):
        return 1
    # A file's browser tests share a loaded page, so a file stays with one worker.
    workers = str(min(os.cpu_count() or 1, 4))
    pytest = ["pytest", "-q", "-n", workers, "--dist", "loadfile", "--durations", "8"]
    quick = [*map(str.split, CHECKS), [*pytest, "-m", "not sweep", "tests", "e2e"]]
    steps = [[*pytest, "-m", "sweep"]] if sweeps else quick
    failed = []
    for step in [["pytest", *arguments]] if arguments else steps:
        print("\n$", *step, flush=True)
        if subprocess.call([str(BIN / step[0]), *step[1:]], cwd=ROOT):
            failed.append(" ".join(step))
    print("\n" + ("\n".join(f"FAILED: {step}" for step in failed) or "All checks passed."))
    return 1 if failed else 0


def main(command: str = "--help", *arguments: str) -> int:
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Carnival needs Python 3.11 or newer, not {sys.version.split()[0]}.")
    install_python_packages(EXTRAS.get(command, ""))
    if command in BROWSER_COMMANDS:
        install_chromium()
    if command in ("test", "sweep"):
        return test(list(arguments), command == "sweep")
    if command == "screenshots":
        return subprocess.call([PYTHON, "-m", "e2e.screenshots", *arguments], cwd=ROOT)
    carnival = [PYTHON, "-m", "carnival", command, *arguments]
    if os.name == "posix":
        os.execv(PYTHON, carnival)  # so that stopping this process stops a server
    return subprocess.call(carnival)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
