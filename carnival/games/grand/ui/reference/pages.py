"""The rules reference: an index that can be searched, and a page for each topic."""

from collections.abc import Iterable

from carnival.games.grand.formats.packfile import BUILT_IN, pack_for
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.reference.reference_rules import Topic
from carnival.games.grand.ui.reference.reference_text import legend, topic_markup
from carnival.games.grand.ui.reference.reference_topics import CHAPTERS, topics
from carnival.web.html.widgets import button, card, control, drawing, escape, field, page
from carnival.web.screen import Host, Screen

CHAPTER_OF = {"tricks": "Tricks", "grand-finales": "Grand finales", "scoring": "Cities"}


class Reference(Screen):
    """The index, unless `key` names a topic."""

    name = "reference"

    def __init__(self, host: Host, key: str = "", pack: Pack = BUILT_IN) -> None:
        super().__init__(host)
        self.pack, self.topics = pack, topics(pack)
        self.topic = key if key in self.topics else ""
        self.title = self.topics[key].title if self.topic else "Rules"
        self.route = f"reference {self.topic}".strip()
        self.query = ""

    def on_topic(self, key: str) -> None:
        self.host.push(Reference(self.host, key, self.pack))

    def edit(self, name: str, value: str) -> None:
        self.query = value[:100]

    def view(self) -> str:
        if not self.topic:
            return page(self.title, self._index())
        body = card("", topic_markup(self.topic, self.pack))
        if chapter := CHAPTER_OF.get(self.topic):
            body += card(chapter, self._links(CHAPTERS[chapter]))
        body += card("See also", self._links(self.topics[self.topic].related))
        lesson = f"open lessons {self.topic}"
        return page(
            self.title,
            body,
            tools=button("All rules", "topic", icon_name="book"),
            buttons=button("Learn by playing", lesson, "go") if self.topic in MODULES else "",
        )

    def _index(self) -> str:
        words = self.query.casefold().split()
        cards = [
            card(chapter, self._links(found))
            for chapter, keys in CHAPTERS.items()
            if (found := [key for key in keys if _mentions(self.topics[key], words)])
        ]
        nothing = f'<p role="status">No rule mentions “{escape(self.query.strip())}”.</p>'
        search = field("Search the rules of The Grand Carnival", "search", self.query)
        return search + ("".join(cards) or nothing) + legend()

    def _links(self, keys: Iterable[str]) -> str:
        links = [
            control(
                drawing(self.topics[key].symbol) + escape(self.topics[key].title), f"topic {key}"
            )
            for key in keys
        ]
        return f'<div class="topic-links">{"".join(links)}</div>'


def _mentions(topic: Topic, words: list[str]) -> bool:
    text = " ".join([topic.title, topic.summary, *(rule for _, rule in topic.rules)]).casefold()
    return all(word in text for word in words)


def open_screen(host: Host, argument: str) -> Screen:
    """The argument is a topic, a set-up's `pack`, or both with a space between."""
    key, brace, rest = argument.partition("{")
    return Reference(host, key.strip(), pack_for(brace + rest))
