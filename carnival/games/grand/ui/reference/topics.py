"""Every topic of the rules reference, with those that cards and cities supply."""

from collections.abc import Collection
from typing import NamedTuple

from carnival.games.grand.cards.finales import FINALES, Finale
from carnival.games.grand.cards.goals import HOUSE, PRINTED
from carnival.games.grand.cards.tricks import TRICKS, Trick
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.model.editions import NEWEST, Edition
from carnival.games.grand.model.modules import FINALES as FINALES_MODULE
from carnival.games.grand.model.modules import module_name
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.reference.basics import BASICS, HEADINGS
from carnival.games.grand.ui.reference.modules import MODULE_TOPICS
from carnival.games.grand.ui.reference.rule import Ruling
from carnival.text import Message, Text, joined, msg

# Each is under the key of the topic that leads to it, if one does.
CHAPTERS: dict[str, tuple[Message, Collection[str]]] = {
    "basics": (msg("How to play"), BASICS),
    "modules": (msg("Modules"), MODULE_TOPICS),
    "scoring": (msg("Cities"), CITIES),
    "tricks": (msg("Tricks"), TRICKS),
    FINALES_MODULE: (msg("Grand finales"), FINALES),
}
# The other cards' needs cannot be read in our copy of the rulebook.
_PRINTED_NEEDS = (
    "gather-round",
    "send-in-the-clowns",
    "blockbuster-attraction",
    "food-festival",
    "clown-car",
    "go-for-gold",
)
# Fine print that would crowd the card itself.
_FINE_PRINT = {
    "private-showing": msg("It is built by the usual rules, and costs nothing unbuilt."),
    "tall-tale": msg(
        "Among equally good uses it takes none, or else the attraction whose first square "
        "comes first from a1 to h8, smaller before larger."
    ),
    "bright-lights": msg("That ticket is of the same kind as the move's others."),
    "showstopper": msg(
        "The book says that the two may not be identical. Here they differ in kind."
    ),
    "master-builder": msg("That brings no clowns."),
    "gather-round": msg("Clowns count for the goal with or without a ticket."),
    "send-in-the-clowns": msg("The book refills the Entry at once. Here you choose the moment."),
}


class Rule(NamedTuple):
    origin: str
    text: Text
    label: Text = ""


class Topic(NamedTuple):
    title: Text
    symbol: str
    summary: Text
    related: tuple[str, ...]
    rules: tuple[Rule, ...]


def topics(pack: Pack, edition: Edition = NEWEST) -> dict[str, Topic]:
    keys = (key for _, chapter in CHAPTERS.values() for key in chapter)
    return {key: _topic(key, pack, edition) for key in keys}


def _topic(key: str, pack: Pack, edition: Edition) -> Topic:
    if key in CITIES:
        return _city(city_named(key, edition), pack)
    if key in TRICKS:
        return _trick(key, TRICKS[key])
    if key in FINALES:
        return _finale(key, FINALES[key])
    summary, related, origins = BASICS.get(key) or MODULE_TOPICS[key]
    title, symbol = HEADINGS.get(key) or (module_name(key), f"module-{key}")
    rules = tuple(
        Rule(HOUSE if isinstance(origin, Ruling) else origin, text)
        for text, origin in origins.items()
        if not isinstance(origin, Ruling) or origin.holds(edition)
    )
    return Topic(title, symbol, summary, related, rules)


def _modules(modules: tuple[str, ...]) -> Text:
    return joined(map(module_name, modules), ", ")


def _city(city: City, pack: Pack) -> Topic:
    rules = []
    if city.modules:
        usual = msg("Usually played with: {modules}.", modules=_modules(city.modules))
        rules.append(Rule(PRINTED, usual))
    if city.required:
        always = msg("Always played with: {modules}.", modules=_modules(city.required))
        fixed = msg("Its modules cannot be left out.")
        rules.append(Rule(HOUSE, fixed if city.required == city.modules else always))
    rules += [Rule(*rule) for rule in city.rules]
    for line in city.lines:
        rules.append(Rule(line.origin, line.rule, line.label))
        figures = line.figures(pack) if line.figures else ""
        rules += [Rule(HOUSE, text) for text in (figures, line.house) if text]
    rules += [Rule(HOUSE, row.house, msg("Solo goals")) for row in city.thresholds if row.house]
    related = ("scoring", *city.modules, *(("solo",) if city.solo else ()))
    return Topic(city.name, f"poster-{city.id}", city.theme, related, tuple(rules))


def _needs(key: str, modules: tuple[str, ...]) -> list[Rule]:
    origin = PRINTED if key in _PRINTED_NEEDS else HOUSE
    text = msg("Dealt only with: {modules}.", modules=_modules(modules))
    return [Rule(origin, text)] if modules else []


def _trick(key: str, trick: Trick) -> Topic:
    rules = (
        Rule(trick.goal.origin, trick.goal.text, msg("Goal")),
        Rule(trick.origin, trick.ability, msg("Ability")),
        *(Rule(HOUSE, text) for text in (trick.ruling, _FINE_PRINT.get(key)) if text),
        *_needs(key, trick.needs),
    )
    summary = msg("A trick: meet its goal in time, and its ability is yours.")
    return Topic(trick.name, f"trick-{key}", summary, ("tricks", *trick.needs), rules)


def _finale(key: str, finale: Finale) -> Topic:
    goal = Rule(finale.goal.origin, finale.goal.text, msg("Goal"))
    summary = msg("A grand finale: meet its goal to claim the card.")
    rules = (goal, *_needs(key, finale.needs))
    return Topic(finale.name, f"finale-{key}", summary, (FINALES_MODULE, *finale.needs), rules)
