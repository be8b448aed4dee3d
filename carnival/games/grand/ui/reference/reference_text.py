"""One topic of the rules as markup, for the reference or for a dialog."""

from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED
from carnival.games.grand.cities import CITIES, City
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model import modules
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import DIFFICULTIES
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.reference.reference_rules import Rule
from carnival.games.grand.ui.reference.reference_topics import topics
from carnival.web.html.widgets import drawing, escape, plural, signed

ORIGINS = {
    PRINTED: "in the On the Road rulebook",
    REPORTED: "told by reviews of the base game",
    HOUSE: "our own, where no source says",
}


def origin_tag(origin: str) -> str:
    return f'<span class="origin origin-{origin}">{origin.capitalize()}</span>'


def legend() -> str:
    keys = "".join(f"<li>{origin_tag(origin)} {text}</li>" for origin, text in ORIGINS.items())
    return f'<ul class="origins plain" aria-label="Where the rules come from">{keys}</ul>'


def topic_markup(key: str, pack: Pack = BUILT_IN, standing: str = "") -> str:
    """All but the title, with no buttons. `standing` is markup for how a game's players stand."""
    topic, city = topics(pack)[key], CITIES.get(key)
    picture = poster(key) if city else drawing(topic.symbol)
    rules = "".join(_rule(rule) for rule in topic.rules)
    return (
        f'<div class="topic{" topic-city" if city else ""}"><div class="topic-head">{picture}'
        f'<p>{escape(topic.summary)}</p></div><div class="stack">{standing}'
        f'<ul class="rules plain">{rules}</ul>{_components(key, pack)}'
        f"{_goals(city) if city else ''}{legend()}</div></div>"
    )


def _rule(rule: Rule) -> str:
    origin, text = rule
    label, colon, rest = text.partition(": ")
    words = f"<b>{escape(label)}:</b> {escape(rest)}" if colon and len(label) < 20 else escape(text)
    return f"<li>{origin_tag(origin)}<p>{words}</p></li>"


def _components(key: str, pack: Pack) -> str:
    """The pack's pieces that belong to the topic."""
    shown: list[tuple[str, str]] = []
    if key == "foundations":
        shown = [(pieces.tile(tile), plural(n, "tile")) for tile, n in reversed(pack.foundations)]
    elif key == modules.DOUBLES:
        shown = [
            (pieces.double(front) + pieces.double(back), f"Tile {number}")
            for number, (front, back) in enumerate(pack.doubles, 1)
        ]
    elif key == modules.MINIS:
        shown = [(pieces.mini(False), "Walkway"), (pieces.mini(True), "Site")]
    elif key in ("attractions", modules.ENORMOUS):
        shown = [
            (pieces.shape(squares), f"{name}, {copies}" if copies > 1 else name)
            for name, squares, copies in pack.attractions
            if (squares.bit_count() == 6) == (key == modules.ENORMOUS)
        ]
    elif key in CITIES and "clown_shapes" in CITIES[key].components:
        shown = [(pieces.clown_shape(s), f"{name}: {n}") for name, s, n in pack.clown_shapes]
    items = "".join(f"<li>{picture}<bdi>{escape(text)}</bdi></li>" for picture, text in shown)
    return f'<ul class="gallery plain">{items}</ul>' if items else ""


def _goals(city: City) -> str:
    if not city.thresholds:
        return ""
    labels = {line.id: str(line.label) for line in city.lines}
    head = "".join(f'<th scope="col">{level.capitalize()}</th>' for level in DIFFICULTIES)
    body = "".join(
        f'<tr><th scope="row">{" + ".join(labels[line] for line in row.lines)} '
        f"{origin_tag(HOUSE) if row.house else ''}</th>"
        f"{''.join(f'<td>{signed(points)}</td>' for points in row.points)}</tr>"
        for row in city.thresholds
    )
    return (
        '<table class="ledger solo-goals"><thead><tr><th scope="col">Solo goals</th>'
        f"{head}</tr></thead><tbody>{body}</tbody></table>"
    )
