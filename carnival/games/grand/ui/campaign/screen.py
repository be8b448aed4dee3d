"""The campaign: the cities in order, any of which can be played again."""

from typing import NamedTuple, Self

from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.campaign.road_map import PickCity, road_map
from carnival.games.grand.ui.campaign.teaching import lessons_offer
from carnival.games.grand.ui.campaign.visits import (
    Troupe,
    Visit,
    best_title,
    read_visits,
    usual_seats,
)
from carnival.games.grand.ui.packs.stored import chosen_pack
from carnival.text import Text, joined, listed, msg, plural
from carnival.web.actions import Entered, Open, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, choices, control, notice, page
from carnival.web.routes import NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

VISITS_SHOWN = 5


class PickTroupe(Action):
    place: int  # one past the last is a new troupe


class Play(Action):
    city: str = ""


class Rules(Action):
    topic: str


class Campaign(NamedTuple):
    found: dict[str, Visit]
    troupe: Troupe = ()  # empty for a new one
    city: str = ""

    @property
    def route(self) -> routes.Campaign:
        return routes.Campaign()

    @property
    def troupes(self) -> list[Troupe]:
        return list(dict.fromkeys(visit.troupe for visit in reversed(self.found.values())))

    @property
    def visits(self) -> list[Visit]:
        return [visit for visit in self.found.values() if visit.troupe == self.troupe]

    @property
    def alone(self) -> bool:
        """A new troupe may be one person too."""
        return len(self.troupe) < 2

    def following(self, place: int) -> Self:
        tour, stops = self._replace(troupe=[*self.troupes, ()][place]), list(road())
        played = [visit.city for visit in tour.visits]
        # The first stop still to play after the last one played, round to the start if need be.
        start = stops.index(played[-1]) if played else 0
        ahead = (city for city in stops[start:] + stops if city not in played)
        return tour._replace(city=next(ahead, stops[start]))

    def update(self, action: Action, fx: Effects) -> Self | None:
        match action:
            case Entered() | Refreshed():
                found = read_visits(fx.profile)
                return self if found == self.found else self._replace(found=found).following(0)
            case PickTroupe(place):
                return self.following(place)
            case PickCity(city):
                return self._replace(city=city)
            case Rules(topic):
                fx.nav.open(routes.Reference(topic, _pack(fx), NEWEST.number))
                return self
            case Play(city):
                level = next((v.difficulty for v in reversed(self.visits) if v.difficulty), "")
                options = about.Options(city or self.city, difficulty=level, pack=_pack(fx))
                setup = Setup("grand", 0, usual_seats(self.visits), options)
                fx.nav.open(NewGame("grand", setup, (("from", "campaign"),)))
                return self._replace(city=options.city)
        return None

    def view(self) -> Page:
        played, title = {visit.city for visit in self.visits}, msg("On the Road")
        stop = h.div["campaign"](road_map(played, self.city, self.alone), self._stop())
        play = msg("Play {city}", city=CITIES[self.city].name)
        ways = (
            button(msg("Score a cardboard game"), Open(routes.Pad()), icon_name="pad"),
            button(play, Play(), "big primary", icon_name="play"),
        )
        body = self._troupes(), stop, self._tour(len(played))
        return Page("campaign", page(title, body, buttons=ways), title)

    def _troupes(self) -> Child:
        latest = {visit.troupe: listed(visit.people) for visit in self.found.values()}
        names = enumerate([*map(latest.__getitem__, self.troupes), msg("New players")])
        chosen = [*self.troupes, ()].index(self.troupe)
        return latest and choices(msg("Whose tour"), PickTroupe, names, chosen)

    def _stop(self) -> Html:
        city, stops = CITIES[self.city], list(road())
        here = [visit for visit in self.visits if visit.city == city.id]
        where = msg("Stop {stop} of {stops}", stop=stops.index(city.id) + 1, stops=len(stops))
        scoring = button(msg("Scoring"), Rules(city.id), icon_name="book")
        words = h.div["stack"](h.p["eyebrow"](where), h.h2(city.name), h.p(city.theme), scoring)
        rival = msg("Needs an opponent. If you are alone, a bot will sit down with you.")
        best = best_title(here)
        body = (
            h.div["stop-head"](poster(city.id), words),
            self.alone and not city.solo and notice(rival),
            lessons_offer(city.id),
            best and h.p["best-title"](msg("Best title: {title}", title=h.b(best.words))),
            here and h.h3(plural("{count} visit", "{count} visits", len(here))),
            here and h.ul["visits plain"](map(_account, here[: -VISITS_SHOWN - 1 : -1])),
        )
        return card("", body, "stop")

    def _tour(self, played: int) -> Html:
        stops = []
        for city in map(CITIES.__getitem__, road()):
            here = [visit for visit in self.visits if visit.city == city.id]
            rival, best = self.alone and not city.solo, best_title(here)
            unplayed = msg("Needs an opponent") if rival else msg("Not yet played")
            note = best.words if best else _headline(here[-1]) if here else unplayed
            said = h.span["unseen"](msg("Play {city}", city=city.name), ": ")
            body = poster(city.id, small=True), said, h.bdi(note)
            stops.append(control(body, Play(city.id), "played" if here else ""))
        title = msg("{played} of {stops} cities played", played=played, stops=len(stops))
        if played == len(stops):
            title = msg("The tour is complete!")
        return card(title, (self._standings(), h.div["tour"](stops)))

    def _standings(self) -> Child:
        """Each city counts once, by its latest game."""
        if self.alone:
            return None
        latest = {visit.city: visit for visit in self.visits}.values()
        wins = dict.fromkeys(self.visits[-1].people, 0)
        for name in wins:
            won = (any(v.names[w].casefold() == name.casefold() for w in v.winners) for v in latest)
            wins[name] = sum(won)
        ranked = sorted(wins.items(), key=lambda pair: -pair[1])
        counts = joined((joined([h.bdi(name), won]) for name, won in ranked), ", ")
        return h.p(msg("Cities won: {counts}.", counts=counts))


def _headline(visit: Visit) -> Text:
    if len(visit.names) == 1:
        return visit.earned.words if visit.earned else about.points(visit.totals[0])
    return msg("{names} won", names=listed(visit.names[winner] for winner in visit.winners))


def _account(visit: Visit) -> Html:
    scores = zip(map(h.bdi, visit.names), visit.totals, strict=True)
    source = visit.cardboard and (" ", h.span["tag"](msg("score pad")))
    detail = h.small["soft"](joined(map(joined, scores), ", "))
    return h.li(h.b(h.bdi(_headline(visit))), source, detail)


def _pack(fx: Effects) -> str:
    return differences(chosen_pack(fx.profile, NEWEST.number), NEWEST)


def open_campaign(route: routes.Campaign, fx: Effects) -> Campaign:
    return Campaign(read_visits(fx.profile)).following(0)
