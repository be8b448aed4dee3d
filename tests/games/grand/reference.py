"""The legal moves worked out slowly, square by square, with none of the engine's mask tricks."""

from carnival.games.grand.model.state import Phase

BOARD = [(x, y) for y in range(8) for x in range(8)]
STRAIGHT = [(0, 1), (0, -1), (1, 0), (-1, 0)]
SLANTED = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
ENTRY = None


def points(mask):
    return {(x, y) for x, y in BOARD if mask >> (8 * y + x) & 1}


def name(square):
    return f"{'abcdefgh'[square[0]]}{square[1] + 1}"


def spelled(verb, squares):
    return " ".join([verb, *(name(square) for square in BOARD if square in squares)])


def rotations(squares):
    for _ in range(4):
        yield squares
        squares = {(y, -x) for x, y in squares}


def fittings(shape, room):
    found = set()
    for face in (points(shape), {(-x, y) for x, y in points(shape)}):
        for lying in rotations(face):
            ax, ay = min(lying)
            for x, y in room:
                moved = frozenset((px - ax + x, py - ay + y) for px, py in lying)
                if moved <= room:
                    found.add(moved)
    return found


def walks(ground, start, number):
    tricks = ground.tricks
    walkways, guests, barkers = map(points, (ground.walkways, ground.guests, ground.barkers))
    costs = dict.fromkeys(walkways - guests - barkers, 1)
    costs |= dict.fromkeys(guests if "excuse-me" in tricks else (), 1)
    costs |= dict.fromkeys(points(ground.sites) if "backstage-pass" in tricks else (), 1)
    costs |= dict.fromkeys(barkers if "gather-round" in tricks else (), 0)
    directions = STRAIGHT + SLANTED * ("shortcuts" in tricks)
    left = {start: number + len(barkers) + ("word-of-mouth" in tricks)}
    todo = [start]
    while todo:
        here = todo.pop()
        if here is ENTRY:
            near = [(x, 0) for x in range(8)]
        else:
            near = [(here[0] + dx, here[1] + dy) for dx, dy in directions]
        for there in near:
            if there in costs and left[here] - costs[there] > left.get(there, -1):
                left[there] = left[here] - costs[there]
                todo.append(there)
    ends = {f"walk {name(square)}" for square in walkways - guests - barkers if square in left}
    at_top = any(square and square[1] == 7 and steps for square, steps in left.items())
    return ends | ({"bigtop"} if at_top else set())


def room(ground, size):
    carts = size == 1 and "pushcarts" in ground.tricks
    standing = points(ground.guests) | points(ground.barkers)
    return points(ground.sites) | (points(ground.walkways) - standing if carts else set())


def empty_plots(ground):
    used = points(ground.walkways).union(*map(points, (ground.sites, *ground.attractions)))
    return [(x, y) for x, y in BOARD if x % 2 == y % 2 == 0 and (x, y) not in used]


def lays(state):
    tricks, sites = state.ground.tricks, points(state.turn.tiles[0])
    found = set()
    for needs in (None, "turntable", "change-of-plans", "turntable"):
        if needs is None or needs in tricks:
            rows = ["".join(".#"[(x, y) in sites] for x in (0, 1)) for y in (1, 0)]
            found |= {f"lay {name(plot)} {'/'.join(rows)}" for plot in empty_plots(state.ground)}
        sites = {(y, 1 - x) for x, y in sites}
    return found


def actions(state):
    ground, turn = state.ground, state.turn
    found = {"pass"}
    if turn.number == turn.covered:
        found |= {f"spend {n + 1}" for n in range(ground.peanuts)}
    for slot, tile in enumerate([state.stack or state.discards, *[[t] for t in state.railyard]], 1):
        in_reach = slot <= turn.number or "express-freight" in ground.tricks
        if tile and in_reach and empty_plots(ground):
            found.add(f"take {slot}")
    shapes = zip(state.deal.pack.attractions, state.supply, strict=True)
    on_offer = {f"pick {n}": shape.squares for n, (shape, left) in enumerate(shapes, 1) if left}
    for text, shape in (on_offer | {"pick": state.hand.reserved}).items():
        size = len(points(shape))
        stretch = "master-builder" in ground.tricks and size <= 5
        if 0 < size <= turn.number + stretch and fittings(shape, room(ground, size)):
            found.add(text)
    for guest in points(ground.guests):
        if walks(ground, guest, turn.number):
            found.add(f"guest {name(guest)}")
        if "encore" in ground.tricks and not state.hand.encore_used:
            found.add(f"encore {name(guest)}")
    return found | ({"guest"} if ground.entry and walks(ground, ENTRY, turn.number) else set())


def legal_moves(state):
    """The moves as text, or None in a phase that has no geometry to get wrong."""
    ground, turn = state.ground, state.turn
    if state.phase == Phase.ACTION:
        return actions(state)
    if state.phase == Phase.LAY:
        return lays(state)
    if state.phase == Phase.BUILD:
        space = room(ground, len(points(turn.shape)))
        return {spelled("build", squares) for squares in fittings(turn.shape, space)}
    if state.phase == Phase.WALK:
        return walks(ground, next(iter(points(turn.guest)), ENTRY), turn.number)
    if state.phase == Phase.BARKER:
        free = points(ground.walkways) - points(ground.guests) - points(ground.barkers)
        return {f"barker {name(square)}" for square in free}
    return None
