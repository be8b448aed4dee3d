"""The road: the cities in order, with each troupe's wins and each lone player's stars."""

from typing import NamedTuple, Self

from carnival.core.names import shown_name
from carnival.core.setup import Setup, seats_for
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.campaign import views
from carnival.games.grand.ui.campaign.tours import Career, Tour, Troupe, read_career, read_tours
from carnival.games.grand.ui.campaign.visits import ITEMS
from carnival.games.grand.ui.packs.stored import chosen_pack
from carnival.games.grand.ui.pickers import PickCity
from carnival.text import listed, msg
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, dialog, page
from carnival.web.routes import Game, NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.history.bin import offer_undo, update_bin
from carnival.web.values import Action

_WHOSE = msg("Whose tour")


class Troupes(Action):
    pass


class PickTroupe(Action):
    place: int  # one past the last is a new troupe


class Play(Action):
    """Go on with the city's game in progress, or else set one up."""


class Cardboard(Action):
    pass


class Counted(Action):
    career: Career


class Campaign(NamedTuple):
    route: routes.Campaign
    career: Career = Career()
    tours: dict[Troupe, Tour] = {}

    @property
    def troupe(self) -> Troupe:
        return next(iter(self.tours), ()) if self.route.troupe is None else self.route.troupe

    @property
    def tour(self) -> Tour:
        return self.tours.get(self.troupe, Tour())

    @property
    def city(self) -> str:
        return self.route.city or self.tour.next_city()

    def read(self, fx: Effects) -> Self:
        """After a new visit it follows whoever made it."""
        tours = read_tours(fx.profile, self.career)
        last = max((v.number for tour in tours.values() for v in tour.visits.values()), default=0)
        route = routes.Campaign(seen=last) if last > self.route.seen else self.route
        return self._replace(route=route, tours=tours)

    def _showing(self, troupe: Troupe | None, city: str) -> Self:
        return self._replace(route=routes.Campaign(troupe, city, self.route.seen))

    def update(self, action: Action, fx: Effects) -> Self | None:
        match action:
            case Entered() | Refreshed():
                fx.tasks.run(read_career(fx.profile), Counted)
                return self.read(fx)
            case Counted(career):
                return self._replace(career=career).read(fx)
            case Troupes():
                fx.nav.show(self._troupes())
            case PickTroupe(place):
                fx.nav.close()
                return self._showing([*self.tours, ()][min(place, len(self.tours))], "")
            case PickCity(city):
                return self._showing(self.route.troupe, city)
            case views.Rules(topic):
                fx.nav.open(routes.Reference(topic, _pack(fx)))
            case Play() if game := self.tour.begun.get(self.city):
                fx.nav.open(Game(game))
            case Play():
                fx.tasks.send(views.NewGameHere())
            case views.NewGameHere(difficulty):
                setup = self._setup(fx, difficulty)
                fx.nav.open(NewGame("grand", setup, Notes(origin="campaign")))
            case Cardboard():
                fx.nav.open(routes.Pad(game=self._setup(fx)._replace(seats=self.tour.people)))
            case views.RemoveVisit(key):
                gone = fx.profile.bin.delete_item(ITEMS, key, str(CITIES[self.city].name))
                offer_undo(fx, msg("Visit removed."), gone)
                return self._showing(self.troupe, self.city)
            case _ if not update_bin(action, fx):
                return None
        return self

    def _setup(self, fx: Effects, difficulty: str = "") -> Setup:
        """A chosen difficulty is for playing alone."""
        tour = self.tour
        level = difficulty or tour.level(self.city)
        seats = (tour.people if difficulty else tour.usual_seats()) or seats_for("")
        return Setup("grand", 0, seats, about.Options(self.city, difficulty=level, pack=_pack(fx)))

    def view(self) -> Page:
        tour, city, title = self.tour, self.city, msg("On the Road")
        other = button(msg("Score a cardboard game"), Cardboard(), icon_name="pad")
        play = msg("Play {city}")
        if city in tour.begun:
            other = button(msg("New game"), views.NewGameHere(), icon_name="plus")
            play = msg("Continue {city}")
        stops = h.div["campaign"](views.road_map(tour, city), views.stop(tour, city))
        tools = self.tours and button(_WHOSE, Troupes(), icon_name="person")
        label = play.filled(city=CITIES[city].name)
        ways = other, button(label, Play(), "big primary", icon_name="play")
        body = views.standings(tour), stops
        return Page("campaign", page(title, body, tools=tools, buttons=ways, kind="touring"), title)

    def _troupes(self) -> Html:
        names = [listed(shown_name(s.name) for s in tour.people) for tour in self.tours.values()]
        troupes = zip([*self.tours, ()], [*names, msg("New players")], strict=True)
        ways = (
            button(name, PickTroupe(place), "wide", aria_pressed=troupe == self.troupe)
            for place, (troupe, name) in enumerate(troupes)
        )
        return dialog(_WHOSE, h.div["stack troupes"](ways))


def _pack(fx: Effects) -> str:
    return differences(chosen_pack(fx.profile, NEWEST.number), NEWEST)


def open_campaign(route: routes.Campaign, fx: Effects) -> Campaign:
    return Campaign(route).read(fx)
