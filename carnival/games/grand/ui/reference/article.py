"""One topic of the rules as markup, for the reference or for a dialog."""

from carnival.games.grand.about import LEVELS
from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import NEWEST, Edition
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import DIFFICULTIES
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.reference.rule import Rule
from carnival.games.grand.ui.reference.topics import topic_named
from carnival.text import Text, joined, msg, msg_in, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import drawing

ORIGINS = {
    PRINTED: (msg_in("rule", "Printed"), msg("in the On the Road rulebook")),
    REPORTED: (msg_in("rule", "Reported"), msg("told by reviews of the base game")),
    HOUSE: (msg_in("rule", "House"), msg("our own, where no source says")),
}


def _origin(origin: str) -> Html:
    return h.span["origin", f"origin-{origin}"](ORIGINS[origin][0])


def legend() -> Html:
    keys = (h.li(_origin(origin), " ", meaning) for origin, (_, meaning) in ORIGINS.items())
    return h.ul["origins plain"](keys, aria_label=msg("Where the rules come from"))


def topic_markup(
    key: str, pack: Pack = BUILT_IN, standing: Child = None, edition: Edition = NEWEST
) -> Html:
    """All but the title, with no buttons. `standing` is how a game's players stand."""
    topic = topic_named(key, pack, edition)
    city = city_named(key, edition) if key in CITIES else None
    head = h.div["topic-head"](poster(key) if city else drawing(topic.symbol), h.p(topic.summary))
    rules = h.ul["rules plain"](map(_rule, topic.rules))
    shown = [h.li(picture, h.bdi(name)) for picture, name in _components(key, pack)]
    gallery = shown and h.ul["gallery plain"](shown)
    goals = city and city.thresholds and _goals(city)
    body = h.div["stack"](standing, rules, gallery, goals or None, legend())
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
    heads = (
        h.th(text, scope="col") for text in (msg("Solo goals"), *map(LEVELS.get, DIFFICULTIES))
    )
    rows = (
        h.tr(
            h.th(
                joined(map(labels.get, row.lines), " + "),
                " ",
                row.house and _origin(HOUSE),
                scope="row",
            ),
            map(h.td, row.points),
        )
        for row in city.thresholds
    )
    return h.table["ledger solo-goals"](h.thead(h.tr(heads)), h.tbody(rows))
