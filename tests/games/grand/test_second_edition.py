"""Each ruling of edition 2, beside what edition 1 still says."""

import json

import pytest

from carnival.core.errors import BadFile, NewerVersion
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, city_named
from carnival.games.grand.formats.positions import position_file, position_json, read_position
from carnival.games.grand.formats.positions_link import position_bytes, position_from_bytes
from carnival.games.grand.model.editions import EDITIONS, FIRST, NEWEST
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import scorer
from tests.games.grand.staging import ground, play, staged


def table(city, edition, *grounds, difficulty=""):
    names = tuple(f"P{n}" for n in range(len(grounds)))
    return Position(city, MODULES, names, grounds, edition.pack, difficulty, "", edition)


def in_both(city, line, *grounds):
    return [scorer.points(table(city, e, *grounds))[0].get(line) for e in (FIRST, NEWEST)]


def sized(*sizes):
    rows = [letter * size for letter, size in zip("ABCDEFGH", sizes, strict=False)]
    return ground(*rows, tickets=" ".join(f"a{n + 1}" for n in range(len(sizes))))


def test_the_light_list_of_editions_is_the_rules_own():
    assert tuple(about.editions("grand")) == tuple(EDITIONS)


def test_duluth_adds_golden_tickets_to_the_sheet_and_to_the_row():
    board = ground("AA", golden="a1 b1")
    assert in_both("duluth", "golden-tickets", board) == [None, 4]
    rows = [
        scorer.score(table("duluth", e, board, difficulty="hard")).seats[0].progress[1]
        for e in (FIRST, NEWEST)
    ]
    assert [(row.points, row.needed) for row in rows] == [(6, 24), (10, 30)]
    assert city_named("duluth", NEWEST).thresholds[1].points == (16, 24, 30, 36)


@pytest.mark.parametrize(
    ("city", "line", "sizes", "points"),
    [
        ("tulsa", "sizes", (2, 2, 2, 6), [4, 7]),
        ("tulsa", "sizes", (1, 3, 3, 6, 6), [3, 8]),
        ("birmingham", "sets", (6, 6), [4, 6]),
        ("birmingham", "sets", (1, 2, 3, 6, 6), [17, 21]),
        ("birmingham", "sets", (1, 2, 3, 4, 5, 6), [23, 23]),
    ],
)
def test_an_enormous_attraction_takes_its_best_size(city, line, sizes, points):
    assert in_both(city, line, sized(*sizes)) == points
    entries = scorer.score(table(city, NEWEST, sized(*sizes))).seats[0].entries
    groups = next(entry.working.groups for entry in entries if entry.line.id == line)
    assert sum(int(caption) for _, caption in groups) == points[1]


def test_des_moines_counts_a_tie_at_no_peanuts_but_never_for_a_lone_player():
    board = ground("..", "..")
    assert in_both("des-moines", "mallets", board, board) == [-30, 15]
    assert in_both("des-moines", "mallets", board, board._replace(peanuts=1)) == [-30, -30]
    assert in_both("des-moines", "mallets", board) == [-30, -30]


@pytest.mark.parametrize(("edition", "at_once"), [(1, ("change-of-plans",)), (2, ())])
def test_a_free_action_before_the_action_meets_its_goal_only_after_it(edition, at_once):
    board = ground("..", "..", minis="a1", spare_minis=2)
    state = staged(board, modules=MODULES[1:], tricks=["change-of-plans"], edition=edition)
    assert play(state, "pave b1").ground.tricks == at_once
    assert play(state, "pave b1, cover 1, pass").ground.tricks == ("change-of-plans",)
    assert play(state, "cover 1, pass, pave b1").ground.tricks == ("change-of-plans",)


def test_a_finale_waits_too_and_is_lost_if_the_action_spoils_it():
    board = ground(*["........"] * 5, "#.......", spare_minis=1)
    for edition, claimed in (1, 1), (2, 0):
        state = staged(board, modules=MODULES[1:], finales=["spick-and-span"], edition=edition)
        assert play(state, "pave a1, cover 2, take 2, lay a7 ##/##").ground.finales == claimed


def test_only_four_cities_differ():
    changed = {city for city in CITIES if city_named(city, NEWEST) != city_named(city, FIRST)}
    assert changed == {"tulsa", "birmingham", "duluth", "des-moines"}


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=list(EDITIONS))
def test_a_position_keeps_its_edition_in_a_file_and_a_link(edition):
    position = table("duluth", edition, ground("AA", "..", golden="a2"))
    assert read_position(position_file(position)) == position
    assert position_from_bytes(position_bytes(position)) == position
    assert position_json(position)["edition"] == edition.number


@pytest.mark.parametrize(("edition", "error"), [(3, NewerVersion), (0, BadFile), ("x", BadFile)])
def test_a_position_of_an_unknown_edition_is_refused_by_name(edition, error):
    document = {"edition": edition, "players": [{"ground": ["........"] * 8}]}
    with pytest.raises(error, match="^edition: "):
        read_position(json.dumps(document).encode())
