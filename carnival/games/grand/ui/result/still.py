"""A read-only view of any moment of a game."""

from carnival.core.match import Match
from carnival.games.grand.model.state import State
from carnival.games.grand.ui.board import pieces, running
from carnival.games.grand.ui.board.fairground import board, thumbnail
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.play.panels import heading, marks, tray
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.play.turn.draft import turn_key
from carnival.web.html.widgets import classes, emblem, escape, signed


def turn_ends(match: Match) -> list[int]:
    """The move counts between turns, from 0 to the last."""
    keys = list(map(turn_key, match.states))
    inner = [count for count in range(1, len(match.moves)) if keys[count] != keys[count - 1]]
    return [0, *inner, len(match.moves)]


def _scores(match: Match, state: State, mover: int) -> str:
    rows = zip(match.setup.seats, state.grounds, running.totals(state), strict=True)
    items = "".join(
        f'<li class="{classes("gc-player", f"seat-{seat.colour}", n == mover and "playing")}">'
        f'{thumbnail(ground, seat.name)}<span class="gc-name">{emblem(seat.colour)}'
        f'<span>{escape(seat.name)}</span></span><b class="gc-score">{signed(total)}</b></li>'
        for n, (seat, ground, total) in enumerate(rows)
    )
    return f'<ul class="plain gc-still-scores">{items}</ul>'


def _railyard(state: State) -> str:
    tiles = "".join(pieces.tile(sites, tray.tile_words(sites)) for sites in state.railyard)
    return f'<p class="eyebrow">Railyard</p><div class="gc-still-tiles">{tiles}</div>'


def still(match: Match, count: int) -> str:
    state = match.states[count]
    start = story.turn_start(match, count) if count else 0
    before, overlay, words = match.states[start], Overlay(), "The table is set."
    seat = match.setup.seats[before.seat]
    if count:
        told = story.between(match, start, count)
        overlay, words = marks.played(told, before, state, True), told.told(seat.name, places=False)
    ground = state.grounds[before.seat]
    drawn = board(
        ground, overlay, key="still", label=f"{seat.name}'s Fairground", pack=state.deal.pack
    )
    side = (
        f'<h2>{heading.stage(before)}</h2><p class="gc-still-words" role="status">{escape(words)}'
        f"</p>{_scores(match, state, before.seat)}"
        f'<div class="gc-still-yard">{_railyard(state)}</div>'
    )
    return (
        f'<div class="gc-still"><div class="gc-still-grid"><div class="gc-still-board">{drawn}'
        f'</div><div class="gc-still-side">{side}</div></div></div>'
    )
