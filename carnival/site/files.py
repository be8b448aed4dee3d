"""A site is its files' bytes by path. These name them, and move them to and from disk."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

import zstandard

from carnival.site.project import ROOT, BuildFailed, cached, digest, write_whole

Site = dict[str, bytes]

# Whatever is in here is named after its content, so it never changes and never mixes.
ASSETS = "assets"
HEADERS_FILE = "_headers"
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zst": "application/zstd",
}


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def headers_file() -> bytes:
    """The headers of netlify.toml, as the `_headers` file that a built site carries."""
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


def add_asset(site: Site, name: str, data: bytes) -> str:
    """Add a file under a name that holds its digest, and return that path."""
    stem, _, suffix = name.rpartition(".")
    path = f"{ASSETS}/{stem}.{digest(data)}.{suffix}"
    site[path] = data
    return path


def add_packed(site: Site, name: str, data: bytes) -> str:
    """Add it under zstd, which packs tighter than hosts do, and whatever its media type."""
    packed = cached(f"{digest(data)}.zst", lambda: zstandard.compress(data, 19))
    stem, _, suffix = name.rpartition(".")
    site[path := f"{ASSETS}/{stem}.{digest(packed)}.{suffix}.zst"] = packed
    return path


def unpacked(site: Site, path: str) -> bytes:
    return zstandard.decompress(site[path]) if path.endswith(".zst") else site[path]


def read_site(folder: Path) -> Site:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write_site(site: Site, folder: Path) -> None:
    """Write assets before the pages that name them. Remove an earlier build's, and nothing else."""
    try:
        earlier = _earlier_assets(folder)
        for path in sorted(site, key=lambda path: not path.startswith(f"{ASSETS}/")):
            write_whole(folder / path, site[path])
        for path in earlier - site.keys():
            (folder / path).unlink()
    except OSError as error:
        raise BuildFailed(f"{folder}: cannot write the site there: {error.strerror}.") from None


def _earlier_assets(folder: Path) -> set[str]:
    """Those that the service worker in the folder lists. Anybody else's folder is refused."""
    if not (folder.exists() and any(folder.iterdir())):
        return set()
    page, worker = (
        (folder / name).read_bytes() if (folder / name).is_file() else b""
        for name in ("index.html", "sw.js")
    )
    if b'<script id="site" ' not in page or not worker.startswith(b'const VERSION = "'):
        raise BuildFailed(
            f"{folder}: it holds files that are no earlier build's. Choose a new or empty folder."
        )
    assets = (f"{ASSETS}/{file.name}" for file in folder.glob(f"{ASSETS}/*"))
    return {path for path in assets if f'"{path}"'.encode() in worker}
