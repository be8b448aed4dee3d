"""`ladder`, `thresholds` and `tune`."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from carnival.core.errors import BadFile
from carnival.games.grand.bots.evaluation import features, network
from carnival.games.grand.bots.evaluation.weights import FOR_POINTS, HIDDEN, built_in, weights_text
from carnival.games.grand.bots.rows import line_names
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.commands import tune
from carnival.games.grand.commands.deals import median_interval, share_interval
from carnival.games.grand.commands.tuning import fit, self_play
from carnival.games.grand.commands.tuning.weights_file import read_weights
from carnival.games.grand.model.editions import NEWEST
from carnival.site.project import ROOT


def test_intervals_match_the_tables():
    assert share_interval(81, 263) == "30.8% (26% to 37%)"  # Newcombe 1998, Wilson's method
    assert share_interval(0, 20) == "0.0% (0% to 16%)"
    assert median_interval(range(1, 21)) == "10.5 (6 to 15)"
    assert median_interval([3, 1, 2]) == "2"


def test_the_ladder_counts_the_games_that_simulate_plays(carnival):
    leads = []
    for seat, bots in enumerate(["easy,random", "random,easy"]):
        players = json.loads(carnival("simulate", "--bots", bots, "--seed", 5, "--json"))["players"]
        leads.append(players[seat]["total"] - players[1 - seat]["total"])
    table = carnival("ladder", "--bot", "easy", "--deals", 1, "--seed", 5, "--jobs", 1)
    assert re.search(rf"easy .* random .* 2 .* 100.0% .* {sum(leads) / 2:.1f} ", table)


def test_a_bot_draws_with_itself_in_another_checkout(carnival):
    flags = ("--bot", "easy", "--deals", 1, "--jobs", 1)
    table = carnival("ladder", "--against", ROOT, *flags)
    assert re.search(r"easy .* the other easy .* 2 .* 50.0% .* 0.0 ", table)


def test_a_folder_that_holds_no_working_checkout_is_refused(carnival, tmp_path):
    flags = ("ladder", "--against", tmp_path, "--bot", "easy", "--deals", 1, "--jobs", 1)
    assert "Not a checkout" in carnival(*flags, status=2)
    (tmp_path / "carnival").mkdir()
    (tmp_path / "carnival/__init__.py").touch()
    (tmp_path / "carnival/api.py").write_text("raise SystemExit(1)")
    assert "Its bot stopped" in carnival(*flags, status=2)


def test_thresholds_counts_the_rows_that_simulate_misses(carnival):
    flags = ("--city", "tulsa", "--difficulty", "hard", "--games", 2, "--jobs", 1)
    results = carnival("simulate", "--bots", "medium", "--json", *flags).splitlines()
    missed = [row for line in results for row in json.loads(line)["players"][0]["solo"]["missed"]]
    table = carnival("thresholds", "--bot", "medium", *flags)
    assert missed
    for row in CITIES["tulsa"].thresholds:
        assert re.search(rf"{row.lines[0]} +\S {100 - 50 * missed.count(row.lines[0])}%", table)


def test_an_unknown_row_is_refused_with_the_known_ones(carnival):
    assert "busy" in carnival("thresholds", "--city", "tulsa", "--aim", "clowns", status=2)


@pytest.fixture(scope="module")
def episodes():
    first = self_play.FIRST_SEED
    return self_play.play((built_in(), range(first, first + 6), self_play.Syllabus()))


def test_the_fitter_foresees_what_the_bots_network_does(episodes):
    games = [fit.as_game(episode) for episode in episodes]
    fitter = fit.Fitter(built_in(), games)
    game, seen = games[0], episodes[0].seen[10]
    lines = line_names(city_named(game.city, NEWEST))
    net = network.Network(fitter.weights(), game.city, lines, ())
    rows = net.inputs + [row for line in net.line_inputs for row in line]
    so_far = sum(seen[len(net.inputs) :: len(features.OF_LINE)]) / network.POINTS_PER_UNIT
    packed = so_far + net.outputs(network.weighed(rows, seen))[0] / network.UNIT
    assert fitter.foreseen(game.city, game.seen)[10, : len(lines)].sum() == pytest.approx(
        packed, abs=0.02
    )


def test_fitting_brings_the_last_forecast_nearer_the_outcome(episodes):
    games = [fit.as_game(episode) for episode in episodes]
    fitter = fit.Fitter(fit.first_guess(), games)

    def error():
        misses = [(fitter.foreseen(g.city, g.seen)[-1] - g.outcome) * g.known for g in games]
        return sum(np.square(miss).sum() for miss in misses)

    before = error()
    fitter.fit(games, 40, 0.003)
    assert error() < before / 2


def test_tune_writes_weights_that_it_can_go_on_from(carnival, tmp_path, monkeypatch):
    monkeypatch.setattr(tune, "_STEPS", 2)
    monkeypatch.setattr(tune, "_KEPT_GAMES", 2)
    monkeypatch.setattr(tune, "_KEPT_FOR_ONE_CITY", 2)
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    flags = ("--rounds", 1, "--deals", 1, "--jobs", 1)
    carnival("tune", "--out", first, *flags)
    carnival("tune", "--out", second, "--start", first, "--city", "erie", *flags)
    old, new = (read_weights(path.read_bytes()) for path in (first, second))
    assert old != built_in()
    assert {key.split()[1] for key in old | new if old.get(key) != new.get(key)} == {"erie"}
    carnival("tune", "--out", second, "--city", "tulsa", *flags)
    again = read_weights(second.read_bytes())
    assert {key.split()[1] for key in again if again[key] != new.get(key)} == {"tulsa"}
    (notes := tmp_path / "notes.json").write_text("{}")
    assert "not a file of weights" in carnival("tune", "--out", notes, *flags, status=2)
    assert notes.read_text() == "{}"
    assert "No such file" in carnival("tune", "--out", tmp_path / "no" / "w.json", status=2)


def test_tuning_a_city_s_cards_leaves_its_play_with_rivals_alone(carnival, tmp_path, monkeypatch):
    monkeypatch.setattr(tune, "_STEPS", 30)
    monkeypatch.setattr(tune, "_KEPT_FOR_ONE_CITY", 2)
    flags = ("--out", out := tmp_path / "w.json", "--cards", "--rounds", 1, "--deals", 1)
    carnival("tune", *flags, "--city", "tulsa", "--jobs", 1)
    lines = line_names(CITIES["tulsa"])

    def first_layer(weights, rows):
        return network.Network(weights, "tulsa", lines, rows).inputs

    tuned = read_weights(out.read_bytes())
    assert first_layer(tuned, ()) == first_layer(built_in(), ())
    assert first_layer(tuned, ("busy",)) != first_layer(built_in(), ("busy",))
    assert any(tuned["out tulsa busy odds"][FOR_POINTS:])
    assert "has a solo card" in carnival("tune", *flags, "--city", "base", status=2)


def test_weights_of_the_first_format_keep_their_meaning():
    data = (Path(__file__).parents[1] / "fixtures" / "weights-1.json").read_bytes()
    old, new = json.loads(data), read_weights(data)
    assert new["in * left"] == old["in * left"] + [0] * (HIDDEN - 56)
    direct = dict(zip(features.NAMES, new["direct * * points"], strict=True))
    assert (direct["left"], direct["short-turns"]) == (
        old["direct * * points"][12],
        old["direct * * points"][-1],
    )
    assert direct["empty-alone"] == 0
    assert read_weights(weights_text(new).encode()) == new


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[]", "not a file of weights"),
        ('{"format": "carnival-weights/9"}', "not a file of weights"),
        ('{"format": "carnival-weights/2"}', "inputs"),
        ('{"format": "carnival-weights/1", "in": [1]}', "does not name"),
        ('{"format": "carnival-weights/1", "own * * odds": [1]}', "list of 7"),
        ('{"format": "carnival-weights/1", "in * one": [true]}', "whole numbers"),
    ],
)
def test_other_files_are_not_weights(text, cause):
    with pytest.raises(BadFile, match=cause):
        read_weights(text.encode())


def test_the_planner_tests_an_editions_card(carnival):
    flags = ("--city", "duluth", "--difficulty", "easy", "--games", 1, "--jobs", 1)
    table = carnival("thresholds", "--planner", 2, "--edition", 2, *flags)
    assert re.search(r"tickets \+ golden-tickets +\S 100%", table)


def test_advice_plays_out_the_turns_that_the_coach_faults(carnival):
    table = carnival("advice", "--bot", "random", "--games", 1, "--play-outs", 1, "--jobs", 1)
    assert re.search(r"All +\S [123] +\S \d+\.\d% \(", table)
