"""Timers and sliced work, all driven by the page's one timeout."""

from collections.abc import Callable, Container, Generator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from carnival.web.values import Action

T = TypeVar("T")
Owner: TypeAlias = Any  # a screen's `Layer`, or None for the app itself
SLICE = 0.01  # seconds of work between two chances for a tap


class Job(NamedTuple):
    owner: Owner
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

    def step(self, front: object, prepare: Callable[[], None]) -> tuple[Owner, Action | None]:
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


class Tasks:
    """A task waits while its screen is covered, and ends when it closes.

    It is known by the class of action that it ends with, and replaces an earlier one of that class.
    """

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.asking: Owner = None  # the screen whose update is in hand
        self.waiting: list[tuple[Owner, Action]] = []  # on their way to screens

    def post(self, owner: Owner, action: Action) -> None:
        self.waiting.append((owner, action))

    def send(self, action: Action) -> None:
        """To this screen, after the update in hand and before the paint."""
        self.post(self.asking, action)

    def later(self, seconds: float, action: Action) -> None:
        self.scheduler.later(self.asking, seconds, action)

    def run(
        self,
        work: Generator[Action | None, None, T],
        done: Callable[[T], Action],
        *,
        lasting: bool = False,
    ) -> None:
        """Advance a generator in slices between taps. It may yield an action to show progress.

        `lasting` work goes on whatever becomes of its screen.
        """
        self.scheduler.add(Job(self.asking, done, self.scheduler.clock(), done, work, lasting))

    def cancel(self, *kinds: object) -> None:
        self.scheduler.cancel(self.asking, kinds)
