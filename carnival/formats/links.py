"""Challenge links, short codes and result links. The layout of their bytes is in the docs."""

import zlib

from carnival import registry
from carnival.core.errors import BadLink, BadSetup, NewerVersion
from carnival.core.match import Match
from carnival.core.setup import BOTS, COLOURS, Seat, Setup, flat_options, seats_for
from carnival.formats import envelope
from carnival.formats.packing import Reader, counted, number_bytes
from carnival.registry import GAMES

_PLAYERS = ("", *BOTS)
_LARGEST_PACK = 256 * 1024


def _stock_names(seats: tuple[Seat, ...]) -> list[str]:
    return [seat.name for seat in seats_for(*(seat.bot for seat in seats))]


def _deal_bytes(setup: Setup) -> bytes:
    head = ((setup.edition - 1) * 8 + list(GAMES).index(setup.game)) * 8 + len(setup.seats)
    seats = [_PLAYERS.index(seat.bot) * 8 + COLOURS.index(seat.colour) for seat in setup.seats]
    options = registry.rules(setup.game).options_number(setup)
    return b"".join(map(number_bytes, [head, *seats, options, setup.seed]))


def _known(values: tuple[str, ...], place: int) -> str:
    if place >= len(values):
        raise NewerVersion(envelope.NEWER)
    return values[place]


def _read_deal(reader: Reader) -> Setup:
    rest, count = divmod(reader.number(), 8)
    later_editions, game_place = divmod(rest, 8)
    game = _known(tuple(GAMES), game_place)
    if later_editions >= registry.about(game).editions(game)[-1]:
        raise NewerVersion(envelope.NEWER)
    places = [divmod(reader.number(), 8) for _ in range(count)]
    stock = seats_for(*(_known(_PLAYERS, player) for player, _ in places))
    seats = tuple(
        seat._replace(colour=_known(COLOURS, colour))
        for seat, (_, colour) in zip(stock, places, strict=True)
    )
    options = reader.number()
    setup = Setup(game, reader.number(), seats, edition=later_editions + 1)
    return registry.rules(setup.game).with_options(setup, options)


def _pack_bytes(setup: Setup) -> bytes:
    pack = flat_options(setup).get("pack")
    return zlib.compress(pack.encode(), 9, -15) if pack else b""


def _with_pack(setup: Setup, data: bytes) -> Setup:
    flat = flat_options(setup) | {"pack": _read_pack(data)}
    return setup._replace(options=registry.options_from(setup.game, flat))


def _text(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise BadLink(envelope.DAMAGED) from None


def _read_pack(data: bytes) -> str:
    inflater = zlib.decompressobj(-15)
    try:
        text = inflater.decompress(data, _LARGEST_PACK)
    except zlib.error:
        raise BadLink(envelope.DAMAGED) from None
    if data and not inflater.eof:
        raise BadLink(envelope.DAMAGED)
    return _text(text)


def as_challenge(setup: Setup) -> Setup:
    """The set-up that a friend gets: one person's own opponents stay, and names do not."""
    if [seat.bot for seat in setup.seats].count("") != 1:
        return registry.challenge_setup(setup)
    named = zip(setup.seats, _stock_names(setup.seats), strict=True)
    seats = tuple(seat._replace(name=name) for seat, name in named)
    return registry.rules(setup.game).checked(setup._replace(seats=seats))


def challenge_link(setup: Setup) -> str:
    setup = as_challenge(setup)
    return envelope.seal(envelope.CHALLENGE, _deal_bytes(setup) + _pack_bytes(setup))


def short_code(setup: Setup) -> str:
    setup = as_challenge(setup)
    if _pack_bytes(setup):
        raise BadSetup("A game with your own components is too long for a code. Send the link.")
    return envelope.seal_aloud(_deal_bytes(setup))


def _moves_number(match: Match) -> int:
    """Each move is its place among the legal ones: a digit whose base is their count."""
    number = 0
    for state, move in reversed(list(zip(match.states, match.moves, strict=False))):
        legal = match.game.moves(state)
        number = number * len(legal) + legal.index(move)
    return number


def _played(match: Match, number: int) -> Match:
    while not match.over:
        legal = match.legal_moves()
        number, place = divmod(number, len(legal))
        match = match.play(legal[place])
    if number:
        raise BadLink(envelope.DAMAGED)
    return match


def result_link(match: Match) -> str:
    if not match.over:
        raise BadSetup("Only a finished game has a result link.")
    setup, number = match.setup, _moves_number(match)
    # A stock name is written as nothing, and any other with a mark, so that "" is a name too.
    names = [
        b"" if seat.name == stock else b"=" + seat.name.encode("utf-8", "replace")
        for seat, stock in zip(setup.seats, _stock_names(setup.seats), strict=True)
    ]
    parts = [_deal_bytes(setup), counted(_pack_bytes(setup)), *map(counted, names)]
    parts += [number_bytes(match.hints), number.to_bytes((number.bit_length() + 7) // 8)]
    return envelope.seal(envelope.RESULT, b"".join(parts))


def _named(seat: Seat, name: bytes) -> Seat:
    return seat._replace(name=_text(name[1:])) if name else seat


def open_link(text: str) -> Match:
    """A challenge gives its deal with no move made; a result link gives the game, replayed."""
    kind, payload = envelope.unseal(text)
    if kind == envelope.POSITION:
        raise BadLink("This link holds a position from the score pad, not a game.")
    reader = Reader(payload)
    setup = _read_deal(reader)
    if kind == envelope.CHALLENGE:
        return registry.begin(_with_pack(setup, reader.rest()))
    setup = _with_pack(setup, reader.counted())
    seats = tuple(_named(seat, reader.counted()) for seat in setup.seats)
    match = registry.begin(setup._replace(seats=seats))._replace(hints=reader.number())
    return _played(match, int.from_bytes(reader.rest()))
