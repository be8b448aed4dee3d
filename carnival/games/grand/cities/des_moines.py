"""Des Moines."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from carnival.games.grand.lines.line import City, Contest, Line, Working, row
from carnival.games.grand.lines.patterns import (
    MALLETS,
    PEANUTS,
    TRICKS,
    Parts,
    added_up,
    counted,
    plural,
    summed,
    touching,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import ALL, COLUMNS, NOT_A, NOT_H, ROWS, beside, singles, union

_STEPS: tuple[Callable[[int], int], ...] = (
    lambda square: square << 8 & ALL,
    lambda square: (square & NOT_H) << 1,
    lambda square: square >> 8,
    lambda square: (square & NOT_A) >> 1,
)
MOST_PEANUTS = Contest("Most peanuts", PEANUTS.amount, 0)


def tickets(scene: Scene) -> Parts:
    golden = scene.ground.golden
    near = singles(scene.ground.tickets & beside(golden))
    return [(ticket, 2 * (beside(ticket) & golden).bit_count()) for ticket in near]


def attractions(scene: Scene) -> Parts:
    return [
        (one, sum([other for other in touching(one, scene) if other % 2 == 0]))
        for one, size in scene.ticketed.items()
        if size % 2
    ]


@lru_cache(maxsize=1024)
def sightlines(barker: int, walkways: int) -> tuple[tuple[int, int], ...]:
    """(squares, last square) of the line up, right, down and left from a barker."""
    found = []
    for step in _STEPS:
        line, end = 0, barker
        while ahead := step(end) & walkways:
            line, end = line | ahead, ahead
        found.append((line, end))
    return tuple(found)


def barkers(scene: Scene) -> Parts:
    ground, parts = scene.ground, []
    for barker in singles(ground.barkers):
        lines = sightlines(barker, ground.walkways)
        heard = max([(line & ground.guests).bit_count() for line, _ in lines])
        parts.append((barker, 2 * (heard + ground.bigtop)))
    return parts


def explain_barkers(scene: Scene) -> Working:
    ground, arrows, heard = scene.ground, [], 0
    for barker in singles(ground.barkers):
        line, end = max(
            sightlines(barker, ground.walkways),
            key=lambda sight: (sight[0] & ground.guests).bit_count(),
        )
        if line & ground.guests:
            arrows.append((barker, end))
            heard |= line & ground.guests
    working = added_up(barkers(scene), "scoring barker")
    return working._replace(squares=working.squares | heard, arrows=tuple(arrows), bigtop=True)


@lru_cache(maxsize=1024)
def distant_pairs(clowns: int) -> tuple[tuple[int, int], ...]:
    return tuple(
        (near, far)
        for line in ROWS + COLUMNS
        for near, far in pairwise(singles(clowns & line))
        if not beside(near) & far
    )


def explain_clowns(scene: Scene) -> Working:
    pairs = distant_pairs(scene.clowns)
    squares = union(near | far for near, far in pairs)
    return Working(f"{plural(len(pairs), 'pair')} × 2", squares, arrows=pairs)


def pardoned(scene: Scene) -> bool:
    return bool(scene.rivals) and MOST_PEANUTS.leads(scene)


CITY = City(
    "des-moines",
    "Des Moines",
    "Iowa",
    "Odd rules for everything, and gifts before the count.",
    modules=modules.MODULES,
    required=(modules.MINIS, modules.GOLDEN, modules.CLOWNS, modules.PEANUTS),
    reads=("guests", "barkers", "peanuts", "tricks"),
    lines=(
        summed(
            "tickets",
            "Each regular ticket scores 2 per golden ticket next to it, on any attraction.",
            tickets,
            "scoring ticket",
        ),
        counted(
            TRICKS,
            "One trick or three score 5 each; two score nothing.",
            lambda met: 5 * met if met in (1, 3) else 0,
        ),
        summed(
            "attractions",
            "Each ticketed attraction of odd size scores the sizes "
            "of the ticketed even ones that it touches.",
            attractions,
            "scoring attraction",
            sized=True,
        ),
        summed(
            "barkers",
            "Each barker points one way and scores 2 per guest before an attraction, a site "
            "or the edge, plus 2 per guest in the Bigtop.",
            barkers,
            "barker",
            house="The line also stops at an empty plot, and passes other barkers.",
        )._replace(explain=explain_barkers),
        Line(
            "clowns",
            "Clowns",
            "Two clowns on ticketed attractions score 2 if they share a row or column, "
            "are not adjacent, and have no clown between them.",
            lambda scene: 2 * len(distant_pairs(scene.clowns)),
            explain_clowns,
        ),
        Line(
            "mallets",
            "Mallets",
            "Each visible mallet costs 2, but scores 1 for whoever has or shares the most peanuts.",
            lambda scene: scene.mallets * (1 if pardoned(scene) else -2),
            lambda s: MALLETS.working(s, " × 1 for the most peanuts" if pardoned(s) else " × −2"),
            house="That takes at least one peanut, and never applies to a lone player.",
            contests=(MOST_PEANUTS,),
        ),
    ),
    thresholds=(
        row("tickets", 6, 12, 18, 24),
        row("barkers", 4, 8, 12, 16),
        row("clowns", 8, 12, 16, 20),
        row("tricks", 0, 5, 5, 15),
        row("attractions", 20, 28, 34, 40),
        row("mallets", -10, -8, -6, -4),
    ),
    gifts=True,
    ticket_squares=True,
    sightlines=True,
)
