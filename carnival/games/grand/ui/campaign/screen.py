"""The road: the cities in order, with each troupe's wins and each lone player's stars."""

from itertools import pairwise
from typing import NamedTuple, Self

from carnival.core.names import shown_name
from carnival.core.setup import Setup, seats_for
from carnival.formats.notes import Notes
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.lines.city import Place
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.scoring.titles import RANKS, title_for
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.campaign.tours import (
    Award,
    Career,
    Tour,
    Troupe,
    read_career,
    read_tours,
)
from carnival.games.grand.ui.campaign.visits import ITEMS, Visit
from carnival.games.grand.ui.packs.stored import chosen_text
from carnival.games.grand.ui.pickers import PickCity, Rules
from carnival.text import Text, joined, listed, msg, msg_in, plural
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html import widgets as w
from carnival.web.routes import Game, NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.history.bin import offer_undo, update_bin
from carnival.web.values import Action

WIDTH, HEIGHT = 800, 690
VISITS_SHOWN = 20
HELPED = msg("with help")
_MARKS = {
    "play": msg("In progress"),
    "hint": HELPED,
    "check": msg_in("city", "Played"),
    "bot": msg("Needs an opponent"),
}
_WHOSE = msg("Whose tour")


class Troupes(Action):
    pass


class PickTroupe(Action):
    place: int  # one past the last is a new troupe


class Play(Action):
    """Go on with the city's game in progress, or else set one up."""


class Cardboard(Action):
    pass


class NewGameHere(Action):
    difficulty: str = ""


class RemoveVisit(Action):
    key: str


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
            case Rules(topic):
                fx.nav.open(routes.Reference(topic, chosen_text(fx.profile, NEWEST)))
            case Play() if game := self.tour.begun.get(self.city):
                fx.nav.open(Game(game))
            case Play():
                fx.tasks.send(NewGameHere())
            case NewGameHere(difficulty):
                fx.nav.open(NewGame("grand", self._setup(fx, difficulty), Notes(origin="campaign")))
            case Cardboard():
                fx.nav.open(routes.Pad(game=self._setup(fx)._replace(seats=self.tour.people)))
            case RemoveVisit(key):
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
        pack = chosen_text(fx.profile, NEWEST)
        return Setup("grand", 0, seats, about.Options(self.city, difficulty=level, pack=pack))

    def view(self) -> Page:
        tour, city, title = self.tour, self.city, msg("On the Road")
        other = w.button(msg("Score a cardboard game"), Cardboard(), icon_name="pad")
        play = msg("Play {city}")
        if city in tour.begun:
            other = w.button(msg("New game"), NewGameHere(), icon_name="plus")
            play = msg("Continue {city}")
        stops = h.div["campaign"](road_map(tour, city), stop(tour, city))
        tools = self.tours and w.button(_WHOSE, Troupes(), icon_name="person")
        label = play.filled(city=CITIES[city].name)
        ways = other, w.button(label, Play(), "big primary", icon_name="play")
        body = standings(tour), stops
        return Page(
            "campaign", w.page(title, body, tools=tools, buttons=ways, kind="touring"), title
        )

    def _troupes(self) -> Html:
        names = [listed(shown_name(s.name) for s in tour.people) for tour in self.tours.values()]
        troupes = zip([*self.tours, ()], [*names, msg("New players")], strict=True)
        ways = (
            w.button(name, PickTroupe(place), "wide", aria_pressed=troupe == self.troupe)
            for place, (troupe, name) in enumerate(troupes)
        )
        return w.dialog(_WHOSE, h.div["stack troupes"](ways))


def open_campaign(route: routes.Campaign, fx: Effects) -> Campaign:
    return Campaign(route).read(fx)


def road_map(tour: Tour, chosen: str) -> Html:
    stops, reached = road(), {*tour.played, chosen}
    legs = {city: _leg(start, end) for (_, start), (city, end) in pairwise(stops.items())}
    land = h.svg(
        h.use(href="#road-map"),
        h.path["road-ahead"](d="".join(legs.values())),
        h.path["road-behind"](d="".join(leg for end, leg in legs.items() if end in reached)),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        aria_hidden=True,
    )
    pins = (_pin(tour, number, city, city == chosen) for number, city in enumerate(stops, 1))
    return h.div["road-map"](land, pins, role="group", aria_label=msg("The road, in order"))


def _leg(start: Place, end: Place) -> str:
    (x0, y0, _), (x1, y1, bow) = start, end
    reach = bow / max(abs(complex(x1 - x0, y1 - y0)), 1)
    x, y = (x0 + x1) / 2 - (y1 - y0) * reach, (y0 + y1) / 2 + (x1 - x0) * reach
    return f"M{x0} {y0}Q{x:.0f} {y:.0f} {x1} {y1}"


