"""The actions that screens share, and the events that every screen is sent."""

from carnival.text import Text
from carnival.web.values import Action, Edit, Route


class Open(Action):
    route: Route


class Back(Action):
    pass


class Home(Action):
    pass


class Close(Action):
    """The dialog."""


class Say(Action):
    """A toast, for telling why a tap does nothing."""

    text: Text


class Skipping(Action):
    """Cuts a show short. What comes next takes no tap that was meant for the show."""


class Mute(Action):
    pass


class Theme(Action):
    theme: str


class Language(Edit):
    """A language's code, or "" for the browser's own."""


class ExportAll(Action):
    pass


class Update(Action):
    """Switch to the newest version of the app."""


class More(Action):
    """A screen's further ways on. This and the next three are the screen's to take."""


class Paste(Action):
    """A link or code."""


class Challenge(Action):
    """Send this deal to a friend."""


class Export(Action):
    """This game."""


class Event(Action):
    """Sent by the app or the device, and free to be ignored."""


class Entered(Event):
    """The screen has come to the front, for the first time or again: start sounds and tasks."""


class Concealed(Event):
    """The tab was hidden or another screen came in front: cover any secret."""


class Reopened(Event):
    """Forward has brought a dialog back: start again whatever ended when it closed."""


class Refreshed(Event):
    """Storage, the date or the device may have changed, or a dialog has closed: read them again."""


class Drag(Event):
    """A finger that has left the spot where it landed; one that stays there is a tap.

    "move" comes for each new spot, then exactly one "end" or "cancel". A cancelled touch, a second
    finger, a turned tablet and a lift outside every spot all cancel: put back what "move" changed.
    """

    phase: str
    path: tuple[str, ...]  # every spot crossed, in order, the first being where it began
