"""Erie."""

from carnival.games.grand.lines.line import City, row
from carnival.games.grand.lines.patterns import (
    BARKERS,
    BIGTOP,
    MALLETS,
    PEANUTS,
    TICKETS,
    TRICKS,
    Pieces,
    counted,
    every,
)
from carnival.games.grand.model import modules

COVERED = Pieces(
    "attractions",
    "Attractions",
    "square under a ticketed attraction",
    "squares under ticketed attractions",
    lambda scene: scene.covered.bit_count(),
    lambda scene: scene.covered,
)

CITY = City(
    "erie",
    "Erie",
    "Pennsylvania",
    "Everything counts in threes.",
    modules=(modules.DOUBLES, modules.MINIS, modules.PEANUTS, modules.ENORMOUS),
    required=(modules.PEANUTS,),
    reads=("barkers", "peanuts", "tricks"),
    lines=(
        every(COVERED, 3, 3),
        every(BIGTOP, 3, 9),
        counted(BARKERS, "Three or more barkers score 9.", lambda n: 9 if n >= 3 else 0),
        every(TICKETS, 3, 3),
        every(PEANUTS, 3, 3),
        counted(TRICKS, "Meeting all three tricks scores 9.", lambda n: 9 if n >= 3 else 0),
        every(MALLETS, 3, -3),
    ),
    thresholds=(
        row("attractions", 30, 33, 36, 42),
        row("bigtop", 0, 9, 9, 21),
        row("barkers", 0, 9, 9, 9),
        row("tickets", 12, 15, 18, 21),
        row("peanuts", 0, 3, 6, 9),
        row("tricks", 0, 0, 9, 9),
        row("mallets", -9, -6, -3, 0),
    ),
)
