"""The few things that only some turns offer. They lie along the top of the board while they do."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.model import supplies
from carnival.games.grand.model.moves import (
    BIGTOP,
    CLAIM,
    PASS,
    PICK_RESERVED,
    REFILL,
    SKIP,
    SPARE,
    SWEEP,
    Move,
)
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules.actions import foundations, races
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.spoken import attraction_name, tile_words
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn import placing
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.story import counted
from carnival.text import Text, listed, msg, plural
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import control, drawing, icon
from carnival.web.values import Action

_WITH_WORDS = 2  # more than these at once show only their pictures
_TICK = h.span["gc-tick"](icon("check"))
# (verb, symbol, label, tool)
_GIFTS = (
    ("bigtop", "bigtop", msg("Bigtop guest"), ""),
    ("ticket", "golden-ticket", msg("Golden ticket"), "gift-ticket"),
    ("clowns", "clown", msg("Clown"), "gift-clown"),
    ("pave", "mini", msg("Two minis"), "mini"),
)


class Tool(NamedTuple):
    picture: Child
    label: Text
    act: Action
    on: bool | None = None
    forward: bool = False
    carry: str = ""
    plain: bool = False  # its picture says enough
    number: int = 0  # the higher one that it would take


def _in_hand(choice: Choice, seat: int) -> Iterator[Tool]:
    draft, stop, way = choice.draft, choice.placing, choice.way
    double = draft.base.phase == Phase.DOUBLE
    if draft.base.phase == Phase.KEEP:
        keep = draft.stops[0]
        for move, sites in zip(keep.legal, keep.state.turn.tiles, strict=True):
            label = msg("Keep the tile with {sites}", sites=tile_words(sites))
            act, on = do.Choose(move, seat), move == keep.move
            yield Tool(pieces.tile(sites), label, act, on, not keep.move, str(move), True)
    elif stop and way and not stop.move and draft.base.phase in (Phase.DOUBLE, Phase.LAY):
        label = msg("In hand: a foundation with {count} sites", count=way.sites.bit_count())
        picture = pieces.foundation(*way), double and h.span(msg("Lay this"))
        yield Tool(picture, label, do.Rotate(seat), carry="held", plain=True)
    if stop and way and not choice.tool and placing.other_ways(stop, way):
        yield Tool(icon("rotate"), msg("Turn the piece"), do.Rotate(seat), plain=True)
    if double and stop and way and placing.other_ways(stop, way, flip=True):
        yield Tool(icon("flip"), msg("Flip the piece"), do.Flip(seat), plain=True)
    if (shape := draft.base.hand.reserved) and choice.undecided:
        name = attraction_name(shape, draft.base.deal.pack)
        label, act = (
            msg("Set aside for you: {attraction}", attraction=name),
            do.Choose(PICK_RESERVED, seat),
        )
        yield Tool(pieces.shape(shape), label, act, carry=str(PICK_RESERVED), plain=True)


def _gifts(choice: Choice, seat: int) -> Iterator[Tool]:
    stop = choice.draft.stops[0]
    idle = not (stop.move or choice.tool)
    for verb, symbol, label, tool in _GIFTS:
        if any(move.verb == verb for move in stop.legal):
            act = do.Tool(tool, seat) if tool else do.Choose(BIGTOP, seat)
            on = choice.tool == tool if tool else stop.move == BIGTOP
            yield Tool(drawing(symbol), label, act, on, idle)
    yield Tool(icon("close"), msg("No gift"), do.Decline(Phase.GIFT, seat), stop.move == SKIP, idle)


def _extras(choice: Choice, seat: int) -> Iterator[Tool]:
    draft = choice.draft
    placed = draft.made("clowns") if draft.made("build") else None
    held = placed.squares.bit_count() if placed else 0
    if more := choice.more_clowns():
        label = plural("Add {count} clown", "Add {count} clowns", more.squares.bit_count() - held)
        act, raised = do.Choose(more, seat), _raised(choice, more)
        yield Tool(drawing("clown"), label, act, False, number=raised)
    elif placed:
        yield Tool(drawing("clown"), counted("clown", held), do.Decline(Phase.CLOWNS, seat), True)
    widest = choice.widest if draft.made("lay") and supplies.minis(draft.base) else draft
    if (stop := widest.at(Phase.SPARE)) and foundations.brings_mini(
        stop.state.ground, stop.state.turn.number
    ):
        tool = _switch("mini", msg("Take a mini"), Phase.SPARE, do.Choose(SPARE, seat), choice)
        yield tool._replace(number=_raised(choice, SPARE))
    if draft.at(Phase.SWEEP):
        yield _switch(
            "railyard", msg("Then redeal the Railyard"), Phase.SWEEP, do.Choose(SWEEP, seat), choice
        )
    if stop := draft.at(Phase.LIGHT):
        act = do.Choose(stop.legal[0], seat)
        yield _switch("trick-bright-lights", msg("Diagonal ticket"), Phase.LIGHT, act, choice)
    guest = draft.made("guest") if draft.phase == Phase.WALK else None
    if guest and draft.allows(encore := guest._replace(verb="encore")):
        yield Tool(drawing("trick-encore"), msg("Encore"), do.Choose(encore, seat))
    if choice.undecided and draft.allows(REFILL):
        yield Tool(drawing("entry"), msg("Refill the Entry"), do.Choose(REFILL, seat))


def _raised(choice: Choice, move: Move) -> int:
    cover = choice.choose(move).draft.made("cover")
    return cover.number if cover and cover != choice.draft.made("cover") else 0


def _switch(symbol: str, label: Text, phase: str, act: do.Choose, choice: Choice) -> Tool:
    stop = choice.draft.at(phase)
    on = bool(stop and stop.move and stop.move != SKIP)
    return Tool(drawing(symbol), label, do.Decline(phase, act.seat) if on else act, on)


def _awards(choice: Choice, seat: int) -> Iterator[Tool]:
    draft = choice.draft
    if stop := draft.at(Phase.CLAIM):
        prize = plural("Claim {count} point", "Claim {count} points", races.size_bonus(stop.state))
        asked = not stop.move
        yield Tool(icon("trophy"), prize, do.Choose(CLAIM, seat), stop.move == CLAIM, asked)
        wait = do.Decline(Phase.CLAIM, seat)
        later = races.size_prizes(stop.state, seat)
        label = msg("Wait for more") if later else msg("Leave it")
        yield Tool(icon("history"), label, wait, stop.move == SKIP, asked)
    if stop := draft.at(Phase.FINALE):
        for move in stop.legal:
            card, on = stop.state.deal.finales[move.number - 1].id, move == stop.move
            picture = drawing(f"finale-{card}")
            yield Tool(picture, FINALES[card].name, do.Choose(move, seat), on, not stop.move)


def _returns(choice: Choice, seat: int, listing: bool) -> Iterator[Tool]:
    """Knoxville's mixes of tickets."""
    draft = choice.draft
    settled = draft.base.deal.races and draft.phase in ("", Phase.NUMBER, Phase.AFTER)
    stop = draft.deciding("return") if settled and not draft.blind else None
    mixes = [move for move in stop.legal if move.verb == "return"] if stop else []
    if mixes and stop and not listing:
        prize = races.return_prizes(stop.state)[0]
        label: Text = plural(
            "Return tickets: {count} point", "Return tickets: {count} points", prize
        )
        act = do.Returns(seat) if len(mixes) > 1 else do.Choose(mixes[0], seat)
        yield Tool(drawing("line-ticket-race"), label, act, plain=not choice.touched)
    for move in mixes if listing else ():
        kinds = ("ticket", races.REGULAR_TO_RETURN[move.number]), ("golden-ticket", move.number)
        shown = [(h.b(count), drawing(symbol)) for symbol, count in kinds if count]
        label = listed(counted(symbol, count) for symbol, count in kinds if count)
        yield Tool(shown, label, do.Choose(move, seat), plain=True)


