"""The export file, and a game as JSON, which is how both saves and exports hold one."""

import json
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.chance import SPAN
from carnival.core.errors import BadFile, BadSetup
from carnival.core.game import About
from carnival.core.identity import identity_of, is_identity
from carnival.core.match import Match, Record
from carnival.core.setup import BOTS, COLOURS, MOST_RENAMES, Seat, Setup, flat_options
from carnival.core.thinking import Thinking, finish
from carnival.formats.jsonfile import UNREADABLE, Field, check_format, folded, outlining, quoted
from carnival.formats.notes import Notes, notes_json, read_notes
from carnival.registry import GAMES
from carnival.text import msg, msg_in

FORMAT = "carnival-export"
VERSION = 3
LARGEST = 64_000_000
MOST_GAMES = 50_000
MOST_MOVES = 5_000
LATEST = 253_402_300_799  # the last second of the year 9999


class SavedGame(NamedTuple):
    record: Record
    id: str = ""  # where it is kept: its identity, or for another line of play `line_id`
    updated: int = 0
    notes: Notes = Notes()
    packed: str = ""  # its moves as they came, which spares packing them again


class Item(NamedTuple):
    """One thing from a screen's own store, such as a pack or a campaign result."""

    key: str
    version: int
    value: Any


class Archive(NamedTuple):
    """Each game and item is read when it is called, so that a bad one need not stop the rest."""

    games: list[Callable[[], Field]]
    items: list[Callable[[], Field]]
    set_aside: list[str]


def _seat_json(seat: Seat) -> dict[str, Any]:
    return seat._asdict() if seat.person else dict(zip(Seat._fields[:3], seat, strict=False))


def game_json(game: SavedGame, packing: Match | None = None) -> dict[str, Any]:
    """Given the game's match, its moves are packed."""
    setup, packed = game.record.setup, packing and (game.packed or _packed(packing))
    written = {
        "game": setup.game,
        "seed": str(setup.seed),  # as text, because many JSON tools round numbers above 2**53
        "seats": list(map(_seat_json, setup.seats)),
        **flat_options(setup),
        "edition": setup.edition or registry.checked(setup).edition,
    }
    return {
        "id": game.id or game.record.id,
        "updated": game.updated,
        "setup": written,
        **({"packed": packed} if packed else {"moves": game.record.moves}),
        "hints": game.record.hints,
        "notes": notes_json(game.notes),
    }


def write_export(
    games: Sequence[dict[str, Any]], items: Sequence[Item] = (), set_aside: Sequence[str] = ()
) -> bytes:
    """A file with one game or item to a line."""
    parts = [f'"format": "{FORMAT}/{VERSION}"']
    lists = {"games": games, "items": (item._asdict() for item in items), "set_aside": set_aside}
    for key, values in lists.items():
        if lines := [json.dumps(value, ensure_ascii=False) for value in values]:
            parts.append(f'"{key}": [\n' + ",\n".join(lines) + "\n]")
    return ("{" + ",\n".join(parts) + "}\n").encode(errors="replace")


