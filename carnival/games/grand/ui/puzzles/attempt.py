"""A puzzle in hand: on the table, at its result, or with its answer being played."""

from typing import Any, NamedTuple

from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.formats import links
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.puzzle import Puzzle
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.actions import Help
from carnival.games.grand.ui.play.model import Framing
from carnival.games.grand.ui.play.table import framed
from carnival.games.grand.ui.puzzles import actions as a
from carnival.games.grand.ui.puzzles import finding, progress, sharing, views
from carnival.games.grand.ui.puzzles.progress import BEST, Progress
from carnival.text import Text, joined, msg
from carnival.web.actions import Entered
from carnival.web.play.session import Finished, Session, open_session
from carnival.web.play.situation import Menu
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

FIRST_TURN, NEXT_TURN = 0.7, 2.4  # seconds before each turn of the answer is played


class Standing(NamedTuple):
    """All of an attempt but its moves."""

    progress: Progress = Progress()
    nudges: int = 0
    ended: bool = False
    watching: int | None = None  # the turns of the answer on show


class Attempt(NamedTuple):
    route_in: routes.Puzzle
    start: Match
    session: Session
    puzzle: Puzzle | None  # None until its best is proved
    standing: Standing
    unproved: Text = ""  # why it never will be
    signed: str = ""  # the result link, once there is one

    @property
    def route(self) -> routes.Puzzle:
        moves, at = self.session.match.moves[len(self.start.moves) :], self.route_in
        work = moves, self.session.table.work, self.standing
        return routes.Puzzle(at.link, at.from_ladder, work)

    @property
    def id(self) -> str:
        return self.puzzle.id if self.puzzle else ""

    @property
    def total(self) -> int:
        return running.totals(self.session.match.state)[0]

    def _with(self, **changes: Any) -> "Attempt":
        return self._replace(standing=self.standing._replace(**changes))

    def update(self, action: Action, fx: Effects) -> "Attempt | None":
        puzzle, standing, items = self.puzzle, self.standing, fx.profile.items
        match action:
            case Entered():
                return self._entered(fx)
            case a.Proved(Puzzle() as found):
                fx.messages.announce(msg("The best ending scores {best}.", best=found.best))
                return self._replace(puzzle=found)
            case a.Proved(reason) if not isinstance(reason, Puzzle):
                fx.nav.show(views.unproved_dialog(reason))
                return self._replace(unproved=msg("No best is known."))
            case a.Scoring():
                fx.nav.show(views.scoring(self.start.state))
            case a.Stack():
                fx.nav.show(views.stack_dialog(self.session.match.state))
            case Help() | a.Nudge() if puzzle:
                count = standing.nudges + (action == a.Nudge(more=True) or not standing.nudges)
                fx.nav.show(views.nudges(puzzle, count))
                fx.messages.announce(puzzle.nudges[count - 1])
                return self._with(nudges=count)._helped(fx)
            case Help() | a.Nudge():
                fx.messages.toast(self.unproved or views.PROVING)
            case a.Watch(turns) if puzzle:
                fx.nav.close()
                return self._watching(puzzle, turns, fx, onward=not turns)._helped(fx)
            case a.PlayOn() if puzzle and standing.watching is not None:
                last = len(views.answered(puzzle)[1]) - 1
                if standing.watching < last:
                    return self._watching(puzzle, standing.watching + 1, fx, onward=True)
            case a.StopWatching():
                fx.tasks.cancel(a.PlayOn)
                return self._with(watching=None)
            case a.Again():
                fx.nav.close()
                fx.tasks.cancel(a.PlayOn)
                fx.messages.announce(msg("Back at the start."))
                again = self._replace(session=self.session.jump(self.start, fx))
                return again._with(ended=False, watching=None)
            case Finished():
                return self if standing.ended else self._ended(fx)
            case Menu():
                setup = self.start.setup
                rules = routes.Reference("", setup.options.pack, setup.edition)
                fx.nav.show(views.menu(finding.title_of(self.id), bool(puzzle), rules))
            case a.NextPuzzle() if rung := finding.next_rung(progress.results(items), self.id):
                fx.nav.replace(routes.Puzzle(rung.link, self.route_in.from_ladder))
            case a.Ladder() | a.NextPuzzle():
                fx.nav.back() if self.route_in.from_ladder else fx.nav.replace(routes.Puzzles())
            case a.Share():
                sharing.share_puzzle(fx, self.route_in.link, self.id, standing.progress)
            case a.Gather():
                sharing.open_league(fx, self.session.match, len(self.start.moves))
            case _:
                session = self.session.update(action, fx)
                return None if session is None else self._replace(session=session)
        return self

    def _entered(self, fx: Effects) -> "Attempt":
        if not (self.puzzle or self.unproved):
            fx.tasks.run(finding.proving(self.start), a.Proved)
        if self.standing.watching is not None:
            fx.tasks.later(NEXT_TURN, a.PlayOn())
        return self._replace(session=self.session.update(Entered(), fx) or self.session)

    def _watching(self, puzzle: Puzzle, turns: int, fx: Effects, *, onward: bool) -> "Attempt":
        fx.tasks.cancel(a.PlayOn)
        match, ends = views.answered(puzzle)
        if turns:
            fx.audio.sound("place")
            fx.messages.announce(views.turn_told(match, ends, turns))
        if onward and turns < len(ends) - 1:
            fx.tasks.later(NEXT_TURN if turns else FIRST_TURN, a.PlayOn())
        return self._with(watching=turns)

    def _so_far(self, fx: Effects) -> Progress:
        return progress.results(fx.profile.items).get(self.id, self.standing.progress)

    def _noting(self, made: Progress, fx: Effects) -> "Attempt":
        if self.id and made != self._so_far(fx):
            progress.record(fx.profile, self.id, made)
        return self._with(progress=made)

    def _helped(self, fx: Effects) -> "Attempt":
        return self._noting(self._so_far(fx).with_help(), fx)

    def _ended(self, fx: Effects) -> "Attempt":
        stars = self.puzzle.stars(self.total) if self.puzzle else 0
        fx.audio.sound("fanfare" if stars == BEST else "good" if stars else "turn")
        said = views.headline(self.puzzle, self.total), self.puzzle and views.star_words(stars)
        fx.messages.announce(joined(said))
        signed = sharing.finished(fx, self.session.match, len(self.start.moves))
        attempt = self._replace(signed=signed)._with(ended=True)
        return attempt._noting(self._so_far(fx).after(stars), fx)

    def view(self) -> Page:
        title, match, standing = finding.title_of(self.id), self.session.match, self.standing
        if self.puzzle and standing.watching is not None:
            body = views.answer(self.puzzle, standing.watching)
            return Page("answer", body, title, back=a.StopWatching(), step="answer")
        if standing.ended:
            start, proving = len(self.start.moves), not (self.puzzle or self.unproved)
            body = views.result(title, self.puzzle, match, start, self.signed, proving)
            keys = {"r": a.Again()}
            return Page("result", body, title, len(match.moves), keys=keys, step="result")
        side = views.panel(self.puzzle, match.state, self.unproved)
        return framed(self.session, "play", Framing(title, side))


def _start_of(link: str) -> Match:
    from carnival.games.grand.puzzles.making import check_start

    match = links.open_link(link)
    try:
        next(check_start(match), None)  # its first step refuses what is no puzzle at all
    except TooLarge:
        pass
    return match


def open_puzzle(route: routes.Puzzle, fx: Effects) -> Attempt:
    results = progress.results(fx.profile.items)
    link = route.link or (finding.next_rung(results) or ladder.of_the_day(fx.env.today())).link
    puzzle = finding.known(link)
    start = puzzle.match if puzzle else _start_of(link)
    standing = Standing(results.get(puzzle.id if puzzle else "", Progress()))
    moves, work, standing = route.work or ((), None, standing)
    session = open_session(
        start.play(*moves), fx, work=work, since=len(start.moves), face_up=True, practice=True
    )
    signed = sharing.result_link(fx, session.match) if standing.ended else ""
    at = routes.Puzzle(link, route.from_ladder)
    return Attempt(at, start, session, puzzle, standing, signed=signed)
