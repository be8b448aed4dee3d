"""What home shows, and what is one tap away."""

import pytest

from carnival.games.grand.puzzles.ladder import of_the_day
from carnival.games.grand.ui.puzzles import progress
from carnival.text import dates
from tests.web.fake import NOON, FakeDevice, Markup, Visitor
from tests.web.games import PAIR, SOLO, play_to_the_end, played, stored


def leads(visitor):
    elements = Markup(visitor.html).elements
    return [each["data-act"] for each in elements if "leads" in each.get("class", "").split()]


def games(count):
    return {
        k: v for n in range(count) for k, v in stored(played(SOLO, 2), f"s{n}", NOON - n).items()
    }


@pytest.mark.parametrize("playing", [0, 1, 9])
@pytest.mark.parametrize("troubled", [False, True])
def test_there_are_never_more_than_eight_controls(playing, troubled):
    device = FakeDevice(games(playing) | ({"carnival/playing/bad": "{"} if troubled else {}))
    device.has_update = device.safari = troubled
    acts = Visitor(device).acts()
    assert len(acts) <= 8 and ("update" in acts) == troubled
    assert {"open daily", "open todays-puzzle", "open campaign", "open new-game grand"} < {*acts}


@pytest.mark.parametrize("place", ["games", "leagues", "pad", "packs", "puzzles", "settings"])
def test_the_rest_is_behind_more(place):
    visitor = Visitor()
    visitor.tap("more", f"open {place}")
    assert visitor.screen != "home"
    visitor.back()
    assert visitor.screen == "home" and not visitor.frame.dialog


def test_only_a_newcomer_is_led_to_the_first_minute():
    assert leads(Visitor()) == ["open step play"]
    assert leads(Visitor(items=stored(played(SOLO)))) == []


def test_todays_challenge_shows_its_city_then_its_game_then_its_stars_and_the_streak():
    visitor = Visitor()
    assert "Today’s challenge Utica" in visitor.text
    visitor.tap("open daily", "play")
    visitor.back()
    assert "Resume · Daily challenge" in visitor.text and "challenge In progress" in visitor.text
    visitor.tap(*leads(visitor))
    play_to_the_end(visitor)
    visitor.back()
    said = visitor.values("aria-label")
    assert "Done" in said and any(label.endswith("of 5 stars") for label in said)
    visitor.device.date += dates.DAY
    visitor.app.refresh()
    assert "Duluth 1 day in a row" in visitor.text and "Done" not in visitor.values("aria-label")


def test_todays_puzzle_opens_and_shows_when_it_is_solved():
    visitor, rung = Visitor(), of_the_day(NOON // dates.DAY)
    visitor.tap("open todays-puzzle")
    assert visitor.model.route.link == rung.link
    progress.record(visitor.fx.profile, rung.id, progress.Progress(3, 1))
    visitor.revisit()
    assert {"Done", "3 of 3 stars"} <= {*visitor.values("aria-label")}


def test_a_friend_who_is_waiting_comes_first_and_one_who_is_thinking_last():
    start = played(PAIR, 9)
    theirs = stored(start, "theirs", NOON + 1, away=str(start.seat), sent="9")
    assert "Waiting for" in Visitor(items=dict(theirs)).text
    assert leads(Visitor(items=theirs | games(1))) == ["open game s0"]
    yours = stored(start, "yours", NOON - 9, away=str(1 - start.seat))
    visitor = Visitor(items=theirs | yours | games(3))
    assert visitor.forward() == leads(visitor) == ["open game yours"]
    assert "Your turn" in visitor.text and "4 more games" in visitor.text
