"""What can be done on the pad."""

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.ui.pad.worksheet import Player, Worksheet
from carnival.web.values import Action, Edit


class Step(Action):
    step: str


class Seat(Action):
    seat: int


class NextPlayer(Action):
    pass


class Undo(Action):
    pass


class Redo(Action):
    pass


class Clear(Action):
    pass


class Reopen(Action):
    pass


class OpenFile(Action):
    pass


class Picked(Action):
    name: str
    data: bytes


class Put(Action):
    """The board being copied is now this."""

    ground: Fairground


class Write(Action):
    """A figure has been entered or rubbed out."""

    sheet: Worksheet


class CopyBoard(Action):
    """So that the pad works this line out."""

    seat: int
    line: str


class Option(Action):
    """Changes how the table is set up."""


class City(Option):
    city: str


class Module(Option):
    module: str


class Difficulty(Option):
    level: str


class FinaleLevel(Option):
    level: str


class UseChosenPack(Option):
    pass


class AddPlayer(Option):
    name: str = ""  # takes the first seat that has none, if there is one


class RemovePlayer(Option):
    seat: int


class Name(Option, Edit):
    seat: int


class Reseat(Option):
    """Undoes a player's removal."""

    seat: int
    player: Player


class Revert(Option):
    """Undoes one step, whatever has been done since."""

    before: Worksheet
    after: Worksheet
