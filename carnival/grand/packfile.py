"""Reads and writes component packs, the built-in one among them."""

import json
from functools import lru_cache
from typing import Any

from carnival.grand.grid import canonical, drawn, normalised
from carnival.grand.pack import ClownShape, Pack, Shape

FORMAT = "carnival-pack/1"


def _built_in_json() -> Any:
    # The loader finds the file in a folder and in the page's zip alike.
    loader: Any = __spec__.loader
    return json.loads(
        loader.get_data(__file__.rpartition("packfile")[0] + "packs/edition-1.json")
    )


def _trusted(data: Any) -> Pack:
    shapes = [
        Shape(a["name"], canonical(drawn(a["shape"])), a["copies"])
        for a in data["attractions"]
    ]
    return Pack(
        tuple(sorted((drawn(f["tile"]), f["copies"]) for f in data["foundations"])),
        tuple((drawn(d["front"]), drawn(d["back"])) for d in data["doubles"]),
        tuple(
            sorted(shapes, key=lambda shape: (shape.squares.bit_count(), shape.squares))
        ),
        tuple(data["tulsa"]),
        tuple(
            ClownShape(c["name"], normalised(drawn(c["shape"])), c["points"])
            for c in data["clown_shapes"]
        ),
        tuple(data["tricks"]),
        tuple(data["finales"]),
    )


BUILT_IN = _trusted(_built_in_json())


def read_pack(data: bytes) -> Pack:
    return _trusted(_built_in_json() | json.loads(data))


@lru_cache(maxsize=8)
def pack_for(text: str) -> Pack:
    """The pack that a set-up's `pack` field stands for."""
    return read_pack(text.encode()) if text else BUILT_IN
