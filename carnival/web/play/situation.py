"""What a table is told of its game, and the actions by which it changes it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.formats.notes import Notes
from carnival.text import Text, msg
from carnival.web.html import Html
from carnival.web.html.widgets import icon_button
from carnival.web.values import Action


class Situation(NamedTuple):
    match: Match
    notes: Notes = Notes()
    rival: Match | None = None  # the sender's finished game: show its score, never its moves
    thinking: bool = False
    undo_to: int | None = None  # the number of moves that taking back the last turn would leave
    revealed: bool = False  # whether that turn showed something hidden
    since: int = 0  # the moves before these are given, as in a puzzle, and cannot be undone
    face_up: bool = False  # whether nothing is hidden, so that any turn can be undone
    practice: bool = False  # a step, a puzzle or a second try, which is never saved

    @property
    def bot(self) -> str:
        """The level of the bot whose decision it is, or nothing."""
        seat = self.match.seat
        return "" if seat is None else self.match.setup.seats[seat].bot

    def here(self, seat: int) -> bool:
        """Whether a person plays this seat on this device."""
        return not self.match.setup.seats[seat].bot and seat not in self.notes.away

    @property
    def away(self) -> bool:
        """Whether the decision is a friend's, by link."""
        return not self.bot and self.match.seat in self.notes.away

    @property
    def can_play(self) -> bool:
        """Whether a person here is to decide."""
        return not self.match.over and not self.bot and not self.away

    @property
    def _unsent(self) -> bool:
        """What a link has shown to others is never taken back."""
        link = self.notes.link
        return self.undo_to is not None and self.undo_to >= (link and link.sent or 0)

    @property
    def can_undo(self) -> bool:
        return self._unsent and not self.revealed

    @property
    def can_take_back(self) -> bool:
        """Whether the people at this device could agree to undo what `can_undo` will not."""
        people = [n for n, seat in enumerate(self.match.setup.seats) if not seat.bot]
        return self._unsent and self.revealed and len(people) > 1 and all(map(self.here, people))

    @property
    def undone_name(self) -> Text:
        """Whose turn Undo would take back. Nothing for someone who plays alone."""
        match = self.match
        seat = None if self.undo_to is None else match.game.seat(match.states[self.undo_to])
        alone = len(match.setup.seats) == 1
        return "" if seat is None or alone else shown_name(match.setup.seats[seat].name)

    @property
    def rival_seat(self) -> int:
        """The seat that the sender played in `rival`, which is the one person's seat here."""
        return next((n for n, seat in enumerate(self.match.setup.seats) if not seat.bot), 0)


class Change(Action):
    """Alters the match or its notes, and so its save."""


class Commit(Change):
    """A person's moves, all or none."""

    moves: tuple[Any, ...]


class Undo(Change):
    agreed: bool = False  # by everyone, for a turn that `can_take_back`


class Amend(Change):
    """As in `Amend(lambda notes: notes.with_plan(seat, moves))`. Several in a row all count."""

    change: Callable[[Notes], Notes]


class CountHint(Change):
    pass


class Menu(Action):
    pass


def menu_button() -> Html:
    return icon_button("menu", msg("Menu"), Menu(), id="menu")
