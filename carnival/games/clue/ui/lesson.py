"""The wordless lessons: a hand points the way through the first and last turns of a real game."""

from typing import NamedTuple, cast

from carnival import registry
from carnival.core.match import Match, Record
from carnival.core.setup import Seat, Setup
from carnival.core.thinking import finish
from carnival.games.clue import about
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.pieces import caption, foot, onward
from carnival.games.clue.ui.play.sight import sight_of
from carnival.games.clue.ui.play.stages import Place, Turn
from carnival.games.clue.ui.play.table import ClueTable
from carnival.games.clue.ui.result.outcome import bow
from carnival.games.clue.ui.routes import ClueGame, ClueLesson, ClueSetup
from carnival.text import msg
from carnival.web.actions import Back, Concealed, Entered
from carnival.web.html import Html, h
from carnival.web.html.widgets import icon_button
from carnival.web.play.names import BOT_NAMES
from carnival.web.play.session import Finished, Session, open_session
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

TITLE = msg("Clue Carnival: learn to play")
PRAISE = msg("You are a detective! Now play a game of your own.")
SEATS = (Seat("Player 1", "red"), Seat(BOT_NAMES["blue"], "blue", "easy"))
# Deals on which following the hand finds clues, gets a yes in Clever, and wins.
SEEDS = {"clue-team": 1, "clue-simple": 0, "clue-clever": 95}


class Again(Action):
    pass


class RealGame(Action):
    pass


def _last_turn(view: View) -> bool:
    if view.thief:
        return view.phase == "roll" and 1 in (sum(view.counts), view.thief.steps_left)
    return view.round == view.variant.rounds - 1


def skipped_ahead(match: Match) -> Match:
    """Play the turns in between for the learner."""
    while not _last_turn(view := match.view(0)):
        match = match.play(*finish(registry.think(match, SEATS[view.seat].bot or "hard")))
    return match


class Lesson(NamedTuple):
    opened: ClueLesson
    session: Session
    done: bool

    @property
    def route(self) -> ClueLesson:
        now, opened = self.session.now, self.opened
        progress = now.match.record.moves, now.notes, self.session.table.work
        return ClueLesson(opened.game, opened.returns, *progress, self.done)

    def view(self) -> Page:
        now = self.session.now
        body = _praise(now.match) if self.done else self.session.table.view(now)
        return self.session.page("lesson", TITLE, h.div["clue-lesson"](body))

    def update(self, action: Action, fx: Effects) -> "Lesson | None":
        match action:
            case Again():
                fx.nav.replace(ClueLesson(self.opened.game, self.opened.returns))
            case RealGame() if self.opened.returns:
                fx.nav.back()
            case RealGame():
                game = self.opened.game
                fx.nav.restart(ClueGame() if VARIANTS[game].team else ClueSetup(game))
            case Concealed():
                pass  # a learner has no secret to keep
            case Entered() | Finished() if self.done or isinstance(action, Finished):
                fx.audio.speak(PRAISE)
                fx.messages.announce(PRAISE)
                return self._replace(done=True)
            case _:
                session = self.session.update(action, fx, paused=self.done)
                return session and self._replace(session=_hurried(session, fx))
        return self


def _hurried(session: Session, fx: Effects) -> Session:
    """Once the first round is over, jump to the last."""
    turn = cast(ClueTable, session.table).turn
    if turn.place.later or turn.stage(sight_of(session.now)) != "later":
        return session
    turn = turn.at(turn.place._replace(later=True))
    return session._replace(table=ClueTable(turn)).jump(skipped_ahead(session.match), fx)


def _praise(match: Match) -> Html:
    ways = icon_button("rotate", msg("Again"), Again()), onward(msg("Play"), RealGame(), "play")
    leave = icon_button("close", msg("Leave the lesson"), Back())
    return h.div["clue"](
        h.div["clue-bar"](leave, h.h1["clue-words"](TITLE)),
        h.div["clue-body"](bow(match, caption(PRAISE), foot(ways)), id="clue-at-end"),
        data_scene="praise",
        data_guarded=True,
    )


def open_lesson(route: ClueLesson, fx: Effects) -> Lesson:
    team = VARIANTS[route.game].team
    seats, options = (SEATS[:1], about.Options("easy")) if team else (SEATS, None)
    setup = Setup(route.game, SEEDS[route.game], seats, options, edition=2)
    session = open_session(registry.replay(Record(setup, route.moves)), fx, route.notes)
    turn = Turn(route.work or Place(scene=0), True, can_speak=fx.audio.can_speak(), guided=True)
    return Lesson(route, session._replace(table=ClueTable(turn)), route.done)
