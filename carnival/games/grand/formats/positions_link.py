"""A position as the bytes that a score sheet's link holds."""

from typing import Any

from carnival.core.errors import BadFile, BadLink, NewerVersion
from carnival.formats.envelope import DAMAGED, NEWER
from carnival.formats.packing import Reader, counted, number_bytes
from carnival.games.grand.cities import CITIES
from carnival.games.grand.formats import positions
from carnival.games.grand.formats.packfile import differences, pack_for
from carnival.games.grand.model.editions import FIRST, edition_numbered
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.grid import NOT_H, union
from carnival.games.grand.model.modules import MODULES, as_bits, from_bits
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position

# The edition, counted from the first, stands above the modules' bits.
_MODULE_BITS = 12


def _choices() -> tuple[tuple[str, ...], ...]:
    return tuple(CITIES), ("", *DIFFICULTIES), ("", *FINALE_COLUMNS)


def position_bytes(position: Position) -> bytes:
    chosen = position.city, position.difficulty, position.difficulty and position.finale_level
    numbers = [*map(tuple.index, _choices(), chosen), len(position.grounds)]
    later = position.edition.number - FIRST.number
    numbers.append(as_bits(position.modules) | later << _MODULE_BITS)
    seats = map(_seat_bytes, position.names, position.grounds)
    pack = differences(positions.scoring_pack(position)).encode()
    return b"".join((*map(number_bytes, numbers), *seats, pack))


def _seat_bytes(name: str, ground: Fairground) -> bytes:
    built = ground.built
    # Pieces that can never share a square share a mask.
    masks = (
        ground.walkways | built,
        ground.sites | built,
        union(one & one >> 1 & NOT_H for one in ground.attractions),  # joined to the right
        union(one & one >> 8 for one in ground.attractions),  # joined to the square above
        ground.tickets | ground.guests,
        ground.golden | ground.barkers,
        ground.clowns,
    )
    texts = (name.encode(), " ".join(ground.tricks).encode(), *map(bytes, ground.bonuses))
    counts = [number_bytes(getattr(ground, key)) for key in positions.COUNTS]
    return b"".join((*map(counted, texts), *counts, *(mask.to_bytes(8) for mask in masks)))


def position_from_bytes(payload: bytes) -> Position:
    try:
        # The position reader is the one judge of what fits a board.
        return positions.position_from_json(positions.position_json(_position(Reader(payload))))
    except (BadFile, UnicodeDecodeError):
        raise BadLink(DAMAGED) from None


def _position(reader: Reader) -> Position:
    places, players, bits = [reader.number() for _ in _choices()], reader.number(), reader.number()
    later, bits = divmod(bits, 1 << _MODULE_BITS)
    edition = edition_numbered(FIRST.number + later)
    if bits >> len(MODULES) or any(n >= len(c) for n, c in zip(places, _choices(), strict=True)):
        raise NewerVersion(NEWER)
    if not 1 <= players <= positions.MOST_PLAYERS:
        raise BadLink(DAMAGED)
    city, difficulty, level = (known[n] for n, known in zip(places, _choices(), strict=True))
    names, grounds = zip(*[_seat(reader) for _ in range(players)], strict=True)
    pack = pack_for(reader.rest().decode())
    return Position(city, from_bits(bits), names, grounds, pack, difficulty, level, edition)


def _seat(reader: Reader) -> tuple[str, Fairground]:
    name, tricks = reader.counted().decode(), reader.counted().decode()
    bonuses = Bonuses(*(tuple(reader.counted()) for _ in Bonuses._fields))
    counts: dict[str, Any] = {key: reader.number() for key in positions.COUNTS}
    paved, sited, right, up, plain, special, clowns = (
        int.from_bytes(reader.take(8)) for _ in range(7)
    )
    built = paved & sited
    return name, Fairground(
        paved ^ built,
        sited ^ built,
        _attractions(built, right & NOT_H, up),
        tickets=plain & built,
        golden=special & built,
        clowns=clowns,
        guests=plain & ~built,
        barkers=special & ~built,
        tricks=tuple(tricks.split()),
        bonuses=bonuses,
        **counts,
    )


def _attractions(built: int, right: int, up: int) -> tuple[int, ...]:
    found = []
    while built:
        one, before = built & -built, 0
        while one != before:
            before = one
            one |= ((one & right) << 1 | one >> 1 & right | (one & up) << 8 | one >> 8 & up) & built
        found.append(one)
        built ^= one
    return tuple(found)
