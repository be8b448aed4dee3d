"""A move is one small decision, with a short text form.

| Text | Decision |
|---|---|
| `cover 3`, `spend 2`, `pass`, `end` | Cover a number, add peanuts, do nothing, end the turn |
| `take 2`, `keep 1` | A Railyard slot; which of a surveyor's three tiles |
| `lay c3 #./##` | A foundation: its bottom-left square, then its rows from the top |
| `spare`, `sweep` | Take a mini foundation; redeal the Railyard |
| `pick 4`, `pick`, `build a1 a2` | The pack's fourth shape, or the reserved one; its squares |
| `clowns a1 a2` | Clowns for the new attraction, or as a gift |
| `guest c3`, `guest`, `encore c3` | A guest to move, one from an Entry, one that stays |
| `walk d5`, `bigtop` | Where it ends; `bigtop` is also the gift of a guest |
| `light e6`, `ticket e6`, `barker b2` | A diagonal attraction; a ticket's square; the barker's |
| `pave c3`, `dig c3`, `refill` | A mini as a walkway, as a site; a guest for the empty Entry |
| `return 1`, `give e6`, `claim` | Knoxville: a return with 1 golden, its tickets; a size bonus |
| `reserve 4`, `finale 2` | A shape from the box; a finale by its place in the deal |
| `skip` | Decline what is offered |
"""

import re
from functools import cache
from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.text import msg


class Move(NamedTuple):
    verb: str
    number: int = 0
    squares: int = 0
    sites: int = 0  # which of a foundation's squares are sites

    def __str__(self) -> str:
        if self.verb == "lay" and self.squares:
            return f"lay {grid.names(self.squares)[0]} {_tile_text(self.squares, self.sites)}"
        number = [str(self.number)] if self.number else []
        return " ".join([self.verb, *number, *grid.names(self.squares)])


PASS = Move("pass")
END = Move("end")
SKIP = Move("skip")
SPARE = Move("spare")
SWEEP = Move("sweep")
CLAIM = Move("claim")
REFILL = Move("refill")
BIGTOP = Move("bigtop")
ENTRY_GUEST = Move("guest")
PICK_RESERVED = Move("pick")

_VERBS = re.compile(
    "cover|spend|pass|end|take|keep|spare|sweep|pick|build|clowns|guest|encore|walk|bigtop|"
    "light|ticket|barker|pave|dig|refill|return|give|claim|reserve|finale|skip"
)
_LONGEST_TEXT = 64


@cache
def _row_moves(verb: str, row: int) -> tuple[Move, ...]:
    return tuple(Move(verb, 0, square) for square in grid.singles(row))


def on_each(verb: str, squares: int) -> list[Move]:
    """One move for each square. Whole rows are cached, as listing moves is the hot path."""
    moves: list[Move] = []
    for row in grid.ROWS:
        if not squares:
            break
        if part := squares & row:
            moves += _row_moves(verb, part)
            squares ^= part
    return moves


@cache
def numbered(verb: str, highest: int) -> tuple[Move, ...]:
    return tuple(Move(verb, number) for number in range(1, highest + 1))


def _tile_text(squares: int, sites: int) -> str:
    rows = (grid.singles(squares & row) for row in reversed(grid.ROWS))
    return "/".join("".join("#" if bit & sites else "." for bit in row) for row in rows if row)


def _parse_lay(corner: str, tile: str) -> Move:
    rows = tile.split("/")
    squares = grid.drawn("#" * len(row) for row in rows)
    at = grid.SQUARES[corner]
    if set(tile) - set("#./") or squares > grid.ALL or not squares:
        raise ValueError(tile)
    if not grid.anchors(grid.normalised(squares), grid.ALL) & at or squares * at > grid.ALL:
        raise ValueError(tile)
    return Move("lay", 0, squares * at, grid.drawn(rows) * at)


def parse(text: str) -> Move:
    try:
        verb, *rest = text.lower().split() if len(text) <= _LONGEST_TEXT else []
        if verb == "lay":
            corner, tile = rest
            return _parse_lay(corner, tile)
        if not _VERBS.fullmatch(verb):
            raise ValueError(verb)
        number = int(rest.pop(0)) if rest and rest[0].isdigit() else 0
        return Move(verb, number, grid.union(grid.SQUARES[name] for name in rest))
    except (ValueError, KeyError):
        cause = msg("{text} is not a move of this game.", text=repr(text[:_LONGEST_TEXT]))
        raise IllegalMove(cause) from None
