"""The book's worked examples, and each line's edges."""

import pytest

from carnival.core.errors import BadSetup
from carnival.games.grand.cities import CITIES, checked_modules, city_named, lines_for
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.editions import FIRST
from carnival.games.grand.model.fairground import Bonuses
from carnival.games.grand.model.grid import drawn
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.pack import ClownShape
from carnival.games.grand.scoring import scorer
from tests.games.grand.cities.boards import EVERY, at, ground, line, sized, table

THREE = ("encore", "surveyor", "shortcuts")
ROW_8 = "a8 b8 c8 d8 e8 f8 g8 h8"

EXAMPLES = [
    ("base", "variety", sized(1, 2, 3, 4, 4, 5, 6), 22),
    ("base", "sets", sized(1, 2, 3, 4, 4, 5, 6), 12),
    ("tulsa", "sizes", sized(3, 3), 2),
    ("birmingham", "bigtop", ground(bigtop=7), 27),
    ("birmingham", "sets", sized(1, 2, 4, 5), 15),
    ("birmingham", "sets", sized(1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5), 42),
    ("knoxville", "bigtop", ground(bigtop=1, bonuses=Bonuses(bigtop=(10,))), 2),
    ("knoxville", "bigtop-bonus", ground(bigtop=1, bonuses=Bonuses(bigtop=(10,))), 10),
    ("knoxville", "ticket-bonus", ground(bonuses=Bonuses(ticket=(7,))), 7),
    ("erie", "attractions", sized(5, 5, 4), 12),
    ("erie", "bigtop", ground(bigtop=4), 9),
    ("erie", "tickets", sized(5, 5, 5, 4, tickets=EVERY), 18),
    ("erie", "peanuts", ground(peanuts=5), 3),
    ("erie", "mallets", ground("#######"), -6),
    ("fort-wayne", "barkers", ground("AAAAA.BB", barkers="f1"), 3),
    ("fort-wayne", "clowns", ground("AAA", clowns="a1 b1 c1"), 4),
    ("savannah", "attractions", sized(6), 6),
    ("utica", "tickets", sized(5, 5, tickets=EVERY, barkers="a8 b8 c8"), 30),
    ("utica", "golden-tickets", sized(3, golden="a1 b1 c1"), 9),
    ("utica", "clowns", sized(1, 2, clowns="a1 b1 c1"), 6),
    ("utica", "guests", ground(bigtop=3, entry=2, guests="a1 b1 c1 d1"), 18),
    ("utica", "mallets", ground("###"), -9),
    ("duluth", "guests", ground(bigtop=2, guests="a3 b6 c8", entry=2), 10),
    ("duluth", "squares", ground("AAA", "BBB", "CCC"), 13),
    ("hartford", "attractions", sized(4, tickets="a1 b1 c1"), -4),
    ("hartford", "attractions", sized(4, tickets=EVERY), 12),
    ("des-moines", "attractions", ground("BB", "AAACCCC", "DDDD"), 10),
]
EDGES = [
    ("base", "sets", sized(5, 5), 0),
    ("base", "sets", sized(*[1] * 7), 10),
    ("base", "sets", ground("AABBcc"), 0),
    ("base", "sets", sized(6, 6, 6), 18),
    ("base", "sets", sized(5, 5, 4, 4, 6, 6), 30),
    ("base", "variety", sized(1, 2, 3, 4, 5), 0),
    ("base", "bigtop", ground(bigtop=9), 15),
    ("base", "tickets", sized(5, 5, 4, tickets=EVERY), 0),
    ("base", "tickets", sized(5, 5, 5, tickets=EVERY, golden="a1"), 12),
    ("base", "mallets", ground("--", "--#", spare_minis=2), -4),
    ("base", "golden-tickets", sized(3, golden="a1 b1"), 4),
    ("base", "clowns", ground("A.B.c.", clowns="a1 c1 e1", guests="b1 f1", bigtop=2, entry=2), 2),
    ("base", "peanuts", ground(peanuts=5), 2),
    ("base", "finale", ground(finales=2), 16),
    ("tulsa", "sizes", sized(*[1] * 6, 6, 6), 13),
    ("tulsa", "busy", sized(2, 2, 3, tickets="a1 c1 e1 f1 g1", golden="b1"), 4),
    ("birmingham", "tickets", sized(2, golden="b1"), 2),
    ("birmingham", "sets", sized(1, 2, 3, 4, 5, 6), 23),
    ("birmingham", "sets", sized(1, 2, 3, 4, 5, 5, 6, 6), 31),
    ("birmingham", "bigtop", ground(), 0),
    ("knoxville", "barkers", ground(barkers=ROW_8 + " a1"), 64),
    ("knoxville", "tickets", sized(4, tickets=EVERY, golden="a1 b1"), 0),
    ("knoxville", "attractions", ground("AAAbb"), 3),
    ("erie", "barkers", ground(barkers="a1 b1"), 0),
    ("erie", "barkers", ground(barkers=ROW_8), 9),
    ("erie", "tricks", ground(tricks=THREE[:2]), 0),
    ("erie", "tricks", ground(tricks=THREE), 9),
    ("erie", "mallets", ground("##"), 0),
    ("fort-wayne", "clowns", ground("Ab", clowns="a1 b1"), 0),
    ("fort-wayne", "barkers", ground("AAAAA.bb", barkers="f1"), 0),
    ("fort-wayne", "bigtop", ground("AAbC", "D", *[""] * 6, bigtop=3), 6),
    ("fort-wayne", "attractions", ground("ABCd"), 3),
    ("fort-wayne", "mallets", ground("--", "--"), -1),
    ("fort-wayne", "mallets", ground("----", "----", spare_minis=2), -6),
    ("fort-wayne", "mallets", ground("..#", "--", "--#"), -5),
    ("fort-wayne", "mallets", ground("#", ".......#"), -2),
    ("utica", "tickets", sized(2, golden="b1", barkers="a8"), 1),
    ("utica", "clowns", ground("AbC", clowns="a1 b1 c1"), 2),
    ("utica", "clowns", sized(1, 1, clowns="a1 b1"), 2),
    ("duluth", "guests", ground(bigtop=3, entry=2), 15),
    ("duluth", "guests", ground(entry=2), 0),
    ("duluth", "squares", ground("AA", "Bc"), 0),
    ("duluth", "squares", ground("AAA", "BBB"), 5),
    ("duluth", "tickets", ground("AAA", tickets="a1 c1", golden="b1"), 7),
    ("duluth", "clowns", ground(".B", "AAA", ".C", clowns="b1 a2 b2 c2 b3"), 12),
    ("duluth", "clowns", ground(".b", "AAA", ".C", clowns="b1 a2 b2 c2 b3"), 6),
    ("duluth", "clowns", sized(5, clowns="a1 b1 c1 d1 e1"), 4),
    ("duluth", "mallets", ground("..--", "a#--#.#", spare_minis=1), -8),
    ("hartford", "guests", ground(bigtop=1, guests="a1", entry=2), 3),
    ("hartford", "clowns", ground("AAAAB", clowns="a1 b1 c1 d1 e1"), 15),
    ("hartford", "clowns", ground("AAAAb", clowns="a1 b1 c1 d1 e1"), -4),
    ("hartford", "attractions", ground("aaaBB", golden="e1"), 3),
    ("hartford", "missing-sizes", ground("aaaBB"), -25),
    ("hartford", "finale", ground(), -5),
    ("hartford", "mallets", ground(), 10),
    ("hartford", "mallets", ground("--", "--#", spare_minis=1), -8),
    ("des-moines", "tickets", ground("ABC", golden="a1 c1"), 4),
    ("des-moines", "tricks", ground(tricks=THREE[:2]), 0),
    ("des-moines", "tricks", ground(tricks=THREE), 15),
    ("des-moines", "attractions", ground("aaBCC", "..D"), 2),
    ("des-moines", "barkers", ground("....#", barkers="a1 b1", guests="c1 d1 f1 a2"), 8),
    ("des-moines", "barkers", ground("..--", "..--", barkers="a1", guests="e1", bigtop=2), 4),
    ("des-moines", "clowns", ground("AABCCDEE", clowns="a1 b1 d1 h1"), 4),
    ("des-moines", "clowns", ground("AbC", clowns="a1 b1 c1"), 2),
    ("des-moines", "mallets", ground("##", peanuts=9), -4),
]
RIVALRIES = [
    ("savannah", "peanuts", [ground(peanuts=n) for n in (2, 2, 1)], [8, 8, 0]),
    ("savannah", "peanuts", [ground(), ground()], [0, 0]),
    ("savannah", "bigtop", [ground(bigtop=2), ground(bigtop=1)], [14, 3]),
    ("savannah", "tickets", [sized(2, 2, golden="a1"), sized(2, 1, tickets=EVERY)], [8, 8]),
    ("savannah", "clowns", [ground("A", clowns="a1"), ground("aa", clowns="a1 b1")], [9, 0]),
    (
        "savannah",
        "barkers",
        [ground(barkers="a1 c1", guests="b1"), ground(barkers="b1", guests="a1 c1")],
        [2, 10],
    ),
    ("savannah", "mallets", [ground("#" * n) for n in (0, 1, 2, 2)], [5, 0, -5, -5]),
    ("savannah", "mallets", [ground("#"), ground("#")], [0, 0]),
    ("savannah", "mallets", [ground(), ground()], [5, 5]),
    ("des-moines", "mallets", [ground("##", peanuts=n) for n in (1, 1, 0)], [2, 2, -4]),
    ("des-moines", "mallets", [ground("##"), ground("#")], [2, 1]),
]


