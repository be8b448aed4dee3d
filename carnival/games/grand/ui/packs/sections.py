"""What the editor shows for each section of a pack."""

from collections.abc import Callable

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.formats import pack_rules as limits
from carnival.games.grand.formats.packfile import rows
from carnival.games.grand.model.grid import PLOT, cells, groups
from carnival.games.grand.model.pack import DOUBLE, Pack
from carnival.games.grand.ui.board import pieces
from carnival.web.html.widgets import (
    button,
    card,
    control,
    drawing,
    escape,
    icon_button,
    plural,
    stepper,
    switch,
)

TITLES = {
    "foundations": "Foundations",
    "doubles": "Doubles",
    "attractions": "Attractions",
    "tulsa": "Tulsa table",
    "clown_shapes": "Clown shapes",
    "tricks": "Tricks",
    "finales": "Finales",
}
TILES = sorted(
    (sites for sites in range(PLOT + 1) if not sites & ~PLOT),
    key=lambda sites: (-sites.bit_count(), len(groups(sites))),
)


def canvas(area: int, marked: int, picture: str, verb: str, label: str, more: str = "") -> str:
    """A button over each square of a picture. A tap sends the verb and the square's bit."""
    squares = sorted(cells(area), key=lambda cell: (-cell[1], cell[0]))
    buttons = "".join(
        control(
            "",
            f"{verb} {y * 8 + x}",
            aria_label=f"Row {squares[0][1] - y + 1}, column {x + 1}",
            aria_pressed=bool(marked >> y * 8 + x & 1),
            data_spot=y * 8 + x,
            tabindex=0 if (x, y) == squares[0] else -1,
        )
        for x, y in squares
    )
    return (
        f'<div class="canvas" role="group" aria-label="{escape(label)}" data-grid{more} '
        f'style="--columns:{squares[-1][0] + 1}">{picture}{buttons}</div>'
    )


def _shelf(items: list[str], kind: str = "") -> str:
    return f'<ul class="parts plain {kind}">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def _spelled(tile: int) -> str:
    top, bottom = (
        " and ".join("site" if c == "#" else "walkway" for c in r) for r in rows(tile, PLOT)
    )
    return f"{top} above {bottom}"


def _foundations(pack: Pack) -> str:
    counts = dict(pack.foundations)
    items = [
        pieces.tile(tile)
        + stepper(_spelled(tile), f"tile {tile}", counts.get(tile, 0), 0, limits.MOST_COPIES)
        for tile in TILES
    ]
    return card(
        plural(sum(counts.values()), "foundation"),
        "<p>Lay your tiles the right way up, sort them by pattern and count each pile.</p>"
        + _shelf(items),
    )


def _doubles(pack: Pack) -> str:
    items = []
    for index, faces in enumerate(pack.doubles):
        sides = "".join(
            canvas(DOUBLE, sites, pieces.double(sites), f"face {index} {side}", label)
            for side, sites in enumerate(faces)
            for label in [f"Sites on the {('front', 'back')[side]} of tile {index + 1}"]
        )
        items.append(
            sides + icon_button("trash", f"Remove tile {index + 1}", f"drop-double {index}")
        )
    full = len(pack.doubles) >= limits.MOST_DOUBLES
    return card(
        plural(len(items), "double foundation"),
        "<p>Each has a front and a back. Tap a square to swap walkway and site.</p>"
        + _shelf(items, "doubles")
        + button("Add a tile", "add-double", icon_name="plus", disabled=full),
    )


def _part(picture: str, name: str, act: str) -> str:
    body = f'<span class="part-picture">{picture}</span><bdi>{escape(name)}</bdi>'
    return control(body, act, "part", aria_label=f"Change {name}")


def _attractions(pack: Pack) -> str:
    cards = []
    for size in range(1, limits.LARGEST_SHAPE + 1):
        shapes = [shape for shape in pack.attractions if shape.squares.bit_count() == size]
        items = [
            _part(pieces.shape(squares), name, f"attraction {squares}")
            + stepper(f"Copies of {name}", f"copies {squares}", copies, 1, limits.MOST_COPIES)
            for name, squares, copies in shapes
        ]
        total = plural(sum(shape.copies for shape in shapes), "piece")
        cards.append(card(f"Size {size}: {total}", _shelf(items) if items else "", f"size-{size}"))
    return (
        '<div class="row"><p class="grow">Tap a shape to rename, redraw or remove it.</p>'
        f"{button('Add a shape', 'attraction', icon_name='plus')}</div>"
        f'<div class="sizes">{"".join(cards)}</div>'
    )


def _tulsa(pack: Pack) -> str:
    names = ("One", "Two", "Three", "Four", "Five or more")
    items = [
        f"<b>{name}</b>"
        + stepper(f"Points for {name}", f"tulsa {n}", points, 0, limits.MOST_POINTS)
        for n, (name, points) in enumerate(zip(names, pack.tulsa, strict=True))
    ]
    hint = "<p>The points for so many ticketed attractions of one size. See your Tulsa card.</p>"
    return card("Tulsa's table", hint + _shelf(items))


def _clown_shapes(pack: Pack) -> str:
    items = [
        _part(pieces.clown_shape(squares), name, f"clowns {squares}")
        + stepper(f"Points for {name}", f"points {squares}", points, 0, limits.MOST_POINTS)
        for name, squares, points in pack.clown_shapes
    ]
    full = len(items) >= limits.MOST_CLOWN_SHAPES
    return card(
        "Duluth's clown shapes",
        "<p>Each scores its points in any rotation. A mirror image is another shape.</p>"
        + _shelf(items)
        + button("Add a shape", "clowns", icon_name="plus", disabled=full),
    )


def _deck(kind: str, cards: dict[str, tuple[str, str]], held: tuple[str, ...]) -> str:
    items = "".join(
        f'<li class="option">{drawing(f"{kind}-{card_id}")}'
        f"{switch(name, f'{kind} {card_id}', card_id in held, goal)}</li>"
        for card_id, (name, goal) in cards.items()
    )
    return card(f"{plural(len(held), kind)} in the deck", f'<ul class="columns plain">{items}</ul>')


def _tricks(pack: Pack) -> str:
    return _deck(
        "trick", {k: (str(t.name), str(t.goal.text)) for k, t in TRICKS.items()}, pack.tricks
    )


def _finales(pack: Pack) -> str:
    return _deck(
        "finale", {k: (str(f.name), str(f.goal.text)) for k, f in FINALES.items()}, pack.finales
    )


VIEWS: dict[str, Callable[[Pack], str]] = {
    "foundations": _foundations,
    "doubles": _doubles,
    "attractions": _attractions,
    "tulsa": _tulsa,
    "clown_shapes": _clown_shapes,
    "tricks": _tricks,
    "finales": _finales,
}
