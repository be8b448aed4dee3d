"""The rules of the seven modules, in our own words."""

from carnival.games.grand.cards.goals import HOUSE, PRINTED
from carnival.games.grand.model import modules
from carnival.games.grand.ui.reference.rule import Prose, Ruling
from carnival.text import msg

MODULE_TOPICS = {
    modules.DOUBLES: Prose(
        msg("Start with a tile that fills two plots."),
        ("foundations",),
        {
            msg(
                "There are 5. Before play you get one at random and lay it on two adjacent plots, "
                "either face up and turned any way. For tricks it counts as two foundations."
            ): PRINTED,
            msg("It counts as two for finales as well."): HOUSE,
            msg(
                "Double foundations are laid in seat order, after everything else is dealt."
            ): HOUSE,
            msg("Their faces are set by the component pack."): HOUSE,
        },
    ),
    modules.MINIS: Prose(
        msg("Swap a single square between walkway and site."),
        ("foundations", "mallets"),
        {
            msg(
                "There are 12. When you take a foundation with a number of 5 or more, you may take "
                "one."
            ): PRINTED,
            msg(
                "On any turn of yours, you may lay it for free on a foundation square that has no "
                "mini. Building over it sends it back to the supply."
            ): PRINTED,
            msg(
                "A mini foundation is a walkway on one face and a site on the other. It cannot go "
                "under an attraction, a guest or a barker."
            ): HOUSE,
        },
    ),
    modules.GOLDEN: Prose(
        msg("A guest who stops beside a barker pays in gold."),
        ("tickets", "barkers"),
        {
            msg(
                "There are 40. A guest who stops adjacent to a barker leaves golden tickets in "
                "place of regular ones. They count as tickets wherever a rule does not say "
                "regular."
            ): PRINTED,
            msg("Where the city does not require them, each scores 2."): PRINTED,
            msg("The gold is for that one move, where the book says that turn."): HOUSE,
            msg(
                "If golden tickets run short, you choose which attractions get them, and the rest "
                "get regular ones."
            ): HOUSE,
        },
    ),
    modules.CLOWNS: Prose(
        msg("Build with a number to spare, and clowns move in."),
        ("attractions", "tickets"),
        {
            msg(
                "There are 20. When you build, you may add a clown for each point by which your "
                "number beats the size, one to a square. They never move, and leave room for "
                "tickets."
            ): PRINTED,
            msg("Clowns on an attraction without a ticket count for nothing at the end."): PRINTED,
            msg(
                "Where the city does not require them, each Fairground guest beside a clown scores "
                "2."
            ): PRINTED,
            msg("Adjacent clowns form a group, and a lone clown is a group of one."): HOUSE,
        },
    ),
    modules.PEANUTS: Prose(
        msg("Food stands give peanuts, and peanuts raise your number."),
        ("guests", "enormous-attractions"),
        {
            msg(
                "There are 20. Where a guest stops, you get one for each adjacent size-1 "
                "attraction, even a full one."
            ): PRINTED,
            msg(
                "On a later turn, each peanut that you spend adds 1 to your number, with no limit."
            ): PRINTED,
            msg("Where the city does not require them, every 2 left over score 1."): PRINTED,
        },
    ),
    modules.ENORMOUS: Prose(
        msg("Rides of size 6, paid for with peanuts."),
        ("attractions", "peanuts"),
        {
            msg(
                "There are 6, and the supply has one more than there are players. Building one "
                "takes a number of 6, so peanuts must be in play."
            ): PRINTED,
            msg(
                "In the base game's sets, a ticketed one stands in for any size from 1 to 5, and "
                "variety needs all six sizes."
            ): PRINTED,
            msg("Everywhere else an enormous attraction is size 6."): Ruling(
                lambda edition: not edition.enormous_joins_any_set
            ),
            msg(
                "It stands in likewise in Tulsa's sizes and Birmingham's sets. Everywhere else it "
                "is size 6."
            ): Ruling(lambda edition: edition.enormous_joins_any_set),
            msg("Their shapes are set by the component pack."): HOUSE,
        },
    ),
    modules.FINALES: Prose(
        msg("Race to meet a hard goal for 8 points."),
        ("solo",),
        {
            msg(
                "One card is dealt for each player, from those whose modules are in play. Meet a "
                "card's goal and you take it. It scores 8, and you can take only one."
            ): PRINTED,
            msg("If you meet several finales at once, you choose one."): HOUSE,
            msg("Clown Car's four clowns must be joined without the help of a fifth."): HOUSE,
        },
    ),
}
