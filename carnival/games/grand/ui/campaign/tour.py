"""The campaign: ten cities in order, any of which can be played again."""

from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats.packfile import differences
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import scorer
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.campaign import campaign_log as log
from carnival.games.grand.ui.campaign.campaign_log import ROAD, Troupe, Visit
from carnival.games.grand.ui.campaign.campaign_map import road_map
from carnival.games.grand.ui.packs import chosen_pack
from carnival.games.grand.ui.reference.reference_rules import MODULES
from carnival.web.html.widgets import (
    button,
    card,
    choices,
    control,
    drawing,
    escape,
    notice,
    page,
    plural,
    signed,
)
from carnival.web.screen import Host, Screen
from carnival.web.screens.words import listed

VISITS_SHOWN = 5


def game_finished(host: Host, match: Match, notes: dict[str, str]) -> None:
    if match.setup.options.city in ROAD:
        log.record(host, match.state.position, match.result(), match.setup.seats)


def enter_table(host: Host, table: Position) -> None:
    """Record a game that was played on cardboard."""
    log.record(host, table, scorer.result(table))


class Campaign(Screen):
    name = "campaign"
    title = "On the Road"
    route = "campaign"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.known = -1
        self.troupes: dict[Troupe, list[Visit]] = {}
        self.troupe: Troupe = ()  # empty for a new one
        self.city = ROAD[0]

    @property
    def visits(self) -> list[Visit]:
        return self.troupes.get(self.troupe, [])

    @property
    def alone(self) -> bool:
        """A new troupe may be one person too."""
        return len(self.troupe) < 2

    def enter(self) -> None:
        """Follow whoever finished a game last."""
        found = log.visits(self.host)
        if len(found) != self.known:
            self.known = len(found)
            self.troupes = {visit.troupe: [] for visit in reversed(found)}
            for visit in found:
                self.troupes[visit.troupe].append(visit)
            self._follow(next(iter(self.troupes), ()))

    def _follow(self, troupe: Troupe) -> None:
        self.troupe = troupe
        played = [visit.city for visit in self.visits]
        # The first stop still to play after the last one played, round to the start if need be.
        start = ROAD.index(played[-1]) if played else 0
        self.city = next((c for c in ROAD[start:] + ROAD if c not in played), ROAD[start])

    def on_troupe(self, place: str) -> None:
        self._follow(() if place == "new" else list(self.troupes)[int(place)])

    def on_city(self, city: str) -> None:
        self.city = city

    def on_visit(self, city: str) -> None:
        """From the tour's posters, far below the city's card."""
        self.city = city
        self.on_play("")

    def on_rules(self, topic: str) -> None:
        self.host.open("reference", f"{topic} {differences(chosen_pack(self.host))}")

    def on_play(self, _: str) -> None:
        seats = log.usual_seats(self.visits)
        difficulty = next((v.difficulty for v in reversed(self.visits) if v.difficulty), "")
        pack = differences(chosen_pack(self.host))
        setup = Setup("grand", 0, seats, Options(self.city, difficulty=difficulty, pack=pack))
        self.host.set_up(setup, {"from": "campaign"})

    def view(self) -> str:
        played = {visit.city for visit in self.visits}
        name = CITIES[self.city].name
        return page(
            self.title,
            f'{self._troupes()}<div class="campaign">{road_map(played, self.city, self.alone)}'
            f"{self._stop()}</div>{self._tour(len(played))}",
            buttons=button("Score a cardboard game", "open pad", icon_name="pad")
            + button(f"Play {name}", "play", "big primary", icon_name="play"),
        )

    def _troupes(self) -> str:
        if not self.troupes:
            return ""
        names = [
            (str(n), listed(found[-1].people)) for n, found in enumerate(self.troupes.values())
        ]
        chosen = str(list(self.troupes).index(self.troupe)) if self.troupe else "new"
        return choices("Whose tour", "troupe", [*names, ("new", "New players")], chosen)

    def _stop(self) -> str:
        city = CITIES[self.city]
        here = [visit for visit in self.visits if visit.city == city.id]
        body = (
            f'<div class="stop-head">{poster(city.id)}<div class="stack">'
            f'<p class="eyebrow">Stop {ROAD.index(city.id) + 1} of {len(ROAD)}</p>'
            f"<h2>{city.name}</h2><p>{escape(city.theme)}</p>"
            f"{button('Scoring', f'rules {city.id}', icon_name='book')}</div></div>"
        )
        if self.alone and not city.solo:
            body += notice("Needs an opponent. If you are alone, a bot will sit down with you.")
        body += lessons_offer(city.id)
        if title := log.best_title(here):
            body += f'<p class="best-title">Best title: <b>{escape(title)}</b></p>'
        if here:
            rows = "".join(f"<li>{_account(v)}</li>" for v in here[: -VISITS_SHOWN - 1 : -1])
            body += f'<h3>{plural(len(here), "visit")}</h3><ul class="visits plain">{rows}</ul>'
        return card("", body, "stop")

    def _tour(self, played: int) -> str:
        stops = []
        for city in CITIES.values():
            if city.id in ROAD:
                here = [visit for visit in self.visits if visit.city == city.id]
                unplayed = "Needs an opponent" if self.alone and not city.solo else "Not yet played"
                note = log.best_title(here) or (_headline(here[-1]) if here else unplayed)
                body = (
                    f'{poster(city.id, small=True)}<span class="unseen">Play {city.name}: </span>'
                )
                kind = "played" if here else ""
                stops.append(control(f"{body}<bdi>{escape(note)}</bdi>", f"visit {city.id}", kind))
        title = (
            "The tour is complete!"
            if played == len(ROAD)
            else f"{played} of {len(ROAD)} cities played"
        )
        return card(title, f'{self._standings()}<div class="tour">{"".join(stops)}</div>')

    def _standings(self) -> str:
        """Each city counts once, by its latest game."""
        if self.alone:
            return ""
        latest = {visit.city: visit for visit in self.visits}.values()
        wins = dict.fromkeys(self.visits[-1].people, 0)
        for name in wins:
            won = (any(v.names[w].casefold() == name.casefold() for w in v.winners) for v in latest)
            wins[name] = sum(won)
        ranked = sorted(wins.items(), key=lambda pair: -pair[1])
        return f"<p>Cities won: {', '.join(f'<bdi>{escape(n)}</bdi> {w}' for n, w in ranked)}.</p>"


