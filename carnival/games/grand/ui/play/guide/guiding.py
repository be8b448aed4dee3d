"""The guide on the table: good moves marked on the board, each with its reason."""

from typing import TYPE_CHECKING, NamedTuple

from carnival.core.match import Match
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import msg
from carnival.web.html import Child
from carnival.web.play.situation import CountHint, Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

if TYPE_CHECKING:
    from carnival.games.grand.bots.coach.guide import Guide, Offer


class Guided(Action):
    guide: "Guide"


class Guiding(NamedTuple):
    guide: "Guide | None" = None
    thinking: bool = False
    followed: int | None = None

    @property
    def offers(self) -> "tuple[Offer, ...]":
        return self.guide.offers if self.guide else ()

    def line(self, now: Situation, choice: Choice | None) -> Child:
        if self.thinking:
            return msg("Looking for a good move")
        if self.guide and self.followed is not None:
            return self.guide.offers[self.followed].reason
        return self.guide and self.guide.aim

    def update(self, action: Action, now: Situation, fx: Effects) -> "Guiding | None":
        """It also hears `Follow`, after the table has put that offer in hand."""
        match action:
            case do.Help() if now.can_play and not (self.guide or self.thinking):
                from carnival.games.grand.bots.coach.guide import guide

                fx.tasks.run(guide(now.match.view(now.match.state.seat)), Guided)
                return Guiding(thinking=True)
            case do.Help():
                return self
            case Guided(found):
                fx.tasks.send(CountHint())
                return Guiding(found)
            case do.Follow(offer):
                return self._replace(followed=offer)
        return None

    def changed(self, before: Match, now: Situation, fx: Effects) -> "Guiding":
        fx.tasks.cancel(Guided)
        return Guiding()


def open_guide(now: Situation, fx: Effects) -> Guiding:
    return Guiding()
