"""Clue Carnival's bots. Easy wanders, medium heads for unseen rides, hard plans and deduces."""

from carnival.core.chance import Stream
from carnival.core.thinking import Thinking
from carnival.games.clue.bots import deduction, routes
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.view import View


def plan(view: View, level: str, stream: Stream) -> Thinking[tuple[Move, ...]]:
    if view.phase == "go":
        return (Move("go", (yield from routes.stop(view, level, stream))),)
    if view.phase == "ask":
        return (deduction.question(view, level, stream),)
    if view.phase == "guess":
        kinds = view.variant.kinds[view.variant.kinds.index(view.kind_due) :]
        return tuple(Move("guess", deduction.guess(view, kind, level, stream)) for kind in kinds)
    return view.moves()[:1]  # a team's bot rolls for as long as it may
