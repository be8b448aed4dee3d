"""A read-only view of any moment of a game."""

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.scoring.scorer import standings
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.board.thumbnail import thumbnail
from carnival.games.grand.ui.play.panels import heading, marks, tray
from carnival.games.grand.ui.play.turn import story
from carnival.text import Text, msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import player


def _scores(match: Match, state: State, mover: int) -> Html:
    rows = zip(match.setup.seats, state.grounds, standings(state.position), strict=True)
    return h.ul["plain still-scores"](
        h.li[f"seat-{seat.colour}", n == mover and "playing"](
            thumbnail(ground, shown_name(seat.name)),
            player(seat),
            h.b(sum(standing) if state.phase == Phase.OVER else standing.earned),
        )
        for n, (seat, ground, standing) in enumerate(rows)
    )


def _railyard(state: State) -> Html:
    tiles = (pieces.tile(sites, tray.tile_words(sites)) for sites in state.railyard)
    return h.div["still-yard"](h.p["eyebrow"](msg("Railyard")), h.div["still-tiles"](tiles))


def still(match: Match, count: int) -> Html:
    state = match.states[count]
    start = story.turn_start(match, count) if count else 0
    before, overlay = match.states[start], Overlay()
    name = shown_name(match.setup.seats[before.seat].name)
    words: Text = msg("The table is set.")
    if count:
        told = story.between(match, start, count)
        overlay, words = marks.played(told, before, state, True), told.told(name, places=False)
    label = msg("{name}'s Fairground", name=name)
    drawn = board(
        state.grounds[before.seat], overlay, key="still", label=label, pack=state.deal.pack
    )
    side = h.div["still-side"](
        h.h2(heading.stage(before)),
        h.p["still-words"](words, role="status"),
        _scores(match, state, before.seat),
        _railyard(state),
    )
    return h.div["still"](h.div["still-grid"](h.div["still-board"](drawn), side))
