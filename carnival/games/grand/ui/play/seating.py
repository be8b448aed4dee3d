"""What the table keeps with a save: which way each place faces, and waiting players' plans."""

from operator import methodcaller

from carnival.games.grand.ui.play.model import TableModel, people
from carnival.games.grand.ui.play.turn import plans
from carnival.web.play.situation import Amend, Situation
from carnival.web.runtime.screen import Effects

# For each size of table, the quarter turns that a place goes through: towards each edge that it
# touches, the likeliest first, and upright. Seats run clockwise from the bottom left.
_WAYS = {
    2: ((0, 1, 2), (0, 2, 3)),
    3: ((0, 1), (2, 1, 0), (0, 3, 2)),
    4: ((0, 1), (2, 1, 0), (2, 3, 0), (0, 3)),
}


def facings(now: Situation) -> tuple[int, ...]:
    """Three or four people sit round the tablet. One who has it alone turns that instead."""
    here, count = people(now), len(now.match.setup.seats)
    found = [0] * count
    for seat in here if len(here) > 1 else ():
        usual = _WAYS[count][seat][0] if len(here) > 2 else 0
        found[seat] = (now.notes.habits.facing[seat] or usual) % 4
    return tuple(found)


def turn_place(now: Situation, seat: int, fx: Effects) -> None:
    ways, facing = _WAYS[len(now.match.setup.seats)][seat], facings(now)[seat]
    turned = ways[(ways.index(facing) + 1) % len(ways)] if facing in ways else 0
    fx.tasks.send(Amend(methodcaller("with_facing", seat, turned)))


def keep_plans(model: TableModel, now: Situation, fx: Effects) -> None:
    """The turn in hand is the tab's own work, unless it began as a plan."""
    for seat in people(now):
        stored, plan = now.notes.plans[seat], plans.written(model.places[seat].choice)
        if plan != stored and (stored or seat != now.match.seat):
            fx.tasks.send(Amend(methodcaller("with_plan", seat, plan)))
