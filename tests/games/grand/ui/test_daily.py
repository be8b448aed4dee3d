"""The daily challenge, its calendar, and the solo career."""

import json
import re

import pytest

from carnival.core.setup import Seat
from carnival.formats.links import challenge_link, open_link, result_link
from carnival.games.grand.about import Options
from carnival.games.grand.scoring.titles import Title
from carnival.games.grand.ui.career import Try, next_try, solo_cities
from carnival.games.grand.ui.daily.deal import daily_setup
from carnival.text import dates
from tests.web.fake import NOON, FakeDevice, Visitor
from tests.web.games import SOLO, move, play_to_the_end, played, saved_moves, stored

TODAY = NOON // dates.DAY


def test_the_daily_deal_goes_by_the_local_date():
    def deal(hours_from_noon, zone):
        device = FakeDevice(seed=zone)
        device.date, device.offset = NOON + hours_from_noon * 3600, zone * 3600
        visitor = Visitor(device)
        visitor.tap("open daily", "play")
        return visitor.model.match.setup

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
    visitor.tap("begin")
    play_to_the_end(visitor)
    assert visitor.fx.profile.items("daily", 2).keys() == ["2026-12-25"]


def test_each_date_keeps_its_edition():
    change = dates.from_iso("2027-02-01")
    assert [daily_setup(day).edition for day in (TODAY, change - 1, change)] == [1, 1, 2]
    visitor = Visitor()
    visitor.device.date = change * dates.DAY
    visitor.tap("open daily", f"month {change - 31}", f"day {change - 1}", "play")
    assert visitor.model.match.setup.edition == 1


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
    assert url.endswith(challenge_link(daily_setup(TODAY)))
    if ends_after_midnight:
        visitor.tap(f"day {TODAY + 1}")
    visitor.tap("play")
    assert visitor.model.match.setup.seed == daily_setup(TODAY + 1).seed


def test_a_friends_link_to_todays_deal_is_the_same_game():
    visitor, deal = Visitor(), daily_setup(TODAY)
    visitor.tap("open daily", "play")
    move(visitor, 3)
    visitor.follow(challenge_link(deal))
    assert visitor.frame.moves == 3
    visitor.follow(result_link(played(deal._replace(seats=(Seat("Ben", "blue"),)))))
    visitor.tap(*visitor.forward())
    assert visitor.frame.moves == 3 and visitor.model.session.now.rival
    play_to_the_end(visitor)
    visitor.follow(challenge_link(deal))
    assert visitor.screen == "result" and len(saved_moves(visitor.device.items)) == 1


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


def solo_save(game_id, score, name="Ada", **options):
    setup = SOLO._replace(seats=(Seat(name, "red"),), options=Options(**options))
    ((key, text),) = stored(played(setup), game_id).items()
    save = json.loads(text)
    return {key: json.dumps(save | {"result": save["result"] | {"solo_score": score}})}


def test_the_career_shows_each_best_title_and_sets_up_the_next_try():
    items = solo_save("a", -1, city="tulsa") | solo_save("b", -4, city="tulsa")
    visitor = Visitor(items=items | solo_save("c", 0, "Ben", city="erie", difficulty="hard"))
    visitor.tap("open career")
    visitor.settle()
    titles = {"Tulsa, Normal, Revered Promoter", "Erie, Hard, Legendary Impresario"}
    assert titles < set(visitor.values("aria-label")) and "2 titles of 32" in visitor.text
    visitor.tap("whose Ada")
    visitor.settle()
    assert "1 title of 32 Next: Birmingham, on Normal" in visitor.text
    visitor.tap("try birmingham normal", "start")
    setup = visitor.model.match.setup
    assert (setup.options.city, setup.seats) == ("birmingham", (Seat("Ada", "red"),))


def test_the_next_try_is_the_nearest_miss_and_then_the_next_level():
    best = {(city, "easy"): Title("legendary", "easy") for city in solo_cities()}
    assert next_try(best)[0] == Try("tulsa", "normal")
    best |= {
        ("erie", "easy"): Title("admired", "easy"),
        ("utica", "easy"): Title("revered", "easy"),
    }
    assert next_try(best)[0] == Try("utica", "easy")
    assert next_try({(c, "extreme"): Title("legendary", "extreme") for c in solo_cities()}) is None
