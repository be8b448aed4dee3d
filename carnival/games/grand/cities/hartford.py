"""Hartford."""

from carnival.games.grand.lines.line import City, Line, Working, row
from carnival.games.grand.lines.patterns import (
    BARKERS,
    BIGTOP,
    FINALES,
    GOLDEN_TICKETS,
    MALLETS,
    Parts,
    counted,
    each,
    listed,
    plural,
    summed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.grid import groups
from carnival.games.grand.model.modules import MODULES


def explain_guests(scene: Scene) -> Working:
    guests = scene.ground.guests
    text = f"{BIGTOP.working(scene).text} × 4; {guests.bit_count()} in the Fairground × −1"
    return Working(text, guests, bigtop=True)


def clowns(scene: Scene) -> Parts:
    sized = [(group, group.bit_count()) for group in groups(scene.clowns)]
    return [(group, 3 * count if count >= 5 else -count) for group, count in sized]


def attractions(scene: Scene) -> Parts:
    tickets = scene.ground.all_tickets
    return [(one, -size if one & ~tickets else 3 * size) for one, size in scene.sizes.items()]


def missing(scene: Scene) -> list[int]:
    tally = scene.tally()
    return [size for size in range(1, 7) if not tally[size]]


def explain_missing(scene: Scene) -> Working:
    sizes = missing(scene)
    text = f"Nothing ticketed of size {listed(sizes)}" if sizes else "Every size is ticketed"
    return Working(text, scene.covered, tuple((a, str(n)) for a, n in scene.ticketed.items()))


def mallets(scene: Scene) -> int:
    return -2 * scene.mallets - scene.ground.small_mallets if scene.mallets else 10


def explain_mallets(scene: Scene) -> Working:
    small = scene.ground.small_mallets
    text = f"{plural(small, 'small mallet')} × −3; {scene.mallets - small} large × −2"
    return Working(text if scene.mallets else "No visible mallet", MALLETS.squares(scene))


CITY = City(
    "hartford",
    "Hartford",
    "Connecticut",
    "Whatever you finish pays well, and whatever you leave costs you.",
    modules=MODULES,
    required=MODULES,
    reads=("guests", "barkers"),
    lines=(
        Line(
            "guests",
            "Guests",
            "Each guest in the Bigtop scores 4, and each in the Fairground costs 1.",
            lambda scene: 4 * scene.ground.bigtop - scene.ground.guests.bit_count(),
            explain_guests,
        ),
        each(BARKERS, -2),
        each(GOLDEN_TICKETS, 2),
        summed(
            "clowns",
            "Each clown on a ticketed attraction scores 3 in a group of five or more, "
            "and otherwise costs 1.",
            clowns,
            "group",
        ),
        summed(
            "attractions",
            "An attraction full of tickets scores three times its size; any other costs its size.",
            attractions,
            "attraction",
            sized=True,
        ),
        Line(
            "missing-sizes",
            "Missing sizes",
            "Each size from 1 to 6 with no ticketed attraction costs 5.",
            lambda scene: -5 * len(missing(scene)),
            explain_missing,
            sized=True,
        ),
        counted(
            FINALES, "Each finale claimed scores 8, and having none costs 5.", lambda n: 8 * n or -5
        ),
        Line(
            "mallets",
            "Mallets",
            "Each small mallet costs 3 and each large one 2; having none scores 10.",
            mallets,
            explain_mallets,
        ),
    ),
    thresholds=(
        row("guests", 0, 5, 8, 13),
        row("barkers + golden-tickets", 2, 6, 10, 14),
        row("clowns", 0, 15, 18, 21),
        row("attractions + missing-sizes", 24, 30, 36, 45),
        row("mallets", -12, -8, -5, 10),
        row("finale", -5, -5, 0, 0),
    ),
)
