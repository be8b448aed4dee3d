import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from carnival.cli.main import main

FIXTURES = Path(__file__).parents[1] / "fixtures" / "positions"
FILES = sorted(FIXTURES.glob("*.json"))


def renamed(folder, name):
    document = json.loads((FIXTURES / "savannah.json").read_bytes())
    document["players"][0]["name"] = name
    (folder / "mine.json").write_text(json.dumps(document))
    return str(folder / "mine.json")


def test_json_gives_one_line_a_file_in_order(capsys):
    assert main(["score", "--json", *map(str, FILES)]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert printed == [json.loads(path.with_suffix(".result").read_bytes()) for path in FILES]


def test_the_table_gives_choices_majorities_and_the_title(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    assert main(["score", *map(str, FILES)]) == 0
    printed = capsys.readouterr().out
    for words in (
        "a4-c6",
        "f5 to f2",
        "Largest group of clowns",
        "the size-4 attraction at a4 counts as size 3",
        "Legendary Charlatan Statewide",
        "Ada wins with 106 points.",
    ):
        assert words in printed


def test_a_name_stays_text(tmp_path, capsys):
    assert main(["score", renamed(tmp_path, "[/b]:smile:\x1b[2J")]) == 0
    printed = capsys.readouterr().out
    assert "[/b]:smile:\\x1b[2J wins" in printed and "\x1b" not in printed


def test_a_terminal_without_unicode(tmp_path):
    command = [sys.executable, "-m", "carnival", "score", renamed(tmp_path, "Жанна")]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert done.returncode == 0 and b" - Most " in done.stdout


def test_a_pack_changes_the_score(tmp_path, capsys):
    (tmp_path / "box.json").write_text('{"tulsa": [0, 0, 0, 0, 0]}')
    main(["score", "--json", "--pack", str(tmp_path / "box.json"), str(FIXTURES / "tulsa.json")])
    assert json.loads(capsys.readouterr().out)["players"][0]["lines"]["sizes"] == 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "No such file"),
        (
            b'{"players": [{"grund": []}]}',
            "players[0]: Unknown key 'grund'. Did you mean 'ground'?",
        ),
        (b"{}" + b" " * 1_000_000, "1 MB"),
    ],
    ids=["missing", "misspelt", "large"],
)
def test_bad_input_is_one_line_that_names_the_file(tmp_path, capsys, data, cause):
    path = tmp_path / "bad.json"
    if data:
        path.write_bytes(data)
    assert main(["score", str(path)]) == 2
    printed = capsys.readouterr()
    assert not printed.out and printed.err.count("\n") == 1
    assert f"{path}: " in printed.err and cause in printed.err


def test_a_position_that_names_no_edition_is_scored_by_the_newest(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "200")
    unnamed, first = FIXTURES / "duluth.json", tmp_path / "first.json"
    first.write_text(json.dumps(json.loads(unnamed.read_bytes()) | {"edition": 1}))
    for path, edition, total in (unnamed, 2, 102), (first, 1, 94):
        assert main(["score", str(path)]) == 0
        printed = capsys.readouterr().out
        assert f"rules of edition {edition}" in printed and f"scores {total} points" in printed
