"""The Tricks of the Trade: each one's goal, ability and words."""

from functools import cache
from typing import NamedTuple

from carnival.games.grand.cards import goals
from carnival.games.grand.cards.abilities import Abilities, combined
from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED, Goal, Way
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import CLOWNS, ENORMOUS, GOLDEN, MINIS, PEANUTS
from carnival.games.grand.model.state import SoFar
from carnival.text import Message, Text, msg

_UPPER_HALF = grid.union(grid.ROWS[4:])
_CORNER_PLOTS = grid.union(grid.PLOTS[n] for n in (0, 3, 12, 15))
_CENTRE_PLOTS = grid.union(grid.PLOTS[n] for n in (5, 6, 9, 10))
LAYING = Way(("take",), 1)
BUILDING = Way(("pick", "dig"))
WALKING = Way(("guest", "encore", "pave", "refill"))
ONE_GUEST = WALKING._replace(most=1)
BUILDING_OR_WALKING = Way(BUILDING.verbs + WALKING.verbs)


class Trick(NamedTuple):
    """`ability` tells `grants` in words and has the given `origin`; the house adds `ruling`."""

    name: Message
    goal: Goal
    grants: Abilities
    ability: Message
    brief: Message  # a reminder of that
    origin: str
    ruling: Text = ""
    needs: tuple[str, ...] = ()


def _most_tickets_on_one(ground: Fairground, _: SoFar) -> int:
    tickets = ground.all_tickets
    return max([(a & tickets).bit_count() for a in ground.attractions], default=0)


def _touched_by_build(ground: Fairground, turn: SoFar) -> int:
    around = grid.beside(turn.built) & ~turn.built
    return sum([1 for a in ground.attractions if a & around]) if around else 0


def _minis_together(ground: Fairground, _: SoFar) -> int:
    return 2 if ground.minis & grid.beside(ground.minis) else min(1, ground.minis.bit_count())


