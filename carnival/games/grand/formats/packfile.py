"""Component packs as files. The format is in docs/packs.md."""

import json
from functools import lru_cache
from typing import Any

from carnival.core.errors import BadFile, BadSetup
from carnival.games.grand.model.editions import FIRST, Edition
from carnival.games.grand.model.grid import PLOT, cells
from carnival.games.grand.model.pack import DOUBLE, Pack
from carnival.text import joined, msg

FORMAT = "carnival-pack/1"
LARGEST_FILE = 100_000
BUILT_IN = FIRST.pack  # what a file leaves out, where no game names an edition


def read_named_pack(data: bytes, base: Pack = BUILT_IN) -> tuple[str, Pack]:
    """The name in a file, which may be empty, and its playable pack; or a `CarnivalError`."""
    from carnival.formats.jsonfile import read_json
    from carnival.games.grand.formats.pack_reader import draft_from_json
    from carnival.games.grand.formats.pack_rules import problems

    name, pack = draft_from_json(read_json(data, LARGEST_FILE), base)
    for section, problem in problems(pack).items():
        raise BadFile(joined([section, problem], ": "))
    return name, pack


def read_pack(data: bytes) -> Pack:
    return read_named_pack(data)[1]


@lru_cache(maxsize=8)
def pack_for(text: str, edition: Edition = FIRST) -> Pack:
    """The pack that a set-up's `pack` field stands for."""
    if not text:
        return edition.pack
    try:
        return read_named_pack(text.encode(errors="replace"), edition.pack)[1]
    except BadFile as error:
        cause = msg("This game's component pack cannot be used. {reason}")
        raise BadSetup(cause.filled(reason=error.reason)) from None


def rows(mask: int, area: int = 0) -> list[str]:
    """The reverse of `grid.drawn`, as large as `area` or else as the mask."""
    across, down = (max(axis) + 1 for axis in zip(*cells(area or mask), strict=True))
    return [
        "".join(".#"[mask >> y * 8 + x & 1] for x in range(across)) for y in reversed(range(down))
    ]


def _sections(pack: Pack) -> dict[str, list[Any]]:
    return {
        "foundations": [{"tile": rows(tile, PLOT), "copies": n} for tile, n in pack.foundations],
        "doubles": [{"front": rows(a, DOUBLE), "back": rows(b, DOUBLE)} for a, b in pack.doubles],
        "attractions": [
            {"name": name, "shape": rows(squares), "copies": copies}
            for name, squares, copies in pack.attractions
        ],
        "tulsa": list(pack.tulsa),
        "clown_shapes": [
            {"name": name, "shape": rows(squares), "points": points}
            for name, squares, points in pack.clown_shapes
        ],
        "tricks": list(pack.tricks),
        "finales": list(pack.finales),
    }


def changed_sections(pack: Pack, base: Pack = BUILT_IN) -> list[str]:
    return [key for key in Pack._fields if getattr(pack, key) != getattr(base, key)]


def changes_json(pack: Pack, base: Pack = BUILT_IN) -> dict[str, Any]:
    sections = _sections(pack)
    return {"format": FORMAT} | {key: sections[key] for key in changed_sections(pack, base)}


@lru_cache(maxsize=8)
def differences(pack: Pack, edition: Edition = FIRST) -> str:
    """What a record or link carries: equal packs give equal text, and the built-in one none."""
    if pack == edition.pack:
        return ""
    return json.dumps(changes_json(pack, edition.pack), separators=(",", ":"))


def pack_text(pack: Pack, name: str = "") -> str:
    """A whole file, one component a line."""
    lines = [f'"format": "{FORMAT}"', f'"name": {json.dumps(name, ensure_ascii=False)}']
    for key, items in _sections(pack).items():
        listed = ",\n    ".join(json.dumps(item, ensure_ascii=False) for item in items)
        lines.append(f'"{key}": {items}' if key == "tulsa" else f'"{key}": [\n    {listed}\n  ]')
    return "{\n  " + ",\n  ".join(lines) + "\n}\n"
