"""Runs many games on every core, with progress on a terminal."""

import argparse
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from carnival.cli.flags import whole

Task = TypeVar("Task")
Answer = TypeVar("Answer")
_MOST_JOBS = 1024


def add_jobs_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=whole(1, _MOST_JOBS), metavar="N", help="cores to use (default: all)"
    )


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _answers(
    work: Callable[[Task], Answer], tasks: Iterable[Task], count: int, workers: int
) -> Iterator[Answer]:
    if workers == 1:
        yield from map(work, tasks)
        return
    # Small batches spare quick games the round trip, and leave no core idle for long at the end.
    batch = max(1, min(16, count // (workers * 64)))
    # The workers leave interrupts to their parent.
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, tasks, batch)


def in_order(
    work: Callable[[Task], Answer], tasks: Iterable[Task], count: int, jobs: int | None
) -> Iterator[Answer]:
    """`work` on each of `count` tasks. The answers are the same for any number of jobs."""
    answers = _answers(work, tasks, count, min(jobs or _MOST_JOBS, _cores(), count))
    if not sys.stderr.isatty():
        yield from answers
        return
    # No refresh thread: the workers are forked while the bar is up.
    with Progress(
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        bar = progress.add_task("Playing", total=count)
        for answer in answers:
            progress.update(bar, advance=1, refresh=True)
            yield answer
