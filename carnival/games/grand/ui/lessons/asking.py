"""The tap that a lesson wants: in words, and which other taps are as good."""

from carnival.core.errors import IllegalMove
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.moves import Move
from carnival.games.grand.ui.play.actions import (
    Card,
    Choose,
    Confirm,
    Flip,
    Peanut,
    Rotate,
    Square,
    Tool,
)
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.text import Message, msg
from carnival.web.values import Action

_ASKS = {
    Confirm(): msg("Tap Confirm."),
    Rotate(): msg("Tap the round arrow to turn it."),
    Flip(): msg("Tap the two triangles to flip it."),
    Peanut(): msg("Tap the peanut."),
    Card(): msg("Tap Scoring, at the top."),
    Tool("mini"): msg("Tap the mini foundation beside your numbers."),
    Tool("clowns"): msg("Tap Add 2 clowns."),
    Square("bigtop"): msg("Tap the Bigtop."),
    Square("entry-1"): msg("Tap the guest at the left Entry."),
    Square("entry-2"): msg("Tap the guest at the right Entry."),
}


def ask(tap: Action) -> Message:
    match tap:
        case Choose(Move("pick", place)):
            return msg(
                "Tap the ringed attraction: {shape}.", shape=BUILT_IN.attractions[place - 1].label
            )
        case Choose(Move("take", slot)):
            return msg("Tap slot {slot} of the Railyard.", slot=slot)
        case Choose(move):
            return msg("Tap the {number}.", number=move.number)
        case Square(spot) if tap not in _ASKS:
            return msg("Tap the ringed square, {square}.", square=spot)
    return _ASKS[tap]


def will_do(tap: Action, wanted: Action, choice: Choice | None) -> bool:
    """Any tap with the wanted one's effect does, such as on another square of the same plot."""
    if tap == wanted or not choice or not isinstance(tap, Square):
        return tap == wanted
    try:
        if isinstance(wanted, Rotate):
            return bool(choice.draft.made("build", "lay") and choice.on_piece(tap.spot))
        meant = choice.tapped(wanted.spot) if isinstance(wanted, Square) else None
        tapped = choice.tapped(tap.spot) if meant else None
        return bool(meant and tapped and tapped.draft == meant.draft)
    except IllegalMove:
        return False
