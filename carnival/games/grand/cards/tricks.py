"""The Tricks of the Trade. Each ability lives with the action that it changes."""

from typing import NamedTuple

from carnival.games.grand.cards import goals
from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED, Goal
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import CLOWNS, ENORMOUS, GOLDEN, MINIS, PEANUTS
from carnival.games.grand.model.state import Turn

_UPPER_HALF = grid.union(grid.ROWS[4:])
_CORNER_PLOTS = grid.union(grid.PLOTS[n] for n in (0, 3, 12, 15))
_CENTRE_PLOTS = grid.union(grid.PLOTS[n] for n in (5, 6, 9, 10))


class Trick(NamedTuple):
    """`ability` has the given `origin`; `ruling` is what the house adds to it."""

    name: str
    goal: Goal
    ability: str
    origin: str
    ruling: str = ""
    needs: tuple[str, ...] = ()


def _most_tickets_on_one(ground: Fairground, _: Turn) -> int:
    tickets = ground.all_tickets
    return max([(a & tickets).bit_count() for a in ground.attractions], default=0)


def _touched_by_build(ground: Fairground, turn: Turn) -> int:
    around = grid.beside(turn.built) & ~turn.built
    return sum([1 for a in ground.attractions if a & around]) if around else 0


def _minis_together(ground: Fairground, _: Turn) -> int:
    return 2 if ground.minis & grid.beside(ground.minis) else min(1, ground.minis.bit_count())


