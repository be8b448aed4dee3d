"""What a player's taps mean: each gives a new `Choice`, or raises the reason against it."""

from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, REFILL, SKIP, Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import walking
from carnival.games.grand.ui.board.overlay import ENTRIES
from carnival.games.grand.ui.play.turn import placing
from carnival.games.grand.ui.play.turn.draft import ACTIONS, Answers, Stop, TurnDraft
from carnival.games.grand.ui.play.turn.placing import PLACING, Way
from carnival.text import Text, msg

# A tool makes the board's taps put down one kind of piece. Beside each, its verb.
TOOLS = {"mini": "pave", "clowns": "clowns", "gift-ticket": "ticket", "gift-clown": "clowns"}


class KeptChoice(NamedTuple):
    """A `Choice` in plain values, to outlast a reload."""

    answers: Answers
    turned: Way | None
    tool: str
    under: Answers | None
    pivot: int


class Choice(NamedTuple):
    draft: TurnDraft
    turned: Way | None = None  # how the piece in hand lies, until it is put down
    tool: str = ""
    under: TurnDraft | None = None  # the draft as it was when the tool was picked up
    pivot: int = 0  # the square on which the piece in hand was put down

    @classmethod
    def begin(cls, state: State) -> "Choice":
        return cls(TurnDraft.begin(state))

    @classmethod
    def restored(cls, state: State, kept: KeptChoice) -> "Choice":
        under = None if kept.under is None else TurnDraft.restored(state, kept.under)
        draft = TurnDraft.restored(state, kept.answers)
        return cls(draft, kept.turned, kept.tool, under, kept.pivot)

    def kept(self) -> KeptChoice:
        under = self.under.answers if self.under else None
        return KeptChoice(self.draft.answers, self.turned, self.tool, under, self.pivot)

    @property
    def placing(self) -> Stop | None:
        return self.draft.at(*PLACING)

    @property
    def way(self) -> Way | None:
        if not (stop := self.placing):
            return None
        return placing.way_of(stop.move) if stop.move else self.turned or placing.first_way(stop)

    @property
    def tool_move(self) -> Move | None:
        """What the tool in hand has put down."""
        if not self.under:
            return None
        before = self.under.moves
        fresh = (move for move in self.draft.moves if move not in before)
        return next((m for m in fresh if m.verb in ("pave", "dig", "ticket", "clowns")), None)

    def choose(self, move: Move, phase: str = "") -> "Choice":
        draft = self.draft
        if move.verb in ACTIONS and draft.phase == Phase.NUMBER:
            return Choice(_with_lowest_number(draft, move))
        chosen = draft.choose(move, phase)
        laid = draft.made("lay")
        if move.verb in ("take", "keep") and laid and chosen.phase == Phase.LAY:
            # Trying tiles one after another on the same plot is how people compare them.
            return Choice(chosen).moved_to(laid.squares & -laid.squares)
        return Choice(chosen, self.turned if move.verb in ("cover", "spend") else None)

    def with_peanut(self) -> "Choice":
        """Spend one peanut more, or none again once all are spent."""
        draft = self.draft
        spent = draft.made("spend")
        more = Move("spend", spent.number + 1 if spent else 1)
        if not spent and not draft.base.ground.peanuts:
            raise IllegalMove(
                msg("Stop a guest beside a size-1 stand to earn a peanut for a later turn.")
            )
        if draft.phase == Phase.NUMBER:
            raise IllegalMove(msg("Choose a number first. Each peanut then adds 1 to it."))
        if spent and not draft.allows(more):
            return Choice(draft.without("spend"))
        return self.choose(more)

    def with_tool(self, tool: str) -> "Choice":
        """Pick up a tool, or put down the one in hand. A placed mini makes way for the next."""
        draft = self.draft
        another = tool == "mini" and self.tool_move and _mini_room(draft)
        if tool == self.tool and not another:
            return Choice(draft)
        if draft.base.phase == Phase.GIFT and not another:
            draft = TurnDraft.begin(draft.base)
        if tool == "mini" and not _mini_room(draft):
            raise IllegalMove(_why_no_mini(draft))
        if tool.startswith("gift-") and all(m.verb != TOOLS[tool] for m in draft.stops[0].legal):
            raise IllegalMove(msg("That gift has run out, or no attraction has room for it."))
        return Choice(draft, None, tool, draft)

    def stepped_back(self) -> "Choice":
        if self.under:
            return Choice(self.under if self.tool_move else self.draft)
        return Choice(self.draft.stepped_back())

    def rotated(self, flip: bool = False) -> "Choice":
        if self.tool == "mini" and (mini := self.tool_move):
            return self._with_tool_on(mini.squares)
        stop, way = self.placing, self.way
        if not stop or not way:
            raise IllegalMove(msg("Choose a piece first."))
        if not (ways := placing.other_ways(stop, way, flip)):
            flipped = msg("It fits no other way when flipped.")
            raise IllegalMove(flipped if flip else msg("It fits no other way when turned."))
        if not stop.move:
            return Choice(self.draft, ways[0])
        move = placing.turned_in_place(stop, stop.move, ways, self.pivot)
        return Choice(self.draft.choose(move), pivot=self.pivot)

    def moved_to(self, square: int) -> "Choice":
        """Put the piece in hand over a square."""
        stop, way = self.placing, self.way
        if not stop or not way:
            raise IllegalMove(msg("Choose a piece first."))
        if move := placing.under_finger(stop, way, square):
            return Choice(self.draft.choose(move), pivot=square)
        raise IllegalMove(placing.why_not_there(stop, square))

    def tapped(self, spot: str) -> "Choice | None":
        """None where nothing is being decided about that spot."""
        draft, square = self.draft, grid.SQUARES.get(spot, 0)
        guest = self.guest_at(spot)
        if self.tool and not (guest and self.tool == "mini" and draft.deciding("guest")):
            return self._with_tool_on(square)
        if move := _about_tickets(draft, square):
            return self.choose(move)
        walk = draft.at(Phase.WALK)
        if walk and walk.move and square and walk.move.squares == square:
            return Choice(draft.reopened(walk))
        if guest:
            return self._with_guest(guest)
        if spot in ENTRIES:
            return self.choose(REFILL) if draft.allows(REFILL) else None
        if square and draft.at(Phase.BARKER):
            return self.choose(Move("barker", 0, square))
        if walk:
            return self.choose(Move("walk", 0, square) if square else BIGTOP)
        if stop := self.placing:
            if stop.move and self.on_piece(spot):
                return self.choose(placing.next_on(stop, stop.move, square))._replace(pivot=square)
            return self.moved_to(square)
        return None

    def on_piece(self, spot: str) -> bool:
        """Whether the piece in hand has been put down over the spot."""
        stop = self.placing
        return bool(stop and stop.move and stop.move.squares & grid.SQUARES.get(spot, 0))

    def guest_at(self, spot: str) -> Move | None:
        """The move that picks up the guest who stood there before the action."""
        stop = self.draft.deciding("guest")
        ground = stop.state.ground if stop else self.draft.ground
        if self.draft.base.turn.gifts or self.draft.base.phase == Phase.DOUBLE:
            return None
        if spot in ENTRIES[: ground.entry]:
            return ENTRY_GUEST
        square = grid.SQUARES.get(spot, 0)
        return Move("guest", 0, square) if square & ground.guests else None

    def _with_guest(self, guest: Move) -> "Choice":
        encore = guest._replace(verb="encore")
        again = self.draft.phase == Phase.WALK and self.draft.made("guest") == guest
        if self.draft.allows(encore) and (again or not self.draft.allows(guest)):
            return self.choose(encore)
        return self.choose(guest)

    def _with_tool_on(self, square: int) -> "Choice":
        under = self.under or self.draft
        if self.tool == "clowns":
            placed = self.draft.made("clowns")
            squares = (placed.squares if placed else 0) ^ square
            move = Move("clowns", 0, squares) if squares or not square else SKIP
            draft = self.draft.choose(move, Phase.CLOWNS)
        elif self.tool == "mini":
            draft = under.choose(self._mini_on(under, square))
        else:
            draft = under.choose(Move(TOOLS[self.tool], 0, square))
        return self._replace(draft=draft)

    def _mini_on(self, under: TurnDraft, square: int) -> Move:
        """The face that changes the square, and on a second tap the other."""
        placed, stop = self.tool_move, under.deciding("pave")
        if placed and placed.squares == square:
            return placed._replace(verb="dig" if placed.verb == "pave" else "pave")
        return Move("pave" if stop and square & stop.state.ground.sites else "dig", 0, square)


