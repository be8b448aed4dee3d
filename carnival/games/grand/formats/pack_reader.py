"""Turns a pack's JSON into a `Pack`. Whether that could be played is for `pack_rules` to say."""

import re
from collections.abc import Callable, Collection
from typing import Any
from unicodedata import category

from carnival.formats.jsonfile import Field, check_format, quoted
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.formats import pack_rules as limits
from carnival.games.grand.model.grid import canonical, drawn, groups, normalised, orientations
from carnival.games.grand.model.pack import ClownShape, Pack, Shape, in_order
from carnival.text import Message, msg, msg_in

# Control characters, and those that turn the text after them round.
_UNSHOWN = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def draft_from_json(document: Any, base: Pack) -> tuple[str, Pack]:
    """The pack's name, and `base` with the sections that the document gives."""
    check_format(document, "carnival-pack")
    top = Field(document).fields("format", "name", *Pack._fields)
    readers: dict[str, Callable[[Field], Any]] = {
        "foundations": _foundations,
        "doubles": _doubles,
        "attractions": lambda field: _attractions(field, base),
        "tulsa": _tulsa,
        "clown_shapes": _clown_shapes,
        "tricks": lambda field: _deck(field, TRICKS, msg("There is no trick {id}.")),
        "finales": lambda field: _deck(field, FINALES, msg("There is no finale {id}.")),
    }
    given: dict[str, Any] = {key: read(top[key]) for key, read in readers.items() if top[key].given}
    return read_name(top["name"], ""), base._replace(**given)


def read_name(field: Field, default: str) -> str:
    name = " ".join(field.text("").split())
    if len(name) > limits.LONGEST_NAME:
        cause = msg("A name has at most {most} characters, not {length}.")
        raise field.error(cause.filled(most=limits.LONGEST_NAME, length=len(name)))
    if _UNSHOWN.search(name) or (name and all(category(letter) == "Cf" for letter in name)):
        cause = msg("The name {name} holds a character that cannot be shown.")
        raise field.error(cause.filled(name=quoted(name)))
    return name or default


def _written_rows(field: Field) -> list[str]:
    """Rows as typed, from a list or from one text with "/" or line breaks between them."""
    if isinstance(field.value, str):
        return re.split("[/\n]", field.text())
    items = field.items(1, 8, msg_in("counted", "rows"))
    return [item.value if isinstance(item.value, str) else item.text() for item in items]


def _rows(field: Field) -> list[str]:
    rows = ["".join(Field(row).text().split()) for row in _written_rows(field)]
    rows = [row.replace("…", "...").replace("x", "#").replace("X", "#") for row in rows]
    for row in rows:
        if strange := row.replace("#", "").replace(".", ""):
            cause = msg("A row is made of '#' and '.', so {mark} cannot stand in it.")
            raise field.error(cause.filled(mark=repr(strange[0])))
    if len(rows) > 8 or max(map(len, rows)) > 8:
        raise field.error(msg("A drawing has at most 8 rows of 8 characters."))
    return rows


def _tile(field: Field, across: int) -> int:
    rows = _rows(field)
    if [len(row) for row in rows] != [across, across]:
        cause = msg(
            "This must be 2 rows of {across}, with '#' for a site and '.' for a walkway, not "
            "{text}."
        )
        raise field.error(cause.filled(across=across, text=quoted("/".join(rows))))
    return drawn(rows)


def _shape(field: Field) -> int:
    rows = _rows(field)
    squares = drawn(rows)
    if len({len(row) for row in rows}) > 1 or _spaces_may_be_gaps(field, rows):
        cause = msg("A shape's rows must be equally long, with '.' (no space) in each gap.")
        raise field.error(cause)
    if fault := limits.shape_fault(squares):
        raise field.error(fault)
    return normalised(squares)


def _spaces_may_be_gaps(field: Field, rows: list[str]) -> bool:
    """Whether " ##" over "## " was meant as an S, which dropping the spaces would make a block."""
    written = [row.upper().replace("X", "#").rstrip() for row in _written_rows(field)]
    if any("." in row for row in rows) or max(map(len, written)) > 8:
        return False
    spaced = drawn(written)
    return len(groups(spaced)) == 1 and normalised(spaced) != normalised(drawn(rows))


def _foundations(field: Field) -> tuple[tuple[int, int], ...]:
    """A tile that is listed again adds to its copies, so a box can be typed in as it comes."""
    counts: dict[int, int] = {}
    for item in field.items(0, limits.MOST_FOUNDATIONS, msg_in("counted", "tiles")):
        entry = item.fields("tile", "copies")
        tile = _tile(entry["tile"], 2)
        counts[tile] = counts.get(tile, 0) + entry["copies"].whole(0, limits.MOST_COPIES)
        if counts[tile] > limits.MOST_COPIES:
            cause = msg("A pack has at most {most} copies of one tile.")
            raise item.error(cause.filled(most=limits.MOST_COPIES))
    return tuple(sorted((tile, copies) for tile, copies in counts.items() if copies))


def _doubles(field: Field) -> tuple[tuple[int, int], ...]:
    items = field.items(0, limits.MOST_DOUBLES, msg_in("counted", "double foundations"))
    entries = [item.fields("front", "back") for item in items]
    return tuple((_tile(entry["front"], 4), _tile(entry["back"], 4)) for entry in entries)


def _attractions(field: Field, base: Pack) -> tuple[Shape, ...]:
    usual = {shape.squares: shape.name for shape in base.attractions}
    found: dict[int, Shape] = {}
    for item in field.items(0, limits.MOST_SHAPES, msg_in("counted", "shapes")):
        entry = item.fields("name", "shape", "copies")
        squares = canonical(_shape(entry["shape"]))
        if squares in found:
            cause = msg(
                "Turned or flipped, this is the shape of {name}. List a shape once, with all its "
                "copies."
            )
            raise item.error(cause.filled(name=quoted(found[squares].name)))
        name = read_name(entry["name"], usual.get(squares, "Attraction"))
        found[squares] = Shape(name, squares, entry["copies"].whole(0, limits.MOST_COPIES))
    return in_order(shape for shape in found.values() if shape.copies)


def _tulsa(field: Field) -> tuple[int, ...]:
    items = field.items(5, 5, msg_in("counted", "numbers"))
    return tuple(item.whole(0, limits.MOST_POINTS) for item in items)


def _clown_shapes(field: Field) -> tuple[ClownShape, ...]:
    found: dict[int, ClownShape] = {}
    for item in field.items(0, limits.MOST_CLOWN_SHAPES, msg_in("counted", "shapes")):
        entry = item.fields("name", "shape", "points")
        squares = _shape(entry["shape"])
        if (key := orientations(squares, False)[0]) in found:
            cause = msg("Turned round, this is the shape of {name}.")
            raise item.error(cause.filled(name=quoted(found[key].name)))
        name = read_name(entry["name"], f"Shape of {squares.bit_count()}")
        found[key] = ClownShape(name, squares, entry["points"].whole(0, limits.MOST_POINTS))
    return tuple(found.values())


def _deck(field: Field, known: Collection[str], unknown: Message) -> tuple[str, ...]:
    """In the cards' usual order, so that the order of a list never changes a deal."""
    found: list[str] = []
    for item in field.items(0, 2 * len(known), msg_in("counted", "cards")):
        if (card := item.choice(known, unknown)) in found:
            cause = msg("{card} is listed twice, but a deck holds a card once.")
            raise item.error(cause.filled(card=repr(card)))
        found.append(card)
    return tuple(card for card in known if card in found)
