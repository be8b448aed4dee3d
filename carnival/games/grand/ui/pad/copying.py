"""The pad's second step: copying one Fairground after another."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.setup import COLOURS
from carnival.games.grand.formats.positions import ON_ATTRACTIONS, ON_WALKWAYS
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NAMES, SQUARES
from carnival.games.grand.model.modules import ENORMOUS
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.fairground import Group, Overlay, Touch, board
from carnival.games.grand.ui.board.spoken import spot_names
from carnival.games.grand.ui.pad import changes
from carnival.games.grand.ui.pad.asks import asked
from carnival.games.grand.ui.pad.brush import Misfit, painted
from carnival.games.grand.ui.pad.counters import Counters
from carnival.games.grand.ui.pad.draft import Draft
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.web import markup
from carnival.web.html.widgets import button, control, drawing, escape
from carnival.web.screen import Drag, Panel


class Tool(NamedTuple):
    label: str
    picture: str
    hint: str


def _piece(label: str, symbol: str, where: str) -> Tool:
    return Tool(label, drawing(symbol), f"Tap or drag across {where}. Tap one again to lift it.")


# The keys 1 to 9 and 0 choose these, as they stand on the screen.
TOOLS = {
    "attraction": Tool(
        "Attraction",
        drawing("attraction"),
        "Drag across an attraction's squares, or tap for size 1. Tap one to remove it.",
    ),
    "grow": Tool(
        "Extend",
        markup.icon("plus"),
        "Tap an attraction, then the squares next to it that it should also cover.",
    ),
    "site": Tool("Site", pieces.mini(True), "Tap or drag across the sites that are still open."),
    "empty": Tool("Empty plot", drawing("large-mallet"), "Tap each plot that has no foundation."),
    "walkway": Tool("Walkway", pieces.mini(False), "Tap or drag to paint squares back to walkway."),
    "tickets": _piece("Ticket", "ticket", "attractions"),
    "golden": _piece("Golden", "golden-ticket", "attractions"),
    "clowns": _piece("Clown", "clown", "attractions"),
    "guests": _piece("Guest", "guest", "walkways"),
    "barkers": _piece("Barker", "barker", "walkways"),
}


class Copying(Panel):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.host)
        self.draft, self.counters = draft, Counters(draft)
        self._tool, self.focus = "attraction", "a8"
        self.path: list[int] = []  # under a finger that is still down
        self.misfit: Misfit | None = None

    def inner(self) -> Panel:
        return self.counters

    def act(self, verb: str, argument: str) -> bool:
        self.misfit = None
        return super().act(verb, argument)

    @property
    def ground(self) -> Fairground:
        return self.draft.table.grounds[self.draft.seat]

    def tools(self) -> list[str]:
        """Those that the city scores, and any whose pieces came in with a file."""
        wanted, optional = asked(self.draft.table), ON_ATTRACTIONS | ON_WALKWAYS
        return [t for t in TOOLS if t not in optional or t in wanted or getattr(self.ground, t)]

    @property
    def tool(self) -> str:
        return self._tool if self._tool in self.tools() else "attraction"

    def on_tool(self, tool: str) -> None:
        self._tool = tool
        self.host.announce(f"{TOOLS[tool].label}. {TOOLS[tool].hint}")

    def on_seat(self, seat: str) -> None:
        self._tool = "attraction"
        self.draft.go(self.draft.step, int(seat))

    def key(self, key: str) -> bool:
        tool = dict(zip("1234567890", self.tools(), strict=False)).get(key)
        return tool is not None and self.act("tool", tool)

    def on_square(self, spot: str) -> None:
        self.focus = spot
        if spot in SQUARES:
            self._apply([SQUARES[spot]])
        elif spot == "bigtop":
            self.counters.set("bigtop", self.ground.bigtop + 1)
        elif "entry" in asked(self.draft.table) or self.ground.entry:
            place = int(spot[-1])
            self.counters.set("entry", place - (self.ground.entry >= place))
        else:
            raise CarnivalError("Guests on the Entries score nothing here.")

    def drag(self, drag: Drag) -> None:
        path = [SQUARES[spot] for spot in drag.path if spot in SQUARES]
        self.path, self.misfit = path if drag.phase == "move" else [], None
        if drag.phase == "end" and path:
            self._apply(path)

    def _painted(self, path: list[int]) -> Fairground:
        return painted(self.ground, self.tool, path, 5 + (ENORMOUS in self.draft.table.modules))

    def _apply(self, path: list[int]) -> None:
        try:
            ground = self._painted(path)
        except Misfit as misfit:
            self.misfit = misfit
            self.host.sound("wrong")
            self.host.announce(str(misfit))
            return
        self.draft.change(changes.with_ground(self.draft.table, self.draft.seat, ground))
        self.host.sound("ticket" if self.tool in ("tickets", "golden") else "place")
        spot = NAMES[path[-1].bit_length() - 1]
        self.host.announce(spot_names(ground, self.draft.table.pack)[spot] + ".")

    def view(self) -> str:
        table, ground, misfit = changes.named(self.draft.table), self.ground, self.misfit
        if self.path:
            try:
                ground = self._painted(self.path)
            except Misfit as found:
                misfit = found
        growing = ground.attractions[-1:] if self.tool == "grow" else ()
        drawn = board(
            ground,
            Overlay(wrong=misfit.squares if misfit else 0, groups=tuple(map(Group, growing))),
            Touch(drag=True, focus=self.focus),
            key="pad",
            label=f"{table.names[self.draft.seat]}'s Fairground",
            pack=table.pack,
        )
        hint = escape(misfit) if misfit else TOOLS[self.tool].hint
        sign = markup.icon("warning" if misfit else "info")
        return (
            f'<div class="pad-desk">{self._seats()}<div class="pad-board">{drawn}</div>'
            f'<div class="pad-kit">{self._tools()}'
            f'<p class="pad-hint{" wrong" if misfit else ""}">{sign}<span>{hint}</span></p></div>'
            f"{self.counters.view()}{self._onward()}</div>"
        )

    def _tools(self) -> str:
        buttons = "".join(
            control(
                f"{TOOLS[tool].picture}<span>{TOOLS[tool].label}</span>",
                f"tool {tool}",
                aria_pressed=tool == self.tool,
                aria_keyshortcuts=key,
            )
            for key, tool in zip("1234567890", self.tools(), strict=False)
        )
        return f'<div class="pad-tools" role="group" aria-label="What to paint">{buttons}</div>'

    def _seats(self) -> str:
        buttons = "".join(
            control(
                f'{markup.emblem(COLOURS[index])}<bdi class="sheet-name">{escape(seat.name)}</bdi>'
                f'<b>{markup.signed(seat.total)}<span class="unseen"> points</span></b>',
                f"seat {index}",
                f"sheet-seat seat-{COLOURS[index]}",
                aria_pressed=index == self.draft.seat,
            )
            for index, seat in enumerate(sheet_for(changes.named(self.draft.table)).seats)
        )
        return f'<div class="sheet-seats" role="group" aria-label="Whose board">{buttons}</div>'

    def _onward(self) -> str:
        last = self.draft.seat + 1 == len(self.draft.table.grounds)
        buttons = button("See the scores", "step sheet", "primary" if last else "")
        if not last:
            buttons += button("Next player", "next-player", "go", icon_name="next")
        return f'<div class="pad-onward">{buttons}</div>'
