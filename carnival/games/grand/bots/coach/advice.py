"""Help for a person: a hint, the par for a deal, and a review of a finished solo game."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach.reasons import reason_for
from carnival.games.grand.bots.context import TURNS, Context, turns_left
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Moves, Player
from carnival.games.grand.bots.search import beam
from carnival.games.grand.bots.search.generator import TurnGenerator
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.scoring import scorer
from carnival.registry import think

Progress = Callable[[int, int], object]  # (steps done, of how many)

LEVEL = "hard"
MOMENTS = 3
_SUSPECTS = 9  # the turns that a review searches in depth


class Hint(NamedTuple):
    moves: Moves  # to the end of the turn, or to a move that shows a tile
    reason: str
    line: str  # the scoring line that the reason speaks of, or ""


class Par(NamedTuple):
    match: Match  # the bot's game
    yours: tuple[int, ...]  # the total after 0 to 35 turns
    bots: tuple[int, ...]


class Moment(NamedTuple):
    turn: int  # from 1
    start: int  # its place in `match.states`
    played: Moves
    better: Moves
    reason: str
    line: str


def _quiet(done: int, of: int) -> None:
    pass


def _player(view: State) -> Player:
    stream = Stream(0, "coach", view.round, view.turns_taken)
    return Player(Evaluation(Context(view, stream)), beam.LEVELS[LEVEL], stream)


def _advice(player: Player) -> Thinking[tuple[Hint, State]]:
    moves = yield from player.turn()
    after = reduce(apply, moves, player.context.view)
    return Hint(moves, *reason_for(player.evaluation, after, moves)), after


def hint(view: State) -> Thinking[Hint]:
    """The best that `hard` finds from any phase. The same view always gets the same hint."""
    if view.phase == Phase.OVER:
        raise CarnivalError("The game is over, so there is no move to suggest.")
    yield
    return (yield from _advice(_player(view)))[0]


def _turn_starts(match: Match) -> list[int]:
    """Where in `match.states` each turn of a finished solo game begins, and where the last ends."""
    if len(match.setup.seats) != 1 or not match.over:
        raise CarnivalError("Par and review are for a finished solo game.")
    starts: dict[int, int] = {}
    for place, state in enumerate(match.states):
        if state.phase in (Phase.NUMBER, Phase.GIFT, Phase.OVER):
            starts.setdefault(turns_left(state, 0), place)
    return list(starts.values())


def _totals(match: Match) -> Thinking[tuple[int, ...]]:
    totals = []
    for place in [*_turn_starts(match)[:-1], -1]:
        totals.append(sum(scorer.points(match.states[place].position)[0].values()))
        yield
    return tuple(totals)


def par(match: Match, progress: Progress = _quiet) -> Thinking[Par]:
    """The game that `hard` plays on the same deal, as `carnival simulate` would."""
    yours = yield from _totals(match)
    seat = match.setup.seats[0]._replace(name="Par", bot=LEVEL)
    played = Match.begin(match.game, match.setup._replace(seats=(seat,)))
    while not played.over:
        played = played.play(*(yield from think(played, LEVEL)))
        progress(TURNS - turns_left(played.state, 0), TURNS)
    return Par(played, yours, (yield from _totals(played)))


def review(match: Match, progress: Progress = _quiet) -> Thinking[tuple[Moment, ...]]:
    """The turns that the bot would most have changed, in the order played.

    A glance at every turn finds the suspects, and a full search judges those.
    """
    starts, steps = _turn_starts(match), TURNS + 4 * _SUSPECTS
    suspects = []
    for turn in range(TURNS):
        player = _player(game.view(match.states[starts[turn]], 0))
        best = (yield from _glance(player))[0].value
        suspects.append((player.worth(match.states[starts[turn + 1]]) - best, turn))
        progress(turn + 1, steps)
    moments = []
    for count, (_, turn) in enumerate(sorted(suspects)[:_SUSPECTS], 1):
        if found := (yield from _moment(match, turn + 1, starts[turn], starts[turn + 1])):
            moments.append(found)
        progress(TURNS + 4 * count, steps)
    return tuple(sorted(moment for _, moment in sorted(moments)[:MOMENTS]))


def _glance(player: Player) -> Thinking[list[beam.Option]]:
    context = player.context
    generator = TurnGenerator(context, context.node(context.view), player.level.breadth)
    return (yield from beam.options(player.evaluation, generator, 3))


def _moment(match: Match, turn: int, start: int, end: int) -> Thinking[tuple[int, Moment] | None]:
    """The turn with what it was worth against the bot's, unless it was no worse."""
    player = _player(game.view(match.states[start], 0))
    advice, after = yield from _advice(player)
    played = match.moves[start:end]
    if advice.moves == played[: len(advice.moves)]:
        return None
    if after.phase in (Phase.LAY, Phase.KEEP):  # a blind draw is worth what it is on average
        glance = yield from _glance(player)
        worth = next(o.value for o in glance if (o.action.verb, o.action.source) == ("take", 1))
    else:
        worth = player.worth(after)
    lead = player.worth(match.states[end]) - worth
    return (lead, Moment(turn, start, played, *advice)) if lead < 0 else None
