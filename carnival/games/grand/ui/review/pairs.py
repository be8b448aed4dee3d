"""Two Fairgrounds side by side: a turn and a better one, or two finished games."""

from collections.abc import Sequence

from carnival.core.match import Match
from carnival.games.grand import about
from carnival.games.grand.bots.coach.habits import Habit
from carnival.games.grand.bots.coach.review import Moment
from carnival.games.grand.lines.pieces import FINALES
from carnival.games.grand.model.grid import SQUARES, groups, union
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.games.grand.ui.board.fairground import PLAIN, board
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.text import Text, joined, listed, msg
from carnival.web.html import Html, h


def turn_pair(match: Match, moment: Moment) -> Html:
    """A move that the coach would have made too stands beside the board as it was before."""
    start = match.states[moment.start]
    if moment.better == moment.played:
        before = _figure("before", msg("Before"), "", start, start.seat)
        return h.div["review-pair"](before, _turn("better", msg("Your move"), start, moment.played))
    return h.div["review-pair"](
        _turn("played", msg("Your move"), start, moment.played),
        _turn("better", msg("A better move"), start, moment.better),
    )


def ends_pair(match: Match, par: Match) -> Html:
    return h.div["review-pair"](
        _end("played", msg("Your Fairground"), match), _end("better", msg("The hard bot's"), par)
    )


def habit_board(match: Match, seat: int, habit: Habit) -> Html:
    overlay = Overlay(groups=tuple(map(Group, groups(habit.squares))), dim=bool(habit.squares))
    drawn = _figure("played", msg("Your Fairground"), "", match.state, seat, overlay)
    return h.div["review-pair alone"](drawn)


def _end(kind: str, title: Text, match: Match) -> Html:
    seat = sheet_for(match.state.position).seats[0]
    met = sum(row.met for row in seat.progress)
    goals = bool(seat.solo) and msg("{met} of {count} goals", met=met, count=len(seat.progress))
    claimed = bool(match.state.deal.finale_level) and FINALES.counted(seat.ground.finales)
    facts = goals, claimed, about.points(seat.total), seat.title and seat.title.words
    return _figure(kind, title, joined(facts, " · "), match.state, 0)


def deeds(start: State, moves: Sequence[Move]) -> Text:
    """The number and all that was done with it, minis too."""
    draft = TurnDraft.begin(start, moves)
    told = story.tell(draft.turn)
    done = [deed for deed, _ in told.deeds]
    if draft.blind and not any(move.verb == "lay" for move in moves):
        done.insert(0, msg("Drew a foundation blind"))
    return joined([told.number > 0 and msg("Number {number}", number=told.number), *done], " · ")


def _turn(kind: str, title: Text, start: State, moves: Sequence[Move]) -> Html:
    draft = TurnDraft.begin(start, moves)
    gains = [gain.text for gain in story.tell(draft.turn).gains]
    earned = bool(gains) and msg("Earned {gains}", gains=listed(gains))
    caption = joined([deeds(start, moves), earned], " · ")
    shown = story.played_out(draft.turn)
    changed = (Group(shown.last),) if shown.last else ()
    walked = union(SQUARES.get(spot, 0) for spot in shown.walk)
    overlay = Overlay(walked, groups=changed, arrows=(shown.walk,), dim=bool(changed or walked))
    return _figure(kind, title, caption, draft.state, start.seat, overlay)


def _figure(
    kind: str, title: Text, caption: Text, state: State, seat: int, overlay: Overlay = PLAIN
) -> Html:
    drawn = board(state.grounds[seat], overlay, key=kind, label=title, pack=state.deal.pack)
    return h.figure[kind](h.h3(title), h.div["fitted"](drawn), h.figcaption(caption))
