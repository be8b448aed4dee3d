"""A Fairground as eight rows of text, and the pieces that stand on it."""

import re

from carnival.formats.jsonfile import Field, quoted
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import (
    NAMES,
    PLOTS,
    SQUARES,
    beside,
    first_index,
    groups,
    names,
    union,
)
from carnival.text import msg_in

WALKWAY, SITE, NOTHING = ".", "#", "-"
LARGEST_ATTRACTION = 6
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_AUTOCORRECTED = {"…": "three full stops", "–": "hyphens", "—": "hyphens", "−": "hyphens"}


def _row_marks(field: Field, row: int) -> str:
    marks = "".join(field.text().split())
    for mark in marks[:100]:
        if mark in _AUTOCORRECTED:
            typed = _AUTOCORRECTED[mark]
            raise field.error(f"Row {row} has {mark!r}, which an editor may have made of {typed}.")
        if not mark.isalpha() and mark not in (WALKWAY, SITE, NOTHING):
            raise field.error(
                f"Row {row} has the character {mark!r}. Use '.' for a walkway, '#' for an open "
                "site, '-' for no foundation, or a letter for an attraction."
            )
    if len(marks) != 8:
        raise field.error(f"Row {row} must have 8 characters, not {len(marks)}: {quoted(marks)}.")
    return marks


def read_ground(field: Field) -> Fairground:
    """The walkways, sites and attractions of eight rows, the top one first."""
    marked: dict[str, int] = {}
    for index, row in enumerate(field.items(8, 8, msg_in("counted", "rows"))):
        for column, mark in enumerate(_row_marks(row, 8 - index)):
            mark = mark.casefold()
            marked[mark] = marked.get(mark, 0) | 1 << (7 - index) * 8 + column
    walkways, sites, empty = (marked.pop(mark, 0) for mark in (WALKWAY, SITE, NOTHING))
    for plot in PLOTS:
        if empty & plot not in (0, plot):
            raise field.error(
                f"The plot {', '.join(names(plot))} is not whole: "
                f"'-' stands on {', '.join(names(empty & plot))} but must fill all four or none."
            )
    attractions = sorted((one for mask in marked.values() for one in groups(mask)), key=first_index)
    for one in attractions:
        if one.bit_count() > LARGEST_ATTRACTION:
            raise field.error(
                f"The attraction at {NAMES[first_index(one)]} has {one.bit_count()} squares, but "
                f"{LARGEST_ATTRACTION} is the most. Give touching attractions different letters."
            )
    return Fairground(walkways, sites, tuple(attractions))


def _reading_order(squares: int) -> int:
    return first_index(int.from_bytes(squares.to_bytes(8, "big"), "little"))


def ground_rows(ground: Fairground) -> list[str]:
    """The reverse of `read_ground`. Past Z, letters return on attractions that do not touch."""
    marked = {WALKWAY: ground.walkways, SITE: ground.sites, NOTHING: ground.empty}
    for index, one in enumerate(sorted(ground.attractions, key=_reading_order)):
        letter = next(x for x in _LETTERS[index:] + _LETTERS if not marked.get(x, 0) & beside(one))
        marked[letter] = marked.get(letter, 0) | one
    marks = [next(m for m, mask in marked.items() if mask >> index & 1) for index in range(64)]
    return ["".join(marks[row * 8 : row * 8 + 8]) for row in reversed(range(8))]


def square_kind(ground: Fairground, square: int) -> str:
    if square & ground.walkways:
        return "a walkway"
    if square & ground.sites:
        return "an open site"
    return "an attraction" if square & ground.built else "an empty plot"


def read_squares(field: Field) -> int:
    """Squares named in a list, or in one text with commas or spaces between."""
    found: list[int] = []
    for item in (
        [field]
        if isinstance(field.value, str)
        else field.items(0, 64, msg_in("counted", "squares"))
    ):
        words = re.findall(r"[^\s,;]+", item.text().lower())
        if item is not field and len(words) < 2 or "".join(words) in SQUARES:
            words = ["".join(words)]
        for word in words:
            if word not in SQUARES:
                raise item.error(f"{quoted(word)} is not a square. They run from a1 to h8.")
            if SQUARES[word] in found:
                raise item.error(f"{word} is listed twice, but a square holds only one.")
            found.append(SQUARES[word])
    return union(found)
