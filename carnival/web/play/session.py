"""A match being played: people's moves, undo, and bots' moves shown one after another.

It saves nothing. A saved game, a lesson and a puzzle each hold one.
"""

from typing import Any, NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.formats.notes import NO_NOTES, Notes
from carnival.text import Text, msg
from carnival.web.actions import Event
from carnival.web.html import Html
from carnival.web.play.game_ui import Table, play_ui
from carnival.web.play.situation import Amend, Change, Commit, CountHint, Situation, Undo
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action


class Finished(Action):
    """Sent once, when the game is over and the table has shown the last move."""


class Thought(Action):
    moves: tuple[Any, ...]


class Rested(Action):
    pass


class PlayPlanned(Change):
    pass


class Session(NamedTuple):
    now: Situation
    table: Table
    planned: tuple[Any, ...] = ()  # a bot's moves that are yet to be shown
    resting: bool = False
    finished: bool = False

    @property
    def match(self) -> Match:
        return self.now.match

    def page(self, name: str, title: Text, body: Html | None = None) -> Page:
        table, now = self.table, self.now
        body = table.view(now) if body is None else body
        page = Page(name, body, title, len(now.match.moves), True, table.keys(now), table.back(now))
        return page._replace(aim=lambda lift: table.aim(lift, now))

    def update(self, action: Action, fx: Effects, *, paused: bool = False) -> "Session | None":
        """Bots and the result wait while `paused`, and under a dialog."""
        session = self._updated(action, fx)
        return session if session is None or paused or fx.nav.covered else session._due(fx)

    def jump(self, match: Match, fx: Effects) -> "Session":
        """Show another match without playing up to it."""
        return self._replace(planned=(), finished=False)._moved(match, fx)

    def _updated(self, action: Action, fx: Effects) -> "Session | None":
        now, match = self.now, self.match
        match action:
            case Commit(moves):
                return self._advance(match.play(*moves), fx) if now.can_play else self
            case PlayPlanned() if self.planned and not self.resting:
                rest = self._replace(planned=self.planned[1:])
                return rest._advance(match.play(self.planned[0]), fx)
            case Undo(agreed) if now.undo_to is not None and (
                now.can_undo or (agreed and now.can_take_back)
            ):
                session = self.jump(match.rewound(now.undo_to), fx)
                if name := now.undone_name:
                    fx.messages.toast(msg("{name}'s turn was taken back.", name=name))
                else:
                    fx.messages.announce(msg("Move taken back."))
                return session
            case Amend(change):
                return self._replace(now=now._replace(notes=change(now.notes)))
            case CountHint():
                return self._replace(now=now._replace(match=match._replace(hints=match.hints + 1)))
            case Thought(moves):
                return self._replace(now=now._replace(thinking=False), planned=moves)
            case Rested():
                return self._replace(resting=False)
            case Change():
                return self
        table = self.table.update(action, now, fx)
        if table is None:  # an event that the table ignores may still wake the bots
            return self if isinstance(action, Event) else None
        return self._replace(table=table)

    def _due(self, fx: Effects) -> "Session":
        if self.table.holding(self.now):
            # A table with a closing show of its own has left the last move up for long enough.
            return self._replace(resting=self.resting and not self.match.over)
        if self.resting or self.finished:
            return self
        if self.match.over:
            fx.tasks.send(Finished())
            return self._replace(finished=True)
        if self.planned:
            fx.tasks.send(PlayPlanned())
            return self
        return self._think(fx)

    def _moved(self, match: Match, fx: Effects) -> "Session":
        fx.tasks.cancel(Thought, Rested)
        now = _with_undo(self.now._replace(match=match, thinking=False))
        return self._replace(now=now, table=self.table.changed(self.match, now, fx), resting=False)

    def _advance(self, match: Match, fx: Effects) -> "Session":
        session = self._moved(match, fx)
        fx.messages.announce(session.table.narrate(self.match, session.now))
        if session.now.can_play:
            return session
        fx.tasks.later(session.table.pause(self.match, session.now, fx.env.calm()), Rested())
        return session._replace(resting=True)._think(fx)

    def _think(self, fx: Effects) -> "Session":
        now = self.now
        if not now.bot or now.thinking or self.planned:
            return self
        fx.tasks.run(registry.think(now.match, now.bot), Thought)
        return self._replace(now=now._replace(thinking=True))


def open_session(
    match: Match,
    fx: Effects,
    notes: Notes = NO_NOTES,
    rival: Match | None = None,
    work: Any = None,
    *,
    since: int = 0,
    face_up: bool = False,
    practice: bool = False,
) -> Session:
    now = Situation(match, notes, rival, since=since, face_up=face_up, practice=practice)
    now = _with_undo(now)
    return Session(now, play_ui(match.setup.game).open_table(now, work, fx))


def _with_undo(now: Situation) -> Situation:
    """With the start of the last turn that a person played."""
    match, can_stop = now.match, play_ui(now.match.setup.game).can_stop
    for count in reversed(range(now.since, 0 if match.over else len(match.moves))):
        state = match.states[count]
        seat = match.game.seat(state)
        if seat is not None and not match.setup.seats[seat].bot and can_stop(state):
            revealed = not now.face_up and count < match.undo_floor()
            return now._replace(undo_to=count, revealed=revealed)
    return now._replace(undo_to=None, revealed=False)
