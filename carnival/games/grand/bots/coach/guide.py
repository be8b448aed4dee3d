"""The guide: a goal to work on next, and two or three good turns, each with its reason."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.errors import CarnivalError
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach.aims import aim
from carnival.games.grand.bots.coach.reasons import Reason, clowns_added, reasons_for
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Moves, Player, legal
from carnival.games.grand.bots.rows import POINT, ROW
from carnival.games.grand.bots.search import beam
from carnival.games.grand.bots.search.generator import TurnGenerator
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import solo
from carnival.text import Text, joined, msg, plural

_LEVEL = Level((), 4)
_NEXT_TURN = Level((1, 2), 2)
_TRIED = 5  # different turns that are followed for one more
# How far behind the best a second and a third offer may be.
_MARGINS = (0, 6 * POINT, 2 * POINT)
_PLACING = ("lay", "build", "walk", "encore", "pave", "dig")


class Offer(NamedTuple):
    moves: Moves  # to the end of the turn, or to a move that shows a tile
    reason: Text
    line: str  # the scoring line that the reason serves, or ""
    squares: int  # where its piece lands; none for the Bigtop or a pass


class Guide(NamedTuple):
    goal: str  # a scoring line, or "" if the offers serve none that is open
    aim: Text  # what to do for it
    offers: tuple[Offer, ...]  # best first, and no two on one square
    likely: int  # how many of a solo card's goals should be met after the best offer


def guide(view: State, last_goal: str = "") -> Thinking[Guide]:
    """From any phase. The same view always gets the same offers."""
    if view.phase == Phase.OVER:
        raise CarnivalError(msg("The game is over, so there is no move to suggest."))
    yield
    stream = Stream(0, "coach", view.round, view.turns_taken)
    evaluation = Evaluation(Context(view, stream))
    player, context = Player(evaluation, _LEVEL, stream), evaluation.context
    yield
    turns, reasons = [], []
    for opening in (yield from _openings(player)):
        turns.append(turn := Turn.of(view, (yield from _completed(player, opening))))
        reasons.append([*reasons_for(evaluation, turn)])
        yield
    goal = _goal(context, reasons, last_goal)
    chosen = [min(own, key=lambda one: (one.line not in goal, not one.line)) for own in reasons]
    # A tile from the stack is marked on a plot that no other offer wants.
    clear = view.ground.empty & ~grid.union(landing(turn.moves) for turn in turns)
    plot = next((plot for plot in grid.PLOTS if plot & clear), 0)
    offers = []
    for turn, reason in zip(turns, chosen, strict=True):
        squares = landing(turn.moves) or plot * turn.has("take")
        offers.append(Offer(turn.moves, _with_extra(reason, turn, context), reason.line, squares))
    line = goal[0] if goal else ""
    words = aim(view.deal.city, context.lines[line]) if line else msg("Choose a move.")
    return Guide(line, words, tuple(offers), _likely(evaluation, turns[0]))


def _likely(evaluation: Evaluation, best: Turn) -> int:
    context = evaluation.context
    if not best.after.turns_left(context.seat):
        rows = solo.progress(best.after.position, context.scorer.points(best.new))
        return sum(row.met for row in rows)
    return (sum(evaluation.forecast(context.node(best.after))[1]) + ROW // 2) // ROW


def landing(moves: Moves) -> int:
    return next((move.squares for verb in _PLACING for move in moves if move.verb == verb), 0)


def _with_extra(reason: Reason, turn: Turn, context: Context) -> Text:
    """Whatever else a turn brings or uses would puzzle a newcomer, were it not said."""
    clowns, spent = turn.gains.clowns.bit_count(), turn.number("spend")
    scorer = context.scorer
    old, new = (scorer.points(ground).get("attractions", 0) for ground in (turn.old, turn.new))
    unpaid = turn.has("build") and new < old
    raised = plural(
        "A peanut adds {count} to your number.", "Peanuts add {count} to your number.", spent
    )
    extras = {
        "later": unpaid and msg("It costs points unless it is filled with tickets."),
        "barker": turn.gains.barkers and msg("Emptying the Entries brings a barker."),
        "clowns": clowns and clowns_added(clowns),
        "spend": spent and raised,
        "peanuts": turn.gains.peanuts and msg("The food stand gives a peanut."),
        "mini": turn.has("spare") and msg("A high number also brings a mini tile."),
        "pave": turn.has("pave", "dig") and msg("It also places your mini tile."),
    }
    said = (text for kind, text in extras.items() if text and not reason.kind.startswith(kind))
    return joined((reason.text, turn.covered and next(said, "") or ""))


def _openings(player: Player) -> Thinking[list[Moves]]:
    """How each offer begins. A good free action leads, and a small decision gets one answer."""
    view, evaluation, context = player.context.view, player.evaluation, player.context
    ranked: list[tuple[int, Moves]] = []
    first: list[Moves] = []
    if view.phase in (Phase.DOUBLE, Phase.LAY):
        for count, move in enumerate(legal(view)):
            ranked.append((player.worth(apply(view, move)), (move,)))
            if not count % 8:
                yield
    elif view.phase == Phase.NUMBER:
        if (free := (yield from player.free_action(view))) and free[0] > POINT // 4:
            first = [(free[1],)]
        generator = TurnGenerator(context, context.node(view), _LEVEL.breadth)
        options = yield from beam.options(evaluation, generator, 2)
        # A letter on a tile that nobody can see is a last resort.
        seen = [one for one in options if one.action[2:4] != ("take", 1)]
        if seen[0].action.verb != "pass" and seen[0].value > options[0].value - _MARGINS[-1]:
            options = seen
        spelt = {_begun(view, player.spelt(view, one.action)): one for one in reversed(options)}
        listed = [(one.value, moves) for moves, one in spelt.items() if moves]
        for value, moves in _different(listed)[:_TRIED]:
            option = spelt[moves]
            ahead = yield from beam.outlook(evaluation, option.node, _NEXT_TURN)
            ranked.append(((value + 2 * (ahead - option.luck)) // 3, moves))
    best = _different(ranked)
    good = zip(best, _MARGINS, strict=False)
    turns = [moves for (value, moves), margin in good if value >= best[0][0] - margin]
    clear = [moves for moves in turns if not any(landing(moves) & landing(f) for f in first)]
    return (first + clear)[: len(_MARGINS)] or [()]


def _different(ranked: list[tuple[int, Moves]]) -> list[tuple[int, Moves]]:
    """Best first, each landing clear of all better ones. Only the best may be a pass or a draw."""
    kept, taken, nowhere = list[tuple[int, Moves]](), 0, set()
    for value, moves in sorted(ranked, key=lambda pair: -pair[0]):
        squares, verb = landing(moves), moves[-1].verb
        clashes = squares & taken if squares else verb in nowhere
        if clashes or (kept and verb in ("pass", "take")):
            continue
        kept.append((value, moves))
        taken |= squares
        nowhere.add(verb)
    return kept


def _begun(state: State, moves: Moves) -> Moves:
    """As many of these moves as can be played before the rules ask more or show a tile."""
    for count, move in enumerate(moves):
        if move not in legal(state):
            return moves[:count]
        before, state = state, apply(state, move)
        if game.revealed(before, state):
            return moves[: count + 1]
    return moves


def _completed(player: Player, moves: Moves) -> Thinking[Moves]:
    turn = Turn.of(player.context.view, moves)
    free = moves and turn.after.phase == Phase.NUMBER
    if not (free or turn.finished or game.revealed(turn.before, turn.after)):
        turn = Turn.of(player.context.view, moves + (yield from player.turn(turn.after)))
    for count, (state, move) in enumerate(zip(turn.states, turn.moves, strict=False)):
        if move.verb == "barker" and move not in (aside := _out_of_the_way(state)):
            moved = max(aside, key=lambda each: player.worth(apply(state, each)))
            return (yield from _completed(player, (*turn.moves[:count], moved)))
    return turn.moves


def _out_of_the_way(state: State) -> list[Move]:
    """The barker's squares that leave guests the longest way up. A bot would dig round him."""
    ground = state.ground
    lanes, starts = ground.free_walkways | ground.guests, grid.ROWS[0] | ground.guests

    def height(move: Move) -> int:
        left = lanes & ~move.squares
        return (grid.flood(starts & left, left).bit_length() + 7) // 8

    heights = {move: height(move) for move in legal(state)}
    best = max(heights.values())
    return [move for move, reached in heights.items() if reached == best]


def _goal(context: Context, reasons: Sequence[Sequence[Reason]], last: str) -> tuple[str, ...]:
    """An open goal's lines: the last one while an offer serves it, or else the best served."""
    scorer = context.scorer
    rows = solo.progress(scorer.position, scorer.points(context.view.ground))
    goals = [row.lines for row in rows if not row.met] if rows else [(x,) for x in context.lines]
    goals += [("finale",)] * bool(rows and context.deal.finale_level)

    def support(lines: tuple[str, ...]) -> tuple[int, ...]:
        places = [[n for n, reason in enumerate(own) if reason.line in lines] for own in reasons]
        served = [own[0] for own in places if own]
        return bool(served) and last in lines, len(served), bool(places[0]), -sum(served)

    best = max(goals, key=support, default=())
    return best if support(best)[1] else ()
