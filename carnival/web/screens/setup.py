"""Set-up: who sits down, beside the game's own options."""

from typing import TYPE_CHECKING

from carnival.core.setup import COLOURS, LONGEST_NAME, Seat, Setup
from carnival.web.html.widgets import (
    button,
    card,
    choices,
    control,
    emblem,
    field,
    icon_button,
    page,
)
from carnival.web.screen import Screen
from carnival.web.screens.words import CLUE, GRAND, clean_name, has_stock_name, stock_name
from carnival.web.table import Options, game_module

if TYPE_CHECKING:
    from carnival.web.app import App

PLAYERS = (("person", "Person"), ("easy", "Easy bot"), ("medium", "Medium"), ("hard", "Hard"))


class SetupScreen(Screen):
    """A seat whose name is empty here gets a stock one when the game starts."""

    name = "setup"

    def __init__(self, app: "App", setup: Setup, notes: dict[str, str]) -> None:
        super().__init__(app)
        self.app = app
        self.family = setup.game.partition("-")[0]
        self.title = GRAND if self.family == "grand" else CLUE
        self.seed = app.new_seed()
        first = (Seat(app.settings.name, "red"), Seat("", "blue", "easy"))
        self._chosen = [
            seat._replace(name="") if seat.bot or has_stock_name(seat) else seat
            for seat in setup.seats or app.settings.seats(self.family) or first
        ]
        setup = setup._replace(seed=self.seed, seats=_named(self._chosen))
        self.options: Options = game_module(setup.game, "setup").open_options(app, setup, notes)

    @property
    def seats(self) -> list[Seat]:
        """The chosen seats, and the bots that the options call for."""
        fewest, most = self.options.seat_range()
        seats = self._chosen[:most]
        while len(seats) < fewest:
            seats.append(Seat("", _free_colour(seats), "medium"))
        return seats

    def inner(self) -> Options:
        return self.options

    def settle(self) -> None:
        self.options.setup = self.options.setup._replace(seed=self.seed, seats=_named(self.seats))

    def edit(self, name: str, value: str) -> None:
        verb, _, index = name.partition(" ")
        if verb == "seat-name":
            self._change(int(index), name=value[:LONGEST_NAME])
        else:
            super().edit(name, value)

    def on_seat_player(self, argument: str) -> None:
        index, player = argument.split()
        self._change(int(index), bot="" if player == "person" else player)

    def on_seat_colour(self, argument: str) -> None:
        """The next colour. Whoever had it gets this seat's old one."""
        old = self.seats[int(argument)].colour
        new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
        swap = {old: new, new: old}
        self._chosen = [s._replace(colour=swap.get(s.colour, s.colour)) for s in self.seats]
        self.host.announce(new)

    def on_seat_add(self, bot: str) -> None:
        seats = self.seats
        self._chosen = [*seats, Seat("", _free_colour(seats), bot)]

    def on_seat_remove(self, argument: str) -> None:
        self._chosen = self.seats
        del self._chosen[int(argument)]

    def on_start(self, _: str) -> None:
        self.app.settings.change(f"seats-{self.family}", self.seats)
        people = [seat for seat in self.seats if not seat.bot]
        if len(people) == 1 and not self.app.settings.name and people[0].name:
            self.app.settings.change("name", clean_name(people[0].name))
        self.app.start(self.options.setup, self.options.notes)

    def on_challenge(self, _: str) -> None:
        from carnival.web.screens.share import share_challenge

        share_challenge(self.app, self.options.setup)

    def _change(self, index: int, **changes: str) -> None:
        self._chosen = self.seats
        self._chosen[index] = self._chosen[index]._replace(**changes)

    def view(self) -> str:
        seats = self.seats
        fewest, most = self.options.seat_range()
        rows = "".join(_row(n, seat, len(seats) > fewest) for n, seat in enumerate(seats))
        adding = button("Add a person", "seat-add", icon_name="person") + button(
            "Add a bot", "seat-add medium", icon_name="bot"
        )
        players = f'<ol class="seats plain">{rows}</ol>'
        if len(seats) < most:
            players += f'<div class="seats-add">{adding}</div>'
        ways = button("Start", "start", "big primary start", icon_name="play", forward=True)
        if sum(not seat.bot for seat in seats) == 1:
            ways = button("Send as a challenge", "challenge", icon_name="share") + ways
        return page(
            self.title,
            f'<div class="setup"><div class="setup-options">{card("Who is playing?", players)}'
            f"{self.options.for_seats()}</div>"
            f'<div class="setup-options">{self.options.view()}</div></div>',
            tools=self.options.tools(),
            buttons=ways,
        )


def _named(seats: list[Seat]) -> tuple[Seat, ...]:
    return tuple(
        seat._replace(name=("" if seat.bot else clean_name(seat.name)) or stock_name(index, seat))
        for index, seat in enumerate(seats)
    )


def _free_colour(seats: list[Seat]) -> str:
    return next(colour for colour in COLOURS if all(seat.colour != colour for seat in seats))


def _row(index: int, seat: Seat, removable: bool) -> str:
    place = f"seat {index + 1}"
    colour = control(
        emblem(seat.colour),
        f"seat-colour {index}",
        "seat-colour",
        aria_label=f"Change the colour of {place}, now {seat.colour}",
    )
    if seat.bot:
        name = f'<p class="seat-bot">{stock_name(index, seat)} <span class="tag">bot</span></p>'
    else:
        name = field(
            f"Name in {place}",
            f"seat-name {index}",
            seat.name,
            hide_label=True,
            maxlength=LONGEST_NAME,
            placeholder=stock_name(index, seat),
            autocapitalize="words",
            spellcheck="false",
        )
    remove = icon_button(
        "close", f"Remove {place}", f"seat-remove {index}", "quiet", disabled=not removable
    )
    who = choices(f"Who plays {place}", f"seat-player {index}", PLAYERS, seat.bot or "person")
    return f'<li class="seat">{colour}{name}{remove}{who}</li>'


def open_screen(app: "App", family: str) -> Screen:
    return SetupScreen(app, Setup("clue-simple" if family == "clue" else "grand", 0, ()), {})
