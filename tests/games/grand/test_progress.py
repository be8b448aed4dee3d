"""What players are told of goals and prizes is true: progress, last chances and words."""

import re

import pytest

from carnival.core.chance import Stream
from carnival.core.thinking import finish
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES, lines_for
from carnival.games.grand.model import modules
from carnival.games.grand.model.editions import EDITIONS
from carnival.games.grand.model.fairground import Bonuses
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules import awards, chances, game
from carnival.games.grand.rules.actions import races
from carnival.games.grand.rules.played import same_turn
from tests.games.grand.staging import dealt, ground, play, staged

CARDS = TRICKS | FINALES


def can_meet(*asked):
    return finish(chances.can_meet(*asked))


def last_chances(*asked):
    return finish(chances.last_chances(*asked))


def wandered(seed, city="hartford", players=1):
    """Every state of a game of random moves that passes only when it must."""
    state, stream = dealt(players, seed, city=city), Stream(seed)
    while state.phase != Phase.OVER:
        yield state
        moves = [move for move in game.moves(state) if move.verb != "pass"] or game.moves(state)
        verb = stream.choice(sorted({move.verb for move in moves}))
        state = game.play(state, stream.choice([move for move in moves if move.verb == verb]))


def cells(mask):
    return {divmod(index, 8) for index in range(64) if mask >> index & 1}


