"""Reads and writes positions: finished tables, as JSON that a person can type."""

import json
from typing import Any

from carnival.core.errors import CarnivalError, NewerVersion
from carnival.formats.jsonfile import Field, check_format, read_json
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES, City, checked_modules
from carnival.games.grand.cities.knoxville import TRACKS
from carnival.games.grand.formats.ground import ground_rows, read_ground, read_squares, square_is
from carnival.games.grand.formats.packfile import BUILT_IN, differences, read_pack
from carnival.games.grand.model import modules as m
from carnival.games.grand.model.editions import NEWEST, Edition, edition_numbered
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.grid import names
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import DIFFICULTIES, FINALE_COLUMNS, Position
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.text import Message, joined, msg, msg_in

FORMAT = "carnival-position"
MOST_PLAYERS = 4
MOST_TRICKS = 3
OTHER_TRICK = "other"  # a card that is not in our deck, or one that is only counted
# The pieces that stand on squares, each with what to say of one that stands elsewhere.
ON_ATTRACTIONS = {
    "tickets": msg("A ticket must be on an attraction, but {square_is}."),
    "golden": msg("A golden ticket must be on an attraction, but {square_is}."),
    "clowns": msg("A clown must be on an attraction, but {square_is}."),
}
ON_WALKWAYS = {
    "guests": msg("A guest must be on a walkway, but {square_is}."),
    "barkers": msg("A barker must be on a walkway, but {square_is}."),
}
# The pieces that are only counted. The limits are far past any box, but for the two Entries.
COUNTS = {"entry": 2, "bigtop": 999, "peanuts": 999, "spare_minis": 999, "finales": 999}
MODULE_OF = {
    "golden": m.GOLDEN,
    "clowns": m.CLOWNS,
    "peanuts": m.PEANUTS,
    "spare_minis": m.MINIS,
    "finales": m.FINALES,
}
_PLAYER_KEYS = ("name", "ground", *ON_ATTRACTIONS, *ON_WALKWAYS, *COUNTS, "tricks", "bonuses")
_STRAY_PIECES = msg("These belong to the {module} module, which is not in play. Add it to modules.")
_STRAY_TRICK = msg("{trick} needs the {module} module, which is not in play. Add it to modules.")
_STRAY_ENORMOUS = msg(
    "The attraction at {square} has 6 squares, so it needs the {module} module, "
    "which is not in play. Add it to modules."
)


def read_position(data: bytes, pack: Pack = BUILT_IN) -> Position:
    """The table in a file, or a `CarnivalError`. `pack` serves unless the file carries its own."""
    return position_from_json(read_json(data), pack)


def position_from_json(document: Any, pack: Pack = BUILT_IN, unnamed: Edition = NEWEST) -> Position:
    """`unnamed` scores a table that names no edition."""
    check_format(document, FORMAT)
    top = Field(document).fields("format", "edition", "city", "modules", "solo", "players", "pack")
    city = CITIES[top["city"].choice(CITIES, msg("There is no city {id}."), "base")]
    players = top["players"].items(1, MOST_PLAYERS, msg_in("counted", "players"))
    difficulty, level = _solo(top["solo"], city, len(players))
    modules = _modules(top["modules"], city, level)
    edition, pack = _edition(top["edition"], unnamed), _pack(top["pack"], pack)
    position = Position(city.id, modules, (), (), pack, difficulty, level, edition)
    seats = [player.fields(*_PLAYER_KEYS) for player in players]
    return position._replace(
        names=tuple(seat["name"].text("") or f"Player {n}" for n, seat in enumerate(seats, 1)),
        grounds=tuple(_fairground(seat, position) for seat in seats),
    )


def _edition(field: Field, unnamed: Edition) -> Edition:
    try:
        return edition_numbered(field.whole(1, 999, unnamed.number))
    except NewerVersion as error:
        raise NewerVersion(field.error(error.reason).reason) from None


def _solo(field: Field, city: City, players: int) -> tuple[str, str]:
    if not field.given:
        return "", ""
    solo = field.fields("difficulty", "finales")
    if players > 1:
        cause = msg("Solo thresholds are for one player, and this table has {players}.")
        raise field.error(cause.filled(players=players))
    if not city.thresholds:
        raise field.error(msg("There are no solo thresholds for the city {id}.", id=repr(city.id)))
    if not solo["difficulty"].given:
        cause = msg("The difficulty is missing. Choose from {known}.")
        raise field.error(cause.filled(known=", ".join(DIFFICULTIES)))
    return (
        solo["difficulty"].choice(DIFFICULTIES, msg("There is no difficulty {id}.")),
        solo["finales"].choice(FINALE_COLUMNS, msg("There is no level of finales {id}."), ""),
    )


def _modules(field: Field, city: City, finale_level: str) -> tuple[str, ...]:
    listed = [
        item.choice(m.MODULES, msg("There is no module {id}."))
        for item in field.items(0, 50, msg_in("counted", "modules"))
    ]
    chosen = [*(listed if field.given else city.modules), *([m.FINALES] if finale_level else [])]
    try:
        return checked_modules(city, chosen)
    except CarnivalError as error:
        raise field.error(error.reason) from None


def _pack(field: Field, otherwise: Pack) -> Pack:
    try:
        return read_pack(json.dumps(field.value).encode()) if field.given else otherwise
    except CarnivalError as error:
        raise field.error(error.reason) from None