def write_exports(*lists: Sequence[Any]) -> list[bytes]:
    """As `write_export`, in as many files as it takes for each to be within the reader's limits."""
    data, longest = write_export(*lists), max(map(len, lists))
    if longest < 2 or (len(data) <= LARGEST and longest <= MOST_GAMES):
        return [data]
    first = write_exports(*(values[: len(values) // 2] for values in lists))
    return first + write_exports(*(values[len(values) // 2 :] for values in lists))


def read_export(data: bytes) -> list[Record]:
    """The file's games. Moves that are written out are checked only by replaying them."""
    return [read_game(entry()).record for entry in finish(reading_archive(data)).games]


def reading_archive(data: bytes) -> Thinking[Archive]:
    outline = yield from outlining(data, LARGEST, 2 * MOST_GAMES)
    document = outline.document
    check_format(document, FORMAT, VERSION)
    if isinstance(document, dict) and "players" in map(folded, document):
        raise BadFile(msg("This is a position, not an export. The score pad opens positions."))
    fields = Field(document).fields("format", "games", "items", "set_aside")
    yield
    texts = fields["set_aside"].items(0, MOST_GAMES, msg_in("counted", "texts"))
    return Archive(
        [*map(outline.entry, fields["games"].items(0, MOST_GAMES, msg_in("counted", "games")))],
        [*map(outline.entry, fields["items"].items(0, MOST_GAMES))],
        [field.value if isinstance(field.value, str) else field.text() for field in texts],
    )


def read_game(field: Field) -> SavedGame:
    game, packed = _game(field)
    try:
        return replayed(field)[0] if packed.given else game
    except BadSetup as error:
        raise field.error(error.reason) from None


def replayed(field: Field) -> tuple[SavedGame, Match]:
    """With every move checked."""
    game, packed = _game(field)
    match = registry.replay(game.record)
    if packed.given:
        match = _unpacked(packed, match)
    return game._replace(record=match.record, packed=packed.text("")), match


def _game(field: Field) -> tuple[SavedGame, Field]:
    fields = field.fields("id", "updated", "setup", "moves", "packed", "hints", "notes")
    written = fields["moves"].items(0, MOST_MOVES, msg_in("counted", "moves"))
    moves = tuple(move.text() for move in written)
    game_id, hints = _id(fields["id"]), fields["hints"].whole(0, 10**6, 0)
    record = Record(_setup(fields["setup"]), moves, hints, identity_of(game_id))
    updated = fields["updated"].whole(0, LATEST, 0)
    return SavedGame(record, game_id, updated, _notes(fields["notes"])), fields["packed"]


def _packed(match: Match) -> str:
    """The count of moves, in base64 the number that a link would hold them as, and their check."""
    from carnival.formats.deals import moves_number
    from carnival.formats.packing import big_bytes

    try:
        digits = b2a_base64(big_bytes(moves_number(match)), newline=False)
    except ValueError:  # a move that the rules take, but list in another spelling
        return ""
    return f"{len(match.moves)} {digits.decode()} {_check(match)}"


def _check(match: Match) -> str:
    """Under an altered set-up, the same number could unpack to other moves that are all legal."""
    return f"{crc32(' '.join(match.record.moves).encode()):x}"


def _unpacked(field: Field, start: Match) -> Match:
    from carnival.formats.deals import played

    try:
        count, digits, check = field.text().split(" ")
        if not start.moves and len(digits) <= MOST_MOVES and 0 <= int(count) <= MOST_MOVES:
            match = played(start, int.from_bytes(a2b_base64(digits, strict_mode=True)), int(count))
            if _check(match) == check.lower():
                return match
    except ValueError:
        pass
    raise field.error(UNREADABLE)


def _setup(field: Field) -> Setup:
    owners = registry.option_owners()
    fields = field.fields("game", "seed", "seats", *owners, "edition")
    game = fields["game"].choice(GAMES, msg("There is no game {id}."))
    flat = {name: _option(fields[name], name, owner) for name, owner in owners.items()}
    seed = fields["seed"].whole(0, SPAN - 1)
    seats = tuple(map(_seat, fields["seats"].items(1, len(COLOURS), msg_in("counted", "seats"))))
    options = registry.options_from(game, flat)
    return Setup(game, seed, seats, options, fields["edition"].whole(1, 10**6, 1))


def _option(field: Field, name: str, owner: About) -> object:
    """An option's default tells its type."""
    default = owner.Options._field_defaults[name]
    if not field.given:
        return None
    if default is None:
        return tuple(folded(item.text()) for item in field.items(0, 20))
    if isinstance(default, int):
        return field.whole(0, SPAN - 1)
    return field.text() if name in owner.VERBATIM else folded(field.text())


def _seat(field: Field) -> Seat:
    fields = field.fields(*Seat._fields)
    return Seat(
        fields["name"].text(),
        fields["colour"].choice(COLOURS, msg("There is no colour {id}.")),
        fields["bot"].choice(BOTS, msg("There is no bot {id}."), ""),
        _id(fields["person"]),
        fields["renames"].whole(0, MOST_RENAMES, 0),
    )


def _id(field: Field) -> str:
    text = field.text("").lower()
    if text and not is_identity(text):
        raise field.error(msg("An id is up to 32 letters and digits, not {id}.", id=quoted(text)))
    return text


def _notes(field: Field) -> Notes:
    notes = field.value if field.given else {}
    if not isinstance(notes, dict) or len(notes) > 100:
        raise field.error(msg("This must be an object in { } with at most 100 keys."))
    fields = {key: Field(value, f"{field.place}.{quoted(key)}") for key, value in notes.items()}
    return read_notes({key.strip(): value.text() for key, value in fields.items()})


def read_item(field: Field) -> Item:
    fields = field.fields(*Item._fields)
    key = fields["key"].text()
    if "/" not in key or len(key) > 300:
        raise fields["key"].error(msg('A key is a kind and a name, as in "packs/Our box".'))
    return Item(key, fields["version"].whole(1, 10**6), fields["value"].value)
