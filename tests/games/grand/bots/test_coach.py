"""Hints, par and the review."""

import re
from functools import cache, reduce

import pytest

from carnival.core.errors import CarnivalError
from carnival.core.thinking import finish
from carnival.games.grand import solver
from carnival.games.grand.bots.coach import review as reviewing
from carnival.games.grand.bots.coach.hints import Hint, hint, with_minis
from carnival.games.grand.bots.coach.par import par
from carnival.games.grand.bots.coach.review import review
from carnival.games.grand.bots.coach.turns import turns_of
from carnival.games.grand.bots.search.levels import LEVELS, Level
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.moves import parse
from carnival.games.grand.model.state import Hand, Phase
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.scoring import scorer
from tests.games.grand.bots.test_grand import played, total
from tests.games.grand.staging import LANE, ground, staged


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", Level((), 3))


@cache
def reviewed(*game_played, seat=0, **options):
    match = played(*game_played, **options)
    return match, finish(review(match, seat))


@pytest.mark.parametrize("city", CITIES)
def test_a_hint_is_legal_and_has_one_short_reason_from_any_phase(city):
    match = played(city, "random", "medium", modules=MODULES)
    by_phase = {state.phase: n for n, state in enumerate(match.states[:-1])}
    lines = match.result().players[0].lines
    named = set()
    scoring = [turn.start for turn in turns_of(match, 1)[-12:]]
    for count in {*by_phase.values(), *range(0, len(match.moves), 14), *scoring}:
        before = match.rewound(count)
        given = finish(hint(before.view(before.seat)))
        before.play(*given.moves)
        reason = str(given.reason)
        assert reason.endswith(".") and len(reason) < 110 and "{" not in reason
        assert all(int(figure) < 60 for figure in re.findall(r"\d+", reason))
        named.add(given.line)
    assert len(named - {""}) > 1 and named <= {"", *lines}


def test_the_points_that_a_hint_promises_at_once_are_earned():
    match, checked = played("birmingham", "medium"), 0
    for count, state in enumerate(match.states):
        if state.phase != Phase.NUMBER:
            continue
        before = match.rewound(count)
        given = finish(hint(before.view(0)))
        if promise := re.search(r"That makes (\d+) more", str(given.reason)):
            after = before.play(*given.moves)
            old, new = (scorer.points(m.state.position)[0] for m in (before, after))
            assert int(promise[1]) == new[given.line] - old[given.line]
            checked += 1
    assert checked > 3


def test_a_hint_says_that_it_opens_a_lane():
    board = ground(*["A.------"] * 2, *["--------"] * 2, *["B.------"] * 4)
    state = staged(board, round=7, railyard=(LANE,), hands=(Hand((2, 4, 5)),), turns_taken=2)
    given = finish(
        hint(
            game.view(
                state._replace(
                    phase=Phase.ACTION,
                    turn=state.turn._replace(covered=2, number=2),
                    hands=(Hand((4, 5)),),
                ),
                0,
            )
        )
    )
    assert str(given.reason) == "This opens a lane to the Bigtop for 2 guests."


def test_par_is_the_bots_game_on_the_same_deal_with_the_points_earned_by_turn():
    match, steps = played("utica", "random"), []
    found = finish(par(match, lambda done, of: steps.append(done / of)))
    assert found.match.states[0] == match.states[0]
    assert (len(found.yours), len(found.bots)) == (36, 36)
    assert (found.yours[-1], found.bots[-1]) == (total(match), total(found.match))
    assert found.bots[-1] > found.yours[-1]
    assert min(found.bots) == found.bots[0] == 0
    assert steps == sorted(steps) and steps[-1] == 1


