"""Set-up: who sits down, beside the game's own options."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival import registry
from carnival.core.names import clean_name, is_stock
from carnival.core.setup import COLOURS, LONGEST_NAME, Seat, Setup
from carnival.text import msg, msg_in
from carnival.web import routes
from carnival.web.html import Html, h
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
from carnival.web.play.game_ui import SetupOptions, setup_ui
from carnival.web.play.names import COLOUR_NAMES, stock_name
from carnival.web.play.starting import start_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action, Edit

PLAYERS = {
    "person": msg("Person"),
    "easy": msg("Easy bot"),
    "medium": msg_in("bot", "Medium"),
    "hard": msg_in("bot", "Hard"),
}


class SeatName(Edit):
    index: int


class SeatPlayer(Action):
    index: int
    player: str


class SeatColour(Action):
    """The next colour. Whoever had it gets this seat's old one."""

    index: int


class SeatAdd(Action):
    bot: str = ""


class SeatRemove(Action):
    index: int


class Start(Action):
    pass


class Challenge(Action):
    pass


class SetupScreen(NamedTuple):
    opened: Setup  # with the seed that will be dealt
    notes: routes.Notes
    chosen: tuple[Seat, ...]  # one with no name gets a stock one when the game starts
    options: SetupOptions

    @property
    def route(self) -> routes.NewGame:
        setup = self.opened._replace(seats=self.chosen)
        return routes.NewGame(setup.game, setup, self.notes, setup.seed, self.options.work)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The chosen seats, and the bots that the options call for."""
        fewest, most = self.options.seat_range()
        seats = self.chosen[:most]
        while len(seats) < fewest:
            seats += (Seat("", _free_colour(seats), "medium"),)
        return seats

    @property
    def setup(self) -> Setup:
        return self.options.applied(self.opened._replace(seats=_named(self.seats)))

    def view(self) -> Page:
        seats, setup, options = self.seats, self.setup, self.options
        fewest, most = options.seat_range()
        rows = h.ol["seats plain"](_row(*seat, len(seats) > fewest) for seat in enumerate(seats))
        adding = len(seats) < most and h.div["seats-add"](
            button(msg("Add a person"), SeatAdd(), icon_name="person"),
            button(msg("Add a bot"), SeatAdd("medium"), icon_name="bot"),
        )
        players = card(msg("Who is playing?"), (rows, adding))
        body = h.div["setup"](
            h.div["setup-options"](players, options.for_seats(setup)),
            h.div["setup-options"](options.view(setup)),
        )
        alone = sum(not seat.bot for seat in seats) == 1
        ways = (
            alone and button(msg("Send as a challenge"), Challenge(), icon_name="share"),
            button(msg("Start"), Start(), "big primary start", icon_name="play", forward=True),
        )
        title = registry.about(setup.game).NAME
        return Page("setup", page(title, body, tools=options.tools(), buttons=ways), title)

    def update(self, action: Action, fx: Effects) -> "SetupScreen | None":
        seats = self.seats
        match action:
            case SeatName(index):
                return self._changed(index, name=action.text[:LONGEST_NAME])
            case SeatPlayer(index, player):
                return self._changed(index, bot="" if player == "person" else player)
            case SeatColour(index):
                old = seats[index].colour
                new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
                swap = {old: new, new: old}
                fx.messages.announce(COLOUR_NAMES[new])
                swapped = (s._replace(colour=swap.get(s.colour, s.colour)) for s in seats)
                return self._replace(chosen=tuple(swapped))
            case SeatAdd(bot):
                return self._replace(chosen=(*seats, Seat("", _free_colour(seats), bot)))
            case SeatRemove(index):
                return self._replace(chosen=seats[:index] + seats[index + 1 :])
            case Start():
                self._start(fx)
            case Challenge():
                from carnival.web.screens.share import share_challenge

                share_challenge(fx, self.setup)
            case _:
                options = self.options.update(action, self.setup, fx)
                return None if options is None else self._replace(options=options)
        return self

    def _changed(self, index: int, **changes: str) -> "SetupScreen":
        seats = list(self.seats)
        seats[index] = seats[index]._replace(**changes)
        return self._replace(chosen=tuple(seats))

    def _start(self, fx: Effects) -> None:
        settings = fx.profile.settings
        settings.change(f"seats-{registry.about(self.opened.game).FAMILY}", self.seats)
        people = [seat for seat in self.seats if not seat.bot]
        if len(people) == 1 and not fx.profile.players.me and people[0].name:
            fx.profile.players.set_me(people[0].name)
        start_game(fx, self.setup, self.options.notes)


def open_setup(route: routes.NewGame, fx: Effects) -> SetupScreen:
    about, settings = registry.about(route.game), fx.profile.settings
    setup = route.setup or Setup(route.game, 0, ())
    setup = setup._replace(
        seed=fx.env.new_seed() if route.seed is None else route.seed,
        edition=about.editions(route.game)[-1],
    )
    first = (Seat(fx.profile.players.me, "red"), Seat("", "blue", "easy"))
    chosen = tuple(
        seat._replace(name="") if seat.bot or is_stock(seat.name) else seat
        for seat in setup.seats or settings.seats(about.FAMILY) or first
    )
    options = setup_ui(route.game).open_options(
        setup._replace(seats=_named(chosen)), dict(route.notes), route.work, fx
    )
    return SetupScreen(setup, route.notes, chosen, options)


def _named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(
        seat._replace(name=("" if seat.bot else clean_name(seat.name)) or stock_name(index, seat))
        for index, seat in enumerate(seats)
    )


def _free_colour(seats: Sequence[Seat]) -> str:
    return next(colour for colour in COLOURS if all(seat.colour != colour for seat in seats))


def _row(index: int, seat: Seat, removable: bool) -> Html:
    place = index + 1
    label = msg("Change the colour of seat {seat}, now {colour}")
    colour = control(
        emblem(seat.colour),
        SeatColour(index),
        "seat-colour",
        aria_label=label.filled(seat=place, colour=COLOUR_NAMES[seat.colour]),
        data_repeat=True,
    )
    if seat.bot:
        name = h.p["seat-bot"](stock_name(index, seat), " ", h.span["tag"](msg("bot")))
    else:
        name = field(
            msg("Name in seat {seat}", seat=place),
            SeatName(index),
            seat.name,
            hide_label=True,
            maxlength=LONGEST_NAME,
            placeholder=stock_name(index, seat),
            autocapitalize="words",
            spellcheck="false",
        )
    leave = msg("Remove seat {seat}", seat=place)
    remove = icon_button("close", leave, SeatRemove(index), "quiet", disabled=not removable)
    who = choices(
        msg("Who plays seat {seat}", seat=place),
        lambda player: SeatPlayer(index, player),
        PLAYERS.items(),
        seat.bot or "person",
    )
    return h.li["seat"](colour, name, remove, who)
