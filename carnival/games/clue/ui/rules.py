"""Clue Carnival's rules on one page, each marked with where it comes from."""

from typing import NamedTuple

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
RULES = {
    (msg("The mystery"), "envelope"): (
        (PRINTED, msg("One person and one time hide in the Truth envelope. Find out which.")),
        (PRINTED, msg("The other cards lie face down at the rides, one or two at each.")),
        (PRINTED, msg("Up to five can play. The oldest goes last.")),
        (HOUSE, msg("At least two play, and the last seat counts as the oldest.")),
        (HOUSE, msg("Both boards are ours, as are the six times and most people and rides.")),
    ),
    (msg("Your turn"), "die"): (
        (PRINTED, msg("Roll, then walk that far along the arrows. A ride needs no exact count.")),
        (REPORTED, msg("The die shows 4, 5, 5, 5, 6 and 6.")),
        (
            HOUSE,
            msg("You choose at forks and may walk past a ride. On the path, use the whole roll."),
        ),
        (HOUSE, msg("Movers share spaces. You cannot stop at the ride you have just left.")),
        (PRINTED, msg("At a ride, look at its cards in secret and cross them off your sheet.")),
        (HOUSE, msg("Only a card you saw, or a yes you were given, can be crossed off.")),
    ),
    (msg("All guess!"), "who"): (
        (PRINTED, msg("After each round, all put a token on a person and a time not crossed off.")),
        (HOUSE, msg("Players guess one after another, and guesses stay secret until the end.")),
        (
            PRINTED,
            msg("When all ten tokens are used, open the envelope and line up the right ones."),
        ),
        (PRINTED, msg("The longest line wins.")),
        (HOUSE, msg("Equal lines share the win.")),
    ),
    (msg("Clever Carnival"), "secret"): (
        (PRINTED, msg("A place is hidden too. You have 18 tokens and use three a round.")),
        (
            PRINTED,
            msg("If you end on the path, ask someone whether they have crossed one thing off."),
        ),
        (PRINTED, msg("Only you get the answer, which must be true. On a yes, cross it off too.")),
        (HOUSE, msg("You must ask, and may name any card. A no marks nothing.")),
        (PRINTED, msg("From a Secret Path, jump to any other and carry on.")),
        (HOUSE, msg("The jump is free, optional and once a turn, but not from where you began.")),
    ),
}


def _topic(title: Message, symbol: str, rules: tuple[tuple[Message, Message], ...]) -> Html:
    items = (
        h.li(text, " ", h.span["tag", origin is PRINTED and "printed"](origin))
        for origin, text in rules
    )
    picture = die(5) if symbol == "die" else sign(symbol)
    return card(title, h.div["clue-rule"](picture, h.ul["plain stack"](items)))


class Rules(NamedTuple):
    route: ClueRules

    def view(self) -> Page:
        topics = (_topic(title, symbol, rules) for (title, symbol), rules in RULES.items())
        body = h.div["columns clue-rules"](topics), h.p["soft"](_KEY)
        learn = button(msg("Show me how"), Open(ClueLesson()), "go", icon_name="hint")
        return Page("rules", page(TITLE, body, buttons=learn), TITLE)

    def update(self, action: Action, fx: Effects) -> None:
        return None


def open_rules(route: ClueRules, fx: Effects) -> Rules:
    return Rules(route)
