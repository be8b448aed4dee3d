"""The rules reference: an index that can be searched, and a page for each topic."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from carnival.games.grand.about import LEVELS
from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.formats.packfile import pack_for
from carnival.games.grand.lines.city import Threshold
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import Edition, edition_numbered
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.reference.topics import CHAPTERS, Rule, Topic, topics
from carnival.text import Text, joined, msg, msg_in, plural
from carnival.web.actions import Open
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, control, drawing, field, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action, Edit

_LONGEST_QUERY = 100
ORIGINS = {
    PRINTED: (msg_in("rule", "Printed"), msg("in the On the Road rulebook")),
    REPORTED: (msg_in("rule", "Reported"), msg("told by reviews of the base game")),
    HOUSE: (msg_in("rule", "House"), msg("our own, where no source says")),
}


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
            card("", _article(key, topic, self.pack, self.edition)),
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
        return search, cards or nothing, _legend()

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


def _origin(origin: str) -> Html:
    return h.span["origin", f"origin-{origin}"](ORIGINS[origin][0])


def _legend() -> Html:
    keys = (h.li(_origin(origin), " ", meaning) for origin, (_, meaning) in ORIGINS.items())
    return h.ul["origins plain"](keys, aria_label=msg("Where the rules come from"))


def _article(key: str, topic: Topic, pack: Pack, edition: Edition) -> Html:
    city = city_named(key, edition) if key in CITIES else None
    head = h.div["topic-head"](poster(key) if city else drawing(topic.symbol), h.p(topic.summary))
    rules = h.ul["rules plain"](map(_rule, topic.rules))
    shown = [h.li(picture, h.bdi(name)) for picture, name in _components(key, pack)]
    gallery = shown and h.ul["gallery plain"](shown)
    goals = city and city.thresholds and _goals(city)
    body = h.div["stack"](rules, gallery, goals or None, _legend())
    return h.div["topic", bool(city) and "topic-city"](head, body)


def _rule(rule: Rule) -> Html:
    label = rule.label and (h.b(msg("{label}:", label=rule.label)), " ")
    return h.li(_origin(rule.origin), h.p(label, rule.text))


def _components(key: str, pack: Pack) -> list[tuple[Child, Text]]:
    """The pack's pieces that belong to the topic."""
    if key == "foundations":
        return [
            (pieces.tile(tile), plural("{count} tile", "{count} tiles", copies))
            for tile, copies in reversed(pack.foundations)
        ]
    if key == modules.DOUBLES:
        return [
            (map(pieces.double, faces), msg("Tile {number}", number=number))
            for number, faces in enumerate(pack.doubles, 1)
        ]
    if key == modules.MINIS:
        return [(pieces.mini(False), msg("Walkway")), (pieces.mini(True), msg("Site"))]
    if key in ("attractions", modules.ENORMOUS):
        return [
            (pieces.shape(s.squares), joined([s.label, s.copies > 1 and s.copies], ", "))
            for s in pack.attractions
            if (s.squares.bit_count() == 6) == (key == modules.ENORMOUS)
        ]
    if key in CITIES and "clown_shapes" in CITIES[key].components:
        return [
            (pieces.clown_shape(s.squares), joined([s.label, s.points], ": "))
            for s in pack.clown_shapes
        ]
    return []


def _goals(city: City) -> Html:
    labels = {line.id: line.label for line in city.lines}
    heads = (h.th(text, scope="col") for text in (msg("Solo goals"), *LEVELS.values()))

    def goal(row: Threshold) -> Html:
        label = joined(map(labels.get, row.lines), " + "), " ", row.house and _origin(HOUSE)
        return h.tr(h.th(label, scope="row"), map(h.td, row.points))

    return h.table["ledger solo-goals"](h.thead(h.tr(heads)), h.tbody(map(goal, city.thresholds)))
