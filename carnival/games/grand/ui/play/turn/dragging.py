"""A drag does what taps on its two ends would do, and shows it on the way."""

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import BIGTOP, Move, parse
from carnival.games.grand.model.state import Phase
from carnival.games.grand.ui.board.overlay import MIDDLES
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import msg


def picked_up(choice: Choice, spot: str) -> Choice:
    """With whatever is at the spot in hand."""
    if spot not in MIDDLES:
        return choice if spot == "held" else choice.choose(parse(spot.replace("-", " ")))
    walk = choice.draft.made("walk")
    on_walker = walk and walk.squares == grid.SQUARES.get(spot)
    guest = choice.draft.made("guest") if on_walker else choice.guest_at(spot)
    return choice.choose(guest) if guest and not choice.tool else choice


def dropped(held: Choice, start: str, spot: str) -> Choice:
    """With what was picked up at `start` let go over `spot`."""
    if spot not in MIDDLES or held.draft.blind:
        return held
    square, stop = grid.SQUARES.get(spot, 0), held.placing
    if stop and not held.tool:
        slid = _slid(stop.move, grid.SQUARES.get(start, 0), square) if stop.move else None
        if slid and slid in stop.legal:
            return held.choose(slid)._replace(pivot=square)
        return held.moved_to(square)
    if held.draft.phase == Phase.WALK and not held.tool:
        if spot == start or not (square or spot == "bigtop"):
            return held
        return held.choose(Move("walk", 0, square) if square else BIGTOP)
    if held.tool or held.draft.at(Phase.BARKER):
        return held.tapped(spot) or held
    raise IllegalMove(msg("There is nothing to move there."))


def _slid(placed: Move, grip: int, square: int) -> Move | None:
    """The placed piece, moved so that the square which the finger gripped is under it."""
    if not grip & placed.squares or not square:
        return None
    return placed._replace(
        squares=placed.squares * square // grip, sites=placed.sites * square // grip
    )
