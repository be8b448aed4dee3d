"""A turn being put together: moves that are previewed but not yet played.

A draft runs on the seat's view of the game, so no preview can show what is hidden.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import END, SKIP, SPARE, Move
from carnival.games.grand.model.state import ROUNDS, Phase, State
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.rules.played import Turn, offers_second_action, same_turn
from carnival.games.grand.rules.refusals import why_not

BLIND_DRAW = Move("take", 1)
ACTIONS = ("take", "pick", "guest", "encore")
_INSERTED = ("pave", "dig", "refill", "return", "spend")


class Stop(NamedTuple):
    """A decision on the way, and how it has been answered."""

    state: State
    legal: Sequence[Move]
    move: Move | None = None
    assumed: bool = False  # the usual answer, filled in to save a tap


Wish = tuple[str, Move]  # a phase and the answer that the player gave to it


def _usual(stop: Stop) -> Move | None:
    state, turn = stop.state, stop.state.turn
    if state.phase in (Phase.CLOWNS, Phase.SWEEP, Phase.GIFT_MINI):
        return SKIP
    if state.phase == Phase.SPARE:
        # A mini still held at the end is a mallet.
        return SPARE if state.round < ROUNDS else SKIP
    if state.phase == Phase.LIGHT:
        return stop.legal[0]
    if state.phase == Phase.TICKET:
        short = turn.golden and 0 < supplies.golden(state) < turn.due
        return None if short or turn.due < len(turn.owed) else stop.legal[0]
    return END if state.phase == Phase.AFTER and not offers_second_action(state) else None


class TurnDraft(NamedTuple):
    """Only the last stop can be unanswered. `state` is where the answers lead."""

    stops: tuple[Stop, ...]
    state: State

    @classmethod
    def begin(cls, state: State, moves: Iterable[Move] = ()) -> "TurnDraft":
        """A draft of these moves, as far as one confirmation may take them."""
        draft = cls((), game.view(state, state.seat))._opened()
        for move in moves:
            if not draft.phase or (move.verb in ACTIONS and draft._waits(draft.stops[-1])):
                break
            draft = draft._answered(move)
        return draft._granted([])

    @property
    def given(self) -> list[Move]:
        """The moves that the player chose, without those that were filled in."""
        return [stop.move for stop in self.stops if stop.move and not stop.assumed]

    @property
    def turn(self) -> Turn:
        states = [stop.state for stop in self.stops if stop.move]
        return Turn((*states, self.state), tuple(self.moves))

    @property
    def base(self) -> State:
        return self.stops[0].state

    @property
    def ground(self) -> Fairground:
        return self.state.grounds[self.base.seat]

    @property
    def moves(self) -> list[Move]:
        return [stop.move for stop in self.stops if stop.move]

    @property
    def phase(self) -> str:
        """The decision still open, or nothing."""
        last = self.stops[-1]
        return "" if last.move else last.state.phase

    @property
    def blind(self) -> bool:
        """Whether it ends in a blind draw, which must be played before the tile can be seen."""
        return self.stops[-1].move == BLIND_DRAW

    @property
    def ready(self) -> bool:
        """Whether it can be confirmed as it stands."""
        return self.phase in ("", Phase.NUMBER, Phase.AFTER) and bool(self.stops[0].move)

    def at(self, *phases: str) -> Stop | None:
        """The latest stop in one of these phases."""
        return next((s for s in reversed(self.stops) if s.state.phase in phases), None)

    def made(self, *verbs: str) -> Move | None:
        """The latest move with one of these verbs."""
        return next((move for move in reversed(self.moves) if move.verb in verbs), None)

    def deciding(self, verb: str) -> Stop | None:
        """The stop that a move with this verb would answer."""
        found = self._places(verb)
        return self.stops[found[0]] if found else None

    def allows(self, move: Move) -> bool:
        return self._place_for(move) is not None

    def choose(self, move: Move, phase: str = "") -> "TurnDraft":
        """Answer a decision, perhaps anew. Later answers that are still legal stay."""
        index = self._place_for(move, phase)
        if index is None:
            stop = self.deciding(move.verb) or self.stops[-1]
            raise IllegalMove(why_not(stop.state, move))
        # A free move or peanuts go in before the old answer, and anything else takes its place.
        wishes = self._wishes(index + (move.verb not in _INSERTED))
        if move.verb == "guest":
            wishes = []  # another guest should not set off for the last one's square
        return self._cut(index)._answered(move)._granted(wishes)

    def without(self, verb: str) -> "TurnDraft":
        """Drop the move with this verb, and keep what can be kept of the rest."""
        index = next(n for n, s in enumerate(self.stops) if s.move and s.move.verb == verb)
        return self._cut(index)._granted(self._wishes(index + 1))

    def reopened(self, stop: Stop) -> "TurnDraft":
        return self._cut(self.stops.index(stop))._granted([])

    def paying(self, number: int, peanuts: int = 0, *, assumed: bool = True) -> "TurnDraft":
        """Under another number, and with peanuts that nobody asked for. What still holds stays."""
        index = self._places("cover")[0]
        draft = self._cut(index)._answered(Move("cover", number), assumed)
        if peanuts:
            draft = draft._answered(Move("spend", peanuts), assumed=True)
        return draft._granted(self._wishes(index + 1))

    def _waits(self, stop: Stop) -> bool:
        """A second action waits until the first is played, which may turn up a new tile."""
        return stop.state.phase == Phase.AFTER and self.base.phase != Phase.AFTER

    def _places(self, verb: str) -> list[int]:
        return [
            index
            for index, stop in reversed(list(enumerate(self.stops)))
            if verb in DECISIONS[stop.state.phase].effects
            and not (verb in ACTIONS and self._waits(stop))
        ]

    def _place_for(self, move: Move, phase: str = "") -> int | None:
        places = self._places(move.verb)
        if phase:
            places = [index for index in places if self.stops[index].state.phase == phase]
        elif move.verb not in ("ticket", "spend"):
            places = places[:1]
        return next((index for index in places if move in self.stops[index].legal), None)

    def _wishes(self, start: int) -> list[Wish]:
        return [(s.state.phase, s.move) for s in self.stops[start:] if s.move and not s.assumed]

    def _cut(self, index: int) -> "TurnDraft":
        stop = self.stops[index]
        return TurnDraft((*self.stops[:index], Stop(stop.state, stop.legal)), stop.state)

    def _opened(self) -> "TurnDraft":
        return self._replace(stops=(*self.stops, Stop(self.state, game.moves(self.state))))

    def _answered(self, move: Move, assumed: bool = False) -> "TurnDraft":
        stops = (*self.stops[:-1], self.stops[-1]._replace(move=move, assumed=assumed))
        if move == BLIND_DRAW:
            return TurnDraft(stops, self.state)
        draft = TurnDraft(stops, apply(self.state, move))
        return draft._opened() if same_turn(draft.state, self.base) else draft

    def _granted(self, wishes: list[Wish]) -> "TurnDraft":
        """Go on with the wishes that are legal and the usual answers, until one must be asked."""
        draft = self
        while draft.phase:
            stop = draft.stops[-1]
            for index, (phase, move) in enumerate(wishes):
                if phase == draft.phase and move in stop.legal:
                    draft, wishes = draft._answered(move), wishes[index + 1 :]
                    break
            else:
                if (usual := _usual(stop)) is None:
                    break
                draft = draft._answered(usual, assumed=True)
        return draft
