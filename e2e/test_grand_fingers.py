"""Real touches on The Grand Carnival's table: one finger, and everyone's at once."""

from functools import reduce
from itertools import count

import pytest

from carnival.core.chance import Stream
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import BIGTOP, ENTRY_GUEST, PASS, Move
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules import game
from carnival.games.grand.rules.turns import as_next
from carnival.games.grand.ui.play.actions import Choose, Confirm, Square
from e2e.driver import PORTRAIT
from e2e.grand import sit_down
from tests.games.grand.ui.scenes import played

TABLET = (1024, 690)
_MIDDLE = """selectors => {
    const boxes = selectors.map(each => document.querySelector(each).getBoundingClientRect());
    const mean = edge => boxes.reduce((sum, box) => sum + edge(box), 0) / boxes.length;
    return { x: mean(box => box.x + box.width / 2), y: mean(box => box.y + box.height / 2) };
}"""


class Hands:
    """Any number of fingers, each known by a number. A place is the middle of some elements."""

    def __init__(self, tablet):
        self.page, self.down = tablet.page, {}
        self.session = tablet.context.new_cdp_session(tablet.page)

    def middle(self, *selectors):
        return self.page.evaluate(_MIDDLE, selectors)

    def _send(self, kind, fingers):
        points = [{"id": finger, **self.down[finger]} for finger in fingers]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, finger, *selectors):
        self.down[finger] = self.middle(*selectors)
        self._send("touchStart", self.down)

    def slide(self, places):
        self.down |= {finger: self.middle(*selectors) for finger, selectors in places.items()}
        self._send("touchMove", self.down)
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def lift(self, finger):
        self._send("touchEnd", [finger])
        del self.down[finger]

    def cancel(self):
        self._send("touchCancel", [])
        self.down.clear()

    def drag(self, start, *end):
        self.press(0, start)
        self.slide({0: end})
        self.lift(0)


def spot(name, seat=0):
    return f"#spot-{seat}-{name}"


def act(action):
    return f'[data-act="{action}"]'


@pytest.fixture
def hands(loaded):
    hands = Hands(loaded)
    yield hands
    hands.session.detach()


@pytest.fixture
def previewed(loaded):
    """A first turn with a tile previewed on a1. Gives the way to confirm it and see the moves."""
    saved = sit_down(loaded, played("base").rewound(0))
    loaded.tap("take take 2", "square a1")

    def confirmed():
        assert (loaded.screen, saved().moves) == ("play", ())
        assert not loaded.attributes("data-carried")
        loaded.tap("confirm")
        return [" ".join(str(move).split()[:2]) for move in saved().moves]

    return confirmed


UNMOVED = ["cover 2", "take 2", "lay a1"]


def test_a_piece_stays_under_the_finger_and_goes_on_across_the_board(hands, previewed):
    hands.press(0, act("take take 3"))
    for place in (act("take take 1"), act("menu"), spot("c3")):
        hands.slide({0: [place]})
        carried, finger = hands.middle("[data-carried]"), hands.down[0]
        assert abs(carried["x"] - finger["x"]) + abs(carried["y"] - finger["y"]) < 2
    hands.lift(0)
    hands.drag(spot("c3"), spot("g7"))
    assert previewed() == ["cover 3", "take 3", "lay g7"]


def test_a_cancelled_drag_or_one_let_go_off_the_board_puts_the_piece_back(hands, previewed):
    hands.press(0, spot("a1"))
    hands.slide({0: [spot("g7")]})
    hands.cancel()
    hands.drag(act("take take 4"), act("menu"))
    assert previewed() == UNMOVED


def test_a_cancelled_touch_on_confirm_makes_no_move(hands, previewed):
    hands.press(0, act("confirm"))
    hands.cancel()
    assert previewed() == UNMOVED


def test_turning_the_tablet_keeps_the_preview_and_drops_a_drag(loaded, hands, previewed):
    hands.press(0, spot("a1"))
    hands.slide({0: [spot("g7")]})
    loaded.resize(PORTRAIT)
    hands.lift(0)
    assert previewed() == UNMOVED


def test_a_ride_snaps_to_where_it_fits_and_turns_if_it_must(loaded, hands):
    def only_upright(state):
        sites = state.ground.sites
        return sites and grid.anchors(0x101, sites) and not grid.anchors(0b11, sites)

    start = next(m for n in count() if not (m := played("base", until=only_upright, seed=n)).over)
    saved = sit_down(loaded, start)
    upright = 0x101 * grid.singles(grid.anchors(0x101, start.state.ground.sites))[0]
    hands.drag(act("take pick 2"), spot(grid.names(upright)[0]))
    loaded.tap("confirm")
    assert saved().state.ground.attractions[-1] == upright


