"""The campaign's results. A troupe is the people at the table, in any order, whatever the bots."""

import json
import zlib
from typing import Any, NamedTuple

from carnival.core.errors import BadSetup
from carnival.core.result import Result
from carnival.core.setup import BOTS, COLOURS, LONGEST_NAME, Seat
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.web.screen import Host

SHELF = "campaign"
ROAD = tuple(city for city in CITIES if city != "base")
_LEVELS = ("", *FINALE_COLUMNS)

Troupe = tuple[str, ...]


class Visit(NamedTuple):
    """One finished game in one city."""

    city: str
    names: list[str]
    colours: list[str]
    bots: list[str]  # empty for a person
    totals: list[int]
    winners: list[int]
    difficulty: str  # empty, like the title, unless a lone player was judged
    finales: str
    solo_score: int
    title: str
    cardboard: bool
    number: int  # counts up, to keep the order of visits

    @property
    def people(self) -> list[str]:
        return [name for name, bot in zip(self.names, self.bots, strict=True) if not bot]

    @property
    def seats(self) -> tuple[Seat, ...]:
        names = [name[:LONGEST_NAME] for name in self.names]
        return tuple(map(Seat, names, self.colours, self.bots))

    @property
    def troupe(self) -> Troupe:
        return tuple(sorted(" ".join(name.casefold().split()) for name in self.people))


def _read(value: Any) -> Visit | None:
    """An import may have put anything here."""
    try:
        visit = Visit(**value)
    except TypeError:
        return None
    if tuple(map(type, visit)) != (str, *[list] * 5, str, str, int, str, bool, int):
        return None
    seats = len(visit.names)
    columns = ((visit.names, str), (visit.colours, str), (visit.bots, str), (visit.totals, int))
    sound = (
        all([type(item) for item in items] == [kind] * seats for items, kind in columns)
        and all(type(winner) is int and 0 <= winner < seats for winner in visit.winners)
        and len({*visit.colours} & {*COLOURS}) == seats
        and all(bot in ("", *BOTS) for bot in visit.bots)
        and visit.city in ROAD
        and visit.difficulty in ("", *DIFFICULTIES)
        and visit.finales in _LEVELS
    )
    return visit if sound and 0 < len(visit.people) <= seats <= 4 else None


def visits(host: Host) -> list[Visit]:
    """Oldest first."""
    shelf = host.shelf(SHELF)
    keys = shelf.keys()
    return sorted(filter(None, (_read(shelf.get(key)) for key in keys)), key=lambda v: v.number)


def record(host: Host, table: Position, result: Result, seats: tuple[Seat, ...] = ()) -> None:
    """The same table is kept once, however often it is entered. No `seats` means cardboard."""
    if table.city not in ROAD:
        raise BadSetup("The campaign visits the ten cities. The base game is not on its road.")
    solo = result.players[0].solo
    visit = Visit(
        table.city,
        list(table.names),
        [seat.colour for seat in seats] or list(COLOURS[: len(table.names)]),
        [seat.bot for seat in seats] or [""] * len(table.names),
        [player.total for player in result.players],
        list(result.winners),
        table.difficulty,
        table.finale_level,
        solo.score if solo else 0,
        solo.title if solo else "",
        not seats,
        max((earlier.number for earlier in visits(host)), default=0) + 1,
    )
    content = json.dumps([visit[:-2], table.grounds]).encode()
    key, shelf = f"{table.city}-{zlib.crc32(content):08x}", host.shelf(SHELF)
    if shelf.get(key) is None:
        shelf.put(key, visit._asdict())


def usual_seats(found: list[Visit]) -> tuple[Seat, ...]:
    """As at the last visit, but for bots that sat down only because a city needed an opponent."""
    for visit in reversed(found):
        if CITIES[visit.city].solo or len(visit.people) > 1:
            return visit.seats
    return tuple(seat for seat in found[-1].seats if not seat.bot) if found else ()


def best_title(found: list[Visit]) -> str:
    """The highest rank; among equals, the harder difficulty and then the harder finales."""

    def merit(visit: Visit) -> tuple[int, int, int]:
        rank = min(max(visit.solo_score, -5), 0)
        return rank, DIFFICULTIES.index(visit.difficulty), _LEVELS.index(visit.finales)

    judged = [visit for visit in found if visit.difficulty]
    return max(judged, key=merit).title if judged else ""


def new_modules(city: str) -> list[str]:
    """Those that the road first meets in this city."""
    earlier = [module for passed in ROAD[: ROAD.index(city)] for module in CITIES[passed].modules]
    return [module for module in CITIES[city].modules if module not in earlier]
