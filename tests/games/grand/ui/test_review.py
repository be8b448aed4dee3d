"""The review, and trying a turn again."""

from functools import cache

import pytest

from carnival.core.setup import Seat
from carnival.games.grand.about import Options
from carnival.games.grand.bots.search.levels import LEVELS
from carnival.games.grand.rules.played import turns_in
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.review import screen
from carnival.games.grand.ui.review.pairs import deeds
from carnival.web.routes import Result, SavedResult
from tests.games.grand.ui.scenes import drafted
from tests.web.fake import Visitor
from tests.web.games import PAIR, SOLO, move, play_to_the_end, played, stored


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", LEVELS["easy"])


def review(visitor):
    visitor.tap(*["more"] * ("review" not in visitor.acts()), "review")
    return visitor


@cache
def reviewed():
    """The place that a tab keeps once the review of a pair's second seat is done."""
    screen._reviewed.clear()
    visitor = Visitor().open(Result(played(PAIR).record))
    review(visitor).tap("whose 1")
    assert "Next time Send a guest past every attraction" in visitor.text
    visitor.settle()
    return visitor.device.place, visitor.device.depth


def at_review():
    visitor = Visitor()
    visitor.device.place, visitor.device.depth = reviewed()
    visitor.reload()
    return visitor


def test_each_turn_stands_beside_a_better_one_with_its_cost_and_a_reload_need_not_wait():
    visitor = at_review()
    moments = visitor.model.found.moments
    assert len(moments) >= 3
    for place, moment in enumerate(moments):
        visitor.tap(f"show {place}")
        assert played(PAIR).states[moment.start].seat == 1
        whose = "A better move " * (moment.better != moment.played)
        assert f"{moment.verdict} {whose}{moment.reason}" in visitor.text
        assert ("A better move" in visitor.text) == (moment.better != moment.played)
        assert ("exactly" in visitor.text) <= moment.exact


def test_a_second_visit_need_not_wait():
    visitor = at_review()
    visitor.tap("back")
    review(visitor).tap("whose 1")
    assert "show 2" in visitor.acts()


def test_only_people_are_reviewed():
    bot = Seat("Bolt", "blue", "easy")
    visitor = Visitor().open(Result(played(PAIR._replace(seats=(bot, PAIR.seats[0]))).record))
    review(visitor)
    assert visitor.model.seat == 1 and "whose 0" not in visitor.acts()


def test_par_is_played_when_it_is_asked_for():
    match = played(SOLO._replace(options=Options("base")))
    visitor = Visitor().open(routes.Review(match.record, 0, screen.Findings(())))
    assert "no turn that was clearly worth changing" in visitor.text
    visitor.tap("show -1")
    assert "playing your deal" in visitor.text
    visitor.settle()
    visitor.reload()
    own, par = (m.result().players[0].total for m in (match, visitor.model.par))
    assert f"Par is {par - own} points ahead." in visitor.text


def test_trying_again_starts_at_that_turn_with_bots_for_the_others():
    visitor = at_review()
    start = visitor.model.found.moments[0].start
    visitor.tap("show 0", "try-again")
    now = visitor.model.session.now
    assert now.match.moves == played(PAIR).moves[:start] and now.can_play and not now.can_undo
    assert [seat.bot for seat in now.match.setup.seats] == ["medium", ""]
    visitor.back()
    assert visitor.screen == "review"


def test_a_try_recalls_the_move_played_and_its_help_is_the_review_s_move_after_a_reload_too():
    visitor = at_review()
    moment = visitor.model.found.moments[0]
    visitor.tap("show 0", "try-again")
    visitor.reload()
    assert f"Last time: {deeds(played(PAIR).states[moment.start], moment.played)}." in visitor.text
    visitor.tap("help")
    assert not visitor.frame.dialog and str(moment.reason) in visitor.text
    assert drafted(visitor, 1)[:2] == [str(move) for move in moment.better[:2]]
    assert not visitor.model.match.hints


def test_with_a_solo_card_par_is_counted_in_goals():
    match = played(SOLO)
    visitor = Visitor().open(routes.Review(match.record, 0, screen.Findings(())))
    visitor.tap("show -1")
    visitor.settle()
    own, par = (len(m.result().players[0].solo.missed) for m in (match, visitor.model.par))
    assert f"Par is {own - par} goal" in visitor.text and f"{6 - own} of 6 goals" in visitor.text


def test_a_try_survives_a_reload_and_ends_beside_the_real_game_which_it_never_touches():
    real = played(SOLO)
    start, items = turns_in(real)[-3].end, stored(real)
    visitor = Visitor(items=items).open(routes.Retry(real.record, start))
    games = {key: text for key, text in items.items() if "playing/" in key or "finished/" in key}
    move(visitor)
    visitor.reload()
    assert len(visitor.model.match.moves) == start + 1
    play_to_the_end(visitor)
    assert f"Your real game {real.result().players[0].total}".replace("-", "−") in visitor.text
    visitor.tap("again")
    assert len(visitor.model.match.moves) == start
    assert games == {k: text for k, text in items.items() if "playing/" in k or "finished/" in k}


@pytest.mark.parametrize(("away", "own"), [("0", 1), ("1", 0), ("0,1", 0)])
def test_a_game_by_link_is_reviewed_from_this_device_s_seat(away, own):
    visitor = Visitor(items=stored(played(PAIR), away=away)).open(SavedResult("a1"))
    visitor.reload()
    review(visitor)
    assert visitor.model.seat == own


def test_a_review_that_was_left_goes_on_where_it_stopped(monkeypatch):
    done = []

    def slow(match, seat, progress, so_far):
        for step in range(10**6):
            done.append(step)
            yield

    monkeypatch.setattr(screen, "review", slow)
    monkeypatch.setattr(screen, "_reviewed", {})
    monkeypatch.setattr(screen, "_interrupted", {})
    visitor = Visitor().open(Result(played(SOLO).record))
    counts = []
    for _ in range(2):
        review(visitor)
        visitor.step()
        visitor.back()
        counts.append(len(done))
    assert 0 < counts[0] < counts[1] and done.count(0) == 1
