"""What this device's players have yet to be told."""

from typing import NamedTuple

from carnival.games.grand import about
from carnival.games.grand.ui.play.guide.tips import BASIC, tip_named, tips_for
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.web.play.situation import Situation
from carnival.web.runtime.screen import Effects

ITEMS = "tips"  # an item for each tip that has been shown, and for each city briefed
BRIEFED = "briefed"  # a save's note
_LINKED = ("challenge", "rival", "invited", "league")  # the notes of a game that came by link
_RECENT = 40  # finished games that are looked through


class Guidance(NamedTuple):
    briefing: bool = False  # whether it lies over the table
    pending: tuple[str, ...] = ()
    tip: str = ""  # the one on show
    shown: tuple[str, ...] = ()  # and not yet stored as such
    newcomer: bool = False  # whether enough tips are to come to keep room for them

    def following(self, draft: TurnDraft) -> "Guidance":
        """With the tip for this moment. One that gives way does not come back."""
        tip = next((key for key in self.pending if tip_named(key).due(draft)), "")
        return self if tip == self.tip else self._past()._replace(tip=tip)

    def stored(self, fx: Effects) -> "Guidance":
        """After a move has been played."""
        past = self._past()
        for key in past.shown:
            fx.profile.items(ITEMS).put(key, True)
        return past._replace(shown=())

    def _past(self) -> "Guidance":
        if not self.tip:
            return self
        pending = tuple(key for key in self.pending if key != self.tip)
        return self._replace(pending=pending, tip="", shown=(*self.shown, self.tip))


def read_guidance(now: Situation, fx: Effects) -> Guidance:
    deal, told = now.match.state.deal, fx.profile.items(ITEMS)
    finished = fx.profile.games.finished(most=_RECENT)
    played = [game.options for game in finished if isinstance(game.options, about.Options)]
    known = {module for options in played for module in options.modules or ()}
    known |= {BASIC} if played else set()
    pending = [k for k in tips_for(deal) if tip_named(k).part not in known and not told.get(k)]
    been_here = told.get(city_key(now)) or any(options.city == deal.city for options in played)
    linked = any(note in now.notes for note in _LINKED)
    begun = BRIEFED in now.notes or (bool(now.match.moves) and "invited" not in now.notes)
    briefing = linked and not begun and not been_here and not now.match.over
    return Guidance(briefing, tuple(pending), newcomer=len(pending) > len(deal.tricks) + 2)


def city_key(now: Situation) -> str:
    return f"city-{now.match.state.deal.city}"
