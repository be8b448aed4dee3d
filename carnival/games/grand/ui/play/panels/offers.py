"""The rarer decisions, which take the Railyard's place in the tray while they are open."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import BIGTOP, SKIP, Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels.tray import shelf, thing, tile_words
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Stop
from carnival.games.grand.ui.play.turn.story import counted
from carnival.text import Text, listed, msg, plural
from carnival.web.html import NOTHING, Html, fragment, h
from carnival.web.html.widgets import drawing, icon
from carnival.web.values import Action

# (verb, symbol, label, act)
_GIFTS = (
    ("bigtop", "bigtop", msg("Bigtop guest"), do.Choose(BIGTOP)),
    ("ticket", "golden-ticket", msg("Golden ticket"), do.Tool("gift-ticket")),
    ("clowns", "clown", msg("Clown"), do.Tool("gift-clown")),
    ("pave", "mini", msg("Two minis"), do.Tool("mini")),
)


def _offer(picture: Html, label: Text, act: Action, look: str = "forward") -> Html:
    return thing(fragment(picture, h.span(label)), act, label, look)


def _row(title: Text, parts: list[Html]) -> Html:
    return shelf("railyard", title, h.div["gc-offers"](parts))


def _double(choice: Choice) -> Html:
    squares, sites = choice.way or (0, 0)
    piece = pieces.double(sites, upright=bool(squares & grid.ROWS[2]))
    label = msg(
        "Your double foundation, with {count} sites. Tap to turn it", count=sites.bit_count()
    )
    held = thing(piece, do.Rotate(), label, "chosen", True, "held")
    return shelf("railyard", msg("In hand"), h.div["gc-held"](held, data_drag=True))


def _keep(stop: Stop) -> Html:
    parts = []
    for move, sites in zip(stop.legal, stop.state.turn.tiles, strict=True):
        look = "chosen" if move == stop.move else "" if stop.move else "forward"
        label = msg("Keep the tile with {sites}", sites=tile_words(sites))
        parts.append(
            thing(pieces.tile(sites), do.Choose(move), label, look, True, f"keep-{move.number}")
        )
    row = h.div["gc-tiles"](parts, data_drag=True)
    return shelf("railyard", msg("Keep one"), row)


def _finales(stop: Stop) -> Html:
    cards = [(move, stop.state.deal.finales[move.number - 1].id) for move in stop.legal]
    parts = [_offer(drawing(f"finale-{c}"), FINALES[c].name, do.Choose(m)) for m, c in cards]
    return _row(msg("Finales"), parts)


def _claim(state: State) -> Html:
    claim = _offer(
        icon("trophy"),
        plural("Claim {count} point", "Claim {count} points", races.size_bonus(state)),
        do.Choose(Move("claim")),
    )
    wait = _offer(icon("history"), msg("Wait for more"), do.Decline(Phase.CLAIM))
    return _row(msg("Size race"), [claim, wait])


def returns(stop: Stop) -> Html:
    parts = []
    for move in stop.legal:
        if move.verb == "return":
            kinds = ("ticket", races.REGULAR_TO_RETURN[move.number]), ("golden-ticket", move.number)
            label = listed(counted(symbol, count) for symbol, count in kinds if count)
            symbol = "golden-ticket" if move.number else "ticket"
            parts.append(_offer(drawing(symbol), label, do.Choose(move), ""))
    return _row(msg("Return"), parts)


def _gifts(choice: Choice) -> Html:
    stop = choice.draft.stops[0]
    verbs = {move.verb for move in stop.legal}
    idle = "" if stop.move or choice.tool else "forward"
    parts = []
    for verb, symbol, label, act in _GIFTS:
        chosen = act in (do.Tool(choice.tool), stop.move and do.Choose(stop.move))
        look = "chosen" if chosen else idle if verb in verbs else "off"
        parts.append(_offer(drawing(symbol), label, act, look))
    waive = "chosen" if stop.move == SKIP else idle
    parts.append(_offer(icon("close"), msg("No gift"), do.Decline(Phase.GIFT), waive))
    return _row(msg("Gifts"), parts)


def offered(choice: Choice, real: bool) -> Html:
    """The row for a decision that the Railyard has no part in, or nothing."""
    draft = choice.draft
    if draft.base.phase == Phase.DOUBLE:
        return _double(choice)
    if not real:
        return NOTHING
    if draft.base.phase == Phase.GIFT:
        return _gifts(choice)
    if draft.phase == Phase.FINALE:
        return _finales(draft.stops[-1])
    if draft.phase == Phase.CLAIM:
        return _claim(draft.state)
    if draft.base.phase == Phase.KEEP:
        return _keep(draft.stops[0])
    return NOTHING
