"""The half of the table that listens: taps, drags and keys become a choice, and then moves."""

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import SKIP, parse
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.ui.play.panels import bar
from carnival.games.grand.ui.play.turn import dragging, prompts, story
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.explain import explain
from carnival.web.screen import Drag
from carnival.web.sitting import Sitting
from carnival.web.table import Table

KEYS = {"r": "rotate", "f": "flip", "c": "confirm", "u": "undo", "h": "hint", "s": "card"}
_SOUNDS = {"lay": "place", "build": "place", "walk": "step", "bigtop": "step", "barker": "place"}


class Hands(Table):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.choice: Choice | None = None  # while a person is to decide
        self.watched: int | None = None  # whose board is on show, if not the seat to play's
        self.lingering = False  # whether that is a turn just played, and not a player's own look
        self.returning = False  # whether Knoxville's mixes of tickets are on offer
        self._grip: tuple[Choice, Choice] | None = None  # before a drag, and with its piece held
        self._told: tuple[Choice | None, story.Story] = None, story.NOTHING
        self.begin_choice()

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    def begin_choice(self) -> None:
        self.choice = Choice.begin(self.state) if self.sitting.can_play else None
        self._grip, self.returning = None, False

    def choosing(self) -> Choice:
        if self.choice:
            return self.choice
        name = self.match.setup.seats[self.state.seat].name
        raise IllegalMove("The game is over." if self.match.over else f"It is {name}'s turn.")

    def told(self, choice: Choice) -> story.Story:
        if self._told[0] is not choice:
            self._told = choice, story.of_draft(choice.draft)
        return self._told[1]

    def prompt(self, choice: Choice) -> str:
        return prompts.prompt(choice)

    def take(self, choice: Choice, quietly: bool = False) -> None:
        before, self.choice = self.choice, choice
        self.watched, self.lingering, self.returning = None, False, False
        if quietly:
            return
        told, old = self.told(choice), before.draft.moves if before else []
        fresh = [move.verb for move in choice.draft.moves if move not in old]
        sound = next((_SOUNDS[verb] for verb in fresh if verb in _SOUNDS), "tap")
        self.host.sound("ticket" if sound == "step" and told.gains else sound)
        preview = told.told("Preview:") if told.deeds else ""
        points = bar.points_earned(choice.draft)
        self.host.announce(
            " ".join(filter(None, (preview, points and points + ".", self.prompt(choice))))
        )

    def on_choose(self, move: str) -> None:
        self.take(self.choosing().choose(parse(move)))

    def on_decline(self, phase: str) -> None:
        self.take(self.choosing().choose(SKIP, phase))

    def on_peanut(self, _: str) -> None:
        self.take(self.choosing().with_peanut())

    def on_tool(self, tool: str) -> None:
        self.take(self.choosing().with_tool(tool))

    def on_put_down(self, _: str) -> None:
        self.take(Choice(self.choosing().draft))

    def on_rotate(self, _: str) -> None:
        self.take(self.choosing().rotated())

    def on_flip(self, _: str) -> None:
        self.take(self.choosing().rotated(flip=True))

    def on_returns(self, _: str) -> None:
        self.returning = not self.returning

    def on_confirm(self, _: str) -> None:
        choice = self.choosing()
        if not choice.draft.ready:
            raise IllegalMove(self.prompt(choice))
        self.sitting.play(*choice.draft.moves)

    def on_finish(self, move: str) -> None:
        self.sitting.play(*self.choosing().choose(parse(move)).draft.moves)

    def on_square(self, spot: str) -> None:
        if self.lingering and self.choice:
            # The tap was aimed at another's board, so it only brings back one's own.
            self.watched, self.lingering = None, False
        elif not self.choice or self.watched is not None:
            self._explain(spot)
        elif self.choice.draft.blind and grid.SQUARES.get(spot, 0) & self.state.ground.empty:
            self._draw_onto(grid.SQUARES[spot])
        elif choice := self.choice.tapped(spot):
            self.take(choice)
        else:
            self._explain(spot)

    def _draw_onto(self, square: int) -> None:
        self.on_confirm("")
        if self.choice and self.choice.draft.phase == Phase.LAY:
            self.take(self.choice.moved_to(square))

    def _explain(self, spot: str) -> None:
        seat = self.state.seat if self.watched is None else self.watched
        own = self.choice and self.watched is None
        ground = self.choice.draft.ground if self.choice and own else self.state.grounds[seat]
        text, topic = explain(ground, spot, self.state.deal.pack)
        self.host.toast(text, "Rules", lambda: self.on_rules(topic))

    def on_rules(self, topic: str) -> None:
        self.host.open("reference", f"{topic} {self.match.setup.options.pack}".strip())

    def on_undo(self, _: str) -> None:
        if self._step_back():
            return
        if not self.sitting.can_undo:
            made = "Undo cannot go back past a tile that has been turned over."
            raise IllegalMove(
                made if self.match.moves and not self.match.over else "There is nothing to undo."
            )
        self.sitting.on_undo()

    def step_back(self) -> bool:
        if self.watched is not None and not self.lingering:
            self.watched = None
            return True
        return self._step_back()

    def _step_back(self) -> bool:
        if not self.choice or not (self.choice.draft.touched or self.choice.tool):
            return False
        self.take(self.choice.stepped_back())
        return True

    def key(self, key: str) -> bool:
        if key in ("1", "2", "3", "4", "5"):
            return self.sitting.act("choose", f"cover {key}")
        return key.lower() in KEYS and self.sitting.act(KEYS[key.lower()], "")

    def drag(self, drag: Drag) -> None:
        grip, start, spot = self._grip, drag.path[0], drag.path[-1]
        if drag.phase != "move":
            self._grip = None
        if not self.choice or self.watched is not None:
            return
        if drag.phase == "cancel":
            self.choice = grip[0] if grip else self.choice
        elif drag.phase == "end":
            self._let_go(grip[1] if grip else dragging.picked_up(self.choice, start), start, spot)
        else:
            try:
                self._grip = grip or (self.choice, dragging.picked_up(self.choice, start))
                self.take(self.choice if grip else self._grip[1], quietly=True)
                self.take(dragging.dropped(self._grip[1], start, spot), quietly=True)
            except IllegalMove:
                pass  # passing over a square is no fault; letting go there is

    def _let_go(self, held: Choice, start: str, spot: str) -> None:
        self.take(dragging.dropped(held, start, spot))
        if held.draft.blind and spot in grid.SQUARES:
            self.on_square(spot)
