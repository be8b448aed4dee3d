"""Turns the search's choice into the engine's moves, and makes a turn's smaller decisions."""

from collections.abc import Sequence

from carnival.core.chance import Stream
from carnival.core.thinking import Thinking
from carnival.games.grand import solver
from carnival.games.grand.bots.evaluation.terrain import crossings
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.rows import POINT
from carnival.games.grand.bots.search import beam, rivals
from carnival.games.grand.bots.search.generator import Action, Option, TurnGenerator
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import (
    BIGTOP,
    END,
    PASS,
    PICK_RESERVED,
    SKIP,
    SPARE,
    SWEEP,
    Move,
)
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game, turns
from carnival.games.grand.rules.actions import free_actions
from carnival.games.grand.rules.phases import DECISIONS, apply
from carnival.games.grand.rules.played import same_turn

Moves = tuple[Move, ...]
# A move that leads to one of these is worth what the best move there is worth.
_UNFINISHED = (Phase.LAY, Phase.GIFT_BUILD)
_SOLVED_TURNS = 2
_SURE_GAIN = POINT // 4  # a free action can wait, so it has to be clearly good


def legal(state: State) -> Sequence[Move]:
    return DECISIONS[state.phase].moves(state)


class Player:
    """Plays on from the view of its evaluation's context."""

    def __init__(self, evaluation: Evaluation, level: Level, stream: Stream) -> None:
        self.evaluation, self.context = evaluation, evaluation.context
        self.level, self.stream = level.for_card(self.context.deal.difficulty), stream
        self._may_solve = bool(level.solver_budget) and self.context.alone and not evaluation.aim
        self._rivals: rivals.Rivals | None = None

    def turn(self, state: State | None = None) -> Thinking[Moves]:
        """The moves up to the end of the turn, or up to one that shows a tile."""
        state, played = state or self.context.view, []
        while True:
            for move in (yield from self._decide(state)):
                if move not in legal(state):
                    break  # the engine asks something that the search passed over
                played.append(move)
                before, state = state, apply(state, move)
                if game.revealed(before, state) or not same_turn(before, state):
                    return tuple(played)

    def _decide(self, state: State) -> Thinking[Moves]:
        if self._may_solve and solver.turns_left(state) <= _SOLVED_TURNS:
            budget = self.level.solver_budget
            ending = yield from solver.best_ending(state, budget, for_title=True, unseen=True)
            if ending:
                return ending.moves
            self._may_solve = False
        if state.phase in (Phase.NUMBER, Phase.ACTION):
            return (yield from self._act(state))
        if state.phase == Phase.AFTER:
            return (yield from self._after(state))
        if state.phase == Phase.SPARE:
            return (SPARE,)
        if state.phase == Phase.SWEEP:
            return (yield from self._sweep(state))
        return ((yield from self._best(state, legal(state)))[1],)

    def worth(self, state: State) -> int:
        seat = self.context.seat
        if state.turns_left(seat):
            return self.evaluation.value(self.context.node(state))
        return self.evaluation.final(state.grounds[seat])

    def _best(self, state: State, moves: Sequence[Move]) -> Thinking[tuple[int, Move]]:
        ranked = []
        for count, move in enumerate(moves, 1):
            after = _hurried(state, apply(state, move))
            if after.phase in _UNFINISHED and same_turn(state, after):
                ranked.append(((yield from self._best(after, legal(after)))[0], move))
            else:
                ranked.append((self.worth(after), move))
            if count % 8 == 1:
                yield
        return max(ranked, key=lambda pair: pair[0])

    def _act(self, state: State) -> Thinking[Moves]:
        """The turn's action, after any free action that helps it."""
        if self.level.widths and not self.context.alone and not self._rivals:
            self._rivals = yield from rivals.foreseen(self.evaluation, self.stream)
            self._rivals.hurry(self.context)
        starts: list[tuple[Moves, State]] = [((), state)]
        if state.phase == Phase.NUMBER and (free := (yield from self.free_action(state))):
            gain, move = free
            after = _hurried(state, apply(state, move))
            if self.level.widths and move.verb in ("pave", "dig") and after.phase == Phase.NUMBER:
                starts.append(((move,), after))
            elif gain > _SURE_GAIN:
                return (move,)
        found: list[tuple[Moves, Option]] = []
        for first, start in starts:
            found += [(first, one) for one in (yield from self._options(start))]
        first, chosen = found[(yield from self.choose([one for _, one in found]))]
        return first + self.spelt(state, chosen.action)

    def choose(self, options: list[Option]) -> Thinking[int]:
        if self.level.lapses:
            return self.level.lapses.choice(options, self.stream)
        if self._rivals:
            options = [self._rivals.answered(option) for option in options]
        return (yield from beam.look_ahead(self.evaluation, options, self.level))

    def _options(self, state: State) -> Thinking[list[Option]]:
        node, turn = self.context.node(state), state.turn
        samples = 3 if self.level.widths else 2
        if not turn.covered:
            generator = TurnGenerator(self.context, node, self.level.breadth)
            return (yield from beam.options(self.evaluation, generator, samples))
        begun = node._replace(left=node.left + 1, numbers=(turn.number,))
        spend = state.phase == Phase.ACTION and turn.number == turn.covered
        generator = TurnGenerator(self.context, begun, self.level.breadth, spend, node.numbers)
        kinds = tuple(kind for kind in beam.KINDS if kind not in turn.actions)
        return (yield from beam.options(self.evaluation, generator, samples, kinds))

    def spelt(self, state: State, action: Action) -> Moves:
        """The engine's moves that begin an action."""
        covered, number, verb, source, squares, sites = action
        moves = [] if state.turn.covered else [Move("cover", covered)]
        if number > covered:
            moves.append(Move("spend", number - covered))
        if verb == "take":
            return (*moves, Move("take", source), Move("lay", 0, squares, sites))
        if verb == "build":
            index = self.context.picks[source]
            pick = Move("pick", index + 1) if state.supply[index] else PICK_RESERVED
            return (*moves, pick, Move("build", 0, squares))
        if verb == "move":
            end = Move("walk", 0, squares) if squares else BIGTOP
            return (*moves, Move("guest", 0, source), end)
        if verb == "encore":
            return (*moves, Move("encore", 0, source))
        return (*moves, END if state.phase == Phase.AFTER else PASS)

    def _after(self, state: State) -> Thinking[Moves]:
        if turns.has_second_action(state):
            moves = yield from self._act(state)
            if moves != (END,):
                return moves
        free = yield from self.free_action(state)
        last = not state.turns_left(state.seat)
        if free and (free[0] > 0 if last else free[0] > _SURE_GAIN):
            return (free[1],)
        return (END,)

    def free_action(self, state: State) -> Thinking[tuple[int, Move] | None]:
        """The best one and what it gains. Minis wait for the next turn, if there is one."""
        moves = free_actions.free_moves(state)
        if moves and state.turns_left(state.seat):
            useful = self._mini_squares(state) if state.phase == Phase.NUMBER else {}
            moves = [m for m in moves if not m.squares or m.squares & useful.get(m.verb, 0)]
        if not moves:
            return None
        value, move = yield from self._best(state, moves)
        return value - self.worth(state), move

    def _mini_squares(self, state: State) -> dict[str, int]:
        ground, supply = state.ground, self.context.node(state).supply
        leftover = self.evaluation.accumulator.plan(ground.sites, supply).leftover
        lanes = ground.walkways & ~ground.barkers
        joining = grid.union(crossings(lanes))
        if self.level.widths:
            return {"pave": ground.sites, "dig": lanes & grid.beside(ground.sites)}
        return {"pave": leftover | ground.sites & joining, "dig": lanes & grid.beside(leftover)}

    def _sweep(self, state: State) -> Thinking[Moves]:
        """Redeal if tiles from the stack would suit this Fairground better than those on show."""
        node = self.context.node(state)
        if not node.left or not node.ground.empty or not self.level.widths:
            return (SKIP,)
        generator, merits = TurnGenerator(self.context, node, 2), []
        for tiles in state.railyard, self.context.guesses[: len(state.railyard)]:
            values = []
            for tile in tiles:
                values.append((yield from beam.best_lay(self.evaluation, generator, tile)).value)
                yield
            merits.append(sum(sorted(values)[-2:]))
        return (SWEEP if merits[1] > merits[0] else SKIP,)


def _hurried(before: State, state: State) -> State:
    """The state once tickets that are still owed, or to be returned, are quickly dealt with."""
    while state.phase in (Phase.TICKET, Phase.LIGHT, Phase.GIVE) and same_turn(before, state):
        moves, ground = legal(state), state.ground
        if state.phase == Phase.GIVE:
            fullest = sorted(ground.ticketed, key=lambda a: -(a & ground.all_tickets).bit_count())
            moves = [move for attraction in fullest for move in moves if move.squares & attraction]
        state = apply(state, moves[0])
    return state
