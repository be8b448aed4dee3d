"""A worksheet as the `#…` part of a link. The format is in docs/score-pad.md."""

import zlib

from carnival.core.errors import BadLink
from carnival.formats.envelope import DAMAGED, LONGEST_LINK, POSITION, SHEET, seal, unseal
from carnival.formats.packing import Reader, counted, number_bytes
from carnival.games.grand.cities import lines_of
from carnival.games.grand.formats.positions_link import open_position_link, position_link
from carnival.games.grand.model.position import Position
from carnival.games.grand.ui.pad.tally import TIE_BREAK, fits
from carnival.games.grand.ui.pad.worksheet import Figure, Player, Worksheet


def entry_for(source: bytes) -> str:
    """One link or file is one game, however often it is opened."""
    return f"{zlib.crc32(source):x}"


def _lines(table: Position) -> list[str]:
    return [line.id for line in (*lines_of(table), TIE_BREAK)]


def _number(figure: Figure | None) -> int:
    return 1 + 4 * abs(figure.value) + 2 * (figure.value < 0) + figure.points if figure else 0


def _figure(line: str, number: int) -> Figure:
    size, flags = divmod(number - 1, 4)
    return Figure(line, -size if flags & 2 else size, bool(flags & 1))


def sheet_link(written: Worksheet) -> str:
    """Boards alone make a position's link, which every release opens."""
    link = position_link(written.named._replace(grounds=written.position.grounds))
    if not written.by_hand:
        return link
    lines = _lines(written.position)
    numbers = (_number(player.figure(line)) for player in written.players for line in lines)
    payload = counted(unseal(link)[1]) + b"".join(map(number_bytes, numbers))
    return seal(SHEET, zlib.compress(payload, 9, -15))


def open_sheet_link(link: str) -> Worksheet:
    kind, payload = unseal(link)
    entry = entry_for(payload)
    if kind != SHEET:
        return Worksheet(open_position_link(link), entry)
    inflater = zlib.decompressobj(-15)
    try:
        reader = Reader(inflater.decompress(payload, LONGEST_LINK))
    except zlib.error:
        raise BadLink(DAMAGED) from None
    table = open_position_link(seal(POSITION, reader.counted()))
    figures = tuple(
        tuple(sorted(_figure(line, n) for line in _lines(table) if (n := reader.number())))
        for _ in table.names
    )
    if reader.rest() or not inflater.eof or not all(fits(f, table) for s in figures for f in s):
        raise BadLink(DAMAGED)
    return Worksheet(table, entry, tuple(Player(figures=seat) for seat in figures))
