"""What the editor shows for each section of a pack."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from carnival.games.grand.cards.finales import FINALES, Finale
from carnival.games.grand.cards.tricks import TRICKS, Trick
from carnival.games.grand.formats import pack_rules as limits
from carnival.games.grand.formats.packfile import rows
from carnival.games.grand.model.grid import PLOT, cells, groups
from carnival.games.grand.model.pack import DOUBLE, Pack
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.packs import actions as a
from carnival.text import Text, listed, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, control, drawing, icon_button, stepper, switch
from carnival.web.values import Action

TITLES = {
    "foundations": msg("Foundations"),
    "doubles": msg("Doubles"),
    "attractions": msg("Attractions"),
    "tulsa": msg("Tulsa table"),
    "clown_shapes": msg("Clown shapes"),
    "tricks": msg("Tricks"),
    "finales": msg("Finales"),
}
TILES = sorted(
    (sites for sites in range(PLOT + 1) if not sites & ~PLOT),
    key=lambda sites: (-sites.bit_count(), len(groups(sites))),
)
ADD_SHAPE, POINTS_FOR = msg("Add a shape"), msg("Points for {name}")


def canvas(
    area: int, marked: int, picture: Html, tap: Callable[[int], Action], label: Text, **more: Any
) -> Html:
    """A button over each square of a picture. `tap` is given the square's bit."""
    squares = sorted(cells(area), key=lambda cell: (-cell[1], cell[0]))
    buttons = (
        control(
            "",
            tap(y * 8 + x),
            aria_label=msg("Row {row}, column {column}", row=squares[0][1] - y + 1, column=x + 1),
            aria_pressed=bool(marked >> y * 8 + x & 1),
            data_spot=y * 8 + x,
            tabindex=0 if (x, y) == squares[0] else -1,
        )
        for x, y in squares
    )
    style = f"--columns:{squares[-1][0] + 1}"
    return h.div["canvas"](
        picture, buttons, role="group", aria_label=label, data_grid=True, **more, style=style
    )


def _parts(items: Iterable[Child], kind: str = "") -> Html:
    return h.ul["parts plain", kind](map(h.li, items))


def _points(name: Text, action: Callable[[int], Action], points: int) -> Html:
    return stepper(POINTS_FOR.filled(name=name), action, points, 0, limits.MOST_POINTS)


def _spelled(tile: int) -> Text:
    words = {"#": msg("site"), ".": msg("walkway")}
    top, bottom = (listed(words[square] for square in row) for row in rows(tile, PLOT))
    return msg("{top} above {bottom}", top=top, bottom=bottom)


def foundation_count(pack: Pack) -> Text:
    return plural("{count} foundation", "{count} foundations", sum(n for _, n in pack.foundations))


def _foundations(pack: Pack) -> Child:
    counts, most = dict(pack.foundations), limits.MOST_COPIES
    items = (
        (pieces.tile(t), stepper(_spelled(t), partial(a.Tile, t), counts.get(t, 0), 0, most))
        for t in TILES
    )
    hint = msg("Lay your tiles the right way up, sort them by pattern and count each pile.")
    return card(foundation_count(pack), (h.p(hint), _parts(items)))


def _double(index: int, faces: tuple[int, int]) -> Iterable[Html]:
    labels = (
        msg("Sites on the front of tile {number}", number=index + 1),
        msg("Sites on the back of tile {number}", number=index + 1),
    )
    for side, sites in enumerate(faces):
        tap = partial(a.Face, index, side)
        yield canvas(DOUBLE, sites, pieces.double(sites), tap, labels[side])
    yield icon_button("trash", msg("Remove tile {number}", number=index + 1), a.DropDouble(index))


def _doubles(pack: Pack) -> Child:
    count = len(pack.doubles)
    full = count >= limits.MOST_DOUBLES
    body = (
        h.p(msg("Each has a front and a back. Tap a square to swap walkway and site.")),
        _parts(map(_double, range(count), pack.doubles), "doubles"),
        button(msg("Add a tile"), a.AddDouble(), icon_name="plus", disabled=full),
    )
    return card(plural("{count} double foundation", "{count} double foundations", count), body)


def _part(picture: Html, name: Text, action: Action) -> Html:
    body = h.span["part-picture"](picture), h.bdi(name)
    return control(body, action, "part", aria_label=msg("Change {name}", name=name))


def _size(pack: Pack, size: int) -> Html:
    shapes = [shape for shape in pack.attractions if shape.squares.bit_count() == size]
    copies, most = msg("Copies of {name}"), limits.MOST_COPIES
    items = [
        (
            _part(pieces.shape(s.squares), s.label, a.Attraction(s.squares)),
            stepper(copies.filled(name=s.label), partial(a.Copies, s.squares), s.copies, 1, most),
        )
        for s in shapes
    ]
    total = sum(shape.copies for shape in shapes)
    title = plural("Size {size}: {count} piece", "Size {size}: {count} pieces", total, size=size)
    return card(title, bool(items) and _parts(items), f"size-{size}")


def _attractions(pack: Pack) -> Child:
    hint = h.p["grow"](msg("Tap a shape to rename, redraw or remove it."))
    return (
        h.div["row"](hint, button(ADD_SHAPE, a.Attraction(), icon_name="plus")),
        h.div["sizes"](_size(pack, size) for size in range(1, limits.LARGEST_SHAPE + 1)),
    )


def _tulsa(pack: Pack) -> Child:
    names = msg("One"), msg("Two"), msg("Three"), msg("Four"), msg("Five or more")
    items = (
        (h.b(name), _points(name, partial(a.Tulsa, n), points))
        for n, (name, points) in enumerate(zip(names, pack.tulsa, strict=True))
    )
    hint = msg("The points for so many ticketed attractions of one size. See your Tulsa card.")
    return card(msg("Tulsa's table"), (h.p(hint), _parts(items)))


def _clown_shapes(pack: Pack) -> Child:
    items = [
        (
            _part(pieces.clown_shape(s.squares), s.label, a.Clowns(s.squares)),
            _points(s.label, partial(a.Points, s.squares), s.points),
        )
        for s in pack.clown_shapes
    ]
    full = len(items) >= limits.MOST_CLOWN_SHAPES
    body = (
        h.p(msg("Each scores its points in any rotation. A mirror image is another shape.")),
        _parts(items),
        button(ADD_SHAPE, a.Clowns(), icon_name="plus", disabled=full),
    )
    return card(msg("Duluth's clown shapes"), body)


def _deck(kind: str, cards: Mapping[str, Trick | Finale], held: tuple[str, ...]) -> Html:
    return h.ul["columns plain"](
        h.li["option"](
            drawing(f"{kind}-{key}"), switch(each.name, a.Card(key), key in held, each.goal.text)
        )
        for key, each in cards.items()
    )


def _tricks(pack: Pack) -> Child:
    title = plural("{count} trick in the deck", "{count} tricks in the deck", len(pack.tricks))
    return card(title, _deck("trick", TRICKS, pack.tricks))


def _finales(pack: Pack) -> Child:
    title = plural("{count} finale in the deck", "{count} finales in the deck", len(pack.finales))
    return card(title, _deck("finale", FINALES, pack.finales))


VIEWS: dict[str, Callable[[Pack], Child]] = {
    "foundations": _foundations,
    "doubles": _doubles,
    "attractions": _attractions,
    "tulsa": _tulsa,
    "clown_shapes": _clown_shapes,
    "tricks": _tricks,
    "finales": _finales,
}
