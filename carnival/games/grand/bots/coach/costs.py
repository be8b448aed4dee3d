"""What a turn cost: about, from what its player could see, or exactly for the last ones."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand import solver
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Moves, Player
from carnival.games.grand.bots.search import beam
from carnival.games.grand.bots.search.generator import TurnGenerator
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import Phase, State, replaced
from carnival.games.grand.rules import game
from carnival.games.grand.rules.actions import gifts
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.rules.played import Turn, same_turn, turns_in

_GLANCE = Level((), 4)
_SEARCH = Level((8, 6, 4), 5)
_CHECK = Level((1, 4, 4, 3), 2)
_ORDERS = 3  # of the stack, in each of which both turns are tried
_LAST_TURNS = 3
_BUDGET = 20_000  # states, for all of them together
_SOLVABLE = 3000  # of `rough_size`: a larger search seldom ends within the budget


class Glance(NamedTuple):
    loss: int  # against the best turn, with no look ahead
    rarity: int  # if it is the best: its lead over the turn that earns most at once


class Comparison(NamedTuple):
    better: Moves
    leads: list[int]  # of the better turn: at once, and looking ahead in each order of the stack
    chances: list[int]  # how much likelier it makes each row of the solo card

    @property
    def lead(self) -> int:
        return sum(self.leads) // len(self.leads)


def turns_of(match: Match, seat: int) -> list[Turn]:
    """A turn with a blind draw starts after it: what turns up is luck, where it goes is not."""
    return [
        turn.since(next((n for n, state in enumerate(turn.states) if state.turn.blind), 0))
        for turn in turns_in(match)
        if turn.seat == seat and turn.ordinal
    ]


def evaluation_for(turn: Turn) -> Evaluation:
    return Evaluation(Context(game.view(turn.before, turn.seat), Stream(0, "review", turn.ordinal)))


def reshuffled(state: State, stream: Stream) -> State:
    """One of the ways that the stack might have lain."""
    return state._replace(seed=stream.next64(), stack=stream.shuffled(sorted(state.stack)))


def finished(start: State, moves: Moves, evaluation: Evaluation) -> Thinking[Moves]:
    """A whole turn that begins with these moves."""
    while same_turn(start, state := reduce(apply, moves, start)):
        moves += yield from Player(evaluation, _GLANCE, Stream(0)).turn(state)
    return moves


def glance(turn: Turn) -> Thinking[Glance]:
    evaluation = evaluation_for(turn)
    context = evaluation.context
    played = evaluation.value(context.node(turn.after))
    if turn.before.phase != Phase.NUMBER:
        best = reduce(apply, (yield from finished(context.view, (), evaluation)), context.view)
        return Glance(evaluation.value(context.node(best)) - played, 0)
    generator = TurnGenerator(context, context.node(context.view), _GLANCE.breadth)
    options = yield from beam.options(evaluation, generator, 3)
    tempting = max(options, key=lambda one: sum(context.scorer.points(one.node.ground).values()))
    loss, rivalled = options[0].value - played, options[min(3, len(options) - 1)].value
    return Glance(loss, 0 if loss > 0 else played - max(tempting.value, rivalled))


def compare(turn: Turn, holds: Callable[[Comparison], object]) -> Thinking[Comparison | None]:
    """None as soon as what is known no longer `holds`, since looking ahead is the slow part."""
    evaluation, stream = evaluation_for(turn), Stream(0, "orders", turn.ordinal)
    better = yield from Player(evaluation, _SEARCH, stream).turn()
    pairs, at_once, chances = [], 0, [0] * len(evaluation.rows)
    for _ in range(_ORDERS):
        world, nodes = reshuffled(turn.before, stream), []
        for sign, moves in (1, better), (-1, turn.moves):
            after = reduce(apply, (yield from finished(world, moves, evaluation)), world)
            node = evaluation.context.node(after)._replace(tiles=after.railyard + after.stack[:12])
            nodes.append(node)
            at_once += sign * evaluation.value(node)
            for row, chance in enumerate(evaluation.forecast(node)[1]):
                chances[row] += sign * chance // _ORDERS
        pairs.append(nodes)
    found = Comparison(better, [at_once // _ORDERS], chances)
    for other, own in pairs:
        if not holds(found):
            return None
        ahead = yield from beam.outlook(evaluation, other, _CHECK)
        found.leads.append(ahead - (yield from beam.outlook(evaluation, own, _CHECK)))
    return found if holds(found) else None


class Endings(NamedTuple):
    """How the game ends after the best turn and after the played one, with the best play on."""

    turn: Turn
    better: Moves
    best: Position
    played: Position


def exact(turns: list[Turn], final: State) -> Thinking[list[Endings]]:
    """For as many of a seat's last turns as can be worked out quickly."""
    if len(final.grounds) > 1:
        return (yield from _among_rivals(turns[-1], final))
    search, found = solver.Search(final, _BUDGET, for_title=True), []
    for turn in turns[::-1][:_LAST_TURNS]:
        if (yield from solver.rough_size(turn.before)) > _SOLVABLE:
            break
        best = yield from search.ending(turn.before)
        played = yield from search.ending(turn.after)
        if not best or not played:
            break
        ends = reduce(apply, best.moves, turn.before), reduce(apply, played.moves, turn.after)
        better = Turn.of(turn.before, best.moves).moves
        found.append(Endings(turn, better, ends[0].position, ends[1].position))
    return found


def _among_rivals(turn: Turn, final: State) -> Thinking[list[Endings]]:
    """The last turn alone, scored against the rivals' Fairgrounds as they ended."""
    seat = turn.before.seat
    better = yield from finished(turn.before, (), evaluation_for(turn))
    ground = reduce(apply, better, turn.before).grounds[seat]
    if final.deal.gifts and (gifts.owed(ground) or gifts.owed(turn.after.grounds[seat])):
        return []
    best = final.position._replace(grounds=replaced(final.grounds, seat, ground))
    return [Endings(turn, better, best, final.position)]
