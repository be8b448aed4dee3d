"""The campaign's results, as they are stored."""

import json
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from carnival.core.errors import BadSetup
from carnival.core.match import Match
from carnival.core.result import Result
from carnival.core.setup import BOTS, COLOURS, LONGEST_NAME, Seat
from carnival.games.grand.cities import road
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.games.grand.scoring import scorer
from carnival.games.grand.scoring.titles import Title, title_for
from carnival.text import msg
from carnival.web.runtime.screen import Effects
from carnival.web.storage.profile import Profile

ITEMS = "campaign"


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
    title: str  # in English, for earlier versions; players read `earned`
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
    def earned(self) -> Title | None:
        judged = self.difficulty
        return title_for(self.solo_score, self.difficulty, self.finales) if judged else None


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
        and visit.city in road()
        and visit.difficulty in ("", *DIFFICULTIES)
        and visit.finales in ("", *FINALE_COLUMNS)
    )
    return visit if sound and 0 < len(visit.people) <= seats <= 4 else None


def read_visits(profile: Profile) -> dict[str, Visit]:
    """By their keys in storage, oldest first."""
    items = profile.items(ITEMS)
    keys = items.keys()
    found = [(key, visit) for key in keys if (visit := _read(items.get(key)))]
    return dict(sorted(found, key=lambda pair: pair[1].number))


def game_finished(fx: Effects, match: Match, notes: Mapping[str, str]) -> None:
    position, seats = match.state.position, match.setup.seats
    if position.city in road() and not all(seat.bot for seat in seats):
        _record(fx.profile, position, match.result(), seats, notes.get("save", ""))


def enter_table(
    profile: Profile, position: Position, entry: str = "", result: Result | None = None
) -> None:
    """Record a game on cardboard. It takes the place of the same `entry`'s visit to this city."""
    if position.city not in road():
        raise BadSetup(msg("The campaign visits the cities. The base game is not on its road."))
    _record(profile, position, result or scorer.result(position), (), entry)


def _record(
    profile: Profile, position: Position, result: Result, seats: tuple[Seat, ...], entry: str = ""
) -> None:
    """Each `entry` is kept once, and so is each table of cardboard."""
    solo, found = result.players[0].solo, read_visits(profile)
    visit = Visit(
        position.city,
        list(position.names),
        [seat.colour for seat in seats] or list(COLOURS[: len(position.names)]),
        [seat.bot for seat in seats] or [""] * len(position.names),
        [player.total for player in result.players],
        list(result.winners),
        position.difficulty,
        position.finale_level,
        solo.score if solo else 0,
        solo.title if solo else "",
        not seats,
        max((earlier.number for earlier in found.values()), default=0) + 1,
    )
    content = json.dumps([visit[:-2], position.grounds]).encode()
    key = f"{position.city}-{zlib.crc32(content):08x}"
    if key in found and not (seats and entry):
        return
    if entry:
        key = f"{position.city}-{zlib.crc32(entry.encode()):08x}"
        visit = visit._replace(number=found.get(key, visit).number)
    profile.items(ITEMS).put(key, visit._asdict())
