"""What to do now, in a line."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import building, paths, tickets
from carnival.games.grand.ui.board.spoken import attraction_name
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.text import Text, joined, listed, msg, plural

_ASKS = {
    Phase.DOUBLE: msg("Tap where your double foundation goes."),
    Phase.NUMBER: msg("Choose a number."),
    Phase.KEEP: msg("Keep one of these tiles."),
    Phase.LAY: msg("Tap an empty plot."),
    Phase.CLAIM: msg("You get one size prize a game. Claim this one, or wait for a bigger one."),
    Phase.BARKER: msg("You earned a barker. Tap a walkway for it."),
    Phase.RESERVE: msg("Choose an attraction from the box. Only you will be able to build it."),
    Phase.FINALE: msg("You have met more than one finale! Choose the one to keep."),
}
# By whether a foundation, an attraction and a guest can be chosen.
_ACTIONS = {
    (True, True, True): msg("Tap a foundation, an attraction or a guest."),
    (True, True, False): msg("Tap a foundation or an attraction."),
    (True, False, True): msg("Tap a foundation or a guest."),
    (False, True, True): msg("Tap an attraction or a guest."),
    (True, False, False): msg("Tap a foundation."),
    (False, True, False): msg("Tap an attraction."),
    (False, False, True): msg("Tap a guest."),
}


def _choices(draft: TurnDraft) -> Text:
    verbs = {move.verb for move in draft.stops[-1].legal}
    return _ACTIONS.get(("take" in verbs, "pick" in verbs, bool(verbs & {"guest", "encore"})), "")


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
        return _choices(draft) or msg("Nothing fits this number. Pass, or choose another.")
    if phase == Phase.AFTER:
        if draft.base.phase != Phase.AFTER:
            return msg("Confirm, then take a second action.")
        second = _choices(draft)
        return (
            joined((msg("You have a second action."), second)) if second else msg("End your turn.")
        )
    if phase in (Phase.BUILD, Phase.GIFT_BUILD):
        name = attraction_name(turn.shape, state.deal.pack)
        return msg("{attraction}: tap a site to build on.", attraction=name)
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
        return plural(
            "Choose your gift. An attraction counts as one.",
            "Choose {count} gifts, one at a time. An attraction counts as one.",
            turn.gifts,
        )
    return _ASKS[phase]


def _settled(draft: TurnDraft) -> Text:
    if draft.blind:
        return msg("Tap a plot to turn the tile over. Whatever it shows, you must lay it.")
    if draft.at(Phase.TICKET) and draft.base.deal.ticket_squares:
        return msg("Tap another square to move a ticket, or confirm.")
    if draft.at(Phase.LIGHT):
        return msg("Bright Lights: tap a diagonal attraction, or confirm.")
    if kept := draft.made("reserve"):
        name = draft.base.deal.pack.attractions[kept.number - 1].label
        return msg("Confirm to set this aside for a later turn: {attraction}.", attraction=name)
    if (built := draft.made("build")) and built.squares.bit_count() > 1:
        return msg("Tap it to turn it, drag it, or confirm.")
    if draft.made("build", "lay", "walk", "barker"):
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
    return msg("Last chance for {cards}.", cards=listed(names)) if names else ""


def turns_left(state: State) -> int:
    """In this round, for the seat to play, counting the turn under way."""
    return len(state.hand.numbers) + bool(state.turn.covered)
