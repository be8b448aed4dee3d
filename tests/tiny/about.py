from typing import NamedTuple

NAME = "Matchsticks"
FAMILY = "tiny"
VERBATIM = ()


class Options(NamedTuple):
    pass


def editions(game_id):
    return (1,)


def title(game_id, options):
    return NAME


def level(options):
    return ""


def points(total):
    return f"{total} matches"