@pytest.mark.parametrize(("city", "line_id", "board", "points"), EXAMPLES + EDGES)
def test_line(city, line_id, board, points):
    assert line(city, line_id, board, modules=MODULES) == points


@pytest.mark.parametrize(("city", "line_id", "boards", "points"), RIVALRIES)
def test_line_that_compares_players(city, line_id, boards, points):
    assert line(city, line_id, *boards) == points


def test_variety_needs_size_six_only_with_enormous_attractions():
    assert line("base", "variety", sized(1, 2, 3, 4, 5)) == 22


def test_a_pack_changes_tulsas_table():
    assert line("tulsa", "sizes", sized(3, 3), pack=BUILT_IN._replace(tulsa=(0, 9, 9, 9, 9))) == 9


def test_clown_shapes_turn_but_do_not_flip():
    pack = BUILT_IN._replace(clown_shapes=(ClownShape("S", drawn([".##", "##."]), 7),))
    found = [
        line("duluth", "clowns", ground("AAA", "BBB", "CCC", clowns=clowns), pack=pack)
        for clowns in ("a1 b1 b2 c2", "b1 b2 a2 a3", "b1 c1 a2 b2")
    ]
    assert found == [7, 7, 0]


@pytest.mark.parametrize("city", CITIES.values(), ids=CITIES)
def test_each_line_applies_once_and_says_its_rule(city):
    lines = lines_for(city.id, MODULES, FIRST)
    ids = [line.id for line in lines]
    assert len(set(ids)) == len(ids) and "finale" in ids
    assert all(line.label and str(line.rule).endswith(".") for line in lines)
    assert all(set(row.lines) <= set(ids) and len(row.points) == 4 for row in city.thresholds)


