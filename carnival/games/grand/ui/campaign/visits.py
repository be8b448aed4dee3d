"""The campaign's results, as they are stored. The format is in docs/campaign.md."""

import zlib
from typing import Any, NamedTuple

from carnival.core.errors import BadSetup
from carnival.core.identity import identity_of, is_identity
from carnival.core.match import Match
from carnival.core.names import is_stock, name_key
from carnival.core.result import Result
from carnival.core.setup import BOTS, COLOURS, LONGEST_NAME, Seat
from carnival.games.grand.cities import road
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.text import msg
from carnival.web.storage.items import ItemStore
from carnival.web.storage.profile import Profile
from carnival.web.storage.saved_games import id_for

ITEMS, SHAPE = "campaign", 2
GUESSED = "z"  # begins the identity of a sheet from a file or an old link, which bring none


class Visit(NamedTuple):
    """One finished game in one city. The first version's lack the last four fields."""

    city: str
    names: list[str]
    colours: list[str]
    bots: list[str]  # empty for a person
    totals: list[int]
    winners: list[int]
    difficulty: str  # empty unless a lone player was judged
    finales: str
    solo_score: int
    cardboard: bool
    number: int  # keeps the order of visits: the time in seconds, or in the first version a count
    people: list[str] = []  # each seat's identity, where it has one
    game: str = ""  # its identity
    hints: int = 0
    corrections: int = 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        names = [name[:LONGEST_NAME] for name in self.names]
        return tuple(map(Seat, names, self.colours, self.bots, self.people or [""] * len(names)))

    def corrects(self, earlier: "Visit") -> bool:
        """Whether it is that game put right, and not another that was written on the same sheet."""
        names = {*map(name_key, self.names)}
        gone = [
            seat.name
            for seat in earlier.seats
            if name_key(seat.name) not in names and not (seat.person and seat.person in self.people)
        ]
        misspelt = self.totals == earlier.totals and sum(not is_stock(name) for name in gone) < 2
        return not gone or misspelt

    def reads_as(self, other: "Visit") -> bool:
        return self[: self._fields.index("number")] == other[: self._fields.index("number")]


def _read(value: Any) -> Visit | None:
    """An import may have put anything here."""
    try:
        visit = Visit(**{key: value[key] for key in Visit._fields if key in value})
    except TypeError:
        return None
    if tuple(map(type, visit)) != (str, *[list] * 5, str, str, int, bool, int, list, str, int, int):
        return None
    seats = len(visit.names)
    texts = visit.names, visit.colours, visit.bots, visit.people or visit.names
    sound = (
        all([*map(type, column)] == [str] * seats for column in texts)
        and [*map(type, visit.totals)] == [int] * seats
        and all(type(winner) is int and 0 <= winner < seats for winner in visit.winners)
        and all(map(is_identity, filter(None, visit.people)))
        and len({*visit.colours} & {*COLOURS}) == seats <= 4
        and "" in visit.bots
        and all(bot in ("", *BOTS) for bot in visit.bots)
        and visit.city in road()
        and visit.difficulty in ("", *DIFFICULTIES)
        and visit.finales in ("", *FINALE_COLUMNS)
    )
    return visit if sound else None


def stored_visits(profile: Profile) -> ItemStore:
    return profile.items(ITEMS, SHAPE)


def read_visits(profile: Profile) -> dict[str, Visit]:
    """By their keys in storage, oldest first."""
    items = stored_visits(profile)
    keys = items.keys()
    found = [(key, visit) for key in keys if (visit := _read(items.get(key)))]
    return dict(sorted(found, key=lambda pair: pair[1].number))


def first_key(city: str, game: str) -> str:
    """Where the first version kept this game's visit."""
    return f"{city}-{zlib.crc32(game.encode()):08x}"


def game_finished(profile: Profile, match: Match) -> None:
    position, seats = match.state.position, match.setup.seats
    if position.city in road() and not all(seat.bot for seat in seats):
        found, game = read_visits(profile), identity_of(match.id)
        visit = _visit(position, match.result(), seats, game)._replace(hints=match.hints)
        old = first_key(position.city, match.id)
        _keep(profile, old if old in found else game, visit, found)


def enter_sheet(
    profile: Profile, table: Position, result: Result, people: list[str], game: str
) -> Visit | None:
    """Record a game on cardboard. Gives the visit that it corrected, if that read otherwise."""
    if table.city not in road():
        raise BadSetup(msg("The campaign visits the cities. The base game is not on its road."))
    seats = tuple(map(Seat, table.names, COLOURS, [""] * len(people), people))
    visit, found = _visit(table, result, seats, game)._replace(cardboard=True), read_visits(profile)
    old_keys = {first_key(city, game) for city in road()}

    def same(key: str) -> bool:
        earlier = found[key]
        if earlier.game == game or key in old_keys:
            return visit.corrects(earlier)
        unknown = any(each[:1] in ("", GUESSED) for each in (game, earlier.game))
        return unknown and visit.reads_as(earlier)

    key = next(filter(same, reversed(found)), profile.games.new_id() if game in found else game)
    if key in found and visit.reads_as(found[key]):
        return None
    _keep(profile, key, visit, found)
    return found.get(key)


def keep_apart(profile: Profile, visit: Visit) -> None:
    """As a game of its own, which a later sheet did not correct after all."""
    game = profile.games.new_id()
    stored_visits(profile).put(game, visit._replace(game=game, number=visit.number - 1)._asdict())


def _visit(table: Position, result: Result, seats: tuple[Seat, ...], game: str) -> Visit:
    solo = result.players[0].solo
    return Visit(
        table.city,
        [seat.name for seat in seats],
        [seat.colour for seat in seats],
        [seat.bot for seat in seats],
        [player.total for player in result.players],
        list(result.winners),
        table.difficulty,
        table.finale_level,
        solo.score if solo else 0,
        cardboard=False,
        number=0,
        people=[seat.person for seat in seats],
        game=game,
    )


def _keep(profile: Profile, key: str, visit: Visit, found: dict[str, Visit]) -> None:
    number = max([profile.now(), *(earlier.number + 1 for earlier in found.values())])
    visit = visit._replace(number=number)
    if earlier := found.get(key):
        changed = not visit.reads_as(earlier)
        visit = visit._replace(number=earlier.number, corrections=earlier.corrections + changed)
    stored_visits(profile).put(key, visit._asdict())


def merged(key: str, ours: Any, theirs: Any) -> dict[str, Any] | None:
    """For an import: one game is one visit, as it was last corrected."""
    if not ((here := _read(ours)) and (there := _read(theirs))):
        return None
    first, last = sorted((there, here), key=lambda visit: visit.corrections)
    if here.reads_as(there) or (last.game and last.corrects(first)):
        return {} if last is here else {key: theirs}
    return {f"{key}-{id_for(str(theirs))}": theirs}
