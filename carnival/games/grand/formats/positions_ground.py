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
            raise field.error(
                msg(
                    "Row {row} has the character {mark}. Use '.' for a walkway, '#' for an open "
                    "site,"
                    " '-' for no foundation, or a letter for an attraction.",
                    row=row,
                    mark=repr(mark),
                )
            )
    if len(marks) != 8:
        raise field.error(
            msg(
                "Row {row} must have 8 characters, not {length}: {text}.",
                row=row,
                length=len(marks),
                text=quoted(marks),
            )
        )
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
                msg(
                    "The plot {plot} is not whole: '-' stands on {squares} but must fill all "
                    "four or "
                    "none.",
                    plot=", ".join(names(plot)),
                    squares=", ".join(names(empty & plot)),
                )
            )
    attractions = sorted((one for mask in marked.values() for one in groups(mask)), key=first_index)
    for one in attractions:
        if one.bit_count() > LARGEST_ATTRACTION:
            raise field.error(
                msg(
                    "The attraction at {square} has {size} squares, but {most} is the most. Give "
                    "touching attractions different letters.",
                    square=NAMES[first_index(one)],
                    size=one.bit_count(),
                    most=LARGEST_ATTRACTION,
                )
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


def square_is(ground: Fairground, square: int) -> Message:
    kinds = (
        (ground.walkways, msg("{square} is a walkway")),
        (ground.sites, msg("{square} is an open site")),
        (ground.built, msg("{square} is an attraction")),
        (ground.empty, msg("{square} is an empty plot")),
    )
    return next(text for mask, text in kinds if mask & square).filled(square=names(square)[0])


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
                raise item.error(
                    msg("{text} is not a square. They run from a1 to h8.", text=quoted(word))
                )
            if SQUARES[word] in found:
                raise item.error(
                    msg("{word} is listed twice, but a square holds only one.", word=word)
                )
            found.append(SQUARES[word])
    return union(found)
