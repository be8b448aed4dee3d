"""Clue Carnival's table, as a session sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.clue.rules.state import State
from carnival.games.clue.ui import prompts
from carnival.games.clue.ui.actions import Arrive, Unpeek
from carnival.games.clue.ui.play import taps
from carnival.games.clue.ui.play.screen import screen
from carnival.games.clue.ui.play.sight import Sight, sight_of
from carnival.games.clue.ui.play.stages import PRIVATE, Turn, new_marks
from carnival.games.clue.ui.preferences import switches
from carnival.games.clue.ui.routes import ClueRules
from carnival.text import Text, joined, msg
from carnival.web.actions import Open
from carnival.web.html import NOTHING, Child, Html
from carnival.web.html.widgets import button
from carnival.web.play.situation import Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

STEP = 0.24  # seconds, as --step in clue.css
PAUSES = {"roll": 0.9, "ask": 2.6, "note": 0.2, "guess": 0.25}
SOUNDS = {"roll": "roll", "go": "step", "ask": "card"}


class ClueTable(NamedTuple):
    turn: Turn

    @property
    def work(self) -> None:
        return None

    def view(self, now: Situation) -> Html:
        return screen(self.turn, sight_of(now))

    def update(self, action: Action, now: Situation, fx: Effects) -> "ClueTable | None":
        turn = taps.update(self.turn, action, sight_of(now), fx)
        return None if turn is None else ClueTable(turn)

    def changed(self, before: Match, now: Situation, fx: Effects) -> "ClueTable":
        sight, moves = sight_of(now), now.match.moves
        verb = moves[-1].verb if len(moves) > len(before.moves) else ""
        turn = self.turn._replace(
            marks=new_marks(sight),
            uncovered=self.turn.uncovered and verb == "ask",
            peeking=False,
            walking=verb == "go" and not fx.env.calm(),
        )
        fx.tasks.cancel(Arrive)
        if turn.walking:
            fx.tasks.later(_walking_time(sight), Arrive())
        if verb in SOUNDS:
            fx.audio.sound(SOUNDS[verb])
        return ClueTable(taps.spoke(turn, sight, fx))

    def narrate(self, before: Match, now: Situation) -> Text:
        sight = sight_of(now)
        told = prompts.deed(sight.public, sight.seats, before.seat or 0, now.match.moves[-1])
        enough = self.turn.walking or sight.public.answering
        return told if enough else joined([told, self.turn.prompt(sight)])

    def pause(self, before: Match, now: Situation, calm: bool) -> float:
        walk = _walking_time(sight_of(now)) if self.turn.walking else 0.4
        return PAUSES.get(now.match.moves[-1].verb, walk + 0.5)

    def holding(self, now: Situation) -> bool:
        sight = sight_of(now)
        if truth := sight.public.truth:
            return self.turn.opened <= len(truth.envelope) + 1
        return self.turn.walking or self.turn.calling(sight)

    def keys(self, now: Situation) -> Mapping[str, Action]:
        return {}

    def back(self, now: Situation) -> Action | None:
        return Unpeek() if self.turn.peeking else None

    def menu_items(self, now: Situation) -> Child:
        rules = button(msg("Rules"), Open(ClueRules()), icon_name="info")
        return switches(now.notes, self.turn.can_speak), rules

    def picture(self, now: Situation) -> Html:
        sight = sight_of(now)
        turn = _arriving(now, sight, self.turn.can_speak)
        return NOTHING if turn.stage(sight) in (*PRIVATE, "reveal") else screen(turn, sight)


def _walking_time(sight: Sight) -> float:
    walk = sight.public.walk
    return STEP * len(walk.route) + 0.3 if walk else 0


def _arriving(now: Situation, sight: Sight, can_speak: bool) -> Turn:
    trusted = sight.people == 1 and not now.match.moves
    return Turn(new_marks(sight), trusted, can_speak=can_speak)


def open_table(now: Situation, work: None, fx: Effects) -> ClueTable:
    return ClueTable(_arriving(now, sight_of(now), fx.audio.can_speak()))


def can_stop(state: State) -> bool:
    """Before a walk or a whole guess. Crossing off is no decision to take back."""
    return state.phase != "note" and not len(state.mover.guesses) % len(state.variant.kinds)