def tools(choice: Choice, seat: int, playing: bool, returning: bool, resting: bool) -> Html:
    found = list(_returns(choice, seat, True)) if returning else []
    if not found:
        gifts = choice.draft.base.phase == Phase.GIFT and not choice.placing
        found = [
            *_in_hand(choice, seat),
            *(_gifts(choice, seat) if gifts else _extras(choice, seat)),
            *_awards(choice, seat),
            *_returns(choice, seat, False),
        ]
        if choice.draft.phase == Phase.ACTION and not (choice.tool or choice.stuck):
            found.append(Tool(icon("last"), msg("Pass"), do.Choose(PASS, seat)))
        if choice.draft.made("pass") and len(choice.draft.base.grounds) > 1:
            found.append(Tool(icon("last"), msg("Pass to the end"), do.Rest(seat), resting))
    worded = sum(not tool.plain for tool in found) <= _WITH_WORDS
    return fragment(
        control(
            (
                tool.picture,
                worded and not tool.plain and h.span(tool.label),
                tool.number > 0 and h.i(data_figure=tool.number),
                worded and tool.on is not None and not tool.plain and _TICK,
            ),
            tool.act,
            "gc-tool",
            forward=tool.forward and playing,
            aria_label=tool.label,
            aria_description=msg("Number {number}", number=tool.number) if tool.number else None,
            aria_pressed=tool.on,
            data_carry=tool.carry or None,
            data_repeat=isinstance(tool.act, do.Rotate | do.Flip),
        )
        for tool in found
    )
