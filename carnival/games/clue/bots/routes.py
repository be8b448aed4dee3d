"""Where a bot stops. Easy wanders, medium heads for the nearest clue, and hard plans ahead."""

from collections.abc import Iterable, Sequence

from carnival.core.chance import Stream
from carnival.core.thinking import Thinking
from carnival.games.clue.bots.deduction import best, unseen_share
from carnival.games.clue.rules.board import Board
from carnival.games.clue.rules.cards import DIE
from carnival.games.clue.rules.view import View

ROLLS = tuple((roll, DIE.count(roll) / len(DIE)) for roll in sorted(set(DIE)))
LOOK_AHEAD = 3  # turns after this one
# In cards seen: a question to someone who has been everywhere else, and one on a later turn.
FULL_QUESTION = 1.6
LATER_QUESTION = 0.6


def stop(view: View, level: str, stream: Stream) -> Thinking[str]:
    stops = tuple(move.thing for move in view.moves())
    if level == "easy" and not view.thief:  # a wanderer would cost its team the thief's steps
        return _wander(view, stops, stream)
    if level != "hard":
        return best(stops, lambda each: -steps_to(view.variant.board, each, view.unseen), stream)
    planned = _team_stop if view.thief else _planned_stop
    return (yield from planned(view, stops, stream))


def _wander(view: View, stops: Sequence[str], stream: Stream) -> str:
    """Half the time a new ride catches its eye."""
    rides = [each for each in stops if each in view.unseen]
    return stream.choice(rides if rides and stream.below(2) else stops)


def steps_to(board: Board, space: str, rides: Iterable[str]) -> int:
    """To the nearest of the rides."""
    steps = board.distances(space)
    return min((steps[ride] for ride in rides), default=0)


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


class TeamPlanner:
    """Expectimax over everyone's next rolls, for the cards found. Finishing early counts too."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._places = {ride: n for n, ride in enumerate(board.rides)}
        self._known: dict[tuple[Sequence[str], Sequence[int], int], float] = {}

    def stop_worth(
        self, stop: str, waiting: tuple[str, ...], counts: tuple[int, ...], turns: int
    ) -> float:
        """`waiting` is where the other movers stand, in turn order."""
        ride = self._places.get(stop)
        spaces = (*waiting, stop)[: turns - 1]
        if ride is None or not counts[ride]:
            return self._outlook(spaces, counts, turns - 1)
        left = (*counts[:ride], counts[ride] - 1, *counts[ride + 1 :])
        return 1 + self._outlook(spaces, left, turns - 1)

    def _outlook(self, spaces: tuple[str, ...], counts: tuple[int, ...], turns: int) -> float:
        if not turns or not any(counts):
            return turns
        key = (spaces, counts, turns)
        if key not in self._known:
            stops = [(chance, self.board.routes(spaces[0], roll)) for roll, chance in ROLLS]
            self._known[key] = sum(
                chance * max(self.stop_worth(each, spaces[1:], counts, turns) for each in offered)
                for chance, offered in stops
            )
        return self._known[key]


def _team_stop(view: View, stops: Sequence[str], stream: Stream) -> Thinking[str]:
    """Far enough ahead to see its own next turn, but never past the thief's last step."""
    planner, worths = TeamPlanner(view.variant.board), {}
    waiting = view.spaces[view.me + 1 :] + view.spaces[: view.me]
    turns = min(max(LOOK_AHEAD, len(view.spaces)) + 1, view.thief.steps_left if view.thief else 1)
    for each in stops:
        worths[each] = planner.stop_worth(each, waiting, view.counts, turns)
        yield
    return best(stops, worths.__getitem__, stream)


def _planned_stop(view: View, stops: Sequence[str], stream: Stream) -> Thinking[str]:
    variant = view.variant
    last = min(view.round + LOOK_AHEAD, variant.rounds - 1)
    planner = Planner(variant.board, view.counts, variant.rounds, last)
    seen = planner.mask(view.visited[view.me])
    question = FULL_QUESTION * max(unseen_share(view, rides) for rides in view.visited)
    worths = {}
    for stop in stops:
        worths[stop] = planner.stop_worth(stop, seen, view.round, question * variant.questions)
        yield
    return best(stops, worths.__getitem__, stream)
