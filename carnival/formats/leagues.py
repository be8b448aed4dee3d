"""Many friends' games of one deal, in one link. Merging gives one result whatever the order."""

from binascii import crc32
from collections.abc import Callable, Generator, Iterable
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import BadLink, TooLarge
from carnival.core.match import Match
from carnival.core.names import is_stock, name_key
from carnival.core.setup import Seat, Setup, seats_for
from carnival.formats import deals, envelope, links
from carnival.formats.packing import Reader, big_bytes, counted, number_bytes
from carnival.text import msg

MOST_PLAYERS = 16
MOST_GAMES = 32  # second tries included
DIFFERENT = msg("These links are of different deals. A league plays one deal.")


class Entry(NamedTuple):
    """A finished game, proved by replay, and the seat in it that stands in the league."""

    match: Match
    seat: int
    total: int
    number: int  # its moves after the league's opening, as links write them
    attempt: int = 1  # the sender's word for which try this was

    @property
    def player(self) -> Seat:
        return self.match.setup.seats[self.seat]

    @property
    def signed(self) -> bool:
        return not is_stock(self.player.name)

    @property
    def who(self) -> str:
        """The name without its letter case and spacing, which do not make another person."""
        return name_key(self.player.name)

    def named(self, name: str) -> "Entry":
        return self._replace(match=links.signed(self.match, self.seat, name))


class Standing(NamedTuple):
    entry: Entry
    place: int  # from 1; equal totals share one
    attempt: int  # from 1, among the games under this name


class League(NamedTuple):
    deal: Setup  # with people in stock seats, since colours and opponents are each game's own
    opening: tuple[str, ...] = ()  # the moves that everyone was given, as in a puzzle
    entries: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, match: Match, opening: int = 0, attempt: int = 1) -> "League":
        """The league of one finished game, whose first `opening` moves were given."""
        entry = _entry(match, deals.moves_number(match, opening), attempt)
        return cls(deal_of(match.setup), match.record.moves[:opening], (entry,))

    @property
    def key(self) -> str:
        return league_key(self.deal, self.opening)

    def standings(self) -> list[Standing]:
        """Best first. Where links do not say which try came first, the lower total is taken to."""
        tries = sorted(self.entries, key=lambda entry: (entry.attempt, entry.total, _order(entry)))
        latest: dict[str, int] = {}
        found = []
        for entry in tries:
            latest[entry.who] = max(entry.attempt, latest.get(entry.who, 0) + 1)
            place = 1 + sum(other.total > entry.total for other in tries)
            found.append(Standing(entry, place, latest[entry.who]))
        return sorted(found, key=lambda row: (row.place, row.attempt, row.entry.who))

    def link(self) -> str:
        start = self.entries[0].match.rewound(len(self.opening))
        parts = [deals.setup_bytes(self.deal), number_bytes(len(self.opening))]
        parts += [counted(big_bytes(deals.moves_number(start))), number_bytes(len(self.entries))]
        for entry in self.entries:
            seats = entry.match.setup.seats
            parts += [deals.seats_bytes(seats), deals.names_bytes(seats)]
            parts += [number_bytes(entry.match.hints), number_bytes(entry.attempt - 1)]
            parts.append(counted(big_bytes(entry.number)))
        return envelope.seal(envelope.LEAGUE, b"".join(parts))


def deal_of(setup: Setup) -> Setup:
    return setup._replace(seats=seats_for(*[""] * len(setup.seats)))


def league_key(setup: Setup, opening: tuple[str, ...] = ()) -> str:
    """The same short name for every game of a league."""
    deal = deals.setup_bytes(deal_of(setup))
    return f"{setup.seed:x}-{crc32(deal + ';'.join(opening).encode()):08x}"


def _entry(match: Match, number: int, attempt: int) -> Entry:
    seat = links.sender_seat(match)
    return Entry(match, seat, match.result().players[seat].total, number, attempt)


