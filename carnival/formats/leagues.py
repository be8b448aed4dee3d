"""Many friends' games of one deal, in one link. Merging gives one result whatever the order."""

from binascii import crc32
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import BadLink, TooLarge
from carnival.core.match import Match
from carnival.core.names import is_stock, name_key, shown_name
from carnival.core.setup import Seat, Setup, seats_for
from carnival.formats import deals, envelope, links
from carnival.formats.packing import Reader, big_bytes, counted, number_bytes
from carnival.text import Text, msg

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
    def name(self) -> str:
        """Without its letter case and spacing, which do not make another name."""
        return name_key(self.player.name)

    def under(self, player: Seat) -> "Entry":
        """With this person's name and identity."""
        seat = player._replace(colour=self.player.colour, bot=self.player.bot)
        return self._replace(match=links.signed(self.match, self.seat, seat))


class Standing(NamedTuple):
    entry: Entry
    place: int  # from 1; equal totals share one
    attempt: int  # from 1, among this person's games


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
        for entry, who in zip(tries, whose(tries), strict=True):
            latest[who] = max(entry.attempt, latest.get(who, 0) + 1)
            place = 1 + sum(other.total > entry.total for other in tries)
            found.append(Standing(entry, place, latest[who]))
        return sorted(found, key=lambda row: (row.place, row.attempt, row.entry.name))

    def link(self, sender: str = "") -> str:
        start = self.entries[0].match.rewound(len(self.opening))
        parts = [deals.setup_bytes(self.deal), number_bytes(len(self.opening))]
        parts += [counted(big_bytes(deals.moves_number(start))), number_bytes(len(self.entries))]
        for entry in self.entries:
            seats = entry.match.setup.seats
            parts += [deals.seats_bytes(seats), deals.names_bytes(seats)]
            parts += [deals.people_bytes(seats), deals.identity_bytes(entry.match.id)]
            parts += [number_bytes(entry.match.hints), number_bytes(entry.attempt - 1)]
            parts.append(counted(big_bytes(entry.number)))
        return envelope.seal(envelope.LEAGUE, b"".join(parts), sender)


def deal_of(setup: Setup) -> Setup:
    return setup._replace(seats=seats_for(*[""] * len(setup.seats)))


def league_key(setup: Setup, opening: tuple[str, ...] = ()) -> str:
    """The same short name for every game of a league."""
    deal = deals.setup_bytes(deal_of(setup))
    return f"{setup.seed:x}-{crc32(deal + ';'.join(opening).encode()):08x}"


def _entry(match: Match, number: int, attempt: int) -> Entry:
    seat = links.sender_seat(match)
    return Entry(match, seat, match.result().players[seat].total, number, attempt)


def _order(entry: Entry) -> tuple[object, ...]:
    """A game's place in a link."""
    return entry.name, entry.number, entry.match.id, entry.match.setup.seats


def _claims(entry: Entry) -> tuple[object, ...]:
    """Of two copies of a game, the one that admits to more is kept."""
    seats = entry.match.setup.seats
    renames = sum(seat.renames for seat in seats)
    return entry.attempt, entry.match.hints, renames, bool(entry.player.person), entry.signed, seats


def whose(entries: Sequence[Entry]) -> list[str]:
    """For each entry, a key to its player. For one with no identity, the name must do."""
    players = sorted((e.player.person, e.name) for e in entries if e.signed and e.player.person)
    namesakes = {name: person for person, name in players}

    def who(entry: Entry) -> str:
        if entry.player.person or (entry.match.id and not entry.signed):
            return entry.player.person or entry.match.id
        return namesakes.get(entry.name, f"={entry.name}")

    return list(map(who, entries))


def _gives_way(old: Entry, other: Entry) -> bool:
    """A game with no identity is the one with its moves, unless their names tell them apart."""
    if old.match.id or old is other or old.number != other.number:
        return False
    return old.name == other.name or (not old.signed and (other.signed or bool(other.match.id)))


def _latest_names(entries: Sequence[Entry]) -> list[Entry]:
    players = sorted((e.player for e in entries), key=lambda seat: (seat.renames, seat.name))
    latest = {seat.person: seat for seat in players if seat.person}
    return [e.under(latest[e.player.person]) if e.player.person else e for e in entries]


