"""Clue Carnival's table, as a session sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.clue.rules.state import State
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui import prompts
from carnival.games.clue.ui.actions import Arrive, Cheer, Unpeek
from carnival.games.clue.ui.play import story, taps
from carnival.games.clue.ui.play.screen import screen
from carnival.games.clue.ui.play.sheet import Marks
from carnival.games.clue.ui.play.sight import sight_of
from carnival.games.clue.ui.play.stages import SHEETS, Place, Turn
from carnival.games.clue.ui.preferences import nudge_switches, switches
from carnival.games.clue.ui.routes import ClueRules, ClueSetup
from carnival.text import Text, joined, msg
from carnival.web.actions import Open
from carnival.web.html import NOTHING, Child, Html
from carnival.web.html.widgets import button
from carnival.web.play.situation import Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

STEP, VISIT = 0.24, 1.5  # seconds, as --step and --visit in clue.css
PAUSES = {"roll": 0.9, "ask": 2.6, "note": 0.2, "guess": 0.05}
SOUNDS = {"roll": "roll", "go": "step", "ask": "card"}


class ClueTable(NamedTuple):
    turn: Turn

    @property
    def work(self) -> Place:
        return self.turn.place

    def view(self, now: Situation) -> Html:
        return screen(self.turn, sight_of(now))

    def update(self, action: Action, now: Situation, fx: Effects) -> "ClueTable | None":
        turn = taps.update(self.turn, action, sight_of(now), fx)
        return None if turn is None else ClueTable(turn)

    def changed(self, before: Match, now: Situation, fx: Effects) -> "ClueTable":
        sight, moves, turn = sight_of(now), now.match.moves, self.turn
        view, verb = sight.public, moves[-1].verb if len(moves) > len(before.moves) else ""
        all_in = verb == "guess" and view.phase != "guess"
        turn = turn._replace(
            place=turn.place._replace(scene=story.SCENES, marks=Marks(), naming=False),
            uncovered=turn.uncovered and verb == "ask",
            peeking=False,
            walking=verb == "go" and not fx.env.calm(),
            called=turn.called and view.phase == "guess",
            dropping=all_in and not (sight.team or view.seen),
        )
        fx.tasks.cancel(Arrive, Cheer)
        if turn.walking:
            fx.tasks.later(_walking_time(view) + VISIT * _lingers(view), Arrive())
            if _lingers(view):
                fx.tasks.later(_walking_time(view) - STEP, Cheer())
        if verb in SOUNDS:
            fx.audio.sound(SOUNDS[verb])
        if turn.dropping:
            fx.audio.sound("ticket")
        return ClueTable(taps.begun(turn, sight, fx))

    def narrate(self, before: Match, now: Situation) -> Text:
        sight = sight_of(now)
        told = prompts.deed(sight.public, sight.seats, before.seat or 0, now.match.moves[-1])
        enough = self.turn.walking or sight.public.answering
        return told if enough else joined([told, self.turn.prompt(sight)])

    def pause(self, before: Match, now: Situation, calm: bool) -> float:
        """A card that a team's bot has found stays up for long enough to be named aloud."""
        view = sight_of(now).public
        walk = _walking_time(view) + VISIT * _lingers(view) if self.turn.walking else 0.4
        return PAUSES.get(now.match.moves[-1].verb, walk + (2.6 if view.shown else 0.4))

    def holding(self, now: Situation) -> bool:
        sight, turn = sight_of(now), self.turn
        match turn.stage(sight):
            case "reveal":
                return turn.place.opened < len(sight.public.variant.kinds) + taps.CURTAIN
            case "call":
                return not turn.called
            case "board":
                return turn.walking
        return True

    def keys(self, now: Situation) -> Mapping[str, Action]:
        return {}

    def back(self, now: Situation) -> Action | None:
        return Unpeek() if self.turn.aside else None

    def aim(self, lift: object, now: Situation) -> None:
        return None

    def menu_items(self, now: Situation) -> Child:
        setup = now.match.setup
        rules = button(msg("Rules"), Open(ClueRules(setup.game, setup.edition)), icon_name="info")
        return (
            switches(setup, now.notes, self.turn.can_speak),
            nudge_switches(setup, now.notes),
            rules,
            button(msg("Choose a game and players"), Open(ClueSetup()), icon_name="person"),
        )

    def picture(self, now: Situation) -> Html:
        """What a reload will show, which is covered even for one person alone."""
        sight, turn = sight_of(now), Turn(self.turn.place, can_speak=self.turn.can_speak)
        return NOTHING if turn.stage(sight) in (*SHEETS, "reveal") else screen(turn, sight)


def _walking_time(view: View) -> float:
    return STEP * len(view.walk.route) if view.walk else 0


def _lingers(view: View) -> bool:
    """Whether the walk ends with a ride running, or a treat."""
    return bool(view.walk and view.walk.new or prompts.treat(view))


def open_table(now: Situation, work: Place | None, fx: Effects) -> ClueTable:
    people, fresh = sight_of(now).people, not now.match.moves
    place = work or (Place(scene=0) if fresh and people else Place())
    return ClueTable(Turn(place, people == 1 and fresh, can_speak=fx.audio.can_speak()))


def can_stop(state: State) -> bool:
    """Only a walk is a decision to take back."""
    return state.phase == "go"
