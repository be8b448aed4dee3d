"""Utica."""

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import Line, Parts, Pieces
from carnival.games.grand.lines.patterns import counted, multiplied, summed
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, GOLDEN_TICKETS, MALLETS, TICKETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import groups
from carnival.text import msg, plural

REGULAR_TICKETS = TICKETS._replace(
    counted=lambda n: plural("{count} regular ticket", "{count} regular tickets", n),
    amount=lambda scene: scene.ground.tickets.bit_count(),
    squares=lambda scene: scene.ground.tickets,
)
GUESTS_BELOW = Pieces(
    "guests",
    patterns.GUESTS,
    lambda n: plural("{count} guest below it", "{count} guests below it", n),
    lambda scene: scene.ground.guests.bit_count() + scene.ground.entry,
    lambda scene: scene.ground.guests,
)


def golden(scene: Scene) -> Parts:
    return [(one, (one & scene.ground.golden).bit_count() ** 2) for one in scene.ticketed]


def clowns(scene: Scene) -> Parts:
    sized = scene.ticketed.items()
    return [
        (group, group.bit_count() * len({size for one, size in sized if one & group}))
        for group in groups(scene.clowns)
    ]


CITY = City(
    "utica",
    "Utica",
    msg("Every line multiplies, the mallets too."),
    Poster("Utica", msg("New York"), msg("Where wonders multiply")),
    Place(600, 196, 130),
    modules=modules.MODULES,
    required=(modules.GOLDEN, modules.CLOWNS),
    reads=("guests", "barkers", "entry"),
    lines=(
        Line(
            "tickets",
            TICKETS.label,
            msg("Multiply your regular tickets by your barkers."),
            lambda scene: scene.ground.tickets.bit_count() * scene.ground.barkers.bit_count(),
            lambda scene: multiplied(REGULAR_TICKETS, BARKERS, scene),
        ),
        summed(
            "golden-tickets",
            GOLDEN_TICKETS.label,
            msg("Each attraction scores the square of its number of golden tickets."),
            golden,
            lambda n: plural("{count} attraction with gold", "{count} attractions with gold", n),
        ),
        summed(
            "clowns",
            patterns.CLOWNS,
            msg(
                "Each group of clowns on ticketed attractions scores its clowns "
                "times the different sizes under it."
            ),
            clowns,
            patterns.clown_groups,
            house=patterns.LONE_CLOWN,
            sized=True,
        ),
        Line(
            "guests",
            patterns.GUESTS,
            msg("Multiply the guests in the Bigtop by those in the Fairground and on the Entries."),
            lambda scene: scene.ground.bigtop * GUESTS_BELOW.amount(scene),
            lambda scene: multiplied(BIGTOP, GUESTS_BELOW, scene)._replace(entry=True),
        ),
        counted(MALLETS, msg("Visible mallets cost their number squared."), lambda n: -n * n),
    ),
    thresholds=(
        row("tickets", 24, 30, 40, 45),
        row("clowns", 20, 25, 32, 40),
        row("golden-tickets", 20, 25, 36, 45),
        row("guests", 12, 20, 30, 36),
        row("mallets", -16, -9, -4, -1),
    ),
)
