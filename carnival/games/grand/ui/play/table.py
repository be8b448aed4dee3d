"""The Grand Carnival's play screen."""

from typing import TYPE_CHECKING, Any

from carnival.core.match import Match
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.ui.play import layout
from carnival.games.grand.ui.play.hands import Hands
from carnival.games.grand.ui.play.panels import heading, tray
from carnival.games.grand.ui.play.turn import prompts, story
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Draft, offers_second_action, turn_key
from carnival.web.html.widgets import button, dialog
from carnival.web.screen import Panel, Task
from carnival.web.sitting import Sitting

if TYPE_CHECKING:
    from carnival.games.grand.bots.coach.advice import Hint
    from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet

# Seconds that a bot's move stays on show. Any other is a step on the way.
PAUSES = {"lay": 0.8, "build": 0.9, "walk": 1.2, "bigtop": 1.1, "barker": 0.6, "pass": 0.6}
STEP_PAUSE, HANDOVER, LINGER = 0.15, 0.45, 1.4


def open_table(sitting: Sitting) -> "GrandTable":
    return GrandTable(sitting)


class GrandTable(Hands):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.stories = story.latest(self.match)
        self.sheet: ScoreSheet | None = None
        self.hint: tuple[Choice, str] | None = None  # the move suggested, and why
        self.unseen: State | None = None  # the start of a bot's turn that is being played out
        self.hinting: Task | None = None
        self._linger: Task | None = None

    def inner(self) -> Panel | None:
        return self.sheet

    # The match

    def changed(self, before: Match) -> None:
        for task in (self.hinting, self._linger):
            if task:
                task.cancel()
        self.hint = self.hinting = self.unseen = None
        self.stories = story.latest(self.match)
        self.begin_choice()
        count = len(self.match.moves)
        if count <= len(before.moves) or before.over:
            self.watched, self.lingering = None, False
            return
        mover = before.state.seat
        by_bot = bool(self.match.setup.seats[mover].bot)
        if by_bot:
            self.unseen = self.match.states[story.turn_start(self.match, count)]
        if self.watched is None or self.lingering:
            self._stay_with(mover, by_bot)
        self._sound(before, by_bot)

    def _stay_with(self, mover: int, by_bot: bool) -> None:
        """Leave a finished turn on show while a bot thinks, or for a moment after a bot's."""
        passed_on = self.match.seat != mover
        self.lingering = passed_on and (by_bot or not self.choice)
        self.watched = mover if self.lingering else None
        if self.lingering and self.choice:
            self._linger = self.host.later(LINGER, self._stop_lingering)

    def _stop_lingering(self) -> None:
        if self.lingering:
            self.watched, self.lingering = None, False

    def _sound(self, before: Match, by_bot: bool) -> None:
        state, seat = self.state, before.state.seat
        old, new = before.state.grounds[seat], state.grounds[seat]
        if (old.tricks, old.finales, old.bonuses) != (new.tricks, new.finales, new.bonuses):
            self.host.sound("good")
        elif self.choice and state.seat != seat:
            self.host.sound("turn")
        elif not by_bot or old != new:
            self.host.sound("place")

    def narrate(self, before: Match) -> str:
        state, seats = self.state, self.match.setup.seats
        same_turn = turn_key(state) == turn_key(before.state)
        if same_turn and not self.choice:
            return ""
        mover = before.state.seat
        words = [self.stories[mover].told(seats[mover].name)]
        if state.phase in (Phase.LAY, Phase.KEEP):
            words += [f"Drawn: {tray.tile_words(tile)}." for tile in state.turn.tiles]
        if heading.stage(state) != heading.stage(before.state):
            words.append(f"{heading.stage(state)}.")
        if self.choice:
            turn = "" if same_turn or len(seats) == 1 else f"{seats[state.seat].name} to play."
            words += [turn, prompts.warning(state, state), self.prompt(self.choice)]
        return " ".join(filter(None, words))

    def pause(self, before: Match) -> float:
        if self.match.setup.seats[before.state.seat].bot:
            seconds = PAUSES.get(self.match.moves[-1].verb, STEP_PAUSE)
        else:
            seconds = HANDOVER
        # With no motion to watch, a glance is enough.
        return seconds / 4 if self.host.calm() else seconds

    def can_stop(self, state: Any) -> bool:
        if state.phase == Phase.NUMBER:
            return True
        drawn = state.turn.blind and state.phase in (Phase.KEEP, Phase.LAY)
        return drawn or state.phase in (Phase.DOUBLE, Phase.GIFT) or offers_second_action(state)

    # Looking round

    def on_look(self, seat: str) -> None:
        own = int(seat) in (self.state.seat, self.watched)
        self.watched, self.lingering = None if own else int(seat), False

    def on_card(self, _: str) -> None:
        from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet

        colours = [seat.colour for seat in self.match.setup.seats]
        sheet = ScoreSheet(self.host, self.state.position, colours, self.shown, live=True)
        self.sheet = sheet
        closing = button("Rules", f"rules {self.state.deal.city}", icon_name="book")
        closing += button("Back to the game", "close", "go")
        self.host.open_dialog(lambda: dialog("Scoring", sheet.view(), closing, "wide gc-card"))

    def on_goal(self, card_id: str) -> None:
        from carnival.games.grand.ui.play import dialogs

        self.host.open_dialog(lambda: dialogs.goal(self.state, self.match.setup.seats, card_id))

    def on_goals(self, _: str) -> None:
        from carnival.games.grand.ui.play import dialogs

        seats = self.match.setup.seats
        self.host.open_dialog(lambda: dialogs.all_goals(self.state, seats, self.shown))

    def on_races(self, _: str) -> None:
        from carnival.games.grand.ui.play import dialogs

        self.host.open_dialog(lambda: dialogs.races(self.state, self.match.setup.seats))

    def on_pieces(self, _: str) -> None:
        from carnival.games.grand.ui.play import dialogs

        self.host.open_dialog(lambda: dialogs.pieces_left(self.state))

    def on_face(self, _: str) -> None:
        """Each person's quarter turn is kept, and comes back whenever they are to play."""
        self.sitting.note(self._facing_note(), str((self.facing + 1) % 4))
        self.host.close_dialog()

    def menu_items(self) -> str:
        facing = button("Turn the view", "face", icon_name="turn-view")
        return facing + button("Pieces left", "pieces", icon_name="tiles")

    def on_hint(self, _: str) -> None:
        from carnival.games.grand.bots.coach import advice

        self.choosing()
        if self.hint:
            self.take(self.hint[0])
        elif not self.hinting:
            self.hinting = self.host.run(
                advice.hint(self.match.view(self.state.seat)), self._hinted
            )

    def _hinted(self, hint: "Hint") -> None:
        moves, reason = hint.moves, hint.reason
        self.hinting = None
        self.hint = Choice(Draft.begin(self.state, moves)), reason
        self.sitting.count_hint()
        self.host.announce(f"Hint: {reason}")
        self.take(self.hint[0])

    # Drawing

    @property
    def shown(self) -> int:
        return self.state.seat if self.watched is None else self.watched

    @property
    def undoable(self) -> bool:
        choice = self.choice
        return bool(choice and (choice.draft.touched or choice.tool)) or self.sitting.can_undo

    @property
    def hintable(self) -> bool:
        return self.choice is not None

    @property
    def facing(self) -> int:
        """Quarter turns clockwise."""
        return {"1": 1, "2": 2, "3": 3}.get(self.sitting.notes.get(self._facing_note(), ""), 0)

    def _facing_note(self) -> str:
        """For the person to play, or during bots' turns the last one who did."""
        seats = self.match.setup.seats
        order = [(self.state.seat - back) % len(seats) for back in range(len(seats))]
        return f"facing-{next((seat for seat in order if not seats[seat].bot), 0)}"

    def picture(self) -> str:
        return self.view()

    def view(self) -> str:
        return layout.layout(self, layout.people(self))