def _with_lowest_number(draft: TurnDraft, move: Move) -> TurnDraft:
    """For a player who taps the thing before the number."""
    for number in draft.state.hand.numbers:
        covered = draft.choose(Move("cover", number))
        if covered.allows(move):
            break
    return covered.choose(move)


def _mini_room(draft: TurnDraft) -> bool:
    stop = draft.deciding("pave")
    return bool(stop and any(move.verb == "pave" for move in stop.legal))


def _why_no_mini(draft: TurnDraft) -> Text:
    if draft.base.turn.gifts:
        return msg("No mini foundation is left, or none has a square to go on.")
    if not draft.ground.spare_minis:
        return msg("You hold no mini foundation. A foundation taken with a 5 brings one.")
    if not draft.deciding("pave"):
        return msg("Finish your action first.")
    return msg("A mini foundation needs a foundation square with nothing on it.")


def _about_tickets(draft: TurnDraft, square: int) -> Move | None:
    """The move for a tap that says where a ticket goes, or which one is given back."""
    ticket = Move("ticket", 0, square)
    if draft.phase == Phase.GIVE:
        return Move("give", 0, square)
    if draft.at(Phase.TICKET) and draft.allows(ticket):
        return ticket
    if draft.phase == Phase.TICKET and square & draft.ground.built:
        # Where the square does not matter, a tap anywhere on the attraction will do.
        tapped = next(a for a in draft.ground.attractions if a & square)
        return next((m for m in draft.stops[-1].legal if m.squares & tapped), ticket)
    if stop := draft.at(Phase.LIGHT):
        for attraction in walking.lit_from(stop.state.ground, stop.state.turn.guest):
            if attraction & square:
                return Move("light", 0, attraction & -attraction)
    return None
