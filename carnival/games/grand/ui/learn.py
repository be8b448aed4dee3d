"""Learn: the steps in order, and one in hand, which is a line of words over a tiny table."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.setup import Setup
from carnival.games.grand.about import Options
from carnival.games.grand.bots.coach.guide import Guide, Offer, landing
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.play.guide.guiding import Guided
from carnival.games.grand.ui.play.model import Framing
from carnival.games.grand.ui.play.table import framed, table_of
from carnival.games.grand.ui.steps.basics import ALONE, BASICS, OPENING
from carnival.games.grand.ui.steps.course import STEPS, done
from carnival.games.grand.ui.steps.first import FIRST, ITEMS
from carnival.games.grand.ui.steps.road import CITIES, MODULES
from carnival.games.grand.ui.steps.step import Step, staged
from carnival.text import Text, joined, msg
from carnival.web.actions import Entered, Open, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, control, drawing, icon, page
from carnival.web.play.session import Session, open_session
from carnival.web.routes import NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

_GROUPS: Mapping[Text, Mapping[str, Step]] = {
    msg("The base game"): OPENING | BASICS,
    msg("Playing alone"): ALONE,
    msg("The seven modules"): MODULES,
    msg("The ten cities"): CITIES,
}


class Learn(NamedTuple):
    route: routes.Learn
    done: set[str]

    def update(self, action: Action, fx: Effects) -> "Learn | None":
        return open_learn(self.route, fx) if isinstance(action, Refreshed) else None

    def view(self) -> Page:
        coming, title = next((key for key in STEPS if key not in self.done), ""), msg("Learn")
        groups = [
            card(name, h.ul["step-list plain"](h.li(self._card(key, coming)) for key in steps))
            for name, steps in _GROUPS.items()
        ]
        onward = button(msg("Puzzles"), Open(routes.Puzzles()), "go", icon_name="star")
        if coming:
            onward = button(STEPS[coming].title, Open(routes.Step(coming)), "go", icon_name="play")
        return Page("learn", page(title, groups, buttons=onward), title)

    def _card(self, key: str, coming: str) -> Html:
        step = STEPS[key]
        tick = key in self.done and h.i(icon("check"), role="img", aria_label=msg("Done"))
        body = drawing(step.symbol), h.span(step.title), tick
        kind = "step-card next" if key == coming else "step-card"
        return control(body, Open(routes.Step(key)), kind, id=f"learn-{key}")


def open_learn(route: routes.Learn, fx: Effects) -> Learn:
    return Learn(route, done(fx))


class Next(Action):
    pass


class Skip(Action):
    pass


class StepScreen(NamedTuple):
    at: routes.Step
    session: Session
    missed: bool = False

    @property
    def route(self) -> routes.Step:
        work = self.session.match.moves, self.session.table.work
        return routes.Step(self.at.key, self.at.then, self.at.rule, work)

    @property
    def step(self) -> Step:
        return STEPS[self.at.key]

    @property
    def won(self) -> bool:
        match = self.session.match
        return bool(match.moves and self.step.done(Turn(match.states, match.moves)))

    @property
    def following(self) -> str:
        """The step that comes next, if one does."""
        keys = [*(STEPS if self.at.then == "learn" else OPENING), ""]
        return keys[keys.index(self.at.key) + 1] if self.at.key in keys else ""

    @property
    def words(self) -> Text:
        step, choice = self.step, table_of(self.session).model.places[0].choice
        if self.won:
            return joined([step.reward, self.at.rule])
        if choice and choice.draft.ready and step.done(choice.draft.turn):
            return msg("Good. Now tap the green tick.")
        return joined([self.missed and msg("Not quite."), step.words])

    def update(self, action: Action, fx: Effects) -> "StepScreen | None":
        match action:
            case Entered():
                fx.messages.announce(self.words)
            case Next() if self.following:
                fx.nav.replace(routes.Step(self.following, self.at.then))
            case Next() if self.at.then == "learn":
                fx.nav.replace(routes.Puzzles())
            case Next() | Skip():
                self._leave(fx)
            case _:
                session = self.session.update(action, fx)
                return session and self._played(session, fx)
        return self

    def _played(self, session: Session, fx: Effects) -> "StepScreen":
        screen = self._replace(session=session)
        if session.match.moves == self.session.match.moves:
            return screen
        if screen.won:
            fx.profile.items(ITEMS).put(self.at.key, True)
            fx.audio.sound("good")
        else:
            step = self.step
            answer = Offer(step.moves, step.words, "", landing(step.moves))
            fx.tasks.send(Guided(Guide("", "", (answer,), 0)))
            screen = StepScreen(self.at, session.jump(staged(step), fx), missed=True)
        fx.messages.announce(screen.words)
        return screen

    def _leave(self, fx: Effects) -> None:
        items = fx.profile.items(ITEMS)
        if self.at.key in OPENING and not items.get(FIRST):
            items.put(FIRST, "steps")
        if self.at.then == "play":
            fx.nav.replace(NewGame("grand", Setup("grand", 0, (), Options("base"))))
        else:
            fx.nav.back()

    def view(self) -> Page:
        step, won = self.step, self.won
        table = framed(self.session, "play", Framing(step.title, bare=True, plots=step.plots))
        said = h.div["step-words", won and "won"](
            icon("star") if won else drawing(step.symbol), h.p(self.words), id=f"step-{won}"
        )
        hidden = not step.about_numbers and "no-numbers", not step.stocked and "no-stock"
        body = h.div["step", *hidden](
            said,
            h.div["step-table"](table.body, inert=won),
            h.div["step-foot"](self._lamps(), self._way_on()),
            role="dialog",
            aria_label=step.title,
        )
        return Page("play", body, step.title) if won else table._replace(body=body, moves=None)

    def _lamps(self) -> Child:
        if self.at.key not in OPENING:
            return h.b(self.step.title)
        place = [*OPENING].index(self.at.key)
        lamps = (h.i[n < place + self.won and "lit"](icon("star")) for n in range(len(OPENING)))
        where = msg("{step} of {steps}", step=place + 1, steps=len(OPENING))
        return h.span["stars"](lamps, role="img", aria_label=where)

    def _way_on(self) -> Html:
        if not self.won:
            return button(msg("Skip"), Skip(), "quiet", forward=True)
        last = {"game": msg("To the game"), "play": msg("Play a game")}.get(self.at.then)
        label = last if last and not self.following else msg("Next")
        return button(label, Next(), "go big", icon_name="next", forward=True, data_autofocus=True)


def open_step(route: routes.Step, fx: Effects) -> StepScreen:
    moves, work = route.work or ((), None)
    match = staged(STEPS[route.key]).play(*moves)
    return StepScreen(route, open_session(match, fx, work=work, practice=True))
