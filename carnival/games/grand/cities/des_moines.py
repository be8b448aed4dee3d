"""Des Moines."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import HOUSE, PRINTED, Contest, Line, Parts, Working, apiece
from carnival.games.grand.lines.patterns import counted, summed
from carnival.games.grand.lines.pieces import BARKERS, MALLETS, PEANUTS, TICKETS, TRICKS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import Edition
from carnival.games.grand.model.grid import ALL, COLUMNS, NOT_A, NOT_H, ROWS, beside, singles, union
from carnival.text import Message, joined, msg, plural

_STEPS: tuple[Callable[[int], int], ...] = (
    lambda square: square << 8 & ALL,
    lambda square: (square & NOT_H) << 1,
    lambda square: square >> 8,
    lambda square: (square & NOT_A) >> 1,
)
MOST_PEANUTS = Contest(msg("Most peanuts"), PEANUTS.amount, 0)


def tickets(scene: Scene) -> Parts:
    golden = scene.ground.golden
    near = singles(scene.ground.tickets & beside(golden))
    return [(ticket, 2 * (beside(ticket) & golden).bit_count()) for ticket in near]


def beside_gold(count: int) -> Message:
    return plural("{count} ticket beside gold", "{count} tickets beside gold", count)


def attractions(scene: Scene) -> Parts:
    return [
        (one, sum([other for other in patterns.touching(one, scene) if other % 2 == 0]))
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
    working = patterns.added_up(barkers(scene), patterns.scoring_barkers)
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
    return Working(apiece(patterns.clown_pairs(len(pairs)), len(pairs), 2), squares, arrows=pairs)


def mallets(most: Contest, house: Message) -> Line:
    def rate(scene: Scene) -> int:
        return 1 if scene.rivals and most.leads(scene) else -2

    def explain(scene: Scene) -> Working:
        working = MALLETS.worth_each(scene, rate(scene))
        return working._replace(text=joined([working.text, rate(scene) > 0 and most.label], " · "))

    return Line(
        "mallets",
        MALLETS.label,
        msg(
            "Each visible mallet costs 2, but scores 1 for whoever has or shares the most peanuts."
        ),
        lambda scene: scene.mallets * rate(scene),
        explain,
        house=house,
        contests=(most,),
    )


def revised(city: City, edition: Edition) -> City:
    if not edition.no_peanuts_can_tie:
        return city
    house = msg(
        "Players who all have no peanuts share the most. It never applies to a lone player."
    )
    return city.with_line(mallets(MOST_PEANUTS._replace(least=0), house))


CITY = City(
    "des-moines",
    "Des Moines",
    msg("Odd rules for everything, and gifts before the count."),
    Poster("Des Moines", msg("Iowa"), msg("The blue-ribbon farewell")),
    Place(140, 266, -150),
    modules=modules.MODULES,
    required=(modules.MINIS, modules.GOLDEN, modules.CLOWNS, modules.PEANUTS),
    reads=("guests", "barkers", "peanuts", "tricks"),
    lines=(
        summed(
            "tickets",
            TICKETS.label,
            msg("Each regular ticket scores 2 per golden ticket next to it, on any attraction."),
            tickets,
            beside_gold,
            pays=(2,),
        ),
        counted(
            TRICKS,
            msg("One trick or three score 5 each; two score nothing."),
            lambda met: 5 * met if met in (1, 3) else 0,
        ),
        summed(
            "attractions",
            patterns.ATTRACTIONS,
            msg(
                "Each ticketed attraction of odd size scores the sizes "
                "of the ticketed even ones that it touches."
            ),
            attractions,
            lambda n: plural("{count} attraction that scores", "{count} attractions that score", n),
            sized=True,
        ),
        summed(
            "barkers",
            BARKERS.label,
            msg(
                "Each barker points one way and scores 2 per guest before an attraction, a site "
                "or the edge, plus 2 per guest in the Bigtop."
            ),
            barkers,
            BARKERS.counted,
            house=msg("The line also stops at an empty plot, and passes other barkers."),
            pays=(2,),
        )._replace(explain=explain_barkers),
        Line(
            "clowns",
            patterns.CLOWNS,
            msg(
                "Two clowns on ticketed attractions score 2 if they share a row or column, "
                "are not adjacent, and have no clown between them."
            ),
            lambda scene: 2 * len(distant_pairs(scene.clowns)),
            explain_clowns,
            pays=(2,),
        ),
        mallets(
            MOST_PEANUTS, msg("That takes at least one peanut, and never applies to a lone player.")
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
    rules=(
        (
            PRINTED,
            msg(
                "Before scoring, each ticketed size-5 attraction gives you a gift: a guest in the "
                "Bigtop, a golden ticket, a clown, up to 2 mini foundations laid at once, "
                "or an attraction."
            ),
        ),
        (
            HOUSE,
            msg(
                "Only attractions that had a ticket when play ended give gifts. In turn order, "
                "each player takes all of theirs, one by one, and may waive any. "
                "Supplies and room apply."
            ),
        ),
        (
            HOUSE,
            msg(
                "A gift attraction takes no number or peanuts and brings no clowns. Gifts meet "
                "no goal and set off no ability. Mini foundations that you already held "
                "cannot be laid now."
            ),
        ),
        (HOUSE, msg("An attraction set aside by Private Showing may be built as a gift.")),
    ),
    gifts=True,
    ticket_squares=True,
    sightlines=True,
    revised=revised,
)
