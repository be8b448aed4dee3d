"""What the rivals are about to take: a tile, an attraction, a trick or a finale."""

from carnival.core.chance import Stream
from carnival.core.thinking import Thinking
from carnival.games.grand.bots.context import Context, Node
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.search import beam
from carnival.games.grand.bots.search.generator import Action, Option, TurnGenerator
from carnival.games.grand.model.state import Phase, SoFar, State, replaced
from carnival.games.grand.rules.actions.railyard import FACE_UP


class Rivals:
    """Each rival's next turn, as it would choose without looking ahead."""

    def __init__(self, view: State, wishes: list[list[Option]]) -> None:
        self._view, self._wishes = view, wishes  # each rival's options, best first

    def hurry(self, context: Context) -> None:
        """Bring forward the deadline of each goal that a rival is about to meet."""
        for (_, _, node, _), *_ in self._wishes:
            context.expect(node.ground.tricks, node.claimed)

    def answered(self, option: Option) -> Option:
        """The option less what the rivals then take, and with some credit for what it denies."""
        node, denied = option.node, 0
        for wishes in self._wishes:
            left = next(wish for wish in wishes if not _gone(node, self._view, wish.action))
            node, denied = self._without(node, left.action), denied + wishes[0].value - left.value
        credit = denied // (2 * len(self._wishes) or 1)
        return Option(option.value + credit, option.action, node, option.luck - credit)

    def _without(self, node: Node, action: Action) -> Node:
        if action.verb == "build":
            copies = node.supply[action.source] - 1
            return node._replace(supply=replaced(node.supply, action.source, copies))
        if action.verb == "take" and action.source > 1:
            place = node.tiles.index(self._view.railyard[action.source - 2])
            return node._replace(tiles=node.tiles[:place] + node.tiles[place + 1 :])
        return node


def _gone(node: Node, view: State, action: Action) -> bool:
    if action.verb == "take" and action.source > 1:
        return view.railyard[action.source - 2] not in node.tiles[: FACE_UP - 1]
    return action.verb == "build" and not node.supply[action.source]


def foreseen(own: Evaluation, stream: Stream) -> Thinking[Rivals]:
    view, wishes = own.context.view, []
    for later in range(1, len(view.grounds)):
        seat = (view.seat + later) % len(view.grounds)
        if view.turns_left(seat):
            theirs = view._replace(seat=seat, phase=Phase.NUMBER, turn=SoFar())
            context = Context(theirs, stream)
            generator = TurnGenerator(context, context.node(theirs), 2)
            wishes.append((yield from beam.options(Evaluation(context, own.network), generator, 2)))
    return Rivals(view, wishes)
