"""Edits one pack. Every change is saved at once, and can be undone."""

from typing import Any

from carnival.games.grand.formats.pack_rules import LONGEST_NAME
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.pack import ClownShape, Pack, Shape, in_order
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.packs.listing import export, plain_name
from carnival.games.grand.ui.packs.sections import TITLES, VIEWS
from carnival.games.grand.ui.packs.sketch import Sketch
from carnival.web.html.widgets import button, choices, field, icon_button, notice, page
from carnival.web.screen import Host, Screen

NEW_DOUBLE = (0x0303, 0x0C0C)


def _numbers(argument: str) -> list[int]:
    return [int(word) for word in argument.split()]


class Editor(Screen):
    name = "pack-editor"
    title = "Edit components"

    def __init__(self, host: Host, own: stored.OwnPack) -> None:
        super().__init__(host)
        self.own, self.typed = own, own.name
        self.route = f"packs {own.key}"
        self.section = "foundations"
        self.earlier: list[Pack] = []
        self.sketch: Sketch | None = None

    @property
    def pack(self) -> Pack:
        return self.own.pack

    def inner(self) -> Sketch | None:
        return self.sketch

    def _keep(self, **changes: Any) -> None:
        self.own = self.own._replace(**changes)
        stored.save(self.host, self.own)

    def _change(self, section: str, items: Any) -> None:
        self.earlier.append(self.pack)
        self._keep(pack=self.pack._replace(**{section: tuple(items)}))

    def edit(self, name: str, value: str) -> None:
        if name == "pack-name":
            self.typed = value[:LONGEST_NAME]
            self._keep(name=plain_name(value).strip() or stored.UNNAMED)
        else:
            super().edit(name, value)

    def on_section(self, section: str) -> None:
        self.section = section

    def on_undo(self, _: str) -> None:
        now, before = self.pack, self.earlier.pop()
        changed = (key for key in TITLES if getattr(now, key) != getattr(before, key))
        self.section = next(changed, self.section)
        self._keep(pack=before)

    def on_reset(self, _: str) -> None:
        self._change(self.section, getattr(BUILT_IN, self.section))

    def on_export(self, _: str) -> None:
        export(self.host, self.own)
        if self.own.problems:
            self.host.toast("Exported. It cannot be imported or played until it is mended.")

    def on_use(self, _: str) -> None:
        for section, problem in self.own.problems.items():
            self.section = section
            self.host.toast(problem)
            return
        stored.use(self.host, self.own.key)
        self.host.back()
        self.host.toast(f"New games will use {self.own.name}.")

    def on_tile(self, argument: str) -> None:
        tile, copies = _numbers(argument)
        counts = dict(self.pack.foundations) | {tile: copies}
        self._change("foundations", sorted(pair for pair in counts.items() if pair[1]))

    def on_face(self, argument: str) -> None:
        index, side, bit = _numbers(argument)
        doubles = [list(faces) for faces in self.pack.doubles]
        doubles[index][side] ^= 1 << bit
        self._change("doubles", map(tuple, doubles))

    def on_add_double(self, _: str) -> None:
        self._change("doubles", (*self.pack.doubles, NEW_DOUBLE))

    def on_drop_double(self, index: str) -> None:
        self._change("doubles", (d for n, d in enumerate(self.pack.doubles) if n != int(index)))

    def on_tulsa(self, argument: str) -> None:
        index, points = _numbers(argument)
        self._change("tulsa", (points if n == index else p for n, p in enumerate(self.pack.tulsa)))

    def on_copies(self, argument: str) -> None:
        squares, copies = _numbers(argument)
        shapes = (
            s._replace(copies=copies) if s.squares == squares else s for s in self.pack.attractions
        )
        self._change("attractions", shapes)

    def on_points(self, argument: str) -> None:
        squares, points = _numbers(argument)
        shapes = (
            s._replace(points=points) if s.squares == squares else s for s in self.pack.clown_shapes
        )
        self._change("clown_shapes", shapes)

    def on_trick(self, card: str) -> None:
        self._toggle("tricks", card)

    def on_finale(self, card: str) -> None:
        self._toggle("finales", card)

    def _toggle(self, deck: str, card: str) -> None:
        held = {*getattr(self.pack, deck)} ^ {card}
        self._change(deck, (known for known in getattr(BUILT_IN, deck) if known in held))

    def on_attraction(self, squares: str) -> None:
        self._draw("attractions", int(squares or 0))

    def on_clowns(self, squares: str) -> None:
        self._draw("clown_shapes", int(squares or 0))

    def _draw(self, section: str, old: int) -> None:
        """Sketch a new shape, or the one with these squares."""
        clowns = section == "clown_shapes"
        shapes = {shape.squares: shape for shape in getattr(self.pack, section)}
        old_name, _, number = shapes.get(old, ("", 0, 1))

        def done(name: str, squares: int) -> None:
            shapes[old] = (ClownShape if clowns else Shape)(name, squares, number)
            kept = [shape for shape in shapes.values() if shape.squares]
            self._change(section, kept if clowns else in_order(kept))
            self.sketch = None
            self.host.close_dialog()

        taken = {squares: shape.name for squares, shape in shapes.items() if squares != old}
        self.sketch = Sketch(self.host, (old_name, old), clowns, taken, done)
        self.host.open_dialog(self.sketch.view)

    def view(self) -> str:
        problems = self.own.problems
        same = getattr(self.pack, self.section) == getattr(BUILT_IN, self.section)
        name = field("Name of this pack", "pack-name", self.typed, maxlength=LONGEST_NAME)
        reset = button("Reset this section", "reset", icon_name="history", disabled=same)
        # In the foot, where a problem's coming and going moves no button under a finger.
        shown = self.section if self.section in problems else next(iter(problems), "")
        warning = notice(f"{TITLES[shown]}: {problems[shown]}", "warning") if shown else ""
        return page(
            self.title,
            f'<div class="pack-top">{name}{reset}</div>'
            + choices("Section", "section", TITLES.items(), self.section)
            + VIEWS[self.section](self.pack),
            tools=icon_button("undo", "Undo", "undo", disabled=not self.earlier),
            buttons=warning
            + button("Export", "export", icon_name="download")
            + button(
                "Use this pack", "use", "primary", icon_name="check", aria_disabled=bool(shown)
            ),
            kind="pack-editor",
        )
