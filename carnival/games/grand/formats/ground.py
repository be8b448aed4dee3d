"""A Fairground as eight rows of text, and the pieces that stand on it."""

import re

from carnival.formats.jsonfile import Field, quoted
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.text import Message, msg, msg_in

WALKWAY, SITE, NOTHING = ".", "#", "-"
LARGEST_ATTRACTION = 6
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_DOTS = msg("Row {row} has {mark}, which an editor may have made of three full stops.")
_DASH = msg("Row {row} has {mark}, which an editor may have made of hyphens.")
_AUTOCORRECTED = {"…": _DOTS, "–": _DASH, "—": _DASH, "−": _DASH}


def _row_marks(field: Field, row: int) -> str:
    marks = "".join(field.text().split())
    for mark in marks[:100]:
        if mark in _AUTOCORRECTED:
            raise field.error(_AUTOCORRECTED[mark].filled(row=row, mark=repr(mark)))
        if not mark.isalpha() and mark not in (WALKWAY, SITE, NOTHING):
            cause = msg(
                "Row {row} has the character {mark}. Use '.' for a walkway, '#' for an open site, "
                "'-' for no foundation, or a letter for an attraction."
            )
            raise field.error(cause.filled(row=row, mark=repr(mark)))
    if len(marks) != 8:
        cause = msg("Row {row} must have 8 characters, not {length}: {text}.")
        raise field.error(cause.filled(row=row, length=len(marks), text=quoted(marks)))
    return marks


def read_ground(field: Field) -> Fairground:
    """The walkways, sites and attractions of eight rows, the top one first."""
    marked: dict[str, int] = {}
    for index, row in enumerate(field.items(8, 8, msg_in("counted", "rows"))):
        for column, mark in enumerate(_row_marks(row, 8 - index)):
            mark = mark.casefold()
            marked[mark] = marked.get(mark, 0) | 1 << (7 - index) * 8 + column
    walkways, sites, empty = (marked.pop(mark, 0) for mark in (WALKWAY, SITE, NOTHING))
    for plot in grid.PLOTS:
        if empty & plot not in (0, plot):
            cause = msg(
                "The plot {plot} is not whole: '-' stands on {squares} but must fill all four or "
                "none."
            )
            whole, part = ", ".join(grid.names(plot)), ", ".join(grid.names(empty & plot))
            raise field.error(cause.filled(plot=whole, squares=part))
    attractions = [one for mask in marked.values() for one in grid.groups(mask)]
    attractions.sort(key=grid.first_index)
    for one in attractions:
        if one.bit_count() > LARGEST_ATTRACTION:
            cause = msg(
                "The attraction at {square} has {size} squares, but {most} is the most. Give "
                "touching attractions different letters."
            )
            square, size = grid.names(one)[0], one.bit_count()
            raise field.error(cause.filled(square=square, size=size, most=LARGEST_ATTRACTION))
    return Fairground(walkways, sites, tuple(attractions))


def _reading_order(squares: int) -> int:
    return grid.first_index(int.from_bytes(squares.to_bytes(8, "big"), "little"))


def ground_rows(ground: Fairground) -> list[str]:
    """The reverse of `read_ground`. Past Z, letters return on attractions that do not touch."""
    marked = {WALKWAY: ground.walkways, SITE: ground.sites, NOTHING: ground.empty}
    for index, one in enumerate(sorted(ground.attractions, key=_reading_order)):
        around = grid.beside(one)
        letter = next(x for x in _LETTERS[index:] + _LETTERS if not marked.get(x, 0) & around)
        marked[letter] = marked.get(letter, 0) | one
    marks = [next(m for m, mask in marked.items() if mask >> index & 1) for index in range(64)]
    return ["".join(marks[row * 8 : row * 8 + 8]) for row in reversed(range(8))]


def square_is(ground: Fairground, square: int) -> Message:
    kinds = (
        (ground.walkways, msg("{square} is a walkway")),
        (ground.sites, msg("{square} is an open site")),
        (ground.built, msg("{square} is an attraction")),
        (ground.empty, msg("{square} is an empty plot")),
    )
    return next(text for mask, text in kinds if mask & square).filled(square=grid.names(square)[0])


def read_squares(field: Field) -> int:
    """Squares named in a list, or in one text with commas or spaces between."""
    found: list[int] = []
    one_text = isinstance(field.value, str)
    for item in [field] if one_text else field.items(0, 64, msg_in("counted", "squares")):
        words = re.findall(r"[^\s,;]+", item.text().lower())
        if not one_text and len(words) < 2 or "".join(words) in grid.SQUARES:
            words = ["".join(words)]
        for word in words:
            if word not in grid.SQUARES:
                cause = msg("{text} is not a square. They run from a1 to h8.")
                raise item.error(cause.filled(text=quoted(word)))
            if grid.SQUARES[word] in found:
                cause = msg("{word} is listed twice, but a square holds only one.")
                raise item.error(cause.filled(word=word))
            found.append(grid.SQUARES[word])
    return grid.union(found)
