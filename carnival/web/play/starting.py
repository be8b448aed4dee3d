"""The ways into a saved game."""

from collections.abc import Mapping

from carnival import registry
from carnival.core.setup import Setup
from carnival.web import routes
from carnival.web.play.game_ui import front_ui
from carnival.web.play.names import stock_name
from carnival.web.runtime.screen import Effects
from carnival.web.storage.slot import Slot


def start_game(fx: Effects, setup: Setup, notes: Mapping[str, str] = {}) -> None:
    """Save a new game and sit down to it. A note "from" names the `Origin` of its result."""
    fx.nav.restart(_saved(fx, setup, notes))


def taken_up(fx: Effects, setup: Setup, key: str, value: str) -> routes.Game:
    """The game in progress whose notes have this key and value, or else a new one."""
    for game in fx.profile.library.playing():
        if game.notes.get(key) == value:
            return routes.Game(game.id)
    seats = tuple(
        seat._replace(name=("" if seat.bot else fx.profile.players.me) or stock_name(n, seat))
        for n, seat in enumerate(setup.seats)
    )
    notes = front_ui(setup.game).notes_for(setup, fx.env.today())
    return _saved(fx, setup._replace(seats=seats), {**notes, key: value})


def _saved(fx: Effects, setup: Setup, notes: Mapping[str, str]) -> routes.Game:
    slot = Slot.create(fx.profile.library, registry.begin(setup), dict(notes))
    fx.profile.persist()
    return routes.Game(slot.id)
