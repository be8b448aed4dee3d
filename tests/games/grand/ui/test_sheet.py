from pathlib import Path

import pytest

from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet
from tests.games.grand.cities.boards import at, random_table
from tests.web.fake import Markup, Visitor

FIXTURES = Path(__file__).parents[3] / "fixtures" / "positions"


def sheet(name, line="", **options):
    table = read_position((FIXTURES / f"{name}.json").read_bytes())
    panel = ScoreSheet(Visitor().app, table, **options)
    panel.act("sheet-line", line)
    return panel


def text(panel):
    return Markup(panel.view()).text


def test_a_line_lights_what_earns_it_until_it_is_tapped_again():
    panel = sheet("duluth", "squares")
    assert (at("a4 b4 c4 a5 b5 c5 a6 b6 c6"), "+13") in [g[:2] for g in panel.overlay().groups]
    panel.act("sheet-line", "squares")
    assert not panel.overlay().groups


def test_megaphones_and_tall_tale_are_drawn():
    assert sheet("des-moines", "barkers").overlay().arrows == (("c3", "c1"), ("f5", "f2"))
    assert sheet("savannah", "tall-tale").overlay().groups[0].label == "size 3"


def test_a_house_rule_is_marked():
    assert "House rule The book shows only that two score 2." in text(sheet("tulsa", "sizes"))
    assert "House rule" not in text(sheet("tulsa", "busy"))


def test_solo_rows_and_title():
    shown = text(sheet("tulsa"))
    assert "solo row not met, goal 12" in shown and "solo row met, goal −4" in shown
    assert "Revered Promoter" in shown


def test_a_live_sheet_names_no_winner():
    assert "winner" in text(sheet("savannah")) and "Most peanuts +8 2 +8 2" in text(
        sheet("savannah")
    )
    assert "winner" not in text(sheet("savannah", live=True))


def test_the_printout_has_every_seat():
    printed = Markup(sheet("savannah").printout()).text
    assert "Total 106" in printed and "Total 105" in printed


@pytest.mark.parametrize("city", CITIES)
def test_every_line_shows_its_rule(city):
    panel = ScoreSheet(Visitor().app, random_table(1, city))
    for entry in panel.sheet.seats[0].entries:
        panel.act("sheet-line", entry.line.id)
        assert entry.line.rule in text(panel)