TRICKS = {
    "backstage-pass": Trick(
        msg("Backstage Pass"),
        Goal(
            msg("Get 3 tickets on one attraction."),
            msg("3 tickets on one"),
            REPORTED,
            3,
            _most_tickets_on_one,
            BUILDING_OR_WALKING._replace(most=1),
        ),
        Abilities(crosses_sites=True),
        msg("Your guests may walk across open sites."),
        msg("Cross open sites"),
        REPORTED,
        msg("They still stop on a walkway."),
    ),
    "tall-tale": Trick(
        msg("Tall Tale"),
        Goal(
            msg("Have 5 attractions with no ticket."),
            msg("5 unticketed"),
            REPORTED,
            5,
            lambda g, _: len(g.attractions) - len(g.ticketed),
            Way((*BUILDING.verbs, "return"), afterwards=True),
        ),
        Abilities(resizes=True),
        msg("At the end, one attraction may count as a size bigger or smaller."),
        msg("Resize one"),
        REPORTED,
        msg("Both sizes are from 1 to 5. Its squares and its room for tickets do not change."),
    ),
    "private-showing": Trick(
        msg("Private Showing"),
        Goal(
            msg("Build an attraction that touches 2 others."),
            msg("Build beside 2"),
            REPORTED,
            2,
            _touched_by_build,
            BUILDING,
            at_once=True,
        ),
        Abilities(reserves=True),
        msg("Pick an extra attraction of size 1 to 5. Only you may build it."),
        msg("Extra attraction"),
        HOUSE,
    ),
    "shortcuts": Trick(
        msg("Shortcuts"),
        Goal(
            msg("Get 2 guests into the top half or the Bigtop."),
            msg("2 guests past halfway"),
            REPORTED,
            2,
            lambda g, _: (g.guests & _UPPER_HALF).bit_count() + g.bigtop,
            ONE_GUEST,
        ),
        Abilities(diagonal_steps=True),
        msg("Your guests may step diagonally."),
        msg("Diagonal steps"),
        REPORTED,
        msg("What stands on either side of the step does not matter."),
    ),
    "turntable": Trick(
        msg("Turntable"),
        Goal(
            msg("Fill a row of 4 plots."),
            msg("Fill a row"),
            HOUSE,
            4,
            lambda g, _: goals.fullest_line(g, grid.PLOT_ROWS),
            LAYING,
        ),
        Abilities(quarter_turn=True),
        msg("You may turn a foundation as you lay it."),
        msg("Turn tiles"),
        REPORTED,
        msg("It turns a quarter either way, or any way if you also have Change of Plans."),
    ),
    "excuse-me": Trick(
        msg("Excuse Me"),
        Goal(
            msg("Get 3 guests into your Fairground."),
            msg("3 guests inside"),
            HOUSE,
            3,
            lambda g, _: g.guests.bit_count(),
            ONE_GUEST,
        ),
        Abilities(crosses_guests=True),
        msg("Your guests may walk through each other."),
        msg("Pass guests"),
        REPORTED,
    ),
    "express-freight": Trick(
        msg("Express Freight"),
        Goal(
            msg("Fill a column of 4 plots."),
            msg("Fill a column"),
            HOUSE,
            4,
            lambda g, _: goals.fullest_line(g, grid.PLOT_COLUMNS),
            LAYING,
        ),
        Abilities(any_slot=True),
        msg("Any number lets you take any foundation."),
        msg("Any tile"),
        HOUSE,
    ),
    "master-builder": Trick(
        msg("Master Builder"),
        Goal(
            msg("Build an attraction of size 5."),
            msg("Build size 5"),
            HOUSE,
            1,
            lambda _, t: int(t.built.bit_count() == 5),
            BUILDING,
            at_once=True,
        ),
        Abilities(extra_size=1),
        msg("You may build one size bigger than your number, up to size 5."),
        msg("Build 1 larger"),
        HOUSE,
    ),
    "word-of-mouth": Trick(
        msg("Word of Mouth"),
        Goal(
            msg("Get a guest into the Bigtop."),
            msg("Reach the Bigtop"),
            HOUSE,
            1,
            lambda g, _: g.bigtop,
            ONE_GUEST,
        ),
        Abilities(extra_steps=1),
        msg("Your guests walk one step further."),
        msg("1 more step"),
        HOUSE,
    ),
    "bright-lights": Trick(
        msg("Bright Lights"),
        Goal(
            msg("Get 2 barkers."),
            msg("2 barkers"),
            HOUSE,
            2,
            lambda g, _: g.barkers.bit_count(),
            ONE_GUEST,
        ),
        Abilities(diagonal_ticket=True),
        msg("When a guest stops, one diagonal attraction may get a ticket too."),
        msg("Diagonal ticket"),
        HOUSE,
    ),
    "opening-day": Trick(
        msg("Opening Day"),
        Goal(
            msg("Get tickets on attractions of 3 different sizes."),
            msg("3 sizes ticketed"),
            HOUSE,
            3,
            lambda g, _: len(set(goals.ticketed_sizes(g))),
            BUILDING_OR_WALKING,
        ),
        Abilities(ticket_when_built=True),
        msg("Build next to a guest, and the attraction starts with a regular ticket."),
        msg("Opening ticket"),
        HOUSE,
    ),
    "encore": Trick(
        msg("Encore"),
        Goal(
            msg("Earn 3 tickets with one move."),
            msg("3 tickets at once"),
            HOUSE,
            3,
            lambda _, t: t.placed.bit_count(),
            WALKING,
            at_once=True,
        ),
        Abilities(may_stay=True),
        msg("Once a round, a guest may stay put and earn again, as if it had just stopped there."),
        msg("Earn again"),
        HOUSE,
    ),
    "pushcarts": Trick(
        msg("Pushcarts"),
        Goal(
            msg("Build 2 attractions of size 1."),
            msg("2 of size 1"),
            HOUSE,
            2,
            lambda g, _: sum([a.bit_count() == 1 for a in g.attractions]),
            BUILDING._replace(most=1),
        ),
        Abilities(stands_on_walkways=True),
        msg("You may build size 1 on an empty walkway."),
        msg("Size 1 on walkways"),
        HOUSE,
    ),
    "surveyor": Trick(
        msg("Surveyor"),
        Goal(
            msg("Fill 4 plots, with no small mallet showing."),
            msg("4 finished plots"),
            HOUSE,
            4,
            lambda g, _: goals.filled_plots(g),
            Way(("take", "pick", "pave", "dig"), 1, afterwards=True),
            tidy=True,
        ),
        Abilities(extra_tiles=2),
        msg("When you draw blind, look at 3 tiles and keep one."),
        msg("Draw 3, keep 1"),
        HOUSE,
    ),
    "showstopper": Trick(
        msg("Showstopper"),
        Goal(
            msg("Build an enormous attraction."),
            msg("Build size 6"),
            PRINTED,
            1,
            lambda _, t: int(t.built.bit_count() == 6),
            BUILDING,
            at_once=True,
        ),
        Abilities(second_action=True),
        msg("Your 1, with no peanuts, is worth two different actions."),
        msg("2 actions for 1"),
        PRINTED,
        msg(
            "The second is optional. Goals and free actions come between them. A pass gives up "
            "both."
        ),
        (ENORMOUS,),
    ),
    "gather-round": Trick(
        msg("Gather 'Round"),
        Goal(
            msg("Get 3 guests next to 3 different clowns."),
            msg("3 guests by clowns"),
            PRINTED,
            3,
            lambda g, _: goals.guests_with_own_clown(g),
            BUILDING_OR_WALKING,
        ),
        Abilities(crosses_barkers=True),
        msg("Your guests walk through barkers for free, but cannot stop there."),
        msg("Pass barkers"),
        PRINTED,
        needs=(CLOWNS,),
    ),
    "free-peanuts": Trick(
        msg("Free Peanuts"),
        Goal(
            msg("Save up 3 peanuts."),
            msg("Hold 3 peanuts"),
            PRINTED,
            3,
            lambda g, _: g.peanuts,
            WALKING,
        ),
        Abilities(mini_discount=1),
        msg("A 4 is enough to get a mini foundation with your tile."),
        msg("Minis with 4"),
        PRINTED,
        needs=(MINIS, PEANUTS),
    ),
    "send-in-the-clowns": Trick(
        msg("Send in the Clowns"),
        Goal(
            msg("Put 2 clowns side by side, on different attractions."),
            msg("Link 2 clowns"),
            PRINTED,
            2,
            lambda g, _: goals.clown_chain(g, 2),
            BUILDING._replace(most=1),
        ),
        Abilities(free_refill=True),
        msg("You may refill an empty Entry for free. For a barker, both must be empty."),
        msg("Free refill"),
        PRINTED,
        needs=(CLOWNS,),
    ),
    "get-your-tickets-here": Trick(
        msg("Get Your Tickets Here"),
        Goal(
            msg("Get 3 golden tickets."),
            msg("3 golden tickets"),
            PRINTED,
            3,
            lambda g, _: g.golden.bit_count(),
            WALKING,
        ),
        Abilities(bigtop_ticket=True),
        msg("Each guest entering the Bigtop leaves a regular ticket on a top-row attraction."),
        msg("Bigtop tickets"),
        PRINTED,
        msg("The ticket cannot be declined, and you choose the attraction."),
        (GOLDEN,),
    ),
    "topsy-turvy": Trick(
        msg("Topsy Turvy"),
        Goal(
            msg("Fill the 4 corner plots."),
            msg("4 corner plots"),
            PRINTED,
            4,
            lambda g, _: goals.filled_plots(g, _CORNER_PLOTS),
            LAYING,
        ),
        Abilities(minis=2),
        msg("You get 2 mini foundations at once."),
        msg("2 minis"),
        PRINTED,
        needs=(MINIS,),
    ),
    "blockbuster-attraction": Trick(
        msg("Blockbuster Attraction"),
        Goal(
            msg("Build an attraction next to 2 guests."),
            msg("Build by 2 guests"),
            PRINTED,
            2,
            lambda g, t: (grid.beside(t.built) & g.guests).bit_count(),
            BUILDING,
            at_once=True,
        ),
        Abilities(diagonal_peanuts=True),
        msg("Food stands diagonal to your guest give peanuts too."),
        msg("Diagonal peanuts"),
        PRINTED,
        needs=(PEANUTS,),
    ),
    "change-of-plans": Trick(
        msg("Change of Plans"),
        Goal(
            msg("Lay 2 mini foundations side by side."),
            msg("2 minis touching"),
            PRINTED,
            2,
            _minis_together,
            Way(("take", "pave", "dig"), afterwards=True),
        ),
        Abilities(half_turn=True),
        msg("You may give a foundation a half turn as you lay it."),
        msg("Half turns"),
        PRINTED,
        needs=(MINIS,),
    ),
    "food-festival": Trick(
        msg("Food Festival"),
        Goal(
            msg("Fill the 4 middle plots."),
            msg("4 middle plots"),
            PRINTED,
            4,
            lambda g, _: goals.filled_plots(g, _CENTRE_PLOTS),
            LAYING,
        ),
        Abilities(size_2_peanuts=True),
        msg("Attractions of size 2 next to your guest give peanuts too."),
        msg("Size 2 peanuts"),
        PRINTED,
        msg("Each gives one peanut a move, and a diagonal one gives none."),
        (PEANUTS,),
    ),
}


@cache
def abilities(tricks: tuple[str, ...]) -> Abilities:
    """What these tricks allow together. A position may hold one that we do not know."""
    return combined(TRICKS[trick].grants for trick in tricks if trick in TRICKS)
