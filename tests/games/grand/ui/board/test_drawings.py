import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model import grid
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.paths import corners, outline
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.board.rides import BY_SHAPE, STALLS, attraction
from carnival.games.grand.ui.reference.topics import topics

FILES = {f.name: f.read_text() for f in (Path(__file__).parents[5] / "static/art").glob("*.svg")}
IDS = Counter(name for text in FILES.values() for name in re.findall(r' id="([^"]+)"', text))


def used(markup):
    return set(re.findall(r'href="#([^"]+)"', getattr(markup, "markup", markup)))


def every_shape():
    shapes = found = {1}
    for _ in range(5):
        grown = [(s << 9, grid.beside(s << 9) & ~(s << 9)) for s in shapes]
        shapes = {grid.canonical(s | new) for s, rim in grown for new in grid.singles(rim)}
        found = found | shapes
    return sorted(found)


@pytest.mark.parametrize("name", sorted(FILES))
def test_a_file_is_well_formed_and_uses_only_drawings_that_exist(name):
    assert ElementTree.fromstring(FILES[name]).tag.endswith("svg")
    assert used(FILES[name]) <= IDS.keys()


def test_no_two_drawings_share_an_id():
    assert [name for name, count in IDS.items() if count > 1] == []


def test_every_topic_card_and_city_has_its_drawing():
    assert {topic.symbol for topic in topics(BUILT_IN).values()} <= IDS.keys()
    assert all(used(poster(city)) <= IDS.keys() for city in CITIES)


def test_each_built_in_shape_is_a_different_ride_and_food_stands_vary():
    shapes = [shape.squares for shape in BUILT_IN.attractions]
    assert set(shapes) - {1} <= BY_SHAPE.keys()
    assert len({frozenset(used(attraction(shape))) for shape in shapes}) == len(shapes)
    stands = [used(attraction(1 << index)).pop() for index in range(64)]
    assert len(set(stands)) == len(STALLS)
    assert all(stands[n] not in (stands[n + 1], stands[n + 8]) for n in range(56) if n % 8 < 7)


def test_any_shape_however_it_lies_has_upright_props_that_stand_on_its_own_squares():
    shapes = every_shape()
    assert len(shapes) == 56
    for lying in (lying << 9 for shape in shapes for lying in grid.orientations(shape)):
        markup = attraction(lying).markup
        assert used(markup) <= IDS.keys()
        assert all(
            turned.startswith("floor-") for turned in re.findall(r'#(\S+)" transform', markup)
        )
        places = [(int(x), int(y)) for x, y in re.findall(r' x="(\d+)" y="(\d+)"', markup)]
        assert places
        for x, y in places:
            assert (x // 100 * 100, y // 100 * 100) in corners(lying)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, grid.ALL))
def test_an_outline_encloses_just_as_many_squares_as_the_mask(mask):
    area = 0
    for loop in outline(mask, 0, 0).split("Z")[:-1]:
        points = [(int(x), int(y)) for x, y in re.findall(r"Q(\d+) (\d+)", loop)]
        sides = zip(points, points[1:] + points[:1], strict=True)
        area += sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides)
    assert area == 2 * 100 * 100 * mask.bit_count()


def test_a_lone_tile_shows_a_mallet_on_each_site():
    assert re.findall(r'#site-mallet" x="(\d+)" y="(\d+)"', pieces.tile(0x102).markup) == [
        ("122", "721"),
        ("22", "621"),
    ]
    assert "--across:2;--down:4" in pieces.foundation(0x03030303, 0x01010000).markup
