"""The rarer decisions, which take the Railyard's place in the tray while they are open."""

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import BIGTOP, SKIP
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import races
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.play.panels.tray import shelf, thing, tile_words
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import Stop
from carnival.games.grand.ui.play.turn.story import listed
from carnival.web.html.widgets import drawing, escape, icon

# (verb, symbol, label, act)
_GIFTS = (
    ("bigtop", "bigtop", "Bigtop guest", f"choose {BIGTOP}"),
    ("ticket", "golden-ticket", "Golden ticket", "tool gift-ticket"),
    ("clowns", "clown", "Clown", "tool gift-clown"),
    ("pave", "mini", "Two minis", "tool mini"),
)


def _offer(picture: str, label: str, act: str, look: str = "forward") -> str:
    return thing(f"{picture}<span>{escape(label)}</span>", act, label, look)


def _row(title: str, parts: list[str], topic: str) -> str:
    return shelf("railyard", title, f'<div class="gc-offers">{"".join(parts)}</div>', topic)


def _double(choice: Choice) -> str:
    squares, sites = choice.way or (0, 0)
    piece = pieces.double(sites, upright=bool(squares & grid.ROWS[2]))
    label = f"Your double foundation, with {sites.bit_count()} sites. Tap to turn it"
    held = thing(piece, "rotate", label, "chosen", True, "held")
    return shelf(
        "railyard", "In hand", f'<div class="gc-held" data-drag>{held}</div>', "double-foundations"
    )


def _keep(stop: Stop) -> str:
    parts = []
    for move, sites in zip(stop.legal, stop.state.turn.tiles, strict=True):
        look = "chosen" if move == stop.move else "" if stop.move else "forward"
        label = f"Keep the tile with {tile_words(sites)}"
        parts.append(
            thing(pieces.tile(sites), f"choose {move}", label, look, True, f"keep-{move.number}")
        )
    row = f'<div class="gc-tiles" data-drag>{"".join(parts)}</div>'
    return shelf("railyard", "Keep one", row, "surveyor")


def _finales(stop: Stop) -> str:
    cards = [(move, stop.state.deal.finales[move.number - 1].id) for move in stop.legal]
    parts = [_offer(drawing(f"finale-{c}"), str(FINALES[c].name), f"choose {m}") for m, c in cards]
    return _row("Finales", parts, "grand-finales")


def _claim(state: State) -> str:
    claim = _offer(icon("trophy"), f"Claim {races.size_bonus(state)} points", "choose claim")
    wait = _offer(icon("history"), "Wait for more", f"decline {Phase.CLAIM}")
    return _row("Size race", [claim, wait], "knoxville")


def returns(stop: Stop) -> str:
    parts = []
    for move in stop.legal:
        if move.verb == "return":
            counts = (races.REGULAR_TO_RETURN[move.number], "regular"), (move.number, "golden")
            label = listed(f"{count} {kind}" for count, kind in counts if count)
            symbol = "golden-ticket" if move.number else "ticket"
            parts.append(_offer(drawing(symbol), label, f"choose {move}", ""))
    return _row("Return", parts, "knoxville")


def _gifts(choice: Choice) -> str:
    stop = choice.draft.stops[0]
    verbs = {move.verb for move in stop.legal}
    idle = "" if stop.move or choice.tool else "forward"
    parts = []
    for verb, symbol, label, act in _GIFTS:
        chosen = act in (f"tool {choice.tool}", f"choose {stop.move}")
        look = "chosen" if chosen else idle if verb in verbs else "off"
        parts.append(_offer(drawing(symbol), label, act, look))
    waive = "chosen" if stop.move == SKIP else idle
    parts.append(_offer(icon("close"), "Waive", f"decline {Phase.GIFT}", waive))
    return _row("Gifts", parts, "des-moines")


def offered(choice: Choice) -> str:
    """The row for a decision that the Railyard has no part in, or nothing."""
    draft = choice.draft
    if draft.base.phase == Phase.DOUBLE:
        return _double(choice)
    if draft.base.phase == Phase.GIFT:
        return _gifts(choice)
    if draft.phase == Phase.FINALE:
        return _finales(draft.stops[-1])
    if draft.phase == Phase.CLAIM:
        return _claim(draft.state)
    if draft.base.phase == Phase.KEEP:
        return _keep(draft.stops[0])
    return ""