@pytest.mark.parametrize(("bots", "seat"), [(("random",), 0), (("medium", "random", "easy"), 1)])
def test_a_review_gives_three_of_a_seats_turns_each_with_a_legal_other_way(bots, seat):
    match, found = reviewed("base", *bots, seat=seat)
    turns = [moment.turn for moment in found.mistakes]
    assert len(turns) == 3 and turns == sorted(set(turns))
    for moment in found.mistakes:
        assert match.states[moment.start].seat == seat
        assert match.moves[moment.start :][: len(moment.played)] == moment.played != moment.better
        match.rewound(moment.start).play(*moment.better)
        word = "exactly" if moment.exact else "about"
        assert f"move cost {word} {moment.points} point" in str(moment.verdict)


def passing_last(match, seat):
    last = turns_of(match, seat)[-1]
    match = match.rewound(last.start - 2 * last.before.turn.blind)
    while not match.over:
        moves = {move.verb: move for move in match.legal_moves()}
        match = match.play(moves.get("pass") or moves.get("end") or moves["cover"])
    return match, last


def test_the_last_turns_cost_is_exact_and_says_so():
    match, last = passing_last(played("base", "hard", seed=3), 0)
    best = finish(solver.best_ending(last.before))
    moment = finish(review(match, 0)).mistakes[-1]
    assert (moment.turn, moment.exact, moment.points) == (35, True, best.total - total(match))
    assert "exactly" in str(moment.verdict)


def test_among_rivals_the_last_turns_cost_is_exact_too():
    games = (played("base", "hard", "hard", seed=seed) for seed in range(2, 9))
    whole = next(one for one in games if total(one) > total(passing_last(one, 0)[0]))
    match, last = passing_last(whole, 0)
    moment = finish(review(match, 0)).mistakes[-1]
    better = reduce(apply, moment.better, last.before)
    assert (moment.turn, moment.exact) == (35, True)
    assert moment.points == game.result(better).players[0].total - total(match)


def test_with_a_solo_card_an_estimate_names_a_missed_goal_and_its_reason_no_other():
    checked = 0
    for city in "tulsa", "erie", "utica":
        match, found = reviewed(city, "easy")
        sheet = scorer.score(match.state.position).seats[0]
        lines = {str(e.line.label): e.line.id for e in sheet.entries}
        for moment in (moment for moment in found.mistakes if not moment.exact):
            line = lines[str(moment.verdict).removesuffix(".").split(" for ")[-1]]
            assert line in sheet.solo.missed and moment.line in ("", line)
            checked += 1
    assert checked


def test_good_play_is_praised_and_seldom_faulted():
    reviews = [reviewed("base", "hard", seed=seed)[1] for seed in range(3)]
    assert sum(not moment.exact for found in reviews for moment in found.mistakes) <= 1
    praised = [found.praised for found in reviews if found.praised]
    assert praised and all(moment.better == moment.played for moment in praised)


def test_a_move_that_a_hint_would_give_is_not_praised_in_a_game_with_hints(monkeypatch):
    match, found = next(r for s in range(3) if (r := reviewed("base", "hard", seed=s))[1].praised)

    def hint_that_was_followed(view):
        yield
        return Hint(found.praised.played, "", "", 0)

    monkeypatch.setattr(reviewing, "hint", hint_that_was_followed)
    assert finish(review(match._replace(hints=1), 0)).praised != found.praised


def test_a_hint_names_the_minis_that_it_lays_beside_its_action():
    mini, cover = parse("pave c3"), parse("cover 2")
    assert str(with_minis("Good.", (mini, cover))) == "Good. Mini foundation: c3."
    assert with_minis("Good.", (cover,)) == with_minis("Good.", (mini,)) == "Good."


def test_a_blind_draw_is_judged_only_from_when_the_tile_is_seen():
    match = played("base", "random")
    blind = [turn for turn in turns_of(match, 0) if turn.before.turn.blind]
    assert len(turns_of(match, 0)) == 35
    assert blind and {turn.moves[0].verb for turn in blind} <= {"lay", "keep"}


def test_the_coach_refuses_what_it_cannot_judge():
    solo, pair = played("tulsa", "random"), played("tulsa", "random", "random")
    for thinking in hint(solo.view(0)), par(pair), review(solo.rewound(9), 0):
        with pytest.raises(CarnivalError, match=r"over|finished"):
            finish(thinking)