def _pin(tour: Tour, number: int, city: str, chosen: bool) -> Html:
    name, place, played = CITIES[city].name, road()[city], city in tour.played
    best = next(iter(tour.best(city)), None)
    if city in tour.begun:
        mark = "play"
    elif best:
        mark = "hint" * best.helped
    else:
        mark = "check" if played else "bot" * (tour.alone and not CITIES[city].solo)
    said = joined([joined([number, name]), _MARKS.get(mark)], ", ")
    return h.div["pin", played and "played", chosen and "here"](
        w.control(number, PickCity(city), aria_label=said, aria_pressed=chosen),
        best and w.stars(*best.stars),
        mark and w.icon(mark),
        h.span["pin-name"](name, aria_hidden=True),
        style=f"left:{place.x / WIDTH:.1%};top:{place.y / HEIGHT:.1%}",
    )


def standings(tour: Tour) -> Html:
    played, stops, ranked = len(tour.played), len(road()), tour.standings()
    progress = msg("{played} of {stops} cities played", played=played, stops=stops)
    earned = sum(best.stars[0] for city in road() for best in tour.best(city)[:1])
    starred = h.b(w.icon("star"), plural("{count} star", "{count} stars", earned))
    chips = [
        h.li[0 < wins == ranked[0][1] and "leading"](
            w.player(seat),
            " ",
            len(ranked) > 1 and (h.b(plural("{count} win", "{count} wins", wins)), " "),
            not seat.bot and bool(tour.awards) and starred,
        )
        for seat, wins in ranked
    ]
    return h.section["tour-standings"](
        h.h2(msg("The tour is complete!") if played == stops else progress),
        chips and h.ul["plain"](chips, aria_label=msg("Standings")),
    )


def stop(tour: Tour, city_id: str) -> Html:
    city, stops = CITIES[city_id], list(road())
    here = [(key, visit) for key, visit in reversed(tour.visits.items()) if visit.city == city_id]
    where = msg("Stop {stop} of {stops}", stop=stops.index(city_id) + 1, stops=len(stops))
    scoring = w.button(msg("Scoring"), Rules(city_id), icon_name="book")
    words = h.div["stack"](h.p["eyebrow"](where), h.h2(city.name), h.p(city.theme), scoring)
    rival = msg("Needs an opponent. If you are alone, a bot will sit down with you.")
    levels = (_level(level, tour.best(city_id, level), city_id) for level in about.LEVELS)
    body = (
        h.div["stop-head"](poster(city_id), words),
        city_id in tour.begun and w.notice(msg("Your game here is waiting for you."), "good"),
        tour.alone and (h.div["levels"](levels) if city.solo else w.notice(rival)),
        here and h.h3(plural("{count} visit", "{count} visits", len(here))),
        here and h.ul["visits plain"](_visit(*each) for each in here[:VISITS_SHOWN]),
    )
    return w.card("", body, "stop")


def _level(difficulty: str, best: list[Award], city: str) -> Html:
    def earned(award: Award) -> Child:
        helped = award.helped and h.em(w.icon("hint"), HELPED)
        return w.stars(*award.stars), " ", h.small(RANKS[award.title.rank], " ", helped), " "

    won = [*map(earned, best)] or w.stars(0, len(CITIES[city].thresholds))
    body = h.b(about.LEVELS[difficulty]), " ", won
    return w.control(body, NewGameHere(difficulty), "level earned" if best else "level")


def _headline(visit: Visit) -> Text:
    if visit.difficulty:
        title = title_for(visit.solo_score, visit.difficulty, visit.finales)
        return joined((title.words, HELPED if visit.hints else ""), ", ")
    if len(visit.names) == 1:
        return about.points(visit.totals[0])
    names = listed(shown_name(visit.names[winner]) for winner in visit.winners)
    if len(visit.winners) > 1:
        return msg("{names} shared the win", names=names)
    return msg("{name} won", name=names)


def _visit(key: str, visit: Visit) -> Html:
    scores = zip(map(h.bdi, map(shown_name, visit.names)), visit.totals, strict=True)
    source = visit.cardboard and (" ", h.span["tag"](msg("Score pad")))
    detail = h.small["soft"](joined(map(joined, scores), ", "))
    remove = w.icon_button("trash", msg("Remove this visit"), RemoveVisit(key), "quiet")
    return h.li(h.p["grow"](h.b(_headline(visit)), source, detail), remove)
