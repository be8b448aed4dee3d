"""All of a game at one moment."""

from typing import Final, NamedTuple, TypeVar

from carnival.core.game import quicken_replace
from carnival.games.grand.model.editions import Edition
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import Position

T = TypeVar("T")

ROUNDS = 7
NUMBERS = (1, 2, 3, 4, 5)
ENTRIES = 2
TRICKS_DEALT = 3


class Phase:
    """What the seat must decide now. Beside each, the verbs that answer it."""

    DOUBLE: Final = "double"  # lay
    NUMBER: Final = "number"  # cover, or a free action: pave, dig, refill, return
    ACTION: Final = "action"  # spend, take, pick, guest, encore, pass
    KEEP: Final = "keep"  # keep
    LAY: Final = "lay"  # lay
    SPARE: Final = "spare"  # spare, skip
    SWEEP: Final = "sweep"  # sweep, skip
    BUILD: Final = "build"  # build
    CLOWNS: Final = "clowns"  # clowns, skip
    CLAIM: Final = "claim"  # claim, skip
    WALK: Final = "walk"  # walk, bigtop
    LIGHT: Final = "light"  # light, skip
    TICKET: Final = "ticket"  # ticket
    BARKER: Final = "barker"  # barker
    GIVE: Final = "give"  # give
    RESERVE: Final = "reserve"  # reserve
    FINALE: Final = "finale"  # finale
    AFTER: Final = "after"  # a free action, a showstopper's second action, end
    GIFT: Final = "gift"  # bigtop, ticket, clowns, pave, dig, pick, skip
    GIFT_MINI: Final = "gift-mini"  # pave, dig, skip
    GIFT_BUILD: Final = "gift-build"  # build
    OVER: Final = "over"
    # An action has just finished. `play` moves on from here, so no caller ever sees it.
    SETTLE: Final = "settle"


class FinaleCard(NamedTuple):
    id: str
    last_round: int


class Deal(NamedTuple):
    """What stays the same all game."""

    city: str
    modules: tuple[str, ...]
    names: tuple[str, ...]
    pack: Pack
    difficulty: str
    finale_level: str
    tricks: tuple[str, ...]
    finales: tuple[FinaleCard, ...]
    doubles: tuple[tuple[int, int], ...]  # each seat's two faces
    sizes: tuple[int, ...]  # of each of the pack's shapes
    barkers: int
    races: bool
    gifts: bool
    ticket_squares: bool
    edition: Edition


class Hand(NamedTuple):
    """What a player has that scoring does not look at."""

    numbers: tuple[int, ...] = NUMBERS  # still uncovered
    lost_tricks: tuple[str, ...] = ()
    finales: tuple[str, ...] = ()
    reserved: int = 0  # a shape's mask
    encore_used: bool = False


class SoFar(NamedTuple):
    """What the rules must remember of the turn under way."""

    covered: int = 0
    number: int = 0  # with peanuts
    actions: tuple[str, ...] = ()  # the kinds begun: "take", "build", "move", "pass"
    tiles: tuple[int, ...] = ()  # foundations in hand
    blind: bool = False
    shape: int = 0  # the attraction in hand
    built: int = 0  # the attraction just built
    guest: int = 0  # the moving guest's square; 0 on an Entry
    owed: tuple[int, ...] = ()  # attractions that may get a ticket now
    due: int = 0  # how many of them will
    golden: bool = False
    placed: int = 0  # the squares ticketed by this action
    barker_due: bool = False
    returning: tuple[int, int] = (0, 0)  # regular and golden tickets still to give back
    gifts: int = 0


class State(NamedTuple):
    """A seat's view is a State too, with seed 0 and the stack in sorted order."""

    deal: Deal
    seed: int
    phase: str
    seat: int
    round: int  # from 1
    turns_taken: int  # by everyone, this round
    turn: SoFar
    grounds: tuple[Fairground, ...]
    hands: tuple[Hand, ...]
    supply: tuple[int, ...]  # copies of each of the pack's shapes
    box: tuple[int, ...]  # copies left out of this game
    railyard: tuple[int, ...]  # slots 2 to 5
    stack: tuple[int, ...]  # top first
    discards: tuple[int, ...] = ()
    shuffles: int = 0

    @property
    def ground(self) -> Fairground:
        return self.grounds[self.seat]

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    @property
    def position(self) -> Position:
        deal = self.deal
        level = deal.finale_level if deal.difficulty else ""
        table = deal.city, deal.modules, deal.names, self.grounds, deal.pack
        return Position(*table, deal.difficulty, level, deal.edition)

    def turns_left(self, seat: int) -> int:
        """Those that the seat has not begun."""
        if self.phase == Phase.OVER:
            return 0
        return (ROUNDS - self.round) * len(NUMBERS) + len(self.hands[seat].numbers)

    def grounds_with(self, ground: Fairground) -> tuple[Fairground, ...]:
        return replaced(self.grounds, self.seat, ground) if len(self.grounds) > 1 else (ground,)

    def hands_with(self, hand: Hand) -> tuple[Hand, ...]:
        return replaced(self.hands, self.seat, hand) if len(self.hands) > 1 else (hand,)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


quicken_replace(State, SoFar, Hand, Fairground)
