"""The Grand Carnival's busiest screens at every size, in large text and in both themes."""

from contextlib import contextmanager
from functools import partial
from itertools import count

import pytest

from carnival.games.grand.cards.finales import FINALES
from e2e import keys
from e2e.driver import LANDSCAPE, PHONE, PORTRAIT
from e2e.grand import check_axe_in_both_themes, sit_down, table_faults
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
    sit_down(loaded, busiest())
    check_axe_in_both_themes(loaded)
    loaded.tap(next(act for act in keys.onward(loaded) if "pick" in act))
    loaded.tap(keys.onward(loaded)[0])
    assert loaded.attributes("data-plan")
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
    "scoring": ("busiest", "count", "card", "sheet-line clowns"),
    "goals": ("six finales", "stars"),
    "tricks": ("six finales", "cards"),
    "races": ("races", "count", "card"),
    "pieces left": ("busiest", "menu", "pieces"),
}


@pytest.mark.parametrize("name", DIALOGS)
def test_a_dialog_fits_and_passes_axe(loaded, name):
    table, *taps = DIALOGS[name]
    sit_down(loaded, TABLES[table]())
    for tap in taps:
        loaded.tap(tap)
    assert table_faults(loaded, may_scroll=True) == []
    check_axe_in_both_themes(loaded)
    with doubled_text(loaded):
        assert table_faults(loaded, (LANDSCAPE, PORTRAIT), may_scroll=True) == []


def test_a_phone_lists_the_goals_in_a_dialog(loaded):
    sit_down(loaded, TABLES["races"]())
    loaded.resize(PHONE).tap("cards")
    check_axe_in_both_themes(loaded)
    assert table_faults(loaded, (PHONE,), may_scroll=True) == []


def test_words_and_a_score_lie_on_the_table_without_covering_anyone_elses_place(loaded):
    sit_down(loaded, busiest())
    topics = [act for act in loaded.acts() if act.startswith("read ")]
    for size in (LANDSCAPE, PORTRAIT):
        loaded.resize(size)
        for act in topics:
            middle = loaded.tap(act).page.locator(".gc-middle").bounding_box()
            note = loaded.page.locator(".gc-note").bounding_box()
            for start, length in ("x", "width"), ("y", "height"):
                assert middle[start] <= note[start] + 1
                assert note[start] + note[length] <= middle[start] + middle[length] + 1, act
            loaded.tap("put-away")
    loaded.resize(LANDSCAPE).tap(topics[-1], "count 1")
    sheet, board = (loaded.page.locator(each).bounding_box() for each in (".gc-sheet", "#board-1"))
    loaded.page.wait_for_function("document.getAnimations().every(a => a.playState != 'running')")
    assert sheet == pytest.approx(board, abs=12)
    check_axe_in_both_themes(loaded)
