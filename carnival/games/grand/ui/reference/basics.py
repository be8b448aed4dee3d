"""The rules of the base game and of solo play, in our own words."""

from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED
from carnival.games.grand.ui.reference.rule import Prose, Ruling
from carnival.text import msg

# Each topic's title and symbol. A module has its own.
HEADINGS = {
    "table": (msg("The table"), "logo"),
    "turn": (msg("A turn"), "large-mallet"),
    "foundations": (msg("Foundations"), "foundation"),
    "attractions": (msg("Attractions"), "attraction"),
    "guests": (msg("Guests"), "guest"),
    "tickets": (msg("Tickets"), "ticket"),
    "barkers": (msg("Barkers"), "barker"),
    "mallets": (msg("Mallets"), "mallet"),
    "tricks": (msg("Tricks of the Trade"), "trick"),
    "scoring": (msg("Scoring"), "golden-ticket"),
    "solo": (msg("Playing alone"), "megaphone"),
}
BASICS = {
    "table": Prose(
        msg("Build the best carnival on your own Fairground in seven rounds."),
        ("turn", "foundations", "mallets"),
        {
            msg("One to four people play."): REPORTED,
            msg("There are 7 rounds, and in each you take 5 turns."): PRINTED,
            msg("Turns go one at a time round the table."): HOUSE,
            msg(
                "The first seat starts the first round, and the start moves one seat on each "
                "round. After the last round, turn order runs from the first seat."
            ): HOUSE,
            msg(
                "Your Fairground is 4 plots wide and 4 deep. Adjacent never means diagonal."
            ): PRINTED,
            msg(
                "A plot is 2 squares by 2. Two Entries lie below row 1, each with a guest at the "
                "start, and the Bigtop lies above row 8."
            ): REPORTED,
            msg(
                "The Entries and the Bigtop are outside the Fairground, so a guest there is "
                "adjacent to nothing."
            ): HOUSE,
        },
    ),
    "turn": Prose(
        msg("Cover a number, then lay a foundation, build an attraction or move a guest."),
        ("foundations", "attractions", "guests"),
        {
            msg("Cover one of your numbers from 1 to 5, and take one action with it."): PRINTED,
            msg("A number stays covered until the next round."): HOUSE,
            msg("You may cover a number and pass."): HOUSE,
            msg(
                "Placing a mini foundation, returning tickets in Knoxville and refilling with Send "
                "in the Clowns are free. They come before you cover a number, or after your "
                "action."
            ): HOUSE,
            msg(
                "Tricks and then finales are checked after every action, pass and free action."
            ): HOUSE,
            msg(
                "A free action before your action meets no goal until that action, or a pass, is "
                "done."
            ): Ruling(lambda edition: edition.goals_wait_for_action),
            msg(
                "Your turn lasts until you end it. With nothing free left to do, it ends by itself."
            ): HOUSE,
        },
    ),
    "foundations": Prose(
        msg("Tiles from the Railyard turn empty plots into walkways and building sites."),
        ("mallets", "double-foundations", "mini-foundations"),
        {
            msg(
                "There are 84 foundations. Slot 1 of the Railyard is the face-down stack, and "
                "slots 2 to 5 show a tile each."
            ): REPORTED,
            msg("Take a tile from a slot up to your number."): PRINTED,
            msg("It may go on any empty plot."): HOUSE,
            msg("You may not turn the tile."): REPORTED,
            msg("The tiles above the gap slide down, and a new one comes into slot 5."): HOUSE,
            msg(
                "A tile drawn blind must be laid. You may then have all four face-up tiles "
                "replaced."
            ): REPORTED,
            msg(
                "When the stack runs out, the discards are shuffled into a new one, even those "
                "just swept from the Railyard."
            ): HOUSE,
            msg("How many tiles have each pattern is set by the component pack."): HOUSE,
        },
    ),
    "attractions": Prose(
        msg("Rides and stalls stand on building sites. Their size is the squares they cover."),
        ("tickets", "clowns", "enormous-attractions"),
        {
            msg(
                "Take an attraction of a size up to your number from the supply, and put all of it "
                "on open sites. One of size 1 is a food stand."
            ): PRINTED,
            msg("You may turn it and flip it."): HOUSE,
            msg(
                "The box holds 52. The supply is drawn from them at random: 5 of each size for two "
                "players, 6 for three and 8 for four."
            ): REPORTED,
            msg("A lone player's supply has 3 of each size."): PRINTED,
            msg("The attractions' shapes and names are set by the component pack."): HOUSE,
        },
    ),
    "guests": Prose(
        msg("Guests walk from the Entries to the Bigtop, and leave tickets wherever they stop."),
        ("tickets", "barkers", "peanuts"),
        {
            msg(
                "Move one guest by as many steps as your number plus your barkers, or fewer."
            ): PRINTED,
            msg(
                "Guests keep to the walkways, and a barker blocks their way. The book only implies "
                "this, in Gather Round."
            ): HOUSE,
            msg("There are 30 guests in all, and one cannot step onto another."): REPORTED,
            msg(
                "From either Entry, a guest's first step is to any square of row 1 that it may "
                "cross. It never goes back to an Entry."
            ): HOUSE,
            msg("From row 8, one more step takes a guest into the Bigtop for good."): HOUSE,
            msg(
                "A move ends on an empty walkway other than the one where it began, or in the "
                "Bigtop."
            ): HOUSE,
            msg(
                "When the last guest leaves your Entries, both refill, while the supply lasts."
            ): HOUSE,
            msg("A move is settled in this order: steps, tickets, peanuts, refill, barker."): HOUSE,
        },
    ),
    "tickets": Prose(
        msg("Most scoring counts only attractions that hold at least one ticket."),
        ("guests", "golden-tickets", "scoring"),
        {
            msg("Where a guest stops, each adjacent attraction with room gets a ticket."): REPORTED,
            msg(
                "An attraction has room for one ticket on each square, and is ticketed once it has "
                "one. Regular tickets never run out."
            ): PRINTED,
            msg(
                "A guest who enters the Bigtop leaves no ticket. The book only implies this, in "
                "Get Your Tickets Here."
            ): HOUSE,
            msg(
                "You choose the ticket's square in Duluth and Des Moines, the only cities where it "
                "matters."
            ): HOUSE,
        },
    ),
    "barkers": Prose(
        msg("Each barker adds a step to your guests' moves, but blocks its walkway."),
        ("guests", "golden-tickets"),
        {
            msg(
                "When the last guest leaves your Entries, you take a barker. The book only implies "
                "this, in Send in the Clowns."
            ): HOUSE,
            msg("You take it if one is left, even if no guests are."): HOUSE,
            msg(
                "A barker stands on an empty walkway and never moves. With no empty walkway, it "
                "stays in the supply."
            ): HOUSE,
            msg("A lone player's supply has 3 barkers."): PRINTED,
            msg("Two players share 5 barkers, and three share 6."): HOUSE,
            msg("Four players share 8 barkers."): REPORTED,
        },
    ),
    "mallets": Prose(
        msg("Mallets mark unfinished work, and cost points at the end."),
        ("foundations", "mini-foundations", "scoring"),
        {
            msg(
                "Each open site shows a small mallet, and each empty plot one large mallet."
            ): REPORTED,
            msg("Each mini foundation that you still hold is a small mallet too."): PRINTED,
            msg(
                "A mini foundation that you hold is adjacent to nothing. A large mallet is "
                "adjacent to all that touches its plot."
            ): HOUSE,
        },
    ),
    "tricks": Prose(
        msg("Meet a trick's goal and its ability is yours for the rest of the game."),
        ("solo",),
        {
            msg("Three tricks lie face up."): REPORTED,
            msg(
                "An expansion trick is in the deck only when the modules that it needs are in play."
            ): PRINTED,
            msg(
                "Once someone meets a trick, each other player has until the end of their own next "
                "turn to meet it too."
            ): REPORTED,
            msg("A trick that you meet works at once. You cannot turn it down or lose it."): HOUSE,
            msg("All three goals are judged before any new ability works."): HOUSE,
            msg("The names of the 14 base tricks are ours."): HOUSE,
        },
    ),
    "scoring": Prose(
        msg("After round 7 the city's lines are added up, and the highest total wins."),
        ("base", "tickets", "mallets"),
        {
            msg(
                "A city's lines take the place of the base game's. Golden tickets, clowns and "
                "peanuts add a line of their own wherever they are in play but not required."
            ): PRINTED,
            msg(
                "A tie goes to the player with more tickets. If that is level too, the win is "
                "shared."
            ): HOUSE,
            msg("Where scoring leaves you a choice, you get the best one."): PRINTED,
            msg("Double and mini foundations score only through mallets."): HOUSE,
            msg("A module is required in a city whose scoring names it or needs it."): HOUSE,
            msg(
                "In Savannah, players settle their scoring choices in turn order, each as if the "
                "later players changed nothing."
            ): HOUSE,
        },
    ),
    "solo": Prose(
        msg("Reach each of the city's goals to earn a title."),
        ("tricks", "grand-finales"),
        {
            msg(
                "Choose a city and a difficulty. Knoxville and Savannah cannot be played alone."
            ): PRINTED,
            msg(
                "The face-up foundations are replaced after every round. After rounds 2, 3 and 4 "
                "the first, second and third trick leaves, unless you have met it."
            ): PRINTED,
            msg(
                "Your solo score starts at 0, and drops by 1 for each goal that you fall short of."
            ): PRINTED,
            msg(
                "With Relaxed, Regular, Difficult or Severe finales, 3, 4, 5 or 6 cards lie in "
                "three columns. You claim each as you meet it. After rounds 5, 6 and 7 a column "
                "leaves. Each card claimed adds 1 to your solo score, and each other card takes 1 "
                "off."
            ): PRINTED,
            msg(
                "From 0 down to −5 you are Legendary, Revered, Honored, Admired, Acknowledged or "
                "Forgotten. From Easy to Extreme you are a Charlatan, Promoter, Impresario or "
                "Genius. The finale levels add Citywide, Statewide, Countrywide or Worldwide."
            ): PRINTED,
            msg(
                "Alone, the best scoring choice is the one with the best solo score, then most "
                "points."
            ): HOUSE,
            msg(
                "The base game has no goals, so alone it is played for points, even with a finale "
                "level."
            ): HOUSE,
            msg(
                "Alone with no finale level, the finales module deals one card. It never leaves, "
                "and changes only your points."
            ): HOUSE,
        },
    ),
}