def test_a_required_module_has_no_stand_alone_line():
    ids = {line.id for line in lines_for("knoxville", MODULES, FIRST)}
    assert ids & {"golden-tickets", "clowns", "peanuts"} == {"clowns"}


@pytest.mark.parametrize(
    ("city", "modules", "cause"),
    [
        ("tulsa", ["mini-foundations"], "Tulsa requires double-foundations"),
        ("base", ["enormous-attractions"], "needs the peanuts module"),
        ("base", ["llamas"], "no module 'llamas'"),
        ("paris", None, "no city 'paris'"),
    ],
)
def test_bad_modules_and_cities(city, modules, cause):
    with pytest.raises(BadSetup, match=cause):
        checked_modules(city_named(city), modules)


def working(city, line_id, board):
    entries = scorer.score(table(city, board, modules=MODULES)).seats[0].entries
    return next(entry.working for entry in entries if entry.line.id == line_id)


def test_best_choices_are_drawn():
    blocks = working("duluth", "squares", ground("AA", "BBB"))
    assert blocks.groups == ((at("a1 b1 a2 b2"), "+5"),)
    megaphone = working("des-moines", "barkers", ground("...#", barkers="a1", guests="b1"))
    assert megaphone.arrows == ((at("a1"), at("c1")),)
    assert (
        str(working("base", "sets", sized(4, 4, 6)).text)
        == "3 of size 4, counting 1 enormous, for 12 points"
    )
    assert (
        str(working("birmingham", "sets", sized(1, 1, 2)).text)
        == "Sizes 1 and 2 for 6 points · Size 1 for 2 points"
    )
