"""What a finished game's result offers when friends play it on other devices."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.formats import leagues, links
from carnival.formats.notes import Notes
from carnival.web.runtime.screen import Effects
from carnival.web.storage import stored_leagues
from carnival.web.values import Action


class SendLastTurn(Action):
    pass


class Gather(Action):
    pass


class Friends(NamedTuple):
    turn_link: str = ""
    tag: int = 0
    league: str = ""  # its key


def friends_of(fx: Effects, match: Match, notes: Notes) -> Friends:
    if link := notes.link:
        return Friends(links.turn_link(match, link.tag), link.tag)
    kept = stored_leagues.load(fx.profile, key := leagues.league_key(match.setup))
    # Against one friend's result, the two games stand side by side already.
    gathered = kept and (kept.race or len(kept.names) > bool(notes.rival))
    return Friends(league=key if gathered else "")
