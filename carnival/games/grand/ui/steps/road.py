"""The steps of On the Road: one for each module, and one for each city's twist."""

from typing import Any

from carnival.games.grand.cities import city_named
from carnival.games.grand.model import modules
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import building
from carnival.games.grand.ui.steps.basics import BY_THE_BIGTOP
from carnival.games.grand.ui.steps.step import Step, gains, laid_out
from carnival.text import Text, msg


def _could_bring_clowns(state: State) -> object:
    return building.picks(state, max(state.hand.numbers, default=0) - 1, state.ground.sites)


def _module(module: str, *parts: Any, **more: Any) -> tuple[str, Step]:
    step = Step(modules.module_name(module), f"module-{module}", *parts, **more)
    return module, step._replace(modules=(*filter(None, [modules.NEEDS.get(module)]), module))


_MODULES = (
    _module(
        modules.DOUBLES,
        msg("You start with a double tile. Lay it, any way round."),
        msg("It costs no number. Guests come in along the bottom edge."),
        laid_out(""),
        "lay a1 #.##/#.##",
        lambda turn: turn.has("lay"),
        lambda state: state.phase == Phase.DOUBLE,
    ),
    _module(
        modules.MINIS,
        msg("A mini changes one square, for free. Drag yours onto the brown site."),
        msg("Taking a tile with your 5 brings a mini. One left unused counts as a mallet."),
        laid_out(".... AA#B .... ....", spare_minis=1),
        "pave c3",
        lambda turn: not turn.new.sites,
        lambda state: state.ground.spare_minis,
    ),
    _module(
        modules.GOLDEN,
        msg("Stop the guest beside both the barker and the attraction."),
        msg("Beside a barker, tickets are golden."),
        laid_out(".... .AA. b... ..g."),
        "cover 2,guest c1,walk b2",
        lambda turn: turn.gains.golden,
        lambda state: state.ground.barkers,
        line="golden-tickets",
    ),
    _module(
        modules.CLOWNS,
        msg("Build this size 2 with your 4, and then tap Add clowns."),
        msg(
            "What is left of your number brings clowns. "
            "They count once their attraction has a ticket."
        ),
        laid_out(".... .##. .... ...."),
        "cover 4,pick 2,build b3 c3,clowns b3 c3",
        lambda turn: turn.gains.clowns,
        lambda state: state.ground.attractions and _could_bring_clowns(state),
        numbers=(4, 5),
        line="clowns",
    ),
    _module(
        modules.PEANUTS,
        msg("Stop the guest beside the food stand."),
        msg("A peanut! Spend it on a later turn to add 1 to your number."),
        laid_out(".... ..A. .... g..."),
        "cover 3,guest a1,walk c2",
        lambda turn: turn.gains.peanuts,
        lambda state: 1 in map(int.bit_count, state.ground.attractions),
        line="peanuts",
    ),
    _module(
        modules.ENORMOUS,
        msg("Size 6 needs a 6. Build it with your 5 and a peanut."),
        msg("It has room for six tickets."),
        laid_out(".... .### .### ....", peanuts=1),
        "cover 5,spend 1,pick 23,build b2 c2 d2 b3 c3 d3",
        lambda turn: turn.has("build"),
        lambda state: state.ground.peanuts and state.ground.sites.bit_count() >= 6,
        numbers=(4, 5),
    ),
    _module(
        modules.FINALES,
        msg("This finale asks for four guests in the Bigtop. Walk the fourth in."),
        msg("The first to meet a finale's goal takes its card."),
        laid_out(BY_THE_BIGTOP, bigtop=3),
        "cover 3,guest d6,bigtop",
        lambda turn: turn.gains.finales,
        lambda state: state.round > 2 and not state.deal.finale_level,
        line="finale",
        cards=("full-house",),
    ),
)


def _twist(
    city: str, line: str, words: Text, reward: Text, ground: Fairground, answer: str
) -> tuple[str, Step]:
    """It is done when that line of the city's own scoring gains."""
    known = city_named(city)
    step = Step(known.name, f"poster-{city}", words, reward, ground, answer, gains(line))
    return city, step._replace(
        due=lambda state: state.deal.city == city and state.ground.attractions,
        modules=(line,) if line in modules.MODULES else (),
        city=city,
    )


_CITIES = (
    _twist(
        "tulsa",
        "busy",
        msg("Tulsa likes attractions busy. Give this one a second ticket."),
        msg("Two tickets score 2. A little of everything pays here, and mallets cost double."),
        laid_out(".... .A.. gAA. ....", tickets="b2"),
        "cover 1,guest a2,walk a3",
    ),
    _twist(
        "birmingham",
        "sets",
        msg("Birmingham pays for different sizes. Get a ticket on the third."),
        msg("The longer a set of different sizes, the more it is worth."),
        laid_out(".CCC .... A.BB .g..", tickets="a2 c2"),
        "cover 2,guest b1,walk b3",
    ),
    _twist(
        "knoxville",
        "bigtop-bonus",
        msg("Knoxville is a race. Be the first into the Bigtop."),
        msg("First earns 10. There are also races to build many sizes and to return tickets."),
        laid_out(BY_THE_BIGTOP),
        "cover 3,guest d6,bigtop",
    ),
    _twist(
        "erie",
        "tickets",
        msg("Erie counts in threes. You have two tickets: earn a third."),
        msg("Only full threes count: of tickets, peanuts, barkers, guests and mallets too."),
        laid_out(".... .A.. gAA. ....", tickets="b2 c2"),
        "cover 1,guest a2,walk a3",
    ),
    _twist(
        "fort-wayne",
        "attractions",
        msg("Fort Wayne pays for neighbours. Get a ticket on the middle attraction."),
        msg("A ticketed attraction scores 3 if it touches two others with tickets."),
        laid_out("ABBC A..C .... g...", tickets="a3 d3"),
        "cover 3,guest a1,walk b3",
    ),
    _twist(
        "savannah",
        "peanuts",
        msg("Savannah pays for having the most. Nobody has a peanut: stop by the food stand."),
        msg("The most of each thing scores 8. For mallets, you want the fewest."),
        laid_out(".... ..A. .... g..."),
        "cover 3,guest a1,walk c2",
    ),
    _twist(
        "utica",
        "golden-tickets",
        msg("Utica multiplies. Put a third golden ticket on this attraction."),
        msg("Three on one attraction score 3 times 3. Mallets multiply too, against you."),
        laid_out("..A. .AA. b... ..g.", golden="b3 c3"),
        "cover 2,guest c1,walk b2",
    ),
    _twist(
        "duluth",
        "squares",
        msg("Duluth pays for square blocks. Get a ticket on the other half of this one."),
        msg("A 2×2 block under ticketed attractions scores 5, and a 3×3 scores 13."),
        laid_out(".... .AB. .AB. g...", tickets="b2"),
        "cover 2,guest a1,walk c1",
    ),
    _twist(
        "hartford",
        "attractions",
        msg("In Hartford an attraction pays only when full. Give this one its last ticket."),
        msg("Full, it scores three times its size. Any other attraction costs points."),
        laid_out(".... .A.. gAA. ....", tickets="b2 c2"),
        "cover 1,guest a2,walk a3",
    ),
    _twist(
        "des-moines",
        "attractions",
        msg("Des Moines pays for odd sizes touching even ones. Get a ticket on the size 5."),
        msg("A ticketed size 5 also brings you a gift before the count."),
        laid_out("BBAA .AAA .... g...", tickets="a4"),
        "cover 2,guest a1,walk b2",
    ),
)
MODULES, CITIES = dict(_MODULES), dict(_CITIES)
