"""Clue Carnival's rules on one page, each marked with where it comes from."""

from typing import NamedTuple

from carnival.games.clue.rules.variants import EDITIONS, VARIANTS
from carnival.games.clue.ui.pieces import die, sign
from carnival.games.clue.ui.routes import ClueLesson, ClueRules
from carnival.text import Message, msg
from carnival.web.actions import Open
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, card, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

PRINTED, REPORTED, HOUSE = msg("Printed"), msg("Reported"), msg("House rule")
TITLE = msg("Clue Carnival: the rules")
_KEY = msg(
    "Printed rules are in the rulebook, reported ones come from elsewhere, "
    "and house rules are our own, where the book is silent or cannot be followed on a screen."
)
# By each topic's title and symbol, its rules and where each comes from.
RULES = {
    (msg("The mystery"), "envelope"): {
        msg("One person and one time hide in the Truth envelope. Find out which."): PRINTED,
        msg("The other cards lie face down at the rides, one or two at each."): PRINTED,
        msg("Up to five can play. The oldest goes last."): PRINTED,
        msg("The last seat counts as the oldest."): HOUSE,
        msg("Both boards are ours, as are the six times and most people and rides."): HOUSE,
    },
    (msg("Your turn"), "die"): {
        msg("Roll, then walk that far along the arrows. A ride needs no exact count."): PRINTED,
        msg("The die shows 4, 5, 5, 5, 6 and 6."): REPORTED,
        msg(
            "You choose at forks and may walk past a ride. On the path, use the whole roll."
        ): HOUSE,
        msg("Movers share spaces. You cannot stop at the ride you have just left."): HOUSE,
        msg("At a ride, look at its cards and cross them off your sheet."): PRINTED,
        msg("Only a card you saw, or a yes you were given, can be crossed off."): HOUSE,
    },
    (msg("All guess!"), "who"): {
        msg("After each round, all put a token on a person and a time not crossed off."): PRINTED,
        msg("Choose while you hold your sheet. Your guess stays until you change it."): HOUSE,
        msg("When all ten tokens are used, open the envelope and line up the right ones."): PRINTED,
        msg("The longest line wins."): PRINTED,
        msg("Equal lines share the win."): HOUSE,
    },
    (msg("Team Game"), "thief"): {
        msg("One to five play together, on one open sheet. There is no All Guess."): HOUSE,
        msg("A visit to a ride turns over one of its cards, for everyone to see."): HOUSE,
        msg("After each turn the thief takes a step towards the gate."): HOUSE,
        msg("Name who and when before any roll. At the gate, you must."): HOUSE,
        msg("Get both right, and everyone wins."): HOUSE,
    },
    (msg("Clever Carnival"), "secret"): {
        msg("A place is hidden too. You have 18 tokens and use three a round."): PRINTED,
        msg(
            "If you end on the path, ask someone whether they have crossed one thing off."
        ): PRINTED,
        msg("Only you get the answer, which must be true. On a yes, cross it off too."): PRINTED,
        msg("You must ask, and may name any card. A no crosses nothing off."): HOUSE,
        msg("From a Secret Path, jump to any other and carry on."): PRINTED,
        msg("The jump is free, optional and once a turn, but not from where you began."): HOUSE,
    },
}


_SEEN = {
    msg("Everyone sees where the tokens go. Nobody guesses what they have crossed off!"): REPORTED,
    msg("All the guesses are shown together, until the next roll."): HOUSE,
}
_SECRET = {msg("Guesses stay secret until the end."): HOUSE}


def _topics(route: ClueRules) -> list[Html]:
    """Those of the game in hand."""
    variant, edition = VARIANTS[route.game], EDITIONS[route.edition or max(EDITIONS)]
    applies = {"who": not variant.team, "thief": variant.team, "secret": variant.questions}
    more = {"who": _SEEN if edition.guesses_seen else _SECRET}
    return [
        _topic(title, symbol, rules | more.get(symbol, {}))
        for (title, symbol), rules in RULES.items()
        if applies.get(symbol, True)
    ]


def _topic(title: Message, symbol: str, rules: dict[Message, Message]) -> Html:
    items = (
        h.li(text, " ", h.span["tag", origin is PRINTED and "printed"](origin))
        for text, origin in rules.items()
    )
    picture = die(5) if symbol == "die" else sign(symbol)
    return card(title, h.div["clue-rule"](picture, h.ul["plain stack"](items)))


class Rules(NamedTuple):
    route: ClueRules

    def view(self) -> Page:
        body = h.div["columns clue-rules"](_topics(self.route)), h.p["soft"](_KEY)
        lesson = Open(ClueLesson(self.route.game, returns=True))
        learn = button(msg("Show me how"), lesson, "go", icon_name="hint")
        return Page("rules", page(TITLE, body, buttons=learn), TITLE)

    def update(self, action: Action, fx: Effects) -> None:
        return None


def open_rules(route: ClueRules, fx: Effects) -> Rules:
    return Rules(route)