TRICKS = {
    "backstage-pass": Trick(
        "Backstage Pass",
        Goal("Have 3 tickets on one attraction", REPORTED, 3, _most_tickets_on_one),
        "Your guests may cross open sites.",
        REPORTED,
        "They still end on a walkway.",
    ),
    "tall-tale": Trick(
        "Tall Tale",
        Goal(
            "Have 5 attractions without a ticket",
            REPORTED,
            5,
            lambda g, _: len(g.attractions) - len(g.ticketed),
        ),
        "At the end, one attraction may score as one size larger or smaller.",
        REPORTED,
        "Both sizes are from 1 to 5. Its squares and its room for tickets do not change.",
    ),
    "private-showing": Trick(
        "Private Showing",
        Goal("Build an attraction that touches 2 others", REPORTED, 2, _touched_by_build),
        "Set aside one attraction of size 1 to 5 from the box. Only you may build it.",
        HOUSE,
    ),
    "shortcuts": Trick(
        "Shortcuts",
        Goal(
            "Have 2 guests in rows 5 to 8 or the Bigtop",
            REPORTED,
            2,
            lambda g, _: (g.guests & _UPPER_HALF).bit_count() + g.bigtop,
        ),
        "Your guests may take diagonal steps.",
        REPORTED,
        "What stands on either side of the step does not matter.",
    ),
    "turntable": Trick(
        "Turntable",
        Goal("Fill a row of plots", HOUSE, 4, lambda g, _: goals.fullest_line(g, grid.PLOT_ROWS)),
        "You may turn a foundation as you lay it.",
        REPORTED,
        "It turns a quarter either way, or any way if you also have Change of Plans.",
    ),
    "excuse-me": Trick(
        "Excuse Me",
        Goal("Have 3 guests in the Fairground", HOUSE, 3, lambda g, _: g.guests.bit_count()),
        "Your guests may walk through each other.",
        REPORTED,
    ),
    "express-freight": Trick(
        "Express Freight",
        Goal(
            "Fill a column of plots",
            HOUSE,
            4,
            lambda g, _: goals.fullest_line(g, grid.PLOT_COLUMNS),
        ),
        "Any number reaches any Railyard slot.",
        HOUSE,
    ),
    "master-builder": Trick(
        "Master Builder",
        Goal("Build a size-5 attraction", HOUSE, 1, lambda _, t: int(t.built.bit_count() == 5)),
        "You may build one size above your number, up to size 5, without clowns.",
        HOUSE,
    ),
    "word-of-mouth": Trick(
        "Word of Mouth",
        Goal("Have a guest in the Bigtop", HOUSE, 1, lambda g, _: g.bigtop),
        "Your guests walk one step further.",
        HOUSE,
    ),
    "bright-lights": Trick(
        "Bright Lights",
        Goal("Have 2 barkers", HOUSE, 2, lambda g, _: g.barkers.bit_count()),
        "Each move may also ticket one attraction that is only diagonal to the guest.",
        HOUSE,
    ),
    "opening-day": Trick(
        "Opening Day",
        Goal(
            "Have ticketed attractions of 3 sizes",
            HOUSE,
            3,
            lambda g, _: len(set(goals.ticketed_sizes(g))),
        ),
        "An attraction that you build beside a guest starts with a regular ticket.",
        HOUSE,
    ),
    "encore": Trick(
        "Encore",
        Goal("Place 3 tickets with one move", HOUSE, 3, lambda _, t: t.placed.bit_count()),
        "Once a round, a guest may stay where it is and earn tickets and peanuts again.",
        HOUSE,
    ),
    "pushcarts": Trick(
        "Pushcarts",
        Goal(
            "Have 2 size-1 attractions",
            HOUSE,
            2,
            lambda g, _: sum([a.bit_count() == 1 for a in g.attractions]),
        ),
        "You may build size 1 on an empty walkway.",
        HOUSE,
    ),
    "surveyor": Trick(
        "Surveyor",
        Goal("Fill 4 plots and show no small mallet", HOUSE, 4, lambda g, _: goals.tidy_plots(g)),
        "When you draw blind, see three tiles and keep one.",
        HOUSE,
    ),
    "showstopper": Trick(
        "Showstopper",
        Goal(
            "Build an enormous attraction", PRINTED, 1, lambda _, t: int(t.built.bit_count() == 6)
        ),
        "Your 1, with no peanuts, is worth two actions of different kinds.",
        PRINTED,
        "The second is optional. Goals and free actions come between them. A pass gives up both.",
        (ENORMOUS,),
    ),
    "gather-round": Trick(
        "Gather 'Round",
        Goal(
            "Have 3 guests, each beside a different clown",
            PRINTED,
            3,
            lambda g, _: goals.guests_with_own_clown(g),
        ),
        "Your guests cross a barker's square without using a step, but cannot stop there.",
        PRINTED,
        needs=(CLOWNS,),
    ),
    "free-peanuts": Trick(
        "Free Peanuts",
        Goal("Hold 3 peanuts", PRINTED, 3, lambda g, _: g.peanuts),
        "A number of 4 is enough to bring a mini foundation.",
        PRINTED,
        needs=(MINIS, PEANUTS),
    ),
    "send-in-the-clowns": Trick(
        "Send in the Clowns",
        Goal(
            "Have 2 adjacent clowns on different attractions",
            PRINTED,
            2,
            lambda g, _: goals.clown_chain(g, 2),
        ),
        "You may refill one empty Entry for free. A barker still takes two empty Entries.",
        PRINTED,
        needs=(CLOWNS,),
    ),
    "get-your-tickets-here": Trick(
        "Get Your Tickets Here",
        Goal("Have 3 golden tickets", PRINTED, 3, lambda g, _: g.golden.bit_count()),
        "A guest who enters the Bigtop leaves a regular ticket on an attraction reaching row 8.",
        PRINTED,
        "The ticket cannot be declined, and you choose the attraction.",
        (GOLDEN,),
    ),
    "topsy-turvy": Trick(
        "Topsy Turvy",
        Goal(
            "Fill the 4 corner plots",
            PRINTED,
            4,
            lambda g, _: goals.filled_plots(g, _CORNER_PLOTS),
        ),
        "You get 2 mini foundations at once.",
        PRINTED,
        needs=(MINIS,),
    ),
    "blockbuster-attraction": Trick(
        "Blockbuster Attraction",
        Goal(
            "Build an attraction beside 2 guests",
            PRINTED,
            2,
            lambda g, t: (grid.beside(t.built) & g.guests).bit_count(),
        ),
        "Food stands diagonal to your guest give peanuts too.",
        PRINTED,
        needs=(PEANUTS,),
    ),
    "change-of-plans": Trick(
        "Change of Plans",
        Goal("Have 2 adjacent mini foundations", PRINTED, 2, _minis_together),
        "You may give a foundation a half turn as you lay it.",
        PRINTED,
        needs=(MINIS,),
    ),
    "food-festival": Trick(
        "Food Festival",
        Goal(
            "Fill the 4 centre plots",
            PRINTED,
            4,
            lambda g, _: goals.filled_plots(g, _CENTRE_PLOTS),
        ),
        "Size-2 attractions beside your guest give peanuts too.",
        PRINTED,
        "Each gives one peanut a move, and a diagonal one gives none.",
        (PEANUTS,),
    ),
}
