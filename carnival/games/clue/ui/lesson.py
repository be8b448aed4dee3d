"""The wordless lesson: a hand points the way through the first and last rounds of a real game."""

from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.setup import Seat, Setup
from carnival.core.thinking import finish
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.pieces import caption, foot, mover, onward, picture, sign
from carnival.games.clue.ui.play.stages import Turn
from carnival.games.clue.ui.play.table import ClueTable
from carnival.games.clue.ui.routes import ClueLesson
from carnival.text import msg
from carnival.web.actions import Back, Entered
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import icon, icon_button
from carnival.web.play.session import Finished, Session, open_session
from carnival.web.routes import NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

TITLE = msg("Clue Carnival: learn to play")
SEATS = (Seat("Detective", "red"), Seat("Robot", "blue", "easy"))
# Deals on which following the hand finds two cards first, meets a question in Clever, and wins.
SEEDS = {"clue-simple": 38, "clue-clever": 546}
_SCENES = {
    "story": msg("The prizes are missing! Who took them, and when? The envelope knows."),
    "later": msg("Round after round, you cross off more and more. Here comes the last one!"),
    "end": msg("You are a detective! Now play a game of your own."),
}


class TurnPage(Action):
    pass


class Again(Action):
    pass


class RealGame(Action):
    pass


def last_round(match: Match) -> Match:
    """Play the rounds in between for the learner."""
    while (view := match.view(0)).round < view.variant.rounds - 1:
        match = match.play(*finish(registry.think(match, SEATS[view.seat].bot or "hard")))
    return match


def _suspects(cards: tuple[str, ...], crossed: frozenset[str]) -> Html:
    """Every card, with the crosses landing one after another."""
    order = [card for card in cards if card in crossed]
    cells = (
        h.span["crossed"](
            picture(card), sign("cross", "clue-cross"), style=f"--n:{order.index(card)}"
        )
        if card in crossed
        else h.span(picture(card))
        for card in cards
    )
    return h.div["clue-suspects"](cells, style=f"--rows:{len(cards) // 6}")


def _pictures(scene: str, view: View) -> Child:
    strip = h.div["clue-strip"]
    if scene == "end":
        return strip(mover(SEATS[0]), sign("crown"), sign("prizes"))
    if scene == "later":
        rides = ((n > 0 and icon("next"), sign(ride)) for n, ride in enumerate(view.visited[0]))
        return strip(rides), _suspects(view.cards, view.crossed)
    thief = h.span["clue-theft"](sign("prizes"), sign("who"))
    return strip(thief, icon("next"), sign("envelope")), _suspects(view.cards, frozenset())


class Lesson(NamedTuple):
    session: Session
    scene: str = "story"

    @property
    def route(self) -> ClueLesson:
        return ClueLesson(self.session.match.setup.game)

    def view(self) -> Page:
        body = self._scene() if self.scene else self.session.table.view(self.session.now)
        return self.session.page("lesson", TITLE, h.div["clue-lesson"](body))

    def _scene(self) -> Html:
        again = icon_button("rotate", msg("Again"), Again())
        ways = foot(onward(msg("Next"), TurnPage()))
        if self.scene == "end":
            ways = foot(again, onward(msg("Play"), RealGame(), "play"))
        pictures = _pictures(self.scene, self.session.match.view(0))
        scene = h.div["clue-scene clue-rays", self.scene](
            pictures, caption(_SCENES[self.scene]), ways
        )
        leave = icon_button("close", msg("Leave the lesson"), Back())
        return h.div["clue"](
            h.div["clue-bar"](leave, h.h1["clue-words"](TITLE)),
            h.div["clue-body"](scene, id=f"clue-at-{self.scene}"),
        )

    def update(self, action: Action, fx: Effects) -> "Lesson | None":
        match action:
            case Entered() if self.scene:
                return self._showing(self.scene, fx)
            case TurnPage():
                return self._replace(scene="").update(Entered(), fx)
            case Again():
                fx.nav.replace(self.route)
                return self
            case RealGame():
                fx.nav.restart(NewGame(self.route.game))
                return self
            case Finished():
                return self._showing("end", fx)
        session = self.session.update(action, fx, paused=bool(self.scene))
        if session is None:
            return None
        if not self.scene and session.match.view(0).round == 1:
            return Lesson(session.jump(last_round(session.match), fx))._showing("later", fx)
        return self._replace(session=session)

    def _showing(self, scene: str, fx: Effects) -> "Lesson":
        fx.audio.speak(_SCENES[scene])
        fx.messages.announce(_SCENES[scene])
        return self._replace(scene=scene)


def open_lesson(route: ClueLesson, fx: Effects) -> Lesson:
    session = open_session(registry.begin(Setup(route.game, SEEDS[route.game], SEATS)), fx)
    turn = Turn(trusted=True, can_speak=fx.audio.can_speak(), guided=True)
    return Lesson(session._replace(table=ClueTable(turn)))
