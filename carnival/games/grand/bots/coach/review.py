"""The review of one seat's game: the few turns that cost most, and one to be proud of."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach import estimates
from carnival.games.grand.bots.coach.reasons import Reason, reasons_for
from carnival.games.grand.bots.coach.turns import Moment, PlayedTurn, turns_of
from carnival.games.grand.bots.player import Moves
from carnival.games.grand.bots.rows import POINT, ROW
from carnival.games.grand.scoring import scorer
from carnival.text import Text, joined, msg, plural

MISTAKES = 3
_SUSPECTS, _ADMIRED = 7, 2  # the turns that are searched in depth
_WORTH_SAYING = 5 * POINT // 2
_SURE = POINT  # the least lead in every comparison
_LIKELIER = ROW // 12
_HARD_TO_FIND = 3 * POINT // 2


class Review(NamedTuple):
    mistakes: tuple[Moment, ...]  # in the order played
    praised: Moment | None


def review(
    match: Match, seat: int, progress: Callable[[int, int], object] = lambda done, of: None
) -> Thinking[Review]:
    """A glance at every turn finds the suspects, and a search judges those."""
    if not match.over:
        raise CarnivalError(msg("The review is for a finished game."))
    turns, glances = turns_of(match, seat), []
    steps = len(turns) + 6 * (_SUSPECTS + _ADMIRED)
    for turn in turns:
        glances.append((turn, (yield from estimates.glance(turn))))
        progress(len(glances), steps)
    found: list[tuple[int, Moment]] = []
    suspects = sorted(glances, key=lambda pair: -pair[1].loss)[:_SUSPECTS]
    admired = sorted(glances, key=lambda pair: -pair[1].rarity)[:_ADMIRED]
    praised = None
    for count, (turn, glance) in enumerate(suspects + admired, 1):
        if count <= len(suspects) and glance.loss >= _SURE:
            found += yield from _mistake(match, turn)
        elif count > len(suspects) and glance.rarity >= _HARD_TO_FIND and not praised:
            praised = yield from _praise(turn)
        progress(len(turns) + 6 * count, steps)
    worst = [moment for _, moment in sorted(found, key=lambda pair: -pair[0])[:MISTAKES]]
    return Review(tuple(sorted(worst, key=lambda moment: moment.turn)), praised)


def _advantage(turn: PlayedTurn, better: Moves, lines: tuple[str, ...] = ()) -> Reason | None:
    """Something that the better turn does and the played one does not, about these lines if any."""
    evaluation, matched = estimates.evaluation_for(turn), dict[str, int]()
    for reason in reasons_for(evaluation, turn.moves):
        matched[reason.kind] = max(reason.amount, matched.get(reason.kind, 0))
    reasons = [r for r in reasons_for(evaluation, better) if r.amount > matched.get(r.kind, 0)]
    used, saving = (sum(m.number for m in ms if m.verb == "cover") for ms in (turn.moves, better))
    if saving < used:
        reasons.append(Reason(msg("This keeps your {number} for later.", number=used), "number"))
    return min(reasons, key=lambda reason: reason.line not in lines, default=None)


def _mistake(match: Match, turn: PlayedTurn) -> Thinking[list[tuple[int, Moment]]]:
    """The turn with its cost, unless that is small, in doubt or cannot be put into words."""
    better, leads, chances = yield from estimates.compare(turn)
    lead = sum(leads) // len(leads)
    if min(leads) < _SURE or lead < _WORTH_SAYING:
        return []
    points, lines = (lead + POINT // 2) // POINT, tuple[str, ...]()
    verdict: Text = plural("This cost about {count} point.", "This cost about {count} points.", points)
    if chances:
        sheet = scorer.score(match.state.position).seats[0]
        missed = [pair for pair in zip(chances, sheet.progress, strict=True) if not pair[1].met]
        if not missed or max(missed)[0] < _LIKELIER:
            return []
        points, lines = 0, max(missed)[1].lines
        label = joined([entry.line.label for entry in sheet.entries if entry.line.id in lines], " + ")
        verdict = msg("This hurt your chances of the goal for {line}.", line=label)
    if not (reason := _advantage(turn, better, lines)):
        return []
    said = (reason.text, reason.line, verdict, points)
    return [(lead, Moment(turn.number, turn.start, turn.moves, better, *said, False))]


def _praise(turn: PlayedTurn) -> Thinking[Moment | None]:
    if max((yield from estimates.compare(turn)).leads) > _SURE // 4:
        return None
    reason = next(reasons_for(estimates.evaluation_for(turn), turn.moves))
    verdict = msg("Well found! This was the best move, and not the obvious one.")
    said = (reason.text, reason.line, verdict, 0)
    return Moment(turn.number, turn.start, turn.moves, turn.moves, *said, False)
