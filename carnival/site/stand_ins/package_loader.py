"""Ships as `pyodide._package_loader`: what Pyodide asks of it when no package is ever loaded."""

import site
from collections import UserString

# Pyodide calls `__str__` from JavaScript, where a plain string has none.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
