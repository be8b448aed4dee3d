"""What to do now, in a line."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import building, paths, tickets
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Draft
from carnival.games.grand.ui.play.turn.story import listed
from carnival.web.html.widgets import plural

_ASKS = {
    Phase.DOUBLE: "Lay your double foundation on two plots.",
    Phase.NUMBER: "Choose a number.",
    Phase.KEEP: "Keep one of these tiles.",
    Phase.LAY: "Tap an empty plot.",
    Phase.CLAIM: "You may claim in the size race only once.",
    Phase.BARKER: "You earned a barker. Tap a walkway for it.",
    Phase.RESERVE: "Reserve an attraction from the box.",
    Phase.FINALE: "You meet several finales. Take one.",
}
_KINDS = (("take", "a foundation"), ("pick", "an attraction"), ("guest", "a guest"))


def _choices(draft: Draft) -> str:
    verbs = {move.verb.replace("encore", "guest") for move in draft.stops[-1].legal}
    return listed(noun for verb, noun in _KINDS if verb in verbs).replace(" and ", " or ")


def _tool(choice: Choice) -> str:
    if choice.tool == "clowns":
        stop = choice.draft.at(Phase.CLOWNS)
        most = building.clown_allowance(stop.state) if stop else 0
        return f"Tap the new attraction for up to {plural(most, 'clown')}."
    if choice.tool == "mini":
        placed = choice.tool_move
        return "Tap the mini again to flip it." if placed else "Tap a square for the mini."
    piece = "golden ticket" if choice.tool == "gift-ticket" else "clown"
    return f"Tap an attraction's square for the {piece}."


def _open(draft: Draft) -> str:
    state, phase = draft.state, draft.phase
    turn = state.turn
    if phase == Phase.ACTION:
        return f"Tap {_choices(draft)}." if _choices(draft) else "This number can only pass."
    if phase == Phase.AFTER:
        if draft.base.phase != Phase.AFTER:
            return "Confirm, then take a second action."
        return f"Showstopper: tap {_choices(draft)}." if _choices(draft) else "End your turn."
    if phase in (Phase.BUILD, Phase.GIFT_BUILD):
        return f"Tap a site for the {attraction_name(turn.shape, state.deal.pack)}."
    if phase == Phase.WALK:
        steps = plural(paths.steps_allowed(state.ground, turn.number), "step")
        return f"Tap where the guest stops: up to {steps}."
    if phase == Phase.TICKET:
        return f"Tap where the {'golden ' * tickets.next_is_golden(state)}ticket goes."
    if phase == Phase.GIVE:
        return f"Tap {plural(sum(turn.returning), 'ticket')} to return."
    if phase == Phase.GIFT:
        return f"Choose a gift, or an attraction. {turn.gifts} to come."
    return _ASKS[phase]


def _settled(draft: Draft) -> str:
    if draft.blind:
        return "Tap a plot to turn the tile over. It must then be laid."
    if draft.at(Phase.TICKET) and draft.base.deal.ticket_squares:
        return "Tap another square to move a ticket, or confirm."
    if draft.at(Phase.LIGHT):
        return "Bright Lights: tap a diagonal attraction, or confirm."
    if draft.made("build"):
        return "Tap it to turn it, drag it, or confirm."
    if draft.made("lay", "walk", "barker"):
        return "Tap elsewhere to move it, or confirm."
    return "Confirm to pass." if draft.made("pass") else "Confirm, or choose again."


def prompt(choice: Choice) -> str:
    if choice.tool:
        return _tool(choice)
    return _open(choice.draft) if choice.draft.phase else _settled(choice.draft)


def warning(state: State, preview: State) -> str:
    """The tricks and finales that the seat loses when this turn ends, as the preview stands."""
    if state.phase == Phase.DOUBLE or state.turn.gifts:
        return ""
    seat = state.seat
    met = preview.grounds[seat].tricks + preview.hands[seat].finales
    names = [
        str(TRICKS[trick].name) for trick in awards.last_chance(state, seat) if trick not in met
    ]
    if state.deal.finale_level and turns_left(state) == 1:
        leaving = [card.id for card in state.deal.finales if card.last_round == state.round]
        names += [str(FINALES[card].name) for card in leaving if card not in met]
    return f"Last turn for {listed(names)}." if names else ""


def turns_left(state: State) -> int:
    """In this round, for the seat to play, counting the turn under way."""
    return len(state.hand.numbers) + bool(state.turn.covered)
