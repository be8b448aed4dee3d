"""A lesson under way: the real table, with a guide who points at the next tap."""

from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.core.setup import Setup
from carnival.games.grand.about import Options
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.lessons.asking import ask, will_do
from carnival.games.grand.ui.lessons.listing import ITEMS, PLANS
from carnival.games.grand.ui.lessons.plan import Plan, Scene, Step, match_for
from carnival.games.grand.ui.play.actions import PLAYING, at_spot
from carnival.games.grand.ui.play.model import Framing
from carnival.games.grand.ui.play.table import framed, table_of
from carnival.text import Message, joined, msg
from carnival.web.actions import Close, Drag, Entered
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, dialog, drawing, pointing_at
from carnival.web.play.session import Finished, Session, open_session
from carnival.web.play.situation import Menu
from carnival.web.routes import NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action


class Next(Action):
    pass


class Again(Action):
    pass


class Play(Action):
    pass


class Leave(Action):
    pass


class Lesson(NamedTuple):
    key: str
    invited: bool
    session: Session
    place: int = 0  # among the steps of all its scenes
    taps: int = 0  # made within the step

    @property
    def route(self) -> routes.Lesson:
        moves, work = self.session.match.moves, self.session.table.work
        return routes.Lesson(self.key, self.invited, (self.place, self.taps, moves, work))

    @property
    def plan(self) -> Plan:
        return PLANS[self.key]

    @property
    def step(self) -> Step:
        return _steps(self.plan)[self.place][1]

    @property
    def ended(self) -> bool:
        return self.place == len(_steps(self.plan)) - 1

    @property
    def wanted(self) -> Action | None:
        """The tap that the guide points at, unless there is only reading to do."""
        return self.step.taps[self.taps] if self.taps < len(self.step.taps) else None

    @property
    def request(self) -> Message:
        if self.wanted:
            return ask(self.wanted)
        return msg("That is the end of the lesson.") if self.ended else msg("Tap Next to go on.")

    @property
    def _way_out(self) -> Action:
        """The first game leads to set-up, unless a game is waiting already."""
        return Leave() if self.plan.modules or self.invited else Play()

    def update(self, action: Action, fx: Effects) -> "Lesson | None":
        match action:
            case Entered():
                self._announce(fx)
            case Next():
                return self._next(fx)
            case Again():
                fx.nav.replace(routes.Lesson(self.key, self.invited))
            case Play():
                fx.nav.replace(NewGame("grand", Setup("grand", 0, (), Options("base"))))
            case Leave():
                fx.nav.back()
            case Menu():
                fx.nav.show(_menu(self.plan))
            case Drag("end", path):
                # A drag counts as a tap on each end.
                start, end = at_spot(path[0]), at_spot(path[-1])
                for tap in [start] * self._will_do(start) + [end]:
                    fx.tasks.send(tap)
            case Drag() | Finished():
                pass
            case _:
                return self._tapped(action, fx)
        return self

    def _will_do(self, tap: Action) -> bool:
        return bool(self.wanted and will_do(tap, self.wanted, table_of(self.session).choice))

    def _tapped(self, action: Action, fx: Effects) -> "Lesson | None":
        if self.wanted and self._will_do(action):
            session = self.session.update(self.wanted, fx) or self.session
            lesson = self._replace(session=session, taps=self.taps + 1)
            return lesson if lesson.wanted else lesson._next(fx)
        if isinstance(action, PLAYING):
            raise IllegalMove(self.request)
        looked = self.session.update(action, fx)
        return None if looked is None else self._replace(session=looked)

    def _next(self, fx: Effects) -> "Lesson":
        lesson, steps = self._replace(place=self.place + 1, taps=0), _steps(self.plan)
        if (scene := steps[lesson.place][0]) is not steps[self.place][0]:
            lesson = lesson._replace(session=self.session.jump(match_for(self.plan, scene), fx))
        if lesson.ended:
            fx.profile.items(ITEMS).put(self.key, True)
            fx.audio.sound("good")
        lesson._announce(fx)
        return lesson

    def _announce(self, fx: Effects) -> None:
        fx.messages.announce(joined([self.step.text, self.wanted and self.request]))

    def view(self) -> Page:
        title = self.plan.title
        framing = Framing(title, self._guide(), self.request, hints=False, undo=False)
        onward = self.wanted or (self._way_out if self.ended else Next())
        table = pointing_at(framed(self.session, framing), onward)
        scene = _steps(self.plan)[self.place][0]
        body = h.div["lesson-table", not scene.cards and "bare"](table)
        return self.session.page("lesson", title, body)._replace(back=None)

    def _guide(self) -> Html:
        if not self.ended:
            onward = not self.wanted and button(msg("Next"), Next(), "go", icon_name="next")
            ways = button(msg("Skip lesson"), Leave(), "quiet"), onward
        elif self._way_out == Leave():
            ways = button(msg("Again"), Again(), "quiet"), button(msg("Done"), Leave(), "go")
        else:
            ways = button(msg("Done"), Leave(), "quiet"), button(msg("Play a game"), Play(), "go")
        where = msg("{step} of {steps}", step=self.place + 1, steps=len(_steps(self.plan)))
        return h.section["guide"](
            drawing("barker"),
            h.p(self.step.text, id=f"guide-{self.place}"),
            h.div["row"](h.small(where), ways),
            aria_label=msg("Lesson"),
        )


def _steps(plan: Plan) -> list[tuple[Scene, Step]]:
    return [(scene, step) for scene in plan.scenes for step in scene.steps]


def _menu(plan: Plan) -> Html:
    ways = (
        button(msg("Start again"), Again()),
        button(msg("Leave"), Leave()),
        button(msg("Keep going"), Close(), "go"),
    )
    advice = h.p(msg("You can come back to any lesson from the home screen."))
    return dialog(plan.title, advice, ways)


def open_lesson(route: routes.Lesson, fx: Effects) -> Lesson:
    plan, (place, taps, moves, work) = PLANS[route.key], route.work or (0, 0, (), None)
    match = match_for(plan, _steps(plan)[place][0]).play(*moves)
    return Lesson(route.key, route.invited, open_session(match, fx, work=work), place, taps)
