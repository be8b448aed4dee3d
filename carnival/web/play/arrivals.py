"""A turn link meets the save of its game. A link only ever adds moves to it."""

from collections.abc import Mapping

from carnival import registry
from carnival.core.errors import BadLink, CarnivalError
from carnival.core.match import Match
from carnival.core.names import is_stock, shown_name
from carnival.formats import links
from carnival.text import msg
from carnival.web import routes
from carnival.web.play import by_link
from carnival.web.play.by_link import AWAY, FORKS, NEWCOMER, SEEN, SENT, TAG
from carnival.web.runtime.screen import Effects
from carnival.web.storage.open_save import OpenSave, new_save, open_save

_MOST_FORKS = 4


def people(match: Match) -> list[int]:
    return [index for index, seat in enumerate(match.setup.seats) if not seat.bot]


def movers(match: Match) -> list[int]:
    """The seat that made each move."""
    return [match.game.seat(state) or 0 for state in match.states[:-1]]


def last_person(match: Match) -> int | None:
    return next((s for s in reversed(movers(match)) if not match.setup.seats[s].bot), None)


def shared_moves(first: Match, second: Match) -> int:
    pairs = enumerate(zip(first.moves, second.moves, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(first.moves), len(second.moves)))


def forks(match: Match, notes: Mapping[str, str]) -> list[tuple[str, Match]]:
    """The kept links that still contradict the game."""
    found = []
    for link in notes.get(FORKS, "").split()[:_MOST_FORKS]:
        try:
            other = links.open_link(link)
        except CarnivalError:
            continue
        alike = by_link.save_id(other.setup, 0) == by_link.save_id(match.setup, 0)
        if alike and shared_moves(match, other) < len(other.moves):
            found.append((link, other))
    return found


def rewrite(fx: Effects, game_id: str, match: Match, notes: Mapping[str, str]) -> None:
    """The match is played again, because its states hold the names too."""
    games, kept = fx.profile.games, {name: text for name, text in notes.items() if text}
    open_save(games, game_id).saved(games, registry.replay(match.record), kept)


def adopt(fx: Effects, game_id: str, ours: Match, notes: Mapping[str, str], theirs: Match) -> None:
    """Go on from a link's moves. Each device has the last word on its own seats' names."""
    away, shared = by_link.away(notes), shared_moves(ours, theirs)
    for index, (seat, sent) in enumerate(zip(ours.setup.seats, theirs.setup.seats, strict=True)):
        if index not in away or is_stock(sent.name):
            theirs = links.signed(theirs, index, seat.name)
    seen = min(shared, by_link.count(notes, SEEN) if notes.get(SEEN) else shared)
    marks = {SENT: str(len(theirs.moves)), SEEN: str(seen) if seen < len(theirs.moves) else ""}
    rewrite(fx, game_id, theirs._replace(hints=max(ours.hints, theirs.hints)), {**notes, **marks})


def _keep_fork(fx: Effects, save: OpenSave, theirs: Match, link: str) -> None:
    """Of two links on one line of play, the longer says it all."""
    known = forks(save.match, save.notes)
    if all(shared_moves(theirs, other) < len(theirs.moves) for _, other in known):
        others = [text for text, other in known if shared_moves(theirs, other) < len(other.moves)]
        rewrite(fx, save.id, save.match, {**save.notes, FORKS: " ".join([link, *others])})


def _meet(fx: Effects, save: OpenSave, theirs: Match, link: str) -> None:
    ours, notes = save.match, save.notes
    shared = shared_moves(ours, theirs)
    if shared == len(ours.moves):
        here = set(people(ours)) - by_link.away(notes)
        if taken := here.intersection(movers(theirs)[shared:]):
            name = shown_name(ours.setup.seats[min(taken)].name)
            fx.messages.toast(msg("The turn of {name} was played on another device.", name=name))
        adopt(fx, save.id, ours, notes, theirs)
    elif shared < len(theirs.moves):
        _keep_fork(fx, save, theirs, link)
    elif shared < by_link.count(notes, SENT):
        fx.messages.toast(msg("That link is an old one. Here is the game as it stands."))


def received(opened: links.Opened, fx: Effects) -> routes.Game:
    match, games = opened.match, fx.profile.games
    if not registry.has(match.setup.game, "ui.by_link"):
        name = registry.about(match.setup.game).NAME
        raise BadLink(msg("{game} cannot be played by link.", game=name))
    game_id = by_link.save_id(match.setup, opened.tag)
    if games.text(game_id) is not None:
        _meet(fx, open_save(games, game_id), match, links.turn_link(match, opened.tag))
        return routes.Game(game_id)
    notes = {AWAY: by_link.away_note(people(match)), TAG: str(opened.tag)}
    notes |= {SENT: str(len(match.moves))} | ({} if match.over else {NEWCOMER: "yes"})
    new_save(games, match, notes, game_id)
    fx.profile.persist()
    return routes.Game(game_id)
