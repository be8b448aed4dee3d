import pytest

from carnival.core.errors import CarnivalError
from carnival.core.thinking import finish
from carnival.games.grand.bots.coach import advice
from carnival.games.grand.bots.search import beam
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.state import Phase
from carnival.games.grand.scoring import scorer
from tests.games.grand.bots.test_grand import played, total


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch):
    monkeypatch.setitem(beam.LEVELS, advice.LEVEL, beam.Level((), 3))


@pytest.mark.parametrize("city", CITIES)
def test_a_hint_is_legal_and_has_one_line_of_reason_from_any_phase(city):
    match = played(city, "random", "medium", modules=MODULES)
    by_phase = {state.phase: n for n, state in enumerate(match.states[:-1])}
    lines = match.result().players[0].lines
    named = set()
    for count in {*by_phase.values(), *range(0, len(match.moves), 7)}:
        before = match.rewound(count)
        hint = finish(advice.hint(before.view(before.seat)))
        before.play(*hint.moves)
        assert hint.reason.endswith(".") and len(hint.reason) < 110 and "{" not in hint.reason
        named.add(hint.line)
    assert len(named - {""}) > 1 and named <= {"", *lines}


def test_the_points_that_a_hint_promises_at_once_are_earned():
    match, checked = played("birmingham", "medium"), 0
    for count, state in enumerate(match.states):
        if state.phase != Phase.NUMBER:
            continue
        before = match.rewound(count)
        hint = finish(advice.hint(before.view(0)))
        if hint.reason.startswith("Earns") and ": +" in hint.reason:
            old, new = (
                scorer.points(m.state.position)[0] for m in (before, before.play(*hint.moves))
            )
            assert f": +{new[hint.line] - old[hint.line]} for " in hint.reason
            checked += 1
    assert checked > 3


def test_par_is_the_bots_game_on_the_same_deal_with_both_totals_by_turn():
    match, steps = played("des-moines", "random"), []
    par = finish(advice.par(match, lambda done, of: steps.append(done / of)))
    assert par.match.states[0]._replace(deal=None) == match.states[0]._replace(deal=None)
    assert (len(par.yours), len(par.bots)) == (36, 36)
    assert (par.yours[-1], par.bots[-1]) == (total(match), total(par.match))
    assert par.bots[-1] > par.yours[-1]
    assert steps == sorted(steps) and steps[-1] == 1


def test_a_review_gives_three_turns_in_order_each_with_a_legal_other_way():
    match = played("tulsa", "random")
    moments = finish(advice.review(match))
    assert len(moments) == 3 and [m.turn for m in moments] == sorted({m.turn for m in moments})
    for moment in moments:
        assert match.moves[moment.start :][: len(moment.played)] == moment.played != moment.better
        match.rewound(moment.start).play(*moment.better)


def test_the_coach_refuses_what_it_cannot_judge():
    solo, pair = played("tulsa", "random"), played("tulsa", "random", "random")
    for thinking in advice.hint(solo.view(0)), advice.par(pair), advice.review(solo.rewound(9)):
        with pytest.raises(CarnivalError, match=r"over|finished solo"):
            finish(thinking)
