"""Each troupe's tour. A troupe is the people at the table, in any order, whatever the bots."""

from collections.abc import Iterable
from typing import NamedTuple

from carnival.core.names import is_stock, name_key
from carnival.core.setup import Seat
from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, road
from carnival.games.grand.scoring.titles import Title
from carnival.games.grand.ui.campaign.visits import Visit, read_visits
from carnival.web.storage.profile import Profile

Troupe = tuple[str, ...]  # the people's `name_key`s, sorted
AFTER = "after-visit"  # a campaign game's note: the last visit's number when it was begun


class Tour(NamedTuple):
    people: tuple[Seat, ...] = ()
    visits: dict[str, Visit] = {}  # by their keys in storage, oldest first
    begun: dict[str, str] = {}  # the id of each city's game in progress, oldest first

    @property
    def alone(self) -> bool:
        """A new troupe may be one person too."""
        return len(self.people) < 2

    @property
    def latest(self) -> dict[str, Visit]:
        """By city."""
        return {visit.city: visit for visit in self.visits.values()}

    def next_city(self) -> str:
        """A half-played one, or else the first still to play after the last one played."""
        if self.begun:
            return [*self.begun][-1]
        stops, played = list(road()), [visit.city for visit in self.visits.values()]
        start = stops.index(played[-1]) if played else 0
        return next((city for city in stops[start:] + stops if city not in played), stops[start])

    def best_title(self, city: str = "") -> Title | None:
        titles = (visit.earned for visit in self.visits.values() if city in ("", visit.city))
        return max(filter(None, titles), key=lambda title: title.merit, default=None)

    def standings(self) -> list[tuple[Seat, int]]:
        """The cities that each has won, most first. A city counts once, by its latest game."""
        winners = [
            name_key(visit.names[seat])
            for visit in self.latest.values()
            for seat in visit.winners
            if not visit.bots[seat]
        ]
        wins = [(seat, winners.count(name_key(seat.name))) for seat in self.people]
        return sorted(wins, key=lambda pair: -pair[1])

    def usual_seats(self) -> tuple[Seat, ...]:
        """As at the last visit, but for bots that sat down only because a city needed one."""
        for visit in reversed(self.visits.values()):
            if CITIES[visit.city].solo or len(visit.people) > 1:
                return visit.seats
        return self.people

    def usual_difficulty(self) -> str:
        return next((v.difficulty for v in reversed(self.visits.values()) if v.difficulty), "")


def read_tours(profile: Profile) -> dict[Troupe, Tour]:
    """Whoever played last comes first."""
    spellings = {name_key(name): name for name in profile.players.names}
    me, tours = profile.players.me, dict[Troupe, Tour]()

    def named(seats: Iterable[Seat]) -> list[Seat]:
        seats = list(seats)
        lone = sum(not seat.bot for seat in seats) == 1
        return [
            seat if seat.bot else seat._replace(name=_known(seat.name, me * lone, spellings))
            for seat in seats
        ]

    def joined_by(seats: list[Seat]) -> Tour:
        people = tuple(seat for seat in seats if not seat.bot)
        troupe = tuple(sorted(name_key(seat.name) for seat in people))
        tours[troupe] = tours.pop(troupe, Tour((), {}, {}))._replace(people=people)
        return tours[troupe]

    events: list[tuple[float, str, str, Iterable[Seat], Visit | None]] = [
        (visit.number, key, visit.city, visit.seats, visit)
        for key, visit in read_visits(profile).items()
    ]
    for game in reversed(profile.games.playing()):
        ours = isinstance(game.options, about.Options) and game.options.city in road()
        if ours and game.notes.get("from") == "campaign" and game.people:
            after = game.notes.get(AFTER, "")
            when = int(after) + 0.5 if after.isdecimal() and len(after) < 10 else float("inf")
            events.append((when, game.id, game.options.city, game.seats, None))
    for _, key, city, seats, visit in sorted(events, key=lambda event: event[0]):
        tour = joined_by(seats := named(seats))
        if visit:
            tour.visits[key] = visit._replace(names=[seat.name for seat in seats])
        else:
            tour.begun[city] = key
    return dict(reversed(tours.items()))


def _known(name: str, me: str, spellings: dict[str, str]) -> str:
    """As the player list has it. Someone alone who gave no name is the device's owner."""
    return me if me and is_stock(name) else spellings.get(name_key(name), name)
