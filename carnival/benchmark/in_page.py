"""The Python half of the benchmark that runs in the page. Times are in milliseconds."""

import time

from carnival.core.chance import Stream
from carnival.games.grand.about import Options


def hard_turns(city: str, difficulty: str) -> list[float]:
    """The thinking time of each whole turn of `hard`: alone on that card, or against itself."""
    from carnival import registry
    from carnival.core.setup import Setup, seats_for
    from carnival.core.thinking import finish
    from carnival.registry import think

    seats = seats_for(*["hard"] * (1 if difficulty else 2))
    match = registry.begin(Setup("grand", 1, seats, Options(city=city, difficulty=difficulty)))
    turns: dict[tuple[int, int, int], float] = {}
    while not match.over:
        turn = (match.state.round, match.state.turns_taken, match.state.seat)
        start = time.perf_counter()
        moves = finish(think(match, "hard"))
        turns[turn] = turns.get(turn, 0) + (time.perf_counter() - start) * 1000
        match = match.play(*moves)
    return list(turns.values())


def grown(size: int, within: int, stream: Stream) -> int:
    """A random connected patch of at most `size` squares."""
    from carnival.games.grand.model.grid import beside, singles

    patch = stream.choice(singles(within))
    while patch.bit_count() < size and (edge := beside(patch) & within & ~patch):
        patch |= stream.choice(singles(edge))
    return patch


def crowded_scorings(city: str, boards: int) -> list[float]:
    """The time to score each of many boards full of attractions, with 20 clowns and tall-tale."""
    from carnival.games.grand.cities import city_named
    from carnival.games.grand.formats.packfile import BUILT_IN
    from carnival.games.grand.model.fairground import Fairground
    from carnival.games.grand.model.grid import ALL, union
    from carnival.games.grand.model.position import Position
    from carnival.games.grand.scoring import scorer

    stream, times = Stream(1, city), []
    for _ in range(boards + 1):
        attractions: list[int] = []
        while free := ALL ^ union(attractions):
            attractions.append(grown(stream.choice(range(1, 6)), free, stream))
        ground = Fairground(
            attractions=tuple(attractions),
            tickets=union(attraction & -attraction for attraction in attractions),
            clowns=grown(20, ALL, stream),
            tricks=(scorer.TALL_TALE,),
        )
        table = Position(city, city_named(city).modules, ("",), (ground,), BUILT_IN)
        start = time.perf_counter()
        scorer.points(table)
        times.append((time.perf_counter() - start) * 1000)
    return times[1:]  # the first also pays for imports
