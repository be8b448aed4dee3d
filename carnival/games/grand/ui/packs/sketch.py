"""The dialog in which a shape is drawn and named."""

from collections.abc import Callable, Mapping

from carnival.games.grand.formats.pack_rules import LONGEST_NAME, shape_fault
from carnival.games.grand.model.grid import groups, normalised, orientations, union
from carnival.games.grand.ui.board.paths import corners, place, view_box
from carnival.games.grand.ui.board.rides import attraction, lot
from carnival.games.grand.ui.packs.listing import plain_name
from carnival.games.grand.ui.packs.sections import canvas
from carnival.web.html.widgets import button, dialog, escape, field, plural
from carnival.web.screen import Drag, Host, Panel

PAPER = 0x3F3F3F3F  # 6 by 4: any shape fits when it lies flat


class Sketch(Panel):
    """`taken` names the pack's other shapes. `done` gets the name and squares, or 0 to remove."""

    def __init__(
        self,
        host: Host,
        shape: tuple[str, int],
        clowns: bool,
        taken: Mapping[int, str],
        done: Callable[[str, int], None],
    ) -> None:
        super().__init__(host)
        self.name, self.first = shape
        self.clowns, self.taken, self.done = clowns, taken, done
        self.squares = self.before_drag = self._lying(self.first) if self.first else 0

    def _lying(self, squares: int) -> int:
        """Attractions may be flipped, but clown shapes only turned."""
        return orientations(squares, not self.clowns)[0]

    def fault(self) -> str:
        if fault := shape_fault(self.squares):
            return fault
        twins = (n for s, n in self.taken.items() if self._lying(s) == self._lying(self.squares))
        return next((f"The pack has this shape already, as {name}." for name in twins), "")

    def edit(self, name: str, value: str) -> None:
        self.name = value[:LONGEST_NAME]

    def on_sketch(self, bit: str) -> None:
        self.squares = self.before_drag = self.squares ^ 1 << int(bit)

    def drag(self, drag: Drag) -> None:
        """Draws, or rubs out if it began on a drawn square."""
        bits = [1 << int(spot) for spot in drag.path]
        if drag.phase == "cancel":
            self.squares = self.before_drag
        elif self.before_drag & bits[0]:
            self.squares = self.before_drag & ~union(bits)
        else:
            self.squares = self.before_drag | union(bits) & PAPER
        if drag.phase == "end":
            self.before_drag = self.squares

    def on_sketch_keep(self, _: str) -> None:
        if self.fault():
            self.host.toast(self.fault())
            return
        same = self.first and self._lying(self.first) == self._lying(self.squares)
        lying = normalised(self.squares) if self.clowns else self._lying(self.squares)
        name = plain_name(self.name).strip() or f"Shape of {self.squares.bit_count()}"
        self.done(name, self.first if same else lying)

    def on_sketch_remove(self, _: str) -> None:
        self.done("", 0)

    def _picture(self) -> str:
        if self.clowns:
            body = "".join(place("clown", x + 6, y + 6, 88) for x, y in corners(self.squares))
        else:
            body = "".join(
                lot(g) if shape_fault(g) else attraction(g) for g in groups(self.squares)
            )
        return f'<svg class="piece" viewBox="{view_box(PAPER)}" aria-hidden="true">{body}</svg>'

    def view(self) -> str:
        fault = self.fault()
        size = plural(self.squares.bit_count(), "square")
        status = (fault or size) if self.squares else "Tap or drag over the squares to draw."
        remove = (
            button("Remove", "sketch-remove", "danger", icon_name="trash") if self.first else ""
        )
        return dialog(
            "Clown shape" if self.clowns else "Attraction",
            field("Name", "sketch", self.name, maxlength=LONGEST_NAME, data_enter="sketch-keep")
            + canvas(PAPER, self.squares, self._picture(), "sketch", "Shape", " data-drag")
            + f'<p class="sketch-status" role="status">{escape(status)}</p>',
            remove
            + button("Keep", "sketch-keep", "go", icon_name="check", aria_disabled=bool(fault)),
        )
