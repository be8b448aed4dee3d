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
        self._watched: object = None
        self._left: dict[object, float] = {}  # when each owner was last on show

    def add(self, job: Job) -> None:
        self.cancel(job.owner, (job.kind,))
        self._jobs.append(job)

    def later(self, owner: object, seconds: float, action: Action) -> None:
        due = self._left.get(owner, self.clock()) + seconds
        self.add(Job(owner, type(action), due, lambda _: action, lasting=owner is None))

    def cancel(self, owner: object, kinds: Container[object]) -> None:
        self._jobs = [job for job in self._jobs if job.owner is not owner or job.kind not in kinds]

    def drop(self, owner: object) -> None:
        self._jobs = [job for job in self._jobs if job.owner is not owner or job.lasting]
        self._left.pop(owner, None)
        self._watched = None if owner is self._watched else self._watched

    def watch(self, owner: object) -> None:
        """Time passes for a screen's timers only while somebody can see it. None is nobody."""
        if owner is self._watched:
            return
        now = self.clock()
        if self._watched is not None:
            self._left[self._watched] = now
        self._watched, away = owner, now - self._left.pop(owner, now)
        self._jobs = [
            job._replace(due=job.due + away) if job.owner is owner and not job.work else job
            for job in self._jobs
        ]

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
        seen = front not in self._left
        ready = (j for j in self._jobs if j.lasting or (j.owner is front and (seen or j.work)))
        return min(ready, key=lambda job: job.due, default=None)
