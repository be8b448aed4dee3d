"""Set-up: who sits down, beside the game's own options."""

from collections.abc import Collection
from typing import NamedTuple

from carnival import registry
from carnival.core.errors import BadSetup
from carnival.core.names import clean_name, is_stock, name_key
from carnival.core.setup import Seat, Setup
from carnival.formats.notes import Notes
from carnival.text import msg
from carnival.web import routes
from carnival.web.actions import Challenge
from carnival.web.html import h
from carnival.web.html.widgets import button, page
from carnival.web.play.game_ui import SetupOptions, setup_ui
from carnival.web.play.starting import start_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.setup.seats import AWAY, Seats
from carnival.web.storage.profile import Profile
from carnival.web.values import Action


class Start(Action):
    pass


class SetupScreen(NamedTuple):
    opened: Setup  # with the seed that will be dealt
    notes: Notes
    seating: Seats
    options: SetupOptions
    race: bool
    guessed: bool = False  # whether the seats are still the first ones that anybody is offered

    @property
    def route(self) -> routes.NewGame:
        setup = self.opened._replace(seats=self.seating.chosen)
        return routes.NewGame(
            setup.game, setup, self.notes, setup.seed, self.options.work, self.race
        )

    @property
    def seats(self) -> Seats:
        fewest, most = self.options.seat_range()
        return self.seating._replace(fewest=fewest, most=most)

    @property
    def setup(self) -> Setup:
        return self.options.applied(self.opened._replace(seats=self.seats.final))

    def view(self) -> Page:
        setup, options = self.setup, self.options
        body = h.div["setup"](
            h.div["setup-options"](self.seats.view(), options.for_seats(setup)),
            h.div["setup-options"](options.view(setup)),
        )
        start = msg("Start the race") if self.race else msg("Start")
        sendable = not self.seats.away and not all(seat.bot for seat in setup.seats)
        ways = (
            sendable and button(msg("Send as a challenge"), Challenge(), icon_name="share"),
            button(start, Start(), "big go start", icon_name="play", forward=True),
        )
        title = registry.about(setup.game).NAME
        whole = page(title, body, tools=options.tools(), buttons=ways, kind="setting-up")
        return Page("setup", whole, title)

    def update(self, action: Action, fx: Effects) -> "SetupScreen | None":
        match action:
            case Start():
                self._start(fx)
            case Challenge():
                from carnival.web.screens.friends.share import share_challenge

                share_challenge(fx, self.setup)
            case _ if (seats := self.seats.update(action, fx)) is not None:
                return self._replace(seating=seats, guessed=False)
            case _:
                options = self.options.update(action, self.setup, fx)
                if options is None:
                    return None
                return self._replace(options=options)._unaccompanied(fx)
        return self

    def _unaccompanied(self, fx: Effects) -> "SetupScreen":
        """The bot that nobody asked for gets up once there are solo goals to play for."""
        alone = self._replace(seating=self.seating._replace(chosen=self.seating.chosen[:1]))
        judged = self.guessed and registry.about(self.opened.game).level(alone.setup.options)
        if judged and len(self.seating.chosen) > 1:
            fx.messages.toast(msg("You now play alone, for stars. You can seat a bot again."))
        return alone if judged else self

    def _start(self, fx: Effects) -> None:
        seats, notes = self.seats, self.options.notes
        if (seats.away or notes.origin) and all(seat.bot for seat in seats.filled):
            raise BadSetup(msg("At least one person must play on this device."))
        if seats.away:
            notes = notes.with_link(away=frozenset(seats.away))
        _remember(fx.profile, registry.about(self.opened.game).FAMILY, seats)
        if not self.race:
            return start_game(fx, self.setup, notes)
        from carnival.formats import links

        fx.nav.restart(routes.Race(links.challenge_link(links.for_one(self.setup))))


def _remember(profile: Profile, family: str, seats: Seats) -> None:
    players, here = profile.players, [seat for seat in seats.filled if not seat.bot]
    if len(here) == 1 and not players.me:
        players.set_me(here[0].name)
    players.remember(*(seat.name for seat in seats.filled if seat.bot in ("", AWAY)))
    # The owner's seat is kept nameless, so that it follows a change of name in Settings.
    first = next((seat for seat in here if name_key(seat.name) in ("", name_key(players.me))), None)
    kept = [
        ("" if seat is first else clean_name(seat.name), seat.colour, final.bot)
        for seat, final in zip(seats.filled, seats.final, strict=True)
    ]
    profile.settings.change(f"seats-{family}", kept)


def _offered(seats: tuple[Seat, ...], away: Collection[int], me: str) -> tuple[Seat, ...]:
    """An earlier game's seats, ready to be changed, with the owner in the first nameless one."""
    offered = []
    waiting = all(name_key(seat.name) != name_key(me) for seat in seats)
    for index, seat in enumerate(seats):
        name = "" if seat.bot or is_stock(seat.name) else seat.name
        bot = AWAY if index in away else seat.bot
        if waiting and not name and not bot:
            name, waiting = me, False
        offered.append(Seat(name, seat.colour, bot))
    return tuple(offered)


def open_setup(route: routes.NewGame, fx: Effects) -> SetupScreen:
    about, profile, notes = registry.about(route.game), fx.profile, route.notes
    setup = route.setup or Setup(route.game, 0, ())
    guessed = not (setup.seats or profile.settings.seats(about.FAMILY))
    if route.seed is None or not setup.seats:
        first = Seat("", "red"), Seat("", "blue", "easy")
        last = setup.seats or profile.settings.seats(about.FAMILY) or first
        setup = setup._replace(
            seed=fx.env.new_seed() if route.seed is None else route.seed,
            seats=_offered(last, notes.away, profile.players.me),
            edition=registry.newest_edition(route.game),
        )
    linkable = registry.has(route.game, "ui.by_link") and not notes.origin
    seats = Seats(setup.seats, tuple(profile.players.names), linkable)
    options = setup_ui(route.game).open_options(
        setup._replace(seats=seats.final), notes._replace(link=None), route.work, fx
    )
    return SetupScreen(setup, notes, seats, options, route.race, guessed)
