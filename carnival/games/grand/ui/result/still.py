"""A read-only view of any moment of a game."""

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.played import latest_turns
from carnival.games.grand.ui.board import pieces, running
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.board.thumbnail import thumbnail
from carnival.games.grand.ui.play.panels import heading
from carnival.games.grand.ui.play.turn import story
from carnival.text import Text, msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import player


def _scores(match: Match, state: State, mover: int) -> Html:
    rows = zip(match.setup.seats, state.grounds, running.totals(state), strict=True)
    return h.ul["plain still-scores"](
        h.li[f"seat-{seat.colour}", n == mover and "playing"](
            thumbnail(ground, shown_name(seat.name)),
            player(seat),
            h.b(total),
        )
        for n, (seat, ground, total) in enumerate(rows)
    )


def _railyard(state: State) -> Html:
    tiles = (pieces.tile(sites, tile_words(sites)) for sites in state.railyard)
    return h.div["still-yard"](h.p["eyebrow"](msg("Railyard")), h.div["still-tiles"](tiles))


def still(match: Match, count: int) -> Html:
    state = match.states[count]
    turn = next(latest_turns(match.rewound(count)), None)
    before, overlay = turn.before if turn else state, Overlay()
    name = shown_name(match.setup.seats[before.seat].name)
    words: Text = msg("The table is set.")
    if turn:
        overlay, words = story.played_out(turn), story.tell(turn).told(name, places=False)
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
