"""The rules of the seven modules, in our own words."""

from carnival.games.grand.cards.goals import HOUSE, PRINTED
from carnival.games.grand.model import modules
from carnival.games.grand.ui.reference.rule import Rule, Topic
from carnival.text import Message, msg


def _topic(module: str, summary: Message, related: tuple[str, ...], *rules: Rule) -> Topic:
    return Topic(modules.module_name(module), f"module-{module}", summary, related, rules)


MODULE_TOPICS = {
    modules.DOUBLES: _topic(
        modules.DOUBLES,
        msg("Start with a tile that fills two plots."),
        ("foundations",),
        Rule(
            PRINTED,
            msg(
                "There are 5. Before play you get one at random and lay it on two adjacent "
                "plots, either face up and turned any way. For tricks it counts as two "
                "foundations."
            ),
        ),
        Rule(HOUSE, msg("It counts as two for finales as well.")),
        Rule(
            HOUSE, msg("Double foundations are laid in seat order, after everything else is dealt.")
        ),
        Rule(HOUSE, msg("Their faces are set by the component pack.")),
    ),
    modules.MINIS: _topic(
        modules.MINIS,
        msg("Swap a single square between walkway and site."),
        ("foundations", "mallets"),
        Rule(
            PRINTED,
            msg(
                "There are 12. When you take a foundation with a number of 5 or more, you may "
                "take one."
            ),
        ),
        Rule(
            PRINTED,
            msg(
                "On any turn of yours, you may lay it for free on a foundation square that has "
                "no mini. Building over it sends it back to the supply."
            ),
        ),
        Rule(
            HOUSE,
            msg(
                "A mini foundation is a walkway on one face and a site on the other. It "
                "cannot go under an attraction, a guest or a barker."
            ),
        ),
    ),
    modules.GOLDEN: _topic(
        modules.GOLDEN,
        msg("A guest who stops beside a barker pays in gold."),
        ("tickets", "barkers"),
        Rule(
            PRINTED,
            msg(
                "There are 40. A guest who stops adjacent to a barker leaves golden tickets "
                "in place of regular ones. They count as tickets wherever a rule does not say "
                "regular."
            ),
        ),
        Rule(PRINTED, msg("Where the city does not require them, each scores 2.")),
        Rule(HOUSE, msg("The gold is for that one move, where the book says that turn.")),
        Rule(
            HOUSE,
            msg(
                "If golden tickets run short, you choose which attractions get them, and the "
                "rest get regular ones."
            ),
        ),
    ),
    modules.CLOWNS: _topic(
        modules.CLOWNS,
        msg("Build with a number to spare, and clowns move in."),
        ("attractions", "tickets"),
        Rule(
            PRINTED,
            msg(
                "There are 20. When you build, you may add a clown for each point by which "
                "your number beats the size, one to a square. They never move, and leave room "
                "for tickets."
            ),
        ),
        Rule(
            PRINTED, msg("Clowns on an attraction without a ticket count for nothing at the end.")
        ),
        Rule(
            PRINTED,
            msg(
                "Where the city does not require them, each Fairground guest beside a clown "
                "scores 2."
            ),
        ),
        Rule(HOUSE, msg("Adjacent clowns form a group, and a lone clown is a group of one.")),
    ),
    modules.PEANUTS: _topic(
        modules.PEANUTS,
        msg("Food stands give peanuts, and peanuts raise your number."),
        ("guests", "enormous-attractions"),
        Rule(
            PRINTED,
            msg(
                "There are 20. Where a guest stops, you get one for each adjacent size-1 "
                "attraction, even a full one."
            ),
        ),
        Rule(
            PRINTED,
            msg(
                "On a later turn, each peanut that you spend adds 1 to your number, with no limit."
            ),
        ),
        Rule(PRINTED, msg("Where the city does not require them, every 2 left over score 1.")),
    ),
    modules.ENORMOUS: _topic(
        modules.ENORMOUS,
        msg("Rides of size 6, paid for with peanuts."),
        ("attractions", "peanuts"),
        Rule(
            PRINTED,
            msg(
                "There are 6, and the supply has one more than there are players. Building "
                "one takes a number of 6, so peanuts must be in play."
            ),
        ),
        Rule(
            PRINTED,
            msg(
                "In the base game's sets, a ticketed one stands in for any size from 1 to 5, and "
                "variety needs all six sizes."
            ),
        ),
        Rule(
            HOUSE,
            msg("Everywhere else an enormous attraction is size 6."),
            holds=lambda edition: not edition.enormous_joins_any_set,
        ),
        Rule(
            HOUSE,
            msg(
                "It stands in likewise in Tulsa's sizes and Birmingham's sets. Everywhere else "
                "it is size 6."
            ),
            holds=lambda edition: edition.enormous_joins_any_set,
        ),
        Rule(HOUSE, msg("Their shapes are set by the component pack.")),
    ),
    modules.FINALES: _topic(
        modules.FINALES,
        msg("Race to meet a hard goal for 8 points."),
        ("solo",),
        Rule(
            PRINTED,
            msg(
                "One card is dealt for each player, from those whose modules are in play. "
                "Meet a card's goal and you take it. It scores 8, and you can take only one."
            ),
        ),
        Rule(HOUSE, msg("If you meet several finales at once, you choose one.")),
        Rule(HOUSE, msg("Clown Car's four clowns must be joined without the help of a fifth.")),
    ),
}
