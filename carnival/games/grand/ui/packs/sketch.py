"""The dialog in which a shape is drawn and named."""

from typing import NamedTuple

from carnival.games.grand.formats.pack_rules import LONGEST_NAME, shape_fault
from carnival.games.grand.model.grid import groups, normalised, orientations, union
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board.paths import corners, place, view_box
from carnival.games.grand.ui.board.rides import attraction, lot
from carnival.games.grand.ui.packs.actions import Reshape
from carnival.games.grand.ui.packs.sections import canvas
from carnival.games.grand.ui.packs.stored import plain_name
from carnival.text import Text, msg, plural
from carnival.web.actions import Drag
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, dialog, field
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action, Edit

PAPER = 0x3F3F3F3F  # 6 by 4: any shape fits when it lies flat


class ShapeName(Edit):
    pass


class Square(Action):
    bit: int


class SketchKeep(Action):
    pass


class SketchRemove(Action):
    pass


class Sketched(Action):
    """Tells the editor how the dialog stands."""

    sketch: "Sketch"


class Sketch(NamedTuple):
    clowns: bool
    first: int  # the shape being changed, or 0 for a new one
    name: str
    taken: tuple[tuple[int, str], ...]  # the pack's other shapes
    squares: int = 0
    before_drag: int = 0

    def lying(self, squares: int) -> int:
        """Attractions may be flipped, but clown shapes only turned."""
        return orientations(squares, not self.clowns)[0]

    def drawn(self, squares: int) -> "Sketch":
        return self._replace(squares=squares, before_drag=squares)

    def fault(self) -> Text:
        if fault := shape_fault(self.squares):
            return fault
        twins = (name for s, name in self.taken if self.lying(s) == self.lying(self.squares))
        return next((msg("The pack has this shape already, as {name}.", name=n) for n in twins), "")

    def update(self, action: Action, fx: Effects) -> "Sketch | None":
        sketch = self
        match action:
            case ShapeName():
                sketch = self._replace(name=action.text[:LONGEST_NAME])
            case Square(bit):
                sketch = self.drawn(self.squares ^ 1 << bit)
            case Drag():
                sketch = self._dragged(action)
            case SketchKeep() if fault := self.fault():
                fx.messages.toast(fault)
            case SketchKeep() | SketchRemove():
                gone = Reshape(self.clowns, self.first)
                fx.tasks.send(self._kept() if isinstance(action, SketchKeep) else gone)
                fx.nav.close()
            case _:
                return None
        fx.tasks.send(Sketched(sketch))
        return sketch

    def _dragged(self, drag: Drag) -> "Sketch":
        """Draws, or rubs out if it began on a drawn square."""
        bits, before = [1 << int(spot) for spot in drag.path], self.before_drag
        if drag.phase == "cancel":
            return self.drawn(before)
        squares = before & ~union(bits) if before & bits[0] else before | union(bits) & PAPER
        return self.drawn(squares) if drag.phase == "end" else self._replace(squares=squares)

    def _kept(self) -> Reshape:
        same = self.first and self.lying(self.first) == self.lying(self.squares)
        lying = normalised(self.squares) if self.clowns else self.lying(self.squares)
        name = plain_name(self.name) or str(msg("Shape of {size}", size=self.squares.bit_count()))
        return Reshape(self.clowns, self.first, name, self.first if same else lying)

    def _picture(self) -> Html:
        body: Child = (lot(g) if shape_fault(g) else attraction(g) for g in groups(self.squares))
        if self.clowns:
            body = (place("clown", x + 6, y + 6, 88) for x, y in corners(self.squares))
        return h.svg["piece"](body, viewBox=view_box(PAPER), aria_hidden=True)

    def view(self) -> Html:
        fault = self.fault()
        size = plural("{count} square", "{count} squares", self.squares.bit_count())
        status = (fault or size) if self.squares else msg("Tap or drag over the squares to draw.")
        keep = SketchKeep()
        body = (
            field(msg("Name"), ShapeName(), self.name, maxlength=LONGEST_NAME, data_enter=keep),
            canvas(PAPER, self.squares, self._picture(), Square, msg("Shape"), data_drag=True),
            h.p["sketch-status"](status, role="status"),
        )
        buttons = (
            bool(self.first) and button(msg("Remove"), SketchRemove(), "danger", icon_name="trash"),
            button(msg("Keep"), keep, "go", icon_name="check", aria_disabled=bool(fault)),
        )
        return dialog(msg("Clown shape") if self.clowns else msg("Attraction"), body, buttons)


def sketch_of(pack: Pack, clowns: bool, squares: int) -> Sketch:
    """For the pack's shape with these squares, or with 0 for a new one."""
    names = {s.squares: str(s.label) for s in (pack.clown_shapes if clowns else pack.attractions)}
    name = names.pop(squares, "")
    sketch = Sketch(clowns, squares, name, tuple(names.items()))
    return sketch.drawn(sketch.lying(squares)) if squares else sketch
