"""Clue Carnival's rules on one page, each marked with where it comes from."""

from carnival.games.clue.ui.pieces import die, sign
from carnival.web.html.widgets import button, card, escape, page
from carnival.web.screen import Host, Screen

PRINTED, REPORTED, HOUSE = "Printed", "Reported", "House rule"
_KEY = (
    "Printed rules are in the rulebook, reported ones come from elsewhere, "
    "and house rules are our own, where the book is silent or cannot be followed on a screen."
)
RULES = {
    ("The mystery", "envelope"): (
        (PRINTED, "One person and one time hide in the Truth envelope. Find out which."),
        (PRINTED, "The other cards lie face down at the rides, one or two at each."),
        (PRINTED, "Up to five can play. The oldest goes last."),
        (HOUSE, "At least two play, and the last seat counts as the oldest."),
        (HOUSE, "Both boards are ours, as are the six times and most people and rides."),
    ),
    ("Your turn", "die"): (
        (PRINTED, "Roll, then walk that far along the arrows. A ride needs no exact count."),
        (REPORTED, "The die shows 4, 5, 5, 5, 6 and 6."),
        (HOUSE, "You choose at forks and may walk past a ride. On the path, use the whole roll."),
        (HOUSE, "Movers share spaces. You cannot stop at the ride you have just left."),
        (PRINTED, "At a ride, look at its cards in secret and cross them off your sheet."),
        (HOUSE, "Only a card you saw, or a yes you were given, can be crossed off."),
    ),
    ("All guess!", "who"): (
        (PRINTED, "After each round, all put a token on a person and a time not crossed off."),
        (HOUSE, "Players guess one after another, and guesses stay secret until the end."),
        (PRINTED, "When all ten tokens are used, open the envelope and line up the right ones."),
        (PRINTED, "The longest line wins."),
        (HOUSE, "Equal lines share the win."),
    ),
    ("Clever Carnival", "secret"): (
        (PRINTED, "A place is hidden too. You have 18 tokens and use three a round."),
        (PRINTED, "If you end on the path, ask someone whether they have crossed one thing off."),
        (PRINTED, "Only you get the answer, which must be true. On a yes, cross it off too."),
        (HOUSE, "You must ask, and may name any card. A no marks nothing."),
        (PRINTED, "From a Secret Path, jump to any other and carry on."),
        (HOUSE, "The jump is free, optional and once a turn, but not from where you began."),
    ),
}


def _topic(title: str, symbol: str, rules: tuple[tuple[str, str], ...]) -> str:
    items = "".join(
        f"<li>{escape(text)} "
        f'<span class="tag{" printed" * (origin == PRINTED)}">{origin}</span></li>'
        for origin, text in rules
    )
    picture = die(5) if symbol == "die" else sign(symbol)
    return card(
        title, f'<div class="clue-rule">{picture}<ul class="plain stack">{items}</ul></div>'
    )


class Rules(Screen):
    name = "rules"
    title = "Clue Carnival: the rules"
    route = "clue-rules"

    def view(self) -> str:
        topics = "".join(_topic(title, symbol, rules) for (title, symbol), rules in RULES.items())
        body = f'<div class="columns clue-rules">{topics}</div><p class="soft">{_KEY}</p>'
        learn = button("Show me how", "open clue-lesson", "go", icon_name="hint")
        return page(self.title, body, buttons=learn)


def open_screen(host: Host, argument: str) -> Screen:
    return Rules(host)