def _order(entry: Entry) -> tuple[str, int, tuple[Seat, ...]]:
    """What makes a game this game, and its place in a link."""
    return entry.who, entry.number, entry.match.setup.seats


def _claims(entry: Entry) -> tuple[object, ...]:
    """Of two copies of a game, the one that admits to more is kept."""
    return entry.attempt, entry.match.hints, entry.match.setup.seats


def _after(league: League, opening: tuple[str, ...]) -> Iterable[Entry]:
    """The league's games as endings of a longer opening, as a puzzle's result links are."""
    for entry in league.entries:
        if league.opening == opening:
            yield entry
        elif entry.match.record.moves[: len(opening)] == opening:
            yield entry._replace(number=deals.moves_number(entry.match, len(opening)))
        else:
            raise BadLink(DIFFERENT)


def check_same_deal(first: League, other: League) -> None:
    if first.deal != other.deal:
        raise BadLink(DIFFERENT)


def merged(first: League, *others: League) -> League:
    """Every game once. A game that came both with and without a name keeps the name."""
    for other in others:
        check_same_deal(first, other)
    opening = max((league.opening for league in (first, *others)), key=len)
    entries = [entry for league in (first, *others) for entry in _after(league, opening)]
    games = {(entry.who, entry.number): entry for entry in sorted(entries, key=_claims)}
    signed = {entry.number for entry in games.values() if entry.signed}
    kept = [entry for entry in games.values() if entry.signed or entry.number not in signed]
    _check_size(len({entry.who for entry in kept}), len(kept))
    return League(first.deal, opening, tuple(sorted(kept, key=_order)))


def _check_size(players: int, games: int) -> None:
    if players > MOST_PLAYERS or games > MOST_GAMES:
        reason = msg("A league holds at most {players} players and {games} games.")
        raise TooLarge(reason.filled(players=MOST_PLAYERS, games=MOST_GAMES))


def _head(text: str) -> tuple[str, Setup, Reader]:
    kind, payload = envelope.unseal(text)
    if kind not in (envelope.RESULT, envelope.LEAGUE):
        raise BadLink(msg("A league is made of result links and league links. This is neither."))
    reader = Reader(payload)
    return kind, deals.read_setup(reader), reader


def start_of(text: str) -> Match:
    """Where the games of a result or league link begin. They are not checked yet."""
    kind, setup, reader = _head(text)
    start = registry.begin(setup)
    if kind == envelope.RESULT:
        return start
    given = reader.number()
    return deals.played(start, int.from_bytes(reader.counted()), given)


def key_in(text: str) -> str:
    start = start_of(text)
    return league_key(start.setup, start.record.moves)


def reading(
    text: str, progress: Callable[[int, int], Any] = lambda done, count: None
) -> Generator[Any, None, League]:
    """The league of a league or result link, in slices. Before each game it yields `progress`."""
    kind, setup, reader = _head(text)
    if kind == envelope.RESULT:
        start = registry.begin(setup)._replace(hints=reader.number())
        number = int.from_bytes(reader.rest())
        match = yield from deals.replaying(start, number)
        return League(deal_of(match.setup), (), (_entry(match, number, 1),))
    given, opening, count = reader.number(), int.from_bytes(reader.counted()), reader.number()
    _check_size(0, count)
    found = []
    for done in range(count):
        yield progress(done, count)
        seats = deals.read_names(reader, deals.read_seats(reader, len(setup.seats)))
        start = registry.begin(setup._replace(seats=seats))._replace(hints=reader.number())
        attempt, number = reader.number() + 1, int.from_bytes(reader.counted())
        start = yield from deals.replaying(start, opening, given)
        match = yield from deals.replaying(start, number)
        entry = _entry(match, number, attempt)
        found.append(League(deal_of(match.setup), start.record.moves, (entry,)))
    if reader.rest() or not found:
        raise BadLink(envelope.DAMAGED)
    return merged(*found)
