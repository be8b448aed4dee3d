"""The review of one seat's turns: the few that cost most, and one to be proud of."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach import costs
from carnival.games.grand.bots.coach.guide import guide
from carnival.games.grand.bots.coach.reasons import Reason, reasons_for
from carnival.games.grand.bots.context import TURNS
from carnival.games.grand.bots.player import Moves
from carnival.games.grand.bots.rows import POINT, ROW
from carnival.games.grand.model.moves import Move
from carnival.games.grand.rules import game
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import remarks, scorer
from carnival.games.grand.scoring.scorer import SeatSheet
from carnival.text import Text, msg, plural

MISTAKES = 3
_SUSPECTS, _ADMIRED = 7, 2  # the turns that are searched in depth
_BEFORE_SOLVING = 2  # findings: solving the ending is the slowest part, so it waits
_WORTH_SAYING = 5 * POINT // 2
_DOUBT = POINT // 10  # a forecast errs more for each turn that is still to come
_SURE = POINT  # the least lead in every comparison
_LIKELIER = ROW // 12
_HARD_TO_FIND = 3 * POINT // 2
_SEARCH_STEPS = 6  # a search takes about as long as this many glances
_BLIND_DRAW = Move("take", 1)


class Moment(NamedTuple):
    """A turn that the review speaks of."""

    turn: int  # from 1
    start: int  # its place in `match.states`
    played: Moves
    better: Moves  # from the same state, and no further than a blind draw
    reason: Text  # what is good about `better`
    line: str  # the scoring line that the reason speaks of, or ""
    verdict: Text
    points: int = 0  # what it cost, or 0 where the verdict names a goal
    goal: tuple[str, ...] = ()  # the lines of that goal
    exact: bool = False


class Review(NamedTuple):
    mistakes: tuple[Moment, ...] = ()  # in the order found, which is about the worst first
    praised: Moment | None = None

    def allows(self, moment: Moment) -> bool:
        """No move is spoken of twice: the review would repeat itself, or advise what it faulted."""
        deeds = _deeds(moment.played + moment.better)
        return not any(deeds & _deeds(said.played + said.better) for said in self.mistakes)

    def noting(self, moment: Moment | None) -> "Review":
        if moment and len(self.mistakes) < MISTAKES and self.allows(moment):
            return Review((*self.mistakes, moment))
        return self


def review(
    match: Match,
    seat: int,
    progress: Callable[[int, int], object] = lambda done, of: None,
    so_far: Callable[[Review], object] = lambda found: None,
) -> Thinking[Review]:
    """A glance at each turn finds a few for a search to judge. The last turns are solved."""
    if not match.over:
        raise CarnivalError(msg("The review is for a finished game."))
    turns, glances, found = costs.turns_of(match, seat), [], Review()
    sheet = scorer.score(match.state.position).seats[seat]
    steps = len(turns) + _SEARCH_STEPS * (_SUSPECTS + _ADMIRED)
    early = turns[: -2 if len(match.setup.seats) == 1 else -1]
    for turn in early:
        glances.append(((yield from costs.glance(turn)), turn))
        progress(len(glances), steps)
    glances.sort(key=lambda pair: -pair[0].loss - _DOUBT * pair[1].ordinal)
    suspects = [turn for glance, turn in glances[:_SUSPECTS] if glance.loss >= _SURE]
    if sheet.solo and not sheet.solo.missed:
        suspects = []  # an estimate could name no goal
    for most in _BEFORE_SOLVING, MISTAKES:
        while suspects and len(found.mistakes) < most:
            so_far(found := found.noting((yield from _estimated_cost(suspects.pop(0), sheet))))
            progress(len(turns) + _SEARCH_STEPS * (_SUSPECTS - len(suspects)), steps)
        if most == _BEFORE_SOLVING:
            for ends in (yield from costs.exact(turns, match.state)):
                if all(said.start != ends.turn.start for said in found.mistakes):
                    so_far(found := found.noting(_exact_cost(ends, sheet)))
    for glance, turn in sorted(glances, key=lambda pair: -pair[0].rarity)[:_ADMIRED]:
        if glance.rarity >= _HARD_TO_FIND and not found.praised:
            praised = yield from _praise(turn, match.hints > 0)
            found = found._replace(praised=praised if praised and found.allows(praised) else None)
    progress(steps, steps)
    return found


def _deeds(moves: Moves) -> set[Move]:
    return {move for move in moves if move.verb in ("lay", "build", "walk", "bigtop")}


def _advantage(turn: Turn, better: Moves, lines: tuple[str, ...] = ()) -> Reason | None:
    """Something that the better turn does and the played one does not, for these lines if any."""
    evaluation, matched = costs.evaluation_for(turn), dict[str, int]()
    for reason in reasons_for(evaluation, turn):
        matched[reason.kind] = max(reason.amount, matched.get(reason.kind, 0))
    other = Turn.of(turn.before, better)
    reasons = [r for r in reasons_for(evaluation, other) if r.amount > matched.get(r.kind, 0)]
    if other.covered < turn.covered:
        reasons.append(Reason(msg("Keeps your {number} for later.", number=turn.covered), "number"))
    return next((reason for reason in reasons if not lines or reason.line in lines), None)


def _exact_cost(ends: costs.Endings, final: SeatSheet) -> Moment | None:
    """A goal or a finale is named only if the real game ended without it."""
    turn, better = ends.turn, ends.better
    best, played = (scorer.score(end).seats[turn.seat] for end in (ends.best, ends.played))
    points, goal = best.total - played.total, tuple[str, ...]()
    if _BLIND_DRAW in better:  # that would be hindsight
        return None
    if best.solo and played.solo:
        if best.solo.score <= played.solo.score:
            return None
        rows = zip(best.progress, played.progress, final.progress, strict=True)
        if lost := next((row for row, a, b in rows if row.met and not (a.met or b.met)), None):
            goal, label = lost.lines, remarks.row_label(best, lost)
            verdict = msg("A better move here could have won you the goal for {line}.", line=label)
        elif best.ground.finales > max(played.ground.finales, final.ground.finales):
            goal, verdict = ("finale",), msg("A better move here could have won you a finale.")
        else:
            return None
    elif points > 0:
        verdict = plural(
            "Your move cost exactly {count} point.",
            "Your move cost exactly {count} points.",
            points,
        )
    else:
        return None
    pairs = zip(best.entries, played.entries, strict=True)
    gains = [(one.points - own.points, one.line) for one, own in pairs]
    line = max(gains, key=lambda gain: (gain[1].id in goal, gain[0]))[1]
    leads = msg("Leads to more points for {line}.", line=line.label)
    reason = _advantage(turn, better, goal or (line.id,)) or Reason(leads, "", line=line.id)
    moment = _moment(turn, better, reason, verdict)
    return moment._replace(points=0 if goal else points, goal=goal, exact=True)


def _estimated_cost(turn: Turn, final: SeatSheet) -> Thinking[Moment | None]:
    """Nothing if the cost is small, in doubt or cannot be put into words."""
    doubt = _DOUBT * (TURNS - turn.ordinal)

    def holds(found: costs.Comparison) -> object:
        return min(found.leads) >= _SURE + doubt // 2 and _in_words(turn, found, final)

    found = yield from costs.compare(turn, holds)
    if not found or found.lead < _WORTH_SAYING + doubt:
        return None
    return _in_words(turn, found, final)


def _in_words(turn: Turn, found: costs.Comparison, final: SeatSheet) -> Moment | None:
    better, lead, chances = found.better, found.lead, found.chances
    if not chances:
        points, reason = (lead + POINT // 2) // POINT, _advantage(turn, better)
        verdict = plural(
            "By the end of the game, your move cost about {count} point.",
            "By the end of the game, your move cost about {count} points.",
            points,
        )
        return reason and _moment(turn, better, reason, verdict)._replace(points=points)
    # No player would fault a turn for a goal that it was plainly a step towards.
    served = {reason.line for reason in reasons_for(costs.evaluation_for(turn), turn)}
    for likelier, row in sorted(zip(chances, final.progress, strict=True), key=lambda x: -x[0]):
        hurt = likelier >= _LIKELIER and not row.met and served.isdisjoint(row.lines)
        if hurt and (reason := _advantage(turn, better, row.lines)):
            label = remarks.row_label(final, row)
            verdict = msg("Your move hurt your chances of the goal for {line}.", line=label)
            return _moment(turn, better, reason, verdict)._replace(goal=row.lines)
    return None


def _praise(turn: Turn, guided: bool) -> Thinking[Moment | None]:
    """A record counts guided turns but does not say which, so with any, no offer is praised."""
    if guided:
        offers = (yield from guide(game.view(turn.before, turn.seat))).offers
        if any(_deeds(offer.moves) & _deeds(turn.moves) for offer in offers):
            return None
    if not (yield from costs.compare(turn, lambda found: max(found.leads) <= _SURE // 4)):
        return None
    reason = next(reasons_for(costs.evaluation_for(turn), turn))
    verdict = msg("Well found! This was the best move, and not the obvious one.")
    return _moment(turn, turn.moves, reason, verdict)


def _moment(turn: Turn, better: Moves, reason: Reason, verdict: Text) -> Moment:
    return Moment(turn.ordinal, turn.start, turn.moves, better, reason.text, reason.line, verdict)
