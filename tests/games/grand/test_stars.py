"""A solo card as things to do."""

import pytest

from carnival.games.grand.cities import CITIES
from carnival.games.grand.model import grid
from carnival.games.grand.model.position import DIFFICULTIES
from carnival.games.grand.rules.played import turns_in
from carnival.games.grand.scoring import scorer, solo
from carnival.games.grand.scoring.stars import stars
from tests.games.grand.staging import ground, staged
from tests.games.grand.ui.scenes import played

CARDS = [city for city in CITIES if CITIES[city].thresholds]


def words(city, board):
    position = staged(board, city=city).position._replace(difficulty="normal")
    return [str(star.words) for star in stars(position)]


def test_hartford_is_told_in_things_to_do():
    assert words("hartford", ground("AAA#", "g...", tickets="a2", bigtop=1)) == [
        "1 of 2 guests in the Bigtop",
        "0 of 4 golden tickets",
        "0 of 5 clowns in one group",
        "To go: 18 tickets, filling attractions",
        "41 more squares to cover",
        "A free star",
    ]


def test_a_count_says_how_little_is_left():
    rows = [*["--------"] * 2, *["........"] * 5, "##......"]
    assert "2 more squares to cover" in words("hartford", ground(*rows))
    assert "1 of 2 guests in the Bigtop" in words("hartford", ground("gggg", bigtop=1))


@pytest.mark.parametrize("city", CARDS)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_star_is_full_just_when_its_row_is_met_and_laying_and_building_never_empty_it(
    city, difficulty
):
    checked = 0
    for turn in turns_in(played(city, seed=len(difficulty), difficulty=difficulty)):
        position = turn.after.position
        rows = solo.progress(position, scorer.points(position)[0])
        for old, new, row in zip(stars(turn.before.position), stars(position), rows, strict=True):
            assert (new.share == 1) == row.met and 0 <= new.share <= 1
            # Spending peanuts, and a second trick in Des Moines, really do lose a row.
            if (
                turn.has("lay", "build")
                and not old.met
                and row.lines[0] not in ("peanuts", "tricks")
            ):
                assert new.share >= old.share, (turn.moves, old, new)
                checked += 1
    assert checked > 20


def test_a_held_mini_is_asked_for_only_once_nothing_else_is_left():
    def mallets(**changes):
        position = played("hartford").rewound(0).state.position
        ground = position.grounds[0]._replace(**changes)
        found = stars(position._replace(grounds=(ground,)))
        return str(next(star for star in found if star.lines == ("mallets",)).words)

    assert mallets(spare_minis=2) == mallets() == "48 more squares to cover"
    assert mallets(walkways=grid.ALL, spare_minis=3) == "Place your minis"
    assert mallets(walkways=grid.ALL, spare_minis=2) == "Mallets covered"
