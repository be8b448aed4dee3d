import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.errors import BadFile, BadSetup, CarnivalError, NewerVersion, TooLarge
from carnival.core.setup import Setup, seats_for
from carnival.formats import links
from carnival.games.grand.about import Options
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats import packfile
from carnival.games.grand.formats.packfile import (
    BUILT_IN,
    LARGEST_FILE,
    differences,
    pack_for,
    pack_text,
    read_named_pack,
    read_pack,
)
from carnival.games.grand.model.grid import canonical, drawn
from tests.playing import play_on

FIXTURE = (Path(__file__).parents[2] / "fixtures/packs/attic-box.json").read_bytes()
ATTIC = read_pack(FIXTURE)


def read(**sections):
    return read_pack(json.dumps(sections).encode())


def clowns(*shapes):
    return {"clown_shapes": [{"shape": shape, "points": 1} for shape in shapes]}


def tiles(*pairs):
    return {"foundations": [{"tile": tile, "copies": copies} for tile, copies in pairs]}


def played_out(setup):
    return play_on(registry.begin(setup), stream=Stream(setup.seed, "test"))


def test_the_built_in_file_passes_the_checks_that_it_is_spared():
    data = (Path(packfile.__file__).parents[1] / "model/edition-1.json").read_bytes()
    assert read_pack(data) == BUILT_IN
    assert (BUILT_IN.tricks, BUILT_IN.finales) == (tuple(TRICKS), tuple(FINALES))


def test_the_built_in_pack_keeps_to_the_printed_and_reported_counts():
    enormous = sum(s.copies for s in BUILT_IN.attractions if s.squares.bit_count() == 6)
    assert sum(copies for _, copies in BUILT_IN.foundations) == 84
    assert (sum(shape.copies for shape in BUILT_IN.attractions) - enormous, enormous) == (52, 6)
    assert (len(BUILT_IN.doubles), BUILT_IN.tulsa[1]) == (5, 2)


def test_the_fixture_reads_as_written_and_leaves_other_sections_built_in():
    name, pack = read_named_pack(FIXTURE)
    assert name == "Grand-mère's box"
    assert pack.foundations == ((0, 2), (0x003, 14), (0x101, 20), (0x202, 20), (0x303, 20))
    assert pack.attractions[0] == ("Crêpe Stand", 1, 8)
    assert pack.attractions[-1] == ("Long Slide", canonical(0x11F), 5)
    assert pack.clown_shapes[1] == ("Zigzag", 0x603, 7)
    assert (pack.doubles, pack.finales) == (BUILT_IN.doubles, BUILT_IN.finales)


def test_a_pack_survives_its_file_and_its_differences():
    assert read_named_pack(pack_text(ATTIC, 'My "box"').encode()) == ('My "box"', ATTIC)
    assert pack_for(differences(ATTIC)) == ATTIC


def test_differences_hold_only_changed_sections():
    assert differences(read()) == ""
    text = differences(read(tulsa=[1, 2, 3, 4, 5], tricks=list(reversed(TRICKS))))
    assert text == '{"format":"carnival-pack/1","tulsa":[1,2,3,4,5]}'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_encodings_and_line_ends_change_nothing(encoding):
    assert read_pack(FIXTURE.decode().replace("\n", "\r\n").encode(encoding)) == ATTIC


@pytest.mark.parametrize(
    "shape",
    [".##/##.", ".##\n##.", [". # #", "# # ."], [" .XX", "xx. "], ["....", "..##", ".##."]],
)
def test_ways_of_typing_a_shape(shape):
    assert read(**clowns(shape)).clown_shapes[0].squares == drawn([".##", "##."])


def test_ways_of_typing_the_rest():
    typed = {"Tulsa ": ["1", 2.0, " 5", 9, 14], "TRICKS": ["Encore", "tall_tale", "Excuse Me"]}
    assert read(**typed) == BUILT_IN._replace(
        tulsa=(1, 2, 5, 9, 14), tricks=("tall-tale", "excuse-me", "encore")
    )


def test_tiles_listed_one_by_one_add_up():
    assert read(foundations=[{"tile": "#./#.", "copies": 1}] * 70).foundations == ((0x101, 70),)


