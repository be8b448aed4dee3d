"""The rules reference: an index that can be searched, and a page for each topic."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from carnival.games.grand.formats.packfile import pack_for
from carnival.games.grand.model.editions import Edition, edition_numbered
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.reference.article import legend, topic_markup
from carnival.games.grand.ui.reference.rule import Topic
from carnival.games.grand.ui.reference.topics import CHAPTERS, topics
from carnival.text import msg
from carnival.web.actions import Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, control, drawing, field, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action, Edit

_LONGEST_QUERY = 100


class Read(Action):
    topic: str = ""


class Search(Edit):
    pass


class Reference(NamedTuple):
    """The index, unless the route names a topic."""

    route: routes.Reference
    pack: Pack
    edition: Edition
    topics: dict[str, Topic]

    def update(self, action: Action, fx: Effects) -> Self | None:
        here = self.route
        match action:
            case Read(topic):
                fx.nav.open(routes.Reference(topic, here.pack, here.edition))
                return self
            case Search():
                query = action.text[:_LONGEST_QUERY]
                return self._replace(route=routes.Reference("", here.pack, here.edition, query))
        return None

    def view(self) -> Page:
        key = self.route.topic
        if key not in self.topics:
            return Page("reference", page(msg("Rules"), self._index()), msg("Rules"))
        topic, chapter = self.topics[key], CHAPTERS.get(key)
        body = (
            card("", topic_markup(key, self.pack, edition=self.edition)),
            chapter and card(chapter[0], self._links(chapter[1])),
            card(msg("See also"), self._links(topic.related)),
        )
        index = button(msg("All rules"), Read(), icon_name="book")
        learn = key in MODULES and button(
            msg("Learn by playing"), Open(routes.Step(key, "back")), "go"
        )
        return Page("reference", page(topic.title, body, tools=index, buttons=learn), topic.title)

    def _index(self) -> Child:
        query = self.route.query
        words = query.casefold().split()
        cards = [
            card(title, self._links(found))
            for title, keys in CHAPTERS.values()
            if (found := [key for key in keys if not words or _mentions(self.topics[key], words)])
        ]
        nothing = h.p(msg("No rule mentions “{words}”.", words=query.strip()), role="status")
        search = field(msg("Search the rules of The Grand Carnival"), Search(), query)
        return search, cards or nothing, legend()

    def _links(self, keys: Iterable[str]) -> Html:
        return h.div["topic-links"](
            control((drawing(self.topics[key].symbol), self.topics[key].title), Read(key))
            for key in keys
        )


def _mentions(topic: Topic, words: list[str]) -> bool:
    parts = topic.title, topic.summary, *(f"{rule.label} {rule.text}" for rule in topic.rules)
    text = " ".join(map(str, parts)).casefold()
    return all(word in text for word in words)


def open_reference(route: routes.Reference, fx: Effects) -> Reference:
    edition = edition_numbered(route.edition)
    pack = pack_for(route.pack, edition)
    return Reference(route, pack, edition, topics(pack, edition))
