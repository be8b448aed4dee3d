"""The review of one seat's game: the few turns that cost most, and one to be proud of."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach import endings, estimates
from carnival.games.grand.bots.coach.hints import hint
from carnival.games.grand.bots.coach.reasons import Reason, reasons_for
from carnival.games.grand.bots.coach.turns import Moment, PlayedTurn, turns_of
from carnival.games.grand.bots.context import TURNS
from carnival.games.grand.bots.player import Moves
from carnival.games.grand.bots.rows import POINT, ROW
from carnival.games.grand.model.moves import Move
from carnival.games.grand.scoring import remarks, scorer
from carnival.text import msg, plural

MISTAKES = 3
_SUSPECTS, _ADMIRED = 7, 2  # the turns that are searched in depth
_WORTH_SAYING = 5 * POINT // 2
_DOUBT = POINT // 10  # a forecast errs more for each turn that is still to come
_SURE = POINT  # the least lead in every comparison
_LIKELIER = ROW // 12
_HARD_TO_FIND = 3 * POINT // 2
_POINTS_BESIDE_GOALS = 2  # with a solo card, points count for this many times less
_SEARCH_STEPS = 6  # a search takes about as long as this many glances
_BLIND_DRAW = Move("take", 1)
_BIGTOP_LINES, _HOMEWARD = ("bigtop", "guests"), ("lane", "height", "nearer", "bigtop")
_Cost = tuple[int, Moment]


class Review(NamedTuple):
    mistakes: tuple[Moment, ...]  # in the order played
    praised: Moment | None


def review(
    match: Match, seat: int, progress: Callable[[int, int], object] = lambda done, of: None
) -> Thinking[Review]:
    """The last turns are solved. A glance at the others finds a few for a search to judge."""
    if not match.over:
        raise CarnivalError(msg("The review is for a finished game."))
    turns, glances = turns_of(match, seat), []
    steps = len(turns) + _SEARCH_STEPS * (_SUSPECTS + _ADMIRED)
    solved = yield from endings.exact(turns, match.state)
    found = [cost for ends in solved for cost in _exact_cost(ends)]
    for turn in turns[: len(turns) - len(solved)]:
        glances.append(((yield from estimates.glance(turn)), turn))
        progress(len(glances), steps)
    glances.sort(key=lambda pair: -pair[0].loss - _DOUBT * pair[1].number)
    for count, (glance, turn) in enumerate(glances[:_SUSPECTS], 1):
        if glance.loss >= _SURE:
            found += yield from _estimated_cost(match, turn)
        progress(len(turns) + _SEARCH_STEPS * count, steps)
    praised = None
    for glance, turn in sorted(glances, key=lambda pair: -pair[0].rarity)[:_ADMIRED]:
        if glance.rarity >= _HARD_TO_FIND and not praised:
            praised = yield from _praise(turn, match.hints > 0)
    progress(steps, steps)
    return Review(_worst(found, praised), praised)


def _worst(found: list[_Cost], praised: Moment | None) -> tuple[Moment, ...]:
    """No move is spoken of twice: the review would repeat itself, or advise what it faulted."""
    kept, spoken = list[Moment](), _deeds(praised) if praised else set()
    for _, moment in sorted(found, key=lambda pair: -pair[0]):
        if len(kept) < MISTAKES and not spoken & _deeds(moment):
            kept.append(moment)
            spoken |= _deeds(moment)
    return tuple(sorted(kept, key=lambda moment: moment.turn))


def _deeds(moment: Moment) -> set[Move]:
    return _deeds_in(moment.played + moment.better)


def _deeds_in(moves: Moves) -> set[Move]:
    return {move for move in moves if move.verb in ("lay", "build", "walk", "bigtop")}


def _advantage(turn: PlayedTurn, better: Moves, lines: tuple[str, ...] = ()) -> Reason | None:
    """Something that the better turn does and the played one does not, about these lines if any."""
    evaluation, matched = estimates.evaluation_for(turn), dict[str, int]()
    for reason in reasons_for(evaluation, turn.moves):
        matched[reason.kind] = max(reason.amount, matched.get(reason.kind, 0))
    reasons = [r for r in reasons_for(evaluation, better) if r.amount > matched.get(r.kind, 0)]
    used, saving = (sum(m.number for m in ms if m.verb == "cover") for ms in (turn.moves, better))
    if saving < used:
        reasons.append(Reason(msg("This keeps your {number} for later.", number=used), "number"))
    return min(reasons, key=lambda r: (r.line not in lines, bool(lines and r.line)), default=None)


def _served(turn: PlayedTurn, lines: tuple[str, ...]) -> bool:
    """Whether the played turn was plainly a step towards that goal, which no player would fault."""
    reasons = reasons_for(estimates.evaluation_for(turn), turn.moves)
    homeward = any(line in _BIGTOP_LINES for line in lines)
    return any(r.line in lines or (homeward and r.kind in _HOMEWARD) for r in reasons)


def _exact_cost(ends: endings.Endings) -> list[_Cost]:
    turn, better = ends.turn, ends.better
    best, played = (scorer.score(end).seats[turn.before.seat] for end in (ends.best, ends.played))
    goals = best.solo.score - played.solo.score if best.solo and played.solo else 0
    points = best.total - played.total
    if (goals, points) <= (0, 0) or _BLIND_DRAW in better:  # that would be hindsight
        return []
    gains = zip(best.entries, played.entries, strict=True)
    line = max(gains, key=lambda pair: pair[0].points - pair[1].points)[0].line
    lines: tuple[str, ...] = (line.id,)
    verdict = plural(
        "Your move cost exactly {count} point.", "Your move cost exactly {count} points.", points
    )
    if goals:
        rows = zip(best.progress, played.progress, strict=True)
        points, verdict = 0, msg("Your move cost you a finale, for certain.")
        if lost := next((row for row, own in rows if row.met and not own.met), None):
            lines, label = lost.lines, remarks.row_label(best, lost)
            verdict = msg("Your move cost you the goal for {line}, for certain.", line=label)
            line = next(entry.line for entry in best.entries if entry.line.id in lines)
    reason = _advantage(turn, better, lines)
    if not reason or reason.line not in ("", *lines):
        reason = Reason(
            msg("This leads to more points for {line}.", line=line.label), "", line=line.id
        )
    said = (reason.text, reason.line, verdict, points)
    weight = goals * ROW or points * POINT // (_POINTS_BESIDE_GOALS if best.solo else 1)
    return [(weight, Moment(turn.number, turn.start, turn.moves, better, *said, True))]


def _estimated_cost(match: Match, turn: PlayedTurn) -> Thinking[list[_Cost]]:
    """Nothing if the cost is small, in doubt or cannot be put into words."""
    better, leads, chances = yield from estimates.compare(turn)
    lead = sum(leads) // len(leads)
    doubt = _DOUBT * (TURNS - turn.number)
    if min(leads) < _SURE + doubt // 2 or lead < _WORTH_SAYING + doubt:
        return []
    points, lines = (lead + POINT // 2) // POINT, tuple[str, ...]()
    verdict = plural(
        "By the end of the game, your move cost about {count} point.",
        "By the end of the game, your move cost about {count} points.",
        points,
    )
    if chances:
        sheet = scorer.score(match.state.position).seats[0]
        missed = [pair for pair in zip(chances, sheet.progress, strict=True) if not pair[1].met]
        likelier, row = max(missed, key=lambda pair: pair[0], default=(0, None))
        if not row or likelier < _LIKELIER:
            return []
        points, lines, label = 0, row.lines, remarks.row_label(sheet, row)
        verdict = msg("Your move hurt your chances of the goal for {line}.", line=label)
    reason = _advantage(turn, better, lines)
    if not reason or (lines and (reason.line not in ("", *lines) or _served(turn, lines))):
        return []
    said = (reason.text, reason.line, verdict, points)
    return [(lead, Moment(turn.number, turn.start, turn.moves, better, *said, False))]


def _praise(turn: PlayedTurn, hinted: bool) -> Thinking[Moment | None]:
    """A record counts hints but not their turns, so with any, no hint's move is praised."""
    if hinted and _deeds_in((yield from hint(turn.view)).moves) & _deeds_in(turn.moves):
        return None
    if max((yield from estimates.compare(turn)).leads) > _SURE // 4:
        return None
    reason = next(reasons_for(estimates.evaluation_for(turn), turn.moves))
    verdict = msg("Well found! This was the best move, and not the obvious one.")
    said = (reason.text, reason.line, verdict, 0)
    return Moment(turn.number, turn.start, turn.moves, turn.moves, *said, False)
