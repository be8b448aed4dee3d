"""Copying one Fairground after another by finger, with the counts and bonuses beside it."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.names import shown_name
from carnival.core.setup import COLOURS
from carnival.games.grand.cities import city_named, lines_of, pieces_read
from carnival.games.grand.cities.knoxville import TRACKS
from carnival.games.grand.formats.positions import (
    COUNTS,
    MODULE_OF,
    MOST_TRICKS,
    ON_ATTRACTIONS,
    ON_WALKWAYS,
    OTHER_TRICK,
)
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.grid import NAMES, SQUARES
from carnival.games.grand.model.modules import ENORMOUS
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.scorer import TALL_TALE, Sheet
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.fairground import Group, Overlay, Touch, board
from carnival.games.grand.ui.board.spoken import spot_names
from carnival.games.grand.ui.pad.actions import NextPlayer, Put, Seat, Step
from carnival.games.grand.ui.pad.brush import Misfit, painted
from carnival.games.grand.ui.pad.stored import COUNTING, SHEET
from carnival.games.grand.ui.pad.worksheet import with_count
from carnival.games.grand.ui.sheet.score_sheet import seat_buttons
from carnival.text import Text, joined, msg
from carnival.web.actions import Drag
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, control, dialog, drawing, icon, icon_button, switch
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

# (label, symbol)
COUNTERS = {
    "bigtop": (msg("In the Bigtop"), "bigtop"),
    "entry": (msg("On the Entries"), "entry"),
    "peanuts": (msg("Peanuts"), "peanut"),
    "spare_minis": (msg("Minis held"), "mini"),
    "finales": (msg("Finales"), "finale"),
    "tricks": (msg("Tricks met"), "trick"),
}
RACES = {"bigtop": msg("Bigtop race"), "size": msg("Size race"), "ticket": msg("Ticket race")}
QUICK_PICKS = 30


class Tool(Action):
    tool: str


class Square(Action):
    spot: str


class Count(Action):
    key: str
    value: int


class Pick(Action):
    key: str


class TallTale(Action):
    pass


class Bonus(Action):
    track: str
    value: int


def asked(table: Position) -> set[str]:
    """Only what can change the score: a Fairground's fields, and the one trick that matters."""
    wanted = {key for key, module in MODULE_OF.items() if module in table.modules} - {"peanuts"}
    wanted |= {"tickets", "bigtop", *pieces_read(table.city, table.modules)}
    if any(line.sized for line in lines_of(table)):
        wanted.add(TALL_TALE)
    if city_named(table.city).races:
        wanted.add("bonuses")
    return wanted


class Counters(NamedTuple):
    table: Position
    seat: int

    @property
    def ground(self) -> Fairground:
        return self.table.grounds[self.seat]

    def _value(self, key: str) -> int:
        return len(self.ground.tricks) if key == "tricks" else int(getattr(self.ground, key))

    def _most(self, key: str) -> int:
        if key == "finales" and self.table.finale_level:
            return finales_dealt(self.table.finale_level)
        return COUNTS.get(key, MOST_TRICKS)

    def take(self, action: Action, fx: Effects) -> bool:
        """Whether the action was the counters'."""
        match action:
            case Count(key, value):
                value = min(value, self._most(key))
                ground = with_count(self.ground, key, value)
                fx.nav.close()
                fx.messages.announce(joined((COUNTERS[key][0], value), ": "))
            case TallTale():
                ground = self.ground._replace(tricks=self._tale_toggled())
            case Bonus(track, value):
                ground = self.ground._replace(bonuses=self._claimed(track, value))
            case Pick(key):
                fx.nav.show(self._picker(key))
                return True
            case _:
                return False
        fx.tasks.send(Put(ground))
        fx.audio.sound("tap")
        return True

    def _tale_toggled(self) -> tuple[str, ...]:
        """It takes the place of a trick already counted, so the count may be set first."""
        met, counted = self.ground.tricks, "tricks" in asked(self.table)
        if TALL_TALE not in met:
            return TALL_TALE, *met[:-1]
        return *(trick for trick in met if trick != TALL_TALE), *[OTHER_TRICK] * counted

    def _claimed(self, track: str, value: int) -> Bonuses:
        held = getattr(self.ground.bonuses, track)
        if value not in held and (owner := self._claimant(track, value)):
            text = msg("{name} has claimed that {value}, and each value goes once.")
            raise CarnivalError(text.filled(name=shown_name(owner), value=value))
        kept = tuple(other for other in held if other != value and track != "size")
        return self.ground.bonuses._replace(**{track: kept if value in held else (*kept, value)})

    def _claimant(self, track: str, value: int) -> str:
        seats = zip(self.table.names, self.table.grounds, strict=True)
        return next((name for name, ground in seats if value in getattr(ground.bonuses, track)), "")

    def view(self) -> Html:
        wanted = asked(self.table)
        rows = [self._counter(key) for key in COUNTERS if key in wanted]
        if TALL_TALE in wanted:
            on = TALL_TALE in self.ground.tricks
            rows.append(switch(msg("Tall Tale"), TallTale(), on, msg("One size up or down")))
        if "bonuses" in wanted:
            rows += map(self._track, Bonuses._fields, TRACKS)
        return h.div["pad-counters"](rows)

    def _picker(self, key: str) -> Html:
        values = range(min(self._most(key) + 1, QUICK_PICKS))
        numbers = (button(n, Count(key, n), aria_pressed=n == self._value(key)) for n in values)
        return dialog(COUNTERS[key][0], h.div["pad-numbers"](numbers))

    def _counter(self, key: str) -> Html:
        (label, symbol), value, most = COUNTERS[key], self._value(key), self._most(key)
        fewer, more = msg("Fewer: {what}", what=label), msg("More: {what}", what=label)
        down, up = Count(key, value - 1), Count(key, value + 1)
        shown = drawing(symbol), h.b(value), " ", h.small(label)
        return h.div["pad-counter"](
            icon_button("minus", fewer, down, disabled=not value, data_repeat=True),
            control(shown, Pick(key), aria_haspopup="dialog"),
            icon_button("plus", more, up, disabled=value >= most, data_repeat=True),
            role="group",
            aria_label=label,
        )

    def _track(self, track: str, values: tuple[int, ...]) -> Html:
        held = getattr(self.ground.bonuses, track)

        def prize(value: int) -> Html:
            own, claim = value in held, Bonus(track, value)
            taken = not own and bool(self._claimant(track, value))
            return button(value, claim, "round", aria_pressed=own, aria_disabled=taken)

        buttons = map(prize, values)
        return h.div["pad-track"](h.b(RACES[track]), buttons, role="group", aria_label=RACES[track])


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
