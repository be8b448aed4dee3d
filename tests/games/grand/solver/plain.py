"""A search with no pruning at all, and small endings on which it is affordable."""

from functools import cache

from carnival.core.chance import Stream
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model import grid
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.state import FinaleCard, Hand, Phase
from carnival.games.grand.rules import game
from carnival.games.grand.rules.phases import apply
from carnival.games.grand.scoring import scorer
from tests.games.grand.staging import dealt

SOLO_CITIES = [city.id for city in CITIES.values() if city.solo]


class TooMany(Exception):
    pass


def plain_best(start, limit):
    """The best total, and the best (solo score, total), over every legal line of play."""
    seen, waiting, boards = {start[2:]}, [start], {}
    while waiting:
        state = waiting.pop()
        if state.phase == Phase.OVER:
            boards[state.ground] = state
        for move in game.moves(state):
            if (after := apply(state, move))[2:] not in seen:
                seen.add(after[2:])
                waiting.append(after)
        if len(seen) > limit:
            raise TooMany
    players = [scorer.result(state.position).players[0] for state in boards.values()]
    merits = [(p.solo.score if p.solo else 0, p.total) for p in players]
    return max(total for _, total in merits), max(merits)


@cache
def _opening(city, modules, edition, level):
    return dealt(city=city, modules=modules, finales=level, edition=edition)


def _some(stream, squares, count):
    return sum(stream.shuffled(grid.singles(squares))[:count])


def small_ending(seed):
    """A few plots with a little of everything on them, and one to three turns to go.

    The rest of the board is under attractions that no guest can reach.
    """
    stream = Stream(seed, "ending")
    city = SOLO_CITIES[seed % len(SOLO_CITIES)]
    modules = stream.choice([None, MODULES])
    level = stream.choice(["", "", "severe"]) if city != "base" else ""
    state = _opening(city, modules, 1 + stream.below(2), level)
    modules = state.deal.modules
    area = stream.choice([0x0F0F0F0F, 0x0F0F0F0F << 32, 0x0303030303030303])
    empty = stream.choice([0, 0, grid.PLOTS[2]])
    walkways = _some(stream, area, 5 + stream.below(6))
    sites = _some(stream, area & ~walkways, stream.below(4))
    attractions, left = [], area & ~walkways & ~sites
    while left:
        one = left & -left
        for _ in range(stream.below(5)):
            one |= _some(stream, grid.beside(one) & left & ~one, 1)
        attractions.append(one)
        left ^= one
    built = sum(attractions)
    attractions += [plot for plot in grid.PLOTS if not plot & (area | empty)]
    guests = _some(stream, walkways, stream.below(3))
    tickets = _some(stream, built, stream.below(5))

    def held(module, most):
        return stream.below(most + 1) if module in modules else 0

    tricks = [name for name, trick in TRICKS.items() if set(trick.needs) <= set(modules)]
    ground = Fairground(
        walkways,
        sites,
        tuple(attractions),
        tickets,
        golden=_some(stream, built & ~tickets, held("golden-tickets", 3)),
        clowns=_some(stream, built, held("clowns", 5)),
        guests=guests,
        barkers=_some(stream, walkways & ~guests, stream.below(3)),
        entry=1 + stream.below(2),
        bigtop=stream.below(4),
        peanuts=held("peanuts", 2),
        spare_minis=held("mini-foundations", 2),
        tricks=stream.shuffled(tricks)[: stream.below(4)],
    )
    finales = [name for name, card in FINALES.items() if set(card.needs) <= set(modules)]
    cards = stream.shuffled([*finales, "spick-and-span"])[: len(state.deal.finales)]
    cards = [name for name in dict.fromkeys(cards) if not FINALES[name].goal.met(ground)]
    numbers = sorted(stream.shuffled(range(1, 6))[: stream.choice([1, 1, 2, 2, 2, 3])])
    return state._replace(
        deal=state.deal._replace(tricks=(), finales=tuple(FinaleCard(name, 7) for name in cards)),
        phase=Phase.NUMBER,
        round=7,
        turns_taken=5 - len(numbers),
        grounds=(ground,),
        hands=(Hand(tuple(numbers)),),
        supply=tuple(int(copies and not stream.below(3)) for copies in state.supply),
    )
