"""Hartford."""

from carnival.games.grand.lines import patterns
from carnival.games.grand.lines.city import City, Place, Poster, row
from carnival.games.grand.lines.line import Line, Parts, Working, apiece
from carnival.games.grand.lines.patterns import counted, each, summed
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, FINALES, GOLDEN_TICKETS, MALLETS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.grid import groups
from carnival.text import joined, msg, plural

_BOTH_LINES = msg("The book labels this row with barkers and golden tickets, so we add them up.")
_TOTAL = msg("The book says “Attractions (total)”, and we count missing sizes in it.")


def explain_guests(scene: Scene) -> Working:
    count = scene.ground.guests.bit_count()
    below = plural("{count} guest in the Fairground", "{count} guests in the Fairground", count)
    texts = BIGTOP.worth_each(scene, 4).text, apiece(below, count, -1)
    return Working(joined(texts, "; "), scene.ground.guests, bigtop=True)


def clowns(scene: Scene) -> Parts:
    sized = [(group, group.bit_count()) for group in groups(scene.clowns)]
    return [(group, 3 * count if count >= 5 else -count) for group, count in sized]


def attractions(scene: Scene) -> Parts:
    tickets = scene.ground.all_tickets
    return [(one, -size if one & ~tickets else 3 * size) for one, size in scene.sizes.items()]


def explain_missing(scene: Scene) -> Working:
    text = patterns.sizes_missing(patterns.unticketed_sizes(scene, 6))
    return Working(text, scene.covered, tuple((a, str(n)) for a, n in scene.ticketed.items()))


def mallets(scene: Scene) -> int:
    return -2 * scene.mallets - scene.ground.small_mallets if scene.mallets else 10


def explain_mallets(scene: Scene) -> Working:
    small, large = scene.ground.small_mallets, scene.ground.large_mallets
    texts = (
        small and apiece(plural("{count} small mallet", "{count} small mallets", small), small, -3),
        large and apiece(plural("{count} large mallet", "{count} large mallets", large), large, -2),
    )
    text = joined(filter(None, texts), "; ")
    return Working(text if scene.mallets else msg("No visible mallet"), MALLETS.squares(scene))


CITY = City(
    "hartford",
    "Hartford",
    msg("Whatever you finish pays well, and whatever you leave costs you."),
    Poster("Hartford", msg("Connecticut"), msg("All or nothing, uninsured")),
    Place(708, 246, -190),
    modules=modules.MODULES,
    required=modules.MODULES,
    reads=("guests", "barkers"),
    lines=(
        Line(
            "guests",
            patterns.GUESTS,
            msg("Each guest in the Bigtop scores 4, and each in the Fairground costs 1."),
            lambda scene: 4 * scene.ground.bigtop - scene.ground.guests.bit_count(),
            explain_guests,
            pays=(4, -1),
        ),
        each(BARKERS, -2)._replace(rule=msg("Each barker costs 2.")),
        each(GOLDEN_TICKETS, 2),
        summed(
            "clowns",
            patterns.CLOWNS,
            msg(
                "Each clown on a ticketed attraction scores 3 in a group of five or more, "
                "and otherwise costs 1."
            ),
            clowns,
            patterns.clown_groups,
            pays=(3, -1),
        ),
        summed(
            "attractions",
            patterns.ATTRACTIONS,
            msg(
                "An attraction full of tickets scores three times its size; "
                "any other costs its size."
            ),
            attractions,
            lambda n: plural("{count} attraction", "{count} attractions", n),
            sized=True,
        ),
        Line(
            "missing-sizes",
            msg("Missing sizes"),
            msg("Each size from 1 to 6 with no ticketed attraction costs 5."),
            lambda scene: -5 * len(patterns.unticketed_sizes(scene, 6)),
            explain_missing,
            pays=(-5,),
            sized=True,
        ),
        counted(
            FINALES,
            msg("Each finale claimed scores 8, and having none costs 5."),
            lambda n: 8 * n or -5,
        ),
        Line(
            "mallets",
            MALLETS.label,
            msg("Each small mallet costs 3 and each large one 2; having none scores 10."),
            mallets,
            explain_mallets,
            pays=(-3, -2),
        ),
    ),
    thresholds=(
        row("guests", 0, 5, 8, 13),
        row("barkers + golden-tickets", 2, 6, 10, 14, house=_BOTH_LINES),
        row("clowns", 0, 15, 18, 21),
        row("attractions + missing-sizes", 24, 30, 36, 45, house=_TOTAL),
        row("mallets", -12, -8, -5, 10),
        row("finale", -5, -5, 0, 0),
    ),
)
