"""Changes to a table. Each leaves one that a position could hold."""

from typing import Any

from carnival.core.errors import BadSetup
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import checked_modules, city_named
from carnival.games.grand.formats.positions import MODULE_OF, OTHER_TRICK
from carnival.games.grand.model import modules as m
from carnival.games.grand.model.fairground import Bonuses, Fairground
from carnival.games.grand.model.grid import union
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui.pad.boards.brush import sited
from carnival.games.grand.ui.pad.tally import fits
from carnival.games.grand.ui.pad.worksheet import BLANK, Worksheet
from carnival.games.grand.ui.pickers import why_kept


def _without_strays(ground: Fairground, table: Position) -> Fairground:
    """Golden tickets turn regular and enormous attractions become sites; other pieces just go."""
    if m.GOLDEN not in table.modules:
        ground = ground._replace(tickets=ground.all_tickets)
    if m.ENORMOUS not in table.modules:
        ground = sited(ground, union(one for one in ground.attractions if one.bit_count() > 5))
    for key, module in MODULE_OF.items():
        if module not in table.modules:
            ground = ground._replace(**{key: getattr(BLANK, key)})
    return ground._replace(
        tricks=tuple(
            trick if trick in TRICKS and {*TRICKS[trick].needs} <= {*table.modules} else OTHER_TRICK
            for trick in ground.tricks
        ),
        bonuses=ground.bonuses if city_named(table.city).races else Bonuses(),
        finales=min(ground.finales, finales_dealt(table.finale_level) or ground.finales),
    )


def _settled(table: Position) -> Position:
    """The table with whatever its choices bring in, and without what they rule out."""
    city = city_named(table.city)
    if len(table.grounds) > 1 or not city.thresholds or not table.difficulty:
        table = table._replace(difficulty="", finale_level="")
    modules = [*table.modules, *city.required, *([m.FINALES] if table.finale_level else [])]
    modules += [m.NEEDS[module] for module in modules if module in m.NEEDS]
    table = table._replace(modules=checked_modules(city, modules))
    return table._replace(grounds=tuple(_without_strays(g, table) for g in table.grounds))


def settled(sheet: Worksheet) -> Worksheet:
    """Also without the figures of lines that have gone."""
    table = _settled(sheet.position)
    sheet = sheet._replace(position=table)
    return sheet.with_players(
        player._replace(figures=tuple(figure for figure in player.figures if fits(figure, table)))
        for player in sheet.players
    )


def in_city(table: Position, city_id: str) -> Position:
    """With the city's own modules, and any others whose pieces are already on a board."""
    used = [
        module
        for ground in table.grounds
        for module in (
            *(module for key, module in MODULE_OF.items() if getattr(ground, key)),
            *(m.ENORMOUS for one in ground.attractions if one.bit_count() > 5),
        )
    ]
    return _settled(table._replace(city=city_id, modules=(*city_named(city_id).modules, *used)))


def toggled(table: Position, module: str) -> Position:
    if why := why_kept(module, city_named(table.city), table.modules, table.finale_level):
        raise BadSetup(why)
    return _settled(table._replace(modules=tuple(sorted({*table.modules} ^ {module}))))


def reverted(now: Worksheet, before: Worksheet, after: Worksheet) -> Worksheet:
    """Without the step from `before` to `after`, but with whatever else has changed since."""

    def merged(now: Any, before: Any, after: Any) -> Any:
        return now if before == after else before

    def fields(*versions: Any) -> Any:
        return type(versions[0])(*map(merged, *versions))

    position = fields(now.position, before.position, after.position)
    players = before.players
    if len(players) == len(after.players):
        players = [*map(fields, now.players, players, after.players), *now.players[len(players) :]]
    entry = merged(now.entry, before.entry, after.entry)
    return settled(Worksheet(position, entry).with_players(players))
