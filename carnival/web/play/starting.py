"""The ways into a saved game."""

from collections.abc import Mapping

from carnival import registry
from carnival.core.setup import Setup
from carnival.web import routes
from carnival.web.play import by_link
from carnival.web.play.game_ui import front_ui
from carnival.web.play.names import named
from carnival.web.runtime.screen import Effects
from carnival.web.storage.open_save import new_save, open_save
from carnival.web.storage.saved_games import UNPAGED

RACE = "race"  # a note that makes set-up deal for everyone's phones, and not for this device


def start_game(fx: Effects, setup: Setup, notes: Mapping[str, str] = {}) -> None:
    """Save a new game and sit down to it. A note "from" names the `Origin` of its result."""
    if RACE in notes:
        from carnival.formats import links

        return fx.nav.restart(routes.Race(links.challenge_link(links.for_one(setup))))
    fx.nav.restart(_saved(fx, setup, notes))


def taken_up(
    fx: Effects, setup: Setup, key: str, value: str, notes: Mapping[str, str] = {}
) -> routes.Game:
    """The game in progress whose notes have this key and value, or else a new one.

    A daily challenge is one game, whether the player comes to it from home or by a friend's link.
    """
    games, playing = fx.profile.games, fx.profile.games.playing()
    notes = notes or front_ui(setup.game).notes_for(setup, fx.env.today())
    if begun := [game for game in playing if game.notes.get(key) == value]:
        return routes.Game(begun[0].id)
    if date := notes.get("daily"):
        tries = playing + (games.finished(UNPAGED) if key == "challenge" else [])
        if same := [game for game in tries if game.notes.get("daily") == date]:
            save = open_save(games, same[0].id)
            return routes.Game(save.saved(games, save.match, {**save.notes, key: value}).id)
    seats = named([seat._replace(name=fx.profile.players.me) for seat in setup.seats])
    return _saved(fx, setup._replace(seats=seats), {**notes, key: value})


def _saved(fx: Effects, setup: Setup, notes: Mapping[str, str]) -> routes.Game:
    match, game_id = registry.begin(setup), ""
    kept = {name: text for name, text in notes.items() if name not in by_link.OF_ONE_GAME}
    if by_link.AWAY in kept:
        kept[by_link.TAG] = str(tag := fx.env.new_seed())
        game_id = by_link.save_id(match.setup, tag)
    save = new_save(fx.profile.games, match, kept, game_id)
    fx.profile.settings.note_family(registry.about(setup.game).FAMILY)
    fx.profile.persist()
    return routes.Game(save.id)
