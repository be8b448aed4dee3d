"""The review of one seat's game: the turns that cost most, one to be proud of, and par."""

from collections.abc import Callable, Generator
from functools import partial
from typing import NamedTuple, Self, TypeVar

from carnival import registry
from carnival.core.match import Match, Record
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach.habits import Habit, habit
from carnival.games.grand.bots.coach.par import against_par, par
from carnival.games.grand.bots.coach.review import Moment, Review, review
from carnival.games.grand.model.state import NUMBERS
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.review.pairs import ends_pair, habit_board, turn_pair
from carnival.text import Message, Text, msg, plural
from carnival.web.actions import Entered
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, control, drawing, icon, page, player
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

T = TypeVar("T")
Reporting = Generator[Action | None, None, T]
Moments = tuple[Moment, ...]
PAR, HABIT = -1, -2  # shown in place of a moment
_KEPT = 8
_reviewed: dict[tuple[Record, int], Moments] = {}  # so that a second visit need not wait
_interrupted: dict[tuple[Record, int], Reporting[Review]] = {}  # nor start afresh


class Show(Action):
    place: int


class Whose(Action):
    seat: int


class TryAgain(Action):
    pass


class Progressed(Action):
    percent: int


class Reviewed(Action):
    review: Review


class FoundSoFar(Action):
    review: Review


class ParFound(Action):
    par: Match


class Findings(NamedTuple):
    moments: Moments | None = None
    par: Record | None = None
    shown: int = 0
    whole: bool = True  # whether `moments` are all that there will be


class ReviewScreen(NamedTuple):
    match: Match
    seat: int
    found: Findings
    habit: Habit | None
    par: Match | None = None
    percent: int | None = None  # while the coach is at work

    @property
    def route(self) -> routes.Review:
        return routes.Review(self.match.record, self.seat, self.found)

    def update(self, action: Action, fx: Effects) -> Self | None:
        found = self.found
        match action:
            case Entered():
                return self._thinking(fx)
            case Show(place):
                return self._replace(found=found._replace(shown=place))._thinking(fx)
            case Whose(seat):
                fx.nav.replace(routes.Review(self.match.record, seat))
                return self
            case TryAgain() if found.moments:
                moment = found.moments[found.shown]
                fx.nav.open(routes.Retry(self.match.record, moment.start, moment=moment))
                return self
            case Progressed(percent):
                return self._replace(percent=percent)
            case FoundSoFar(answer):
                return self._replace(found=found._replace(moments=answer.mistakes, whole=False))
            case ParFound(bots):
                fx.messages.announce(_against_par(self.match, bots))
                return self._replace(found=found._replace(par=bots.record), par=bots, percent=None)
            case Reviewed(answer):
                moments = (*answer.mistakes, *filter(None, [answer.praised]))
                if len(_reviewed) >= _KEPT:
                    _reviewed.clear()
                _reviewed[self.match.record, self.seat] = moments
                fx.messages.announce(_summary(moments))
                found = found._replace(moments=moments, whole=True)
                return self._replace(found=found, percent=None)._thinking(fx)
        return None

    def _thinking(self, fx: Effects) -> Self:
        match, seat = self.match, self.seat
        if self.percent is not None:
            return self
        if self.found.moments is None or not self.found.whole:
            fx.tasks.run(_reviewing(match, seat), Reviewed)
        elif self.found.shown == PAR and not self.par:
            fx.tasks.run(_reporting(lambda note, _: par(match, note)), ParFound)
        else:
            return self
        return self._replace(percent=0)

    def view(self) -> Page:
        moments, shown, title = self.found.moments, self.found.shown, msg("Review")
        retry = None
        body: Child
        if shown == HABIT and self.habit:
            drawn = habit_board(self.match, self.seat, self.habit)
            body = _told(self.habit.advice, self.habit.fact), drawn
        elif shown == PAR and self.par:
            about = msg("Par is the hard bot's game on your deal. It never peeked at the stack.")
            body = _told(_against_par(self.match, self.par), about), ends_pair(self.match, self.par)
        elif shown == PAR:
            body = self._waiting(msg("The hard bot is playing your deal."))
        elif moments and shown < len(moments):
            moment = moments[shown]
            better = moment.better != moment.played and (h.b(msg("A better move")), " ")
            body = _told(moment.verdict, (better, moment.reason)), turn_pair(self.match, moment)
            retry = button(msg("Try it again"), TryAgain(), "go", icon_name="rotate")
        elif moments is None or not self.found.whole:
            body = self._waiting(msg("The coach is going through your turns."))
        else:
            body = h.div["review-wait"](drawing("barker"), h.p(_summary(moments)))
        whole = h.div["review"](self._tabs(), body)
        frame = page(title, whole, tools=self._people(), buttons=retry, kind="filled")
        return Page("review", frame, title)

    def _waiting(self, words: Text) -> Child:
        bar = h.progress(max=100, value=self.percent or 0)
        return h.label["review-wait"](drawing("barker"), h.span(words), bar)

    def _people(self) -> Child:
        people = [(n, seat) for n, seat in enumerate(self.match.setup.seats) if not seat.bot]
        return len(people) > 1 and [
            button(player(seat), Whose(n), "review-whose", aria_pressed=n == self.seat)
            for n, seat in people
        ]

    def _tabs(self) -> Child:
        tabs: list[tuple[int, Child]] = [*enumerate(map(_tab, self.found.moments or ()))]
        if self.habit:
            tabs.insert(0, (HABIT, h.strong(msg("Next time"))))
        if len(self.match.setup.seats) == 1:
            tabs.append((PAR, (h.b(msg("Par")), h.small(msg("Hard bot")))))
        buttons = [control(body, Show(n), aria_pressed=n == self.found.shown) for n, body in tabs]
        if self.percent is not None and self.found.shown == HABIT:
            looking = msg("The coach is going through your turns.")
            buttons.append(h.progress(max=100, value=self.percent, aria_label=looking))
        kind = "choices review-tabs"
        return buttons and h.div[kind](buttons, role="group", aria_label=msg("Turns to look at"))


