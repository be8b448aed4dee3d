"""One seat's game as the search sees it: far lighter than a State."""

from typing import NamedTuple

from carnival.core.chance import Stream
from carnival.games.grand.bots.placements import placements_of
from carnival.games.grand.bots.rows import rows_for
from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.goals import Goal
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import city_named
from carnival.games.grand.model import supplies
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import NUMBERS, ROUNDS, SoFar, State
from carnival.games.grand.rules import awards
from carnival.games.grand.rules.actions import races
from carnival.games.grand.scoring.scorer import Scorer

TURNS = ROUNDS * len(NUMBERS)
NO_TURN = SoFar()
WHOLE = 12  # progress towards a goal is counted in twelfths


class Node(NamedTuple):
    ground: Fairground
    left: int  # turns not yet begun
    numbers: tuple[int, ...]  # those that the next turn can choose from
    supply: tuple[int, ...]  # by the shapes of `Context.placements`
    tiles: tuple[int, ...]  # the Railyard, then a guess at the stack
    claimed: tuple[str, ...]  # finales
    stayed: bool  # whether a guest has stayed in place this round
    goals: tuple[int, ...] = ()  # see `Context.with_goals`

    @property
    def identity(self) -> object:
        """The same for nodes that differ only in the order of the turns that led to them."""
        ground = self.ground
        return ground[:2], frozenset(ground.attractions), ground[3:], self.numbers


class Context:
    """What stays the same during one search."""

    def __init__(self, view: State, stream: Stream) -> None:
        self.view, self.seat, self.deal = view, view.seat, view.deal
        self.city = city_named(view.deal.city, view.deal.edition)
        self.rows = rows_for(self.city, view.deal.difficulty)
        self.alone = len(view.grounds) == 1
        self.scorer = Scorer(view.position, view.seat)
        self.lines = {line.id: line for line in self.scorer.lines}
        shapes = view.deal.pack.attractions
        self.picks = [n for n, shape in enumerate(shapes) if shape.copies > view.box[n]]
        self.placements = placements_of(tuple(shapes[n].squares for n in self.picks))
        self.unseen = view.stack or tuple(sorted(view.discards))
        self.guesses = tuple(stream.choice(self.unseen) for _ in range(12) if self.unseen)
        ground = view.ground
        # The most of each piece that this seat could have.
        self.barkers = supplies.barkers(view) + ground.barkers.bit_count()
        self.guests = supplies.guests(view) + ground.entry + ground.guests.bit_count()
        self.guests += ground.bigtop
        self.minis = supplies.minis(view) + ground.spare_minis + ground.minis.bit_count()
        self.golden = supplies.golden(view) + ground.golden.bit_count()
        self.clowns = supplies.clowns(view) + ground.clowns.bit_count()
        self.peanuts = supplies.peanuts(view) + ground.peanuts
        self._arrivals = (0,) * len(ground.bonuses.bigtop) + races.arrival_prizes(view)
        self._returns = (0,) * len(ground.bonuses.ticket) + races.return_prizes(view)
        self.tricks = self._open_tricks()
        self.finales = self._open_finales()
        self._stocked: dict[tuple[int, ...], int] = {}

    def _open_tricks(self) -> list[tuple[str, Goal, int]]:
        """Each with the turns that will be left after the last one that can meet it."""
        view = self.view
        if self.alone:
            ends = [TURNS - len(NUMBERS) * last for last in awards.SOLO_LAST_ROUNDS]
        else:
            closing = awards.last_chance(view, self.seat)
            now = self._left_after_turn()
            ends = [now if trick in closing else 0 for trick in view.deal.tricks]
        still_open = awards.open_tricks(view, self.seat)
        dealt = zip(view.deal.tricks, ends, strict=False)
        return [(trick, TRICKS[trick].goal, end) for trick, end in dealt if trick in still_open]

    def _open_finales(self) -> list[tuple[str, Goal, int]]:
        deal = self.deal
        on_card = any("finale" in row.lines for row in self.city.thresholds)
        if deal.difficulty and not deal.finale_level and not on_card:
            return []
        still_open = awards.open_finales(self.view)
        return [
            (card.id, FINALES[card.id].goal, TURNS - len(NUMBERS) * card.last_round)
            for card in deal.finales
            if card.id in still_open
        ]

    def stocked(self, supply: tuple[int, ...]) -> int:
        if supply not in self._stocked:
            self._stocked[supply] = self.placements.stocked(supply)
        return self._stocked[supply]

    def minis_left(self, ground: Fairground) -> int:
        return self.minis - ground.spare_minis - ground.minis.bit_count()

    def arrival_prize(self, ground: Fairground) -> tuple[int, ...]:
        return self._arrivals[len(ground.bonuses.bigtop) :][:1]

    def return_prize(self, ground: Fairground) -> tuple[int, ...]:
        return self._returns[len(ground.bonuses.ticket) :][:1]

    def node(self, state: State) -> Node:
        """The seat's place in a state, counting a turn that has begun as over."""
        hand, shapes = state.hands[self.seat], self.placements.shapes
        supply = tuple(
            state.supply[pick] + (shape == hand.reserved)
            for pick, shape in zip(self.picks, shapes, strict=True)
        )
        left = state.turns_left(self.seat)
        ground, claimed, goals = self.with_goals(state.grounds[self.seat], hand.finales, left)
        tiles = state.railyard + self.guesses
        stayed = hand.encore_used and bool(hand.numbers)
        return Node(ground, left, hand.numbers or NUMBERS, supply, tiles, claimed, stayed, goals)

    def with_goals(
        self, ground: Fairground, claimed: tuple[str, ...], left: int, turn: SoFar = NO_TURN
    ) -> tuple[Fairground, tuple[str, ...], tuple[int, ...]]:
        """Award the goals that are met, and tell how near each other one is, or -1."""
        shares = []
        for trick, goal, end in self.tricks:
            share = -1
            if left >= end and trick not in ground.tricks:
                share = WHOLE * goal.measure(ground, turn) // goal.target
                if share >= WHOLE:
                    ground = awards.with_tricks(ground, (trick,), self.minis_left(ground))
            shares.append(share if share < WHOLE and left > end else -1)
        for finale, goal, end in self.finales:
            share = -1
            if left >= end and finale not in claimed and (self.deal.finale_level or not claimed):
                share = WHOLE * goal.measure(ground, turn) // goal.target
                if share >= WHOLE:
                    claimed += (finale,)
                    ground = ground._replace(finales=len(claimed))
            shares.append(share if share < WHOLE and left > end else -1)
        return ground, claimed, tuple(shares)

    def expect(self, tricks: tuple[str, ...], finales: tuple[str, ...]) -> None:
        """Take it that a rival meets these next: a finale goes then, a trick a turn later."""
        now = self._left_after_turn()
        self.tricks = [
            (t, g, max(end, now - 1) if t in tricks else end) for t, g, end in self.tricks
        ]
        self.finales = [(f, g, now if f in finales else end) for f, g, end in self.finales]

    def _left_after_turn(self) -> int:
        return self.view.turns_left(self.seat) - (not self.view.turn.covered)
