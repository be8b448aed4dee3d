"""A sentence and a picture for each rule, shown once, when it first matters."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model import grid, modules
from carnival.games.grand.model.moves import BIGTOP, REFILL
from carnival.games.grand.model.state import Deal, Phase
from carnival.games.grand.rules.actions import building
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.text import Text, joined, msg

BASIC, RACES, GIFTS, GOALS = "basic", "races", "gifts", "goals"


class Tip(NamedTuple):
    part: str  # of the game: a module, a trick, or one of the four above
    symbol: str
    topic: str  # in the rules
    text: Text
    due: Callable[[TurnDraft], object]


def _between_turns(draft: TurnDraft) -> bool:
    return draft.phase == Phase.NUMBER and not draft.touched


def _from_turn(number: int) -> Callable[[TurnDraft], bool]:
    """At the start of a player's own turn of this number, or of any later one."""

    def due(draft: TurnDraft) -> bool:
        state = draft.base
        return _between_turns(draft) and 5 * state.round - len(state.hand.numbers) + 1 >= number

    return due


def can_build(draft: TurnDraft) -> bool:
    state = draft.state
    return bool(building.picks(state, max(state.hand.numbers, default=0), state.ground.sites))


def can_ticket(draft: TurnDraft) -> bool:
    """Whether an attraction with no ticket stands by a walkway that joins a guest's."""
    ground = draft.ground
    reach = (grid.beside(ground.guests) | grid.ROWS[0] * bool(ground.entry)) & ground.free_walkways
    for _ in range(max(draft.state.hand.numbers, default=1) - 1):
        reach |= grid.beside(reach) & ground.free_walkways
    return bool(grid.beside(reach) & ground.built & ~grid.union(ground.ticketed))


def _can_return(draft: TurnDraft) -> bool:
    return any(move.verb == "return" for move in draft.stops[-1].legal)


