"""Why a turn is good, in one line. Every figure comes from the city's own scoring lines."""

from typing import NamedTuple

from carnival.games.grand.bots.evaluation import terrain
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.rows import MALLETS
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.actions import building
from carnival.games.grand.scoring import solo
from carnival.text import plural, plus

_DEEDS = {
    "bigtop": "Brings a guest into the Bigtop",
    "barker": "Stands your barker",
    "ticket": "Places a ticket",
    "light": "Places a ticket",
    "clowns": "Adds clowns",
    "pave": "Paves a square",
    "dig": "Makes a site",
    "return": "Returns tickets",
    "give": "Returns tickets",
    "claim": "Claims the size bonus",
}
# For moves that no scoring line feels yet.
_PLAIN = {
    "take": "A tile drawn blind is likely to serve you better than anything on show.",
    "sweep": "Fresh foundations are likely to suit you better than these.",
    "spare": "A mini foundation can cover a mallet later.",
    "reserve": "This attraction suits the sites and sizes that you need.",
    "refill": "Another guest is worth more to you than a barker.",
    "pass": "Anything else would cost more than it could earn.",
    "end": "Nothing more would help this turn.",
    "skip": "You are no worse off without it.",
}


class Reason(NamedTuple):
    text: str
    line: str = ""


class _Change:
    """What some moves did to one Fairground."""

    def __init__(self, evaluation: Evaluation, after: State, moves: tuple[Move, ...]) -> None:
        self.evaluation, self.context, self.state = evaluation, evaluation.context, after
        self.before, self.after = self.context.view.ground, after.grounds[self.context.seat]
        self.verbs = [move.verb for move in moves]
        self.points = self.context.scorer.points

    def reason(self) -> Reason:
        deed = self._deed()
        found = self._goal(deed) or self._earned(deed) or self._prepared(deed)
        plain = [_PLAIN[verb] for verb in _PLAIN if verb in self.verbs]
        if found:
            return found
        return Reason(f"{deed}, which keeps the most open for later." if deed else plain[0])

    def _name(self, squares: int) -> str:
        shape = grid.canonical(squares)
        return next(s.name for s in self.context.deal.pack.attractions if s.squares == shape)

    def _deed(self) -> str:
        before, after = self.before, self.after
        if "build" in self.verbs:
            clowns = (after.clowns ^ before.clowns).bit_count()
            company = f" with {plural('{count} clown', '{count} clowns', clowns)}" if clowns else ""
            return f"Builds the {self._name(after.attractions[-1])}{company}"
        if "lay" in self.verbs:
            return "Lays a foundation"
        if "walk" in self.verbs or "encore" in self.verbs:
            tickets = (after.all_tickets & ~before.all_tickets).bit_count()
            deed = (
                f"Earns {plural('{count} ticket', '{count} tickets', tickets)}"
                if tickets
                else "Moves a guest"
            )
            return deed + (" and a barker" if tickets and after.barkers != before.barkers else "")
        deeds = [_DEEDS[verb] for verb in _DEEDS if verb in self.verbs]
        return (
            deeds[0] if deeds else "Takes this" if set(self.verbs) - set(_PLAIN) - {"cover"} else ""
        )

    def _goal(self, deed: str) -> Reason | None:
        seat = self.context.seat
        had = self.before.tricks + self.context.view.hands[seat].finales
        met = [(TRICKS[trick].name, "tricks") for trick in self.after.tricks if trick not in had]
        met += [(FINALES[f].name, "finale") for f in self.state.hands[seat].finales if f not in had]
        if not met:
            return None
        name, line = met[-1]
        return Reason(
            f"{deed or 'This'}: meets {name}.", line if line in self.context.lines else ""
        )

    def _gain(self, start: Fairground, end: Fairground, but: str = "") -> tuple[str, int] | None:
        """The line that gains most; alone, one whose row still wants points comes first."""
        old, new = self.points(start), self.points(end)
        rows = solo.progress(self.context.scorer.position, old)
        wanting = [line for row in rows if not row.met for line in row.lines]
        gains = [(line, new[line] - old[line]) for line in old if line != but]
        gains = [gain for gain in gains if gain[1] > 0]
        return max(gains, key=lambda gain: (gain[0] in wanting, gain[1]), default=None)

    def _told(self, pattern: str, gain: tuple[str, int] | None) -> Reason | None:
        if gain is None:
            return None
        line, points = gain
        label = self.context.lines[line].label
        return Reason(pattern.replace("{gain}", f"{plus(points)} for {label}"), line)

    def _earned(self, deed: str) -> Reason | None:
        if "build" in self.verbs:
            later = self._gain(self.before, _ticketed(self.after), but=MALLETS)
            now = self._gain(self.before, self.after, but=MALLETS)
            if later and later != now:
                return self._told(f"{deed}: {{gain}} once it has a ticket.", later)
        if "lay" in self.verbs and (room := self._room()):
            return room
        return self._told(f"{deed}: {{gain}}.", self._gain(self.before, self.after))

    def _room(self) -> Reason | None:
        """What the new foundation makes possible."""
        context = self.context
        supply = context.node(self.state).supply
        pieces = self.evaluation.accumulator.plan(self.after.sites, supply).pieces
        new = [piece for piece in pieces if piece & ~self.before.sites]
        piece = max(new, key=int.bit_count, default=0)
        if piece.bit_count() < 4 and _height(self.after) > _height(self.before):
            return self._homeward("Carries your lane towards the Bigtop")
        if not piece:
            return None
        built = _ticketed(building.with_attraction(self.after, piece))
        room = f"Makes room for the {self._name(piece)}"
        return self._told(
            f"{room}: {{gain}} once it has a ticket.", self._gain(self.after, built, but=MALLETS)
        ) or self._told(f"{room}: {{gain}} once it is built.", self._gain(self.after, built))

    def _homeward(self, deed: str) -> Reason | None:
        for more in 1, 2, 3:
            arrived = self.after._replace(bigtop=self.after.bigtop + more)
            if gain := self._gain(self.after, arrived):
                return self._told(
                    f"{deed}: {{gain}} with {plural('{count} more guest', '{count} more guests', more)} in it.",
                    gain,
                )
        return None

    def _prepared(self, deed: str) -> Reason | None:
        before, after = self.before, self.after
        if after.bigtop > before.bigtop:
            return self._homeward(deed)
        if after.all_tickets & ~before.all_tickets:
            bare = grid.singles(after.built & ~after.all_tickets)
            for more in range(1, min(len(bare), 4) + 1):
                later = after._replace(tickets=after.tickets | sum(bare[:more]))
                if gain := self._gain(after, later):
                    return self._told(f"{deed}: {more} more could bring {{gain}}.", gain)
        elif after.guests & ~before.guests > before.guests & ~after.guests:
            return self._homeward("Moves a guest nearer the Bigtop")
        return None


def _ticketed(ground: Fairground) -> Fairground:
    newest = ground.attractions[-1]
    return ground._replace(tickets=ground.tickets | newest & -newest)


def _height(ground: Fairground) -> int:
    return terrain.lanes(ground.walkways & ~ground.barkers, 0).reached.bit_length() + 7 >> 3


def reason_for(evaluation: Evaluation, after: State, moves: tuple[Move, ...]) -> Reason:
    """`after` is the evaluation's view with the moves played."""
    return _Change(evaluation, after, moves).reason()
