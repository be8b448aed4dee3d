"""Erie."""

from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import Pieces
from carnival.games.grand.lines.patterns import ATTRACTIONS, counted, every
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, MALLETS, PEANUTS, TICKETS, TRICKS
from carnival.games.grand.model import modules
from carnival.text import msg, plural

COVERED = Pieces(
    "attractions",
    ATTRACTIONS,
    lambda n: plural(
        "{count} square under a ticketed attraction",
        "{count} squares under ticketed attractions",
        n,
    ),
    lambda scene: scene.covered.bit_count(),
    lambda scene: scene.covered,
)

CITY = City(
    "erie",
    "Erie",
    msg("Everything counts in threes."),
    Poster("Erie", msg("Pennsylvania"), msg("Everything comes in threes")),
    Place(494, 262, 30),
    modules=(modules.DOUBLES, modules.MINIS, modules.PEANUTS, modules.ENORMOUS),
    required=(modules.PEANUTS,),
    reads=("barkers", "peanuts", "tricks"),
    lines=(
        every(COVERED, 3, 3, msg("Every 3 squares under ticketed attractions score 3.")),
        every(BIGTOP, 3, 9, msg("Every 3 guests in the Bigtop score 9.")),
        counted(BARKERS, msg("Three or more barkers score 9."), lambda n: 9 if n >= 3 else 0),
        every(TICKETS, 3, 3, msg("Every 3 tickets score 3.")),
        every(PEANUTS, 3, 3, msg("Every 3 peanuts score 3.")),
        counted(TRICKS, msg("Meeting all three tricks scores 9."), lambda n: 9 if n >= 3 else 0),
        every(MALLETS, 3, -3, msg("Every 3 visible mallets cost 3.")),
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