def _fairground(seat: dict[str, Field], position: Position) -> Fairground:
    pieces: dict[str, Any] = {key: read_squares(seat[key]) for key in ON_ATTRACTIONS | ON_WALKWAYS}
    pieces |= {key: seat[key].whole(0, most, 0) for key, most in COUNTS.items()}
    ground = read_ground(seat["ground"])._replace(
        tricks=_tricks(seat["tricks"], position),
        bonuses=_bonuses(seat["bonuses"], position),
        **pieces,
    )
    _check_modules(seat, ground, position)
    _check_squares(seat, ground)
    return ground


def _needs(field: Field, needs: Message, module: str, position: Position) -> None:
    if module not in position.modules:
        raise field.error(needs.filled(module=module))


def _check_modules(seat: dict[str, Field], ground: Fairground, position: Position) -> None:
    for key, module in MODULE_OF.items():
        if getattr(ground, key):
            _needs(seat[key], _STRAY_PIECES, module, position)
    for one in ground.attractions:
        if one.bit_count() == 6:
            stray = _STRAY_ENORMOUS.filled(square=names(one)[0])
            _needs(seat["ground"], stray, m.ENORMOUS, position)
    if (level := position.finale_level) and ground.finales > (dealt := finales_dealt(level)):
        cause = msg("{claimed} are claimed, but {level} finales deal only {dealt}.", dealt=dealt)
        raise seat["finales"].error(cause.filled(claimed=ground.finales, level=level))


def _check_squares(seat: dict[str, Field], ground: Fairground) -> None:
    for pieces, room in (ON_ATTRACTIONS, ground.built), (ON_WALKWAYS, ground.walkways):
        for key, fault in pieces.items():
            if astray := getattr(ground, key) & ~room:
                raise seat[key].error(fault.filled(square_is=square_is(ground, astray & -astray)))
    if both := ground.tickets & ground.golden:
        cause = msg("{square} already holds a regular ticket.")
        raise seat["golden"].error(cause.filled(square=names(both)[0]))
    if both := ground.guests & ground.barkers:
        raise seat["barkers"].error(msg("{square} already holds a guest.", square=names(both)[0]))


def _tricks(field: Field, position: Position) -> tuple[str, ...]:
    met: list[str] = []
    for item in field.items(0, MOST_TRICKS, msg_in("counted", "tricks")):
        trick = item.choice([*TRICKS, OTHER_TRICK], msg("There is no trick {id}."))
        if trick != OTHER_TRICK:
            if trick in met:
                raise item.error(msg("{trick} is listed twice.", trick=trick))
            for module in TRICKS[trick].needs:
                _needs(item, _STRAY_TRICK.filled(trick=trick), module, position)
        met.append(trick)
    return tuple(met)


def _bonuses(field: Field, position: Position) -> Bonuses:
    if not field.given:
        return Bonuses()
    tracks = field.fields(*Bonuses._fields)
    claimed = Bonuses(*map(_claims, tracks.values(), TRACKS))
    if any(claimed) and not CITIES[position.city].races:
        cause = msg("Only Knoxville has bonuses, and the city is {id}.")
        raise field.error(cause.filled(id=repr(position.city)))
    if len(claimed.size) > 1:
        raise tracks["size"].error(msg("A player claims only one size bonus."))
    return claimed


def _claims(field: Field, track: tuple[int, ...]) -> tuple[int, ...]:
    values: list[int] = []
    for item in field.items(0, len(track), msg_in("counted", "values")):
        if (value := item.whole(0, 999)) not in track:
            cause = msg("{value} is not on this track: {track}.")
            raise item.error(cause.filled(value=value, track=joined(track, ", ")))
        if value in values:
            cause = msg("{value} is listed twice, but each value is claimed once.")
            raise item.error(cause.filled(value=value))
        values.append(value)
    return tuple(values)


def scoring_pack(position: Position) -> Pack:
    """The built-in pack with only those of the table's changes that alter this city's score."""
    read = CITIES[position.city].components
    return BUILT_IN._replace(**{section: getattr(position.pack, section) for section in read})


def position_json(position: Position) -> dict[str, Any]:
    """A position that scores as the table does, wherever it is opened."""
    document: dict[str, Any] = {
        "format": f"{FORMAT}/1",
        "edition": position.edition.number,
        "city": position.city,
        "modules": list(position.modules),
    }
    if position.difficulty:
        finales = {"finales": position.finale_level} if position.finale_level else {}
        document["solo"] = {"difficulty": position.difficulty, **finales}
    document["players"] = list(map(_player_json, position.names, position.grounds))
    if changes := differences(scoring_pack(position)):
        document["pack"] = json.loads(changes)
    return document


def _player_json(name: str, ground: Fairground) -> dict[str, Any]:
    held = {key: names(getattr(ground, key)) for key in ON_ATTRACTIONS | ON_WALKWAYS}
    held |= {key: getattr(ground, key) for key in COUNTS}
    bonuses = {track: list(values) for track, values in ground.bonuses._asdict().items() if values}
    extras = {**held, "tricks": list(ground.tricks), "bonuses": bonuses}
    return {"name": name, "ground": ground_rows(ground), **{k: v for k, v in extras.items() if v}}


def position_file(position: Position) -> bytes:
    """The position laid out for a person to read and edit."""
    return (_laid_out(position_json(position), "") + "\n").encode()


def _laid_out(value: Any, indent: str, key: str = "") -> str:
    deeper = indent + "  "
    if key in ("players", "ground"):
        items, brackets = [_laid_out(item, deeper) for item in value], "[]"
    elif isinstance(value, dict) and not key:
        items, brackets = [f'"{k}": {_laid_out(v, deeper, k)}' for k, v in value.items()], "{}"
    else:
        return json.dumps(value, ensure_ascii=False)
    return f"{brackets[0]}\n{deeper}" + f",\n{deeper}".join(items) + f"\n{indent}{brackets[1]}"
