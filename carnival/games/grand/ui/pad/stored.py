"""The pad on this device: the table in hand, and the one before it."""

from typing import Any, NamedTuple

from carnival.core.errors import BadFile
from carnival.core.identity import is_identity
from carnival.games.grand.formats.packfile import BUILT_IN, differences, pack_for
from carnival.games.grand.formats.positions import position_from_json, position_json
from carnival.games.grand.model.editions import FIRST
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.pad.tally import fits, tally_of
from carnival.games.grand.ui.pad.worksheet import Figure, Player, Worksheet, stock_name
from carnival.text import msg

SHAPE = 2
ITEMS, IN_HAND, PREVIOUS, UNREADABLE = "pad", "draft", "previous", "unreadable"
STEPS = OPTIONS, COUNTING, COPYING, SHEET = "options", "counting", "copying", "sheet"


class StoredPad(NamedTuple):
    sheet: Worksheet
    step: str = OPTIONS
    seat: int = 0


def pad_json(pad: StoredPad, chosen: Pack) -> dict[str, Any]:
    """A table that uses the chosen pack names none, and so follows the choice."""
    position, players = pad.sheet.position, pad.sheet.players
    return {
        "position": position_json(position._replace(pack=BUILT_IN)),
        "pack": None if position.pack == chosen else differences(position.pack),
        "figures": [[list(figure) for figure in player.figures] for player in players],
        "only": [None if player.only is None else list(player.only) for player in players],
        "people": [player.person for player in players],
        "entry": pad.sheet.entry,
        "step": pad.step,
        "seat": pad.seat,
    }


def read_pad(saved: Any, chosen: Pack) -> StoredPad:
    """Or a `CarnivalError`."""
    saved = saved if isinstance(saved, dict) else {}
    pack = pack_for(saved["pack"]) if isinstance(saved.get("pack"), str) else chosen
    position = position_from_json(saved.get("position"), pack, FIRST)
    # The reader fills in blank names, which must stay blank to be typed over.
    names = (name * (name != stock_name(seat)) for seat, name in enumerate(position.names))
    sheet = Worksheet(position._replace(names=tuple(names)), _identity(saved.get("entry")))
    sheet = sheet.with_players(_players(saved, sheet))
    tally_of(sheet)
    step = next((step for step in STEPS if step == saved.get("step")), OPTIONS)
    seat = next((n for n in range(len(position.names)) if n == saved.get("seat")), 0)
    return StoredPad(sheet, step, seat)


def _identity(saved: Any) -> str:
    return saved if isinstance(saved, str) and is_identity(saved) else ""


def _players(saved: dict[str, Any], sheet: Worksheet) -> list[Player]:
    """Earlier versions kept fewer of these lists, and left an empty one for no figures."""
    blanks: dict[str, Any] = {"figures": (), "only": None, "people": ""}
    lists = (saved.get(key) or [blank] * len(sheet.players) for key, blank in blanks.items())
    try:
        players = [
            player._replace(
                figures=tuple(Figure(*figure) for figure in figures),
                only=None if only is None else tuple(map(str, only)),
                person=_identity(person),
            )
            for player, figures, only, person in zip(sheet.players, *lists, strict=True)
        ]
    except (TypeError, ValueError):
        players = []
    written = (figure for player in players for figure in player.figures)
    sound = (tuple(map(type, f)) == (str, int, bool) and fits(f, sheet.position) for f in written)
    if not players or not all(sound):
        raise BadFile(msg("Its numbers do not fit its lines."))
    return players
