"""`challenge`, `simulate` and `replay`."""

import json
import os
import subprocess
import sys

import pytest

from carnival import registry
from carnival.cli.main import COMMANDS
from carnival.core.setup import Seat, Setup
from carnival.formats import links
from carnival.formats.exports import SavedGame, game_json, write_export
from carnival.games.grand.about import Options
from carnival.registry import play_out


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def game_by(name):
    return play_out(
        registry.begin(Setup("grand", 4, (Seat(name, "red", "random"),), Options("erie")))
    )


def exported(path, *records):
    path.write_bytes(write_export([game_json(SavedGame(record)) for record in records]))
    return path


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(carnival, command):
    assert carnival(command, "--help").startswith(f"usage: carnival {command}")
    assert command in carnival("--help")


def test_a_challenge_holds_its_setup(carnival):
    flags = ["--seed", 9, "--city", " Fort Wayne", "--difficulty", "HARD", "--finales", "severe"]
    link = carnival("challenge", *flags, "--modules", "Peanuts, clowns,").strip()
    setup = links.open_link(link).setup
    assert (setup.seed, setup.options.city, setup.options.difficulty) == (9, "fort-wayne", "hard")
    assert setup.options.modules == ("clowns", "peanuts", "grand-finales")
    assert link.startswith("#")


def test_a_challenge_as_an_address_or_a_code(carnival):
    link = carnival("challenge", "--seed", 3)
    site = "https://example.org/fair/"
    assert carnival("challenge", "--seed", 3, "--url", site + "#old") == site + link
    assert links.open_link(carnival("challenge", "--seed", 3, "--code")) == links.open_link(link)
    assert len({carnival("challenge") for _ in range(3)}) > 1


@pytest.mark.parametrize(
    "flags", ["--game clue-simple", "--game clue-clever", "--city knoxville", "--city savannah"]
)
def test_a_game_without_solo_rules_gets_a_medium_bot(carnival, flags):
    setup = links.open_link(carnival("challenge", *flags.split())).setup
    assert [seat.bot for seat in setup.seats] == ["", "medium"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "COMMAND"),
        ("dance", "dance"),
        ("challenge --city paris", "paris"),
        ("challenge --seed -1", "whole number"),
        ("challenge --seed 1.5", "whole number"),
        ("challenge --city hartford --modules clowns", "requires"),
        ("challenge --modules lions", "lions"),
        ("challenge --game clue-simple --city erie", "Clue"),
        ("challenge --pack missing.json", "missing.json"),
        ("simulate --game clue-simple --bots random", "2 to 5"),
        ("simulate --city knoxville --bots random", "no solo"),
        ("simulate --bots random,random,random,random,random", "1 to 4"),
        ("simulate --bots genius", "genius"),
        ("simulate --bots ,", "1 to 4"),
        ("simulate --games 0", "--games"),
        ("simulate --jobs 0", "--jobs"),
        (f"simulate --seed {2**64 - 1} --games 2", "seeds"),
        ("replay missing.json", "missing.json: No such file"),
        ("replay #r1abcdefgh", "cut short"),
        ("replay .", "directory"),
    ],
)
def test_bad_input_is_one_line_and_status_two(carnival, words, cause):
    assert cause in carnival(*words.split(), status=2)


@pytest.mark.parametrize(
    "flags",
    [
        "--bots random --city utica --finales relaxed",
        "--bots random --finales severe",
        "--bots random,random,random --city knoxville",
        "--bots random,random --game clue-clever",
    ],
)
def test_simulated_games_replay_and_score_to_the_same_result(carnival, tmp_path, flags):
    results = lines(carnival("simulate", *flags.split(), "--seed", 5, "--games", 3, "--json"))
    assert [result["seed"] for result in results] == [5, 6, 7]
    for result in results:
        assert lines(carnival("replay", result["link"], "--json")) == [result]
        assert ("position" in result) == ("clue" not in flags)
        if "position" in result:
            (tmp_path / "p.json").write_text(json.dumps(result["position"]))
            scored = lines(carnival("score", tmp_path / "p.json", "--json"))
            assert scored == [{key: result[key] for key in ("players", "winners")}]


def test_the_number_of_cores_changes_nothing(carnival):
    words = ["simulate", "--bots", "random,random", "--games", "6", "--json"]
    whole = subprocess.run([sys.executable, "-m", "carnival", *words], capture_output=True)
    assert (whole.returncode, whole.stderr) == (0, b"")
    assert lines(whole.stdout) == lines(carnival(*words, "--jobs", 1))


def test_simulate_sums_up_for_a_reader(carnival):
    assert "Median solo score" in carnival("simulate", "--bots", "random", "--city", "erie")
    assert "%" in carnival("simulate", "--bots", "random,random", "--games", 2, "--jobs", 1)


def test_a_link_replays_from_several_words_or_from_a_file(carnival, tmp_path):
    link = links.result_link(game_by("Ada"))
    clean = carnival("replay", link, "--json")
    assert (
        carnival("replay", f"<https://example.org/{link[:20]}", f"{link[20:]}>.", "--json") == clean
    )
    (tmp_path / "link.txt").write_text(link + "\r\n", encoding="utf-16")
    assert carnival("replay", tmp_path / "link.txt", "--json") == clean
    assert "challenge" in carnival("replay", carnival("challenge"), status=2)
    assert carnival("replay", link + "x" * 20_000, "--json") == clean
    assert "16 KB" in carnival("replay", link[:20] + "x" * 20_000, status=2)


def test_an_export_replays_and_a_wrong_move_is_named(carnival, tmp_path):
    match, path = game_by("Ada"), tmp_path / "games.json"
    exported(path, match.record, match.rewound(5).record, match.record)
    totals = [result["players"][0]["total"] for result in lines(carnival("replay", path, "--json"))]
    assert totals == [match.result().players[0].total] * 2
    exported(path, match.rewound(5).record)
    assert "no finished game" in carnival("replay", path, status=2)
    exported(path, match.record, match.record._replace(moves=(match.record.moves[0], "walk a1")))
    assert f"{path}: game 2: Move 2 ('walk a1')" in carnival("replay", path, status=2)


def test_a_name_stays_text_in_a_terminal(carnival):
    shown = carnival("replay", links.result_link(game_by("[red]\x1b[2J:smile:\n")))
    assert r"[red]\x1b[2J:smile:\n" in shown
    assert "\x1b" not in shown


def command(*words, **options):
    line = [sys.executable, "-m", "carnival", *words]
    return subprocess.run(line, stderr=subprocess.PIPE, text=True, **options)


def test_a_terminal_with_few_letters_gets_the_others_spelled_out():
    options = {"env": os.environ | {"PYTHONIOENCODING": "ascii"}, "stdout": subprocess.PIPE}
    assert r"NAME,\u2026" in command("simulate", "--help", **options).stdout
    assert r"Zo\xeb" in command("replay", links.result_link(game_by("Zoë")), **options).stdout


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a disk that is always full")
def test_a_full_disk_is_one_line_and_a_failure():
    with open("/dev/full", "w") as full:
        done = command("challenge", stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "No space" in done.stderr
