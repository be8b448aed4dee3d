"""Why a turn is good. A reason names a scoring line only if the city in hand pays for it."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.games.grand.bots.evaluation import prospects, terrain
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.rows import MALLETS
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import solo
from carnival.text import Text, joined, msg, plural

# For moves whose worth is not on the board yet, most telling first.
_BY_VERB = {
    "lay": msg("Adds ground to build and walk on."),
    "take": msg("Draws a surprise tile, for only a low number."),
    "keep": msg("Keeps the tile that suits you."),
    "reserve": msg("Sets an attraction aside for you."),
    "sweep": msg("Deals new foundations."),
    "refill": msg("Brings another guest for free."),
    "walk": msg("Moves a guest into place for later."),
    "pick": msg("Adds an attraction."),
    "pass": msg("Passes, and spoils nothing."),
}
_GOES_ON = msg("Finishes your turn.")
_BY_SIZES = ("missing-sizes", "variety")
_COLLECTING = {
    "sets": msg("Adds another of a size that you have, towards a set."),
    "variety": msg("Adds a size that you lack."),
}
_FOR_LATER = ("lane", "later", "reach", "height", "room", "nearer", "mini")  # kinds of reason
# What else a walk can change.
_NOT_TICKETS = ("guests", "barkers", "entry", "bigtop", "peanuts", "finales", "tricks", "bonuses")
_SMALL = 3  # squares of an attraction
_CROWD = 3  # guests: enough for any city to pay for them in the Bigtop


class Reason(NamedTuple):
    text: Text
    kind: str  # of two turns with a reason of one kind, the one with more `amount` does it better
    amount: int = 1
    line: str = ""  # the scoring line that it serves


def reasons_for(evaluation: Evaluation, turn: Turn) -> Iterator[Reason]:
    """All that is good about a turn, best first. There is always one."""
    good = _Merits(evaluation, turn)
    if not turn.covered and turn.has("pave", "dig"):
        text = msg("For free, your mini tile turns this walkway into a site.")
        if turn.has("pave"):
            text = msg("For free, your mini tile turns this site into a walkway.")
        yield Reason(text, "pave", line=next((reason.line for reason in good.small()), ""))
        return
    last = not turn.after.turns_left(turn.seat)
    for kind in good.cards, good.lane, good.built, good.guests, good.room, good.small:
        yield from (one for one in kind() if not (last and one.kind.startswith(_FOR_LATER)))
    verb = next(filter(turn.has, _BY_VERB), "")
    yield Reason(_BY_VERB.get(verb, _GOES_ON), verb)


def clowns_added(count: int) -> Text:
    return plural(
        "Your high number adds {count} clown.", "Your high number adds {count} clowns.", count
    )


def _lanes(ground: Fairground) -> terrain.Lanes:
    return terrain.lanes(ground.walkways & ~ground.barkers, ground.empty)


def _row(squares: int) -> int:
    """The highest one's, from 1."""
    return squares.bit_length() + 7 >> 3


def _filled(ground: Fairground, squares: int) -> Fairground:
    return ground._replace(tickets=ground.tickets | squares & ~ground.golden)


