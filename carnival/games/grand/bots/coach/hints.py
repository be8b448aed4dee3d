"""The guide's best offer alone."""

from carnival.core.thinking import Thinking
from carnival.games.grand.bots.coach.guide import Offer, guide
from carnival.games.grand.model.state import State


def hint(view: State) -> Thinking[Offer]:
    return (yield from guide(view)).offers[0]
