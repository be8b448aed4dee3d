"""The play screen: what each tap does, and the sounds, speech and pauses between moves."""

from typing import Any

from carnival.core.errors import IllegalMove
from carnival.core.match import Match
from carnival.games.clue.rules.cards import CARDS, kind_of
from carnival.games.clue.rules.moves import NOTE, ROLL, Move
from carnival.games.clue.ui import private, prompts
from carnival.games.clue.ui.private import Draft
from carnival.games.clue.ui.setup import spoken, toggled
from carnival.games.clue.ui.stages import Stages
from carnival.web.sitting import Sitting
from carnival.web.table import Table

STEP = 0.24  # seconds, as --step in clue.css
PAUSES = {"roll": 0.9, "ask": 2.6, "note": 0.2, "guess": 0.25}
SOUNDS = {"roll": "roll", "go": "step", "ask": "card"}


class ClueTable(Stages):
    _said = ""

    def changed(self, before: Match) -> None:
        onwards = len(self.match.moves) > len(before.moves)
        verb = self.match.moves[-1].verb if onwards else ""
        self.uncovered = self.uncovered and verb == "ask"
        self.peeking = False
        self.draft = self.new_draft()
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
        if text != self._said and self.walker is None:
            self._said = text
            if self.stage == "call" and not self.public.seat:
                self.host.sound("drum")
            self._say(text)

    def _say(self, text: str) -> None:
        if spoken(self.sitting.notes):
            self.host.speak(text)

    def narrate(self, before: Match) -> str:
        told = prompts.deed(self.public, self.seats, before.seat or 0, self.match.moves[-1])
        return told if self.walk or self.public.answering else f"{told} {self.prompt()}".strip()

    def pause(self, before: Match) -> float:
        walk = self._walking_time() if self.walk else 0.4
        return PAUSES.get(self.match.moves[-1].verb, walk + 0.5)

    def holding(self) -> bool:
        view = self.public
        if view.truth:
            return self.opened <= len(view.truth.envelope) + 1
        return self.walk is not None or self.calling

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
            self.draft = self.new_draft()

    def on_roll(self, _: str) -> None:
        self.sitting.play(ROLL)

    def on_go(self, stop: str) -> None:
        self.sitting.play(Move("go", stop))

    def on_astray(self, _: str) -> None:
        self.host.toast(f"A {self.public.roll} cannot take you there. Tap a glowing place.")
        self._say("Tap a glowing place.")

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

    def on_hint(self, _: str) -> None:
        """A tap on the card that was found, in place of its twin on the sheet."""
        self.draft = self.draft._replace(missed="exhibit")
        if not self.public.answering:
            self._nudge("Find the same picture on your sheet!")

    def _nudge(self, text: str) -> None:
        self.host.announce(text)
        self._say(text)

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
        view = self.own
        if kind_of(card) not in private.to_guess(view, Draft()):
            raise IllegalMove("That token is already placed.")
        if card in view.crossed:
            self.draft = self.draft._replace(missed=card)
            self._nudge("Pick one without a cross.")
            return
        others = (other for other in self.draft.cards if kind_of(other) != kind_of(card))
        self.draft = Draft((*others, card))
        self.host.sound("place")

    def on_guess(self, _: str) -> None:
        if self.draft.cards:
            self.sitting.play(*(Move("guess", card) for card in CARDS if card in self.draft.cards))

    def on_unseal(self, _: str) -> None:
        self.opened += 1
        cards = len(self.public.variant.kinds)
        if self.opened <= cards + 1:
            self._moved_on("fanfare" if self.opened > cards else "good")


def open_table(sitting: Sitting) -> Table:
    return ClueTable(sitting)
