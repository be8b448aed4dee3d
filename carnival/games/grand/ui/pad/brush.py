"""What a tap or a stroke does to a Fairground. Every result is one that a position could hold."""

from typing import Any

from carnival.core.errors import CarnivalError
from carnival.games.grand.formats.positions import ON_ATTRACTIONS, ON_WALKWAYS
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.grid import ALL, PLOTS, beside, groups, names, union
from carnival.text import Text, msg

_RIVALS = {"tickets": "golden", "golden": "tickets", "guests": "barkers", "barkers": "guests"}

_BELONGS = {
    "tickets": msg("A ticket must be on an attraction, but {but}."),
    "golden": msg("A golden ticket must be on an attraction, but {but}."),
    "clowns": msg("A clown must be on an attraction, but {but}."),
    "guests": msg("A guest must be on a walkway, but {but}."),
    "barkers": msg("A barker must be on a walkway, but {but}."),
}


class Misfit(CarnivalError):
    """Something that cannot be on these squares."""

    def __init__(self, squares: int, why: Text) -> None:
        super().__init__(why)
        self.squares = squares


def painted(ground: Fairground, tool: str, path: tuple[int, ...], largest: int) -> Fairground:
    """`path` is the squares touched, in order. `largest` is the greatest size in play."""
    first, stroke = path[0], union(path)
    if tool == "attraction":
        return _drawn(ground, first, stroke, largest)
    if tool == "grow":
        return _grown(ground, first, stroke, largest)
    if tool == "empty":
        plots = _plots(stroke)
        if first & ground.empty:
            return paved(ground, plots & ground.empty)
        return _cleared(ground, plots)
    if tool == "walkway":
        return paved(ground, stroke)
    if tool == "site" and first & ground.sites:
        return paved(ground, stroke & ground.sites)
    if tool == "site":
        return sited(ground, stroke)
    return _with_pieces(ground, tool, first, stroke)


def _plots(squares: int) -> int:
    return union(plot for plot in PLOTS if plot & squares)


def _cleared(ground: Fairground, squares: int) -> Fairground:
    """With nothing on these squares. An attraction that is cut in two becomes two."""
    layers = ("walkways", "sites", *ON_ATTRACTIONS, *ON_WALKWAYS)
    kept: dict[str, Any] = {layer: getattr(ground, layer) & ~squares for layer in layers}
    parts = tuple(part for one in ground.attractions for part in groups(one & ~squares))
    return ground._replace(attractions=parts, **kept)


def paved(ground: Fairground, squares: int) -> Fairground:
    """Bare walkways here, and on the rest of any plot that had no foundation."""
    squares |= _plots(squares & ground.empty)
    return _cleared(ground, squares)._replace(walkways=ground.walkways | squares)


def sited(ground: Fairground, squares: int) -> Fairground:
    return _cleared(paved(ground, squares), squares)._replace(sites=ground.sites | squares)


def _owner(ground: Fairground, square: int) -> int:
    return next((one for one in ground.attractions if one & square), 0)


def _built(ground: Fairground, squares: int, stroke: int, largest: int) -> Fairground:
    """One attraction here, last in the list. Tickets and clowns stay where they were."""
    if squares.bit_count() > largest:
        why = msg("An attraction has at most 5 squares, or 6 with the enormous attractions module.")
        raise Misfit(stroke, msg("An attraction has at most 6 squares.") if largest > 5 else why)
    if len(groups(squares)) > 1:
        raise Misfit(stroke, msg("An attraction's squares must join side to side."))
    rest = _cleared(paved(ground, squares), squares)
    kept: dict[str, Any] = {key: getattr(ground, key) for key in ON_ATTRACTIONS}
    return rest._replace(attractions=(*rest.attractions, squares), **kept)


def _drawn(ground: Fairground, first: int, stroke: int, largest: int) -> Fairground:
    owner = _owner(ground, first)
    if owner and stroke == first:
        return paved(ground, owner)
    return _built(ground, owner | stroke, stroke, largest)


def _grown(ground: Fairground, first: int, stroke: int, largest: int) -> Fairground:
    """For those who cannot drag: the last attraction gains a square, or another becomes last."""
    last = ground.attractions[-1] if ground.attractions else 0
    growing = _owner(ground, first) or (last if beside(last) & first else 0)
    return _built(ground, stroke | growing, stroke, largest)


def _found(ground: Fairground, square: int) -> Text:
    kinds = (
        (ground.walkways, msg("{square} is a walkway")),
        (ground.sites, msg("{square} is an open site")),
        (ground.built, msg("{square} is an attraction")),
        (ALL, msg("{square} is an empty plot")),
    )
    return next(text for squares, text in kinds if squares & square).filled(square=names(square)[0])


def _with_pieces(ground: Fairground, kind: str, first: int, stroke: int) -> Fairground:
    """A stroke adds pieces wherever they fit, or lifts them if it starts on one."""
    placed = getattr(ground, kind)
    if first & placed:
        return ground._replace(**{kind: placed & ~stroke})
    on_ride = kind in ON_ATTRACTIONS
    fitting = stroke & (ground.built if on_ride else ground.walkways)
    if not fitting:
        raise Misfit(stroke, _BELONGS[kind].filled(but=_found(ground, first)))
    changes = {kind: placed | fitting}
    if rival := _RIVALS.get(kind):
        changes[rival] = getattr(ground, rival) & ~fitting
    return ground._replace(**changes)
