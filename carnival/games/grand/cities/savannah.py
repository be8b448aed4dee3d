"""Savannah."""

from functools import partial

from carnival.games.grand.lines.line import City, Contest, Line, Working
from carnival.games.grand.lines.patterns import (
    BIGTOP,
    GOLDEN_TICKETS,
    MALLETS,
    PEANUTS,
    SIZE_POINTS,
    Parts,
    each,
    listed,
    plural,
    signed,
    summed,
    with_contest,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import beside, groups, singles, union

PRIZE = 8
AT_LEAST_ONE = "Having the most takes at least one."


def takings(size: int, scene: Scene) -> int:
    """The tickets on attractions of a size, a golden one counting twice."""
    squares = sum(scene.of_size(size))
    ground = scene.ground
    return (squares & ground.tickets).bit_count() + 2 * (squares & ground.golden).bit_count()


MOST_TICKETS = {
    size: Contest(f"Most tickets on size {size}", partial(takings, size), PRIZE)
    for size in range(1, 7)
}


def explain_tickets(scene: Scene) -> Working:
    won = [size for size, contest in MOST_TICKETS.items() if contest.leads(scene)]
    leading = tuple((union(scene.of_size(size)), signed(PRIZE)) for size in won)
    text = f"Most tickets on size {listed(won)}" if won else "Most tickets on no size"
    return Working(text, union(squares for squares, _ in leading), leading)


def largest_troupe(scene: Scene) -> int:
    return max(groups(scene.clowns), key=int.bit_count, default=0)


def explain_clowns(scene: Scene) -> Working:
    troupe = largest_troupe(scene)
    outline = ((troupe, str(troupe.bit_count())),) if troupe else ()
    return Working(f"{plural(scene.clowns.bit_count(), 'clown')} × 1", scene.clowns, outline)


def barkers(scene: Scene) -> Parts:
    guests = scene.ground.guests
    return [(one, (beside(one) & guests).bit_count()) for one in singles(scene.ground.barkers)]


def audience(scene: Scene) -> int:
    return (beside(scene.ground.barkers) & scene.ground.guests).bit_count()


MOST_MALLETS = Contest("Most mallets", MALLETS.amount, -5)
FEWEST_MALLETS = Contest("Fewest mallets", MALLETS.amount, 5, fewest=True)
_MALLETS = with_contest(each(MALLETS, 0)._replace(explain=MALLETS.working), MOST_MALLETS, "")

CITY = City(
    "savannah",
    "Savannah",
    "Georgia",
    "Have more of each thing than anyone else.",
    modules=modules.MODULES,
    required=(modules.GOLDEN, modules.CLOWNS, modules.PEANUTS, modules.ENORMOUS),
    reads=("guests", "barkers", "peanuts"),
    lines=(
        SIZE_POINTS,
        Line(
            "tickets",
            "Tickets",
            "For each size from 1 to 6, the most tickets on attractions of that size scores 8, "
            "a golden ticket counting as two.",
            lambda scene: sum([contest.points(scene) for contest in MOST_TICKETS.values()]),
            explain_tickets,
            house=AT_LEAST_ONE,
            sized=True,
            contests=tuple(MOST_TICKETS.values()),
        ),
        each(GOLDEN_TICKETS, 1),
        with_contest(
            Line("clowns", "Clowns", "", lambda s: s.clowns.bit_count(), explain_clowns),
            Contest("Largest group of clowns", lambda s: largest_troupe(s).bit_count(), PRIZE),
            "Each clown on a ticketed attraction scores 1, and the largest group scores 8.",
            "A lone clown is a group of one.",
        ),
        with_contest(
            summed("barkers", "", barkers, "scoring barker"),
            Contest("Most guests next to barkers", audience, PRIZE),
            "Each barker scores 1 per guest next to it, and the most such guests score 8.",
            f"For the 8, each guest counts once. {AT_LEAST_ONE}",
        ),
        with_contest(
            each(BIGTOP, 3),
            Contest("Most guests in the Bigtop", BIGTOP.amount, PRIZE),
            "Each guest in the Bigtop scores 3, and the most score 8.",
            AT_LEAST_ONE,
        ),
        with_contest(
            each(PEANUTS, 0)._replace(explain=PEANUTS.working),
            Contest("Most peanuts", PEANUTS.amount, PRIZE),
            "The most peanuts score 8.",
            AT_LEAST_ONE,
        ),
        with_contest(
            _MALLETS,
            FEWEST_MALLETS,
            "The most visible mallets cost 5, and the fewest, even none, score 5.",
            "If all tie, each scores 0, or 5 with no mallets at all.",
        )._replace(contests=(MOST_MALLETS, FEWEST_MALLETS)),
    ),
    solo=False,
)
