"""What can be done in the pack editor."""

from carnival.web.values import Action, Edit


class PackName(Edit):
    pass


class Section(Action):
    section: str


class Undo(Action):
    pass


class Export(Action):
    pass


class Use(Action):
    pass


class Attraction(Action):
    """Sketch the attraction with these squares, or a new one."""

    squares: int = 0


class Clowns(Action):
    squares: int = 0


class Change(Action):
    """Alters one section of the pack."""


class Reset(Change):
    pass


class Tile(Change):
    sites: int
    copies: int


class Face(Change):
    index: int
    side: int
    bit: int


class AddDouble(Change):
    pass


class DropDouble(Change):
    index: int


class Tulsa(Change):
    index: int
    points: int


class Copies(Change):
    squares: int
    copies: int


class Points(Change):
    squares: int
    points: int


class Trick(Change):
    card: str


class Finale(Change):
    card: str


class Reshape(Change):
    """The shape `old`, or a new one for 0, takes these squares, or goes for 0."""

    clowns: bool
    old: int
    name: str = ""
    squares: int = 0
