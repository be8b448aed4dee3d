"""The Grand Carnival's busiest screens at every size, in large text and in both themes."""

from contextlib import contextmanager
from functools import partial
from itertools import count

import pytest

from carnival.core.thinking import finish
from carnival.games.grand.bots.coach.par import par as par_for
from carnival.games.grand.bots.coach.review import review
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.model.modules import MODULES
from carnival.web.html.widgets import signed
from e2e import keys
from e2e.driver import LANDSCAPE, PHONE, PORTRAIT
from e2e.grand import SIZES, check_axe_in_both_themes, hidden_below, sit_down, table_faults
from tests.games.grand.ui.scenes import busiest, played


def longest_finale(city, seats):
    longest = max(FINALES, key=lambda card: len(str(FINALES[card].name)))
    matches = (played(city, ("",) * seats, lambda state: True, seed) for seed in count())
    return next(m for m in matches if longest in [card.id for card in m.state.deal.finales])


TABLES = {
    "busiest": busiest,
    **{f"{n} at the start": partial(longest_finale, "hartford", n) for n in (1, 2, 3, 4)},
    "races": lambda: played("knoxville", ("",) * 4, lambda state: state.round == 3),
    "races for two": partial(longest_finale, "knoxville", 2),
    "six finales": lambda: played("hartford", until=lambda s: s.round == 2, finales="severe"),
}


@contextmanager
def doubled_text(tablet):
    tablet.page.evaluate("document.documentElement.style.fontSize = '200%'")
    try:
        yield
    finally:
        tablet.page.evaluate("document.documentElement.style.fontSize = ''")


@pytest.mark.parametrize("name", TABLES)
def test_the_table_fits_every_size(loaded, name):
    sit_down(loaded, TABLES[name]())
    assert table_faults(loaded) == []


def test_the_busiest_table_fits_and_passes_axe_through_a_turn(loaded):
    sit_down(loaded, match := busiest())
    check_axe_in_both_themes(loaded)
    loaded.tap("choose cover 5", *["peanut"] * bool(match.state.ground.peanuts))
    loaded.tap(next(act for act in keys.onward(loaded) if "pick" in act))
    loaded.tap(keys.onward(loaded)[0])
    assert "tool clowns" in loaded.acts()
    assert table_faults(loaded) == []
    check_axe_in_both_themes(loaded)


@pytest.mark.parametrize("name", ["races", "six finales"])
def test_another_table_passes_axe_wide_and_narrow(loaded, name):
    sit_down(loaded, TABLES[name]())
    loaded.check_axe()
    loaded.resize(PHONE).check_axe()


def test_the_busiest_table_takes_text_at_200_percent(loaded):
    sit_down(loaded, busiest())
    moves = loaded.moves
    with doubled_text(loaded):
        assert table_faults(loaded, may_scroll=True) == []
        assert loaded.play(moves=moves + 1).moves > moves


DIALOGS = {
    "scoring": ("busiest", "card", "sheet-line clowns"),
    "solo scoring": ("six finales", "card", "sheet-line golden-tickets"),
    "trick": ("busiest", ".gc-tricks button"),
    "races": ("races", "races"),
    "pieces left": ("busiest", "menu", "pieces"),
}


@pytest.mark.parametrize("name", DIALOGS)
def test_a_dialog_fits_and_passes_axe(loaded, name):
    table, *taps = DIALOGS[name]
    sit_down(loaded, TABLES[table]())
    for tap in taps:
        (loaded.page.locator(tap).first if tap[0] == "." else loaded.control(tap)).tap()
    assert table_faults(loaded, may_scroll=True) == []
    check_axe_in_both_themes(loaded)
    with doubled_text(loaded):
        assert table_faults(loaded, (LANDSCAPE, PORTRAIT), may_scroll=True) == []


def test_a_phone_lists_the_goals_in_a_dialog(loaded):
    sit_down(loaded, TABLES["races"]())
    loaded.resize(PHONE).tap("goals")
    check_axe_in_both_themes(loaded)
    assert table_faults(loaded, (PHONE,), may_scroll=True) == []


@pytest.mark.parametrize("seats", [1, 3, 4])
def test_the_result_gives_the_fairground_the_height_of_the_page(loaded, seats):
    sit_down(loaded, played("hartford", ("",) * seats))
    board, body = (loaded.page.locator(s).bounding_box() for s in ("#sheet-board", ".result-body"))
    assert 0.9 * body["height"] < board["height"] < body["height"]
    assert table_faults(loaded, may_scroll=True) == []


def test_par_and_review(loaded, monkeypatch):
    # The easy bot stands in for the hard one on both sides, for speed.
    monkeypatch.setitem(LEVELS, "hard", LEVELS["easy"])
    loaded.python("from carnival.bots.grand.search import LEVELS as L; L['hard'] = L['easy']")
    match = played("base")
    sit_down(loaded, match)
    loaded.tap("review")
    par, moments = finish(par_for(match)), finish(review(match, 0)).mistakes
    loaded.wait_for(".gc-moments")
    shown = loaded.page.locator(".gc-key b").all_inner_texts()
    assert shown == [signed(par.yours[-1]), signed(par.bots[-1])] and len(moments) == 3
    for number, moment in enumerate(moments, 1):
        assert moment.reason in loaded.tap(f"moment {number}").text
    loaded.check_layout(SIZES, may_scroll=True)
    check_axe_in_both_themes(loaded)
    with doubled_text(loaded):
        loaded.check_layout(may_scroll=True)


@pytest.mark.parametrize(("city", "seats"), [("erie", 1), ("knoxville", 4), ("savannah", 4)])
def test_the_longest_results_do_not_scroll_on_a_tablet(loaded, city, seats):
    sit_down(loaded, played(city, ("",) * seats, modules=MODULES))
    assert not hidden_below(loaded)
    if city == "savannah":
        assert "Most peanuts" in loaded.tap("majorities").page.inner_text("#dialog")
        check_axe_in_both_themes(loaded)
        loaded.tap("close")
