"""A match being played: people's moves, undo, and bots' moves shown one after another."""

from typing import Any

from carnival.core.match import Match
from carnival.web.screen import Host, Screen, Task
from carnival.web.table import Table, game_module


class Sitting(Screen):
    """Saves nothing, so a lesson can subclass it. `screens.play.Play` adds a save and a menu."""

    name = "play"
    awake = True

    def __init__(
        self,
        host: Host,
        match: Match,
        notes: dict[str, str] | None = None,
        rival: Match | None = None,
    ) -> None:
        super().__init__(host)
        self.match = match
        self.notes = notes or {}
        self.rival = rival  # the sender's finished game: show its score, never its moves
        self.thinking = False
        self._planned: tuple[Any, ...] = ()
        self._tasks: list[Task] = []
        self._resting = False
        self._finished = False
        self.table = self.open_table()

    def open_table(self) -> Table:
        table: Table = game_module(self.match.setup.game, "table").open_table(self)
        return table

    def keep(self, match: Match) -> bool:
        """Store the match before it is shown. False refuses the change."""
        return True

    def finish(self) -> None:
        """The game is over and the table has shown the last move."""

    @property
    def bot(self) -> str:
        """The level of the bot whose decision it is, or nothing."""
        seat = self.match.seat
        return "" if seat is None else self.match.setup.seats[seat].bot

    @property
    def rival_seat(self) -> int:
        """The seat that the sender played in `rival`, which is the one person's seat here."""
        return next((n for n, seat in enumerate(self.match.setup.seats) if not seat.bot), 0)

    @property
    def can_play(self) -> bool:
        """Whether a person is to decide."""
        return not self.match.over and not self.bot

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def play(self, *moves: Any) -> None:
        """Make a person's moves, all or none. An illegal one raises, and so becomes a toast."""
        if self.can_play:
            self._advance(self.match.play(*moves))

    def note(self, key: str, value: str) -> None:
        """Keep something with the save that is no part of the record."""
        self.notes[key] = value
        self.keep(self.match)

    def count_hint(self) -> None:
        match = self.match._replace(hints=self.match.hints + 1)
        if self.keep(match):
            self.match = match

    def on_undo(self, _: str = "") -> None:
        count = self._undo_point()
        if count is not None and self.keep(match := self.match.rewound(count)):
            self.jump(match)
            self.host.announce("Move taken back.")

    def on_menu(self, _: str) -> None:
        self.host.back()

    def jump(self, match: Match) -> None:
        """Show another match without playing up to it."""
        before = self.match
        self._restart(match)
        self.table.changed(before)

    def reseat(self, match: Match) -> None:
        """Show another match on a new table, as a reload would."""
        self._restart(match)
        self.table = self.open_table()

    def inner(self) -> Table:
        return self.table

    def view(self) -> str:
        return self.table.view()

    def move_count(self) -> int:
        return len(self.match.moves)

    def settle(self) -> None:
        if self.table.holding():
            # A table with a closing show of its own has left the last move up for long enough.
            self._resting = self._resting and not self.match.over
            return
        if self._resting or self._finished:
            return
        if self.match.over:
            self._finished = True
            self.finish()
        elif self._planned:
            self._play_planned()
        elif self.bot:
            self._think()

    def _undo_point(self) -> int | None:
        match = self.match
        if match.over:
            return None
        for count in reversed(range(match.undo_floor(), len(match.moves))):
            state = match.states[count]
            seat = match.game.seat(state)
            if seat is not None and not match.setup.seats[seat].bot and self.table.can_stop(state):
                return count
        return None

    def _advance(self, match: Match) -> None:
        if not self.keep(match):
            return
        before, self.match = self.match, match
        self._stop()
        self.table.changed(before)
        self.host.announce(self.table.narrate(before))
        if not self.can_play:
            self._resting = True
            self._tasks.append(self.host.later(self.table.pause(before), self._rested))
            if self.bot and not self._planned:
                self._think()

    def _rested(self) -> None:
        self._resting = False

    def _think(self) -> None:
        from carnival.registry import think

        if not self.thinking:
            self.thinking = True
            self._tasks.append(self.host.run(think(self.match, self.bot), self._thought))

    def _thought(self, moves: tuple[Any, ...]) -> None:
        self.thinking = False
        self._planned = moves

    def _play_planned(self) -> None:
        move, self._planned = self._planned[0], self._planned[1:]
        self._advance(self.match.play(move))

    def _restart(self, match: Match) -> None:
        self._stop()
        self._planned = ()
        self._finished = False
        self.match = match

    def _stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks.clear()
        self.thinking = self._resting = False
