"""The one thing to do differently next time, read off the final sheet with no search."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.grand.bots.coach.aims import aim
from carnival.games.grand.bots.coach.costs import turns_of
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import replaced
from carnival.games.grand.scoring import remarks, scorer, solo
from carnival.games.grand.scoring.scorer import Sheet
from carnival.text import Text, joined, msg, plural

_IDLE = 4  # passes that make a habit


class Habit(NamedTuple):
    kind: str
    advice: Text
    fact: Text  # of this game
    figure: int  # the fact's first
    gain: int = 0  # what the fact says was to be had: goals with a solo card, or else points
    squares: int = 0


class _LooseEnd(NamedTuple):
    habit: Habit
    tied: Fairground  # the board with that work done
    work: int  # about how many turns it takes


def habit(match: Match, seat: int) -> Habit | None:
    """Nothing for whoever beat their rivals, or met their whole solo card."""
    sheet = scorer.score(match.state.position)
    own, position = sheet.seats[seat], sheet.position
    unclaimed = max(solo.finales_dealt(position.finale_level) - own.ground.finales, 0)
    if own.solo and not own.solo.missed and not unclaimed:
        return None
    if len(sheet.seats) > 1 and seat in sheet.winners:
        return None
    if (passes := sum(turn.has("pass") for turn in turns_of(match, seat))) >= _IDLE:
        fact = plural("You passed on {count} turn.", "You passed on {count} turns.", passes)
        return Habit("passes", msg("Use every number, even the 1."), fact, passes)
    # Claiming one moves the solo score by two.
    if own.solo and 2 * unclaimed > len(own.solo.missed):
        fact = plural(
            "You left {count} finale unclaimed, which counts like a missed goal.",
            "You left {count} finales unclaimed, and each counts like a missed goal.",
            unclaimed,
        )
        return Habit("finales", msg("Choose finales early, and play for them."), fact, unclaimed)
    costed = [_costed(end, position, seat) for end in _loose_ends(own.ground)]
    if paying := [end for end in costed if end.habit.gain > 0]:
        return max(paying, key=lambda end: end.habit.gain / end.work).habit
    return _weakest_line(sheet, seat)


def _loose_ends(ground: Fairground) -> Iterator[_LooseEnd]:
    if bare := [a for a in ground.attractions if not a & ground.all_tickets]:
        fact = plural(
            "{count} attraction ended with no ticket.",
            "{count} attractions ended with no ticket.",
            len(bare),
        )
        advice = msg("Send a guest past every attraction that you build.")
        tied = ground._replace(tickets=ground.tickets | sum(a & -a for a in bare))
        yield _LooseEnd(Habit("bare", advice, fact, len(bare), 0, sum(bare)), tied, len(bare))
    if unfilled := [a for a in ground.attractions if a & ~ground.all_tickets]:
        fact = plural(
            "{count} attraction ended with room for tickets.",
            "{count} attractions ended with room for tickets.",
            len(unfilled),
        )
        room, advice = ground.built & ~ground.all_tickets, msg("Fill attractions with tickets.")
        found = Habit("room", advice, fact, len(unfilled), 0, sum(unfilled))
        yield _LooseEnd(found, ground._replace(tickets=ground.tickets | room), room.bit_count())
    if count := ground.sites.bit_count():
        fact = plural("{count} site ended open.", "{count} sites ended open.", count)
        found = Habit("sites", msg("Lay only the sites that you will build on."), fact, count)
        tied = ground._replace(walkways=ground.walkways | ground.sites, sites=0)
        yield _LooseEnd(found._replace(squares=ground.sites), tied, (count + 1) // 2)
    if count := ground.guests.bit_count():
        fact = plural(
            "{count} guest stopped short of the Bigtop.",
            "{count} guests stopped short of the Bigtop.",
            count,
        )
        advice = msg("Keep a path open, and walk guests all the way to the Bigtop.")
        tied = ground._replace(guests=0, bigtop=ground.bigtop + count)
        work = sum(2 if row < 4 else 1 for _, row in grid.cells(ground.guests))
        yield _LooseEnd(Habit("guests", advice, fact, count, 0, ground.guests), tied, work)


def _costed(end: _LooseEnd, position: Position, seat: int) -> _LooseEnd:
    tied = position._replace(grounds=replaced(position.grounds, seat, end.tied))
    was, would = (scorer.result(table).players[seat] for table in (position, tied))
    gain = would.total - was.total
    cost = plural("That cost you {count} point.", "That cost you {count} points.", gain)
    if was.solo and would.solo:
        gain = would.solo.score - was.solo.score
        cost = plural("That cost you {count} goal.", "That cost you {count} goals.", gain)
    return end._replace(habit=end.habit._replace(fact=joined([end.habit.fact, cost]), gain=gain))


def _weakest_line(sheet: Sheet, seat: int) -> Habit:
    """The nearest goal that was missed, the line that the winner won by, or the poorest line."""
    own, city = sheet.seats[seat], sheet.city.id
    if missed := [row for row in own.progress if not row.met]:
        row = min(missed, key=lambda row: row.needed - row.points)
        short = row.needed - row.points
        line = next(entry.line for entry in own.entries if entry.line.id == row.lines[0])
        fact = plural(
            "You missed the goal for {line} by {count} point.",
            "You missed the goal for {line} by {count} points.",
            short,
            line=remarks.row_label(own, row),
        )
        return Habit(line.id, aim(city, line), fact, short)
    if len(sheet.seats) == 1:
        entry = min(own.entries, key=lambda entry: entry.points)
        fact = msg("Your poorest line was {line}.", line=entry.line.label)
        return Habit(entry.line.id, aim(city, entry.line), fact, 0)
    pairs = zip(sheet.seats[sheet.winners[0]].entries, own.entries, strict=True)
    lead, line = max(((a.points - b.points, a.line) for a, b in pairs), key=lambda pair: pair[0])
    fact = plural(
        "The winner made {count} more point for {line}.",
        "The winner made {count} more points for {line}.",
        lead,
        line=line.label,
    )
    return Habit(line.id, aim(city, line), fact, lead)
