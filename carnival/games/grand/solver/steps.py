"""The ways on from a state of a solo game's last round, less those that cannot be better.

Each way that is left out has one that is kept and ends at least as well, given that no city
charges a lone player for a peanut or pays for a mallet. The rules play every move.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import abilities
from carnival.games.grand.cities import city_named, pieces_read
from carnival.games.grand.model import grid, supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.moves import BIGTOP, END, PASS, SKIP, SPARE, Move, on_each
from carnival.games.grand.model.state import NUMBERS, ROUNDS, Phase, State
from carnival.games.grand.rules import awards, turns
from carnival.games.grand.rules.actions import building, foundations, free_actions, paths, walking
from carnival.games.grand.rules.phases import DECISIONS, apply

Moves = tuple[Move, ...]
Step = tuple[Moves, State]

_BETWEEN_ACTIONS = (Phase.NUMBER, Phase.AFTER)
_STOPS = (*_BETWEEN_ACTIONS, Phase.GIFT, Phase.OVER)
_MINIS = ("pave", "dig")


def turns_left(state: State) -> int:
    """A lone player's, with the one under way."""
    return (ROUNDS - state.round + 1) * len(NUMBERS) - state.turns_taken


def may_act_again(state: State) -> bool:
    return bool(state.hand.numbers) or turns.has_second_action(state)


def steps(state: State) -> Iterator[Step | None]:
    """Each ends between two actions or gifts, or with the game. None is work that found none."""
    if state.phase not in _BETWEEN_ACTIONS:
        for move in _worth_trying(state):
            yield from _completed((move,), apply(state, move))
        return
    waiting = state.ground.spare_minis and _minis_can_wait(state)
    if state.phase == Phase.NUMBER or turns.has_second_action(state):
        yield from _actions((), state)
        if waiting:
            yield from _actions_on_minis(state)
    for move in free_actions.free_moves(state):
        if not waiting or move.verb not in _MINIS:
            yield (move,), apply(state, move)
    if state.phase == Phase.AFTER:
        if waiting and not state.hand.numbers:
            yield from _last_minis(state)
        else:
            yield (END,), apply(state, END)


def _completed(moves: Moves, state: State) -> Iterator[Step]:
    if state.phase in _STOPS:
        yield moves, state
        return
    for move in _worth_trying(state):
        yield from _completed((*moves, move), apply(state, move))


def _worth_trying(state: State) -> Sequence[Move]:
    phase, turn = state.phase, state.turn
    moves = DECISIONS[phase].moves(state)
    if phase == Phase.SWEEP and not (state.ground.empty and may_act_again(state)):
        return (SKIP,)
    if phase == Phase.TICKET and turn.due == len(turn.owed):
        if not (turn.golden and 0 < supplies.golden(state) < turn.due):  # any order will do
            return [move for move in moves if move.squares & turn.owed[0]]
    elif phase in (Phase.GIFT, Phase.GIFT_MINI) and turn.gifts == 1:  # too late to build on a mini
        sites = state.ground.sites
        return [m for m in moves if m.verb not in _MINIS or m.verb == "pave" and m.squares & sites]
    return moves


def _played(moves: Moves, state: State, more: Sequence[Move]) -> Step:
    for move in more:
        state = apply(state, move)
    return (*moves, *more), state


def _numbers(moves: Moves, state: State) -> Iterator[tuple[Moves, State, int]]:
    """Each way to a number, with the highest number that costs less, or 0.

    Whatever a lower number does, a higher one does too, so only what is new is tried with it.
    The exception is a 1 that is worth two actions, which may be the one to keep.
    """
    if state.phase == Phase.AFTER:
        yield moves, state, 0
        return
    lower, ground = 0, state.ground
    for number in state.hand.numbers:
        covering, covered = _played(moves, state, [Move("cover", number)])
        yield covering, covered, lower
        for spent in range(1, ground.peanuts + 1):
            yield *_played(covering, covered, [Move("spend", spent)]), number + spent - 1
        if number > 1 or not abilities(ground.tricks).second_action:
            lower = number