def lessons_offer(city: str) -> str:
    lessons = "".join(map(_lesson, log.new_modules(city)))
    return f'<h3>New in this city</h3><ul class="options plain">{lessons}</ul>' if lessons else ""


def _lesson(module: str) -> str:
    topic = MODULES[module]
    learn = button("Learn", f"open lessons {module}", "go", aria_label=f"Learn {topic.title}")
    return (
        f'<li class="option">{drawing(topic.symbol)}<p class="grow"><b>{topic.title}</b>'
        f"<small>{topic.summary}</small></p>{learn}</li>"
    )


def _headline(visit: Visit) -> str:
    if len(visit.names) == 1:
        return visit.title or f"{signed(visit.totals[0])} points"
    return f"{listed([visit.names[winner] for winner in visit.winners])} won"


def _account(visit: Visit) -> str:
    scores = zip(visit.names, visit.totals, strict=True)
    detail = ", ".join(f"<bdi>{escape(name)}</bdi> {signed(total)}" for name, total in scores)
    source = ' <span class="tag">score pad</span>' if visit.cardboard else ""
    return (
        f'<b><bdi>{escape(_headline(visit))}</bdi></b>{source}<small class="soft">{detail}</small>'
    )


def open_screen(host: Host, _: str) -> Screen:
    return Campaign(host)
