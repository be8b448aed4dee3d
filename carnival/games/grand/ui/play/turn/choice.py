"""What a player's taps mean: each gives a new `Choice`, or raises the reason against it."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.core.errors import IllegalMove
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, REFILL, SKIP, Move
from carnival.games.grand.model.state import Phase, State
from carnival.games.grand.rules.actions import building, walking
from carnival.games.grand.ui.board.overlay import ENTRIES, waiting_at
from carnival.games.grand.ui.play.turn import placing
from carnival.games.grand.ui.play.turn.draft import ACTIONS, Stop, TurnDraft
from carnival.games.grand.ui.play.turn.placing import PLACING, Way
from carnival.text import Text, msg

# A tool makes the board's taps put down one kind of piece. Beside each, its verb.
TOOLS = {"mini": "pave", "gift-ticket": "ticket", "gift-clown": "clowns"}
# What a number pays for. The lowest that will do is chosen, unless the player has named one.
_PAID = (*ACTIONS, "pass", "spend", "walk", "bigtop", "clowns", "spare")
_DEEDS = ("lay", "build", "walk", "bigtop", "encore")


class Choice(NamedTuple):
    draft: TurnDraft
    turned: Way | None = None  # how the piece in hand lies, until it is put down
    tool: str = ""
    under: TurnDraft | None = None  # the draft as it was when the tool was picked up
    pivot: int = 0  # the square on which the piece in hand was put down, or a face-down tile
    gate: str = ""  # the Entry whose guest was picked up, as the rules do not tell the two apart

    @classmethod
    def begin(cls, state: State) -> "Choice":
        return cls(TurnDraft.begin(state))

    @property
    def touched(self) -> bool:
        return bool(self.tool or self.turned or self.draft.given)

    @property
    def undecided(self) -> bool:
        """Whether the turn's action is still to be chosen."""
        phase, base = self.draft.phase, self.draft.base.phase
        return phase in (Phase.NUMBER, Phase.ACTION, Phase.GIFT) or phase == base == Phase.AFTER

    @property
    def face_down(self) -> bool:
        """Whether a tile from the stack lies on a plot, to be turned over."""
        return bool(self.pivot) and self.draft.blind

    @property
    def named_number(self) -> int:
        """The number that the player chose, if they did."""
        stop = self.draft.deciding("cover")
        return stop.move.number if stop and stop.move and not stop.assumed else 0

    @property
    def widest(self) -> TurnDraft:
        """The draft under the number that lets a guest go furthest."""
        stop = self.draft.deciding("cover")
        if not stop or self.named_number:
            return self.draft
        return self.draft.paying(stop.state.hand.numbers[-1])

    @property
    def stuck(self) -> bool:
        """Whether no number, or not the one named, can do anything but pass."""
        if self.draft.phase not in (Phase.NUMBER, Phase.ACTION) or self.tool:
            return False
        stop = self.widest.deciding("guest")
        return not (stop and any(move.verb in ACTIONS for move in stop.legal))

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

    def _affordable(self, peanuts: bool = True) -> Iterator[TurnDraft]:
        """The draft under each way to pay for it, in the order to try them."""
        draft, named = self.draft, self.named_number
        if not (stop := draft.deciding("cover")):
            yield draft
            return
        numbers = stop.state.hand.numbers
        if named:
            yield draft.paying(named, assumed=False)
        else:
            yield from map(draft.paying, numbers)
        if peanuts and all(move.verb != "spend" for move in draft.given):
            if named:  # it is too low for the piece, and a higher one is cheaper than peanuts
                yield from map(draft.paying, numbers)
            for count in range(1, stop.state.ground.peanuts + 1):
                yield draft.paying(numbers[-1], count)

    def _paid_for(self, move: Move) -> TurnDraft:
        if move.verb in ("guest", "spend"):
            return self.widest.choose(move)
        if move.verb == "clowns" and (found := self._for_clowns(move.squares.bit_count())):
            return found.choose(move)
        for draft in self._affordable(move.verb in ("take", "pick")):
            if draft.allows(move):
                break
        return draft.choose(move)

    def choose(self, move: Move) -> "Choice":
        draft, laid = self.draft, self.draft.made("lay")
        if move.verb == "cover":
            return self._with_number(move)
        chosen = self._paid_for(move) if move.verb in _PAID else draft.choose(move)
        plot = laid.squares & -laid.squares if laid else self.pivot * draft.blind
        if move.verb in ("take", "keep") and plot and not draft.base.turn.gifts:
            # Trying tiles one after another on the same plot is how people compare them.
            return Choice(chosen).moved_to(plot)
        return Choice(chosen, gate=self.gate)

    def _with_number(self, move: Move) -> "Choice":
        draft = self.draft
        if draft.given == [move]:
            return Choice.begin(draft.base)
        chosen = draft.choose(move)
        for needed in draft.given:
            if needed.verb in (*ACTIONS, *_DEEDS) and needed not in chosen.moves:
                chosen.choose(needed)  # raises the reason
        return self._replace(draft=chosen, tool="", under=None)

    def declining(self, phase: str) -> "Choice":
        """Do without an extra, and so perhaps with a lower number."""
        deed = self.draft.made(*_DEEDS)
        draft = next(each for each in self._affordable() if each.made(*_DEEDS) == deed)
        return Choice(draft.choose(SKIP, phase) if draft.at(phase) else draft, gate=self.gate)

    def with_peanut(self) -> "Choice":
        """Spend one peanut more, or none again once all are spent."""
        spent = self.draft.made("spend")
        more = Move("spend", spent.number + 1 if spent else 1)
        if spent and not self.draft.allows(more):
            return Choice(self.draft.without("spend"), gate=self.gate)
        if self.draft.made(*_DEEDS):
            return self._replace(draft=self.draft.choose(more))
        return self.choose(more)

    def _for_clowns(self, count: int) -> TurnDraft | None:
        for draft in (*self._affordable(peanuts=False), self.draft):
            if (stop := draft.at(Phase.CLOWNS)) and building.clown_allowance(stop.state) >= count:
                return draft
        return None

    def more_clowns(self) -> Move | None:
        """All that the number allows, or one more for a higher number, close to other clowns."""
        placed = self.draft.made("clowns")
        held = placed.squares.bit_count() if placed else 0
        own = self.draft.at(Phase.CLOWNS)
        count = max(building.clown_allowance(own.state) if own else 0, held + 1)
        draft = self._for_clowns(count) if self.draft.made("build") else None
        if not draft or not (stop := draft.at(Phase.CLOWNS)):
            return None
        others = stop.state.ground.clowns

        def company(move: Move) -> int:
            everyone = others | move.squares
            return max(grid.flood(c, everyone).bit_count() for c in grid.singles(move.squares))

        return max((m for m in stop.legal if m.squares.bit_count() == count), key=company)

    def with_tool(self, tool: str) -> "Choice":
        """Pick up a tool, or put down the one in hand. A placed mini makes way for the next."""
        draft = self.draft
        another = tool == "mini" and self.tool_move and _mini_room(draft)
        if tool == self.tool and not another:
            return Choice(draft, gate=self.gate)
        if draft.base.phase == Phase.GIFT and not another:
            draft = TurnDraft.begin(draft.base)
        if tool == "mini" and not _mini_room(draft):
            raise IllegalMove(_why_no_mini(draft))
        if tool.startswith("gift-") and all(m.verb != TOOLS[tool] for m in draft.stops[0].legal):
            raise IllegalMove(msg("That gift has run out, or no attraction has room for it."))
        return Choice(draft, None, tool, draft, gate=self.gate)

    def rotated(self, flip: bool = False) -> "Choice":
        if self.tool == "mini" and (mini := self.tool_move):
            return self.with_tool_on(mini.squares)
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
        if self.draft.blind:
            if not square & self.draft.ground.empty:
                raise IllegalMove(msg("That plot already has a foundation."))
            return Choice(self.draft, pivot=square)
        if not stop or not way:
            raise IllegalMove(msg("Choose a piece first."))
        if move := placing.under_finger(stop, way, square):
            return Choice(self.draft.choose(move), pivot=square)
        raise IllegalMove(placing.why_not_there(stop, square))

    def tapped(self, spot: str, vacant: str) -> "Choice | None":
        """None where nothing is being decided about that spot. `vacant` is as for `waiting_at`."""
        draft, square = self.draft, grid.SQUARES.get(spot, 0)
        guest = self.guest_at(spot, vacant)
        if self.tool and not (guest and self.tool == "mini" and self.widest.deciding("guest")):
            return self.with_tool_on(square)
        if move := _about_tickets(draft, square):
            return self.choose(move)
        walk = draft.at(Phase.WALK)
        if walk and walk.move and square and walk.move.squares == square:
            return Choice(draft.reopened(walk), gate=self.gate)._widened()
        if guest:
            return self._with_guest(guest)._replace(gate=spot if spot in ENTRIES else "")
        if spot in ENTRIES:
            return self.choose(REFILL) if draft.allows(REFILL) else None
        if square and draft.at(Phase.BARKER):
            return self.choose(Move("barker", 0, square))
        if walk:
            return self.choose(Move("walk", 0, square) if square else BIGTOP)
        if draft.blind:
            return self.moved_to(square)
        if stop := self.placing:
            if (clowns := draft.made("clowns")) and self.on_piece(spot):
                return self._with_clown_on(square, clowns.squares)
            if stop.move and self.on_piece(spot):
                return self.choose(placing.next_on(stop, stop.move, square))._replace(pivot=square)
            return self.moved_to(square)
        return None

    def _widened(self) -> "Choice":
        return self._replace(draft=self.widest)

    def _with_clown_on(self, square: int, clowns: int) -> "Choice":
        """Take this square's clown off, or move the first one there."""
        moved = clowns ^ square if clowns & square else clowns & clowns - 1 | square
        return self.choose(Move("clowns", 0, moved)) if moved else self.declining(Phase.CLOWNS)

    def on_piece(self, spot: str) -> bool:
        """Whether the piece in hand has been put down over the spot."""
        stop = self.placing
        return bool(stop and stop.move and stop.move.squares & grid.SQUARES.get(spot, 0))

    def guest_at(self, spot: str, vacant: str) -> Move | None:
        """The move that picks up the guest who stood there before the action."""
        stop = self.draft.deciding("guest")
        ground = stop.state.ground if stop else self.draft.ground
        if self.draft.base.turn.gifts or self.draft.base.phase == Phase.DOUBLE:
            return None
        refilled = ground.entry == 1 and self.draft.ground.entry > 1
        if spot in (ENTRIES if refilled else waiting_at(ground.entry, vacant)):
            return ENTRY_GUEST
        square = grid.SQUARES.get(spot, 0)
        return Move("guest", 0, square) if square & ground.guests else None

    def _with_guest(self, guest: Move) -> "Choice":
        encore = guest._replace(verb="encore")
        again = self.draft.phase == Phase.WALK and self.draft.made("guest") == guest
        if (widest := self.widest).allows(encore) and (again or not widest.allows(guest)):
            return self.choose(encore)
        return self.choose(guest)

    def with_tool_on(self, square: int) -> "Choice":
        under = self.under or self.draft
        if self.tool == "mini":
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