def _after(league: League, opening: tuple[str, ...]) -> Iterable[Entry]:
    """The league's games as endings of a longer opening, as a puzzle's result links are."""
    for entry in league.entries:
        if league.opening == opening:
            yield entry
        elif entry.match.record.moves[: len(opening)] == opening:
            yield entry._replace(number=deals.moves_number(entry.match, len(opening)))
        else:
            raise BadLink(DIFFERENT)


def merged(first: League, *others: League) -> League:
    """Every game once, under its player's latest name."""
    if any(other.deal != first.deal for other in others):
        raise BadLink(DIFFERENT)
    opening = max((league.opening for league in (first, *others)), key=len)
    entries = [entry for league in (first, *others) for entry in _after(league, opening)]
    copies = sorted(entries, key=_claims)
    games = {(e.match.id or f"={e.name}", e.number): e for e in copies}
    rivals = [*games.values(), *(entry for entry in entries if entry.match.id)]
    kept = [e for e in games.values() if not any(_gives_way(e, other) for other in rivals)]
    kept = _latest_names([*kept, *entries])[: len(kept)]
    _check_size(len(set(whose(kept))), len(kept))
    return League(first.deal, opening, tuple(sorted(kept, key=_order)))


def with_room_for(league: League | None, more: League) -> tuple[League, list[Text]]:
    """As `merged`, taking each game that there is room for. Says why it left each of the rest."""
    league, left = league or more, []
    for entry in more.entries:
        try:
            league = merged(league, more._replace(entries=(entry,)))
        except TooLarge as error:
            left.append(_not_taken(entry.player.name, error.reason))
    return league, left


def _not_taken(name: str, reason: Text) -> Text:
    if not name:
        return msg("A link was not taken. {reason}", reason=reason)
    return msg("The result of {name} was not taken. {reason}", name=shown_name(name), reason=reason)


def _check_size(players: int, games: int) -> None:
    if players > MOST_PLAYERS or games > MOST_GAMES:
        reason = msg("A league holds at most {players} players and {games} games.")
        raise TooLarge(reason.filled(players=MOST_PLAYERS, games=MOST_GAMES))


def _head(text: str) -> tuple[envelope.Envelope, Reader]:
    sealed = envelope.read(text)
    if sealed.kind not in (envelope.RESULT, envelope.LEAGUE):
        raise BadLink(msg("A league is made of result links and league links. This is neither."))
    return sealed, Reader(sealed.payload)


def start_of(text: str) -> Match:
    """Where the games of a result or league link begin. They are not checked yet."""
    sealed, reader = _head(text)
    start = registry.begin(deals.read_setup(reader))
    if sealed.kind == envelope.RESULT:
        return start
    given = reader.number()
    return deals.played(start, int.from_bytes(reader.counted()), given)


def sender_of(text: str) -> str:
    """Whom a result or league link is from, or nothing. It is not checked."""
    sealed, reader = _head(text)
    if sealed.sender is not None:
        return sealed.sender
    names = (seat.name for seat in deals.read_setup(reader).seats if not seat.bot)
    return next((name for name in names if not is_stock(name)), "")


def key_in(text: str) -> str:
    start = start_of(text)
    return league_key(start.setup, start.record.moves)


def reading(
    text: str, progress: Callable[[int, int], Any] = lambda done, count: None
) -> Generator[Any, None, League]:
    """The league of a league or result link, in slices. Before each game it yields `progress`."""
    sealed, reader = _head(text)
    if sealed.kind == envelope.RESULT:
        start = links.read_start(sealed, reader)
        number = int.from_bytes(reader.rest())
        match = yield from deals.replaying(start, number)
        return League(deal_of(match.setup), (), (_entry(match, number, 1),))
    setup = deals.read_setup(reader)
    given, opening, count = reader.number(), int.from_bytes(reader.counted()), reader.number()
    _check_size(0, count)
    found = []
    for done in range(count):
        yield progress(done, count)
        seats = deals.read_names(reader, deals.read_seats(reader, len(setup.seats)))
        game_id = ""
        if sealed.sender is not None:
            seats, game_id = deals.read_people(reader, seats), deals.read_identity(reader)
        start = registry.begin(setup._replace(seats=seats))
        start = start._replace(hints=reader.number(), id=game_id)
        attempt, number = reader.number() + 1, int.from_bytes(reader.counted())
        start = yield from deals.replaying(start, opening, given)
        match = yield from deals.replaying(start, number)
        entry = _entry(match, number, attempt)
        found.append(League(deal_of(match.setup), start.record.moves, (entry,)))
    if reader.rest() or not found:
        raise BadLink(envelope.DAMAGED)
    return merged(*found)
