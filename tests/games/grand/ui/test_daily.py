"""The daily challenge and its calendar."""

import re

import pytest

from carnival.core.setup import Seat
from carnival.core.thinking import finish
from carnival.formats.links import challenge_link, open_link, result_link
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.ui.daily.deal import daily_label, daily_setup
from carnival.registry import think
from carnival.text import dates
from carnival.web.play.situation import Commit
from tests.web.fake import NOON, FakeDevice, Visitor
from tests.web.games import SOLO, move, play_to_the_end, played, saved_moves, stored

TODAY = NOON // dates.DAY


def test_the_daily_deal_goes_by_the_local_date():
    def deal(hours_from_noon, zone):
        device = FakeDevice(seed=zone)
        device.date, device.offset = NOON + hours_from_noon * 3600, zone * 3600
        visitor = Visitor(device)
        visitor.tap("open daily", "play")
        return visitor.model.match.setup._replace(seats=())

    assert deal(-20, 9) == deal(0, 0) == deal(19, -8) != deal(20, -8)


def test_a_days_deal_never_changes():
    assert dates.iso(20812) == "2026-12-25"
    assert (daily_setup(20812).options.city, daily_setup(20812).seed) == ("utica", 143116072)


def finish_daily(visitor):
    visitor.tap("open daily", "play")
    play_to_the_end(visitor)
    total = visitor.values("data-total")[0]
    visitor.tap("onward", "copy", "back")
    return total


def test_the_streak_grows_and_breaks_and_only_the_first_try_counts():
    visitor = Visitor()
    total = finish_daily(visitor)
    first = visitor.device.copied[-1]
    head, marks, score, url = first.replace("−", "-").split("\n")
    assert head == "Carnival daily, 25 December 2026: Utica" and re.match("[★☆]+ ", marks)
    assert score.startswith(f"{total} point") and not open_link(url).moves

    visitor.tap("open daily", "play")
    move(visitor, 4, place=-1)
    play_to_the_end(visitor)
    visitor.tap("onward", "copy", "back")
    assert visitor.device.copied[-1] == first

    visitor.device.date += dates.DAY
    visitor.reload()
    assert "1 day in a row" in visitor.text
    finish_daily(visitor)
    assert "2 days in a row" in visitor.text
    visitor.device.date += 2 * dates.DAY
    visitor.reload()
    assert "in a row" not in visitor.text


def test_todays_deal_counts_when_it_comes_as_a_link():
    visitor = Visitor(link=challenge_link(daily_setup(TODAY)))
    play_to_the_end(visitor)
    assert visitor.fx.profile.items("daily", 2).keys() == ["2026-12-25"]


def test_a_new_daily_is_of_the_newest_edition_and_one_of_the_first_still_counts():
    assert daily_setup(TODAY).edition == daily_setup(TODAY - 99).edition == NEWEST.number
    old = daily_setup(TODAY, 1)
    visitor = Visitor(items=stored(played(old, 3), **{"daily": "2026-12-25", "from": "daily"}))
    visitor.tap("open daily", "play")
    assert (visitor.model.match.setup.edition, visitor.frame.moves) == (1, 3)
    play_to_the_end(visitor)
    visitor.tap("onward", "copy")
    assert open_link(visitor.device.copied[0]).setup == open_link(challenge_link(old)).setup
    assert "1 day in a row" in visitor.text


def label(visitor):
    (game,) = visitor.fx.profile.games.playing()
    return str(daily_label(game.notes))


