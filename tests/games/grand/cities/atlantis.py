"""A made-up city: one file, as a real one would be."""

from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import HOUSE
from carnival.games.grand.lines.patterns import each, summed
from carnival.games.grand.lines.pieces import BIGTOP, MALLETS
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import COLUMNS
from carnival.text import msg, plural

SHORE = COLUMNS[0] | COLUMNS[7]

CITY = City(
    "atlantis",
    "Atlantis",
    msg("Whatever stands on the shore pays."),
    Poster("Atlantis", msg("Under the sea"), msg("Wet and wonderful")),
    Place(700, 600, 20),
    modules=(modules.MINIS,),
    required=(),
    reads=(),
    lines=(
        summed(
            "shore",
            msg("Shore"),
            msg("Each ticketed attraction on column a or h scores 7."),
            lambda scene: [(one, 7) for one in scene.ticketed if one & SHORE],
            lambda n: plural("{count} pier", "{count} piers", n),
        ),
        each(BIGTOP, 3),
        each(MALLETS, -1),
    ),
    thresholds=(row("shore", 7, 14, 21, 28), row("bigtop + mallets", -12, -8, -4, 0)),
    rules=((HOUSE, msg("Nobody needs to hold their breath.")),),
)
