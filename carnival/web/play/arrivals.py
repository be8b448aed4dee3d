"""A turn link arrives."""

from carnival import registry
from carnival.core.errors import BadLink
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.formats import links
from carnival.formats.notes import ByLink, Notes
from carnival.text import msg
from carnival.web import routes
from carnival.web.runtime.screen import Effects
from carnival.web.storage.merging import merge
from carnival.web.storage.open_save import OpenSave


def people(match: Match) -> list[int]:
    return [index for index, seat in enumerate(match.setup.seats) if not seat.bot]


def from_link(match: Match, tag: int, now: int) -> OpenSave:
    """The game as a device that has no seat in it would keep it."""
    link = ByLink(frozenset(people(match)), tag, len(match.moves), newcomer=not match.over)
    return OpenSave(match.id, match, Notes(link=link), now)


def received(opened: links.Opened, fx: Effects) -> routes.Game:
    match = opened.match
    if not registry.has(match.setup.game, "ui.by_link"):
        name = registry.about(match.setup.game).NAME
        raise BadLink(msg("{game} cannot be played by link.", game=name))
    outcome, save, before = merge(fx.profile.games, from_link(match, opened.tag, fx.profile.now()))
    if not before:
        fx.profile.persist()
    elif outcome == "advanced":
        moved = links.movers(match)[len(before.match.moves) :]
        if taken := (set(people(match)) - before.notes.away).intersection(moved):
            who = shown_name(save.match.setup.seats[min(taken)].name)
            fx.messages.toast(msg("The turn of {name} was played on another device.", name=who))
    elif outcome == "known" and (link := before.notes.link) and len(match.moves) < (link.sent or 0):
        fx.messages.toast(msg("That link is an old one. Here is the game as it stands."))
    return routes.Game(save.id)