@pytest.mark.parametrize("edition", [1, NEWEST.number])
@pytest.mark.parametrize("ahead", [-30, -1, 0, 1, 2])
def test_a_friends_date_says_beforehand_whether_it_counts_and_is_then_done(ahead, edition):
    visitor = Visitor(link=challenge_link(daily_setup(TODAY + ahead, edition)), doors=True)
    assert label(visitor) == ("Daily, just for fun" if ahead < 0 else "Daily challenge")
    assert ("does not count" if ahead < 0 else "counts for your streak") in visitor.text
    visitor.back()
    assert label(visitor) in visitor.text
    play_to_the_end(visitor)
    visitor.tap("more", "onward")
    assert dates.iso(visitor.model.calendar.chosen) == dates.iso(TODAY + ahead)
    visitor.device.date += ahead * dates.DAY
    visitor.revisit()
    assert "Done" in visitor.values("aria-label")
    assert ("1 day in a row" in visitor.text) == (ahead >= 0)
    visitor.tap("open daily")
    assert "Play it again for fun" in visitor.text
    visitor.tap("play")
    assert label(visitor) == "Daily, just for fun"


def test_a_daily_is_done_though_its_result_was_never_looked_at():
    visitor = Visitor()
    visitor.tap("open daily", "play")
    while not visitor.model.match.over:
        visitor.send(Commit(finish(think(visitor.model.match, "random"))))
    assert visitor.screen == "play"
    visitor.revisit()
    assert "1 day in a row" in visitor.text


def test_midnight_on_an_open_page_starts_no_game_that_would_not_count():
    visitor = Visitor()
    visitor.tap("open daily")
    visitor.device.date += dates.DAY
    visitor.tap("play")
    assert "new day" in visitor.toast and "26 December 2026 Duluth" in visitor.text
    visitor.tap("play")
    assert label(visitor) == "Daily challenge"


@pytest.mark.parametrize("ends_after_midnight", [False, True])
def test_over_midnight_a_game_keeps_its_date_and_its_summary(ends_after_midnight):
    visitor = Visitor()
    visitor.tap("open daily", "play")
    visitor.device.date += dates.DAY * ends_after_midnight
    play_to_the_end(visitor)
    visitor.tap("onward")
    visitor.device.date = NOON + dates.DAY
    visitor.app.refresh()
    visitor.tap("copy")
    head, _, score, url = visitor.device.copied[0].split("\n")
    assert "25 December" in head and "1 day in a row" in score and "Yesterday’s" in visitor.text
    assert open_link(url).setup.seed == daily_setup(TODAY).seed
    if ends_after_midnight:
        visitor.tap(f"day {TODAY + 1}")
    visitor.tap("play")
    assert visitor.model.match.setup.seed == daily_setup(TODAY + 1).seed


def test_a_friends_link_to_todays_deal_is_the_same_game():
    visitor, deal = Visitor(items=stored(played(SOLO))), daily_setup(TODAY)
    visitor.tap("open daily", "play")
    move(visitor, 3)
    visitor.follow(challenge_link(deal))
    assert visitor.frame.moves == 3
    visitor.follow(result_link(played(deal._replace(seats=(Seat("Ben", "blue"),)))))
    visitor.tap(*visitor.forward())
    assert visitor.frame.moves == 3 and visitor.model.session.now.rival
    play_to_the_end(visitor)
    visitor.follow(challenge_link(deal))
    assert visitor.screen == "result" and len(saved_moves(visitor.device.items)) == 2


def test_a_past_day_is_played_from_the_calendar_and_makes_no_streak():
    visitor = Visitor()
    visitor.tap("open daily")
    assert f"day {TODAY + 1}" not in visitor.acts()
    visitor.tap(f"day {TODAY - 1}", "play")
    assert visitor.model.match.setup.seed == daily_setup(TODAY - 1).seed
    play_to_the_end(visitor)
    visitor.tap("onward", "copy")
    assert "played later" in visitor.device.copied[0] and "Start a streak" in visitor.text
    assert "24 December 2026: Finished later" in visitor.values("aria-label")


def test_months_and_dates_agree_over_a_leap_year():
    start = dates.from_iso("2028-01-01")
    assert all(dates.from_iso(dates.iso(day)) == day for day in range(start - 400, start + 400))
    lengths = [len(dates.month_of(start + 15 + 30 * month)) for month in range(4)]
    assert lengths == [31, 29, 31, 30] and dates.from_iso("2027-02-30") is None
