"""Par and the review."""

from functools import cache, reduce

import pytest

from carnival.core.errors import CarnivalError
from carnival.core.result import SeatResult, SoloResult
from carnival.core.thinking import finish
from carnival.games.grand import solver
from carnival.games.grand.bots.coach import review as reviewing
from carnival.games.grand.bots.coach.costs import turns_of
from carnival.games.grand.bots.coach.guide import Guide, Offer, guide
from carnival.games.grand.bots.coach.habits import habit
from carnival.games.grand.bots.coach.par import against_par, par
from carnival.games.grand.bots.coach.review import review
from carnival.games.grand.bots.search.levels import LEVELS, Level
from carnival.games.grand.cities import CITIES
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.scoring import scorer
from tests.games.grand.bots.test_grand import played, total


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", Level((), 3))


@cache
def reviewed(*game_played, seat=0, **options):
    match = played(*game_played, **options)
    return match, finish(review(match, seat))


def test_par_is_the_bots_game_on_the_same_deal():
    match, steps = played("utica", "random"), []
    found = finish(par(match, lambda done, of: steps.append(done / of)))
    assert found.states[0] == match.states[0] and total(found) > total(match)
    assert steps == sorted(steps) and steps[-1] == 1


@pytest.mark.parametrize(
    ("own", "bots", "said"),
    [
        ((0, -4, 90), (1, 1, 50), "Par is ahead, on goals and finales together."),
        ((2, 0, 10), (0, -2, 50), "You beat par, on goals and finales together!"),
        ((1, -1, 10), (3, -3, 50), "You beat par by 2 goals!"),
        ((0, -2, 60), (2, -2, 50), "You beat par by 10 points!"),
    ],
)
def test_par_is_beaten_only_with_a_title_at_least_as_good(own, bots, said):
    def result(missed, score, points):
        return SeatResult("", points, {}, SoloResult(("line",) * missed, score, ""))

    assert str(against_par(result(*own), result(*bots))) == said


@pytest.mark.parametrize(("bots", "seat"), [(("random",), 0), (("medium", "random", "easy"), 1)])
def test_a_review_gives_three_of_a_seats_turns_each_with_a_legal_other_way(bots, seat):
    match, found = reviewed("base", *bots, seat=seat)
    turns = [moment.turn for moment in found.mistakes]
    assert len(set(turns)) == 3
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
    moment = max(finish(review(match, 0)).mistakes)
    assert (moment.turn, moment.exact, moment.points) == (35, True, best.total - total(match))
    assert "exactly" in str(moment.verdict)


def test_among_rivals_the_last_turns_cost_is_exact_too():
    games = (played("base", "hard", "hard", seed=seed) for seed in range(2, 9))
    whole = next(one for one in games if total(one) > total(passing_last(one, 0)[0]))
    match, last = passing_last(whole, 0)
    moment = max(finish(review(match, 0)).mistakes)
    better = reduce(apply, moment.better, last.before)
    assert (moment.turn, moment.exact) == (35, True)
    assert moment.points == game.result(better).players[0].total - total(match)


CARDS = [city for city in CITIES if CITIES[city].thresholds]
GAMES = [
    *((city, ("easy",), ("", "regular")[n % 2]) for n, city in enumerate(CARDS)),
    ("base", ("easy",), ""),
    ("savannah", ("easy", "medium"), ""),
]


@pytest.mark.parametrize(("city", "bots", "finales"), GAMES)
def test_every_claim_of_a_review_holds_against_the_final_sheet(city, bots, finales):
    match, found = reviewed(city, *bots, seed=5, finales=finales)
    sheet = scorer.score(match.state.position).seats[0]
    missed = [row.lines for row in sheet.progress if not row.met]
    for moment in found.mistakes:
        after = match.rewound(moment.start).play(*moment.better)
        assert bool(moment.goal) == bool(sheet.solo) != bool(moment.points)
        if moment.goal:
            assert moment.goal in missed or (moment.goal == ("finale",) and finales)
            assert moment.line in moment.goal
        if moment.exact and moment.goal:
            best = finish(solver.best_ending(after.state, 10**5, for_title=True))
            end = scorer.score(after.play(*best.moves).state.position).seats[0]
            assert end.solo.score > sheet.solo.score
            met = [row.lines for row in end.progress if row.met]
            assert moment.goal in met or end.ground.finales > sheet.ground.finales


