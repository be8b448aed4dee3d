"""Why a turn is good, as a player might say it. Every figure is pieces, or a line's own points."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from carnival.games.grand.bots.evaluation import prospects, terrain
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.rows import MALLETS
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.scoring import solo
from carnival.text import Text, joined, msg, plural

# For moves whose worth is not on the board, most telling first.
_BY_VERB = {
    "lay": msg("This tile fits your Fairground best."),
    "take": msg("No tile that you can reach fits well, so try your luck with the stack."),
    "keep": msg("This tile fits your Fairground best."),
    "reserve": msg("This attraction suits the sites that you have."),
    "sweep": msg("These tiles fit your Fairground badly, so deal new ones."),
    "refill": msg("This puts another guest on your Entry for free."),
    "barker": msg("A barker here keeps out of your guests' way."),
    "pave": msg("This gives your guests another walkway."),
    "dig": msg("This gives you another site to build on."),
    "walk": msg("This puts the guest in a better place for your next move."),
    "pick": msg("This attraction suits the sites that you have."),
    "pass": msg("Anything else would cost you more than it earns."),
}
_SMALL = 3  # squares of an attraction
_NOTHING_MORE = msg("Nothing more would help you this turn.")


class Reason(NamedTuple):
    text: Text
    kind: str  # of two turns with a reason of one kind, the one with more `amount` does it better
    amount: int = 1
    squares: int = 0
    line: str = ""


def reasons_for(evaluation: Evaluation, moves: tuple[Move, ...]) -> Iterator[Reason]:
    """All that is good about moves from the evaluation's view, best first. There is always one."""
    turn = _Turn(evaluation, moves)
    for kind in turn.cards, turn.lane, turn.built, turn.guests, turn.points, turn.room, turn.small:
        yield from kind()
    verbs = {move.verb for move in moves}
    verb = next((verb for verb in _BY_VERB if verb in verbs), "")
    yield Reason(_BY_VERB.get(verb, _NOTHING_MORE), verb)


def _gained(before: int, after: int) -> int:
    return (after & ~before).bit_count()


def _mallets(ground: Fairground) -> int:
    return ground.sites.bit_count() + ground.large_mallets


def _lanes(ground: Fairground) -> terrain.Lanes:
    return terrain.lanes(ground.walkways & ~ground.barkers, ground.empty)


