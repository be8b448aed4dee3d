"""What can be done at the table."""

from carnival.games.grand.model.moves import Move
from carnival.web.values import Action


class Take(Action):
    """A piece of the supply, which is nobody's until a board is tapped."""

    move: Move


class Reach(Action):
    """A tile of a Railyard that lies someone else's way, and so is not the mover's choice."""

    move: Move
    facing: int


class Choose(Action):
    move: Move
    seat: int = 0


class Decline(Action):
    phase: str
    seat: int = 0


class Square(Action):
    spot: str
    seat: int = 0


class Rotate(Action):
    seat: int = 0


class Flip(Action):
    seat: int = 0


class Peanut(Action):
    seat: int = 0


class Tool(Action):
    tool: str
    seat: int = 0


class Returns(Action):
    """Show or hide Knoxville's mixes of tickets."""

    seat: int = 0


class Rest(Action):
    """Whether the pass in hand stands for every turn that is left."""

    seat: int = 0


class PassOn(Action):
    """The turn of someone who rests has been on show for long enough."""


class Cancel(Action):
    """Put back all that the seat has chosen and not played."""

    seat: int = 0


class Confirm(Action):
    seat: int = 0


class Undo(Action):
    """The turn in hand, or else the last turn played."""


class TakeBack(Action):
    """Everyone has agreed to undo a turn after which a tile turned up."""


class Help(Action):
    pass


class Follow(Action):
    """One of the guide's offers."""

    offer: int


class Look(Action):
    """Whose place is large, where there is room for only one."""

    seat: int


class Face(Action):
    seat: int = 0


class Warned(Action):
    """The search for last chances has ended."""

    cards: tuple[tuple[str, ...], ...]  # by seat


class Hush(Action):
    """The time for cheers is over."""


class Forget(Action):
    """The time for remarks is over."""


class Card(Action):
    """The scoring card."""

    seat: int = 0


class Count(Action):
    """Lay a seat's score sheet over its own board, or take it off."""

    seat: int = 0


class Read(Action):
    """The words of one line or card, between the places."""

    topic: str


class PutAway(Action):
    """Those words."""


class Cards(Action):
    """The tricks and finales, in words."""


class Stars(Action):
    """The solo card's goals, in words."""


class Pieces(Action):
    pass


class Rules(Action):
    topic: str
