"""What must hold on every screen and dialog."""

import re

import pytest

from carnival.games.grand.cities import CITIES
from carnival.web.play.names import BOT_NAMES
from carnival.web.values import Route
from tests.text import pseudo
from tests.web.fake import Markup, Visitor
from tests.web.tour import challenges, stops

SPOKEN = ("aria-label", "aria-description", "title", "placeholder")
PEOPLE = "Ada Ben Bolt"
TITLES = "Carnival Grand The On the Road Clue"
PROPER_NAMES = {*f"{PEOPLE} {TITLES}".split(), *BOT_NAMES.values()}
PROPER_NAMES |= {word for city in CITIES for word in city.title().split("-")}
# These take a link, a file or a fault to reach, and have tests of their own.
OFF_THE_TOUR = {"Probing", "Trouble"}
OFF_THE_TOUR |= {"ByLink", "ClueGame", "ClueSetup", "Race", "TodaysPuzzle"}  # which only lead on


def test_the_tour_reaches_every_route():
    visited = {stop.name.split()[0] for stop in stops()}
    assert {route.__name__ for route in Route.__subclasses__()} - visited <= OFF_THE_TOUR


def test_a_reload_and_back_then_forward_keep_every_screen():
    lost = []
    for stop in stops():
        visitor = stop.visitor()
        shown = visitor.screen, visitor.model.route, bool(visitor.frame.dialog)
        catches_back = visitor.app.page.back and not stop.opener
        if stop.depth + bool(stop.opener) and not catches_back:
            visitor.back()
            visitor.go_forward()
            if (visitor.screen, visitor.model.route, bool(visitor.frame.dialog)) != shown:
                lost.append(f"Back and Forward: {stop.name}")
        visitor.reload()
        if (visitor.screen, visitor.model.route) != shown[:2]:
            lost.append(f"a reload: {stop.name}")
    assert not lost


def english(visitor):
    page, device = Markup(visitor.html), visitor.device
    texts = [page.text, visitor.frame.title, *device.announced, *device.spoken]
    texts += [text for attribute in SPOKEN for text in page.values(attribute)]
    del device.announced[:], device.spoken[:]
    prose = re.sub(r"https://\S+|#\w+|\b\w{4}(-\w+)+", "", " ".join(texts))
    return set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", prose)) - PROPER_NAMES


def test_no_screen_has_english_outside_the_catalogue():
    toured = stops()
    with pseudo.spoken():
        left = {stop.name: words for stop in toured if (words := english(stop.visitor()))}
    assert not left


@pytest.mark.parametrize("link", list(challenges()), ids=["hartford", "team", "clever"])
def test_a_whole_game_has_no_english_outside_the_catalogue(link):
    with pseudo.spoken():
        visitor, left = Visitor(link=link), set()
        for seed in range(2000):
            left |= english(visitor)
            if visitor.screen == "result":
                break
            visitor.play_on(1, seed)
    assert visitor.screen == "result" and not left