def _actions(moves: Moves, state: State, paved: int = 0, dug: int = 0) -> Iterator[Step]:
    """With minis just `paved` or `dug`, only the actions that need them all."""
    done = state.turn.actions
    for chosen, ready, lower in _numbers(moves, state):
        if not dug and "move" not in done:
            yield from _walks(chosen, ready, lower, paved)
        if not paved and "build" not in done:
            yield from _builds(chosen, ready, lower, dug)
        if not paved | dug and "take" not in done:
            yield from _takes(chosen, ready, lower)
        if not (paved or dug or done or lower):
            yield from _completed(*_played(chosen, ready, [PASS]))


def _ends(ground: Fairground, guest: int, number: int) -> int:
    """As a mask with one bit more, for the Bigtop."""
    return _ends_on(ground[:2], ground.guests, ground.barkers, ground.tricks, guest, number)


@lru_cache(maxsize=1 << 14)
def _ends_on(
    paving: tuple[int, int],
    guests: int,
    barkers: int,
    tricks: tuple[str, ...],
    guest: int,
    number: int,
) -> int:
    ground = Fairground(*paving, guests=guests, barkers=barkers, tricks=tricks)
    ends, bigtop = paths.reach(ground, guest, paths.steps_allowed(ground, number))
    return ends | bigtop << 64


def _walks(moves: Moves, state: State, lower: int, paved: int) -> Iterator[Step]:
    ground, number = state.ground, state.turn.number
    without = [free_actions.with_mini(ground, Move("dig", 0, s)) for s in grid.singles(paved)]
    earned: set[Hashable] | None = set() if _only_earnings_count(state) else None
    for choice in walking.guest_moves(state):
        guest = choice.squares
        if choice.verb == "encore":
            if not lower and not paved:
                yield from _completed(*_played(moves, state, [choice]))
            continue
        ends = _ends(ground, guest, number) & ~(lower and _ends(ground, guest, lower))
        needless = ends and ends & grid.union(_ends(other, guest, number) for other in without)
        if not walking.takes_last_guest(ground, guest):
            ends ^= needless
            if earned is not None:
                ends = _earning_anew(ground, guest, ends, earned)
        if not ends:
            continue
        chosen, walker = _played(moves, state, [choice])
        for end in grid.singles(ends):
            move = BIGTOP if end > grid.ALL else Move("walk", 0, end)
            for step in _completed((*chosen, move), apply(walker, move)):
                if not end & needless or step[1].ground.barkers & paved:
                    yield step


def _only_earnings_count(state: State) -> bool:
    """Whether this is the last walk, and neither a line nor a goal can see where guests stand."""
    deal, ground = state.deal, state.ground
    last = not state.hand.numbers and not abilities(ground.tricks).second_action
    if not last or deal.gifts or "guests" in pieces_read(deal.city, deal.modules):
        return False
    return not awards.open_finales(state) and (not ground.spare_minis or _has_room(ground, 1))


def _earning_anew(ground: Fairground, guest: int, ends: int, earned: set[Hashable]) -> int:
    """One end for each different gain, none that is in `earned` already, and the Bigtop."""
    for end in grid.singles(ends & grid.ALL):
        lit = tuple(walking.lit_from(ground, end))
        gain = not guest, walking.earnings(ground, end), walking.peanuts_at(ground, end), lit
        if gain in earned:
            ends ^= end
        earned.add(gain)
    return ends


def _builds(moves: Moves, state: State, lower: int, dug: int) -> Iterator[Step]:
    ground, clowns = state.ground, supplies.clowns(state)
    for pick in building.pick_moves(state):
        size = state.deal.sizes[pick.number - 1] if pick.number else state.hand.reserved.bit_count()
        fewest = 0  # clowns that make it new
        if size <= (lower and building.largest_size(ground, lower)):
            fewest = max(building.most_clowns(lower, size, clowns), 0) + 1
            if fewest > building.most_clowns(state.turn.number, size, clowns):
                continue
        chosen, holding = _played(moves, state, [pick])
        for build in building.build_moves(holding):
            if build.squares & dug != dug:
                continue
            so_far, built = (*chosen, build), apply(holding, build)
            if not fewest:
                yield from _completed(so_far, built)
                continue
            for move in building.clown_moves(built):
                if move.squares.bit_count() >= fewest:
                    yield from _completed((*so_far, move), apply(built, move))


