"""The touches that copy a position on to the pad: an act to tap, or a list of squares to drag."""

from carnival.games.grand.cities import CITIES, lines_of
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import grid
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.scoring import scorer
from carnival.games.grand.ui.pad.copying import asked
from carnival.games.grand.ui.pad.tally import TIE_BREAK, counting


def _tour(start, squares):
    """A finger's way over connected squares, turning back out of each dead end."""
    path, trail, left = [start], [start], squares ^ start
    while left:
        if ahead := grid.singles(grid.beside(trail[-1]) & left):
            trail.append(ahead[0])
            left ^= ahead[0]
        else:
            trail.pop()
        path.append(trail[-1])
    return [grid.names(square)[0] for square in path]


def _strokes(tool, patches):
    tours = [_tour(patch & -patch, patch) for patch in patches]
    touches = [tour if len(tour) > 1 else f"square {tour[0]}" for tour in tours]
    return [f"tool {tool}", *touches] if touches else []


def board_touches(table, seat, *, drag_pieces=False):
    """Without `drag_pieces`, only attractions are dragged and all else is tapped one by one."""
    ground, wanted = table.grounds[seat], asked(table)
    split = grid.groups if drag_pieces else grid.singles
    touches = _strokes("attraction", ground.attractions)[1:]
    touches += _strokes("site", split(ground.sites))
    touches += _strokes("empty", [plot & -plot for plot in grid.PLOTS if plot & ground.empty])
    for kind in ("tickets", "golden", "clowns", "guests", "barkers"):
        touches += _strokes(kind, split(getattr(ground, kind))) if kind in wanted else []
    for key in ("bigtop", "entry", "peanuts", "spare_minis", "finales", "tricks"):
        value = len(ground.tricks) if key == "tricks" else getattr(ground, key)
        if key in wanted and value:
            touches += [f"pick {key}"] * (value > 1) + [f"count {key} {value}"]
    if "tall-tale" in wanted and "tall-tale" in ground.tricks:
        touches.append("tall-tale")
    claims = ground.bonuses._asdict().items()
    return touches + [f"bonus {track} {value}" for track, values in claims for value in values]


def table_touches(table, **options):
    """From a new pad to the sheet."""
    touches = [f"pick-city {table.city}", *["add-player"] * (len(table.grounds) - 1)]
    own = CITIES[table.city].modules
    touches += [f"module {m}" for m in MODULES if (m in table.modules) != (m in own)]
    if len(table.grounds) == 1 and CITIES[table.city].thresholds:
        touches.append(f"difficulty {table.difficulty}")
        touches += [f"finales {table.finale_level}"] if table.finale_level else []
    touches.append("step copying")
    for seat in range(len(table.grounds)):
        touches += ["next-player"] * bool(seat) + board_touches(table, seat, **options)
    return [*touches, "step sheet"]


def count_touches(visitor, table):
    """Answers each question on the keypad from these boards, and gives the touches that it took."""
    touches, points = [], scorer.points(table)
    while (keypad := visitor.model.keypad.settled(visitor.model.sheet)).line:
        line = next(x for x in (*lines_of(table), TIE_BREAK) if x.id == keypad.line)
        scene = Scene(table.grounds[keypad.seat], table.modules, table.pack)
        count = counting(line)
        value = count[0].amount(scene) if count else points[keypad.seat][line.id]
        ranges = [int(act.split()[1]) for act in visitor.acts() if act.startswith("range ")]
        touch = f"range {min(ranges, key=lambda start: abs(start - abs(value) // 20 * 20))}"
        if f"enter {value}" in visitor.acts():
            touch = f"enter {value}"
        elif value and keypad.minus != (value < 0):
            touch = "minus"
        visitor.tap(touch)
        touches.append(touch)
    return touches
