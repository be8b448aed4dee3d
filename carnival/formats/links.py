"""The links that hold one game: challenges, results, turns and puzzles. See docs/links.md."""

from binascii import crc32
from typing import NamedTuple

from carnival import registry
from carnival.core.errors import BadLink, BadSetup
from carnival.core.match import Match
from carnival.core.names import clean_name, is_stock
from carnival.core.setup import Seat, Setup
from carnival.formats import deals, envelope
from carnival.formats.packing import Reader, big_bytes, number_bytes
from carnival.text import msg

TAGS = 1 << 28  # a game by link draws its tag below this


class Opened(NamedTuple):
    kind: str  # one of `envelope.KINDS`
    match: Match
    tag: int = 0  # in a turn link, what tells this game from another on the same deal


def linked_id(setup: Setup, tag: int) -> str:
    """The identity of a game by link, which its deal and its tag make the same on every device."""
    bots = [seat.bot for seat in setup.seats]
    deal = ascii((setup.game, setup.edition, setup.seed, tuple(setup.options), bots))
    return f"{crc32(deal.encode()):08x}{tag:07x}"


def as_challenge(setup: Setup) -> Setup:
    """The set-up that a friend gets: one person's own opponents stay, and names do not."""
    if [seat.bot for seat in setup.seats].count("") != 1:
        return registry.challenge_setup(setup)
    return registry.checked(setup._replace(seats=deals.unnamed(setup.seats)))


def for_one(setup: Setup, seat: int | None = None) -> Setup:
    """The very same table with one person, in the first person's seat unless told another.

    The deal depends on how many are seated, so medium bots stand in for any other people.
    """
    if seat is None:
        seat = next((index for index, other in enumerate(setup.seats) if not other.bot), 0)
    seats = tuple(
        Seat(other.name, other.colour, "" if index == seat else other.bot or "medium")
        for index, other in enumerate(setup.seats)
    )
    return setup._replace(seats=seats)


def signed(match: Match, index: int, seat: Seat) -> Match:
    """With someone else, or another name, in one seat, as its links and its record will have it."""
    seats = list(match.setup.seats)
    seats[index] = seat
    return match._replace(setup=match.setup._replace(seats=tuple(seats)))


def changed_components(setup: Setup) -> bool:
    return bool(deals.pack_bytes(setup))


def challenge_link(setup: Setup, sender: str = "") -> str:
    setup = as_challenge(setup)
    payload = deals.deal_bytes(setup) + deals.pack_bytes(setup)
    return envelope.seal(envelope.CHALLENGE, payload, sender or None)


def short_code(setup: Setup) -> str:
    setup = as_challenge(setup)
    if changed_components(setup):
        raise BadSetup(
            msg("A game with your own components is too long for a code. Send the link.")
        )
    return envelope.seal_aloud(deals.deal_bytes(setup))


def _played_bytes(match: Match, *numbers: int) -> bytes:
    counts = b"".join(map(number_bytes, (match.hints, *numbers)))
    return counts + big_bytes(deals.moves_number(match))


def _signed(kind: str, match: Match, seat: int | None, rest: bytes) -> str:
    name = "" if seat is None else match.setup.seats[seat].name
    sender = "" if is_stock(name) else clean_name(name)
    head = deals.setup_bytes(match.setup, sender) + deals.people_bytes(match.setup.seats)
    return envelope.seal(kind, head + rest, sender)


def result_link(match: Match) -> str:
    if not match.over:
        raise BadSetup(msg("Only a finished game has a result link."))
    rest = deals.identity_bytes(match.id) + _played_bytes(match)
    return _signed(envelope.RESULT, match, sender_seat(match), rest)


def turn_link(match: Match, tag: int) -> str:
    rest = _played_bytes(match, len(match.moves), tag)
    return _signed(envelope.TURN, match, last_person(match), rest)


def puzzle_link(match: Match, sender: str = "") -> str:
    """A game up to the puzzle's first decision. Who played it so far is left out."""
    head = deals.setup_bytes(match.setup._replace(seats=deals.unnamed(match.setup.seats)))
    payload = head + _played_bytes(match._replace(hints=0), len(match.moves))
    return envelope.seal(envelope.PUZZLE, payload, sender or None)


def read_start(sealed: envelope.Envelope, reader: Reader) -> Match:
    """A result's, turn's or puzzle's game before its first move."""
    setup, game_id = deals.read_setup(reader, sealed.sender or ""), ""
    if sealed.sender is not None and sealed.kind != envelope.PUZZLE:
        setup = setup._replace(seats=deals.read_people(reader, setup.seats))
        game_id = deals.read_identity(reader) if sealed.kind == envelope.RESULT else ""
    return registry.begin(setup)._replace(hints=reader.number(), id=game_id)


def read(text: str) -> Opened:
    """The game of a link or code, with every move checked."""
    sealed = envelope.read(text)
    kind, reader = sealed.kind, Reader(sealed.payload)
    if kind in (envelope.POSITION, envelope.SHEET):
        raise BadLink(msg("This link holds a position from the score pad, not a game."))
    if kind == envelope.LEAGUE:
        raise BadLink(msg("This link holds a league, not one game."))
    if kind == envelope.CHALLENGE:
        return Opened(kind, registry.begin(deals.with_pack(deals.read_deal(reader), reader.rest())))
    start = read_start(sealed, reader)
    count = None if kind == envelope.RESULT else reader.number()
    tag = reader.number() if kind == envelope.TURN else 0
    if kind == envelope.TURN:
        start = start._replace(id=linked_id(start.setup, tag))
    match = deals.played(start, int.from_bytes(reader.rest()), count)
    if kind == envelope.PUZZLE and match.over:
        raise BadLink(envelope.DAMAGED)
    return Opened(kind, match, tag)


def open_link(text: str) -> Match:
    return read(text).match


def sender_seat(match: Match) -> int:
    """The seat that a finished game speaks for: the best person's, or the best bot's if none."""
    players, seats = match.result().players, match.setup.seats
    return max(range(len(seats)), key=lambda n: (not seats[n].bot, players[n].total, -n))


def movers(match: Match) -> list[int]:
    """The seat that made each move."""
    return [match.game.seat(state) or 0 for state in match.states[:-1]]


def last_person(match: Match) -> int | None:
    """The seat that a turn link comes from."""
    return next((s for s in reversed(movers(match)) if not match.setup.seats[s].bot), None)