def test_a_goal_that_a_turn_gave_up_but_the_game_met_is_not_called_lost():
    match = played("tulsa", "hard")
    final = scorer.score(match.state.position).seats[0]
    turn, nothing = turns_of(match, 0)[-1], match.states[0].position
    ends = reviewing.costs.Endings(turn, turn.moves, match.state.position, nothing)
    never = scorer.score(nothing).seats[0]
    assert reviewing._exact_cost(ends, never).goal and not reviewing._exact_cost(ends, final)


@pytest.mark.parametrize("seed", range(24))
def test_a_poor_game_always_gets_a_habit_whose_figures_are_the_sheets(seed):
    city = [*CARDS, "base", "knoxville", "savannah"][seed % 11]
    bots = ("easy" if seed % 3 else "random",) + ("medium",) * (not CITIES[city].solo)
    finales = "severe" if city in CARDS and seed % 2 else ""
    match = played(city, *bots, seed=seed, finales=finales)
    sheet = scorer.score(match.state.position)
    own, found = sheet.seats[0], habit(match, 0)
    if not found:
        assert own.solo.score >= 0 if own.solo else len(bots) > 1 and 0 in sheet.winners
        return
    ground, lines = own.ground, {entry.line.id: entry.points for entry in own.entries}
    counts = {
        "passes": sum(turn.has("pass") for turn in turns_of(match, 0)),
        "finales": 6 - ground.finales,
        "bare": len(ground.attractions) - len(ground.ticketed),
        "room": sum(a & ground.all_tickets != a for a in ground.attractions),
        "sites": ground.sites.bit_count(),
        "guests": ground.guests.bit_count(),
    }
    counts |= {row.lines[0]: row.needed - row.points for row in own.progress if not found.gain}
    assert found.kind in {*counts, *lines} and found.figure == counts.get(found.kind, found.figure)
    assert not own.solo or found.gain <= len(own.solo.missed)


def test_findings_are_told_as_they_come_and_stay():
    told = []
    found = finish(review(played("base", "random"), 0, so_far=told.append))
    assert {len(one.mistakes) for one in told} >= {1, 2, 3}
    assert all(one.mistakes == found.mistakes[: len(one.mistakes)] for one in told)


def test_good_play_is_praised_and_seldom_faulted():
    reviews = [reviewed("base", "hard", seed=seed)[1] for seed in range(3)]
    assert sum(not moment.exact for found in reviews for moment in found.mistakes) <= 1
    praised = [found.praised for found in reviews if found.praised]
    assert praised and all(moment.better == moment.played for moment in praised)


def test_a_move_that_the_guide_offers_is_not_praised_in_a_guided_game(monkeypatch):
    match, found = next(r for s in range(3) if (r := reviewed("base", "hard", seed=s))[1].praised)

    def guide_that_was_followed(view):
        yield
        return Guide("", "", (Offer(found.praised.played, "", "", 0),), 0)

    monkeypatch.setattr(reviewing, "guide", guide_that_was_followed)
    assert finish(review(match._replace(hints=1), 0)).praised != found.praised


def test_a_blind_draw_is_judged_only_from_when_the_tile_is_seen():
    match = played("base", "random")
    blind = [turn for turn in turns_of(match, 0) if turn.before.turn.blind]
    assert len(turns_of(match, 0)) == 35
    assert blind and {turn.moves[0].verb for turn in blind} <= {"lay", "keep"}


def test_the_coach_refuses_what_it_cannot_judge():
    solo, pair = played("tulsa", "random"), played("tulsa", "random", "random")
    for thinking in guide(solo.view(0)), par(pair), review(solo.rewound(9), 0):
        with pytest.raises(CarnivalError, match=r"over|finished"):
            finish(thinking)
