"""The solo career: the best title in each city at each difficulty, and what to try next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from carnival.core.names import is_stock, name_key
from carnival.core.setup import Seat, Setup
from carnival.core.thinking import Thinking
from carnival.games.grand.about import LEVELS, Options
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.scoring.titles import RANKS, Title
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.records import title_of
from carnival.text import Text, joined, msg, plural
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, choices, control, icon, page
from carnival.web.routes import NewGame
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.players import distinct
from carnival.web.values import Action

TOP = next(iter(RANKS))
MOST_PEOPLE = 5

Best = Mapping[tuple[str, str], Title]  # by city and difficulty, the latest played first


class Try(Action):
    city: str
    difficulty: str


class Whose(Action):
    name: str


class Tally(NamedTuple):
    people: tuple[str, ...]
    best: Best


class Counted(Action):
    tally: Tally


def solo_cities() -> list[str]:
    return [city for city in road() if CITIES[city].solo]


def next_try(best: Best) -> tuple[Try, Text] | None:
    """A new city first; then the nearest miss among the easiest steps not yet taken."""
    levels, played = list(LEVELS), {city for city, _ in best}
    if new := [city for city in solo_cities() if city not in played]:
        usual = next((level for _, level in best), levels[0])
        return Try(new[0], usual), msg("You have no title here yet.")
    steps = []
    for city in solo_cities():
        ranks = [best[city, level].rank if (city, level) in best else "" for level in levels]
        step = max((n + 1 for n, rank in enumerate(ranks) if rank == TOP), default=0)
        step = next((n for n in range(step, len(levels)) if ranks[n]), step)
        if step < len(levels):
            short = list(RANKS).index(ranks[step]) if ranks[step] else len(RANKS)
            steps.append((step, short, city))
    if not steps:
        return None
    step, short, city = min(steps, key=lambda found: found[:2])
    reason = msg("Meet every goal here to become {rank}.", rank=RANKS[TOP])
    if short == len(RANKS):
        reason = msg("You met every goal on the level below.")
    return Try(city, levels[step]), reason


def _counting(fx: Effects, who: str) -> Thinking[Tally]:
    yield from fx.profile.games.reading()
    best: dict[tuple[str, str], Title] = {}
    me, names = fx.profile.players.me, set[str]()
    for game in fx.profile.games.finished():
        if game.game == "grand" and game.people and not game.options.pack:
            name = me if is_stock(game.seats[0].name) else game.seats[0].name
            if title := title_of(game):
                names.add(name)
                place = game.options.city, title.difficulty
                if not who or name_key(name) == name_key(who):
                    best[place] = max(title, best.get(place, title), key=lambda t: t.merit)
        yield
    return Tally(tuple(distinct(me * (me in names), *sorted(names))[:MOST_PEOPLE]), best)


class CareerScreen(NamedTuple):
    route: routes.Career
    people: Sequence[str] = ()
    best: Best | None = None

    def view(self) -> Page:
        title, who = msg("Solo career"), self.route.who
        people: list[tuple[str, Text]] = [("", msg("Everyone"))]
        people += [(name, name) for name in self.people]
        body: Child = h.p["empty"](msg("Counting…"))
        if (best := self.best) is not None:
            body = (
                len(self.people) > 1 and choices(msg("Players"), Whose, people, who),
                _next(best),
                h.ul["career plain"](_city(city, best) for city in solo_cities()),
            )
        return Page("career", page(title, body), title)

    def update(self, action: Action, fx: Effects) -> "CareerScreen | None":
        match action:
            case Entered() | Refreshed():
                fx.tasks.run(_counting(fx, self.route.who), Counted)
            case Counted((people, best)):
                return self._replace(people=people, best=best)
            case Whose(name):
                fx.tasks.send(Refreshed())
                return self._replace(route=routes.Career(name))
            case Try(city, difficulty):
                seat = Seat(self.route.who, "red")
                setup = Setup("grand", 0, (seat,), Options(city, None, difficulty))
                fx.nav.open(NewGame("grand", setup))
            case _:
                return None
        return self


def _next(best: Best) -> Html:
    tally = plural(
        "{count} title of {most}",
        "{count} titles of {most}",
        sum(city in solo_cities() for city, _ in best),
        most=len(solo_cities()) * len(LEVELS),
    )
    words: Child = h.h2(msg("You have met every goal in every city!"))
    way: Child = None
    if found := next_try(best):
        attempt, reason = found
        names = {"city": CITIES[attempt.city].name, "level": LEVELS[attempt.difficulty]}
        words = h.h2(msg("Next: {city}, on {level}", **names)), h.p(reason)
        way = button(msg("Play"), attempt, "big primary", icon_name="play")
    return h.section["card career-next"](h.div(h.p["eyebrow"](tally), words), way)


def _city(city: str, best: Best) -> Html:
    def level(difficulty: str) -> Html:
        title, name = best.get((city, difficulty)), LEVELS[difficulty]
        top = title is not None and title.rank == TOP
        said = title.words if title else msg("Not yet played")
        return control(
            (
                h.small(name),
                " ",
                h.strong(top and icon("star"), RANKS[title.rank] if title else "–"),
            ),
            Try(city, difficulty),
            "career-level" + (" top" if top else " earned" if title else ""),
            aria_label=joined((CITIES[city].name, name, said), ", "),
        )

    return h.li["card"](poster(city, True), h.h3(CITIES[city].name), h.div(map(level, LEVELS)))


def open_career(route: routes.Career, fx: Effects) -> CareerScreen:
    return CareerScreen(route)
