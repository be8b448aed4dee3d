"""The grand finale cards."""

from typing import NamedTuple

from carnival.games.grand.cards import goals
from carnival.games.grand.cards.goals import HOUSE, PRINTED, Goal
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import CLOWNS, ENORMOUS, GOLDEN, PEANUTS
from carnival.games.grand.model.state import SoFar
from carnival.text import Message, msg


class Finale(NamedTuple):
    name: Message
    goal: Goal
    needs: tuple[str, ...] = ()


def _tickets_on_enormous(ground: Fairground, _: SoFar) -> int:
    enormous = [a for a in ground.attractions if a.bit_count() == 6]
    return max([(a & ground.all_tickets).bit_count() for a in enormous], default=0)


def _matching_set(ground: Fairground, _: SoFar) -> int:
    return max(map(goals.ticketed_sizes(ground).count, (3, 4, 5, 6)))


FINALES = {
    "snack-food": Finale(
        msg("Snack Food"),
        Goal(msg("Save up 8 peanuts."), msg("Hold 8 peanuts"), PRINTED, 8, lambda g, _: g.peanuts),
        (PEANUTS,),
    ),
    "clown-car": Finale(
        msg("Clown Car"),
        Goal(
            msg("Join up 4 clowns, each on a different attraction."),
            msg("Link 4 clowns"),
            PRINTED,
            4,
            lambda g, _: goals.clown_chain(g, 4),
        ),
        (CLOWNS,),
    ),
    "go-for-gold": Finale(
        msg("Go for Gold"),
        Goal(
            msg("Get 8 golden tickets."),
            msg("8 golden tickets"),
            PRINTED,
            8,
            lambda g, _: g.golden.bit_count(),
        ),
        (GOLDEN,),
    ),
    "sold-out": Finale(
        msg("Sold Out"),
        Goal(
            msg("Get all 6 tickets on an enormous attraction."),
            msg("Full size 6"),
            PRINTED,
            6,
            _tickets_on_enormous,
        ),
        (ENORMOUS,),
    ),
    "ticket-master": Finale(
        msg("Ticket Master"),
        Goal(
            msg("Get 20 tickets."),
            msg("20 tickets"),
            PRINTED,
            20,
            lambda g, _: g.all_tickets.bit_count(),
        ),
    ),
    "full-house": Finale(
        msg("Full House"),
        Goal(
            msg("Get 4 guests into the Bigtop."),
            msg("4 Bigtop guests"),
            HOUSE,
            4,
            lambda g, _: g.bigtop,
        ),
    ),
    "paved-over": Finale(
        msg("Paved Over"),
        Goal(
            msg("Fill all 16 plots."),
            msg("All 16 plots"),
            HOUSE,
            16,
            lambda g, _: goals.filled_plots(g),
        ),
    ),
    "spick-and-span": Finale(
        msg("Spick and Span"),
        Goal(
            msg("Fill 10 plots, with no small mallet showing."),
            msg("10 finished plots"),
            HOUSE,
            10,
            lambda g, _: goals.filled_plots(g),
            tidy=True,
        ),
    ),
    "something-for-everyone": Finale(
        msg("Something for Everyone"),
        Goal(
            msg("Get tickets on all 5 sizes of attraction, from 1 to 5."),
            msg("5 sizes ticketed"),
            HOUSE,
            5,
            lambda g, _: len(set(goals.ticketed_sizes(g)) - {6}),
        ),
    ),
    "matching-set": Finale(
        msg("Matching Set"),
        Goal(
            msg("Get tickets on 3 attractions of the same size, 3 or bigger."),
            msg("3 alike, size 3+"),
            HOUSE,
            3,
            _matching_set,
        ),
    ),
    "hear-ye": Finale(
        msg("Hear Ye"),
        Goal(msg("Get 3 barkers."), msg("3 barkers"), HOUSE, 3, lambda g, _: g.barkers.bit_count()),
    ),
    "rush-hour": Finale(
        msg("Rush Hour"),
        Goal(
            msg("Get 6 guests into your Fairground."),
            msg("6 guests inside"),
            HOUSE,
            6,
            lambda g, _: g.guests.bit_count(),
        ),
    ),
    "long-midway": Finale(
        msg("Long Midway"),
        Goal(
            msg("Build 10 attractions."),
            msg("10 attractions"),
            HOUSE,
            10,
            lambda g, _: len(g.attractions),
        ),
    ),
}
