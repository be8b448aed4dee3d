from pathlib import Path

from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import BUILT_IN, differences
from carnival.games.grand.ui.reference.reference_topics import CHAPTERS, topics
from tests.web.fake import Visitor

TOPICS = topics(BUILT_IN)


def test_every_topic_opens_from_the_index_and_links_only_to_topics():
    visitor = Visitor()
    visitor.app.open("reference")
    keys = [act.split()[1] for act in visitor.acts() if act.startswith("topic ")]
    assert keys == [key for chapter in CHAPTERS.values() for key in chapter] == list(TOPICS)
    for key in keys:
        visitor.app.open("reference", key)
        assert TOPICS[key].rules[0][1] in visitor.text
        assert set(TOPICS[key].related) <= TOPICS.keys()
        visitor.app.back()


def test_each_rule_is_shown_with_its_origin():
    visitor = Visitor()
    visitor.app.open("reference", "foundations")
    assert "Printed Take a tile from a slot" in visitor.text
    assert "Reported You may not turn the tile." in visitor.text
    assert "House When the stack runs out" in visitor.text


def test_a_city_shows_its_solo_goals_and_the_values_of_the_game_s_own_pack():
    visitor = Visitor()
    visitor.app.open("reference", f"tulsa {differences(BUILT_IN._replace(tulsa=(3, 4, 5, 6, 9)))}")
    assert "3, 4, 5, 6 and 9" in visitor.text
    assert "Sizes 6 10 13 15" in visitor.text


def test_search_and_an_unknown_topic():
    visitor = Visitor()
    visitor.app.open("reference", "no-such-topic")
    visitor.type("search", " SHUFFLED  discards")
    assert [act for act in visitor.acts() if act.startswith("topic")] == ["topic foundations"]
    visitor.type("search", "<i>")
    assert "No rule mentions “<i>”" in visitor.text


def test_the_docs_list_every_rule_that_is_not_printed():
    page = " ".join((Path(__file__).parents[4] / "docs/house-rules.md").read_text().split())
    figures = [line.figures(BUILT_IN) for c in CITIES.values() for line in c.lines if line.figures]
    missing = []
    for origin, text in (rule for topic in TOPICS.values() for rule in topic.rules):
        text = text.removeprefix("Ability: ")
        for values in figures:  # These stand once, in the pack.
            text = text.replace(values, "").strip()
        if origin != "printed" and text not in page:
            missing.append(text)
    assert missing == []
