import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival.core.errors import BadFile, BadLink, CarnivalError, NewerVersion
from carnival.formats import envelope
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.formats.positions import position_file, position_json, read_position
from carnival.games.grand.formats.positions_link import position_bytes, position_from_bytes
from carnival.games.grand.model import grid
from carnival.games.grand.model.editions import FIRST
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.scoring import scorer
from tests.games.grand.cities.boards import random_table, sized, table

FIXTURES = Path(__file__).parents[2] / "fixtures" / "positions"
GROUND = ["AAB.#...", *["........"] * 5, "......--", "......--"]
quick = settings(derandomize=True, deadline=None, max_examples=150)


def fixture(name):
    return (FIXTURES / f"{name}.json").read_bytes()


def read(player=None, **top):
    document = {"players": [{"ground": GROUND, **(player or {})}], **top}
    return read_position(json.dumps(document).encode())


def in_order(position):
    def ordered(ground):
        return ground._replace(attractions=tuple(sorted(ground.attractions, key=grid.first_index)))

    return position._replace(grounds=tuple(map(ordered, position.grounds)))


def test_defaults():
    position = read()
    assert position[:3] == ("base", (), ("Player 1",))
    assert read(city="erie").modules == CITIES["erie"].modules
    assert "grand-finales" in read(city="erie", solo={"difficulty": "easy", "finales": "severe"})[1]


def test_one_letter_apart_is_two_attractions_and_case_is_nothing():
    ground = read({"ground": ["Aa.A.éÉ.", *GROUND[1:]]}).grounds[0]
    assert [one.bit_count() for one in ground.attractions] == [2, 1, 2]


def retyped(value, change):
    if isinstance(value, dict):
        return {change(k): v if k == "name" else retyped(v, change) for k, v in value.items()}
    return [retyped(v, change) for v in value] if isinstance(value, list) else change(str(value))


@pytest.mark.parametrize("name", ["tulsa", "knoxville", "duluth"])
@pytest.mark.parametrize("change", [str.upper, str.lower, str.title, " \t{}\xa0".format])
def test_case_spaces_and_quoted_numbers_change_nothing(name, change):
    data = json.dumps(retyped(json.loads(fixture(name)), change)).encode()
    assert read_position(data) == read_position(fixture(name))


def test_other_ways_to_type():
    typed = {"name": " Zoe\u0308", "ground": [" ".join(row) for row in GROUND], "bigtop": None}
    clean = read({"name": "Zoë", "tickets": ["a8", "c8"]})
    assert (
        read({**typed, "tickets": "A8, c8"}) == read({**typed, "tickets": ["a 8", "c8"]}) == clean
    )


def row(text):
    return {"ground": [text, *GROUND[1:]]}


SOLO = {"difficulty": "easy", "finales": "relaxed"}
FAULTS = [
    ({"tikets": []}, {}, r"players\[0\]: Unknown key 'tikets'. Did you mean 'tickets'"),
    ({}, {"town": "erie"}, "top level: Unknown key 'town'"),
    ({}, {"city": "tusla"}, "city: .*Did you mean 'tulsa'"),
    ({}, {"city": ""}, "city: There is no city"),
    ({}, {"city": "tulsa", "modules": []}, "modules: Tulsa requires"),
    ({}, {"players": []}, "players: .*1 to 4 players, not 0"),
    ({}, {"players": None}, "players: This is missing"),
    ({}, {"solo": SOLO}, "solo: There are no solo thresholds"),
    ({}, {"city": "erie", "solo": {}}, "solo: The difficulty is missing"),
    ({}, {"city": "erie", "solo": SOLO, "players": [{}, {}]}, "solo: .*one player"),
    ({}, {"pack": {"tulsa": [1]}}, "pack: "),
    ({"finales": 4}, {"city": "erie", "solo": SOLO}, "finales: .*deal only 3"),
    ({"ground": None}, {}, "ground: This is missing"),
    ({"ground": GROUND[1:]}, {}, "ground: .*8 rows, not 7"),
    (row("......."), {}, r"ground\[0\]: Row 8 must have 8 characters, not 7"),
    (row("AA  ...."), {}, "Row 8 must have 8 characters, not 6"),
    (row("1......."), {}, "Row 8 has the character '1'"),
    (row("A…...."), {}, "an editor may have made"),
    (row("--......"), {}, "The plot a7, b7, a8, b8 is not whole"),
    (row("AAAAAAA."), {}, "at a8 has 7 squares"),
    (row("AAAAAA.."), {}, "needs the enormous-attractions module"),
    ({"tickets": ["d8"]}, {}, "tickets: A ticket must be on an attraction, but d8 is a walkway"),
    ({"tickets": ["a9"]}, {}, r"tickets\[0\]: 'a9' is not a square"),
    ({"tickets": ["a8", "A8"]}, {}, r"tickets\[1\]: a8 is listed twice"),
    ({"tickets": 3}, {}, "tickets: This must be a list of squares"),
    ({"guests": ["e8"]}, {}, "e8 is an open site"),
    ({"barkers": ["h1"]}, {}, "h1 is an empty plot"),
    ({"guests": ["a1"], "barkers": ["a1"]}, {}, "a1 already holds a guest"),
    ({"tickets": ["a8"], "golden": ["a8"]}, {"city": "utica"}, "already holds a regular ticket"),
    ({"clowns": ["a1"]}, {"city": "utica"}, "A clown must be on an attraction"),
    ({"golden": ["a8"]}, {}, "golden: .*golden-tickets module"),
    ({"clowns": ["a8"]}, {}, "clowns module"),
    ({"peanuts": 1}, {}, "peanuts module"),
    ({"spare_minis": 1}, {}, "mini-foundations module"),
    ({"finales": 1}, {}, "grand-finales module"),
    ({"entry": 3}, {}, "entry: .*0 to 2, not 3"),
    ({"tricks": ["tall-tail"]}, {}, "Did you mean 'tall-tale'"),
    ({"tricks": ["encore"] * 2}, {}, "encore is listed twice"),
    ({"tricks": ["other"] * 4}, {}, "0 to 3 tricks"),
    ({"tricks": ["gather-round"]}, {}, "needs the clowns module"),
    ({"bonuses": {"size": [2]}}, {}, "Only Knoxville"),
    ({"bonuses": {"size": [1]}}, {"city": "knoxville"}, "1 is not on this track"),
    ({"bonuses": {"size": [2, 4]}}, {"city": "knoxville"}, "only one size bonus"),
    ({"bonuses": {"ticket": [7, 7]}}, {"city": "knoxville"}, "7 is listed twice"),
]


