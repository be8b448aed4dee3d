"""The rules of The Grand Carnival in our own words, each with its origin.

Cities, tricks and finales carry their own text. docs/house-rules.md lists all that is not printed.
"""

from typing import NamedTuple

from carnival.games.grand.cards.goals import HOUSE, PRINTED, REPORTED
from carnival.games.grand.model import modules

Rule = tuple[str, str]  # (origin, text)


class Topic(NamedTuple):
    title: str
    symbol: str
    summary: str
    rules: tuple[Rule, ...] = ()
    related: tuple[str, ...] = ()


def _rules(text: str) -> tuple[Rule, ...]:
    """Each rule starts with the letter of its origin and a colon, and may run over lines."""
    origins = {"P:": PRINTED, "R:": REPORTED, "H:": HOUSE}
    rules: list[list[str]] = []
    for word in text.split():
        if word in origins:
            rules.append([])
        rules[-1].append(word)
    return tuple((origins[words[0]], " ".join(words[1:])) for words in rules)


def _topic(title: str, symbol: str, summary: str, related: str, text: str) -> Topic:
    return Topic(title, symbol, summary, _rules(text), tuple(related.split()))


BASICS = {
    "table": _topic(
        "The table",
        "logo",
        "Build the best carnival on your own Fairground in seven rounds.",
        "turn foundations mallets",
        """
        R: One to four people play.
        P: There are 7 rounds, and in each you take 5 turns, one at a time round the table.
        H: The first seat starts the first round, and the start moves one seat on each round.
           After the last round, turn order runs from the first seat.
        P: Your Fairground is 4 plots wide and 4 deep. Adjacent never means diagonal.
        R: A plot is 2 squares by 2. Two Entries lie below row 1, each with a guest at the start,
           and the Bigtop lies above row 8.
        H: The Entries and the Bigtop are outside the Fairground, so a guest there is adjacent to
           nothing.
        """,
    ),
    "turn": _topic(
        "A turn",
        "large-mallet",
        "Cover a number, then lay a foundation, build an attraction or move a guest.",
        "foundations attractions guests",
        """
        P: Cover one of your free numbers from 1 to 5 and take one action with it. All five come
           free again each round.
        H: You may cover a number and pass.
        H: Placing a mini foundation, returning tickets in Knoxville and refilling with Send in
           the Clowns are free. They come before you cover a number, or after your action.
        H: Tricks and then finales are checked after every action, pass and free action.
        H: Your turn lasts until you end it. With nothing free left to do, it ends by itself.
        """,
    ),
    "foundations": _topic(
        "Foundations",
        "foundation",
        "Tiles from the Railyard turn empty plots into walkways and building sites.",
        "mallets double-foundations mini-foundations",
        """
        R: There are 84 foundations. Slot 1 of the Railyard is the face-down stack, and slots 2
           to 5 show a tile each.
        P: Take a tile from a slot up to your number and lay it on any empty plot.
        R: You may not turn the tile.
        H: The tiles above the gap slide down, and a new one comes into slot 5.
        R: A tile drawn blind must be laid. You may then have all four face-up tiles replaced.
        H: When the stack runs out, the discards are shuffled into a new one, even those just
           swept from the Railyard.
        H: How many tiles have each pattern is set by the component pack.
        """,
    ),
    "attractions": _topic(
        "Attractions",
        "attraction",
        "Rides and stalls stand on building sites. Their size is the squares they cover.",
        "tickets clowns enormous-attractions",
        """
        P: Take an attraction of a size up to your number from the supply, and put all of it on
           open sites. One of size 1 is a food stand.
        H: You may turn it and flip it.
        R: The box holds 52. The supply is drawn from them at random: 5 of each size for two
           players, 6 for three and 8 for four.
        P: A lone player's supply has 3 of each size.
        H: The attractions' shapes and names are set by the component pack.
        """,
    ),
    "guests": _topic(
        "Guests",
        "guest",
        "Guests walk from the Entries to the Bigtop, and leave tickets wherever they stop.",
        "tickets barkers peanuts",
        """
        P: Move one guest along walkways, by as many steps as your number plus your barkers, or
           fewer. It cannot step onto a barker.
        R: There are 30 guests in all, and one cannot step onto another.
        H: From either Entry, a guest's first step is to any square of row 1 that it may cross.
           It never goes back to an Entry.
        H: From row 8, one more step takes a guest into the Bigtop for good.
        H: A move ends on an empty walkway other than the one where it began, or in the Bigtop.
        P: When the last guest leaves your Entries, both refill, while the supply lasts.
        H: A move is settled in this order: steps, tickets, peanuts, refill, barker.
        """,
    ),
    "tickets": _topic(
        "Tickets",
        "ticket",
        "Most scoring counts only attractions that hold at least one ticket.",
        "guests golden-tickets scoring",
        """
        R: Where a guest stops, each adjacent attraction with room gets a ticket.
        P: An attraction has room for one ticket on each square, and is ticketed once it has one.
           Regular tickets never run out.
        P: A guest who enters the Bigtop leaves no ticket.
        H: You choose the ticket's square in Duluth and Des Moines, the only cities where it
           matters.
        """,
    ),
    "barkers": _topic(
        "Barkers",
        "barker",
        "Each barker adds a step to your guests' moves, but blocks its walkway.",
        "guests golden-tickets",
        """
        P: When the last guest leaves your Entries you take a barker, if one is left, even if no
           guests are.
        H: A barker stands on an empty walkway and never moves. With no empty walkway, it stays
           in the supply.
        P: A lone player's supply has 3 barkers.
        H: Two players share 5 barkers, and three share 6.
        R: Four players share 8 barkers.
        """,
    ),
    "mallets": _topic(
        "Mallets",
        "mallet",
        "Mallets mark unfinished work, and cost points at the end.",
        "foundations mini-foundations scoring",
        """
        R: Each open site shows a small mallet, and each empty plot one large mallet.
        P: Each mini foundation that you still hold is a small mallet too.
        H: A mini foundation that you hold is adjacent to nothing. A large mallet is adjacent to
           all that touches its plot.
        """,
    ),
    "tricks": _topic(
        "Tricks of the Trade",
        "trick",
        "Meet a trick's goal and its ability is yours for the rest of the game.",
        "solo",
        """
        R: Three tricks lie face up.
        P: An expansion trick is in the deck only when the modules that it needs are in play.
        R: Once someone meets a trick, each other player has until the end of their own next turn
           to meet it too.
        H: A trick that you meet works at once. You cannot turn it down or lose it.
        H: All three goals are judged before any new ability works.
        H: The names of the 14 base tricks are ours.
        """,
    ),
    "scoring": _topic(
        "Scoring",
        "golden-ticket",
        "After round 7 the city's lines are added up, and the highest total wins.",
        "base tickets mallets",
        """
        P: A city's lines take the place of the base game's. Golden tickets, clowns and peanuts
           add a line of their own wherever they are in play but not required.
        H: A tie goes to the player with more tickets. If that is level too, the win is shared.
        P: Where scoring leaves you a choice, you get the best one.
        H: Double and mini foundations score only through mallets.
        H: A module is required in a city whose scoring names it or needs it.
        H: In Savannah, players settle their scoring choices in turn order, each as if the later
           players changed nothing.
        """,
    ),
    "solo": _topic(
        "Playing alone",
        "megaphone",
        "Reach each of the city's goals to earn a title.",
        "tricks grand-finales",
        """
        P: Choose a city and a difficulty. Knoxville and Savannah cannot be played alone.
        P: The face-up foundations are replaced after every round. After rounds 2, 3 and 4 the
           first, second and third trick leaves, unless you have met it.
        P: Your solo score starts at 0, and drops by 1 for each goal that you fall short of.
        P: With Relaxed, Regular, Difficult or Severe finales, 3, 4, 5 or 6 cards lie in three
           columns. You claim each as you meet it. After rounds 5, 6 and 7 a column leaves. Each
           card claimed adds 1 to your solo score, and each other card takes 1 off.
        P: From 0 down to −5 you are Legendary, Revered, Honored, Admired, Acknowledged or
           Forgotten. From Easy to Extreme you are a Charlatan, Promoter, Impresario or Genius.
           The finale levels add Citywide, Statewide, Countrywide or Worldwide.
        H: Alone, the best scoring choice is the one with the best solo score, then most points.
        H: The base game has no goals, so alone it is played for points, even with a finale level.
        H: Alone with no finale level, the finales module deals one card. It never leaves, and
           changes only your points.
        """,
    ),
}

