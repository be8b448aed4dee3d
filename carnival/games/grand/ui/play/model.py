"""What the table remembers between taps."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.games.grand.model.state import State
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text
from carnival.web.html import NOTHING, Html
from carnival.web.play.situation import Situation


class TableModel(NamedTuple):
    stories: Mapping[int, story.Story]  # each seat's last turn
    choice: Choice | None = None  # while a person is to decide
    told: story.Story = story.NOTHING  # what that choice would do
    watched: int | None = None  # whose board is on show, if not the seat to play's
    lingering: bool = False  # whether that is a turn just played, and not a player's own look
    returning: bool = False  # whether Knoxville's mixes of tickets are on offer
    grip: tuple[Choice, Choice] | None = None  # before a drag, and with its piece held
    hinting: bool = False
    hint: tuple[Choice, Text] | None = None  # the move suggested, and why
    unseen: State | None = None  # the start of a bot's turn that is being played out

    def with_choice(self, choice: Choice) -> "TableModel":
        told = story.of_draft(choice.draft)
        return self._replace(
            choice=choice, told=told, watched=None, lingering=False, returning=False
        )

    def shown(self, state: State) -> int:
        return state.seat if self.watched is None else self.watched

    @property
    def drafting(self) -> bool:
        """Whether the turn in hand has a step to take back."""
        return bool(self.choice and (self.choice.draft.touched or self.choice.tool))


class Framing(NamedTuple):
    """What a lesson or a puzzle puts on the table."""

    title: Text = ""
    panel: Html = NOTHING  # stands where the players do
    prompt: Text = ""  # in place of the line that says what to do
    hints: bool = True
    undo: bool = True
    players: bool = False  # whether they stay, beside a panel


def facing_note(now: Situation) -> str:
    """For the person to play, or during bots' turns the last one who did."""
    seats = now.match.setup.seats
    order = [(now.match.state.seat - back) % len(seats) for back in range(len(seats))]
    return f"facing-{next((seat for seat in order if not seats[seat].bot), 0)}"


def facing(now: Situation) -> int:
    """Quarter turns clockwise. Each person's is kept, and comes back when they are to play."""
    return {"1": 1, "2": 2, "3": 3}.get(now.notes.get(facing_note(now), ""), 0)