@pytest.mark.parametrize(("player", "top", "message"), FAULTS)
def test_faults_name_their_place_and_cause(player, top, message):
    with pytest.raises(BadFile, match=message):
        read(player, **top)


def test_a_later_version_is_told_from_a_bad_file():
    with pytest.raises(NewerVersion):
        read(format="carnival-position/2", novelty=1)


@pytest.mark.parametrize("city", CITIES)
def test_files_and_links_round_trip(city):
    for seed in range(4):
        position = in_order(random_table(seed, city))
        assert read_position(position_file(position)) == position
        assert position_from_bytes(position_bytes(position)) == position


def test_more_attractions_than_letters():
    position = table("base", Fairground(attractions=tuple(grid.singles(grid.ALL))))
    assert read_position(position_file(position)) == position


def test_a_pack_travels_only_where_it_changes_the_score():
    pack = BUILT_IN._replace(tulsa=(5, 6, 7, 8, 9))
    position = table("tulsa", sized(1), pack=pack)
    assert read_position(position_file(position)).pack == pack
    assert position_from_bytes(position_bytes(position)).pack == pack
    assert "pack" not in position_json(table("erie", sized(1), pack=pack))


def test_the_stored_formats_stay_as_they_are():
    position, link = read_position(fixture("savannah")), (FIXTURES / "savannah.link").read_text()
    assert position_file(position).replace(b'  "edition": 2,\n', b"") == fixture("savannah")
    position = position._replace(edition=FIRST)  # as the link was written
    assert position_from_bytes(envelope.read(link)[1]) == position
    assert position_bytes(position) == envelope.read(link)[1]


def test_a_cut_link_is_refused():
    with pytest.raises(BadLink):
        position_from_bytes(envelope.read((FIXTURES / "savannah.link").read_text())[1][:-9])


def scores_or_is_refused(reader, source):
    try:
        sheet = scorer.score(reader(source))
    except CarnivalError as error:
        assert "\n" not in str(error) and len(str(error)) < 600
    else:
        assert sheet.winners


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@quick
@given(
    st.sampled_from(["knoxville", "duluth"]),
    st.integers(0, 999),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
        max_leaves=3,
    ),
)
def test_any_value_anywhere(name, index, value):
    document = json.loads(fixture(name))
    every = list(places(document))
    holder, key = every[index % len(every)]
    holder[key] = value
    scores_or_is_refused(read_position, json.dumps(document).encode())


@quick
@given(st.integers(0, 999), st.binary(max_size=2))
def test_any_change_inside_a_sealed_link(index, patch):
    payload = envelope.read((FIXTURES / "savannah.link").read_text())[1]
    index %= len(payload)
    scores_or_is_refused(position_from_bytes, payload[:index] + patch + payload[index + 1 :])