class _Turn:
    """What some moves do to one Fairground."""

    def __init__(self, evaluation: Evaluation, moves: tuple[Move, ...]) -> None:
        self.evaluation, self.context = evaluation, evaluation.context
        self.view, self.seat = self.context.view, self.context.seat
        self.state = reduce(apply, moves, self.view)
        self.before, self.after = self.view.ground, self.state.grounds[self.seat]
        self.new_tickets = self.after.all_tickets & ~self.before.all_tickets
        self.new_squares = self.after.built & ~self.before.built

    def cards(self) -> Iterator[Reason]:
        had = self.before.tricks + self.view.hand.finales
        for card in self.after.tricks + self.state.hands[self.seat].finales:
            if card not in had:
                name, line = (
                    (TRICKS[card].name, "tricks")
                    if card in TRICKS
                    else (FINALES[card].name, "finale")
                )
                text = msg("This wins you a card: {card}.", card=name)
                yield Reason(text, card, line=line if line in self.context.lines else "")

    def lane(self) -> Iterator[Reason]:
        was, now = _lanes(self.before).reached, _lanes(self.after).reached
        if now & terrain.TOP and not was & terrain.TOP:
            text = plural(
                "This opens a lane to the Bigtop for {count} guest.",
                "This opens a lane to the Bigtop for {count} guests.",
                (self.after.guests & now).bit_count() + self.after.entry,
            )
            yield Reason(text, "lane", squares=now)

    def _gains(self, start: Fairground, end: Fairground) -> list[tuple[str, int]]:
        """Lines that gain, most first; alone, those whose goals want points come before others."""
        scorer = self.context.scorer
        old, new = scorer.points(start), scorer.points(end)
        rows = solo.progress(scorer.position, old)
        wanting = [line for row in rows if not row.met for line in row.lines]
        gains = [(line, new[line] - old[line]) for line in old if line != MALLETS]
        gains.sort(key=lambda gain: (gain[0] not in wanting, -gain[1]))
        return [gain for gain in gains if gain[1] > 0]

    def built(self) -> Iterator[Reason]:
        squares, after = self.new_squares, self.after
        if not squares or squares & after.all_tickets or not grid.beside(squares) & after.walkways:
            return
        one = after._replace(tickets=after.tickets | squares & -squares)
        # Only lines that want this attraction, and not those that count any ticket.
        gains = [gain for gain in self._gains(self.before, one) if gain[0] != "tickets"]
        for line, points in gains:
            text = plural(
                "With a ticket on it, this earns {count} point for {line}.",
                "With a ticket on it, this earns {count} points for {line}.",
                points,
                line=self.context.lines[line].label,
            )
            yield Reason(text, f"later {line}", points, squares, line)
        full = after._replace(tickets=after.tickets | squares)
        for line, points in self._gains(self.before, full):
            text = plural(
                "Full of tickets, this earns {count} point for {line}.",
                "Full of tickets, this earns {count} points for {line}.",
                points,
                line=self.context.lines[line].label,
            )
            if line != "tickets" and not gains:
                yield Reason(text, f"full {line}", points, squares, line)

    def _deed(self) -> Reason | None:
        if self.after.bigtop > self.before.bigtop:
            return Reason(msg("This brings a guest into the Bigtop."), "bigtop")
        if golden := _gained(self.before.golden, self.after.golden):
            text = plural(
                "This earns {count} golden ticket.", "This earns {count} golden tickets.", golden
            )
            return Reason(text, "golden", golden, self.new_tickets)
        if count := self.new_tickets.bit_count():
            text = plural("This earns {count} ticket.", "This earns {count} tickets.", count)
            return Reason(text, "tickets", count, self.new_tickets)
        if barker := self.after.barkers & ~self.before.barkers:
            text = msg("This gets you a barker, so every guest walks a step further.")
            return Reason(text, "barker", 1, barker)
        return None

    def guests(self) -> Iterator[Reason]:
        if deed := self._deed():
            for line, points in self._gains(self.before, self.after):
                worth = plural(
                    "That makes {count} more point for {line}.",
                    "That makes {count} more points for {line}.",
                    points,
                    line=self.context.lines[line].label,
                )
                yield Reason(joined([deed.text, worth]), f"now {line}", points, deed.squares, line)
            yield deed

    def points(self) -> Iterator[Reason]:
        for line, points in self._gains(self.before, self.after):
            text = plural(
                "This earns {count} point for {line}.",
                "This earns {count} points for {line}.",
                points,
                line=self.context.lines[line].label,
            )
            yield Reason(text, f"now {line}", points, self.new_squares, line)

    def room(self) -> Iterator[Reason]:
        """What new sites and walkways make possible."""
        before, after = self.before, self.after
        supply = self.context.node(self.state).supply
        had, pieces = (
            self.evaluation.accumulator.plan(ground.sites, supply).pieces
            for ground in (before, after)
        )
        # More room for a small attraction is no reason while there is some already.
        enough = min(max(map(int.bit_count, had), default=0), _SMALL)
        fresh = [p for p in pieces if p & ~before.sites and p.bit_count() > enough]
        piece = max(fresh, key=int.bit_count, default=0)
        text = msg("This makes room for an attraction of size {size}.", size=piece.bit_count())
        room = [Reason(text, "room", piece.bit_count(), piece)] if piece else []
        if piece.bit_count() > _SMALL:
            yield room.pop()
        was, now = _lanes(before), _lanes(after)
        served, serving = prospects.served_by(before, was), prospects.served_by(after, now)
        bare = [a for a in before.attractions if not a & after.all_tickets]
        if found := [a for a in bare if grid.beside(a) & serving and not grid.beside(a) & served]:
            text = plural(
                "This lets your guests reach {count} attraction that has no ticket yet.",
                "This lets your guests reach {count} attractions that have no ticket yet.",
                len(found),
            )
            yield Reason(text, "reach", len(found), sum(found))
        if (row := _row(now.reached)) > _row(was.reached) and now.hoped & terrain.TOP:
            text = msg("This takes your lane up to row {row}, on its way to the Bigtop.", row=row)
            yield Reason(text, "height", row, now.reached)
        yield from room

    def small(self) -> Iterator[Reason]:
        before, after = self.before, self.after
        if clowns := _gained(before.clowns, after.clowns):
            text = plural("This brings {count} clown.", "This brings {count} clowns.", clowns)
            yield Reason(text, "clowns", clowns, after.clowns ^ before.clowns)
        if (peanuts := after.peanuts - before.peanuts) > 0:
            text = plural("This earns {count} peanut.", "This earns {count} peanuts.", peanuts)
            yield Reason(text, "peanuts", peanuts)
        covered = before.sites & ~after.sites | before.empty & ~after.empty
        if (count := _mallets(before) - _mallets(after)) > 0:
            text = plural("This covers {count} mallet.", "This covers {count} mallets.", count)
            yield Reason(text, "mallets", count, covered)
        if after.spare_minis > before.spare_minis:
            yield Reason(msg("A mini foundation can mend a lane or cover a mallet later."), "mini")
        arrived, left = after.guests & ~before.guests, before.guests & ~after.guests
        if arrived and (rows := _row(arrived) - _row(left)) > 0:
            text = plural(
                "This takes a guest {count} row nearer the Bigtop.",
                "This takes a guest {count} rows nearer the Bigtop.",
                rows,
            )
            yield Reason(text, "nearer", rows, arrived)


def _row(squares: int) -> int:
    """The highest one's, from 1."""
    return squares.bit_length() + 7 >> 3
