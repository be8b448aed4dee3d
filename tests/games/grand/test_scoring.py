"""Whole tables: tall-tale, ties, the solo verdict, and agreement with a plain scorer."""

import json
from pathlib import Path

import pytest

from carnival.games.grand.cities import CITIES, pieces_read
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.lines.city import row
from carnival.games.grand.lines.scene import Tale
from carnival.games.grand.model import grid
from carnival.games.grand.model.editions import EDITIONS
from carnival.games.grand.scoring import remarks, scorer
from carnival.games.grand.scoring.titles import title_for, title_spelt
from tests.games.grand.cities import reference
from tests.games.grand.cities.boards import EVERY, at, ground, line, random_table, sized, table

TALE = ("tall-tale",)
ROOT = Path(__file__).parents[3]
SAMPLES = sorted(ROOT.glob("tests/fixtures/positions/*.result"))


def tale(city, board, **options):
    return scorer.score(table(city, board, **options)).seats[0].tale


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_samples_score_as_given(path):
    position = read_position(path.with_suffix(".json").read_bytes())
    assert scorer.result(position).to_json() == json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("city", CITIES)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=list(EDITIONS))
def test_random_tables_agree_with_the_plain_scorer(city, edition):
    for seed in range(12):
        position = random_table(seed, city)._replace(edition=edition)
        sheet, expected = scorer.score(position), reference.points(position)
        assert [{e.line.id: e.points for e in seat.entries} for seat in sheet.seats] == expected
        assert [player.lines for player in scorer.result(position).players] == expected
        assert all(e.working.text for seat in sheet.seats for e in seat.entries)
        assert (
            scorer.Scorer(position, len(expected) - 1).points(position.grounds[-1])
            == (expected[-1])
        )


@pytest.mark.parametrize("city", CITIES)
def test_no_line_sees_the_pieces_that_its_city_says_it_does_not_read(city):
    for seed in range(12):
        for modules in random_table(seed, city).modules, CITIES[city].required:
            position = random_table(seed, city)._replace(modules=modules)
            unread = {"guests", "barkers", "entry", "peanuts"} - {*pieces_read(city, modules)}
            bare = tuple(board._replace(**dict.fromkeys(unread, 0)) for board in position.grounds)
            assert scorer.points(position._replace(grounds=bare)) == scorer.points(position)


def test_tall_tale_changes_size_but_not_squares_or_room():
    assert line("hartford", "attractions", sized(4, tickets=EVERY, tricks=TALE)) == 15
    assert line("erie", "attractions", sized(2, tricks=TALE)) == 0


def test_tall_tale_may_shrink_an_unticketed_attraction():
    assert line("hartford", "attractions", ground("aaa", tricks=TALE)) == -2


def test_tall_tale_keeps_both_sizes_within_one_to_five():
    assert list(scorer.tales(sized(1, 5, 6))) == [
        Tale(at("a1"), 2),
        Tale(at("b1 c1 d1 e1 f1"), 4),
    ]


def test_among_equal_tales_none_comes_first_then_first_square_then_smaller():
    assert tale("base", sized(2, tricks=TALE)) is None
    board = sized(2, 2, tricks=TALE)
    backwards = board._replace(attractions=board.attractions[::-1])
    assert tale("birmingham", backwards) == Tale(at("a1 b1"), 1)


def test_savannah_players_choose_in_turn_and_are_scored_after_the_last():
    first = sized(2, tricks=TALE)
    second = sized(2, 3, tickets="a1 b1 c1", tricks=TALE)
    sheet = scorer.score(table("savannah", first, second))
    # The first moves to size 3 for a tie and a point; the second then moves on to size 4.
    assert [seat.tale.size for seat in sheet.seats] == [3, 4]
    assert line("savannah", "tickets", first, second) == [8, 16]


def test_a_later_tale_can_take_an_earlier_players_majority():
    second = sized(2, 2, tickets=EVERY, tricks=TALE)
    assert line("savannah", "tickets", sized(3), second) == [0, 16]


def test_solo_prefers_a_met_row_to_more_points(monkeypatch):
    # No printed card splits two lines that tall-tale changes, so this one is made up.
    board = ground("....BC", "AAAABC", tickets="a1 b1 c1 d1 e1 f1", tricks=TALE)
    assert tale("hartford", board) == Tale(at("e1 e2"), 1)
    card = (row("attractions", 11, 11, 11, 11),)
    monkeypatch.setitem(CITIES, "hartford", CITIES["hartford"]._replace(thresholds=card))
    assert tale("hartford", board, difficulty="easy") == Tale(at("a1 b1 c1 d1"), 5)


def test_ties_go_to_tickets_and_are_then_shared():
    plain, ticketed = ground("a"), ground("A")
    sheet = scorer.score(table("base", plain, ticketed))
    assert sheet.winners == (1,)
    assert str(remarks.outcome(sheet)) == "Player 2 wins with 0 points, by having more tickets."
    sheet = scorer.score(table("base", ticketed, ground("#"), ticketed))
    assert str(remarks.outcome(sheet)) == "Player 1 and Player 3 share the win with 0 points."


@pytest.mark.parametrize(
    ("score", "difficulty", "level", "title"),
    [
        (-2, "normal", "", "Honored Promoter"),
        (-3, "hard", "regular", "Admired Impresario Statewide"),
        (4, "easy", "severe", "Legendary Charlatan Worldwide"),
        (-1, "extreme", "relaxed", "Revered Genius Citywide"),
        (-4, "easy", "difficult", "Acknowledged Charlatan Countrywide"),
        (-11, "easy", "", "Forgotten Charlatan"),
    ],
)
def test_titles(score, difficulty, level, title):
    assert (earned := title_for(score, difficulty, level)).english == str(earned.words) == title
    assert title_spelt(title) == earned


def test_solo_rows_add_lines_and_finales_count_both_ways():
    board = ground("AA", golden="a1 b1", barkers="h8", finales=3)
    position = table("hartford", board, difficulty="easy", finale_level="regular")
    verdict = scorer.result(position).players[0].solo
    assert verdict == (("attractions",), -1 + 3 - 1, "Legendary Charlatan Statewide")
    assert scorer.result(position._replace(finale_level="")).players[0].solo.score == -1


def test_majorities_name_amounts_and_leaders():
    sheet = scorer.score(table("savannah", ground(peanuts=2), ground("#", peanuts=2)))
    found = {str(m.label): (m.amounts, m.leaders) for m in sheet.majorities}
    assert found["Most peanuts"] == ((2, 2), (0, 1))
    assert found["Most mallets"] == ((0, 1), (1,))
    assert found["Most tickets on size 1"] == ((0, 0), ())


@pytest.mark.parametrize("city", CITIES)
def test_drawn_choices_add_up_to_their_line(city):
    for seat in scorer.score(random_table(3, city)).seats:
        for entry in seat.entries:
            captions = [caption.replace("−", "-") for _, caption in entry.working.groups]
            assert all(0 < squares <= grid.ALL for squares, _ in entry.working.groups)
            whole = entry.line.id != "mallets" and (city, entry.line.id) != ("savannah", "barkers")
            if whole and captions and captions[0][:1] in ("+", "-"):
                assert sum(map(int, captions)) == entry.points
