"""The links that hold one game: challenges, results, turns and puzzles. See docs/links.md."""

from typing import NamedTuple

from carnival import registry
from carnival.core.errors import BadLink, BadSetup
from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.formats import deals, envelope
from carnival.formats.packing import Reader, big_bytes, number_bytes
from carnival.text import msg

TAGS = 1 << 28  # a game by link draws its tag below this


class Opened(NamedTuple):
    kind: str  # one of `envelope.KINDS`
    match: Match
    tag: int = 0  # in a turn link, what tells this game from another on the same deal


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
        other._replace(bot="" if index == seat else other.bot or "medium")
        for index, other in enumerate(setup.seats)
    )
    return setup._replace(seats=seats)


def signed(match: Match, seat: int, name: str) -> Match:
    """With another name in one seat of its set-up, as its links and its record will have it."""
    seats = list(match.setup.seats)
    seats[seat] = seats[seat]._replace(name=name)
    return match._replace(setup=match.setup._replace(seats=tuple(seats)))


def changed_components(setup: Setup) -> bool:
    return bool(deals.pack_bytes(setup))


def challenge_link(setup: Setup) -> str:
    setup = as_challenge(setup)
    return envelope.seal(envelope.CHALLENGE, deals.deal_bytes(setup) + deals.pack_bytes(setup))


def short_code(setup: Setup) -> str:
    setup = as_challenge(setup)
    if changed_components(setup):
        raise BadSetup(
            msg("A game with your own components is too long for a code. Send the link.")
        )
    return envelope.seal_aloud(deals.deal_bytes(setup))


def _sealed(kind: str, match: Match, *numbers: int) -> str:
    head = deals.setup_bytes(match.setup) + b"".join(map(number_bytes, (match.hints, *numbers)))
    return envelope.seal(kind, head + big_bytes(deals.moves_number(match)))


def result_link(match: Match) -> str:
    if not match.over:
        raise BadSetup(msg("Only a finished game has a result link."))
    return _sealed(envelope.RESULT, match)


def turn_link(match: Match, tag: int) -> str:
    return _sealed(envelope.TURN, match, len(match.moves), tag)


def puzzle_link(match: Match) -> str:
    """A game up to the puzzle's first decision. Who played it so far is left out."""
    setup = match.setup._replace(seats=deals.unnamed(match.setup.seats))
    return _sealed(envelope.PUZZLE, match._replace(setup=setup, hints=0), len(match.moves))


def read(text: str) -> Opened:
    """The game of a link or code, with every move checked."""
    kind, payload = envelope.unseal(text)
    if kind in (envelope.POSITION, envelope.SHEET):
        raise BadLink(msg("This link holds a position from the score pad, not a game."))
    if kind == envelope.LEAGUE:
        raise BadLink(msg("This link holds a league, not one game."))
    reader = Reader(payload)
    if kind == envelope.CHALLENGE:
        return Opened(kind, registry.begin(deals.with_pack(deals.read_deal(reader), reader.rest())))
    start = registry.begin(deals.read_setup(reader))._replace(hints=reader.number())
    count = None if kind == envelope.RESULT else reader.number()
    tag = reader.number() if kind == envelope.TURN else 0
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
