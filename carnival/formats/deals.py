"""A deal, its players and its moves as the bytes that every link to a game is made of."""

import zlib

from carnival import registry
from carnival.core.errors import BadLink, NewerVersion
from carnival.core.identity import is_identity
from carnival.core.match import Match
from carnival.core.setup import BOTS, COLOURS, MOST_RENAMES, Seat, Setup, flat_options
from carnival.core.thinking import Thinking, finish
from carnival.formats.envelope import DAMAGED, NEWER
from carnival.formats.packing import Reader, big_bytes, counted, number_bytes

_PLAYERS = ("", *BOTS)
_SENDER = b"^"  # in place of the name that is on the envelope
_LARGEST_PACK = 256 * 1024
_MOVES_IN_A_SLICE = 16


def _known(values: tuple[str, ...], place: int) -> str:
    if place >= len(values):
        raise NewerVersion(NEWER)
    return values[place]


def _text(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise BadLink(DAMAGED) from None


def unnamed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The same seats under their stock names, and nobody's."""
    return tuple(Seat(f"Player {n}", seat.colour, seat.bot) for n, seat in enumerate(seats, 1))


def seats_bytes(seats: tuple[Seat, ...]) -> bytes:
    return bytes(_PLAYERS.index(seat.bot) * 8 + COLOURS.index(seat.colour) for seat in seats)


def read_seats(reader: Reader, count: int) -> tuple[Seat, ...]:
    places = [divmod(reader.number(), 8) for _ in range(count)]
    seats = (Seat("", _known(COLOURS, colour), _known(_PLAYERS, bot)) for bot, colour in places)
    return unnamed(tuple(seats))


def names_bytes(seats: tuple[Seat, ...], sender: str = "") -> bytes:
    """A stock name is written as nothing, and any other with a mark, so that "" is a name too."""

    def written(name: str, stock: str) -> bytes:
        if name == stock:
            return b""
        return _SENDER if sender and name == sender else b"=" + name.encode(errors="replace")

    pairs = zip(seats, unnamed(seats), strict=True)
    return b"".join(counted(written(seat.name, stock.name)) for seat, stock in pairs)


def read_names(reader: Reader, seats: tuple[Seat, ...], sender: str = "") -> tuple[Seat, ...]:
    def named(seat: Seat, name: bytes) -> Seat:
        return seat._replace(name=sender if name == _SENDER else _text(name[1:])) if name else seat

    return tuple(named(seat, reader.counted()) for seat in seats)


def identity_bytes(identity: str) -> bytes:
    """Its letters and digits are a number in base 36, behind a 1 that keeps its leading zeros."""
    return counted(big_bytes(int(f"1{identity}", 36)) if identity else b"")


def read_identity(reader: Reader) -> str:
    number, digits = int.from_bytes(reader.counted()), ""
    while number >= 36 and len(digits) <= 32:
        number, digit = divmod(number, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    if number != bool(digits) or (digits and not is_identity(digits)):
        raise BadLink(DAMAGED)
    return digits


def people_bytes(seats: tuple[Seat, ...]) -> bytes:
    return b"".join(
        identity_bytes(seat.person) + (number_bytes(seat.renames) if seat.person else b"")
        for seat in seats
    )


def read_people(reader: Reader, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    def read(seat: Seat) -> Seat:
        person = read_identity(reader)
        renames = min(reader.number(), MOST_RENAMES) if person else 0
        return seat._replace(person=person, renames=renames)

    return tuple(map(read, seats))


def deal_bytes(setup: Setup) -> bytes:
    """All of a set-up but its names and its pack."""
    game = list(registry.GAMES).index(setup.game)
    head = number_bytes(((setup.edition - 1) * 8 + game) * 8 + len(setup.seats))
    options = number_bytes(registry.rules(setup.game).options_number(setup))
    return head + seats_bytes(setup.seats) + options + number_bytes(setup.seed)


def read_deal(reader: Reader) -> Setup:
    rest, count = divmod(reader.number(), 8)
    later_editions, place = divmod(rest, 8)
    game = _known(tuple(registry.GAMES), place)
    if later_editions >= registry.newest_edition(game):
        raise NewerVersion(NEWER)
    seats, options = read_seats(reader, count), reader.number()
    setup = Setup(game, reader.number(), seats, edition=later_editions + 1)
    return registry.rules(game).with_options(setup, options)


def pack_bytes(setup: Setup) -> bytes:
    """The game's one option that is a text, such as changed components, or nothing."""
    options = flat_options(setup)
    text = "".join(options.get(name, "") for name in registry.about(setup.game).VERBATIM)
    return zlib.compress(text.encode(), 9, -15) if text else b""


def with_pack(setup: Setup, data: bytes) -> Setup:
    if not data:
        return setup
    inflater, names = zlib.decompressobj(-15), registry.about(setup.game).VERBATIM
    try:
        text = inflater.decompress(data, _LARGEST_PACK)
    except zlib.error:
        raise BadLink(DAMAGED) from None
    if not (inflater.eof and names):
        raise BadLink(DAMAGED)
    return setup._replace(options=setup.options._replace(**{names[0]: _text(text)}))


def setup_bytes(setup: Setup, sender: str = "") -> bytes:
    return deal_bytes(setup) + counted(pack_bytes(setup)) + names_bytes(setup.seats, sender)


def read_setup(reader: Reader, sender: str = "") -> Setup:
    setup = with_pack(read_deal(reader), reader.counted())
    return setup._replace(seats=read_names(reader, setup.seats, sender))


def moves_number(match: Match, after: int = 0) -> int:
    """Each move is its place among the legal ones: a digit whose base is their count."""
    number = 0
    for place in reversed(range(after, len(match.moves))):
        legal = match.game.moves(match.states[place])
        number = number * len(legal) + legal.index(match.moves[place])
    return number


def replaying(match: Match, number: int, count: int | None = None) -> Thinking[Match]:
    """The match after the `count` moves that the number holds, or else at its end."""
    game, states, moves = match.game, list(match.states), list(match.moves)
    made, state = 0, match.state
    while made != count and game.seat(state) is not None:
        legal = game.moves(state)
        number, place = divmod(number, len(legal))
        moves.append(legal[place])
        states.append(state := game.play(state, legal[place]))
        made += 1
        if not made % _MOVES_IN_A_SLICE:
            yield
    if number or count not in (made, None):
        raise BadLink(DAMAGED)
    return match._replace(states=tuple(states), moves=tuple(moves))


def played(match: Match, number: int, count: int | None = None) -> Match:
    return finish(replaying(match, number, count))
