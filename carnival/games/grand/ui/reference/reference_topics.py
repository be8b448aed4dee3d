"""Every topic of the rules reference, with those that cards and cities supply."""

from functools import lru_cache

from carnival.games.grand.cards.finales import FINALES, Finale
from carnival.games.grand.cards.goals import HOUSE, PRINTED
from carnival.games.grand.cards.tricks import TRICKS, Trick
from carnival.games.grand.cities import CITIES, City
from carnival.games.grand.model.modules import FINALES as FINALES_MODULE
from carnival.games.grand.model.modules import module_name
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.reference.reference_rules import (
    BASICS,
    MODULES,
    Rule,
    Topic,
)
from carnival.web.screens.words import listed

CHAPTERS = {
    "How to play": tuple(BASICS),
    "Modules": tuple(MODULES),
    "Cities": tuple(CITIES),
    "Tricks": tuple(TRICKS),
    "Grand finales": tuple(FINALES),
}
# The other expansion tricks' needs cannot be read in our copy of the rulebook.
_PRINTED_NEEDS = ("gather-round", "send-in-the-clowns", "blockbuster-attraction", "food-festival")
# Fine print that would crowd the card itself.
_CARD_RULES = {
    "private-showing": ((HOUSE, "It is built by the usual rules, and costs nothing unbuilt."),),
    "tall-tale": (
        (
            HOUSE,
            "Among equally good uses it takes none, or else the attraction whose first square "
            "comes first from a1 to h8, smaller before larger.",
        ),
    ),
    "bright-lights": ((HOUSE, "That ticket is of the same kind as the move's others."),),
}


@lru_cache(maxsize=2)
def topics(pack: Pack) -> dict[str, Topic]:
    return (
        BASICS
        | MODULES
        | {city.id: _city(city, pack) for city in CITIES.values()}
        | {key: _trick(key, trick) for key, trick in TRICKS.items()}
        | {key: _finale(key, finale) for key, finale in FINALES.items()}
    )


def _modules(modules: tuple[str, ...]) -> str:
    return listed([str(module_name(module)).lower() for module in modules])


def _city(city: City, pack: Pack) -> Topic:
    rules: list[Rule] = []
    if city.modules:
        rules.append((PRINTED, f"It is usually played with {_modules(city.modules)}."))
        rules.append((HOUSE, f"It requires {_modules(city.required)}."))
    rules += [(origin, str(text)) for origin, text in city.rules]
    for line in city.lines:
        rules.append((line.origin, f"{line.label}: {line.rule}"))
        if ruling := line.ruling(pack):
            rules.append((HOUSE, str(ruling)))
    rules += [(HOUSE, f"Solo goals: {row.house}") for row in city.thresholds if row.house]
    related = ("scoring", *city.modules, *(("solo",) if city.solo else ()))
    return Topic(str(city.name), f"poster-{city.id}", str(city.theme), tuple(rules), related)


def _trick(key: str, trick: Trick) -> Topic:
    rules = [
        (trick.goal.origin, f"Goal: {trick.goal.text}."),
        (trick.origin, f"Ability: {trick.ability}"),
    ]
    summary = "A trick: meet its goal in time, and its ability is yours."
    if trick.ruling:
        rules.append((HOUSE, str(trick.ruling)))
    rules += _CARD_RULES.get(key, ())
    if trick.needs:
        origin = PRINTED if key in _PRINTED_NEEDS else HOUSE
        rules.append((origin, f"It is dealt only with {_modules(trick.needs)}."))
    related = ("tricks", *trick.needs)
    return Topic(str(trick.name), f"trick-{key}", summary, tuple(rules), related)


def _finale(key: str, finale: Finale) -> Topic:
    rules = [(finale.goal.origin, f"Goal: {finale.goal.text}.")]
    if finale.needs:
        rules.append((PRINTED, f"It is dealt only with {_modules(finale.needs)}."))
    related = (FINALES_MODULE, *finale.needs)
    summary = "A grand finale: meet its goal to claim the card."
    return Topic(str(finale.name), f"finale-{key}", summary, tuple(rules), related)
