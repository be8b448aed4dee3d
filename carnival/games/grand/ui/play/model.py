"""What the table remembers between taps."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.games.grand.model.state import State
from carnival.games.grand.ui.play.guide.progress import Guidance
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text
from carnival.web.html import NOTHING, Child, Html


class Suggestion(NamedTuple):
    choice: Choice
    reason: Text
    squares: int  # those that the reason speaks of


class TableModel(NamedTuple):
    stories: Mapping[int, story.Story]  # each seat's last turn
    guidance: Guidance
    choice: Choice | None = None  # while a person is to decide
    trial: Choice | None = None  # while a waiting player's board is enlarged
    watched: int | None = None  # whose board is large, if not the seat to play's
    lingering: bool = False  # whether that is a turn just played, and not a player's own look
    returning: bool = False  # whether Knoxville's mixes of tickets are on offer
    grip: tuple[Choice, Choice] | None = None  # before a drag, and with its piece held
    told: story.Story = story.NOTHING  # what `held` would do
    hinting: bool = False
    hint: Suggestion | None = None
    unseen: State | None = None  # the start of a bot's turn that is being played out

    @property
    def held(self) -> Choice | None:
        """The turn that taps change."""
        return None if self.guidance.briefing else self.trial or self.choice

    @property
    def looking(self) -> bool:
        return self.watched is not None and not self.lingering

    @property
    def drafting(self) -> bool:
        """Whether the turn in hand has a step to take back."""
        return bool(self.held and (self.held.draft.touched or self.held.tool))

    def shown(self, state: State) -> int:
        return state.seat if self.watched is None else self.watched

    def holding(self, choice: Choice) -> "TableModel":
        model = self._replace(told=story.of_draft(choice.draft), returning=False)
        if self.trial:
            return model._replace(trial=choice)
        guidance = self.guidance.following(choice.draft)
        return model._replace(choice=choice, guidance=guidance, watched=None, lingering=False)

    def watching(self, seat: int | None, trial: Choice | None = None) -> "TableModel":
        held = trial or self.choice
        told = story.of_draft(held.draft) if held else story.NOTHING
        return self._replace(watched=seat, lingering=False, trial=trial, told=told, returning=False)


class Framing(NamedTuple):
    """What a lesson or a puzzle puts on the table."""

    title: Text = ""
    panel: Html = NOTHING  # stands where the players do
    prompt: Text = ""  # in place of the line that says what to do, and of any tip
    buttons: Child = None  # in place of Confirm and the tools beside it
    hints: bool = True
    undo: bool = True
    players: bool = False  # whether they stay, beside a panel
    opening: Text = ""  # in place of the news of the last turn
