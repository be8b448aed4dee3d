"""What the table remembers between taps."""

from typing import NamedTuple

from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import ENTRY_GUEST, Move
from carnival.games.grand.model.state import State, replaced
from carnival.games.grand.ui.board.overlay import ENTRIES, Overlay, waiting_at
from carnival.games.grand.ui.play.cheers import Cheer
from carnival.games.grand.ui.play.guide.guiding import Guiding
from carnival.games.grand.ui.play.turn import plans
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Text
from carnival.web.html import Child
from carnival.web.play.situation import Situation


class Place(NamedTuple):
    """One seat's corner of the table."""

    choice: Choice | None = None  # the turn in hand, or a waiting player's plan
    last: Overlay = Overlay()  # marks the seat's last turn, and plays out one that nobody here made
    vacant: str = ENTRIES[1]  # which Entry is empty, while one guest waits
    returning: bool = False  # whether Knoxville's mixes of tickets are on offer
    remark: Text = ""  # why a tap did nothing, or a plan was let go
    leaving: tuple[str, ...] = ()  # the cards for which its next turn is the last chance
    cheer: Cheer | None = None
    counting: bool = False  # whether its score sheet lies over its board
    resting: bool = False  # whether it passes by itself, for as long as its plan is a pass
    fleeting: bool = False  # whether the remark is about this very turn, and goes with it

    @property
    def drafting(self) -> bool:
        return bool(self.choice and self.choice.touched)

    @property
    def vacated(self) -> str:
        """As `vacant`, once the turn in hand is played."""
        choice = self.choice
        if choice and choice.draft.base.ground.entry > 1 and choice.draft.made("walk", "bigtop"):
            return choice.gate or self.vacant
        return self.vacant


class TableModel(NamedTuple):
    places: tuple[Place, ...]
    guide: Guiding
    stocked: tuple[int, ...]  # the shapes with a spot in the supply, kept so that none ever moves
    by_stars: bool  # whether a solo card's goals stand in for the score
    picked: Move | None = None  # tapped in the supply, at a table of several people
    reached: tuple[Move | None, ...] = (None,) * 4  # likewise for waiting people, by their facing
    looking: int | None = None
    herald: Text = ""  # a new round, or a supply that has run out
    reading: str = ""  # the line or card whose words lie between the places

    def with_place(self, seat: int, place: Place) -> "TableModel":
        return self._replace(places=replaced(self.places, seat, place))

    def holding(self, seat: int, choice: Choice) -> "TableModel":
        place, stop = self.places[seat], choice.draft.deciding("guest")
        if stop and stop.move == ENTRY_GUEST:
            waiting = waiting_at(stop.state.ground.entry, place.vacant)
            choice = choice._replace(gate=choice.gate if choice.gate in waiting else waiting[-1])
        elif choice.gate:
            choice = choice._replace(gate="")
        resting = place.resting and bool(choice.draft.made("pass"))
        place = place._replace(choice=choice, returning=False, remark="", resting=resting)
        return self.with_place(seat, place._replace(fleeting=False))

    def choice_of(self, seat: int, now: Situation) -> Choice | None:
        """A waiting player's is begun only when they touch something."""
        if choice := self.places[seat].choice:
            return choice
        state = plans.next_turn(now.match.state, seat) if now.here(seat) else None
        return state and Choice.begin(state)

    def shown(self, now: Situation) -> int:
        """Whose place is large on a phone."""
        return acting(now) if self.looking is None else self.looking


def people(now: Situation) -> list[int]:
    return [seat for seat in range(len(now.match.setup.seats)) if now.here(seat)]


def acting(now: Situation) -> int:
    """The person here who is to play, or else the next one."""
    state: State = now.match.state
    count = len(state.grounds)
    return min(people(now), key=lambda seat: (seat - state.seat) % count, default=state.seat)


class Framing(NamedTuple):
    """What a step, a puzzle or practice makes of the table."""

    title: Text = ""
    line: Child = None  # in place of the guide's
    help: bool = True
    bare: bool = False  # only the board, its pieces and the line: no bar, goals, cards or score
    plots: tuple[int, int] = (4, 4)  # how much of the board is shown, from its bottom left

    @property
    def within(self) -> int:
        across, up = self.plots
        return grid.union(grid.PLOT_COLUMNS[:across]) & grid.union(grid.PLOT_ROWS[:up])
