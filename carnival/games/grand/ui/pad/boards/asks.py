"""What the pad asks for at a table: only what can change its score."""

from carnival.games.grand.cities import city_named, lines_of
from carnival.games.grand.formats.positions import MODULE_OF
from carnival.games.grand.model import modules
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring.scorer import TALL_TALE

_STAND_ALONE_READS = {modules.CLOWNS: "guests", modules.PEANUTS: "peanuts"}


def asked(table: Position) -> set[str]:
    """Fields of a Fairground, and "tall-tale" where that one trick matters."""
    city = city_named(table.city)
    wanted = {"tickets", "bigtop", *city.reads}
    wanted |= {key for key, module in MODULE_OF.items() if module in table.modules} - {"peanuts"}
    for module, key in _STAND_ALONE_READS.items():
        if module in table.modules and module not in city.required:
            wanted.add(key)
    if any(line.sized for line in lines_of(table)):
        wanted.add(TALL_TALE)
    if city.races:
        wanted.add("bonuses")
    return wanted