def _takes(moves: Moves, state: State, lower: int) -> Iterator[Step]:
    ground = state.ground
    had_mini = foundations.brings_mini(ground, lower)
    new_mini = foundations.brings_mini(ground, state.turn.number) and not had_mini
    for take in foundations.take_moves(state):
        new_slot = take.number > (lower and foundations.highest_slot(ground, lower))
        if new_slot or new_mini:
            for step in _completed((*moves, take), apply(state, take)):
                if new_slot or SPARE in step[0]:
                    yield step


def _has_room(ground: Fairground, actions: int) -> bool:
    """For every mini held, after actions that each fill two walkways."""
    return (ground.free_walkways & ~ground.minis).bit_count() >= ground.spare_minis + 2 * actions


def _minis_can_wait(state: State) -> bool:
    """Whether a mini that the next action does not need may as well be placed after it.

    Not if room or the supply could run out, if placing it could claim a finale, or if a gift may
    be built on it.
    """
    ground, left = state.ground, len(state.hand.numbers)
    actions = left + abilities(ground.tricks).second_action
    if not _has_room(ground, actions):
        return False
    if ground.empty and supplies.minis(state) < actions:
        return False
    if not left and state.deal.gifts and any(a.bit_count() == 5 for a in ground.attractions):
        return False
    if ground.sites.bit_count() > ground.spare_minis:
        return True
    tidy = ground._replace(walkways=ground.walkways | ground.sites, sites=0, spare_minis=0)
    return not any(FINALES[finale].goal.met(tidy) for finale in awards.open_finales(state))


def _actions_on_minis(state: State) -> Iterator[Step | None]:
    """Walks over sites that were just paved, and attractions on walkways that were just dug."""
    ground = state.ground
    sites = on_each("pave", ground.sites & ~ground.minis)
    for count in range(1, ground.spare_minis + 1):
        for minis in combinations(sites, count):
            yield None
            if _may_need(state, paved := sum([mini.squares for mini in minis])):
                yield from _actions(*_played((), state, minis), paved=paved)
    for squares in _worth_digging(state):
        yield None
        yield from _actions(*_played((), state, on_each("dig", squares)), dug=squares)


def _highest_number(state: State) -> int:
    return max(state.hand.numbers) + state.ground.peanuts if state.phase == Phase.NUMBER else 1


def _may_need(state: State, paved: int) -> bool:
    """Whether a barker could stand on these sites once paved, or one guest reach them all."""
    ground = state.ground
    if walking.takes_last_guest(ground, 0):
        return True
    ground = ground._replace(walkways=ground.walkways | paved, sites=ground.sites ^ paved)
    number = _highest_number(state)
    guests = grid.singles(ground.guests) + [0] * bool(ground.entry)
    return any(_ends(ground, guest, number) & paved == paved for guest in guests)


def _worth_digging(state: State) -> list[int]:
    ground, hand = state.ground, state.hand
    walkways = ground.free_walkways & ~ground.minis
    most_sites = ground.sites.bit_count() + ground.spare_minis
    largest = min(building.largest_size(ground, _highest_number(state)), most_sites)
    stock = zip(state.deal.pack.attractions, state.supply, strict=True)
    shapes = [shape.squares for shape, copies in stock if copies] + [hand.reserved]
    needed = {
        squares & walkways
        for shape in shapes
        if 0 < shape.bit_count() <= largest
        for squares in grid.placements(shape, ground.sites | walkways)
    }
    return sorted(dug for dug in needed if 0 < dug.bit_count() <= ground.spare_minis)


def _last_minis(state: State) -> Iterator[Step]:
    """After the last action, every mini becomes a walkway, on a site while one is left."""
    ground, city = state.ground, city_named(state.deal.city, state.deal.edition)
    sites = on_each("pave", ground.sites & ~ground.minis)
    spare = on_each("pave", ground.free_walkways & ~ground.minis)
    by_count = any(line.id == "mallets" and line.by_count for line in city.lines)
    for chosen in combinations(sites, min(len(sites), ground.spare_minis)):
        moves, after = _played((), state, (*chosen, *spare)[: ground.spare_minis])
        yield _played(moves, after, [END] if after.phase == Phase.AFTER else [])
        if by_count and not city.sightlines:
            return
