import io
import zipfile

import pytest

from carnival.site import bytecode, library
from carnival.site.project import BuildFailed


def names(archive):
    return set(zipfile.ZipFile(io.BytesIO(archive)).namelist())


def archives_with(monkeypatch, source):
    files = library.shipped_files() | {"carnival/grown.py": source.encode()}
    monkeypatch.setattr(library, "shipped_files", lambda: files)
    return library.archives()


def test_only_bytecode_and_data_ship_and_never_the_tools():
    standard, first, rest = map(names, library.archives())
    ours = first | rest
    assert not first & rest and [name for name in rest if name.endswith("weights.json")]
    assert {name.rpartition(".")[2] for name in standard | ours} == {"pyc", "json"}
    assert {"carnival/registry.pyc", "carnival/games/grand/model/edition-1.json"} <= ours
    tools = ("carnival/cli", "carnival/site", "carnival/benchmark")
    assert not [name for name in ours if name.startswith(tools)]
    assert not [name for name in ours if "/commands/" in name]
    assert not {"pdb.pyc", "email/__init__.pyc", "fractions.pyc", "_strptime.pyc"} & standard


def test_the_library_grows_with_the_code_however_it_imports(monkeypatch):
    source = """
def late(data):
    import fractions
    from urllib.parse import quote
    try:
        return data.decode("KOI8-R"), __import__("colorsys")
    except UnicodeError:
        import time
        return time.strptime(data, "%Y")
"""
    standard = names(archives_with(monkeypatch, source).standard)
    wanted = "fractions numbers urllib/__init__ urllib/parse encodings/koi8_r colorsys _strptime"
    assert {f"{name}.pyc" for name in wanted.split()} <= standard


def test_importing_what_the_site_replaces_fails_the_build(monkeypatch):
    with pytest.raises(BuildFailed, match="carnival/grown.py imports socket"):
        archives_with(monkeypatch, "def late():\n    import socket")


def test_a_syntax_error_fails_the_build_and_names_the_file(monkeypatch):
    with pytest.raises(BuildFailed, match="carnival/grown.py.*SyntaxError"):
        archives_with(monkeypatch, "def (")


def test_a_second_build_compiles_nothing_and_gives_the_same_bytes(monkeypatch):
    first = library.archives()
    monkeypatch.setattr(bytecode, "run_tool", lambda *_: pytest.fail("compiled again"))
    assert library.archives() == first


def test_no_shipped_code_reads_what_the_compiler_drops():
    ours = {p: text for p, text in library.shipped_files().items() if p.startswith("carnival/")}
    dropped = (b"__doc__", b"__annotations__", b"get_type_hints")
    readers = [path for path, text in ours.items() if any(word in text for word in dropped)]
    assert readers == ["carnival/web/values.py"]  # of classes, which keep theirs
