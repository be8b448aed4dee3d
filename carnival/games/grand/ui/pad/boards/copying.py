"""Copying one Fairground after another, by finger."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.names import shown_name
from carnival.core.setup import COLOURS
from carnival.games.grand.formats.positions import ON_ATTRACTIONS, ON_WALKWAYS
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import NAMES, SQUARES
from carnival.games.grand.model.modules import ENORMOUS
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.scorer import Sheet
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.fairground import Group, Overlay, Touch, board
from carnival.games.grand.ui.board.spoken import spot_names
from carnival.games.grand.ui.pad.actions import NextPlayer, Put, Seat, Step
from carnival.games.grand.ui.pad.boards.brush import Misfit, painted
from carnival.games.grand.ui.pad.boards.counters import Count, Counters, asked
from carnival.games.grand.ui.pad.stored import COUNTING, SHEET
from carnival.games.grand.ui.sheet.score_sheet import seat_buttons
from carnival.text import Text, joined, msg
from carnival.web.actions import Drag
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, control, drawing, icon
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Tool(Action):
    tool: str


class Square(Action):
    spot: str


class Brush(NamedTuple):
    label: Text
    picture: Html
    hint: Text


_ON_RIDES = msg("Tap or drag across attractions. Tap one again to lift it.")
_ON_WALKWAYS = msg("Tap or drag across walkways. Tap one again to lift it.")
# The keys 1 to 9 and 0 choose these, as they stand on the screen.
TOOLS = {
    "attraction": Brush(
        msg("Attraction"),
        drawing("attraction"),
        msg("Drag across an attraction's squares, or tap for size 1. Tap one to remove it."),
    ),
    "grow": Brush(
        msg("Extend"),
        icon("plus"),
        msg("Tap an attraction, then the squares next to it that it should also cover."),
    ),
    "site": Brush(
        msg("Site"), pieces.mini(True), msg("Tap or drag across the sites that are still open.")
    ),
    "empty": Brush(
        msg("Empty plot"), drawing("large-mallet"), msg("Tap each plot that has no foundation.")
    ),
    "walkway": Brush(
        msg("Walkway"), pieces.mini(False), msg("Tap or drag to paint squares back to walkway.")
    ),
    "tickets": Brush(msg("Ticket"), drawing("ticket"), _ON_RIDES),
    "golden": Brush(msg("Golden"), drawing("golden-ticket"), _ON_RIDES),
    "clowns": Brush(msg("Clown"), drawing("clown"), _ON_RIDES),
    "guests": Brush(msg("Guest"), drawing("guest"), _ON_WALKWAYS),
    "barkers": Brush(msg("Barker"), drawing("barker"), _ON_WALKWAYS),
}


def tools_by_key(table: Position, seat: int) -> dict[str, str]:
    """Those that the city scores, and any whose pieces came in with a file."""
    wanted, optional, ground = asked(table), ON_ATTRACTIONS | ON_WALKWAYS, table.grounds[seat]
    tools = (t for t in TOOLS if t not in optional or t in wanted or getattr(ground, t))
    return dict(zip("1234567890", tools, strict=False))


class Copying(NamedTuple):
    chosen: str = "attraction"
    focus: str = "a8"
    path: tuple[int, ...] = ()  # under a finger that is still down
    wrong: int = 0  # the squares where something did not fit
    why: Text = ""

    def tool(self, table: Position, seat: int) -> str:
        return self.chosen if self.chosen in tools_by_key(table, seat).values() else "attraction"

    def update(self, action: Action, table: Position, seat: int, fx: Effects) -> "Copying | None":
        calm, ground = Copying(self.chosen, self.focus), table.grounds[seat]
        match action:
            case Tool(tool):
                fx.messages.announce(joined((TOOLS[tool].label, TOOLS[tool].hint), ". "))
                return calm._replace(chosen=tool)
            case Square(spot) if spot in SQUARES:
                return calm._replace(focus=spot)._applied((SQUARES[spot],), table, seat, fx)
            case Square("bigtop"):
                fx.tasks.send(Count("bigtop", ground.bigtop + 1))
                return calm._replace(focus="bigtop")
            case Square(spot):
                if "entry" not in asked(table) and not ground.entry:
                    raise CarnivalError(msg("Guests on the Entries score nothing here."))
                fx.tasks.send(Count("entry", int(spot[-1]) - (ground.entry >= int(spot[-1]))))
                return calm._replace(focus=spot)
            case Drag(phase, spots):
                path = tuple(SQUARES[spot] for spot in spots if spot in SQUARES)
                if phase == "end" and path:
                    return calm._applied(path, table, seat, fx)
                return calm._replace(path=path) if phase == "move" else calm
        return calm if Counters(table, seat).take(action, fx) else None

    def _painted(self, path: tuple[int, ...], table: Position, seat: int) -> Fairground:
        largest = 5 + (ENORMOUS in table.modules)
        return painted(table.grounds[seat], self.tool(table, seat), path, largest)

    def _applied(self, path: tuple[int, ...], table: Position, seat: int, fx: Effects) -> "Copying":
        try:
            ground = self._painted(path, table, seat)
        except Misfit as misfit:
            fx.audio.sound("wrong")
            fx.messages.announce(misfit.reason)
            return self._replace(wrong=misfit.squares, why=misfit.reason)
        fx.tasks.send(Put(ground))
        fx.audio.sound("ticket" if self.tool(table, seat) in ("tickets", "golden") else "place")
        fx.messages.announce(spot_names(ground, table.pack)[NAMES[path[-1].bit_length() - 1]])
        return self

    def view(self, sheet: Sheet, seat: int, counting: bool) -> Html:
        """While `counting`, the way on leads back to the sheet that is being filled in."""
        table = sheet.position
        ground, tool, wrong, why = table.grounds[seat], self.tool(table, seat), self.wrong, self.why
        if self.path:
            try:
                ground = self._painted(self.path, table, seat)
            except Misfit as misfit:
                wrong, why = misfit.squares, misfit.reason
        growing = ground.attractions[-1:] if tool == "grow" else ()
        drawn = board(
            ground,
            Overlay(wrong=wrong, groups=tuple(map(Group, growing))),
            Touch(Square, drag=True, focus=self.focus),
            key="pad",
            label=msg("{name}'s Fairground", name=shown_name(table.names[seat])),
            pack=table.pack,
        )
        hint = icon("warning" if why else "info"), h.span(why or TOOLS[tool].hint)
        seats = seat_buttons(sheet, COLOURS, seat, Seat, crowned=False)
        side = h.div["pad-side"](
            h.div["sheet-seats"](seats, role="group", aria_label=msg("Whose board")),
            h.div["pad-kit"](_tools(table, seat, tool), h.p["pad-hint", why and "wrong"](hint)),
            Counters(table, seat).view(),
        )
        onward = _onward(seat + 1 == len(table.grounds), counting)
        return h.div["pad-desk"](h.div["pad-board"](drawn), side, onward)


def _tools(table: Position, seat: int, chosen: str) -> Html:
    buttons = (
        control(
            (TOOLS[tool].picture, h.span(TOOLS[tool].label)),
            Tool(tool),
            aria_pressed=tool == chosen,
            aria_keyshortcuts=key,
        )
        for key, tool in tools_by_key(table, seat).items()
    )
    return h.div["pad-tools"](buttons, role="group", aria_label=msg("What to paint"))


def _onward(last: bool, counting: bool) -> Html:
    label = msg("Back to the sheet") if counting else msg("See the scores")
    return h.div["pad-onward"](
        button(label, Step(COUNTING if counting else SHEET), "primary" if last else ""),
        not last and button(msg("Next player"), NextPlayer(), "go", icon_name="next"),
    )
