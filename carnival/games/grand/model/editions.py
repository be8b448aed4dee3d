"""The editions: each holds its components and the rulings on which editions differ."""

import json
import os
from typing import NamedTuple

from carnival.core.setup import check_edition
from carnival.games.grand.model.grid import canonical, drawn, normalised
from carnival.games.grand.model.pack import ClownShape, Pack, Shape, in_order


class Edition(NamedTuple):
    """A released edition never changes. The defaults are the first one's rulings."""

    number: int
    pack: Pack
    goals_wait_for_action: bool = False  # a free action before the action meets no goal yet
    enormous_joins_any_set: bool = False  # in the cities too, as in the base game
    golden_tickets_join_row: bool = False  # a solo row labelled with both kinds adds two lines
    no_peanuts_can_tie: bool = False  # for the most

    def __hash__(self) -> int:
        return self.number


def _components(name: str) -> Pack:
    """Taken on trust, so that no game waits for the checks. A test runs them on it."""
    with open(os.path.join(os.path.dirname(__file__), name), "rb") as file:
        data = json.load(file)
    return Pack(
        tuple(sorted((drawn(f["tile"]), f["copies"]) for f in data["foundations"])),
        tuple((drawn(d["front"]), drawn(d["back"])) for d in data["doubles"]),
        in_order(
            Shape(a["name"], canonical(drawn(a["shape"])), a["copies"]) for a in data["attractions"]
        ),
        tuple(data["tulsa"]),
        tuple(
            ClownShape(c["name"], normalised(drawn(c["shape"])), c["points"])
            for c in data["clown_shapes"]
        ),
        tuple(data["tricks"]),
        tuple(data["finales"]),
    )


FIRST = Edition(1, _components("edition-1.json"))  # also of stored data that names none
NEWEST = FIRST._replace(
    number=2,
    goals_wait_for_action=True,
    enormous_joins_any_set=True,
    golden_tickets_join_row=True,
    no_peanuts_can_tie=True,
)
EDITIONS = {edition.number: edition for edition in (FIRST, NEWEST)}


def edition_numbered(number: int) -> Edition:
    check_edition(number, tuple(EDITIONS))
    return EDITIONS[number]
