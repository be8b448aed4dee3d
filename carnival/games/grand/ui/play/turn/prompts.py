"""What to do now, in a line."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import building, paths, tickets
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.text import Text, listed, msg, plural

_ASKS = {
    Phase.DOUBLE: msg("Lay your double foundation on two plots."),
    Phase.NUMBER: msg("Choose a number."),
    Phase.KEEP: msg("Keep one of these tiles."),
    Phase.LAY: msg("Tap an empty plot."),
    Phase.CLAIM: msg("You may claim in the size race only once."),
    Phase.BARKER: msg("You earned a barker. Tap a walkway for it."),
    Phase.RESERVE: msg("Reserve an attraction from the box."),
    Phase.FINALE: msg("You meet several finales. Take one."),
}
_KINDS = (("take", msg("a foundation")), ("pick", msg("an attraction")), ("guest", msg("a guest")))


def _choices(draft: TurnDraft) -> Text:
    verbs = {move.verb.replace("encore", "guest") for move in draft.stops[-1].legal}
    return listed((noun for verb, noun in _KINDS if verb in verbs), either=True)


def _tool(choice: Choice) -> Text:
    if choice.tool == "clowns":
        stop = choice.draft.at(Phase.CLOWNS)
        most = building.clown_allowance(stop.state) if stop else 0
        return plural(
            "Tap the new attraction for up to {count} clown.",
            "Tap the new attraction for up to {count} clowns.",
            most,
        )
    if choice.tool == "mini":
        placed = choice.tool_move
        return (
            msg("Tap the mini again to flip it.") if placed else msg("Tap a square for the mini.")
        )
    if choice.tool == "gift-ticket":
        return msg("Tap an attraction's square for the golden ticket.")
    return msg("Tap an attraction's square for the clown.")


def _open(draft: TurnDraft) -> Text:
    state, phase = draft.state, draft.phase
    turn = state.turn
    if phase == Phase.ACTION:
        return (
            msg("Tap {things}.", things=_choices(draft))
            if _choices(draft)
            else msg("This number can only pass.")
        )
    if phase == Phase.AFTER:
        if draft.base.phase != Phase.AFTER:
            return msg("Confirm, then take a second action.")
        return (
            msg("Showstopper: tap {things}.", things=_choices(draft))
            if _choices(draft)
            else msg("End your turn.")
        )
    if phase in (Phase.BUILD, Phase.GIFT_BUILD):
        return msg(
            "Tap a site for the {attraction}.",
            attraction=attraction_name(turn.shape, state.deal.pack),
        )
    if phase == Phase.WALK:
        steps = paths.steps_allowed(state.ground, turn.number)
        return plural(
            "Tap where the guest stops: up to {count} step.",
            "Tap where the guest stops: up to {count} steps.",
            steps,
        )
    if phase == Phase.TICKET:
        return (
            msg("Tap where the golden ticket goes.")
            if tickets.next_is_golden(state)
            else msg("Tap where the ticket goes.")
        )
    if phase == Phase.GIVE:
        return plural(
            "Tap {count} ticket to return.", "Tap {count} tickets to return.", sum(turn.returning)
        )
    if phase == Phase.GIFT:
        return msg("Choose a gift, or an attraction. {count} to come.", count=turn.gifts)
    return _ASKS[phase]


def _settled(draft: TurnDraft) -> Text:
    if draft.blind:
        return msg("Tap a plot to turn the tile over. It must then be laid.")
    if draft.at(Phase.TICKET) and draft.base.deal.ticket_squares:
        return msg("Tap another square to move a ticket, or confirm.")
    if draft.at(Phase.LIGHT):
        return msg("Bright Lights: tap a diagonal attraction, or confirm.")
    if draft.made("build"):
        return msg("Tap it to turn it, drag it, or confirm.")
    if draft.made("lay", "walk", "barker"):
        return msg("Tap elsewhere to move it, or confirm.")
    return msg("Confirm to pass.") if draft.made("pass") else msg("Confirm, or choose again.")


def prompt(choice: Choice) -> Text:
    if choice.tool:
        return _tool(choice)
    return _open(choice.draft) if choice.draft.phase else _settled(choice.draft)


def warning(state: State, preview: State) -> Text:
    """The tricks and finales that the seat loses when this turn ends, as the preview stands."""
    if state.phase == Phase.DOUBLE or state.turn.gifts:
        return ""
    seat = state.seat
    met = preview.grounds[seat].tricks + preview.hands[seat].finales
    names = [TRICKS[trick].name for trick in awards.last_chance(state, seat) if trick not in met]
    if state.deal.finale_level and turns_left(state) == 1:
        leaving = [card.id for card in state.deal.finales if card.last_round == state.round]
        names += [FINALES[card].name for card in leaving if card not in met]
    return msg("Last turn for {cards}.", cards=listed(names)) if names else ""


def turns_left(state: State) -> int:
    """In this round, for the seat to play, counting the turn under way."""
    return len(state.hand.numbers) + bool(state.turn.covered)
