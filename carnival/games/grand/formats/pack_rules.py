"""A pack's limits of size, and what it needs to make a playable game for any set-up."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.grid import groups
from carnival.games.grand.model.pack import Pack

LONGEST_NAME = 30
MOST_COPIES = 99
MOST_POINTS = 99
MOST_DOUBLES = 12
MOST_SHAPES = 56  # all that there are of up to six squares
MOST_CLOWN_SHAPES = 8
LARGEST_SHAPE = 6

FEWEST_FOUNDATIONS, MOST_FOUNDATIONS = 68, 200
_LANES = (0x0101, 0x0202)


def shape_fault(squares: int) -> str:
    """Why these squares are not a shape, or nothing."""
    if not squares:
        return "A shape needs at least one square."
    if squares.bit_count() > LARGEST_SHAPE:
        return f"A shape has at most {LARGEST_SHAPE} squares, and this has {squares.bit_count()}."
    if len(groups(squares)) > 1:
        return "A shape's squares must all join, side to side."
    return ""


def problems(pack: Pack) -> dict[str, str]:
    """For each section that would spoil a game, the reason."""
    found = {
        "foundations": _foundations(pack),
        "doubles": _too_few(len(pack.doubles), 4, "double foundations", "to deal one each"),
        "attractions": _attractions(pack),
        "clown_shapes": _too_few(len(pack.clown_shapes), 1, "clown shape", "to score Duluth"),
        "tricks": _too_few(
            sum(not TRICKS[trick].needs for trick in pack.tricks),
            3,
            "tricks that need no module",
            "to deal the base game",
        ),
        "finales": _too_few(
            sum(not FINALES[finale].needs for finale in pack.finales),
            6,
            "finales that need no other module",
            "to deal a Severe solo game",
        ),
    }
    return {section: problem for section, problem in found.items() if problem}


def _too_few(count: int, fewest: int, what: str, why: str) -> str:
    return f"It takes {fewest} {what} {why}, and this pack has {count}." if count < fewest else ""


def _foundations(pack: Pack) -> str:
    total = sum(copies for _, copies in pack.foundations)
    if total > MOST_FOUNDATIONS:
        return f"A pack has at most {MOST_FOUNDATIONS} foundations, and this has {total}."
    with_sites = sum(copies for sites, copies in pack.foundations if sites)
    lanes = sum(n for sites, n in pack.foundations if any(not sites & lane for lane in _LANES))
    return (
        _too_few(total, FEWEST_FOUNDATIONS, "foundations", "for four Fairgrounds and the Railyard")
        or _too_few(with_sites, 16, "foundations with a site", "to have room to build")
        or _too_few(
            lanes, 4, "foundations with a walkway from bottom to top", "to reach the Bigtop"
        )
    )


def _attractions(pack: Pack) -> str:
    for size in range(1, LARGEST_SHAPE + 1):
        count = sum(shape.copies for shape in pack.attractions if shape.squares.bit_count() == size)
        what = f"attractions of size {size}"
        if problem := _too_few(count, 5 if size == 6 else 8, what, "to supply four players"):
            return problem
    return ""
