"""Typed errors. Each message is one line that a player can read."""

from carnival.text import Text


class CarnivalError(ValueError):
    """Input that cannot be used. `reason` is the message before it is put into words."""

    def __init__(self, reason: Text = "") -> None:
        super().__init__(str(reason))  # scripts may read `args`, and expect plain text there
        self.reason = reason


class IllegalMove(CarnivalError):
    """A move that the rules do not allow now."""


class BadSetup(CarnivalError):
    """A set-up that no game can start from."""


class BadFile(CarnivalError):
    """A position, pack, save or export that cannot be read."""


class BadLink(CarnivalError):
    """A link or code that is cut, altered or not ours."""


class NewerVersion(CarnivalError):
    """Something that a later release wrote."""


class TooLarge(CarnivalError):
    """Input past a stated limit."""
