"""What can be done on the pad."""

from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.ui.pad.worksheet import Player, Worksheet
from carnival.games.grand.ui.pickers import Choice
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


class UseChosenPack(Choice):
    pass


class AddPlayer(Choice):
    name: str = ""  # takes the first seat that has none, if there is one


class RemovePlayer(Choice):
    seat: int


class Name(Choice, Edit):
    seat: int


class Reseat(Choice):
    """Undoes a player's removal."""

    seat: int
    player: Player


class Revert(Choice):
    """Undoes one step, whatever has been done since."""

    before: Worksheet
    after: Worksheet
