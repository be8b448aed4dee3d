"""Timers and sliced work, all driven by the page's one timeout."""

from collections.abc import Callable, Generator
from typing import Any

SLICE = 0.01  # seconds of work between two chances for a tap
UNCHANGED = object()  # returned by a timer or an event that leaves nothing to paint


class Job:
    def __init__(
        self,
        owner: object,
        due: float,
        done: Callable[..., object],
        work: Generator[None, None, Any] | None = None,
    ) -> None:
        self.owner = owner
        self.due = due
        self.done = done
        self.work = work
        self.live = True

    def cancel(self) -> None:
        self.live = False


class Scheduler:
    """A job runs only while its owner is in front. One with no owner always runs."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._jobs: list[Job] = []

    def later(self, owner: object, seconds: float, callback: Callable[[], object]) -> Job:
        self._jobs.append(job := Job(owner, self._clock() + seconds, callback))
        return job

    def run(
        self, owner: object, work: Generator[None, None, Any], done: Callable[..., None]
    ) -> Job:
        self._jobs.append(job := Job(owner, self._clock(), done, work))
        return job

    def drop(self, owner: object) -> None:
        for job in self._jobs:
            if job.owner is owner:
                job.cancel()

    def delay(self, front: object) -> float | None:
        """Seconds until something is due, or None if nothing waits."""
        job = self._next(front)
        return None if job is None else max(0.0, job.due - self._clock())

    def step(self, front: object) -> object:
        """Run the job that is most overdue, for one slice."""
        job = self._next(front)
        if job is None or job.due > self._clock():
            return UNCHANGED
        job.live = False  # a job that raises is not tried again
        if job.work is None:
            return job.done()
        until = self._clock() + SLICE
        try:
            while self._clock() < until:
                next(job.work)
        except StopIteration as stop:
            return job.done(stop.value)
        job.live, job.due = True, self._clock()
        return UNCHANGED

    def _next(self, front: object) -> Job | None:
        self._jobs = [job for job in self._jobs if job.live]
        ready = (job for job in self._jobs if job.owner is None or job.owner is front)
        return min(ready, key=lambda job: job.due, default=None)
