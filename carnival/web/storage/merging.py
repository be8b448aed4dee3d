"""The one way in for a game from elsewhere: a link, a file, another tab or the bin.

A merge never loses a move. A game that is here goes on to the furthest move of the two.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Literal, NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.identity import line_id
from carnival.core.match import Match
from carnival.core.names import is_stock
from carnival.core.setup import Seat
from carnival.formats import links
from carnival.formats.notes import ByLink, Notes
from carnival.web.storage.open_save import OpenSave, open_save, replayed_save, reseated
from carnival.web.storage.saved_games import SavedGames

_MOST_FORKS = 4


class Merged(NamedTuple):
    # "forked" is a game by link that now has two versions, between which the player chooses.
    outcome: Literal["added", "advanced", "known", "forked"]
    save: OpenSave  # as it is to be stored
    before: OpenSave | None = None

    @property
    def changed(self) -> bool:
        return self.before is None or self.save.game != self.before.game


def merged(theirs: OpenSave, lines: Mapping[str, str]) -> Merged:
    """What becomes of a game, given the saves of its identity by their ids. Writes nothing."""
    ours = [save for save in _readable(lines) if _same_deal(save.match, theirs.match)]
    for save in ours:
        if save.match.shared_moves(theirs.match) == len(theirs.match.moves):
            return Merged("known", _joined(save, theirs, save.match), save)
    for save in ours:
        if save.match.shared_moves(theirs.match) == len(save.match.moves):
            return Merged("advanced", adopted(save, theirs), save)
    if linked := next((save for save in ours if save.notes.link), None):
        return Merged("forked", _with_fork(linked, theirs.match), linked)
    ids = (line_id(theirs.match.id, line) for line in count(1))
    free = next(game_id for game_id in ids if game_id not in lines)
    return Merged("added", theirs._replace(id=free, text=None, revision=0))


def merge(games: SavedGames, theirs: OpenSave) -> Merged:
    games.players.hear_of(theirs.match.setup.seats)
    ids = games.lines().get(theirs.match.id, [])
    found = merged(theirs, {game_id: games.text(game_id) or "" for game_id in ids})
    return found._replace(save=found.save.put(games)) if found.changed else found


def caught_up(games: SavedGames, save: OpenSave) -> OpenSave:
    """The other tab's game, or a line of its own for this one if that would lose moves of ours."""
    try:
        theirs = open_save(games, save.id)
        if save.stored and theirs.revision > save.revision:  # it has seen our moves
            return theirs
    except CarnivalError:
        pass
    found = merge(games, save).save
    return open_save(games, found.id)._replace(stored=found.stored)


def adopted(ours: OpenSave, theirs: OpenSave) -> OpenSave:
    """Our save, gone on to their moves."""
    save = _joined(ours, theirs, theirs.match)._replace(updated=theirs.updated)
    if not (link := save.notes.link):
        return save
    shared = ours.match.shared_moves(theirs.match)
    seen = shared if link.seen is None else min(shared, link.seen)
    return save._replace(notes=save.notes.with_link(seen=seen))


def forks(match: Match, link: ByLink) -> list[tuple[str, Match]]:
    """The kept links that still contradict the game."""
    found = []
    for text in link.forks[:_MOST_FORKS]:
        try:
            other = links.open_link(text)
        except CarnivalError:
            continue
        if _same_deal(match, other) and match.shared_moves(other) < len(other.moves):
            found.append((text, other))
    return found


def _with_fork(save: OpenSave, theirs: Match) -> OpenSave:
    """Of two links on one line of play, the longer says it all."""
    link = save.notes.link or ByLink()
    known = forks(save.match, link)
    if any(theirs.shared_moves(other) == len(theirs.moves) for _, other in known):
        return save
    others = [text for text, other in known if theirs.shared_moves(other) < len(other.moves)]
    kept = links.turn_link(theirs, link.tag), *others
    return save._replace(notes=save.notes.with_link(forks=kept))


def _readable(lines: Mapping[str, str]) -> Iterator[OpenSave]:
    for game_id, text in lines.items():
        try:
            yield replayed_save(game_id, text)
        except CarnivalError:
            continue


def _same_deal(ours: Match, theirs: Match) -> bool:
    return links.linked_id(ours.setup, 0) == links.linked_id(theirs.setup, 0)


def _joined(ours: OpenSave, theirs: OpenSave, match: Match) -> OpenSave:
    """The match, with all that either copy knows of its people and its notes."""
    notes, later = _notes(ours.notes, theirs.notes, len(match.moves)), match is theirs.match
    pairs = enumerate(zip(ours.match.setup.seats, theirs.match.setup.seats, strict=True))
    seats = tuple(_seat(*pair, later and index in ours.notes.away) for index, pair in pairs)
    hints = max(ours.match.hints, theirs.match.hints)
    match = reseated(match._replace(hints=hints, id=ours.match.id), seats)
    return ours._replace(match=match, notes=notes)


def _seat(ours: Seat, theirs: Seat, their_word: bool) -> Seat:
    """Each device has the last word on who sits in its own seats, and each person on their name."""
    if ours.person and ours.person == theirs.person:
        taken = theirs.renames > ours.renames
    elif their_word or (not ours.person and is_stock(ours.name)):
        taken = bool(theirs.person) or not is_stock(theirs.name)
    else:
        taken = not ours.person and ours.name == theirs.name
    return theirs._replace(colour=ours.colour) if taken else ours


def _notes(ours: Notes, theirs: Notes, moves: int) -> Notes:
    """What is of this device stays, and what is of the game is pooled."""
    link = ours.link
    if link and theirs.link:
        link = theirs.link if link.newcomer and not theirs.link.newcomer else link
        sent = [each.sent for each in (link, theirs.link) if each.sent is not None]
        link = link._replace(sent=min(max(sent), moves) if sent else None)
    return ours._replace(
        link=link,
        origin=ours.origin or theirs.origin,
        daily=ours.daily or theirs.daily,
        challenge=ours.challenge or theirs.challenge,
        rival=ours.rival or theirs.rival,
        league=ours.league or theirs.league,
        guided=ours.guided | theirs.guided,
    )
