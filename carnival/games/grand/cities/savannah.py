"""Savannah."""

from functools import partial

from carnival.games.grand.lines import patterns, pieces
from carnival.games.grand.lines.city import City, Place, Poster
from carnival.games.grand.lines.line import PRINTED, Contest, Line, Parts, Working, apiece
from carnival.games.grand.lines.patterns import each, summed, with_contest
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import beside, groups, singles, union
from carnival.text import joined, listed, msg, plural, plus

PRIZE = 8
_MOST_ON = msg("Most tickets on size {sizes}")
AT_LEAST_ONE = msg("Having the most takes at least one.")


def takings(size: int, scene: Scene) -> int:
    """The tickets on attractions of a size, a golden one counting twice."""
    squares = sum(scene.of_size(size))
    ground = scene.ground
    return (squares & ground.tickets).bit_count() + 2 * (squares & ground.golden).bit_count()


MOST_TICKETS = {
    size: Contest(_MOST_ON.filled(sizes=size), partial(takings, size), PRIZE)
    for size in range(1, 7)
}


def explain_tickets(scene: Scene) -> Working:
    won = [size for size, contest in MOST_TICKETS.items() if contest.leads(scene)]
    leading = tuple((union(scene.of_size(size)), plus(PRIZE)) for size in won)
    text = _MOST_ON.filled(sizes=listed(won)) if won else msg("Not the most tickets on any size")
    return Working(text, union(squares for squares, _ in leading), leading)


def largest_troupe(scene: Scene) -> int:
    return max(groups(scene.clowns), key=int.bit_count, default=0)


def explain_clowns(scene: Scene) -> Working:
    troupe = largest_troupe(scene)
    outline = ((troupe, str(troupe.bit_count())),) if troupe else ()
    clowns = plural("{count} clown", "{count} clowns", count := scene.clowns.bit_count())
    return Working(apiece(clowns, count, 1), scene.clowns, outline)


def barkers(scene: Scene) -> Parts:
    guests = scene.ground.guests
    return [(one, (beside(one) & guests).bit_count()) for one in singles(scene.ground.barkers)]


def audience(scene: Scene) -> int:
    return (beside(scene.ground.barkers) & scene.ground.guests).bit_count()


MOST_MALLETS = Contest(msg("Most mallets"), pieces.MALLETS.amount, -5)
FEWEST_MALLETS = Contest(msg("Fewest mallets"), pieces.MALLETS.amount, 5, fewest=True)
_MALLETS = with_contest(
    each(pieces.MALLETS, 0)._replace(explain=pieces.MALLETS.working), MOST_MALLETS, ""
)

CITY = City(
    "savannah",
    "Savannah",
    msg("Have more of each thing than anyone else."),
    Poster("Savannah", msg("Georgia"), msg("Only the most will do")),
    Place(456, 574, 90),
    modules=modules.MODULES,
    required=(modules.GOLDEN, modules.CLOWNS, modules.PEANUTS, modules.ENORMOUS),
    reads=("guests", "barkers", "peanuts"),
    lines=(
        patterns.SIZE_POINTS,
        Line(
            "tickets",
            pieces.TICKETS.label,
            msg(
                "For each size from 1 to 6, the most tickets on attractions of that size scores 8, "
                "a golden ticket counting as two."
            ),
            lambda scene: sum([contest.points(scene) for contest in MOST_TICKETS.values()]),
            explain_tickets,
            house=AT_LEAST_ONE,
            sized=True,
            contests=tuple(MOST_TICKETS.values()),
        ),
        each(pieces.GOLDEN_TICKETS, 1),
        with_contest(
            Line("clowns", patterns.CLOWNS, "", lambda s: s.clowns.bit_count(), explain_clowns),
            Contest(msg("Largest group of clowns"), lambda s: largest_troupe(s).bit_count(), PRIZE),
            msg("Each clown on a ticketed attraction scores 1, and the largest group scores 8."),
            patterns.LONE_CLOWN,
        ),
        with_contest(
            summed("barkers", pieces.BARKERS.label, "", barkers, patterns.scoring_barkers),
            Contest(msg("Most guests next to barkers"), audience, PRIZE),
            msg("Each barker scores 1 per guest next to it, and the most such guests score 8."),
            joined([msg("For the 8, each guest counts once."), AT_LEAST_ONE]),
        ),
        with_contest(
            each(pieces.BIGTOP, 3),
            Contest(msg("Most guests in the Bigtop"), pieces.BIGTOP.amount, PRIZE),
            msg("Each guest in the Bigtop scores 3, and the most score 8."),
            AT_LEAST_ONE,
        ),
        with_contest(
            each(pieces.PEANUTS, 0)._replace(explain=pieces.PEANUTS.working),
            Contest(msg("Most peanuts"), pieces.PEANUTS.amount, PRIZE),
            msg("The most peanuts score 8."),
            AT_LEAST_ONE,
        ),
        with_contest(
            _MALLETS,
            FEWEST_MALLETS,
            msg("The most visible mallets cost 5, and the fewest, even none, score 5."),
            msg("If all tie, each scores 0, or 5 with no mallets at all."),
        ),
    ),
    rules=((PRINTED, msg("Players who tie all get the bonus or the penalty.")),),
    solo=False,
)