def near(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def counted_plainly(g):
    """Each goal that builds up, counted on sets of squares from its words."""
    plots = {(row // 2, column // 2) for row, column in cells(g.walkways | g.sites | g.built)}
    rides = [(len(cells(a)), len(cells(a) & cells(g.all_tickets))) for a in g.attractions]
    sizes = [size for size, tickets in rides if tickets]
    guests, minis = cells(g.guests), cells(g.minis)
    ride_of = {cell: a for a in g.attractions for cell in cells(a)}
    chains = [{frozenset([clown]) for clown in cells(g.clowns)}]
    for _ in range(3):
        chains.append({
            chain | {clown} for chain in chains[-1] for clown in cells(g.clowns)
            if any(near(clown, c) for c in chain) and ride_of[clown] not in map(ride_of.get, chain)
        })  # fmt: skip
    pairings = {frozenset()}
    for guest in guests:
        pairings |= {used | {c} for used in pairings for c in cells(g.clowns) if near(guest, c)}
    return {
        "backstage-pass": max([0, *(tickets for _, tickets in rides)]),
        "tall-tale": len(rides) - len(sizes),
        "shortcuts": sum(row >= 4 for row, _ in guests) + g.bigtop,
        "turntable": max(sum(row == n for row, _ in plots) for n in range(4)),
        "express-freight": max(sum(column == n for _, column in plots) for n in range(4)),
        "opening-day": len(set(sizes)),
        "pushcarts": sum(size == 1 for size, _ in rides),
        "gather-round": max(map(len, pairings)),
        "topsy-turvy": sum({*plot} <= {0, 3} for plot in plots),
        "food-festival": sum({*plot} <= {1, 2} for plot in plots),
        "change-of-plans": bool(minis) + any(near(a, b) for a in minis for b in minis),
        "sold-out": max([0, *(tickets for size, tickets in rides if size == 6)]),
        "ticket-master": sum(tickets for _, tickets in rides),
        "something-for-everyone": sum(size in sizes for size in range(1, 6)),
        "matching-set": max(sizes.count(size) for size in range(3, 7)),
        "long-midway": len(rides),
        **dict.fromkeys(["send-in-the-clowns", "clown-car"], sum(map(bool, chains))),
        **dict.fromkeys(["surveyor", "spick-and-span", "paved-over"], len(plots)),
        **dict.fromkeys(["excuse-me", "rush-hour"], len(guests)),
        **dict.fromkeys(["word-of-mouth", "full-house"], g.bigtop),
        **dict.fromkeys(["bright-lights", "hear-ye"], len(cells(g.barkers))),
        **dict.fromkeys(["free-peanuts", "snack-food"], g.peanuts),
        **dict.fromkeys(["get-your-tickets-here", "go-for-gold"], len(cells(g.golden))),
    }


@pytest.mark.parametrize("seed", range(12))
def test_every_goal_shows_the_count_that_its_words_ask_for(seed):
    for board in {state.ground for state in wandered(seed)}:
        counts = counted_plainly(board)
        assert set(counts) == {key for key, card in CARDS.items() if not card.goal.at_once}
        for key, count in counts.items():
            goal = CARDS[key].goal
            assert goal.progress(board) == min(count, goal.target), key
            assert goal.met(board) == (count >= goal.target and not goal.mallets(board)), key


def test_spick_and_span_counts_plots_and_names_the_mallets():
    board = ground("......--", "......--", *["." * 8] * 3, "##......")
    goal = FINALES["spick-and-span"].goal
    assert (goal.progress(board), goal.mallets(board), goal.met(board)) == (10, 2, False)


def met_by_trying_everything(start):
    met, seen, waiting = set(), set(), [start]
    while waiting and met != set(start.deal.tricks):
        state = waiting.pop()
        for move in game.moves(state):
            blind = str(move) == "take 1"
            for stack in [(tile,) * 8 for tile in set(state.stack)] if blind else [state.stack]:
                after = game.play(state._replace(stack=stack), move)
                met.update(after.ground.tricks)
                key = after.phase, after.turn, after.ground
                if same_turn(start, after) and key not in seen:
                    seen.add(key)
                    waiting.append(after)
    return met - set(start.ground.tricks)


@pytest.mark.parametrize("seed", range(4))
def test_a_chance_is_what_trying_every_move_finds(seed):
    starts = [s for s in wandered(seed) if s.phase == Phase.NUMBER and not s.ground.spare_minis]
    for state in starts[4::6]:
        board = state.ground._replace(tricks=(), peanuts=min(state.ground.peanuts, 2))
        # These two would change the turn for the others.
        cards = tuple(key for key in TRICKS if key not in ("topsy-turvy", "private-showing"))
        for tricks in cards, ("topsy-turvy",), ("private-showing",):
            start = state._replace(
                deal=state.deal._replace(tricks=tricks, finales=()),
                grounds=(board,),
                hands=(state.hand._replace(lost_tricks=(), numbers=(1, 2 + seed % 3)),),
                turns_taken=0,
            )
            alone = [start._replace(deal=start.deal._replace(tricks=(key,))) for key in tricks]
            found = {key for s in alone for key in s.deal.tricks if can_meet(s, 0, key)}
            assert found == met_by_trying_everything(start)


def test_a_last_chance_needs_a_way_to_take_it():
    def warned(own):
        rival = ground("AB", "..", tricks=("pushcarts",))
        state = staged(rival, own, modules=(), tricks=["pushcarts"])
        assert awards.last_chance(state, 1) == ["pushcarts"]
        waiting, moving = state, state._replace(seat=1)
        assert last_chances(waiting, 1) == last_chances(moving, 1)
        return last_chances(moving, 1) == ["pushcarts"]

    assert warned(ground("A#", ".."))
    assert not warned(ground("##", "..")) and not warned(ground("A.", ".."))
    assert warned(ground("A.", "..", spare_minis=1))


def test_minis_in_hand_give_a_chance_only_where_they_help():
    def can(trick, *rows, **held):
        return can_meet(staged(ground(*rows, **held), tricks=[trick]), 0, trick)

    wide = ["########"] * 5
    assert not can("bright-lights", *wide, "b.......", spare_minis=3, entry=2)
    assert can("bright-lights", *wide, "b#######", spare_minis=2, entry=1)
    assert not can("bright-lights", "b#", "##", spare_minis=1, entry=1)
    assert can("change-of-plans", "..", "..", spare_minis=1, minis="a1")


def test_a_chance_goes_with_the_action_and_a_showstopper_has_two():
    state = staged(ground("A#", ".."), tricks=["pushcarts"])
    assert can_meet(play(state, "cover 2"), 0, "pushcarts")
    assert not can_meet(play(state, "cover 2, take 2"), 0, "pushcarts")
    bare = staged(ground("A.", "..", tricks=("showstopper",)), tricks=["pushcarts"])
    assert can_meet(bare, 0, "pushcarts")
    assert not can_meet(play(bare, "cover 2"), 0, "pushcarts")


def test_a_size_prize_is_on_offer_only_while_someone_can_claim_it():
    three = ground("ABB#", "CCC#")
    claimed = three._replace(bonuses=Bonuses(size=(2,)))
    state = staged(claimed, three, city="knoxville")
    assert races.size_prizes(state) == races.size_prizes(state, 1) == (10, 7, 4)
    assert races.size_prizes(state, 0) == ()
    assert races.size_prizes(staged(three, three, city="knoxville")) == (10, 7, 4)
    no_sixes = tuple(int(size < 6) for size in state.deal.sizes)
    assert races.size_prizes(state._replace(supply=no_sixes)) == (7, 4)
    last_turn = tuple(hand._replace(numbers=(5,)) for hand in state.hands)
    assert races.size_prizes(state._replace(round=7, hands=last_turn)) == (4,)


@pytest.mark.parametrize("seed", range(6))
def test_a_size_prize_that_is_claimed_was_on_offer_all_along(seed):
    states = [*wandered(seed, "knoxville", 3)]
    asked = [n for n, state in enumerate(states) if state.phase == Phase.CLAIM]
    assert asked
    for n in asked:
        prize = races.size_bonus(states[n])
        assert all(prize in races.size_prizes(state) for state in states[: n + 1])


WORDS = {
    modules.DOUBLES: "double f",
    modules.MINIS: r"\bmini",
    modules.GOLDEN: "gold",
    modules.CLOWNS: "clown",
    modules.PEANUTS: "peanut",
    modules.ENORMOUS: "enormous|size 6|sixth",
    modules.FINALES: "finale",
}


def strays(on, *texts):
    on = {*on, *(modules.NEEDS.get(module) for module in on)}
    said = " ".join(map(str, texts)).lower()
    return [module for module, word in WORDS.items() if module not in on and re.search(word, said)]


@pytest.mark.parametrize("key", CARDS)
def test_a_card_speaks_only_of_the_modules_that_it_is_dealt_with(key):
    card = CARDS[key]
    more = (card.ability, card.ruling) if key in TRICKS else ()
    assert not strays(card.needs, card.name, card.goal.text, *more)


@pytest.mark.parametrize("city", CITIES.values(), ids=CITIES)
def test_a_line_speaks_only_of_the_modules_in_play(city):
    assert not strays(city.required, city.theme, *(text for _, text in city.rules))
    for edition in EDITIONS.values():
        for on in (city.required, *((*city.required, extra) for extra in modules.MODULES)):
            for line in lines_for(city.id, on, edition):
                assert not strays(on, line.label, line.rule, line.ruling(edition.pack)), line.id
    assert "enormous" in str(lines_for("base", modules.MODULES, edition)[0].rule)
