"""What can happen at the table. The lesson plays on the same table."""

from carnival.web.actions import Skipping
from carnival.web.values import Action


class Roll(Action):
    pass


class Go(Action):
    stop: str


class Astray(Action):
    """A tap on the board that hit no stop."""


class Arrive(Skipping):
    """The walk has been watched, or skipped."""


class Cheer(Action):
    """The walker has reached a ride."""


class Uncover(Action):
    pass


class Peek(Action):
    pass


class Unpeek(Action):
    """Back from the sheet to the fair."""


class Cross(Action):
    card: str


class Hint(Action):
    """A tap on the card that was found, in place of its twin on the sheet."""


class Note(Action):
    pass


class Topic(Action):
    card: str


class Whom(Action):
    seat: int


class Ask(Action):
    pass


class Proceed(Action):
    """Past a stage that asks nothing, by a tap or when its time is up."""


class Skip(Skipping):
    """The opening story, or the ending."""


class NameThief(Action):
    """A team would rather guess than roll."""


class Pick(Action):
    card: str


class Guess(Action):
    pass


class Unseal(Action):
    pass


class Repeat(Action):
    pass


class Prefer(Action):
    key: str
