"""Which stage of a turn is on the screen, who may see it, and what is said there."""

from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.games.clue.rules.cards import kind_of, name_of
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui import nudges, prompts
from carnival.games.clue.ui.play import story
from carnival.games.clue.ui.play.sheet import Marks
from carnival.games.clue.ui.play.sight import Sight
from carnival.text import Text, joined, msg

SHEETS = ("peek", "note", "ask", "guess")


class Place(NamedTuple):
    """How far the screen has got beyond what the record says. A reload keeps it."""

    scene: int = story.SCENES  # of the opening
    marks: Marks = Marks()
    naming: bool = False  # a team is guessing early
    unsure: bool = False  # and is first asked whether it means to
    watched: int = 0  # how many of the guesses that were shown have been put away
    later: bool = False  # the lesson has skipped ahead
    opened: int = 0  # cards out of the envelope; then come the culprit and the result


class Turn(NamedTuple):
    place: Place = Place()
    trusted: bool = False  # one person alone needs no hand-over, except on coming back
    uncovered: bool = False
    peeking: bool = False
    walking: bool = False
    called: bool = False  # ALL GUESS has had its drum roll
    dropping: bool = False  # the tokens are going into the box unseen
    stalled: bool = False  # the stage's time ran out under a dialog, and starts again after it
    said: Text = ""
    can_speak: bool = False
    hushed: bool = False  # the story waits for the tap that lets it be heard
    guided: bool = False  # in the lesson

    def at(self, place: Place) -> "Turn":
        return self._replace(place=place)

    def stage(self, sight: Sight) -> str:
        """An interlude, or else board, call (ALL GUESS), cover or one of the `SHEETS`."""
        if interlude := self._interlude(sight):
            return interlude
        view = sight.public
        stage = "peek" if self.peeking else "guess" if self.place.naming else view.phase
        if stage == "guess" and not sight.team:
            choosing = self.place.marks.picked  # and has yet to confirm it
            ready = not sight.can_play or (all(sight.guess().values()) and not choosing)
            if ready or not self.called:
                return "call"
        seen_before = stage == "note" and not (view.answering or (view.walk and view.walk.new))
        if stage not in SHEETS or seen_before or not sight.can_play:
            return "board"
        return stage if sight.team or self.uncovered or self.trusted else "cover"

    @property
    def aside(self) -> bool:
        """Whether the player has left the board by choice, and may go back to it."""
        return self.peeking or self.place.naming or self.place.unsure

    def _interlude(self, sight: Sight) -> str:
        view, place = sight.public, self.place
        if place.scene < story.SCENES:
            return "curtain" if self.hushed else "story"
        if place.unsure:
            return "unsure"
        if place.later:
            return "later"
        if self.peeking:
            return ""
        if self.walking:
            return "board"
        if self.dropping:
            return "drop"
        between_rounds = view.phase == "over" or (view.phase, view.seat) == ("roll", 0)
        if between_rounds and len(view.seen) > place.watched:
            return "seen"
        if self.guided and view.round == 1:
            return "later"
        return "reveal" if view.truth else ""

    def may_roll(self, sight: Sight) -> bool:
        """Whether the next roll puts everyone's guesses away, so that they need no tap."""
        return sight.can_play and not self.guided

    def walker(self, sight: Sight) -> int | None:
        """The seat whose walk is being watched. A person's roll need not wait for it."""
        view = sight.public
        watched = self.walking and not (view.phase == "roll" and sight.can_play)
        return view.walk.seat if watched and view.walk else None

    def stops(self, sight: Sight) -> tuple[str, ...]:
        """What lights up for a person's roll. A learner finds cards, and in the end asks."""
        view = sight.public
        stops = tuple(move.thing for move in view.moves() if sight.can_play and move.verb == "go")
        if not self.guided:
            return stops
        if view.variant.questions and view.round:
            return tuple(s for s in stops if s not in view.variant.board.rides) or stops
        return tuple(s for s in stops if s in view.unseen) or stops

    def prompt(self, sight: Sight) -> Text:
        """The line under the picture, which is also spoken: it never depends on a secret."""
        view, name = sight.public, shown_name(sight.player.name)
        match stage := self.stage(sight):
            case "story":
                return story.told(self.place.scene, view)
            case "curtain":
                return msg("Tap to hear the story.")
            case "unsure":
                return msg("It could still be any of these! Look for more clues?")
            case "later":
                return msg("Turn after turn, you cross off more and more. Here comes the last one!")
            case "reveal" if view.truth:
                return self._truth_so_far(view.truth, sight)
            case "cover":
                return msg("Only {name} may look. Tap your picture!", name=name)
            case "call" | "drop":
                return msg("All guess!")
            case "seen":
                roll = self.may_roll(sight) and prompts.on_the_board(view, sight.player)
                return joined([msg("Look what everyone guessed!"), roll])
            case "peek":
                return msg("This is your sheet. You can change your guess.")
            case "ask" if len(sight.seats) > 2:
                return joined([msg("Ask a question!"), msg("Tap a picture, then a player.")])
            case "ask":
                return joined([msg("Ask a question!"), msg("Tap a picture.")])
            case "guess":
                return prompts.on_guessing(view)
        if question := view.answering:
            return prompts.question_asked(sight.seats[question.asked], question.card)
        if stage == "note":
            return prompts.on_finding(view, bool(sight.preferences.automatic))
        if (walker := self.walker(sight)) is not None:
            return msg("Off goes {name}!", name=shown_name(sight.seats[walker].name))
        nudge = sight.nudged and view.phase == "go" and nudges.where_to(view, self.stops(sight))
        treat = prompts.treat_told(view, sight.seats)
        return joined([treat, prompts.on_the_board(view, sight.player), nudge])

    def _truth_so_far(self, truth: Truth, sight: Sight) -> Text:
        opened, cards = self.place.opened, len(truth.envelope)
        if not opened:
            return msg("Time for the truth! Open the envelope.")
        if opened <= cards:
            card = truth.envelope[opened - 1]
            return prompts.ANSWERS[kind_of(card)].filled(card=name_of(card))
        return story.ending_told(truth, caught=sight.solved)
