"""The last release, from the checkout's history, for the update test and the benchmark."""

import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from carnival.site.files import Site, read_site
from carnival.site.project import CACHE, ROOT, BuildFailed, run

RELEASE = "bc94e7e"


def has_history() -> bool:
    if not shutil.which("git"):
        return False
    command = ["git", "cat-file", "-e", RELEASE]
    return not subprocess.run(command, cwd=ROOT, capture_output=True).returncode


def released_checkout() -> Path:
    """Its files. It installs its own npm packages there when it first builds."""
    folder = CACHE / RELEASE
    if not (folder / "unpacked").exists():
        if not has_history():
            raise BuildFailed(f"This copy of the project lacks {RELEASE}. Fetch its whole history.")
        command = ["git", "archive", "--format=zip", RELEASE]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        (folder / "unpacked").touch()
    return folder


def released_site() -> Site:
    """As its own code builds it."""
    folder = released_checkout()
    if not (folder / "dist" / "sw.js").exists():
        command = [sys.executable, "-E", "-m", "carnival", "build", "--out", "dist"]
        run(command, f"Building {RELEASE}", folder)
    return read_site(folder / "dist")
