"""Puts the site together."""

import base64
import hashlib
import html
import json
import re
import tomllib
from collections.abc import Mapping

from carnival.site import look, vendor
from carnival.site.files import ASSETS, Site, add_asset, media_type, read_site
from carnival.site.headers import HEADERS_FILE, headers_file
from carnival.site.library import archives
from carnival.site.project import PACKAGE, ROOT, STATIC, digest, install_packages
from carnival.web.screens import first_paint

PACKED = PACKAGE / "site" / "packed"  # the site that a wheel carries
# Only installers, link previews and hosts read these, so no browser stores them.
UNSTORED = ("icon-512.png", "preview.png", "licences.txt", HEADERS_FILE)


def current_site(url: str = "") -> Site:
    """The wheel's site, or else the checkout's. `url` is its public address, for link previews."""
    site = read_site(PACKED) if PACKED.is_dir() else build_site()
    base = html.escape(url.rstrip("/") + "/" if url else "")
    page = site["index.html"].replace(b'"preview.png"', f'"{base}preview.png"'.encode())
    return site | {"index.html": page}


def build_site() -> Site:
    """Build from the checkout."""
    install_packages()
    site: Site = {}
    fields = _add_python(site) | _add_look(site)
    fields["first_paint"] = first_paint.markup()
    template = (ROOT / "index.html").read_text("utf-8")
    worker = vendor.workbox() + b"\n" + (STATIC / "sw.js").read_bytes()
    headers = headers_file()
    version = digest(json.dumps([template, fields, sorted(site)]).encode(), worker, headers)
    fields["site"] = fields["site"].replace("{{version}}", version)
    site["index.html"] = _filled(template, fields).encode()
    site["icon-512.png"] = look.png(look.picture("icon.svg"), 512)
    site["preview.png"] = look.png(look.picture("preview.svg"), 1200)
    site["licences.txt"] = vendor.notices()
    site[HEADERS_FILE] = headers
    site["sw.js"] = _precache_list(site, version) + worker
    return site


def _add_python(site: Site) -> dict[str, str]:
    """The scripts and archives that start Python, and the page's fields that name them."""
    python = archives()
    files = vendor.add_pyodide(site)
    files["standard"] = add_asset(site, "standard.zip", python.standard)
    files["ours"] = add_asset(site, "carnival.zip", python.ours)
    files["pyscript"], files["plugin"] = vendor.add_pyscript(site)
    for name in ("loader", "runtime", "updates"):
        files[name] = add_asset(site, f"{name}.js", (STATIC / "js" / f"{name}.js").read_bytes())
    morph = vendor.script("idiomorph/dist/idiomorph.min.js") + b";window.Idiomorph=Idiomorph;"
    files["idiomorph"] = add_asset(site, "idiomorph.js", morph)
    description = {
        "version": "{{version}}",
        "files": files,
        "sizes": {path: len(site[path]) for path in files.values()},
        "lock": vendor.empty_lock_file(),
    }
    # As JSON in the page, the settings cost no request and no TOML parser.
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{files['runtime']}"
    return files | {"site": json.dumps(description), "config": html.escape(json.dumps(config))}


def _add_look(site: Site) -> dict[str, str]:
    icon = look.picture("icon.svg")
    fields = {"icon": add_asset(site, "icon-192.png", look.png(icon, 192))}
    fields["style"] = look.style_sheet(site)
    fields["display_font"] = _asset_named(site, "rye-latin-400-normal")
    fields["text_font"] = _asset_named(site, "atkinson-hyperlegible-latin-400-normal")
    # Nothing may end the script element that holds the drawings.
    drawings = re.sub(r"(?i)<(?=/?script)", r"\\u003c", json.dumps(look.drawings()))
    manifest = (STATIC / "manifest.webmanifest").read_text("utf-8")
    site["manifest.webmanifest"] = _filled(manifest, fields).encode()
    return fields | {"drawings": drawings, "manifest": digest(manifest.encode())}


def _asset_named(site: Site, stem: str) -> str:
    return next(path for path in site if path.startswith(f"{ASSETS}/{stem}."))


def _filled(template: str, fields: Mapping[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: fields[match[1]], template)


def _precache_list(site: Site, version: str) -> bytes:
    """What the service worker stores. The page comes last, as a seal."""
    entries = []
    for path in sorted(site.keys() - UNSTORED, key=lambda path: (path == "index.html", path)):
        entry = {"url": path, "revision": None, "type": media_type(path)}
        if not path.startswith(f"{ASSETS}/"):
            entry["revision"] = version
        # Some hosts add to a page as they send it, so the page is known by its version instead.
        if path != "index.html":
            checksum = base64.b64encode(hashlib.sha256(site[path]).digest()).decode()
            entry["integrity"] = f"sha256-{checksum}"
        entries.append(entry)
    listing = json.dumps(entries, indent=0)
    return f'const VERSION = "{version}";\nconst FILES = {listing};\n'.encode()
