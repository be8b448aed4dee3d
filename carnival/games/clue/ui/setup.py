"""The ways into a new game, and Clue Carnival's half of the set-up screen."""

from typing import NamedTuple

from carnival.core.setup import Seat, Setup
from carnival.formats.notes import Habits, Notes
from carnival.games.clue import about
from carnival.games.clue.rules.game import MOST
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.actions import Prefer
from carnival.games.clue.ui.pieces import sign
from carnival.games.clue.ui.preferences import nudge_switches, preferences, switches, toggled
from carnival.games.clue.ui.routes import ClueGame, ClueLesson, ClueRules, ClueSetup
from carnival.text import msg
from carnival.web import routes
from carnival.web.actions import Open, Refreshed
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import button, card, choices, control, icon_button
from carnival.web.play.names import named
from carnival.web.play.starting import new_game
from carnival.web.runtime.screen import Effects, Screen, open_route
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

# From the youngest players' game up, each with its pictures.
_OFFERS = {
    "clue-team": (("thief", "gate"), msg("For the youngest. Catch the thief together.")),
    "clue-simple": (("who", "when"), msg("Everyone has a secret sheet. Guess who and when.")),
    "clue-clever": (("who", "when", "where"), msg("Guess where too, and ask questions.")),
}
_TEAM = "clue-team"
_RECENT = 50  # finished games to look through for the last one of ours


class Variant(Action):
    game: str


class Level(Action):
    level: str


class ClueOptions(NamedTuple):
    game: str
    level: str
    notes: Notes
    can_speak: bool

    @property
    def work(self) -> tuple[str, str, Notes]:
        return self.game, self.level, self.notes

    def seat_range(self) -> tuple[int, int]:
        return VARIANTS[self.game].fewest, MOST

    def applied(self, setup: Setup) -> Setup:
        options = about.Options(self.level if VARIANTS[self.game].team else "")
        return setup._replace(game=self.game, options=options)

    def view(self, setup: Setup) -> Html:
        label = msg("How quick is the thief?")
        level = VARIANTS[self.game].team and h.div["clue-level"](
            h.span(label), choices(label, Level, about.LEVELS.items(), self.level)
        )
        why = h.p["soft small"](msg("A nudge shows a young player where to look next."))
        nudges = nudge_switches(setup, self.notes)
        helps = switches(setup, self.notes, self.can_speak)
        return fragment(
            card(msg("Which game?"), (h.div["clue-variants"](map(self._variant, _OFFERS)), level)),
            card(msg("A little help"), (helps, nudges and h.div["clue-nudges"](nudges, why))),
        )

    def _variant(self, game: str) -> Html:
        signs, pitch = _OFFERS[game]
        title = h.strong["display"](VARIANTS[game].title)
        body = h.span["clue-kinds"](map(sign, signs)), title, h.small(pitch)
        return control(body, Variant(game), aria_pressed=game == self.game)

    def for_seats(self, setup: Setup) -> Child:
        return None

    def tools(self) -> Child:
        learn = Open(ClueLesson(self.game, returns=True))
        return (
            button(msg("Learn"), learn, icon_name="hint"),
            icon_button("book", msg("Rules"), Open(ClueRules(self.game))),
        )

    def update(self, action: Action, setup: Setup, fx: Effects) -> "ClueOptions | None":
        match action:
            case Variant(game):
                return self._replace(game=game)
            case Level(level):
                return self._replace(level=level)
            case Prefer(key):
                return self._replace(notes=toggled(self.notes, key, preferences(setup, self.notes)))
            case Refreshed():
                return self._replace(can_speak=fx.audio.can_speak())
        return None


def open_options(
    setup: Setup, notes: Notes, work: tuple[str, str, Notes] | None, fx: Effects
) -> ClueOptions:
    level = setup.options and setup.options.difficulty or "easy"
    return ClueOptions(*work or (setup.game, level, notes), fx.audio.can_speak())


def _last_played(fx: Effects) -> Summary | None:
    games = fx.profile.games
    ours = (game for game in (*games.playing(), *games.finished(_RECENT)) if game.game in VARIANTS)
    return max(ours, key=lambda game: game.updated, default=None)


def _seats(fx: Effects, game: str) -> tuple[Seat, ...]:
    """Whoever played last. A team needs no bot, so it gets one only by asking."""
    last = fx.profile.settings.seats(about.FAMILY) or ()
    return tuple(seat for seat in last if not (seat.bot and game == _TEAM)) or (Seat("", "red"),)


def open_setup(route: ClueSetup, fx: Effects) -> Screen:
    last = None if route.game else _last_played(fx)
    game, options = (last.game, last.options) if last else (route.game or _TEAM, None)
    return open_route(routes.NewGame(game, Setup(game, 0, _seats(fx, game), options)), fx)


def open_game(route: ClueGame, fx: Effects) -> Screen:
    """The game that this led to before, if it is unfinished."""
    options, last = about.Options("easy"), _last_played(fx)
    for game in fx.profile.games.playing():
        if (game.game, game.options, len(game.seats)) == (_TEAM, options, 1):
            return open_route(routes.Game(game.id), fx)
    setup = Setup(_TEAM, fx.env.new_seed(), named(_seats(fx, _TEAM)[:1]), options)
    habits = last.notes.habits._replace(automatic=None) if last else Habits()
    return open_route(new_game(fx, setup, Notes(habits)), fx)
