"""Choosing a city, its modules and the solo levels, in set-up and on the score pad alike."""

from collections.abc import Collection

from carnival.games.grand import about
from carnival.games.grand.cities import CITIES, City
from carnival.games.grand.model import modules
from carnival.games.grand.model.modules import MODULES, NEEDS, module_name
from carnival.games.grand.model.position import FINALE_LEVEL_NAMES
from carnival.games.grand.scoring.solo import finales_dealt
from carnival.games.grand.ui.board.posters import poster
from carnival.text import Text, msg, msg_in, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import choices, control, drawing, icon
from carnival.web.values import Action

_CLEARS_MALLETS = msg("Kept on: {city} needs it to clear its mallets.")
_NEEDED_FOR = {
    modules.DOUBLES: _CLEARS_MALLETS,
    modules.MINIS: _CLEARS_MALLETS,
    modules.GOLDEN: msg("Kept on: {city} needs it to score golden tickets."),
    modules.CLOWNS: msg("Kept on: {city} needs it to score clowns."),
    modules.PEANUTS: msg("Kept on: {city} needs it to score peanuts."),
    modules.ENORMOUS: msg("Kept on: {city} needs it to score size 6."),
    modules.FINALES: msg("Kept on: {city} needs it to score finales."),
}


class Choice(Action):
    """Changes how a table is set up."""


class PickCity(Choice):
    city: str


class Module(Choice):
    module: str


class Difficulty(Choice):
    difficulty: str


class Finales(Choice):
    level: str  # empty for none


class Rules(Action):
    topic: str


def why_kept(module: str, city: City, chosen: Collection[str], finales: str) -> Text:
    """Why this module must stay on beside those `chosen`, if it must."""
    if module == NEEDS[modules.ENORMOUS] and modules.ENORMOUS in (*chosen, *city.required):
        return msg("Kept on: enormous attractions cannot be built without it.")
    if module in city.required:
        return _NEEDED_FOR[module].filled(city=city.name)
    if module == modules.FINALES and finales:
        return msg("Kept on: you chose a level of solo finales.")
    return ""


def city_picker(chosen: str) -> Html:
    def way(city: City) -> Html:
        name = city.name if city.solo else msg("{city}, needs an opponent", city=city.name)
        picture = poster(city.id, small=True)
        return control(picture, PickCity(city.id), aria_label=name, aria_pressed=city.id == chosen)

    return h.div["city-posters"](map(way, CITIES.values()), role="group", aria_label=msg("City"))


def module_picker(city: City, chosen: Collection[str], finales: str) -> Html:
    def switch(module: str) -> Html:
        kept = bool(why_kept(module, city, chosen, finales))
        on = kept or module in chosen
        mark = on and icon("lock" if kept else "check")
        body = drawing(f"module-{module}"), mark, h.span(module_name(module))
        return control(body, Module(module), role="switch", aria_checked=on, aria_disabled=kept)

    return h.div["module-switches"](map(switch, MODULES))


def difficulty_picker(chosen: str, *others: tuple[str, Text]) -> Child:
    label = msg("Difficulty")
    return h.h3(label), choices(label, Difficulty, (*others, *about.LEVELS.items()), chosen)


def finales_picker(chosen: str, titled: bool) -> Child:
    """With what is at stake, where a title is."""
    label = msg("Solo finales")
    # Not "None": without a level, the finales module still deals one ordinary card.
    levels = {"": msg_in("finales", "No level"), **FINALE_LEVEL_NAMES}
    words = plural(
        "{count} finale to claim before it leaves.",
        "{count} finales to claim before they leave.",
        finales_dealt(chosen),
    )
    stake = titled and h.b(" ", msg("Each one missed costs a rank; each one claimed wins one."))
    ways = choices(label, Finales, levels.items(), chosen)
    return h.h3(label), ways, chosen and h.p(words, stake)
