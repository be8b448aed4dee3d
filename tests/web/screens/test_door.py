"""One door for every kind of link."""

import re

import pytest

from carnival.core.setup import Seat
from carnival.formats import links
from carnival.formats.leagues import League, merged
from carnival.games.grand.about import Options
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.ui.daily.deal import daily_setup
from carnival.games.grand.ui.pad.sheet_link import sheet_link
from carnival.games.grand.ui.pad.worksheet import Worksheet
from carnival.text import dates
from tests.web.fake import NOON, Markup, Visitor
from tests.web.games import CLUE, PAIR, SOLO, played, stored

HARTFORD = SOLO._replace(options=Options("hartford"))
TODAY = NOON // dates.DAY
RUNG = ladder.rungs()[20]
ADAS, BENS = played(SOLO), played(SOLO._replace(seats=(Seat("Ben", "blue"),)))
POINTS = f"{ADAS.result().players[0].total} points".replace("-", "−")
LEAGUE = merged(League.of(ADAS), League.of(BENS)).link()
# The link, its screen, and what its door must say.
DOORS = {
    "challenge": (links.challenge_link(HARTFORD, "Ada"), "play", ["Hartford", "Ada", "6 stars"]),
    "code": ("#" + links.short_code(PAIR), "play", ["A friend challenges you", "Build"]),
    "clue": (links.challenge_link(CLUE, "Ada"), "play", ["Ada", "taken the prizes"]),
    "result": (links.result_link(ADAS), "result", ["Tulsa", "Ada", POINTS]),
    "turn": (links.turn_link(played(PAIR, 3), 5), "play", ["sent you this game", "rivals"]),
    "league": (LEAGUE, "league", ["league", f"leads with {POINTS}"]),
    "puzzle": (
        links.puzzle_link(links.open_link(RUNG.link), "Ada"),
        "play",
        ["Ada", "finish it with"],
    ),
    "sheet": (sheet_link(Worksheet(ADAS.state.position)), "result", ["score sheet", "Ada scored"]),
    "daily": (links.challenge_link(daily_setup(TODAY)), "play", ["counts for your streak"]),
    "old daily": (links.challenge_link(daily_setup(TODAY - 1)), "play", ["does not count"]),
}


def at_door(link, **options):
    visitor = Visitor(link=link, doors=True, **options)
    visitor.settle()
    return visitor


def door_of(visitor):
    return Markup(re.search(r'(?s)<div class="door".*?</button>', visitor.html)[0])


@pytest.mark.parametrize("kind", DOORS)
def test_a_door_has_a_picture_the_game_few_words_and_one_button(kind):
    link, screen, wanted = DOORS[kind]
    visitor = at_door(link)
    door = door_of(visitor)
    assert (visitor.screen == screen or kind == "sheet") and door.values("role") == ["dialog"]
    assert [words for words in ["Carnival", *wanted] if words not in door.text] == []
    assert len(door.text.split()) <= 35 and len(door.values("href")) == 2
    assert visitor.forward() == ["enter"] and visitor.frame.action_named("menu") is None
    visitor.reload()
    visitor.settle()
    assert door_of(visitor).text == door.text
    visitor.tap("enter")
    assert 'class="door"' not in visitor.html


@pytest.mark.parametrize("kind", ["challenge", "result", "turn", "league", "puzzle"])
def test_only_a_newcomer_goes_by_the_first_steps_and_they_end_on_the_deal(kind):
    newcomer, regular = (at_door(DOORS[kind][0], items=i) for i in ({}, stored(played(HARTFORD))))
    newcomer.tap("enter")
    regular.tap("enter")
    assert newcomer.screen == regular.screen == "play"
    assert len(newcomer.app.nav.layers) == len(regular.app.nav.layers) + 1
    newcomer.back()
    assert type(newcomer.model) is type(regular.model)
    assert newcomer.frame.moves == regular.frame.moves


def test_nothing_happens_behind_a_door():
    visitor = at_door(links.challenge_link(CLUE._replace(seats=CLUE.seats[::-1])))
    assert visitor.frame.moves == 0 and not visitor.device.spoken
    visitor.tap("enter")
    visitor.settle()
    assert visitor.device.spoken


def test_a_tap_on_a_league_s_door_waits_for_its_games_to_be_checked():
    visitor = Visitor(link=LEAGUE, doors=True, items=stored(played(HARTFORD)))
    visitor.tap("enter")
    assert visitor.screen == "league"
    visitor.settle()
    assert visitor.model.session.now.rival.moves == ADAS.moves


def test_whoever_has_played_a_league_s_deal_is_led_to_its_standings():
    visitor = at_door(LEAGUE, items=stored(ADAS))
    visitor.tap("enter")
    visitor.settle()
    assert visitor.screen == "league" and visitor.values("data-standing")
