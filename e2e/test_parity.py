"""The browser's Python is 32-bit, newer, and has a cut library. Nothing may depend on that."""

import json
from pathlib import Path

import pytest

from carnival.formats import links
from carnival.games.grand.cities import CITIES
from carnival.registry import GAMES
from carnival.site.bytecode import module_name
from carnival.site.library import shipped_files
from carnival.site.project import ROOT
from e2e import exercises

FIXTURES = ROOT / "tests" / "fixtures"
PLAYTHROUGHS = [
    json.loads(line)
    for name in ("playthroughs.jsonl", "playthroughs-2.jsonl", "playthroughs-clue.jsonl")
    for line in (FIXTURES / name).read_text().splitlines()
]
FILES = {
    "position": (FIXTURES / "positions" / "duluth.json"),
    "pack": (FIXTURES / "packs" / "attic-box.json"),
    "export": (FIXTURES / "export-1.json"),
}


def in_browser(tablet, name, *arguments):
    source = Path(exercises.__file__).read_text("utf-8")
    return json.loads(tablet.python(f"{source}\nimport json\njson.dumps({name}(*{arguments!r}))"))


def in_both(tablet, name, *arguments):
    native = json.loads(json.dumps(getattr(exercises, name)(*arguments)))
    assert in_browser(tablet, name, *arguments) == native
    return native


def test_the_browser_s_python_is_the_other_kind(loaded):
    assert loaded.python("import sys; f'{sys.maxsize} {sys.version[:4]}'") == "2147483647 3.14"


def test_every_shipped_module_imports(loaded):
    ours = [p for p in shipped_files() if p.startswith("carnival/") and p.endswith(".py")]
    loaded.python("\n".join(f"import {module_name(path)}" for path in ours))


def test_every_module_of_the_cut_library_imports(loaded):
    count = loaded.python("""
import sys, zipimport
paths = zipimport.zipimporter("/lib/python314.zip")._get_files()
names = [p[:-4].removesuffix("/__init__").replace("/", ".") for p in paths if p.endswith(".pyc")]
len([__import__(name) for name in names])
""")
    assert count > 80


def test_a_traceback_can_be_written_and_names_its_line(loaded):
    text = loaded.python("""
import traceback
from carnival import registry
try:
    registry.begin(type("Typo", (), {"gane": 1})())
except AttributeError:
    text = traceback.format_exc()
text
""")
    assert 'carnival/registry.py", line ' in text and "Did you mean: 'gane'?" in text


def test_games_recorded_natively_replay_alike_in_the_browser(loaded):
    for recorded in PLAYTHROUGHS:
        result = in_browser(loaded, "replayed", recorded["link"])
        link = links.result_link(links.open_link(recorded["link"]))
        assert result == {key: recorded[key] for key in ("players", "winners", "seed")} | {
            "link": link
        }


@pytest.mark.parametrize("city", CITIES)
def test_bots_play_the_same_game_in_every_city(loaded, city):
    in_both(loaded, "bot_game", "grand", city, ("random", "easy"))


@pytest.mark.parametrize("game", GAMES)
def test_the_thinking_bots_play_the_same_game(loaded, game):
    city, bots = ("duluth", ("medium",)) if game == "grand" else ("", ("easy", "medium", "hard"))
    in_both(loaded, "bot_game", game, city, bots)


@pytest.mark.parametrize("kind", FILES)
def test_files_are_read_and_refused_alike(loaded, kind):
    text = FILES[kind].read_text("utf-8")
    first, *others = in_both(loaded, "encoded_files", kind, text)
    assert others[:4] == [first] * 4
    assert "BadFile" in in_both(loaded, "damaged_files", kind, text)


def test_links_and_moves_are_refused_alike(loaded):
    outcomes = in_both(loaded, "damaged_links", PLAYTHROUGHS[0]["link"])
    assert outcomes[0]["seed"] == PLAYTHROUGHS[0]["seed"] and "BadLink" in outcomes
    for game in GAMES:
        assert {True, "IllegalMove"} == set(in_both(loaded, "refusals", game))
