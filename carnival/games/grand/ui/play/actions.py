"""What can be done at the table."""

from carnival.games.grand.model.moves import Move, parse
from carnival.games.grand.ui.board.overlay import MIDDLES
from carnival.text import Text
from carnival.web.values import Action


class Choose(Action):
    move: Move


class Decline(Action):
    phase: str


class Square(Action):
    spot: str


class Rotate(Action):
    pass


class Flip(Action):
    pass


class Peanut(Action):
    pass


class Tool(Action):
    tool: str


class PutDown(Action):
    pass


class Returns(Action):
    """Show or hide Knoxville's mixes of tickets."""


class Confirm(Action):
    pass


class Finish(Action):
    """Choose and confirm in one tap."""

    move: Move


class Undo(Action):
    """The last step of the turn in hand, or else the last turn played."""


class Hint(Action):
    """The first of a game says what it costs before it is taken."""


class TakeHint(Action):
    pass


PLAYING = (
    Choose,
    Decline,
    Square,
    Rotate,
    Flip,
    Peanut,
    Tool,
    PutDown,
    Confirm,
    Finish,
    Undo,
    Hint,
    TakeHint,
)


class LayDrawn(Action):
    """Follows a blind draw that was made by tapping a plot."""

    square: int


class Hinted(Action):
    advice: tuple[tuple[Move, ...], Text, int]  # the moves, why, and the squares spoken of


class Advice(Action):
    hints: bool = True


class Begin(Action):
    """Put the briefing away."""


class Supply(Action):
    """Every attraction at once, where the tray has room for only a few."""


class Look(Action):
    seat: int


class StopLingering(Action):
    pass


class Face(Action):
    """Turn the view by a quarter."""


class Card(Action):
    """The scoring card."""


class Goal(Action):
    id: str


class Goals(Action):
    pass


class Races(Action):
    pass


class Pieces(Action):
    pass


class Rules(Action):
    topic: str


def at_spot(spot: str) -> Square | Choose:
    """The tap that one end of a drag stands for. A piece's spot is its move, as in "take-2"."""
    return Square(spot) if spot in MIDDLES else Choose(parse(spot.replace("-", " ")))
