"""Utica."""

from carnival.games.grand.lines.line import City, Line, Working, row
from carnival.games.grand.lines.patterns import (
    BARKERS,
    BIGTOP,
    MALLETS,
    Parts,
    counted,
    plural,
    summed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.grid import groups
from carnival.games.grand.model.modules import CLOWNS, GOLDEN, MODULES


def explain_tickets(scene: Scene) -> Working:
    ground = scene.ground
    regular = plural(ground.tickets.bit_count(), "regular ticket")
    return Working(f"{regular} × {BARKERS.working(scene).text}", ground.tickets | ground.barkers)


def golden(scene: Scene) -> Parts:
    return [(one, (one & scene.ground.golden).bit_count() ** 2) for one in scene.ticketed]


def clowns(scene: Scene) -> Parts:
    sized = scene.ticketed.items()
    return [
        (group, group.bit_count() * len({size for one, size in sized if one & group}))
        for group in groups(scene.clowns)
    ]


def below(scene: Scene) -> int:
    return scene.ground.guests.bit_count() + scene.ground.entry


def explain_guests(scene: Scene) -> Working:
    text = f"{BIGTOP.working(scene).text} × {below(scene)} below it"
    return Working(text, scene.ground.guests, bigtop=True, entry=True)


CITY = City(
    "utica",
    "Utica",
    "New York",
    "Every line multiplies, the mallets too.",
    modules=MODULES,
    required=(GOLDEN, CLOWNS),
    reads=("guests", "barkers", "entry"),
    lines=(
        Line(
            "tickets",
            "Tickets",
            "Multiply your regular tickets by your barkers.",
            lambda scene: scene.ground.tickets.bit_count() * scene.ground.barkers.bit_count(),
            explain_tickets,
        ),
        summed(
            "golden-tickets",
            "Each attraction scores the square of its number of golden tickets.",
            golden,
            "gilded attraction",
        ),
        summed(
            "clowns",
            "Each group of clowns on ticketed attractions scores its clowns "
            "times the different sizes under it.",
            clowns,
            "group",
            house="A lone clown is a group of one.",
            sized=True,
        ),
        Line(
            "guests",
            "Guests",
            "Multiply the guests in the Bigtop by those in the Fairground and on the Entries.",
            lambda scene: scene.ground.bigtop * below(scene),
            explain_guests,
        ),
        counted(MALLETS, "Visible mallets cost their number squared.", lambda n: -n * n),
    ),
    thresholds=(
        row("tickets", 24, 30, 40, 45),
        row("clowns", 20, 25, 32, 40),
        row("golden-tickets", 20, 25, 36, 45),
        row("guests", 12, 20, 30, 36),
        row("mallets", -16, -9, -4, -1),
    ),
)
