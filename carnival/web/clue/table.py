"""The play screen: which stage is up, who may see it, and what each tap does."""

from typing import Any

from carnival.clue.cards import kind_of
from carnival.clue.moves import NOTE, ROLL, Move
from carnival.clue.view import ONLOOKER, View
from carnival.core.match import Match
from carnival.web.clue import private, prompts, public, reveal
from carnival.web.clue.board import board
from carnival.web.clue.pieces import onward, sign
from carnival.web.clue.private import Draft
from carnival.web.clue.setup import automatic, preferences, spoken, toggled
from carnival.web.markup import button, control, escape, icon_button, menu_button, plural
from carnival.web.screen import Task
from carnival.web.sitting import Sitting
from carnival.web.table import Table

STEP = 0.24  # seconds, as --step in clue.css
PAUSES = {"roll": 0.9, "ask": 2.6, "note": 0.2, "guess": 0.25}
PRIVATE = ("peek", "note", "ask", "guess")
SOUNDS = {"roll": "roll", "go": "step", "ask": "card"}


class ClueTable(Table):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.seats = self.match.setup.seats
        self.people = sum(not seat.bot for seat in self.seats)
        # One person alone needs no hand-over, except on coming back to the page.
        self.trusted = self.people == 1 and not self.match.moves
        self.uncovered = self.peeking = False
        self.called = -1  # the last round whose ALL GUESS has been answered
        self.opened = 0  # cards out of the envelope; one more ends the show
        self.walk: Task | None = None
        self.draft = self._new_draft()
        self._said = ""

    @property
    def public(self) -> View:
        view: View = self.match.view(ONLOOKER)
        return view

    @property
    def own(self) -> View:
        view: View = self.match.view(self.public.seat)
        return view

    @property
    def stage(self) -> str:
        view = self.public
        if view.phase == "over":
            return "reveal"
        if self.walk and not self.peeking:
            return "board"
        if view.phase == "guess" and (self._calling(view) or self.sitting.bot):
            return "call"
        stage = "peek" if self.peeking else view.phase
        if stage not in PRIVATE or self.sitting.bot:
            return "board"
        return stage if self.uncovered or self.trusted else "cover"

    def _calling(self, view: View) -> bool:
        unanswered = self.called != view.round and view.spent[0] == view.spent[-1]
        return view.phase == "guess" and unanswered and self.people > 0

    def _new_draft(self) -> Draft:
        view = self.own
        if view.phase == "note" and automatic(self.sitting.notes):
            return Draft(private.to_cross(view, Draft()))
        return Draft(seat=1 - view.seat if len(self.seats) == 2 else None)

    def prompt(self) -> str:
        """The line under the picture, which is also spoken: it never depends on a secret."""
        view, stage = self.public, self.stage
        name = self.seats[view.seat].name
        at_ride = view.spaces[view.seat] in view.variant.board.rides
        if stage == "reveal":
            return self._truth_so_far(view)
        if view.phase == "note" and not at_ride and stage != "cover":
            question = view.questions[-1]
            return prompts.question_asked(self.seats[question.asked], question.card)
        if stage == "board":
            return self._board_prompt(view, name)
        tap = "" if automatic(self.sitting.notes) else " Tap the same pictures on your sheet."
        return {
            "cover": f"Only {name} may look. Tap your picture!",
            "call": "All guess! It's time to guess!",
            "peek": "This is your detective sheet.",
            "note": f"Look what you found!{tap}",
            "ask": "Ask a question! Tap a picture"
            + (", then a player." if self.seats[2:] else "."),
            "guess": " ".join(prompts.QUESTIONS[kind] for kind in view.variant.kinds),
        }[stage]

    def _board_prompt(self, view: View, name: str) -> str:
        if self.walk and view.walk and not (view.phase == "roll" and self.sitting.can_play):
            return f"Off goes {self.seats[view.walk.seat].name}!"
        if self.sitting.bot:
            return f"It's {name}'s turn."
        if view.phase == "roll":
            return f"{name}, roll the die!"
        return f"{view.roll}! Tap a glowing place."

    def _truth_so_far(self, view: View) -> str:
        if not self.opened or not view.truth:
            return "Time for the truth! Open the envelope."
        cards = view.truth.envelope[: self.opened]
        told = prompts.truth_told(kind_of(cards[-1]), cards[-1])
        if cards != view.truth.envelope:
            return told
        names = [self.seats[seat].name for seat in self.match.result().winners]
        return f"{told} {prompts.winners_told(names)}"

    def view(self) -> str:
        stage, view = self.stage, self.public
        tools = self._tools(stage)
        # A new id for each stage restarts its entrance, and drops the last player's elements.
        return (
            f'<div class="clue" data-stage="{stage}"><div class="clue-bar">{self.exit_button()}'
            f'<h1 class="clue-words">{view.variant.title}</h1>{public.rounds(view)}{tools}</div>'
            f'<div class="clue-body" id="clue-at-{stage}">{self._body(stage, view)}</div></div>'
        )

    def exit_button(self) -> str:
        return menu_button()

    def _tools(self, stage: str) -> str:
        may_peek = (
            stage == "board" and self.sitting.can_play and self.public.phase in ("roll", "go")
        )
        sheet = control(
            sign("pad"), "peek", "button round", aria_label="My sheet", disabled=not may_peek
        )
        undo = icon_button("undo", "Undo", "undo", disabled=not self.sitting.can_undo)
        again = icon_button("speech", "Say it again", "repeat") if self.host.can_speak() else ""
        return f'<div class="clue-tools">{again}{sheet}{undo}</div>'

    def _body(self, stage: str, view: View) -> str:
        text, seats = self.prompt(), self.seats
        if view.truth:
            last = self.opened >= len(view.truth.envelope)
            more = onward("Finish", "unseal", "trophy") if last else onward("Next card", "unseal")
            return reveal.show(
                view.truth, seats, min(self.opened, len(view.truth.envelope)), text, more
            )
        if stage == "call":
            return public.all_guess(
                view, seats, onward("Guess", "answer", ready=self._calling(view))
            )
        if stage == "cover":
            return public.cover(seats, view.seat, text)
        if stage == "peek":
            return private.peek(self.own, seats, text)
        if stage in PRIVATE:
            desk = {"note": private.note, "ask": private.ask, "guess": private.guess}[stage]
            return desk(self.own, seats, text, self.draft)
        person, walking = self.sitting.can_play, self.walk is not None
        waiting = walking and not (person and view.phase == "roll")
        due = view.walk.seat if waiting and view.walk else view.seat
        action = public.action(view, seats, person, walking)
        return (
            '<div class="clue-fair">'
            + board(view, seats, choosing=person and view.phase == "go", walking=walking)
            + f"{public.side(view, seats, due, text, action, self._ghost(view))}</div>"
        )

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
        return self.view() if self.stage in ("board", "cover", "call") and not self.trusted else ""

    def menu_items(self) -> str:
        rules = button("Rules", "open clue-rules", icon_name="info")
        return preferences(self.sitting.notes, self.host.can_speak()) + rules

    def changed(self, before: Match) -> None:
        onwards = len(self.match.moves) > len(before.moves)
        verb = self.match.moves[-1].verb if onwards else ""
        self.uncovered = self.uncovered and verb == "ask"
        self.peeking = False
        self.draft = self._new_draft()
        self._stop_walking()
        if verb == "go" and not self.host.calm():
            self.walk = self.host.later(self._walking_time(), self.on_arrive)
        if verb in SOUNDS:
            self.host.sound(SOUNDS[verb])
        self._announce_stage()

    def _walking_time(self) -> float:
        walk = self.public.walk
        return STEP * len(walk.route) + 0.3 if walk else 0

    def _stop_walking(self) -> None:
        if self.walk:
            self.walk.cancel()
        self.walk = None

    def _announce_stage(self) -> None:
        text = self.prompt()
        if text != self._said and not text.startswith("Off goes"):
            self._said = text
            if self.stage == "call":
                self.host.sound("drum")
            if spoken(self.sitting.notes):
                self.host.speak(text)

    def narrate(self, before: Match) -> str:
        told = prompts.deed(self.public, self.seats, before.seat or 0, self.match.moves[-1])
        return f"{told} {self.prompt()}".strip() if self.stage != "board" or not self.walk else told

    def pause(self, before: Match) -> float:
        return PAUSES.get(self.match.moves[-1].verb) or self._walking_time() + 0.5

    def holding(self) -> bool:
        view = self.public
        if view.truth:
            return self.opened <= len(view.truth.envelope)
        return self.walk is not None or self._calling(view)

    def can_stop(self, state: Any) -> bool:
        """Before a walk or a whole guess. Crossing off is no decision to take back."""
        whole = not len(state.mover.guesses) % len(state.variant.kinds)
        return state.phase != "note" and whole

    def enter(self) -> None:
        self._said = ""
        self._announce_stage()

    def conceal(self) -> None:
        self.uncovered = self.trusted = self.peeking = False

    def step_back(self) -> bool:
        peeking, self.peeking = self.peeking, False
        self.uncovered = self.uncovered and not peeking
        return peeking

    def _moved_on(self, sound: str = "") -> None:
        """The stage changed without a move."""
        if sound:
            self.host.sound(sound)
        self._announce_stage()
        self.host.announce(self.prompt())

    def on_repeat(self, _: str) -> None:
        self.host.speak(self.prompt())

    def on_prefer(self, key: str) -> None:
        self.sitting.note(key, toggled(self.sitting.notes, key))
        if self.public.phase == "note":
            self.draft = self._new_draft()

    def on_roll(self, _: str) -> None:
        self.sitting.play(ROLL)

    def on_go(self, stop: str) -> None:
        self.sitting.play(Move("go", stop))

    def on_arrive(self, _: str = "") -> None:
        self._stop_walking()
        self._moved_on()

    def on_uncover(self, _: str) -> None:
        if self.stage == "cover":
            self.uncovered, self.trusted = True, self.people == 1
            self._moved_on("card")

    def on_peek(self, _: str) -> None:
        self.peeking = True
        self._moved_on()

    def on_unpeek(self, _: str) -> None:
        self.step_back()
        self._moved_on()

    def on_cross(self, card: str) -> None:
        """Silent after a question, where a sound would tell the table the answer."""
        view = self.own
        left = private.to_cross(view, self.draft)
        if card in left:
            self.draft = Draft((*self.draft.cards, card))
        elif card not in view.shown:
            self.draft = self.draft._replace(missed=card)
        if left and view.spaces[view.me] in view.variant.board.rides:
            self.host.sound("place" if card in left else "tap")
            if card not in view.shown:
                self._nudge("Not that one. Look for the same picture!")

    def _nudge(self, text: str) -> None:
        self.host.announce(text)
        if spoken(self.sitting.notes):
            self.host.speak(text)

    def on_note(self, _: str) -> None:
        self.sitting.play(NOTE)

    def on_topic(self, card: str) -> None:
        self.draft = self.draft._replace(cards=(card,))

    def on_whom(self, seat: str) -> None:
        self.draft = self.draft._replace(seat=int(seat))

    def on_ask(self, _: str) -> None:
        if self.draft.cards:
            self.sitting.play(Move("ask", self.draft.cards[0], self.draft.seat))

    def on_answer(self, _: str) -> None:
        self.called = self.public.round
        self._moved_on()

    def on_pick(self, card: str) -> None:
        if card in self.own.crossed:
            self.draft = self.draft._replace(missed=card)
            self._nudge("Pick one without a cross.")
            return
        others = (other for other in self.draft.cards if kind_of(other) != kind_of(card))
        self.draft = Draft((*others, card))
        self.host.sound("place")

    def on_guess(self, _: str) -> None:
        view = self.own
        due = view.cards[view.cards.index(view.open_cards(view.kind_due)[0]) :]
        if self.draft.cards:
            self.sitting.play(*(Move("guess", card) for card in due if card in self.draft.cards))

    def on_unseal(self, _: str) -> None:
        self.opened += 1
        cards = len(self.public.variant.kinds)
        if self.opened <= cards:
            self._moved_on("fanfare" if self.opened == cards else "good")


def open_table(sitting: Sitting) -> Table:
    return ClueTable(sitting)
