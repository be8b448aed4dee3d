"""Plans a whole solo game knowing the stack's order. What it reaches, the deal allows."""

from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.thinking import finish
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Moves, Player, legal
from carnival.games.grand.bots.rows import row_names
from carnival.games.grand.bots.search import beam, placing
from carnival.games.grand.bots.search.generator import Action, Option, TurnGenerator
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.rules.played import same_turn

_LEVEL = Level((), 4)
_TRIES = 6
_EACH = 6  # the most turns that one game is continued with


class _Game(NamedTuple):
    state: State
    moves: Moves

    def then(self, moves: Moves) -> "_Game":
        """Stops where the rules ask something that the search passed over, as a bot does."""
        state = self.state
        for count, move in enumerate(moves):
            if move not in legal(state):
                return _Game(state, self.moves + moves[:count])
            state = apply(state, move)
        return _Game(state, self.moves + moves)


def plan(start: State, width: int, aim: str = "") -> Moves:
    """The best of a few searches. Each counts the rows that the one before missed once more.

    Else the evaluation, which learnt from games without foresight, would give a hard row up.
    """
    tries: list[_Game] = []
    stressed: list[str] = []
    for _ in range(1 if aim else _TRIES):
        tries.append(_searched(start, width, aim, stressed))
        verdict = game.result(tries[-1].state).players[0].solo
        if not verdict or not verdict.missed:
            break
        stressed += verdict.missed
    return max(tries, key=lambda one: merit(one.state)).moves


def _searched(start: State, width: int, aim: str, stressed: list[str]) -> _Game:
    """A beam search over real states, keeping `width` games after each turn."""
    games = [_Game(start, ())]
    while games[0].state.phase != Phase.OVER:
        evaluation = Evaluation(Context(start, Stream(0)), aim=aim)
        rows = row_names(evaluation.context.city, start.deal.difficulty)
        evaluation.wanted += map(rows.index, stressed)
        player = Player(evaluation, _LEVEL, Stream(0))
        if games[0].state.phase == Phase.NUMBER:
            games = _next_turn(player, games, width)
        else:
            games = [_settled(player, one, one.state) for one in games]
    return max(games, key=lambda one: merit(one.state))


def merit(state: State, seat: int = 0) -> tuple[int, int]:
    """The seat's solo score and total in a finished game."""
    own = game.result(state).players[seat]
    return own.solo.score if own.solo else 0, own.total


def _settled(player: Player, begun: _Game, start: State) -> _Game:
    """The game at the end of the turn. The last one takes the gifts too."""
    while begun.state.phase not in (Phase.OVER, Phase.NUMBER) or same_turn(start, begun.state):
        begun = begun.then(finish(player.turn(begun.state)))
    return begun


def _next_turn(player: Player, games: list[_Game], width: int) -> list[_Game]:
    tries = []
    for one in games:
        free = finish(player.free_action(one.state))
        for begun in (one, one.then((free[1],))) if free else (one,):
            tries += [(option, begun) for option in _options(player.evaluation, begun.state)]
    kept: dict[object, _Game] = {}
    for option, begun in sorted(tries, key=lambda pair: -pair[0].value):
        if (key := option.node.identity) not in kept:
            chosen = begun.then(player.spelt(begun.state, option.action))
            kept[key] = _settled(player, chosen, begun.state)
            if len(kept) == width:
                break
    return list(kept.values())


def _options(evaluation: Evaluation, state: State) -> list[Option]:
    """A bot's options, with the tile that a blind draw would really bring."""
    generator = TurnGenerator(evaluation.context, evaluation.context.node(state), _LEVEL.breadth)
    found = finish(beam.options(evaluation, generator, 0))
    if state.stack and state.ground.empty:
        lowest = generator.node.numbers[0]
        steps = placing.of_tile(generator, state.stack[0], Action(lowest, lowest, "take", 1))
        found += finish(beam.valued(evaluation, steps))
    return beam.best_first(found)[:_EACH]
