from pathlib import Path

import pytest

from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.scoring.stars import stars
from carnival.games.grand.ui.sheet.lines import SheetLine
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from tests.games.grand.cities.boards import at, random_table
from tests.web.fake import Markup, Visitor

FIXTURES = Path(__file__).parents[3] / "fixtures" / "positions"


def sheet(name, line="", **options):
    table = read_position((FIXTURES / f"{name}.json").read_bytes())
    return tapped(ScoreSheet(table, **options), line)


def tapped(panel, line):
    return panel.update(SheetLine(line), Visitor().fx)


def text(panel):
    return Markup(panel.view().markup).text


def test_a_line_lights_what_earns_it_until_it_is_tapped_again():
    panel = sheet("duluth", "squares")
    assert (at("a4 b4 c4 a5 b5 c5 a6 b6 c6"), "+13") in [g[:2] for g in panel.overlay().groups]
    assert not tapped(panel, "squares").overlay().groups


def test_megaphones_and_tall_tale_are_drawn():
    assert sheet("des-moines", "barkers").overlay().arrows == (("c3", "c1"), ("f5", "f2"))
    assert sheet("savannah", "tall-tale").overlay().groups[0].label == "size 3"


def test_a_house_rule_is_marked():
    assert "House rule The book shows only that two score 2." in text(sheet("tulsa", "sizes"))
    assert "House rule" not in text(sheet("tulsa", "busy"))


def test_solo_rows_and_title():
    shown = text(sheet("tulsa"))
    assert "Goal not met, Goal 12" in shown and "Goal −4, Goal met" in shown
    assert "Revered Promoter" in shown


def test_a_near_miss_says_how_near_and_a_game_in_progress_is_given_no_title():
    shown, live = text(sheet("tulsa")), text(sheet("tulsa", live=True))
    assert "5 of 6 goals met So close!" in shown
    assert "Nearest missed goal: 2 of 6 attractions with 2 tickets." in shown
    assert "5 of 6 goals met so far" in live and "Promoter" not in live


@pytest.mark.parametrize("city", [key for key, city in CITIES.items() if city.thresholds])
def test_the_nearest_miss_is_told_in_a_missed_stars_own_words(city):
    for table in (random_table(seed, city) for seed in range(12)):
        shown = text(ScoreSheet(table))
        missed = [f"Nearest missed goal: {star.words}." for star in stars(table) if not star.met]
        assert any(words in shown for words in missed) == bool(missed)


def test_a_live_sheet_names_no_winner():
    assert "winner" in text(sheet("savannah")) and "Most peanuts +8 2 +8 2" in text(
        sheet("savannah")
    )
    assert "winner" not in text(sheet("savannah", live=True))


def test_the_printout_has_every_seat():
    printed = Markup(sheet("savannah").printout().markup).text
    assert "Total 106" in printed and "Total 105" in printed


@pytest.mark.parametrize("city", CITIES)
def test_every_line_shows_its_rule(city):
    panel = ScoreSheet(random_table(1, city))
    for entry in panel.sheet.seats[0].entries:
        assert str(entry.line.rule) in text(panel._replace(line=entry.line.id))


def test_a_game_in_progress_shows_every_rule_without_a_tap():
    panel = sheet("duluth", live=True)
    assert all(str(entry.line.rule) in text(panel) for entry in panel.sheet.seats[0].entries)
