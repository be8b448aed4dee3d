"""Which stage of a turn is on the screen, and who may see it."""

from typing import NamedTuple

from carnival.games.clue.rules.cards import kind_of
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui import prompts
from carnival.games.clue.ui.play.sheet import Marks, to_cross
from carnival.games.clue.ui.play.sight import Sight
from carnival.games.clue.ui.preferences import automatic
from carnival.text import Text, msg

PRIVATE = ("peek", "note", "ask", "guess")


class Turn(NamedTuple):
    """How far the screen has got, beyond what the record says."""

    marks: Marks = Marks()
    trusted: bool = False  # one person alone needs no hand-over, except on coming back
    uncovered: bool = False
    peeking: bool = False
    walking: bool = False
    called: int = -1  # the last round whose ALL GUESS has been answered
    opened: int = 0  # cards out of the envelope; one more is the winners' bow, and two the end
    said: Text = ""
    can_speak: bool = False
    guided: bool = False  # in the lesson

    def stage(self, sight: Sight) -> str:
        """board, cover, call (ALL GUESS), reveal, or one of the `PRIVATE` ones."""
        phase = sight.public.phase
        if phase == "over":
            return "reveal"
        if self.walking and not self.peeking:
            return "board"
        if phase == "guess" and (self.calling(sight) or not sight.can_play):
            return "call"
        stage = "peek" if self.peeking else phase
        if stage not in PRIVATE or not sight.can_play:
            return "board"
        return stage if self.uncovered or self.trusted else "cover"

    def calling(self, sight: Sight) -> bool:
        """Whether ALL GUESS has been called and waits for a tap."""
        view = sight.public
        unanswered = self.called != view.round and view.spent[0] == view.spent[-1]
        return view.phase == "guess" and unanswered and sight.people > 0

    def walker(self, sight: Sight) -> int | None:
        """The seat whose walk is being watched. A person's roll need not wait for it."""
        view = sight.public
        watched = self.walking and not (view.phase == "roll" and sight.can_play)
        return view.walk.seat if watched and view.walk else None

    def stops(self, sight: Sight) -> tuple[str, ...]:
        """What lights up for a person's roll. A learner's first leads only to rides."""
        view = sight.public
        stops = [move.thing for move in view.moves() if sight.can_play and move.verb == "go"]
        return tuple(s for s in stops if view.round or not self.guided or s in view.unseen)

    def prompt(self, sight: Sight) -> Text:
        """The line under the picture, which is also spoken: it never depends on a secret."""
        view, stage = sight.public, self.stage(sight)
        if view.truth:
            return self._truth_so_far(view.truth, sight)
        if stage != "cover" and (question := view.answering):
            return prompts.question_asked(sight.seats[question.asked], question.card)
        if (walker := self.walker(sight)) is not None:
            return msg("Off goes {name}!", name=sight.seats[walker].name)
        return prompts.instruction(stage, view, sight.player, automatic(sight.notes))

    def _truth_so_far(self, truth: Truth, sight: Sight) -> Text:
        """The latest card out, and after the last one, who has won."""
        if not self.opened:
            return msg("Time for the truth! Open the envelope.")
        if self.opened > len(truth.envelope):
            return prompts.winners_told([sight.seats[n].name for n in sight.winners])
        card = truth.envelope[self.opened - 1]
        return prompts.truth_told(kind_of(card), card)


def new_marks(sight: Sight) -> Marks:
    if sight.own.phase == "note" and automatic(sight.notes):
        return Marks(to_cross(sight.own, Marks()))
    return Marks(seat=1 - sight.own.seat if len(sight.seats) == 2 else None)
