"""A worksheet as the `#…` part of a link. The format is in docs/score-pad.md."""

import zlib

from carnival.core.errors import BadLink
from carnival.formats import envelope
from carnival.formats.deals import identity_bytes, read_identity
from carnival.formats.packing import DAMAGED, Reader, counted, number_bytes
from carnival.games.grand.cities import lines_of
from carnival.games.grand.formats.positions_link import position_bytes, position_from_bytes
from carnival.games.grand.model.position import Position
from carnival.games.grand.ui.campaign.visits import GUESSED
from carnival.games.grand.ui.pad.tally import TIE_BREAK, fits
from carnival.games.grand.ui.pad.worksheet import Figure, Player, Worksheet


def entry_for(source: bytes) -> str:
    """A file or an old link names no game, but is the same one however often it is opened."""
    return f"{GUESSED}{zlib.crc32(source):x}"


def _lines(table: Position) -> list[str]:
    return [line.id for line in (*lines_of(table), TIE_BREAK)]


def _number(figure: Figure | None) -> int:
    return 1 + 4 * abs(figure.value) + 2 * (figure.value < 0) + figure.points if figure else 0


def _figure(line: str, number: int) -> Figure:
    size, flags = divmod(number - 1, 4)
    return Figure(line, -size if flags & 2 else size, bool(flags & 1))


def sheet_link(written: Worksheet) -> str:
    table = written.named._replace(grounds=written.position.grounds)
    lines = _lines(written.position)
    numbers = (_number(player.figure(line)) for player in written.players for line in lines)
    parts = [counted(position_bytes(table)), *map(number_bytes, numbers)]
    parts.append(identity_bytes(written.entry))
    for player in written.players:
        only = sum(2 << place for place, line in enumerate(lines) if line in (player.only or ()))
        parts += identity_bytes(player.person), number_bytes(only + (player.only is not None))
    return envelope.seal(envelope.SHEET, zlib.compress(b"".join(parts), 9, -15), "")


def open_sheet_link(link: str) -> Worksheet:
    kind, payload, sender = envelope.read(link)
    if kind == envelope.POSITION:
        return Worksheet(position_from_bytes(payload), entry_for(payload))
    inflater = zlib.decompressobj(-15)
    try:
        reader = Reader(inflater.decompress(payload, envelope.LONGEST_LINK))
    except zlib.error:
        raise BadLink(DAMAGED) from None
    sheet = Worksheet(position_from_bytes(reader.counted()), entry_for(payload))
    lines = _lines(sheet.position)

    def figures() -> tuple[Figure, ...]:
        return tuple(sorted(_figure(line, n) for line in lines if (n := reader.number())))

    def identified(player: Player) -> Player:
        person, bits = read_identity(reader), reader.number()
        only = tuple(sorted(line for place, line in enumerate(lines) if bits & 2 << place))
        return player._replace(person=person, only=only if bits else None)

    players = [player._replace(figures=figures()) for player in sheet.players]
    if sender is not None:  # the second version
        sheet = sheet._replace(entry=read_identity(reader) or sheet.entry)
        players = [*map(identified, players)]
    fitting = all(fits(figure, sheet.position) for player in players for figure in player.figures)
    if reader.rest() or not inflater.eof or not fitting:
        raise BadLink(DAMAGED)
    return sheet.with_players(players)
