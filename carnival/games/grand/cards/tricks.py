"""The Tricks of the Trade: each one's goal, ability and words."""

from functools import cache
from typing import NamedTuple

from carnival.games.grand.cards import goals
from carnival.games.grand.cards.abilities import Abilities, combined
from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED, Goal
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import CLOWNS, ENORMOUS, GOLDEN, MINIS, PEANUTS
from carnival.games.grand.model.state import Turn
from carnival.text import Message, Text, msg

_UPPER_HALF = grid.union(grid.ROWS[4:])
_CORNER_PLOTS = grid.union(grid.PLOTS[n] for n in (0, 3, 12, 15))
_CENTRE_PLOTS = grid.union(grid.PLOTS[n] for n in (5, 6, 9, 10))


class Trick(NamedTuple):
    """`ability` tells `grants` in words and has the given `origin`; the house adds `ruling`."""

    name: Message
    goal: Goal
    grants: Abilities
    ability: Message
    origin: str
    ruling: Text = ""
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
        msg("Backstage Pass"),
        Goal(msg("Have 3 tickets on one attraction"), REPORTED, 3, _most_tickets_on_one),
        Abilities(crosses_sites=True),
        msg("Your guests may cross open sites."),
        REPORTED,
        msg("They still end on a walkway."),
    ),
    "tall-tale": Trick(
        msg("Tall Tale"),
        Goal(
            msg("Have 5 attractions without a ticket"),
            REPORTED,
            5,
            lambda g, _: len(g.attractions) - len(g.ticketed),
        ),
        Abilities(resizes=True),
        msg("At the end, one attraction may score as one size larger or smaller."),
        REPORTED,
        msg("Both sizes are from 1 to 5. Its squares and its room for tickets do not change."),
    ),
    "private-showing": Trick(
        msg("Private Showing"),
        Goal(
            msg("Build an attraction that touches 2 others"),
            REPORTED,
            2,
            _touched_by_build,
            at_once=True,
        ),
        Abilities(reserves=True),
        msg("Set aside one attraction of size 1 to 5 from the box. Only you may build it."),
        HOUSE,
    ),
    "shortcuts": Trick(
        msg("Shortcuts"),
        Goal(
            msg("Have 2 guests in rows 5 to 8 or the Bigtop"),
            REPORTED,
            2,
            lambda g, _: (g.guests & _UPPER_HALF).bit_count() + g.bigtop,
        ),
        Abilities(diagonal_steps=True),
        msg("Your guests may take diagonal steps."),
        REPORTED,
        msg("What stands on either side of the step does not matter."),
    ),
    "turntable": Trick(
        msg("Turntable"),
        Goal(
            msg("Fill a row of plots"), HOUSE, 4, lambda g, _: goals.fullest_line(g, grid.PLOT_ROWS)
        ),
        Abilities(quarter_turn=True),
        msg("You may turn a foundation as you lay it."),
        REPORTED,
        msg("It turns a quarter either way, or any way if you also have Change of Plans."),
    ),
    "excuse-me": Trick(
        msg("Excuse Me"),
        Goal(msg("Have 3 guests in the Fairground"), HOUSE, 3, lambda g, _: g.guests.bit_count()),
        Abilities(crosses_guests=True),
        msg("Your guests may walk through each other."),
        REPORTED,
    ),
    "express-freight": Trick(
        msg("Express Freight"),
        Goal(
            msg("Fill a column of plots"),
            HOUSE,
            4,
            lambda g, _: goals.fullest_line(g, grid.PLOT_COLUMNS),
        ),
        Abilities(any_slot=True),
        msg("Any number reaches any Railyard slot."),
        HOUSE,
    ),
    "master-builder": Trick(
        msg("Master Builder"),
        Goal(
            msg("Build a size-5 attraction"),
            HOUSE,
            1,
            lambda _, t: int(t.built.bit_count() == 5),
            at_once=True,
        ),
        Abilities(extra_size=1),
        msg("You may build one size above your number, up to size 5, without clowns."),
        HOUSE,
    ),
    "word-of-mouth": Trick(
        msg("Word of Mouth"),
        Goal(msg("Have a guest in the Bigtop"), HOUSE, 1, lambda g, _: g.bigtop),
        Abilities(extra_steps=1),
        msg("Your guests walk one step further."),
        HOUSE,
    ),
    "bright-lights": Trick(
        msg("Bright Lights"),
        Goal(msg("Have 2 barkers"), HOUSE, 2, lambda g, _: g.barkers.bit_count()),
        Abilities(diagonal_ticket=True),
        msg("Each move may also ticket one attraction that is only diagonal to the guest."),
        HOUSE,
    ),
    "opening-day": Trick(
        msg("Opening Day"),
        Goal(
            msg("Have ticketed attractions of 3 sizes"),
            HOUSE,
            3,
            lambda g, _: len(set(goals.ticketed_sizes(g))),
        ),
        Abilities(ticket_when_built=True),
        msg("An attraction that you build beside a guest starts with a regular ticket."),
        HOUSE,
    ),
    "encore": Trick(
        msg("Encore"),
        Goal(
            msg("Place 3 tickets with one move"),
            HOUSE,
            3,
            lambda _, t: t.placed.bit_count(),
            at_once=True,
        ),
        Abilities(may_stay=True),
        msg("Once a round, a guest may stay where it is and earn tickets and peanuts again."),
        HOUSE,
    ),
    "pushcarts": Trick(
        msg("Pushcarts"),
        Goal(
            msg("Have 2 size-1 attractions"),
            HOUSE,
            2,
            lambda g, _: sum([a.bit_count() == 1 for a in g.attractions]),
        ),
        Abilities(stands_on_walkways=True),
        msg("You may build size 1 on an empty walkway."),
        HOUSE,
    ),
    "surveyor": Trick(
        msg("Surveyor"),
        Goal(
            msg("Fill 4 plots and show no small mallet"), HOUSE, 4, lambda g, _: goals.tidy_plots(g)
        ),
        Abilities(extra_tiles=2),
        msg("When you draw blind, see three tiles and keep one."),
        HOUSE,
    ),
    "showstopper": Trick(
        msg("Showstopper"),
        Goal(
            msg("Build an enormous attraction"),
            PRINTED,
            1,
            lambda _, t: int(t.built.bit_count() == 6),
            at_once=True,
        ),
        Abilities(second_action=True),
        msg("Your 1, with no peanuts, is worth two different actions."),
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
            msg("Have 3 guests, each beside a different clown"),
            PRINTED,
            3,
            lambda g, _: goals.guests_with_own_clown(g),
        ),
        Abilities(crosses_barkers=True),
        msg("Your guests cross a barker's square without using a step, but cannot stop there."),
        PRINTED,
        needs=(CLOWNS,),
    ),
    "free-peanuts": Trick(
        msg("Free Peanuts"),
        Goal(msg("Hold 3 peanuts"), PRINTED, 3, lambda g, _: g.peanuts),
        Abilities(mini_discount=1),
        msg("A number of 4 is enough to bring a mini foundation."),
        PRINTED,
        needs=(MINIS, PEANUTS),
    ),
    "send-in-the-clowns": Trick(
        msg("Send in the Clowns"),
        Goal(
            msg("Have 2 adjacent clowns on different attractions"),
            PRINTED,
            2,
            lambda g, _: goals.clown_chain(g, 2),
        ),
        Abilities(free_refill=True),
        msg("You may refill one empty Entry for free. A barker still takes two empty Entries."),
        PRINTED,
        needs=(CLOWNS,),
    ),
    "get-your-tickets-here": Trick(
        msg("Get Your Tickets Here"),
        Goal(msg("Have 3 golden tickets"), PRINTED, 3, lambda g, _: g.golden.bit_count()),
        Abilities(bigtop_ticket=True),
        msg(
            "A guest who enters the Bigtop leaves a regular ticket on an attraction reaching row 8."
        ),
        PRINTED,
        msg("The ticket cannot be declined, and you choose the attraction."),
        (GOLDEN,),
    ),
    "topsy-turvy": Trick(
        msg("Topsy Turvy"),
        Goal(
            msg("Fill the 4 corner plots"),
            PRINTED,
            4,
            lambda g, _: goals.filled_plots(g, _CORNER_PLOTS),
        ),
        Abilities(minis=2),
        msg("You get 2 mini foundations at once."),
        PRINTED,
        needs=(MINIS,),
    ),
    "blockbuster-attraction": Trick(
        msg("Blockbuster Attraction"),
        Goal(
            msg("Build an attraction beside 2 guests"),
            PRINTED,
            2,
            lambda g, t: (grid.beside(t.built) & g.guests).bit_count(),
            at_once=True,
        ),
        Abilities(diagonal_peanuts=True),
        msg("Food stands diagonal to your guest give peanuts too."),
        PRINTED,
        needs=(PEANUTS,),
    ),
    "change-of-plans": Trick(
        msg("Change of Plans"),
        Goal(msg("Have 2 adjacent mini foundations"), PRINTED, 2, _minis_together),
        Abilities(half_turn=True),
        msg("You may give a foundation a half turn as you lay it."),
        PRINTED,
        needs=(MINIS,),
    ),
    "food-festival": Trick(
        msg("Food Festival"),
        Goal(
            msg("Fill the 4 centre plots"),
            PRINTED,
            4,
            lambda g, _: goals.filled_plots(g, _CENTRE_PLOTS),
        ),
        Abilities(size_2_peanuts=True),
        msg("Size-2 attractions beside your guest give peanuts too."),
        PRINTED,
        msg("Each gives one peanut a move, and a diagonal one gives none."),
        (PEANUTS,),
    ),
}


@cache
def abilities(tricks: tuple[str, ...]) -> Abilities:
    """What these tricks allow together. A position may hold one that we do not know."""
    return combined(TRICKS[trick].grants for trick in tricks if trick in TRICKS)
