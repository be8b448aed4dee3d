"""The one loop that plays a game up to a point."""

from carnival import registry
from carnival.core.thinking import finish


def play_on(match, until=lambda match: False, level="random", stream=None):
    """To the end, or until the match suits: by a bot's moves, or by picks from `stream`."""
    while not match.over and not until(match):
        if stream:
            match = match.play(stream.choice(match.legal_moves()))
        else:
            match = match.play(*finish(registry.think(match, level)))
    return match


def finished(setup, level="random"):
    return play_on(registry.begin(setup), level=level)
