"""The score pad: copy cardboard Fairgrounds by finger, and have them scored."""

from carnival.web.screen import Host, Screen


def open_screen(host: Host, argument: str) -> Screen:
    """The pad as it was left, or the sheet in a position link."""
    from carnival.games.grand.ui.pad.screens import Pad, Received

    return Received(host, argument) if argument else Pad(host)
