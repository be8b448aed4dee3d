"""Clue Carnival's bots. Easy wanders, medium heads for unseen rides, hard plans and deduces."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from carnival.core.chance import Stream
from carnival.core.thinking import Thinking
from carnival.games.clue.rules.board import Board
from carnival.games.clue.rules.cards import DIE, kind_of
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.view import View

T = TypeVar("T")

ROLLS = tuple((roll, DIE.count(roll) / len(DIE)) for roll in sorted(set(DIE)))
LOOK_AHEAD = 3  # turns after this one
# In cards seen: a question to someone who has been everywhere else, and one on a later turn.
FULL_QUESTION = 1.6
LATER_QUESTION = 0.6


def plan(view: View, level: str, stream: Stream) -> Thinking[tuple[Move, ...]]:
    if view.phase == "go":
        stops = tuple(move.thing for move in view.moves())
        if level == "hard":
            return (Move("go", (yield from _planned_stop(view, stops, stream))),)
        choose = _wander if level == "easy" else _nearest_stop
        return (Move("go", choose(view, stops, stream)),)
    if view.phase == "ask":
        return (_question(view, level, stream),)
    if view.phase == "guess":
        kinds = view.variant.kinds[view.variant.kinds.index(view.kind_due) :]
        return tuple(Move("guess", _guess(view, kind, level, stream)) for kind in kinds)
    return view.moves()


def _best(options: Sequence[T], worth: Callable[[T], float], stream: Stream) -> T:
    worths = [worth(option) for option in options]
    enough = max(worths) - 1e-9
    return stream.choice([each for each, w in zip(options, worths, strict=True) if w >= enough])


def _wander(view: View, stops: Sequence[str], stream: Stream) -> str:
    """Half the time a new ride catches its eye."""
    rides = [s for s in stops if s in view.variant.board.rides and s not in view.visited[view.me]]
    return stream.choice(rides if rides and stream.below(2) else stops)


def steps_to_unseen(board: Board, space: str, visited: Iterable[str]) -> int:
    steps = board.distances(space)
    return min((steps[ride] for ride in board.rides if ride not in visited), default=0)


def _nearest_stop(view: View, stops: Sequence[str], stream: Stream) -> str:
    board, visited = view.variant.board, view.visited[view.me]
    return _best(stops, lambda stop: -steps_to_unseen(board, stop, visited), stream)


class Planner:
    """Expectimax over the die. A card is worth more the more guesses are left to use it in."""

    def __init__(self, board: Board, counts: Sequence[int], rounds: int, last: int) -> None:
        self.board = board
        self.last = last
        self.rides = {ride: (1 << n, counts[n]) for n, ride in enumerate(board.rides)}
        self.question = LATER_QUESTION if board.secret_paths else 0.0
        # Late guesses gain most from one card, since fewer things are left to choose among.
        self.weights = [sum(range(3 + turn, 3 + rounds)) for turn in range(rounds)]
        self._known: dict[tuple[str, int, int], float] = {}

    def mask(self, rides: Iterable[str]) -> int:
        return sum(self.rides[ride][0] for ride in rides)

    def stop_worth(self, stop: str, seen: int, turn: int, question: float) -> float:
        bit, cards = self.rides.get(stop, (0, question))
        now = 0 if seen & bit else cards * self.weights[turn]
        return now + self.outlook(stop, seen | bit, turn + 1)

    def outlook(self, space: str, seen: int, turn: int) -> float:
        """What the turns from `turn` on should bring, before the die is rolled."""
        if turn > self.last:
            return 0.0
        key = (space, seen, turn)
        if key not in self._known:
            total = 0.0
            for roll, chance in ROLLS:
                stops = self.board.routes(space, roll)
                total += chance * max(self.stop_worth(s, seen, turn, self.question) for s in stops)
            self._known[key] = total
        return self._known[key]


def _planned_stop(view: View, stops: Sequence[str], stream: Stream) -> Thinking[str]:
    variant = view.variant
    last = min(view.round + LOOK_AHEAD, variant.rounds - 1)
    planner = Planner(variant.board, view.counts, variant.rounds, last)
    seen = planner.mask(view.visited[view.me])
    question = FULL_QUESTION * max(_share(view, rides) for rides in view.visited)
    worths = {}
    for stop in stops:
        worths[stop] = planner.stop_worth(stop, seen, view.round, question * variant.questions)
        yield
    return _best(stops, worths.__getitem__, stream)


def _share(view: View, rides: Sequence[str]) -> float:
    """Of the cards at rides that I have not been to, the share that lies at these."""
    piles = zip(view.variant.board.rides, view.counts, strict=True)
    unseen = [(ride, count) for ride, count in piles if ride not in view.visited[view.me]]
    return sum(n for ride, n in unseen if ride in rides) / (sum(n for _, n in unseen) or 1)


def _denied(view: View, card: str) -> tuple[str, ...]:
    """The rides where a no has shown that this card is not."""
    noes = (q for q in view.questions if q.card == card and q.answer is False)
    return tuple(ride for question in noes for ride in question.rides)


def _missed(view: View, rides: Sequence[str]) -> float:
    """The chance that a card on the board is at none of these rides."""
    return max(1 - _share(view, rides), 0.001)


def chances(view: View, kind: str) -> dict[str, float]:
    """For each card not crossed off, the chance that it is the one in the envelope."""
    odds = {card: 1 / _missed(view, _denied(view, card)) for card in view.open_cards(kind)}
    total = sum(odds.values())
    return {card: weight / total for card, weight in odds.items()}


def _question(view: View, level: str, stream: Stream) -> Move:
    useful = [move for move in view.moves() if move.thing not in view.crossed]
    if level == "easy":
        return stream.choice(useful)
    if level == "medium":
        return _best(useful, lambda move: _share(view, view.visited[move.seat or 0]), stream)
    beliefs = {kind: chances(view, kind) for kind in view.variant.kinds}
    return _best(useful, lambda move: _gain(view, move, beliefs[kind_of(move.thing)]), stream)


def _gain(view: View, move: Move, belief: dict[str, float]) -> float:
    """How much likelier the best guess of this kind becomes, on average, after the answer."""
    card, denied = move.thing, _denied(view, move.thing)
    theirs = view.visited[move.seat or 0]
    yes = 1 - _missed(view, denied + theirs) / _missed(view, denied)
    rival = max((chance for other, chance in belief.items() if other != card), default=0.0)
    return rival * yes + max(belief[card], rival * (1 - yes)) - max(belief.values())


def _guess(view: View, kind: str, level: str, stream: Stream) -> str:
    cards = view.open_cards(kind)
    if level == "hard":
        belief = chances(view, kind)
    else:
        belief = {card: float(level == "medium" and bool(_denied(view, card))) for card in cards}
    # Among equals, spread the tokens: a steady line wins more often than all or nothing.
    return _best(cards, lambda card: belief[card] - view.guesses.count(card) * 1e-6, stream)
