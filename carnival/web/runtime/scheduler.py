"""Timers and sliced work, all driven by the page's one timeout."""

from collections.abc import Callable, Container, Generator
from typing import Any, NamedTuple

from carnival.web.values import Action

SLICE = 0.01  # seconds of work between two chances for a tap


class Job(NamedTuple):
    owner: Any
    kind: object
    due: float
    done: Callable[[Any], Action]
    work: Generator[Action | None, None, Any] | None = None
    lasting: bool = False  # runs even while its owner is not in front


class Scheduler:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._jobs: list[Job] = []

    def add(self, job: Job) -> None:
        self.cancel(job.owner, (job.kind,))
        self._jobs.append(job)

    def later(self, owner: object, seconds: float, action: Action) -> None:
        due = self.clock() + seconds
        self.add(Job(owner, type(action), due, lambda _: action, lasting=owner is None))

    def cancel(self, owner: object, kinds: Container[object]) -> None:
        self._jobs = [job for job in self._jobs if job.owner is not owner or job.kind not in kinds]

    def drop(self, owner: object) -> None:
        self._jobs = [job for job in self._jobs if job.owner is not owner or job.lasting]

    def delay(self, front: object) -> float | None:
        """Seconds until something is due, or None if nothing waits."""
        job = self._next(front)
        return None if job is None else max(0.0, job.due - self.clock())

    def step(self, front: object, prepare: Callable[[], None]) -> tuple[Any, Action | None]:
        """Run the job that is most overdue for one slice. Gives its owner, and any news."""
        job = self._next(front)
        if job is None or job.due > self.clock():
            return None, None
        if job.work is not None:
            prepare()  # work that had to stop for an import could not go on again
        self._jobs.remove(job)  # a job that raises is not tried again
        if job.work is None:
            return job.owner, job.done(None)
        until, progress = self.clock() + SLICE, None
        try:
            while self.clock() < until:
                progress = next(job.work) or progress
        except StopIteration as stop:
            return job.owner, job.done(stop.value)
        self._jobs.append(job._replace(due=self.clock()))
        return job.owner, progress

    def _next(self, front: object) -> Job | None:
        ready = (job for job in self._jobs if job.lasting or job.owner is front)
        return min(ready, key=lambda job: job.due, default=None)
