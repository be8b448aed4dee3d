"""Measure start-up, size, speed and memory, each beside its baseline. Needs a checkout."""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import import_module

from rich import box
from rich.console import Console
from rich.table import Table

from carnival.benchmark.figures import Figure
from carnival.cli.flags import id_list, whole
from carnival.core.errors import CarnivalError
from carnival.site.project import ROOT

# The modules of carnival.benchmark, with the functions that each has for a row.
_MODULES = {
    "loading": ("start", "network", "size", "savings"),
    "touching": ("tap", "drag", "guide", "idle"),
    "playing": ("scoring", "bot", "memory", "history", "importing"),
    "native": ("review", "puzzle", "engine", "cores", "files"),
}
ROWS = {row: module for module, rows in _MODULES.items() for row in rows}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--only", type=id_list, metavar="ROW,…", help=f"any of {', '.join(ROWS)} (default: all)")
    add("--runs", type=whole(1, 99), default=5, metavar="N", help="per median (default: 5)")
    add("--json", action="store_true", help="print each figure as a line of JSON")


def run(args: argparse.Namespace) -> int:
    rows = args.only or list(ROWS)
    if unknown := [row for row in rows if row not in ROWS]:
        raise CarnivalError(f"--only: no row {unknown[0]!r}. Choose from {', '.join(ROWS)}.")
    table = Table("Figure", "Measured", "Baseline", "Ratio", "Target", "Met", box=box.MARKDOWN)
    for figure in _measure(rows, args.runs):
        if args.json:
            print(json.dumps(figure._asdict() | {"judged": figure.judged, "met": figure.met}))
        else:
            table.add_row(*_cells(figure))
    if not args.json:
        Console(width=None if sys.stdout.isatty() else 200).print(table)
    return 0


def _measure(rows: list[str], runs: int) -> Iterator[Figure]:
    advice = "In a checkout, `python3 run.py benchmark` installs what is needed."
    if not (ROOT / "package.json").exists():
        raise CarnivalError(f"The benchmark needs the project's npm packages. {advice}")
    try:
        from carnival.benchmark.bench import Bench

        measures = [getattr(import_module(f"carnival.benchmark.{ROWS[r]}"), r) for r in rows]
    except ModuleNotFoundError as error:
        raise CarnivalError(f"The benchmark needs {error.name}. {advice}") from None
    with ExitStack() as stack:
        bench = Bench(stack, runs)
        for row, measure in zip(rows, measures, strict=True):
            print(f"Measuring {row}...", end=" ", file=sys.stderr, flush=True)
            start = time.monotonic()
            figures = list(measure(bench))
            print(f"{time.monotonic() - start:.0f} s", file=sys.stderr)
            yield from figures


def _cells(figure: Figure) -> list[str]:
    def shown(value: float) -> str:
        return f"{value:,.{0 if value >= 100 else 2}f} {figure.unit}".strip()

    bound = "at least" if figure.at_least else "at most"
    if figure.baseline is None:
        against = ["", "", f"{bound} {shown(figure.target)}"]
    else:
        baseline = f"{shown(figure.baseline)}, {figure.baseline_name}"
        against = [baseline, f"{figure.judged:.2f}", f"{bound} {figure.target}"]
    return [figure.name, shown(figure.value), *against, "yes" if figure.met else "NO"]