# A whole game, with everyone's hands on the table

_ASKING_TRICKS = {"private-showing", "bright-lights", "turntable", "encore"}


def after(state, *moves):
    return reduce(game.play, moves, state)


def wish(state, stream):
    """Something to lift, and where to let it go: a face-up tile, a stand or a guest."""
    covered = after(state, Move("cover", state.hand.numbers[-1]))
    lifts = [
        move
        for move in game.moves(covered)
        if move.verb == "guest"
        or move == Move("pick", 1)
        or (move.verb == "take" and move.number > 1)
    ]
    if not lifts:
        return None
    verb = stream.choice(sorted({move.verb for move in lifts}))
    lift = stream.choice([move for move in lifts if move.verb == verb])
    return lift, stream.choice(game.moves(after(covered, lift)))


def granted(state, lift, landing):
    """The wish as a turn, under the lowest number that allows it, by the rules alone."""
    lifts = [lift, *(Move("take", slot) for slot in range(2, 6) if lift.verb == "take")]
    for each in lifts:
        for number in state.hand.numbers:
            covered = after(state, cover := Move("cover", number))
            if each in game.moves(covered) and landing in game.moves(after(covered, each)):
                return cover, each, landing
    return None


def touches(state, lift, landing):
    """The element to press, and those whose middle is the place to let go."""
    seat = state.seat
    ends = [spot(name, seat) for name in grid.names(landing.squares)]
    if landing == BIGTOP:
        ends = [spot("bigtop", seat)]
    if lift == ENTRY_GUEST:
        return f'#board-{seat} [data-spot^=entry][aria-label*="guest"]', ends
    if lift.verb == "guest":
        return spot(grid.names(lift.squares)[0], seat), ends
    tile = f'#yard-{FACINGS[seat]} [data-carry^="tile {lift.number} "]'
    return tile if lift.verb == "take" else "#pick-1", ends


FACINGS = (0, 2, 3, 0)


def test_three_plan_at_once_while_the_fourth_moves_and_the_game_is_the_one_played_in_turn(
    loaded, hands
):
    starts = (played("base", ("",) * 4, lambda _: True, seed) for seed in count())
    match = next(m for m in starts if not _ASKING_TRICKS & set(m.state.deal.tricks))
    saved, stream = sit_down(loaded, match), Stream(7, "hands")
    loaded.resize(TABLET).tap("face 2")
    wishes, one_tap, together = {}, 0, 0
    while not match.over:
        state, mover = match.state, match.seat
        turn = wishes.get(mover) and granted(state, *wishes.pop(mover))
        planned = loaded.page.locator(f"#board-{mover}[data-plan]").count()
        assert bool(turn) == bool(planned)
        one_tap += planned
        if not turn and (own := wish(state, stream)):
            start, ends = touches(state, *own)
            hands.drag(start, *ends)
            turn = granted(state, *own)
        elif not turn:
            turn = Move("cover", state.hand.numbers[0]), PASS
            loaded.tap(str(Choose(turn[0], mover)))
            if loaded.control(passing := str(Choose(PASS, mover))).count():  # or Confirm passes
                loaded.tap(passing)
        match = match.play(*turn)
        if match.state.phase == Phase.BARKER:
            match = match.play(barker := match.legal_moves()[0])
            loaded.tap(str(Square(grid.names(barker.squares)[0], mover)))

        # The others lift their pieces, the mover confirms meanwhile, and then they let go.
        waiting = [seat for seat in range(4) if seat != mover and state.turns_left(seat)]
        fresh = {seat: wish(as_next(state, seat), stream) for seat in waiting}
        places = {seat: touches(as_next(state, seat), *w) for seat, w in fresh.items() if w}
        for seat, (start, _) in places.items():
            hands.press(seat, start)
        if places:
            hands.slide({seat: ends for seat, (_, ends) in places.items()})
        assert len(loaded.attributes("data-carried")) == len(places)
        together += len(places) == 3
        hands.press(mover, act(Confirm(mover)))
        hands.lift(mover)
        loaded.wait_for(f'main[data-moves="{len(match.moves)}"]')
        for seat in places:
            hands.lift(seat)
        for seat in waiting:
            next_turn = match.state if seat == match.seat else as_next(match.state, seat)
            options = (fresh[seat], wishes.get(seat))
            kept = next((t for w in options if w and (t := granted(next_turn, *w))), None)
            wishes[seat] = kept and kept[1:]
    assert saved().moves == match.moves
    assert one_tap > 80 and together > 60
