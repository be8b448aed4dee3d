"""What to light on a board to show how a line earns its points."""

from carnival.games.grand.lines.line import Working
from carnival.games.grand.model.grid import flood, names, union
from carnival.games.grand.scoring.scorer import TALL_TALE, SeatSheet
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.text import msg


def line_overlay(seat: SeatSheet, line_id: str) -> Overlay:
    """For one of a seat's lines, or for `TALL_TALE`. Any other id gives none."""
    if line_id == TALL_TALE and seat.tale:
        size = str(msg("size {size}", size=seat.tale.size))
        return Overlay(groups=(Group(seat.tale.attraction, size),), dim=True)
    found = (_overlay(entry.working) for entry in seat.entries if entry.line.id == line_id)
    return next(found, Overlay())


def _overlay(working: Working) -> Overlay:
    captions = sorted({caption for _, caption in working.groups})
    # Pieces of equal worth look alike, but sets that lie among each other must not.
    apart = any(not _whole(squares) for squares, _ in working.groups)
    groups = tuple(
        Group(squares, caption, index if apart else captions.index(caption))
        for index, (squares, caption) in enumerate(working.groups)
    )
    outlined = union(squares for squares, caption in working.groups if caption[:1] != "×")
    return Overlay(
        lit=working.squares & ~outlined,
        lit_spots=("bigtop",) * working.bigtop + ("entry-1", "entry-2") * working.entry,
        groups=groups,
        arrows=tuple((names(start)[0], names(end)[0]) for start, end in working.arrows),
        dim=bool(working.squares or working.bigtop),
    )


def _whole(squares: int) -> bool:
    return flood(squares & -squares, squares) == squares
