"""Each troupe's tour. A troupe is the people at the table, in any order, whatever the bots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from carnival.core.names import is_stock
from carnival.core.setup import Seat
from carnival.core.thinking import Thinking
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.model.position import DIFFICULTIES
from carnival.games.grand.scoring.titles import REACHES, Title, title_for
from carnival.games.grand.ui.campaign.visits import Visit, first_key, read_visits
from carnival.web.storage.players import Roster
from carnival.web.storage.profile import Profile
from carnival.web.storage.summary import Summary

Troupe = tuple[str, ...]  # a key for each person, sorted


class Award(NamedTuple):
    """What a solo game earned."""

    city: str
    difficulty: str
    finales: str
    score: int
    helped: bool

    @property
    def title(self) -> Title:
        return title_for(self.score, self.difficulty, self.finales)

    @property
    def stars(self) -> tuple[int, int]:
        """So many of so many: one for each goal, less what the solo score falls short by."""
        goals = len(CITIES[self.city].thresholds)
        return max(0, goals + min(self.score, 0)), goals

    @property
    def merit(self) -> tuple[int, ...]:
        return *self.title.merit, self.score


class Career(NamedTuple):
    """The solo games in the history, wherever they were begun."""

    awards: Mapping[Seat, set[Award]] = {}  # whoever played last comes first
    helped: frozenset[str] = frozenset()  # the keys of first-version visits that had hints


def title_of(game: Summary) -> Title | None:
    difficulty, finales = game.options.difficulty, game.options.finales
    if game.solo_score is None or difficulty not in DIFFICULTIES or finales not in ("", *REACHES):
        return None
    return title_for(game.solo_score, difficulty, finales)


def read_career(profile: Profile) -> Thinking[Career]:
    yield from profile.games.reading()
    awards, helped, stops = dict[Seat, set[Award]](), set[str](), road()
    for game in profile.games.finished():
        options = game.options
        if game.game == "grand" and game.people and options.city in stops and title_of(game):
            if game.hints:
                helped.add(first_key(options.city, game.id))
            if not options.pack:
                verdict = options.difficulty, options.finales, game.solo_score or 0, game.hints > 0
                awards.setdefault(game.seats[0], set()).add(Award(options.city, *verdict))
        yield
    return Career(awards, frozenset(helped))


class Tour(NamedTuple):
    people: tuple[Seat, ...] = ()
    visits: dict[str, Visit] = {}  # by their keys in storage, oldest first
    begun: dict[str, str] = {}  # the id of each city's game in progress, oldest first
    awards: set[Award] = set()
    wins: dict[str, list[str]] = {}  # by city, the keys of those who won its latest game
    players: dict[str, Seat] = {}  # by key, with every bot that has sat down

    @property
    def alone(self) -> bool:
        """A new troupe may be one person too."""
        return len(self.people) < 2

    @property
    def played(self) -> set[str]:
        return {*self.wins, *(award.city for award in self.awards)}

    def best(self, city: str = "", difficulty: str = "") -> list[Award]:
        """The best earned without help, and then one earned with help if it is better."""
        here = [a for a in self.awards if city in ("", a.city) and difficulty in ("", a.difficulty)]
        ranked = sorted(here, key=lambda award: (award.merit, not award.helped), reverse=True)
        own = [award for award in ranked if not award.helped][:1]
        return own + [award for award in ranked[:1] if award.helped]

    def level(self, city: str) -> str:
        """The difficulty to offer: above the hardest one mastered here, or else the last played."""
        own = (award for award in self.awards if award.city == city and not award.helped)
        mastered = [award.difficulty for award in own if award.score >= 0]
        usual = next((v.difficulty for v in reversed(self.visits.values()) if v.difficulty), "")
        if not mastered:
            return usual or next((award.difficulty for award in self.best(city)), "")
        return DIFFICULTIES[min(max(map(DIFFICULTIES.index, mastered)) + 1, len(DIFFICULTIES) - 1)]

    def next_city(self) -> str:
        """A half-played one; or the first new one after the last visit; or the fewest stars."""
        if self.begun:
            return [*self.begun][-1]
        stops, played = list(road()), self.played
        start = stops.index([*self.visits.values()][-1].city) if self.visits else 0
        bests = (best[0] for city in stops if (best := self.best(city)))
        weakest = min(bests, key=lambda award: award.merit, default=None)
        new = (city for city in stops[start:] + stops if city not in played)
        return next(new, weakest.city if weakest else stops[start])

    def standings(self) -> list[tuple[Seat, int]]:
        """The cities that each has won, most first. A city counts once, by its latest game."""
        wins = Counter(key for keys in self.wins.values() for key in keys)
        tallies = ((seat, wins[key]) for key, seat in self.players.items())
        return sorted(tallies, key=lambda pair: -pair[1])

    def usual_seats(self) -> tuple[Seat, ...]:
        """As at the last visit, but for bots that sat down only because a city needed one."""
        for visit in reversed(self.visits.values()):
            if CITIES[visit.city].solo or not self.alone:
                return visit.seats
        return self.people


def _keys(seats: Sequence[Seat], roster: Roster) -> list[str]:
    """A name must do for someone whom this device has not met, and for a group's nameless."""
    group = sum(not seat.bot for seat in seats) > 1

    def key(seat: Seat) -> str:
        known = seat.person in roster.labels and not (group and is_stock(seat.name))
        return roster.key(seat if known else seat._replace(person=""))

    return [f"{seat.bot} {seat.name}" if seat.bot else key(seat) for seat in seats]


def read_tours(profile: Profile, career: Career) -> dict[Troupe, Tour]:
    """Whoever was on the road last comes first."""
    roster, tours = profile.players.roster, dict[Troupe, Tour]()

    def joined_by(seats: Sequence[Seat]) -> Tour:
        keyed = dict(zip(_keys(seats, roster), seats, strict=True))
        people = {key: seat for key, seat in keyed.items() if not seat.bot}
        tour = tours.pop(troupe := tuple(sorted(people)), Tour((), {}, {}, set(), {}, {}))
        tour.players.update(keyed)
        tours[troupe] = tour._replace(people=tuple(people.values()))
        return tours[troupe]

    for seat, awards in reversed([*career.awards.items()]):
        joined_by(roster.labelled([seat])).awards.update(awards)
    events: list[tuple[float, str, str, Sequence[Seat], Visit | None]] = [
        (visit.number, key, visit.city, visit.seats, visit)
        for key, visit in read_visits(profile).items()
    ]
    for game in reversed(profile.games.playing()):
        ours = isinstance(game.options, about.Options) and game.options.city in road()
        if ours and game.notes.origin == "campaign" and game.people:
            after = game.updated if game.notes.after_visit is None else game.notes.after_visit
            events.append((after + 0.5, game.id, game.options.city, game.seats, None))
    for _, key, city, seats, visit in sorted(events, key=lambda event: event[0]):
        tour = joined_by(seats := roster.labelled(seats))
        tour.begun.pop(city, None)  # a later game in that city leaves it behind
        if not visit:
            tour.begun[city] = key
            continue
        tour.visits[key] = visit._replace(names=[seat.name for seat in seats])
        tour.wins[city] = [_keys(seats, roster)[seat] for seat in visit.winners if len(seats) > 1]
        if visit.difficulty:
            helped = visit.hints > 0 or key in career.helped
            tour.awards.add(Award(city, visit.difficulty, visit.finales, visit.solo_score, helped))
    return dict(reversed(tours.items()))
