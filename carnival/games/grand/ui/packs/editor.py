"""Edits one pack. Every change is made to the pack as stored, so that two tabs add up."""

from typing import Any, NamedTuple

from carnival.games.grand.formats.pack_rules import LONGEST_NAME
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.packs import actions as a
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.packs.sections import TITLES, VIEWS
from carnival.games.grand.ui.packs.sketch import Sketch, Sketched, sketch_of
from carnival.games.grand.ui.packs.stored import OwnPack, export, plain_name
from carnival.text import joined, msg
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import h
from carnival.web.html.widgets import button, choices, field, icon_button, notice, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

TITLE = msg("Edit components")


class Step(NamedTuple):
    """A change that can be undone."""

    section: str
    before: tuple[Any, ...]
    after: tuple[Any, ...]


class Editor(NamedTuple):
    own: OwnPack
    typed: str
    section: str
    new: bool  # and so not stored until something is changed
    sketch: Sketch | None = None  # as its dialog stands, for a reload
    steps: tuple[Step, ...] = ()

    @property
    def route(self) -> routes.PackEditor:
        return routes.PackEditor(self.own.key, self.section, self.sketch, self.new)

    def update(self, action: Action, fx: Effects) -> "Editor | None":
        own = stored.load(fx.profile, self.own.key) or self.own
        typed = self.typed if own.name == self.own.name else own.name
        return self._replace(own=own, typed=typed)._updated(action, fx)

    def _updated(self, action: Action, fx: Effects) -> "Editor | None":
        own, section = self.own, self.section
        match action:
            case Entered() if self.sketch:
                fx.nav.show(self.sketch)
            case Refreshed():
                return self if fx.nav.covered else self._replace(sketch=None)
            case a.PackName():
                named = own._replace(name=plain_name(action.text) or str(stored.UNNAMED))
                return self._replace(typed=action.text[:LONGEST_NAME])._kept(named, fx)
            case a.Section(chosen):
                return self._replace(section=chosen)
            case a.Change():
                pack = a.with_section(own.pack, section, a.changed(own.pack, section, action))
                step = Step(section, getattr(own.pack, section), getattr(pack, section))
                return self._replace(steps=(*self.steps, step))._kept(own._replace(pack=pack), fx)
            case a.Undo() if self.steps:
                return self._undone(fx)
            case a.Attraction(squares) | a.Clowns(squares):
                sketch = sketch_of(own.pack, isinstance(action, a.Clowns), squares)
                fx.nav.show(sketch)
                return self._replace(sketch=sketch)
            case Sketched(sketch):
                return self._replace(sketch=sketch)
            case a.Export():
                export(fx, own)
                if own.problems:
                    fx.messages.toast(msg("Exported. Mend it before you import or play it."))
            case a.Use():
                return self._used(fx)
            case _:
                return None
        return self

    def _kept(self, own: OwnPack, fx: Effects) -> "Editor":
        stored.save(fx.profile, own)
        return self._replace(own=own, new=False)

    def _undone(self, fx: Effects) -> "Editor":
        *earlier, (section, before, after) = self.steps
        if getattr(self.own.pack, section) != after:
            fx.messages.toast(msg("Another tab has changed this since, so it stays as it is."))
            others = tuple(step for step in earlier if step.section != section)
            return self._replace(steps=others, section=section)
        own = self.own._replace(pack=a.with_section(self.own.pack, section, before))
        return self._replace(steps=tuple(earlier), section=section)._kept(own, fx)

    def _used(self, fx: Effects) -> "Editor":
        for section, problem in self.own.problems.items():
            fx.messages.toast(problem)
            return self._replace(section=section)
        stored.save(fx.profile, self.own)
        stored.use(fx.profile, self.own.key)
        fx.nav.back()
        if not fx.profile.store.fault:
            fx.messages.toast(msg("New games will use {name}.", name=self.own.name))
        return self

    def view(self) -> Page:
        pack, section, problems = self.own.pack, self.section, self.own.problems
        same = getattr(pack, section) == getattr(BUILT_IN, section)
        name = field(msg("Name of this pack"), a.PackName(), self.typed, maxlength=LONGEST_NAME)
        reset = button(msg("Reset this section"), a.Reset(), icon_name="history", disabled=same)
        sections = choices(msg("Section"), a.Section, TITLES.items(), section)
        # In the foot, where a problem's coming and going moves no button under a finger.
        shown = section if section in problems else next(iter(problems), "")
        use = msg("Use this pack")
        foot = (
            shown and notice(joined((TITLES[shown], problems[shown]), ": "), "warning"),
            button(msg("Export"), a.Export(), icon_name="download"),
            button(use, a.Use(), "primary", icon_name="check", aria_disabled=bool(shown)),
        )
        undo = icon_button("undo", msg("Undo"), a.Undo(), disabled=not self.steps, data_repeat=True)
        body = h.div["pack-top"](name, reset), sections, VIEWS[section](pack)
        whole = page(TITLE, body, tools=undo, buttons=foot, kind="pack-editor")
        return Page("pack-editor", whole, TITLE)


def open_editor(route: routes.PackEditor, fx: Effects) -> Editor:
    if route.new and not stored.load(fx.profile, route.key):
        own = stored.unsaved(fx.profile, route.key, str(stored.UNNAMED), BUILT_IN)
    else:
        own = stored.required(fx.profile, route.key)
    return Editor(own, own.name, route.section, route.new, route.sketch)
