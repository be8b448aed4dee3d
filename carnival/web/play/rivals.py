"""The finished game of whoever sent a deal."""

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.web.storage.open_save import OpenSave


def rival_of(save: OpenSave) -> Match | None:
    if not save.notes.rival:
        return None
    from carnival.formats.links import open_link

    try:
        rival = open_link(save.notes.rival)
    except CarnivalError:
        return None
    same_deal = rival.setup._replace(seats=save.match.setup.seats) == save.match.setup
    same_table = len(rival.setup.seats) == len(save.match.setup.seats)
    return rival if rival.over and same_deal and same_table else None