@pytest.mark.parametrize(
    ("sections", "complaint"),
    [
        ({"fundations": []}, "Did you mean 'foundations'"),
        ({"format": "carnival-position/1"}, "'carnival-pack/1' is needed"),
        (tiles(("#./#.", 67)), "foundations: It takes 68 foundations .* has 67"),
        (tiles(("#./#.", 99), (".#/.#", 99), ("##/##", 3)), "at most 200 foundations"),
        (tiles(("#./#.", 99), ("#./#.", 1)), r"foundations\[1\]: .* at most 99 copies"),
        (tiles(("../..", 70), ("##/##", 15)), "16 foundations with a site"),
        (tiles(("#./.#", 70), ("#./#.", 3)), "to reach the Bigtop, and this pack has 3"),
        (tiles(("#../#..", 70)), r"foundations\[0\].tile: This must be 2 rows of 2"),
        (tiles(("#o/#.", 70)), "'o' cannot stand"),
        (tiles(("#./#.", None)), "copies: This is missing"),
        (tiles(("#./#.", -1)), r"copies: .* from 0 to 99"),
        ({"doubles": [{"front": "####/....", "back": "..../####"}]}, "4 double foundations"),
        ({"doubles": [{"front": "####/...."}]}, r"doubles\[0\].back: This is missing"),
        ({"attractions": [{"shape": "#", "copies": 8}]}, "8 attractions of size 2"),
        (
            {"attractions": [{"shape": "##", "copies": 1}, {"shape": "#/#"}]},
            "shape of 'Shooting Gallery'",
        ),
        ({"attractions": [{"shape": "#", "name": "x" * 31}]}, "at most 30 characters"),
        ({"attractions": [{"shape": "#", "name": "a\x1b[2J"}]}, "cannot be shown"),
        ({"tulsa": [1, 2, 3, 4]}, "must list 5 numbers"),
        (clowns(), "1 clown shape"),
        (clowns("#./.#"), "must all join"),
        (clowns(".."), "at least one square"),
        (clowns("#######"), "at most 6 squares"),
        (clowns("........#"), "at most 8 rows of 8"),
        (clowns(["#", "##"]), "equally long"),
        (clowns([" ##", "## "]), r"\(no space\)"),
        (clowns("##", "#/#"), "Turned round"),
        (clowns(*["#"] * 9), "0 to 8 shapes"),
        ({"tricks": ["encore", "surveyor", "showstopper"]}, "3 tricks that need no module"),
        ({"tricks": ["encor"]}, "Did you mean 'encore'"),
        ({"tricks": ["encore", "Encore"]}, "listed twice"),
        ({"finales": list(FINALES)[:9]}, "6 finales .* has 5"),
    ],
)
def test_a_bad_pack_is_refused_with_the_place_and_the_reason(sections, complaint):
    with pytest.raises(BadFile, match=complaint):
        read(**sections)


def test_a_large_file_a_newer_one_and_a_set_up_with_a_bad_pack_are_refused():
    with pytest.raises(TooLarge, match="100 kB"):
        read_pack(FIXTURE + b" " * LARGEST_FILE)
    with pytest.raises(NewerVersion):
        read(format="carnival-pack/2", novelty=1)
    with pytest.raises(BadSetup, match="component pack cannot be used. tulsa"):
        registry.begin(Setup("grand", 1, seats_for(""), Options(pack='{"tulsa":[]}')))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 120) | st.text("#.x /\n…é", max_size=12),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.integers(0, 999), VALUES)
def test_any_value_in_any_place_gives_a_pack_that_starts_or_a_typed_error(place, value):
    document = json.loads(FIXTURE)
    spots = list(places(document))
    holder, key = spots[place % len(spots)]
    holder[key] = value
    try:
        pack = read(**document)
    except CarnivalError as error:
        assert "\n" not in str(error)
    else:
        assert pack_for(differences(pack)) == pack
        setup = Setup("grand", 1, seats_for(""), Options("hartford", pack=differences(pack)))
        assert registry.begin(setup).legal_moves()


def test_damaged_bytes_give_a_pack_or_a_typed_error():
    stream, opened = Stream(7, "damage"), 0
    for _ in range(1000):
        at = stream.below(len(FIXTURE))
        data = FIXTURE[:at] + bytes([stream.below(128)]) + FIXTURE[at + stream.below(3) :]
        with contextlib.suppress(CarnivalError):
            opened += bool(read_pack(data))
    assert 0 < opened < 500


@pytest.mark.parametrize("city", CITIES)
def test_the_leanest_pack_plays_four_seats_to_the_end_and_its_link_carries_it(city):
    lean = ATTIC._replace(
        foundations=((0x101, 4), (0x303, 64)),
        doubles=BUILT_IN.doubles[:4],
        tricks=BUILT_IN.tricks[:3],
        finales=BUILT_IN.finales[-6:],
    )
    setup = Setup("grand", 3, seats_for("", "", "", ""), Options(city, pack=differences(lean)))
    match = played_out(setup)
    replayed = links.open_link(links.result_link(match))
    assert (replayed.state.deal.pack, replayed.result()) == (lean, match.result())
