"""The export file, and a game as JSON, which is how both saves and exports hold one."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.chance import SPAN
from carnival.core.errors import BadFile
from carnival.core.game import About
from carnival.core.match import Record
from carnival.core.setup import BOTS, COLOURS, Seat, Setup, flat_options
from carnival.formats.jsonfile import Field, check_format, folded, quoted, read_json
from carnival.registry import GAMES
from carnival.text import msg, msg_in

FORMAT = "carnival-export"
LARGEST = 10 << 20
MOST_GAMES = 50_000
MOST_MOVES = 5_000
LATEST = 253_402_300_799  # the last second of the year 9999


class SavedGame(NamedTuple):
    record: Record
    id: str = ""
    updated: int = 0
    notes: tuple[tuple[str, str], ...] = ()


class Item(NamedTuple):
    """One thing from a screen's own store, such as a pack or a campaign result."""

    key: str
    version: int
    value: Any


class Archive(NamedTuple):
    """`games` are left for `read_game`, so that one bad game need not stop the rest."""

    games: list[Field]
    items: list[Item]
    set_aside: list[str]


def game_json(game: SavedGame) -> dict[str, Any]:
    setup = game.record.setup
    written = {
        "game": setup.game,
        "seed": str(setup.seed),  # as text, because many JSON tools round numbers above 2**53
        "seats": [seat._asdict() for seat in setup.seats],
        **flat_options(setup),
        "edition": setup.edition,
    }
    return {
        "id": game.id,
        "updated": game.updated,
        "setup": written,
        "moves": game.record.moves,
        "hints": game.record.hints,
        "notes": dict(game.notes),
    }


def write_export(
    games: Iterable[dict[str, Any]], items: Iterable[Item] = (), set_aside: Iterable[str] = ()
) -> bytes:
    """A file with one game or item to a line."""
    parts = [f'"format": "{FORMAT}/1"']
    lists = {"games": games, "items": (item._asdict() for item in items), "set_aside": set_aside}
    for key, values in lists.items():
        if lines := [json.dumps(value, ensure_ascii=False) for value in values]:
            parts.append(f'"{key}": [\n' + ",\n".join(lines) + "\n]")
    return ("{" + ",\n".join(parts) + "}\n").encode(errors="replace")


def read_export(data: bytes) -> list[Record]:
    """The file's games. Their moves are checked only by replaying them."""
    return [read_game(field).record for field in read_archive(data).games]


def read_archive(data: bytes) -> Archive:
    document = read_json(data, LARGEST)
    check_format(document, FORMAT)
    if isinstance(document, dict) and "players" in map(folded, document):
        raise BadFile(msg("This is a position, not an export. The score pad opens positions."))
    fields = Field(document).fields("format", "games", "items", "set_aside")
    return Archive(
        fields["games"].items(0, MOST_GAMES, msg_in("counted", "games")),
        [_item(field) for field in fields["items"].items(0, MOST_GAMES)],
        [
            field.text()
            for field in fields["set_aside"].items(0, MOST_GAMES, msg_in("counted", "texts"))
        ],
    )


def read_game(field: Field) -> SavedGame:
    fields = field.fields("id", "updated", "setup", "moves", "hints", "notes")
    moves = tuple(
        move.text() for move in fields["moves"].items(0, MOST_MOVES, msg_in("counted", "moves"))
    )
    return SavedGame(
        Record(_setup(fields["setup"]), moves, fields["hints"].whole(0, 10**6, 0)),
        _id(fields["id"]),
        fields["updated"].whole(0, LATEST, 0),
        _notes(fields["notes"]),
    )


def _setup(field: Field) -> Setup:
    owners = registry.option_owners()
    fields = field.fields("game", "seed", "seats", *owners, "edition")
    game = fields["game"].choice(GAMES, msg("There is no game {id}."))
    flat = {name: _option(fields[name], name, owner) for name, owner in owners.items()}
    return Setup(
        game,
        fields["seed"].whole(0, SPAN - 1),
        tuple(
            _seat(seat)
            for seat in fields["seats"].items(1, len(COLOURS), msg_in("counted", "seats"))
        ),
        registry.options_from(game, flat),
        fields["edition"].whole(1, 10**6, 1),
    )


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
    )


def _id(field: Field) -> str:
    text = field.text("").lower()
    if text and not (text.isascii() and text.isalnum() and len(text) <= 32):
        raise field.error(msg("An id is up to 32 letters and digits, not {id}.", id=quoted(text)))
    return text


def _notes(field: Field) -> tuple[tuple[str, str], ...]:
    notes = field.value if field.given else {}
    if not isinstance(notes, dict) or len(notes) > 100:
        raise field.error(msg("This must be an object in { } with at most 100 keys."))
    return tuple(
        (key.strip(), Field(value, f"{field.place}.{quoted(key)}").text())
        for key, value in notes.items()
    )


def _item(field: Field) -> Item:
    fields = field.fields(*Item._fields)
    key = fields["key"].text()
    if "/" not in key or len(key) > 300:
        raise fields["key"].error(msg('A key is a shelf and a name, as in "packs/Our box".'))
    return Item(key, fields["version"].whole(1, 10**6), fields["value"].value)