# The first that is due is the one shown, so those of a passing moment come first.
TIPS = {
    "double": Tip(
        modules.DOUBLES,
        "module-double-foundations",
        modules.DOUBLES,
        msg("You start with a double foundation. Along the bottom edge, guests can reach it."),
        lambda draft: draft.phase == Phase.DOUBLE,
    ),
    "gifts": Tip(
        GIFTS,
        "golden-ticket",
        "des-moines",
        msg("Each of your size-5 attractions with a ticket brings one gift before the scoring."),
        lambda draft: draft.phase == Phase.GIFT,
    ),
    "blind": Tip(
        BASIC,
        "railyard",
        "foundations",
        msg("After a blind draw, you may tap Redeal to replace the four face-up foundations."),
        lambda draft: draft.at(Phase.SWEEP),
    ),
    "barker": Tip(
        BASIC,
        "barker",
        "barkers",
        msg("Each barker lets your guests walk one step further, but blocks its own square."),
        lambda draft: draft.phase == Phase.BARKER,
    ),
    "golden": Tip(
        modules.GOLDEN,
        "golden-ticket",
        modules.GOLDEN,
        msg("A guest who stops beside a barker leaves golden tickets. A star marks those stops."),
        lambda draft: draft.phase == Phase.WALK and draft.ground.barkers,
    ),
    "bigtop": Tip(
        BASIC,
        "bigtop",
        "guests",
        msg("This guest can reach the Bigtop. Once inside, a guest stays there to be scored."),
        lambda draft: BIGTOP in draft.stops[-1].legal and draft.phase == Phase.WALK,
    ),
    "walk": Tip(
        BASIC,
        "guest",
        "guests",
        msg("Where a guest stops, each attraction beside it gets a ticket. +1 marks such a stop."),
        lambda draft: draft.phase == Phase.WALK,
    ),
    "clowns": Tip(
        modules.CLOWNS,
        "clown",
        modules.CLOWNS,
        msg("Your number beats this size, so you may add clowns. They score once it has a ticket."),
        lambda draft: draft.at(Phase.CLOWNS),
    ),
    "spare": Tip(
        modules.MINIS,
        "mini",
        modules.MINIS,
        msg("A high number also brings a mini foundation. Lay it later, or it counts as a mallet."),
        lambda draft: draft.at(Phase.SPARE),
    ),
    "lay": Tip(
        BASIC,
        "foundation",
        "foundations",
        msg("Brown squares are sites for attractions. Pale ones are walkways, so join them up."),
        lambda draft: draft.phase == Phase.LAY or draft.made("lay"),
    ),
    "action": Tip(
        BASIC,
        "railyard",
        "turn",
        msg("Your number takes any foundation or attraction marked with it, or with a lower one."),
        lambda draft: draft.phase == Phase.ACTION,
    ),
    "confirm": Tip(
        BASIC,
        "logo",
        "turn",
        msg("Nothing is played until you confirm, so try as many things as you like."),
        lambda draft: draft.ready,
    ),
    "number": Tip(
        BASIC,
        "large-mallet",
        "turn",
        msg("Each turn, spend one number on one action. You get all five back every round."),
        _between_turns,
    ),
    "build": Tip(
        BASIC,
        "attraction",
        "attractions",
        msg("You have room for an attraction. Build beside a walkway, so that guests can visit."),
        lambda draft: _between_turns(draft) and can_build(draft),
    ),
    "tickets": Tip(
        BASIC,
        "ticket",
        "tickets",
        msg("An attraction needs a ticket to score. Tap a guest, and stop beside the attraction."),
        lambda draft: _between_turns(draft) and can_ticket(draft),
    ),
    "peanuts": Tip(
        modules.PEANUTS,
        "peanut",
        modules.PEANUTS,
        msg("Stops beside size-1 stands earn peanuts. Tap a peanut to add 1 to your number."),
        lambda draft: (
            draft.ground.peanuts or 1 in map(int.bit_count, draft.base.ground.attractions)
        ),
    ),
    "mini": Tip(
        modules.MINIS,
        "mini",
        modules.MINIS,
        msg("Tap your mini foundation to make one square a walkway or a site. It costs no turn."),
        lambda draft: _between_turns(draft) and draft.ground.spare_minis,
    ),
    "refill": Tip(
        "send-in-the-clowns",
        "entry",
        "send-in-the-clowns",
        msg("Tap Refill to put a new guest on your empty Entry. It costs no turn."),
        lambda draft: REFILL in draft.stops[-1].legal,
    ),
    "return": Tip(
        RACES,
        "ticket",
        "knoxville",
        msg("Tap Return to swap tickets worth 5 for a race prize. It costs no turn."),
        _can_return,
    ),
    "risk": Tip(
        BASIC,
        "mallet",
        "mallets",
        msg("Points at risk are lost only if you leave work unfinished, such as empty sites."),
        _from_turn(2),
    ),
    "tricks": Tip(
        BASIC,
        "trick",
        "tricks",
        msg("Three tricks are on offer as extras. Meet one in time, and its power is yours."),
        _from_turn(3),
    ),
    "races": Tip(
        RACES,
        "megaphone",
        "knoxville",
        msg("Three races pay the quickest: to the Bigtop, to many sizes, and to return tickets."),
        _from_turn(4),
    ),
    "goals": Tip(
        GOALS,
        "megaphone",
        "solo",
        msg("Each meter is a score to reach by the end. The more you reach, the finer your title."),
        _from_turn(4),
    ),
    "finales": Tip(
        modules.FINALES,
        "finale",
        modules.FINALES,
        msg("A grand finale is a harder goal. Meet it in time, and it scores 8 points."),
        _from_turn(6),
    ),
    "enormous": Tip(
        modules.ENORMOUS,
        "module-enormous-attractions",
        modules.ENORMOUS,
        msg("An attraction of size 6 needs a 6. Get there by adding peanuts to your number."),
        lambda draft: _between_turns(draft) and (draft.ground.peanuts or draft.base.round > 3),
    ),
}


def _trick_tip(trick: str) -> Tip:
    text = joined((msg("You earned {trick}!", trick=TRICKS[trick].name), TRICKS[trick].ability))
    return Tip(trick, f"trick-{trick}", trick, text, lambda draft: trick in draft.ground.tricks)


def tip_named(key: str) -> Tip:
    return TIPS.get(key) or _trick_tip(key)


def tips_for(deal: Deal) -> list[str]:
    """The keys of those that can matter in this game. A trick's is its id."""
    parts = {BASIC, *deal.modules, *deal.tricks}
    flags = (RACES, deal.races), (GIFTS, deal.gifts), (GOALS, deal.difficulty)
    parts.update(part for part, in_play in flags if in_play)
    return [*deal.tricks, *(key for key, tip in TIPS.items() if tip.part in parts)]
