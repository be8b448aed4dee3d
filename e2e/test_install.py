"""The project as people install it: outside the checkout, with neither Node nor a network."""

import os
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
from contextlib import contextmanager

import pytest

from carnival.site.project import CACHE, MODULES, ROOT

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory, site):
    """The working tree as a git repository. It borrows our npm packages and compiled bytecode."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("carnival", "scripts", "static", "translations"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for pattern in ("*.toml", "package.json", "index.html", "README.md", ".gitignore"):
        for file in ROOT.glob(pattern):
            shutil.copy(file, folder)
    (folder / "build").mkdir()
    (folder / "build" / "cache").symlink_to(CACHE)
    (folder / "node_modules").symlink_to(MODULES)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", "--force", ".")
    run(*git, "commit", "--no-gpg-sign", "-m", "All")
    return folder


@contextmanager
def serving(folder):
    """`carnival serve` from an installation, with nothing on PATH."""
    # -S keeps an editable install of the checkout out of sight.
    paths = os.pathsep.join([str(folder), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", folder / "bin" / "carnival", "serve", "--port", "0"]
    options = {"cwd": folder.parent, "env": {"PATH": "", "PYTHONPATH": paths}, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def test_a_wheel_carries_the_site(repository, tmp_path, new_tablet):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, repository)
    run(*PIP, "install", *OFFLINE, "--target", tmp_path / "installed", *tmp_path.glob("*.whl"))
    with serving(tmp_path / "installed") as url:
        tablet = new_tablet(url).open()
        assert tablet.screen == "home"
        tablet.wait_offline()


def test_a_git_address_installs_the_same_site(repository, tmp_path, site):
    run(*PIP, "install", *OFFLINE, "--target", tmp_path / "installed", f"git+{repository.as_uri()}")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serving(tmp_path / "installed") as url, direct.open(url + "sw.js") as worker:
        assert worker.read() == site["sw.js"]
        assert "default-src 'self'" in worker.headers["Content-Security-Policy"]
