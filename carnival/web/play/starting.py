"""The ways into a saved game."""

from collections.abc import Callable

from carnival import registry
from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.formats.notes import NO_NOTES, ByLink, Notes
from carnival.web import routes
from carnival.web.play.game_ui import front_ui, visit_of
from carnival.web.play.names import named
from carnival.web.runtime.screen import Effects
from carnival.web.storage.open_save import new_save, open_save
from carnival.web.storage.saved_games import UNPAGED
from carnival.web.storage.summary import Summary


def start_game(fx: Effects, setup: Setup, notes: Notes = NO_NOTES) -> None:
    """Save a new game and sit down to it."""
    fx.nav.restart(new_game(fx, setup, notes))


def take_up(fx: Effects, setup: Setup, tie: Callable[[Notes], Notes]) -> routes.Game:
    """One person's game of this deal in progress, or else a new one. `tie` notes what led to it.

    A deal is one game, whether the player comes to it from home, by a challenge or by a result.
    """
    games, setup = fx.profile.games, registry.checked(setup)
    notes = tie(front_ui(setup.game).deal_notes(setup, visit_of(fx)))

    def same(game: Summary) -> bool:
        if notes.daily and game.notes.daily == notes.daily:
            return True
        deal = Setup(game.game, game.seed, setup.seats, game.options, game.edition)
        people = [not seat.bot for seat in game.seats] == [not seat.bot for seat in setup.seats]
        return deal == setup and people and not (game.by_link or game.over)

    # A challenge to a daily that is finished here leads to that result.
    tries = games.playing() + (games.finished(UNPAGED) if notes.challenge else [])
    for game in filter(same, tries):
        try:
            save = open_save(games, game.id)
        except CarnivalError:
            continue
        tied = tie(save.notes)._replace(origin=save.notes.origin or notes.origin)
        if tied != save.notes:
            save.saved(games, save.match, tied)
        return routes.Game(save.id)
    seats = named([seat._replace(name=fx.profile.players.me) for seat in setup.seats])
    return new_game(fx, setup._replace(seats=seats), notes)


def answer(fx: Effects, sent: Match, link: str) -> routes.Game:
    """Play the deal of a friend's result, against it."""
    from carnival.formats import links

    table = links.for_one(sent.setup, links.sender_seat(sent))
    return take_up(fx, table, lambda notes: notes._replace(rival=link))


def new_game(fx: Effects, setup: Setup, notes: Notes) -> routes.Game:
    seats = fx.profile.players.identified(setup.seats, notes.away)
    match = registry.begin(setup._replace(seats=seats))
    if notes.link:
        from carnival.formats.links import linked_id

        notes = notes._replace(link=ByLink(notes.away, tag := fx.env.new_seed()))
        match = match._replace(id=linked_id(match.setup, tag))
    save = new_save(fx.profile.games, match, notes)
    fx.profile.persist()
    return routes.Game(save.id)
