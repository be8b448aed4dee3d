"""What a player holds beside the board: counts, tricks and Knoxville's bonuses."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.names import shown_name
from carnival.games.grand.cities import city_named, lines_of, pieces_read
from carnival.games.grand.cities.knoxville import TRACKS
from carnival.games.grand.formats.positions import COUNTS, MODULE_OF, MOST_TRICKS, OTHER_TRICK
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.scorer import TALL_TALE
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui.pad.actions import Put
from carnival.games.grand.ui.pad.worksheet import with_count
from carnival.text import joined, msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, control, dialog, drawing, icon_button, switch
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
