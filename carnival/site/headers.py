"""The headers of netlify.toml, as the `_headers` file that a built site carries."""

import tomllib
from fnmatch import fnmatchcase

from carnival.site.project import ROOT

HEADERS_FILE = "_headers"


def headers_file() -> bytes:
    lines = []
    for rule in tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"]:
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    return "\n".join([*lines, ""]).encode()


def headers_for(path: str, rules: bytes) -> dict[str, str]:
    """What a `_headers` file gives to a path that starts with a slash."""
    headers = {}
    applies = False
    for line in rules.decode().splitlines():
        if not line.startswith(" "):
            applies = fnmatchcase(path, line)
        elif applies:
            name, _, value = line.strip().partition(": ")
            headers[name] = value
    return headers