class _Merits:
    def __init__(self, evaluation: Evaluation, turn: Turn) -> None:
        self.evaluation, self.context, self.turn = evaluation, evaluation.context, turn
        self.state, self.before, self.after = turn.after, turn.old, turn.new
        self.new_squares = self.after.built & ~self.before.built
        scorer = self.context.scorer
        rows = solo.progress(scorer.position, scorer.points(self.before))
        self.wanting = [line for row in rows if not row.met for line in row.lines]

    def _gains(self, start: Fairground, end: Fairground) -> dict[str, int]:
        """Lines that gain, most first; alone, those whose goals want points come before others."""
        old, new = self.context.scorer.points(start), self.context.scorer.points(end)
        ranked = sorted(old, key=lambda line: (line not in self.wanting, old[line] - new[line]))
        return {x: new[x] - old[x] for x in ranked if new[x] > old[x] and x != MALLETS}

    def _serving(self, text: Text, kind: str, amount: int, end: Fairground) -> Iterator[Reason]:
        """For each line that would gain, were the work carried on to this Fairground."""
        for line in self._gains(self.after, end):
            yield Reason(text, kind, amount, line)

    def _homeward(self, text: Text, kind: str, amount: int = 1) -> Iterator[Reason]:
        crowded = self.after._replace(bigtop=self.after.bigtop + _CROWD)
        yield from self._serving(text, kind, amount, crowded)
        yield Reason(text, kind, amount)

    def _paid(self, text: Text, kind: str, amount: int, end: Fairground) -> Iterator[Reason]:
        """For each line that gains now. A solo card is counted in things to do, not in points."""
        whole = self._gains(self.before, self.after)
        for line in filter(whole.__contains__, self._gains(self.before, end)):
            worth = plural("{count} point for {line}.", "{count} points for {line}.", whole[line])
            worth = worth.filled(line=self.context.lines[line].label)
            yield Reason(joined([text, not self.context.rows and worth]), kind, amount, line)

    def _collecting(self, piece: int) -> str:
        """The base game pays nothing for one attraction, but each is a step to one of two lines."""
        if "variety" not in self.context.lines:
            return ""
        sizes = [other.bit_count() for other in self.after.attractions if other != piece]
        return "sets" if piece.bit_count() in sizes else "variety"

    def cards(self) -> Iterator[Reason]:
        gains = self._gains(self.before, self.after)
        for card in self.turn.gains.finales:
            text = msg("Claims a finale: {card}.", card=FINALES[card].name)
            yield Reason(text, card, line="finale")
        for card in self.turn.gains.tricks:
            text = msg("Earns a trick: {card}.", card=TRICKS[card].name)
            yield Reason(text, card, line="tricks" if "tricks" in gains else "")

    def lane(self) -> Iterator[Reason]:
        was, now = (_lanes(ground).reached & terrain.TOP for ground in (self.before, self.after))
        if now and not was:
            yield from self._homeward(msg("Opens a path to the Bigtop."), "lane")

    def built(self) -> Iterator[Reason]:
        squares, after = self.new_squares, self.after
        if not squares:
            return
        clowns = (after.clowns & squares).bit_count()
        if grid.beside(squares) & after.walkways and not squares & after.all_tickets:
            one = self._gains(after, _filled(after, squares & -squares))
            for line, points in self._gains(after, _filled(after, squares)).items():
                text = msg("Full of tickets, it will score for {line}.")
                if line in one:
                    text = msg("With a ticket, it will score for {line}.")
                    if line in _BY_SIZES:
                        text = msg("With a ticket, it gives you a new size.")
                if line != "tickets":  # any attraction would do for that
                    label = self.context.lines[line].label
                    yield Reason(text.filled(line=label), f"later {line}", points, line)
        if line := self._collecting(squares):
            yield Reason(_COLLECTING[line], f"later {line}", line=line)
        if clowns:
            yield Reason(clowns_added(clowns), "clowns", clowns, "clowns")

    def guests(self) -> Iterator[Reason]:
        before, after, new = self.before, self.after, self.turn.new_tickets
        if after.bigtop > before.bigtop:
            text, end = msg("Brings a guest into the Bigtop."), before._replace(bigtop=after.bigtop)
            yield from self._paid(text, "bigtop", 1, end._replace(guests=after.guests))
            yield from self._homeward(text, "bigtop")
        if new:
            yield from self._tickets()
        if after.barkers != before.barkers:
            text = msg("Gets a barker, so guests walk further.")
            yield from self._paid(text, "barker", 1, before._replace(barkers=after.barkers))
            if self.context.golden:
                gilding = msg("Gets a barker, for golden tickets.")
                line = "golden-tickets" if "golden-tickets" in self.context.lines else ""
                yield Reason(gilding, "barker", 1, line)
            yield Reason(text, "barker")

    def _tickets(self) -> Iterator[Reason]:
        before, after, new = self.before, self.after, self.turn.new_tickets
        kind, count = "tickets", new.bit_count()
        text = plural("Earns {count} ticket.", "Earns {count} tickets.", count)
        if new & after.golden:
            kind, count = "golden", (new & after.golden).bit_count()
            text = plural("Earns {count} golden ticket.", "Earns {count} golden tickets.", count)
        sold = after._replace(**{part: getattr(before, part) for part in _NOT_TICKETS})
        for attraction in sorted((a for a in after.attractions if a & new), key=self._room_on):
            yield from self._filling(attraction, text, kind, count)
        yield from self._paid(text, kind, count, sold)
        firsts = [a for a in after.attractions if a & new and not a & before.all_tickets]
        yield Reason(text, kind, count, self._collecting(firsts[0]) if firsts else "")

    def _room_on(self, attraction: int) -> int:
        return (attraction & ~self.after.all_tickets).bit_count()

    def _filling(self, attraction: int, text: Text, kind: str, count: int) -> Iterator[Reason]:
        """Only in a city that pays for an attraction's last ticket."""
        bare = self.after._replace(
            tickets=self.after.tickets & ~attraction, golden=self.after.golden & ~attraction
        )
        nearly = _filled(bare, attraction & attraction - 1)
        last = self._gains(nearly, _filled(bare, attraction))
        said: Text = msg("Fills an attraction with tickets.")
        if room := self._room_on(attraction):
            more = plural(
                "{count} more fills the attraction.", "{count} more fill the attraction.", room
            )
            said = joined([text, more])
        if "attractions" in last and attraction.bit_count() > 1:
            yield Reason(said, kind, count, "attractions")

    def room(self) -> Iterator[Reason]:
        """What new sites and walkways make possible."""
        before, after = self.before, self.after
        supply, plan = self.context.node(self.state).supply, self.evaluation.accumulator.plan
        had, pieces = plan(before.sites, supply).pieces, plan(after.sites, supply).pieces
        # More room for a small attraction is no reason while there is some already.
        enough = min(max(map(int.bit_count, had), default=0), _SMALL)
        fresh = [p for p in pieces if p & ~before.sites and p.bit_count() > enough]
        piece = max(fresh, key=int.bit_count, default=0)
        if piece.bit_count() > _SMALL:
            yield from self._room_for(piece)
        was, now = _lanes(before), _lanes(after)
        served, serving = prospects.served_by(before, was), prospects.served_by(after, now)
        bare = [a for a in before.attractions if not a & after.all_tickets]
        if found := [a for a in bare if grid.beside(a) & serving and not grid.beside(a) & served]:
            text = plural(
                "Lets guests reach {count} more attraction.",
                "Lets guests reach {count} more attractions.",
                len(found),
            )
            yield from self._serving(text, "reach", len(found), _filled(after, sum(found)))
        if (row := _row(now.reached)) > _row(was.reached) and now.hoped & terrain.TOP:
            yield from self._homeward(msg("Extends your path towards the Bigtop."), "height", row)
        if 0 < piece.bit_count() <= _SMALL:
            yield from self._room_for(piece)

    def _room_for(self, piece: int) -> Iterator[Reason]:
        after, size = self.after, piece.bit_count()
        text = msg("Makes room for an attraction of size {size}.", size=size)
        built = after._replace(sites=after.sites ^ piece, attractions=(*after.attractions, piece))
        yield from self._serving(text, "room", size, _filled(built, piece))
        yield Reason(text, "room", size, self._collecting(piece))

    def small(self) -> Iterator[Reason]:
        before, after, scorer = self.before, self.after, self.context.scorer
        covered = scorer.scene(before).mallets - scorer.scene(after).mallets
        points = scorer.points
        if covered > 0 and points(after).get(MALLETS, 0) >= points(before).get(MALLETS, 1):
            text = plural("Covers {count} mallet.", "Covers {count} mallets.", covered)
            yield Reason(text, "mallets", covered, MALLETS)
        # A first game shows no cards in round 1.
        shown = self.context.finales and self.state.round > 1
        for card in awards.open_finales(self.state) if shown else ():
            goal = FINALES[card].goal
            if (have := goal.progress(after)) > goal.progress(before):
                text = msg("Brings {card} nearer: {step} of {steps}.", card=FINALES[card].name)
                yield Reason(text.filled(step=have, steps=goal.target), card, have, "finale")
        if (peanuts := after.peanuts - before.peanuts) > 0:
            text = plural("Earns {count} peanut.", "Earns {count} peanuts.", peanuts)
            yield Reason(text, "peanuts", peanuts, "peanuts" * ("peanuts" in self.context.lines))
        if after.spare_minis > before.spare_minis:
            yield Reason(msg("Brings a mini tile, to change one square later."), "mini")
        arrived, left = after.guests & ~before.guests, before.guests & ~after.guests
        if arrived and (rows := _row(arrived) - _row(left)) > 0:
            yield from self._homeward(msg("Takes a guest nearer the Bigtop."), "nearer", rows)
        for line in self._gains(before, after):
            text = msg("Scores for {line}.", line=self.context.lines[line].label)
            yield Reason(text, f"now {line}", 1, line)
