"""Puts the site together."""

import base64
import hashlib
import html
import json
import lzma
import re
import tomllib
from collections.abc import Mapping
from fnmatch import fnmatch

from carnival.site import files, look, project, translations, vendor
from carnival.site.files import ASSETS, HEADERS_FILE, Site, add_asset, add_packed
from carnival.site.library import archives
from carnival.site.project import PACKAGE, ROOT, STATIC, Source, digest
from carnival.web.html import h
from carnival.web.screens import first_paint

PACKED = PACKAGE / "site" / "packed"  # the site that a wheel carries
# Play needs none of these. Installers, link previews and hosts read the first four, and a browser
# fetches and caches the rarer letters when a name has one.
UNSTORED = ("icon-512.png", "preview.png", "licences.txt", HEADERS_FILE, "*-latin-ext-*")
MODULES = ("runtime", "updates", "patch", "qr")
PLAIN_SCRIPTS = ("loader", "unpack")
# A service worker could not import a script that its host sends under a wrong media type.
BUNDLES = {"patch": ("patch", "carry"), "sw": ("unpack", "sw")}


def current_site(url: str = "") -> Site:
    """The wheel's site, or else the checkout's. `url` is its public address, for link previews."""
    site = files.read_site(PACKED) if PACKED.is_dir() else build_site()
    base = html.escape(url.rstrip("/") + "/" if url else "")
    page = site["index.html"].replace(b'"preview.png"', f'"{base}preview.png"'.encode())
    return site | {"index.html": page}


def build_site() -> Site:
    """Build from the checkout."""
    project.install_packages()
    site: Site = {}
    languages = translations.compiled()
    fields = _add_python(site, languages) | _add_look(site)
    fields |= _early_words(languages)
    template = (ROOT / "index.html").read_text("utf-8")
    worker = _script("sw")
    headers = files.headers_file()
    version = digest(json.dumps([template, fields, sorted(site)]).encode(), worker, headers)
    fields["site"] = fields["site"].replace("{{version}}", version)
    site["index.html"] = _filled(template, fields).encode()
    site["icon-512.png"] = look.png(look.picture("icon.svg"), 512)
    site["preview.png"] = look.png(look.picture("preview.svg"), 1200)
    site["licences.txt"] = vendor.notices()
    site[HEADERS_FILE] = headers
    site["sw.js"] = _precache_list(site, version) + worker
    return site


def _add_python(site: Site, languages: Mapping[str, str]) -> dict[str, str]:
    """The scripts and archives that start Python, and the page's fields that name them."""
    python = archives()
    paths = vendor.add_interpreter(site)
    paths["standard"] = add_packed(site, "standard.zip", python.standard)
    paths["ours"] = add_packed(site, "carnival.zip", python.ours)
    # Python is running by the time it needs these, and its xz is a little smaller than zstd.
    rest = project.cached(f"{digest(python.rest)}.xz", lambda: lzma.compress(python.rest))
    paths["rest"] = add_asset(site, "rest.xz", rest)
    for language, words in languages.items():
        paths[f"words-{language}"] = add_packed(site, f"{language}.json", words.encode())
    for name in (*MODULES, *PLAIN_SCRIPTS):
        paths[name] = add_asset(site, f"{name}.js", _script(name))
    description = {
        "version": "{{version}}",
        "files": paths,
        "sizes": {path: len(site[path]) for path in paths.values()},
        "unpacked": {p: len(files.unpacked(site, p)) for p in paths.values() if p.endswith(".zst")},
        "languages": translations.names(languages),
        "lock": vendor.empty_lock_file(),
    }
    # As JSON in the page, the settings cost no request and no TOML parser.
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{paths['runtime']}"
    return paths | {"site": json.dumps(description), "config": html.escape(json.dumps(config))}


def _script(name: str) -> bytes:
    parts = BUNDLES.get(name, (name,))
    text = "\n".join((STATIC / "js" / f"{part}.js").read_text("utf-8") for part in parts)
    source = Source(f"{name}.js", text, old=name == "loader", module=name in MODULES)
    return project.minified(source)


def _add_look(site: Site) -> dict[str, str]:
    icon = look.picture("icon.svg")
    fields = {"icon": add_asset(site, "icon-192.png", look.png(icon, 192))}
    fields["style"] = look.style_sheet(site)
    fields["display_font"] = _asset_named(site, "rye-latin-400-normal")
    fields["text_font"] = _asset_named(site, "atkinson-hyperlegible-latin-400-normal")
    drawings = _script_data(look.drawings())
    manifest = (STATIC / "manifest.webmanifest").read_text("utf-8")
    site["manifest.webmanifest"] = _filled(manifest, fields).encode()
    return fields | {"drawings": drawings, "manifest": digest(manifest.encode())}


def _early_words(languages: Mapping[str, str]) -> dict[str, str]:
    """What shows before Python does, in every language."""
    early, no_script = {}, []
    for language in translations.each_in_use(languages):
        early[language] = first_paint.early_words()
        no_script.append(first_paint.no_script(language))
    return {
        "first_paint": early["en"].pop("home"),
        "early": _script_data(early),
        "no_script": h.div["no-script"](no_script).markup,
    }


def _script_data(value: object) -> str:
    """JSON in which nothing can end the script element that holds it."""
    text = json.dumps(value, ensure_ascii=False)
    return text.replace("</", r"<\/").replace("<!--", r"\u003c!--")


def _asset_named(site: Site, stem: str) -> str:
    return next(path for path in site if path.startswith(f"{ASSETS}/{stem}."))


def _filled(template: str, fields: Mapping[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: fields[match[1]], template)


def _precache_list(site: Site, version: str) -> bytes:
    """What the service worker stores. The page comes last, as a seal."""
    entries = []
    stored = (path for path in site if not any(fnmatch(path, name) for name in UNSTORED))
    for path in sorted(stored, key=lambda path: (path == "index.html", path)):
        entry = {"url": path, "revision": None, "type": files.media_type(path.removesuffix(".zst"))}
        if not path.startswith(f"{ASSETS}/"):
            entry["revision"] = version
        # Some hosts add to a page as they send it, so the page is known by its version instead.
        if path != "index.html":
            # A host may send a packed file as an encoding, and then the worker sees it unpacked.
            forms = dict.fromkeys((site[path], files.unpacked(site, path)))
            checksums = (base64.b64encode(hashlib.sha256(form).digest()) for form in forms)
            entry["integrity"] = " ".join(f"sha256-{checksum.decode()}" for checksum in checksums)
        entries.append(entry)
    listing = json.dumps(entries, indent=0)
    return f'const VERSION = "{version}";\nconst FILES = {listing};\n'.encode()
