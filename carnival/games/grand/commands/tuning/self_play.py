"""Self-play for `carnival tune`: quick games with a few deliberate strays, and what was seen."""

from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import Thinking, finish
from carnival.games.grand.about import Options
from carnival.games.grand.bots.context import TURNS, Context
from carnival.games.grand.bots.evaluation.network import Network
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.evaluation.weights import Weights
from carnival.games.grand.bots.player import Player
from carnival.games.grand.bots.rows import ROW, Row, by_line, line_names, row_names, rows_for
from carnival.games.grand.bots.search.generator import Option
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.cities import CITIES, City, city_named
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.model.modules import MODULES, NEEDS
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.scoring import scorer

# Tuning deals from here up, so smaller seeds are always fresh for measuring.
FIRST_SEED = 1 << 40
_LEARNER = Level((), 3)
_STRAY_ONE_IN = 12
_DIFFICULTIES = ("easy",) + ("normal",) * 6 + ("hard",) * 5 + ("extreme",)
_CITIES = [city for city in CITIES.values() for _ in range(3 if city.thresholds else 1)]


class Syllabus(NamedTuple):
    city: str = ""  # all of them, if empty
    cards: bool = False  # solo games alone


class Episode(NamedTuple):
    """One seat's game."""

    city: str
    seen: list[list[int]]  # the inputs before each turn
    forgone: dict[int, list[int]]  # on a turn that strayed, those after the best choice
    points: list[int]  # by line, at the end
    credits: dict[int, float]  # by the place of each row's first line


class _Explorer(Player):
    """Strays now and then, so that the network also sees what worse choices lead to."""

    forgone: list[int] | None = None

    def choose(self, options: list[Option]) -> Thinking[int]:
        yield
        ranked = sorted(range(len(options)), key=lambda n: -options[n].value)
        best = options[ranked[0]].node
        if not best.left or self.stream.below(_STRAY_ONE_IN):
            return ranked[0]
        self.forgone = self.evaluation.accumulator.inputs(best)
        return self.stream.choice(ranked[: self.stream.choice((4, 12, 40))])


def deal_for(seed: int, syllabus: Syllabus) -> Setup:
    """Mostly solo cards, which are the harder thing to learn; sometimes with other modules."""
    stream = Stream(seed, "tuning")
    city = CITIES[syllabus.city] if syllabus.city else stream.choice(_CITIES)
    alone = syllabus.cards or (city.solo and stream.below(6) < (5 if city.thresholds else 1))
    seats = seats_for(*["medium"] * (1 if alone else stream.choice((2,) * 8 + (3, 4))))
    modules = None if stream.below(8) else _any_modules(city, stream)
    options = Options(city.id, modules, stream.choice(_DIFFICULTIES))
    return game.checked(Setup("grand", seed, seats, options, NEWEST.number))


def _any_modules(city: City, stream: Stream) -> tuple[str, ...]:
    chosen = [module for module in MODULES if module in city.required or stream.below(2)]
    return (*chosen, *[NEEDS[module] for module in chosen if module in NEEDS])


def card_for(seed: int, city: City, difficulty: str) -> list[Row]:
    """The printed card, or half the time an easier one: a row never met would never be learnt."""
    stream, rows = Stream(seed, "card"), rows_for(city, difficulty)
    if stream.below(2):
        return rows
    eased = [stream.below(row.needed) if row.needed > 0 else 0 for row in rows]
    return [
        row._replace(needed=row.needed - less * stream.below(2))
        for row, less in zip(rows, eased, strict=True)
    ]


def favourites(seed: int, rows: int) -> list[int]:
    """Half the time some rows count four times over, or a hard row would be given up for good."""
    stream = Stream(seed, "favourites")
    return [row for row in range(rows) if not stream.below(3)] * 3 * stream.below(2)


def play(task: tuple[Weights, range, Syllabus]) -> list[Episode]:
    weights, seeds, syllabus = task
    networks: dict[tuple[str, bool], Network] = {}
    episodes = []
    for seed in seeds:
        setup = deal_for(seed, syllabus)
        if (key := (setup.options.city, bool(setup.options.difficulty))) not in networks:
            city = city_named(setup.options.city)
            rows = row_names(city, setup.options.difficulty)
            networks[key] = Network(weights, city.id, line_names(city), rows)
        episodes += _episodes(game.start(setup), networks[key])
    return episodes


def _episodes(state: State, network: Network) -> list[Episode]:
    episodes = [Episode(state.deal.city, [], {}, [], {}) for _ in state.grounds]
    stream = Stream(state.seed, "explorer")
    rows = card_for(state.seed, city_named(state.deal.city), state.deal.difficulty)
    favoured = favourites(state.seed, len(rows))
    while state.phase != Phase.OVER:
        seat, episode = state.seat, episodes[state.seat]
        context = Context(game.view(state, seat), stream)
        context.rows = rows
        evaluation = Evaluation(context, network)
        evaluation.wanted += favoured
        # One sample for each turn, and where gifts follow the last turn, one after that.
        unseen = len(episode.seen) == TURNS - state.turns_left(seat)
        if unseen and state.phase in (Phase.NUMBER, Phase.GIFT):
            episode.seen.append(evaluation.accumulator.inputs(evaluation.context.node(state)))
        explorer = _Explorer(evaluation, _LEARNER, stream)
        for move in finish(explorer.turn()):
            state = apply(state, move)
        if explorer.forgone:
            episode.forgone[len(episode.seen) - 1] = explorer.forgone
    for episode, points in zip(episodes, scorer.points(state.position), strict=True):
        if state.deal.gifts and len(episode.seen) == TURNS:
            episode.seen.append(episode.seen[-1])  # no gift was owed; all games must be as long
        episode.points.extend(by_line(evaluation.context.city, [*points.values()]))
        for row in evaluation.rows:
            credit = row.credit(row.points(episode.points))
            episode.credits[row.places[0]] = credit / ROW
    return episodes
