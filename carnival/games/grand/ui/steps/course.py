"""Every step in order, and which of them a device's players have yet to meet."""

from carnival.games.grand.about import Options
from carnival.games.grand.model import modules
from carnival.games.grand.model.state import Deal
from carnival.games.grand.ui.steps.basics import ALONE, BASICS, OPENING
from carnival.games.grand.ui.steps.first import FIRST, ITEMS, OFFERED, games_played
from carnival.games.grand.ui.steps.road import CITIES, MODULES
from carnival.web.runtime.screen import Effects

STEPS = OPENING | BASICS | ALONE | MODULES | CITIES
# Where several are due at once, what is at stake comes first.
_BY_URGENCY = ("stakes", "goals", *CITIES, "barkers", *BASICS, *MODULES)
_IN_THE_FIRST_LESSON = ("numbers", "mallets", "barkers", "bigtop", "tricks")
# The keys under which an earlier release stored a tip or a briefing, where they differ.
_TIPS = {
    "numbers": "number",
    "mallets": "risk",
    "barkers": "barker",
    **{key: key.split("-")[0] for key in MODULES},
    modules.FINALES: "finales",
    **{city: f"city-{city}" for city in CITIES},
}


def done(fx: Effects) -> set[str]:
    """An earlier release had one lesson for all the basics, and marked it with True."""
    items = fx.profile.items(ITEMS)
    keys = {*items.keys()}
    return keys | {*OPENING, *_IN_THE_FIRST_LESSON} if items.get(FIRST) is True else keys


def unmet(deal: Deal, fx: Effects) -> tuple[str, ...]:
    """Those of this deal that were not done, offered, or played through in a finished game."""
    offered, met = fx.profile.items(OFFERED).keys(), done(fx)
    for options in games_played(fx):
        met |= {*BASICS, *_parts(options)}
    here = {*BASICS, *_parts(Options(deal.city, deal.modules, deal.difficulty, deal.finale_level))}
    keys = [key for key in dict.fromkeys(_BY_URGENCY) if key in here - met]
    return tuple(key for key in keys if key not in offered and _TIPS.get(key) not in offered)


def _parts(options: Options) -> set[str]:
    alone = ("goals",) * bool(options.difficulty) + ("stakes",) * bool(options.finales)
    return {options.city, *(options.modules or ()), *alone}
