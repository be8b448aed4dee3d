import json
import re

import pytest

from carnival import registry
from carnival.cli.main import main
from carnival.core.errors import TooLarge
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES, knoxville
from carnival.games.grand.formats.positions import position_from_json
from carnival.games.grand.formats.positions_link import position_bytes, position_from_bytes
from carnival.games.grand.lines import packing
from carnival.games.grand.model.grid import NAMES
from carnival.games.grand.scoring import scorer
from carnival.games.grand.scoring.doubts import doubts

GROUND = ["AA.BBB.C"] + ["........"] * 7
FIRST = {"bigtop": 1, "bonuses": {"bigtop": [10]}}


def document(city, *players):
    named = zip(("Ada", "Ben"), players, strict=False)
    return {"city": city, "players": [{"name": n, "ground": GROUND, **p} for n, p in named]}


@pytest.mark.parametrize(
    ("city", "players", "cause"),
    [
        ("hartford", [{"finales": 2}, {}], "Ada has 2 grand finales"),
        ("hartford", [{"finales": 2}], "Ada has 2 grand finales"),
        ("knoxville", [{}, {"bonuses": {"bigtop": [10]}}], "Ben has more prizes"),
        ("knoxville", [FIRST, FIRST], "Bigtop race: Ada and Ben each have the 10"),
        ("knoxville", [{"bonuses": {"size": [2]}}] * 2, "Size race: Ada and Ben each have the 2"),
        ("knoxville", [{"bonuses": {"ticket": [10, 4]}}, {}], "nobody has the 7"),
        ("knoxville", [{"bonuses": {"size": [4]}}, {}], "takes 4 different sizes"),
        ("savannah", [{}], "no solo game"),
        (
            "base",
            [{"tricks": ["encore", "shortcuts"]}, {"tricks": ["surveyor", "turntable"]}],
            "4 different tricks",
        ),
        ("erie", [{"peanuts": 1, "ground": ["........"] * 8}], "no food stand"),
    ],
)
def test_a_contradiction_is_named_and_the_table_still_scored(
    city, players, cause, tmp_path, capsys
):
    path = tmp_path / "table.json"
    path.write_text(json.dumps(document(city, *players)))
    assert main(["score", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["players"]) == len(players)
    assert cause in err and "warning" in err and err.count("\n") == 1


@pytest.mark.parametrize("city", CITIES)
def test_a_game_that_was_played_raises_no_doubt(city):
    for seed in range(3):
        seats = seats_for(*["random"] * (2 + seed))
        match = registry.play_out(registry.begin(Setup("grand", seed, seats, Options(city))))
        assert doubts(match.state.position) == []


def test_a_hard_packing_is_refused_soon_on_the_page_as_a_file_or_a_link(monkeypatch):
    rows = [a * 2 + b * 2 + c * 2 + d * 2 for a, b, c, d in ("ABCD", "EFGH") * 2 for _ in "12"]
    shapes = {"###./..##": 10, ".#./###/.#.": 22, "####/#..#": 23, "#.../####/...#": 10}
    table = document("duluth", {"ground": rows, "tickets": [*NAMES], "clowns": [*NAMES]})
    table["pack"] = {"clown_shapes": [{"shape": s, "points": n} for s, n in shapes.items()]}
    position, pops, pop = position_from_json(table), [], packing.heappop
    monkeypatch.setattr(packing, "heappop", lambda queue: pops.append(1) or pop(queue))
    monkeypatch.setattr(packing, "MOST_STEPS", 12_000)  # as in a browser
    for opened in position, position_from_bytes(position_bytes(position)):
        with pytest.raises(TooLarge, match="64 clowns"):
            scorer.score(opened)
    assert len(pops) < 5 * packing.MOST_STEPS
    monkeypatch.undo()
    assert scorer.result(position).players[0].lines["clowns"] == 217
    # A later test must find this board as hard as this one did.
    packing.best_packing.cache_clear()
    packing._pack_patch.cache_clear()


def test_knoxvilles_rules_name_the_prizes_that_are_given():
    rules = {line.id: str(line.rule) for line in knoxville.CITY.lines}
    for track, prizes in knoxville.TRACKS._asdict().items():
        assert re.search(r"\D+".join(map(str, prizes)), rules[f"{track}-bonus"])
