"""Clue Carnival's half of the set-up screen."""

from typing import NamedTuple

from carnival.core.setup import Setup
from carnival.games.clue.rules.game import MOST
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.actions import Prefer
from carnival.games.clue.ui.pieces import sign
from carnival.games.clue.ui.preferences import Notes, switches, toggled
from carnival.games.clue.ui.routes import ClueLesson, ClueRules
from carnival.text import msg
from carnival.web.actions import Open, Refreshed
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import button, card, control
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

_ABOUT = {
    "clue-simple": msg("Who and when. Six rides, five rounds."),
    "clue-clever": msg("And where. Nine rides, questions and Secret Paths."),
}


class Variant(Action):
    game: str


class ClueOptions(NamedTuple):
    game: str
    notes: Notes
    can_speak: bool

    @property
    def work(self) -> str:
        return self.game

    def seat_range(self) -> tuple[int, int]:
        return VARIANTS[self.game].fewest, MOST

    def applied(self, setup: Setup) -> Setup:
        return setup._replace(game=self.game)

    def view(self, setup: Setup) -> Html:
        learn = button(msg("Show me how"), Open(ClueLesson(self.game)), icon_name="hint")
        rules = button(msg("Rules"), Open(ClueRules()), icon_name="book")
        helps = switches(self.notes, self.can_speak), h.div["row"](learn, rules)
        return fragment(
            card(msg("Which game?"), h.div["clue-variants"](map(self._variant, _ABOUT))),
            card(msg("A little help"), helps),
        )

    def _variant(self, game: str) -> Html:
        variant = VARIANTS[game]
        signs = h.span["clue-kinds"](map(sign, variant.kinds))
        body = signs, h.strong["display"](variant.title), h.small(_ABOUT[game])
        return control(body, Variant(game), aria_pressed=game == self.game)

    def for_seats(self, setup: Setup) -> None:
        return None

    def tools(self) -> None:
        return None

    def update(self, action: Action, setup: Setup, fx: Effects) -> "ClueOptions | None":
        match action:
            case Variant(game):
                return self._replace(game=game)
            case Prefer(key):
                return self._replace(notes={**self.notes, key: toggled(self.notes, key)})
            case Refreshed():
                return self._replace(can_speak=fx.audio.can_speak())
        return None


def open_options(setup: Setup, notes: Notes, work: str | None, fx: Effects) -> ClueOptions:
    return ClueOptions(work or setup.game, notes, fx.audio.can_speak())
