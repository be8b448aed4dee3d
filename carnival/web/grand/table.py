"""The Grand Carnival's play screen."""

from typing import TYPE_CHECKING, Any

from carnival.core.match import Match
from carnival.grand.state import Phase, State
from carnival.web.art.overlay import Overlay
from carnival.web.grand import (
    bar,
    goals,
    heading,
    marks,
    offers,
    prompts,
    roster,
    running,
    story,
    tray,
)
from carnival.web.grand.board import Touch, board
from carnival.web.grand.choice import Choice
from carnival.web.grand.draft import Draft, offers_second_action, turn_key
from carnival.web.grand.hands import Hands, drafted
from carnival.web.markup import button, classes, dialog, emblem, escape, signed
from carnival.web.screen import Panel, Task
from carnival.web.sitting import Sitting

if TYPE_CHECKING:
    from carnival.bots.grand.coach import Hint
    from carnival.web.grand.sheet import ScoreSheet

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
        self._unseen: State | None = None  # the start of a bot's turn that is being played out
        self._hinting: Task | None = None
        self._linger: Task | None = None

    def inner(self) -> Panel | None:
        return self.sheet

    # The match

    def changed(self, before: Match) -> None:
        for task in (self._hinting, self._linger):
            if task:
                task.cancel()
        self.hint = self._hinting = self._unseen = None
        self.stories = story.latest(self.match)
        self.begin_choice()
        count = len(self.match.moves)
        if count <= len(before.moves) or before.over:
            self.watched, self.lingering = None, False
            return
        mover = before.state.seat
        by_bot = bool(self.match.setup.seats[mover].bot)
        if by_bot:
            self._unseen = self.match.states[story.turn_start(self.match, count)]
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
            words += [turn, prompts.warning(state, state), prompts.prompt(self.choice)]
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
        from carnival.web.grand.sheet import ScoreSheet

        colours = [seat.colour for seat in self.match.setup.seats]
        sheet = ScoreSheet(self.host, self.state.table, colours, self._shown(), live=True)
        self.sheet = sheet
        closing = button("Rules", f"open reference {self.state.deal.city}", icon_name="book")
        closing += button("Back to the game", "close", "go")
        self.host.open_dialog(lambda: dialog("Scoring", sheet.view(), closing, "wide gc-card"))

    def on_goal(self, card_id: str) -> None:
        from carnival.web.grand import dialogs

        self.host.open_dialog(lambda: dialogs.goal(self.state, self.match.setup.seats, card_id))

    def on_goals(self, _: str) -> None:
        from carnival.web.grand import dialogs

        seats = self.match.setup.seats
        self.host.open_dialog(lambda: dialogs.all_goals(self.state, seats, self._shown()))

    def on_races(self, _: str) -> None:
        from carnival.web.grand import dialogs

        self.host.open_dialog(lambda: dialogs.races(self.state, self.match.setup.seats))

    def on_pieces(self, _: str) -> None:
        from carnival.web.grand import dialogs

        self.host.open_dialog(lambda: dialogs.pieces_left(self.state))

    def on_rules(self, topic: str) -> None:
        self.host.open("reference", topic)

    def on_face(self, _: str) -> None:
        """Each person's quarter turn is kept, and comes back whenever they are to play."""
        seat = self._facing_seat()
        self.sitting.note(f"facing-{seat}", str((self._facing() + 1) % 4))
        self.host.close_dialog()

    def menu_items(self) -> str:
        return button("Turn the view", "face", icon_name="person") + button(
            "Pieces left", "pieces", icon_name="tiles"
        )

    def on_hint(self, _: str) -> None:
        from carnival.bots.grand import coach

        self.choosing()
        if self.hint:
            self.take(self.hint[0])
        elif not self._hinting:
            self._hinting = self.host.run(
                coach.hint(self.match.view(self.state.seat)), self._hinted
            )

    def _hinted(self, hint: "Hint") -> None:
        moves, reason = hint.moves, hint.reason
        self._hinting = None
        self.hint = Choice(Draft.begin(self.state, moves)), reason
        self.sitting.count_hint()
        self.host.announce(f"Hint: {reason}")
        self.take(self.hint[0])

    # Drawing

    def _shown(self) -> int:
        return self.state.seat if self.watched is None else self.watched

    def _facing_seat(self) -> int:
        """The person to play, or during bots' turns the last one who did."""
        seats = self.match.setup.seats
        order = [(self.state.seat - back) % len(seats) for back in range(len(seats))]
        return next((seat for seat in order if not seats[seat].bot), 0)

    def _facing(self) -> int:
        return {"1": 1, "2": 2, "3": 3}.get(
            self.sitting.notes.get(f"facing-{self._facing_seat()}", ""), 0
        )

    def picture(self) -> str:
        return self.view()

    def view(self) -> str:
        return self.laid_out(self._standings())

    def laid_out(self, side: str, title: str = "") -> str:
        state, seats, choice = self.state, self.match.setup.seats, self.choice
        told = drafted(choice) if choice else None
        warning = prompts.warning(state, choice.draft.state) if choice else ""
        undoable = bool(choice and (choice.draft.touched or choice.tool)) or self.sitting.can_undo
        tools = heading.tools(undoable, bool(choice), bool(warning))
        kind = classes("gc-table", f"gc-seats-{len(seats)}", f"seat-{seats[state.seat].colour}")
        return (
            f'<div class="gc facing-{self._facing()}"><div class="{kind}">'
            f"{heading.heading(state, seats, tools, title)}"
            f'<div class="gc-side">{side}</div>{self._tray()}{self._board(told)}'
            f"{self._bar(told, warning)}</div></div>"
        )

    def _standings(self) -> str:
        state, seats = self.state, self.match.setup.seats
        if len(seats) == 1:
            people = roster.alone(state.table)
        else:
            people = roster.players(state, seats, self.stories, self._shown())
        return people + self.goals()

    def goals(self) -> str:
        preview = self.choice.draft.state if self.choice else self.state
        seat = self.state.seat if self.lingering else self._shown()
        return goals.goals(self.state, preview, self.match.setup.seats, seat)

    def _tray(self) -> str:
        state, choice = self.state, self.choice
        row = offers.offered(choice) if choice else ""
        if choice and self.returning and (stop := choice.draft.deciding("return")):
            row = offers.returns(stop)
        return (
            f'<div class="{classes("gc-tray", not choice and "waiting")}">{tray.numbers(state, choice)}'
            f"{row or tray.railyard(state, choice)}{tray.supply(state, choice)}</div>"
        )

    def _board(self, told: story.Story | None) -> str:
        state, shown = self.state, self._shown()
        ground, overlay, touch = state.grounds[shown], Overlay(), Touch(drag=True)
        last = self.stories.get(shown)
        if self.choice and told and self.watched is None:
            ground = self.choice.draft.ground
            overlay, touch = marks.previewed(self.choice, told)
        elif last:
            start = self._unseen if self._unseen and self._unseen.seat == shown else None
            overlay = marks.played(last, start or state, state, bool(start))
        seats = self.match.setup.seats
        seat, plate = seats[shown], ""
        if len(seats) > 1:
            plate = f'<p class="gc-plate">{emblem(seat.colour)}<bdi>{escape(seat.name)}</bdi></p>'
        drawn = board(
            ground, overlay, touch, label=f"{seat.name}'s Fairground", pack=state.deal.pack
        )
        return f'<div class="gc-board seat-{seat.colour}"><div class="gc-frame">{drawn}{plate}</div></div>'

    def _bar(self, told: story.Story | None, warning: str) -> str:
        seats, choice = self.match.setup.seats, self.choice
        if self.watched is not None and not self.lingering:
            name, last = seats[self.watched].name, self.stories.get(self.watched)
            back = button(
                "Back to the game", f"look {self.watched}", "go", forward=True, id="confirm"
            )
            detail = last.told(name, places=False) if last else ""
            return bar.bar(escape(f"{name}'s Fairground"), escape(detail), back)
        if not choice or not told:
            return bar.bar(self._waiting(), self._news())
        detail = bar.earnings(choice.draft, told)
        if self._hinting:
            detail = '<span class="gc-thinking">Looking for a good move</span>'
        elif self.hint and self.hint[0] is choice:
            detail = bar.remark("hint", self.hint[1], "hinted")
        elif warning:
            detail = bar.remark("warning", warning, "urgent") + detail
        idle = not choice.draft.touched
        headline = escape(prompts.prompt(choice))
        return bar.bar(headline, detail or (self._news() if idle else ""), bar.buttons(choice))

    def _waiting(self) -> str:
        if self.match.over:
            return "The fair is built!"
        name = escape(self.match.setup.seats[self.state.seat].name)
        return f'<span class="gc-thinking">{name} is {"thinking" if self.sitting.thinking else "playing"}</span>'

    def _news(self) -> str:
        """The last turn played, or alone against a sender's score, that score."""
        seats, rival = self.match.setup.seats, self.sitting.rival
        if rival and len(seats) == 1:
            total = signed(sum(running.totals(rival.state)))
            return escape(f"{rival.setup.seats[0].name} scored {total} on this deal.")
        last = next((told for told in self.stories.values() if told.deeds), None)
        if not last:
            return ""
        return escape(last.told("You" if len(seats) == 1 else seats[last.seat].name, places=False))
