"""A pack's limits of size, and what it needs to make a playable game for any set-up."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.grid import groups
from carnival.games.grand.model.pack import Pack
from carnival.text import Text, msg

LONGEST_NAME = 30
MOST_COPIES = 99
MOST_POINTS = 99
MOST_DOUBLES = 12
MOST_SHAPES = 56  # all that there are of up to six squares
MOST_CLOWN_SHAPES = 8
LARGEST_SHAPE = 6

FEWEST_FOUNDATIONS, MOST_FOUNDATIONS = 68, 200
_LANES = (0x0101, 0x0202)
_TOO_FEW = {
    "foundations": msg(
        "It takes {fewest} foundations for four Fairgrounds and the Railyard, "
        "and this pack has {held}."
    ),
    "sites": msg(
        "It takes {fewest} foundations with a site to have room to build, and this pack has {held}."
    ),
    "lanes": msg(
        "It takes {fewest} foundations with a walkway from bottom to top "
        "to reach the Bigtop, and this pack has {held}."
    ),
    "doubles": msg(
        "It takes {fewest} double foundations to deal one each, and this pack has {held}."
    ),
    "attractions": msg(
        "It takes {fewest} attractions of size {size} to supply four players, "
        "and this pack has {held}."
    ),
    "clown_shapes": msg("It takes 1 clown shape to score Duluth, and this pack has 0."),
    "tricks": msg(
        "It takes {fewest} tricks that need no module to deal the base game, "
        "and this pack has {held}."
    ),
    "finales": msg(
        "It takes {fewest} finales that need no other module "
        "to deal a Severe solo game, and this pack has {held}."
    ),
}


def shape_fault(squares: int) -> Text:
    """Why these squares are not a shape, or nothing."""
    if not squares:
        return msg("A shape needs at least one square.")
    if (size := squares.bit_count()) > LARGEST_SHAPE:
        text = msg("A shape has at most {most} squares, and this has {size}.")
        return text.filled(most=LARGEST_SHAPE, size=size)
    if len(groups(squares)) > 1:
        return msg("A shape's squares must all join, side to side.")
    return ""


def problems(pack: Pack) -> dict[str, Text]:
    """For each section that would spoil a game, the reason."""
    found = {
        "foundations": _foundations(pack),
        "doubles": _too_few("doubles", len(pack.doubles), 4),
        "attractions": _attractions(pack),
        "clown_shapes": _too_few("clown_shapes", len(pack.clown_shapes), 1),
        "tricks": _too_few("tricks", sum(not TRICKS[trick].needs for trick in pack.tricks), 3),
        "finales": _too_few("finales", sum(not FINALES[card].needs for card in pack.finales), 6),
    }
    return {section: problem for section, problem in found.items() if problem}


def _too_few(what: str, held: int, fewest: int, size: int = 0) -> Text:
    return _TOO_FEW[what].filled(fewest=fewest, held=held, size=size) if held < fewest else ""


def _foundations(pack: Pack) -> Text:
    total = sum(copies for _, copies in pack.foundations)
    if total > MOST_FOUNDATIONS:
        text = msg("A pack has at most {most} foundations, and this has {held}.")
        return text.filled(most=MOST_FOUNDATIONS, held=total)
    with_sites = sum(copies for sites, copies in pack.foundations if sites)
    lanes = sum(n for sites, n in pack.foundations if any(not sites & lane for lane in _LANES))
    return (
        _too_few("foundations", total, FEWEST_FOUNDATIONS)
        or _too_few("sites", with_sites, 16)
        or _too_few("lanes", lanes, 4)
    )


def _attractions(pack: Pack) -> Text:
    for size in range(1, LARGEST_SHAPE + 1):
        held = sum(shape.copies for shape in pack.attractions if shape.squares.bit_count() == size)
        if problem := _too_few("attractions", held, 5 if size == 6 else 8, size):
            return problem
    return ""
