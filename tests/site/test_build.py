import base64
import hashlib
import json
import re
import socket
import urllib.error
import urllib.request
from collections import Counter

import pytest

from carnival.cli.commands import serve
from carnival.cli.main import main
from carnival.site import look, project, vendor
from carnival.site.build import UNSTORED, build_site
from carnival.site.files import read_site, unpacked, write_site
from carnival.site.server import SiteServer


@pytest.fixture(scope="module")
def site():
    return build_site()


def get(url, **headers):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        return direct.open(urllib.request.Request(url, headers=headers))
    except urllib.error.HTTPError as error:
        return error


def test_the_worker_lists_every_file_with_its_true_checksum(site):
    listed = json.loads(re.search(rb"(?s)const FILES = (\[.*?\n\]);", site["sw.js"])[1])
    rare = [path for path in site if "-latin-ext-" in path]
    assert {entry["url"] for entry in listed} == site.keys() - {"sw.js", *UNSTORED, *rare}
    *files, page = listed
    assert page["url"] == "index.html" and page["revision"].encode() in site["index.html"]
    for entry in files:
        checksum = base64.b64encode(hashlib.sha256(site[entry["url"]]).digest()).decode()
        assert entry["integrity"].split()[0] == f"sha256-{checksum}"


def test_the_page_names_only_its_own_files_and_by_relative_paths(site):
    page = site["index.html"].decode()
    named = set(re.findall(r'<(?:link|script)\b[^>]*\b(?:href|src)="([^"]+)"', page))
    (style,) = (path for path in named if path.endswith(".css"))
    urls = re.findall(r"""url\((?!["']?(?:data:|#|%23))([^)]+)\)""", site[style].decode())
    assert len(named) > 5 and urls
    assert named | {f"assets/{url}" for url in urls} <= site.keys()


def test_pyodide_and_pyscript_ship_byte_for_byte(site):
    shipped = {unpacked(site, path) for path in site}
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
    for file in [*(vendor.PYODIDE / name for name in names), *vendor.PYSCRIPT.glob("core-*.js")]:
        assert file.read_bytes() in shipped, file.name


def test_styles_are_compiled_for_the_oldest_browsers():
    sheet = project.minified(project.Source("new.css", "p { hyphens: auto; b { color: red } }"))
    assert b"-webkit-hyphens:auto" in sheet and b"p b{" in sheet
    with pytest.raises(project.BuildFailed, match="listed.css, line 1"):  # WebKit would drop it
        project.minified(
            project.Source("listed.css", "@container (width > 1px), (height > 1px) {}")
        )


def test_drawings_have_unique_ids_and_use_only_drawings_that_exist():
    sprite = look.sprite()
    ids = Counter(re.findall(r'\sid="([^"]+)"', sprite))
    assert [name for name, count in ids.items() if count > 1] == []
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', sprite)) <= ids.keys()
    assert " ".join(look.drawings()).split() == list(ids)


def test_the_licences_of_all_that_ships_are_there_in_full(site):
    text = site["licences.txt"].decode()
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert re.search(r"qr \S+ \(.*MIT.*\)", text) and "esbuild" not in text


def test_the_server_sends_the_headers_of_netlify_toml(site):
    wasm = next(path for path in site if path.endswith(".wasm.zst"))
    with SiteServer(site, base="/fair/") as server:
        page, asset = get(server.url + "?from=chat"), get(server.url + wasm)
        assert page.read() == site["index.html"] and asset.read() == site[wasm]
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert page.headers["Cache-Control"] == "no-cache"
        assert get(server.url + "sw.js").headers["Cache-Control"] == "no-cache"
        assert "immutable" in asset.headers["Cache-Control"]
        assert asset.headers["Content-Type"] == "application/zstd"
        rest = get(server.url + wasm, Range="bytes=1000-")
        assert (rest.status, rest.read()) == (206, site[wasm][1000:])
        assert get(server.url, **{"If-None-Match": page.headers["ETag"]}).status == 304
        for path in ("assets/gone.js", "../index.html", "%00", "_headers"):
            missing = get(server.url + path)
            assert missing.status == 404 and "Cache-Control" not in missing.headers


@pytest.mark.parametrize(
    "theirs", ["index.html", "sw.js", "assets/app.0123456789abcdef.js", "CNAME"]
)
def test_a_folder_of_someone_else_s_is_refused_and_left_as_it_is(tmp_path, capsys, theirs):
    project.write_whole(tmp_path / theirs, b"mine")
    assert main(["build", "--out", str(tmp_path)]) == 2
    assert f"{tmp_path}: it holds files that are no earlier build's" in capsys.readouterr().err
    assert read_site(tmp_path) == {theirs: b"mine"}


def test_building_again_removes_old_assets_and_nothing_of_the_user_s(tmp_path, site):
    old, mine = "assets/style.0123456789abcdef.css", {"CNAME", "assets/app.0123456789abcdef.js"}
    write_site(site | {old: b"", "sw.js": site["sw.js"] + f'"{old}"'.encode()}, tmp_path)
    for path in mine:
        (tmp_path / path).write_text("mine")
    assert main(["build", "--out", str(tmp_path), "--url", "https://fair.example/play"]) == 0
    written = read_site(tmp_path)
    assert written.keys() == site.keys() | mine
    assert b'content="https://fair.example/play/preview.png"' in written["index.html"]
    assert b"{{" not in written["index.html"] + written["manifest.webmanifest"]


def test_bad_arguments_end_with_one_line(tmp_path, capsys, monkeypatch):
    (tmp_path / "file").write_text("")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serve, "USUAL_PORT", taken.getsockname()[1])
        for arguments, cause in (
            (["build", "--out", str(tmp_path / "file")], "cannot write the site there"),
            (["build", "--out", str(project.ROOT)], "no earlier build"),
            (["build", "--out", str(tmp_path), "--url", "fair.example"], "starts with https://"),
            (["serve", "--port", "70000"], "from 0 to 65535"),
            (["serve", "--port", str(taken.getsockname()[1])], "already in use"),
            (["serve"], f"Port {taken.getsockname()[1]} is already in use"),
        ):
            assert main(arguments) == 2
            (line,) = capsys.readouterr().err.splitlines()
            assert cause in line


@pytest.mark.parametrize(("version", "cause"), [(None, "not on PATH"), ("v18.1.0", "not v18.1.0")])
def test_a_missing_or_old_node_is_named(tmp_path, monkeypatch, version, cause):
    if version:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {version}")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(project.BuildFailed, match=f"needs Node 20 or newer.*{cause}"):
        project.run_tool("python.mjs")
