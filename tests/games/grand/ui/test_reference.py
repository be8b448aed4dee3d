from pathlib import Path

import pytest

from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import BUILT_IN, differences
from carnival.games.grand.model.editions import EDITIONS
from carnival.games.grand.ui.reference.topics import CHAPTERS, topics
from carnival.games.grand.ui.routes import Reference
from tests.web.fake import Visitor
from tests.web.games import seated

TOPICS = topics(BUILT_IN)


def page(*route):
    return Visitor().open(Reference(*route))


def listed(visitor):
    return [act.split()[1] for act in visitor.acts() if act.startswith("read ")]


def test_every_topic_opens_from_the_index_and_links_only_to_topics():
    visitor = page()
    assert listed(visitor) == [key for _, keys in CHAPTERS.values() for key in keys] == list(TOPICS)
    for key, topic in TOPICS.items():
        visitor.tap(f"read {key}")
        assert str(topic.rules[0].text) in visitor.text
        assert set(topic.related) <= TOPICS.keys()
        visitor.back()


def test_each_rule_is_shown_with_its_origin():
    text = page("foundations").text
    assert "Printed Take a tile from a slot" in text
    assert "Reported You may not turn the tile." in text
    assert "House When the stack runs out" in text


def test_what_the_book_only_implies_is_not_called_printed():
    assert "House Guests keep to the walkways, and a barker blocks" in page("guests").text
    assert "House When the last guest leaves your Entries, you take a" in page("barkers").text


def test_a_city_shows_its_solo_goals_and_the_values_of_the_game_s_own_pack():
    text = page("tulsa", differences(BUILT_IN._replace(tulsa=(3, 4, 5, 6, 9)))).text
    assert "3, 4, 5, 6 and 9" in text
    assert "Sizes 6 10 13 15" in text


@pytest.mark.parametrize(("edition", "goals"), [(1, "16 24 24 24"), (2, "16 24 30 36")])
def test_the_rules_are_those_of_the_game_in_hand(edition, goals):
    visitor = seated(Setup("grand", 1, seats_for(""), Options("duluth"), edition))
    visitor.tap("menu")
    visitor.tap(next(act for act in visitor.acts() if act.startswith("open reference")))
    visitor.tap("read duluth")
    assert goals in visitor.text
    visitor.tap("read", "read turn")
    assert ("meets no goal until" in visitor.text) == (edition == 2)


def test_search_and_an_unknown_topic():
    visitor = page("no-such-topic")
    visitor.type("search", " SHUFFLED  discards")
    visitor.reload()
    assert listed(visitor) == ["foundations"]
    visitor.type("search", "<i>")
    assert "No rule mentions “<i>”" in visitor.text


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_docs_list_every_rule_that_is_not_printed(edition):
    docs = " ".join((Path(__file__).parents[4] / "docs/house-rules.md").read_text().split())
    lines = [line for city in CITIES.values() for line in city.lines if line.figures]
    missing = []
    for rule in (rule for topic in topics(edition.pack, edition).values() for rule in topic.rules):
        text = str(rule.text)
        for line in lines:  # These values stand once, in the pack.
            text = text.replace(str(line.figures(edition.pack)), "").strip()
        if rule.origin != "printed" and text not in docs:
            missing.append(text)
    assert missing == []
