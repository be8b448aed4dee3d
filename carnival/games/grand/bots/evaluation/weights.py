"""The network's weights, and their file. See docs/bots.md."""

import json
import os
from collections.abc import Sequence
from functools import cache

from carnival.games.grand.bots.evaluation.features import NAMES

FORMAT = "carnival-weights/2"
BUILT_IN_FILE = os.path.join(os.path.dirname(__file__), "weights.json")
HIDDEN = 128
FOR_POINTS = 96  # the hidden units past these serve only the odds of a solo card
ANY = "*"  # the city whose weights all cities share, and the line whose weights all lines share

Weights = dict[str, list[int]]


def line_keys(city: str, line: str) -> tuple[str, ...]:
    """A line's weights add up from those of any line, of its name anywhere, and of it alone."""
    return f"{ANY} {ANY}", f"{ANY} {line}", f"{city} {line}"


def aligned(rows: Weights, inputs: Sequence[str]) -> Weights:
    """A file's rows for today's inputs and hidden units. Those that it lacks weigh nothing."""
    weights = {}
    for key, row in rows.items():
        if key.startswith("direct "):
            named = dict(zip(inputs, row, strict=True))
            weights[key] = [named.get(name, 0) for name in NAMES]
        else:
            weights[key] = row if key.startswith("own ") else row + [0] * (HIDDEN - len(row))
    return weights


def weights_text(weights: Weights) -> str:
    rows = dict(weights)
    for key, row in weights.items():
        if not key.startswith(("direct ", "own ")) and not any(row[FOR_POINTS:]):
            rows[key] = row[:FOR_POINTS]  # without its idle units
    return json.dumps({"format": FORMAT, "inputs": NAMES, **rows}, separators=(",", ":"))


@cache
def built_in() -> Weights:
    with open(BUILT_IN_FILE, "rb") as file:
        rows = json.load(file)
    del rows["format"]
    return aligned(rows, rows.pop("inputs"))
