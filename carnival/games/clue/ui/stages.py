"""Which stage of a turn is on the screen, who may see it, and how it is drawn."""

from carnival.games.clue.rules.cards import kind_of
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.view import Truth, View
from carnival.games.clue.ui import private, prompts, public, reveal
from carnival.games.clue.ui.board import board
from carnival.games.clue.ui.pieces import onward, sign
from carnival.games.clue.ui.private import Draft
from carnival.games.clue.ui.setup import automatic, preferences
from carnival.web.html.widgets import button, control, escape, icon_button, menu_button, plural
from carnival.web.screen import Task
from carnival.web.sitting import Sitting
from carnival.web.table import Table

DESKS = {"peek": private.peek, "note": private.note, "ask": private.ask, "guess": private.guess}


class Stages(Table):
    """A stage is board, cover, call (ALL GUESS), reveal, or one of the private `DESKS`."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.seats = self.match.setup.seats
        self.people = sum(not seat.bot for seat in self.seats)
        # One person alone needs no hand-over, except on coming back to the page.
        self.trusted = self.people == 1 and not self.match.moves
        self.uncovered = self.peeking = False
        self.called = -1  # the last round whose ALL GUESS has been answered
        self.opened = 0  # cards out of the envelope; one more is the winners' bow, and two the end
        self.walk: Task | None = None
        self.draft = self.new_draft()

    @property
    def public(self) -> View:
        view: View = self.match.view(ONLOOKER)
        return view

    @property
    def own(self) -> View:
        view: View = self.match.view(self.match.state.seat)
        return view

    @property
    def stage(self) -> str:
        phase: str = self.match.state.phase
        if phase == "over":
            return "reveal"
        if self.walk and not self.peeking:
            return "board"
        if phase == "guess" and (self.calling or self.sitting.bot):
            return "call"
        stage = "peek" if self.peeking else phase
        if stage not in DESKS or self.sitting.bot:
            return "board"
        return stage if self.uncovered or self.trusted else "cover"

    @property
    def calling(self) -> bool:
        """Whether ALL GUESS has been called and waits for a tap."""
        view = self.public
        unanswered = self.called != view.round and view.spent[0] == view.spent[-1]
        return view.phase == "guess" and unanswered and self.people > 0

    @property
    def walker(self) -> int | None:
        """The seat whose walk is being watched. A person's roll need not wait for it."""
        view = self.public
        watched = self.walk and not (view.phase == "roll" and self.sitting.can_play)
        return view.walk.seat if watched and view.walk else None

    def new_draft(self) -> Draft:
        view = self.own
        if view.phase == "note" and automatic(self.sitting.notes):
            return Draft(private.to_cross(view, Draft()))
        return Draft(seat=1 - view.seat if len(self.seats) == 2 else None)

    def prompt(self) -> str:
        """The line under the picture, which is also spoken: it never depends on a secret."""
        view, stage = self.public, self.stage
        if view.truth:
            return self._truth_so_far(view.truth)
        if stage != "cover" and (question := view.answering):
            return prompts.question_asked(self.seats[question.asked], question.card)
        if self.walker is not None:
            return f"Off goes {self.seats[self.walker].name}!"
        seat = self.seats[view.seat]
        return prompts.instruction(stage, view, seat, automatic(self.sitting.notes))

    def _truth_so_far(self, truth: Truth) -> str:
        """The latest card out, and after the last one, who has won."""
        if not self.opened:
            return "Time for the truth! Open the envelope."
        if self.opened > len(truth.envelope):
            return prompts.winners_told([self.seats[n].name for n in self.match.result().winners])
        card = truth.envelope[self.opened - 1]
        return prompts.truth_told(kind_of(card), card)

    def stops(self) -> tuple[str, ...]:
        """The places that light up for a person's roll."""
        view = self.public
        choosing = self.sitting.can_play and view.phase == "go"
        return tuple(move.thing for move in view.moves()) if choosing else ()

    def view(self) -> str:
        stage, view = self.stage, self.public
        # A new id for each stage restarts its entrance, and drops the last player's elements.
        return (
            f'<div class="clue" data-stage="{stage}"><div class="clue-bar">{self.exit_button()}'
            f'<h1 class="clue-words">{view.variant.title}</h1>{public.rounds(view)}'
            f'{self._tools(stage, view)}</div><div class="clue-body" id="clue-at-{stage}">'
            f"{self._body(stage, view)}</div></div>"
        )

    def exit_button(self) -> str:
        return menu_button()

    def _tools(self, stage: str, view: View) -> str:
        may_peek = stage == "board" and self.sitting.can_play and view.phase in ("roll", "go")
        pad = sign("pad")
        sheet = control(pad, "peek", "button round", aria_label="My sheet", disabled=not may_peek)
        undo = icon_button("undo", "Undo", "undo", disabled=not self.sitting.can_undo)
        again = icon_button("speech", "Say it again", "repeat") if self.host.can_speak() else ""
        return f'<div class="clue-tools">{again}{sheet}{undo}</div>'

    def _body(self, stage: str, view: View) -> str:
        text, seats = self.prompt(), self.seats
        if view.truth:
            return self._reveal(view.truth, text)
        if stage == "call":
            return public.all_guess(view, seats, onward("Guess", "answer") if self.calling else "")
        if stage == "cover":
            return public.cover(view, seats, text)
        if stage in DESKS:
            return DESKS[stage](self.own, seats, text, self.draft)
        person, walking = self.sitting.can_play, self.walk is not None
        due = view.seat if self.walker is None else self.walker
        action = public.action(view, seats, person, walking)
        return (
            '<div class="clue-fair">'
            + board(view, seats, stops=self.stops(), walking=walking)
            + f"{public.side(view, seats, due, text, action, self._ghost(view))}</div>"
        )

    def _reveal(self, truth: Truth, text: str) -> str:
        if not self.opened:
            return reveal.sealed(text)
        if self.opened > len(truth.envelope):
            return reveal.bow(self.seats, self.match.result().winners, text)
        return reveal.show(truth, self.seats, self.opened, text)

    def _ghost(self, view: View) -> str:
        """How many right tokens the sender had placed by now, which says nothing of where."""
        rival, seat = self.sitting.rival, self.sitting.rival_seat
        if not rival:
            return ""
        guesses = rival.state.detectives[seat].guesses[: view.round * len(view.variant.kinds)]
        right = plural(sum(card in rival.state.envelope for card in guesses), "right token")
        name = escape(rival.setup.seats[seat].name)
        return f'<p class="clue-ghost">{sign("gold")}<span>{name} had {right} by now</span></p>'

    def picture(self) -> str:
        return "" if self.stage in (*DESKS, "reveal") else self.view()

    def menu_items(self) -> str:
        rules = button("Rules", "open clue-rules", icon_name="info")
        return preferences(self.sitting.notes, self.host.can_speak()) + rules