MODULES = {
    modules.DOUBLES: _topic(
        "Double foundations",
        "module-double-foundations",
        "Start with a tile that fills two plots.",
        "foundations",
        """
        P: There are 5. Before play you get one at random and lay it on two adjacent plots,
           either face up and turned any way. It counts as two foundations.
        H: Double foundations are laid in seat order, after everything else is dealt.
        H: Their faces are set by the component pack.
        """,
    ),
    modules.MINIS: _topic(
        "Mini foundations",
        "module-mini-foundations",
        "Swap a single square between walkway and site.",
        "foundations mallets",
        """
        P: There are 12. When you take a foundation with a number of 5 or more, you may take one.
        P: On any turn of yours, before or after the action, you may lay it for free on a
           foundation square that has no mini. Building over it sends it back to the supply.
        H: A mini foundation is a walkway on one face and a site on the other. It cannot go under
           an attraction, a guest or a barker.
        """,
    ),
    modules.GOLDEN: _topic(
        "Golden tickets",
        "module-golden-tickets",
        "A guest who stops beside a barker pays in gold.",
        "tickets barkers",
        """
        P: There are 40. A guest who stops adjacent to a barker leaves golden tickets in place of
           regular ones. They count as tickets wherever a rule does not say regular.
        P: Where the city does not require them, each scores 2.
        H: If golden tickets run short, you choose which attractions get them, and the rest get
           regular ones.
        """,
    ),
    modules.CLOWNS: _topic(
        "Clowns",
        "module-clowns",
        "Build with a number to spare, and clowns move in.",
        "attractions tickets",
        """
        P: There are 20. When you build, you may add a clown for each point by which your number
           beats the size, one to a square. They never move, and leave room for tickets.
        P: Clowns on an attraction without a ticket count for nothing at the end.
        P: Where the city does not require them, each Fairground guest beside a clown scores 2.
        H: Adjacent clowns form a group, and a lone clown is a group of one.
        """,
    ),
    modules.PEANUTS: _topic(
        "Peanuts",
        "module-peanuts",
        "Food stands give peanuts, and peanuts raise your number.",
        "guests enormous-attractions",
        """
        P: There are 20. Where a guest stops, you get one for each adjacent size-1 attraction,
           even a full one.
        P: On a later turn, each peanut that you spend adds 1 to your number, with no limit.
        P: Where the city does not require them, every 2 left over score 1.
        """,
    ),
    modules.ENORMOUS: _topic(
        "Enormous attractions",
        "module-enormous-attractions",
        "Rides of size 6, paid for with peanuts.",
        "attractions peanuts",
        """
        P: There are 6, and the supply has one more than there are players. Building one takes a
           number of 6, so peanuts must be in play.
        P: In the base game's sets, a ticketed one stands in for any size from 1 to 5.
        H: Everywhere else an enormous attraction is size 6.
        H: Their shapes are set by the component pack.
        """,
    ),
    modules.FINALES: _topic(
        "Grand finales",
        "module-grand-finales",
        "Race to meet a hard goal for 8 points.",
        "solo",
        """
        P: One card is dealt for each player, from those whose modules are in play. Meet a card's
           goal and you take it. It scores 8, and you can take only one.
        H: If you meet several finales at once, you choose one.
        H: Clown Car's four clowns must be joined without the help of a fifth.
        """,
    ),
}
