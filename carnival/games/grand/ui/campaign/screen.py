"""The campaign: the cities in order, any of which can be played again."""

from typing import Any, NamedTuple, Self

from carnival.core.names import shown_name
from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.campaign import cards
from carnival.games.grand.ui.campaign.cards import Play, RemoveVisit, Rules
from carnival.games.grand.ui.campaign.road_map import PickCity, road_map
from carnival.games.grand.ui.campaign.tours import AFTER, Tour, Troupe, read_tours
from carnival.games.grand.ui.campaign.visits import ITEMS
from carnival.games.grand.ui.packs.stored import chosen_pack
from carnival.text import listed, msg
from carnival.web.actions import Entered, Open, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, dialog, page
from carnival.web.routes import Game, NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

_WHOSE = msg("Whose tour")


class Troupes(Action):
    pass


class PickTroupe(Action):
    place: int  # one past the last is a new troupe


class Afresh(Action):
    pass


class RestoreVisit(Action):
    key: str
    stored: Any


class Campaign(NamedTuple):
    tours: dict[Troupe, Tour]
    troupe: Troupe = ()  # empty for a new one
    city: str = ""

    @property
    def route(self) -> routes.Campaign:
        return routes.Campaign((self.troupe, self.city, self.last_visit))

    @property
    def tour(self) -> Tour:
        return self.tours.get(self.troupe, Tour())

    @property
    def last_visit(self) -> int:
        return max((v.number for t in self.tours.values() for v in t.visits.values()), default=0)

    def following(self, place: int) -> Self:
        screen = self._replace(troupe=[*self.tours, ()][place])
        return screen._replace(city=screen.tour.next_city())

    def update(self, action: Action, fx: Effects) -> Self | None:
        stored = fx.profile.items(ITEMS)
        match action:
            case Entered() | Refreshed():
                screen = self._replace(tours=read_tours(fx.profile))
                return screen.following(0) if screen.last_visit > self.last_visit else screen
            case Troupes():
                fx.nav.show(self._troupes())
            case PickTroupe(place):
                fx.nav.close()
                return self.following(min(place, len(self.tours)))
            case PickCity(city):
                return self._replace(city=city)
            case Rules(topic):
                fx.nav.open(routes.Reference(topic, _pack(fx), NEWEST.number))
            case Play(city) if game := self.tour.begun.get(city or self.city):
                fx.nav.open(Game(game))
            case Play(city):
                return self._replace(city=city or self.city)._set_up(fx)
            case Afresh():
                return self._set_up(fx)
            case RemoveVisit(key):
                fx.messages.toast(
                    msg("Visit removed."), msg("Undo"), RestoreVisit(key, stored.get(key))
                )
                stored.remove(key)
            case RestoreVisit(key, visit):
                stored.put(key, visit)
                return self._replace(tours=read_tours(fx.profile))
            case _:
                return None
        return self

    def _set_up(self, fx: Effects) -> Self:
        options = about.Options(self.city, difficulty=self.tour.usual_difficulty(), pack=_pack(fx))
        setup = Setup("grand", 0, self.tour.usual_seats(), options)
        fx.nav.open(NewGame("grand", setup, (("from", "campaign"), (AFTER, str(self.last_visit)))))
        return self

    def view(self) -> Page:
        tour, title, name = self.tour, msg("On the Road"), CITIES[self.city].name
        other = button(msg("Score a cardboard game"), Open(routes.Pad()), icon_name="pad")
        play = msg("Play {city}", city=name)
        if self.city in tour.begun:
            other = button(msg("New game"), Afresh(), icon_name="plus")
            play = msg("Continue {city}", city=name)
        stops = road_map(tour.latest, tour.begun, self.city, tour.alone)
        body = (
            cards.standings(tour),
            h.div["campaign"](stops, cards.stop(tour, self.city)),
            cards.posters(tour),
        )
        tools = self.tours and button(_WHOSE, Troupes(), icon_name="person")
        ways = other, button(play, Play(), "big primary", icon_name="play")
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
    """It follows whoever played last, unless the route knows of every visit."""
    screen = Campaign(read_tours(fx.profile)).following(0)
    if route.work and route.work[2] >= screen.last_visit:
        return screen._replace(troupe=route.work[0], city=route.work[1])
    return screen