def _tab(moment: Moment) -> Child:
    rounds, turns = divmod(moment.turn - 1, len(NUMBERS))
    praised = moment.better == moment.played
    return (
        h.b(msg("Round {round}", round=rounds + 1)),
        " ",
        h.small(praised and icon("star"), msg("Turn {turn}", turn=turns + 1)),
        praised and h.span["unseen"](" ", msg("Well played")),
    )


def _told(verdict: Text, reason: Child) -> Html:
    return h.div["review-words"](h.h2(verdict), h.p(reason), role="status")


def _summary(moments: Moments) -> Text:
    if count := len(moments):
        return plural(
            "Here is {count} turn to look at.", "Here are {count} turns to look at.", count
        )
    return msg("The coach found no turn that was clearly worth changing.")


def _against_par(match: Match, bots: Match) -> Message:
    return against_par(match.result().players[0], bots.result().players[0])


def _reviewing(match: Match, seat: int) -> Reporting[Review]:
    """A review that was left half-way goes on from there."""
    key = match.record, seat
    work = _interrupted.pop(key, None) or _reporting(partial(review, match, seat))
    try:
        while True:
            yield next(work)
    except StopIteration as stop:
        answer: Review = stop.value
        return answer
    except GeneratorExit:
        _interrupted.clear()
        _interrupted[key] = work
        raise


def _reporting(
    start: Callable[[Callable[[int, int], None], Callable[[Review], None]], Thinking[T]],
) -> Reporting[T]:
    """The same work, telling the screen each time that it gets further."""
    news: list[Action] = []
    work = start(
        lambda done, of: news.append(Progressed(100 * done // of)),
        lambda found: news.append(FoundSoFar(found)),
    )
    while True:
        try:
            next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        yield news.pop(0) if news else None


def open_review(route: routes.Review, fx: Effects) -> ReviewScreen:
    match = registry.replay(route.record)
    advice = habit(match, route.seat)
    known = _reviewed.get((route.record, route.seat))
    found = route.work or Findings(known, shown=HABIT if advice else 0)
    bots = registry.replay(found.par) if found.par else None
    return ReviewScreen(match, route.seat, found, advice, bots)
