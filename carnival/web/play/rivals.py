"""The finished game of whoever sent a deal."""

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.web.storage.slot import Slot


def rival_of(slot: Slot) -> Match | None:
    if "rival" not in slot.notes:
        return None
    from carnival.formats.links import open_link

    try:
        rival = open_link(slot.notes["rival"])
    except CarnivalError:
        return None
    same_deal = rival.setup._replace(seats=slot.match.setup.seats) == slot.match.setup
    same_table = len(rival.setup.seats) == len(slot.match.setup.seats)
    return rival if rival.over and same_deal and same_table else None
