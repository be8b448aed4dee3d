"""What a move paid, shown where it was earned. It lies over the board and takes no touch."""

from typing import NamedTuple

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import lines_of
from carnival.games.grand.lines.line import Line
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import grid
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.overlay import MIDDLES
from carnival.games.grand.ui.board.paths import middle
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.text import Text, joined, per_language, plus
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import drawing

SECONDS = 2.6
_SETS = ("sets", "variety", "sizes")
_LARGE = 5  # points from one line that make an event of it


class Cheer(NamedTuple):
    serial: int  # a new one starts its show afresh
    points: tuple[tuple[str, int, complex], ...]  # a line, its change, and where that came from
    events: tuple[tuple[str, Text], ...]  # a symbol and its words


def at(point: complex) -> str:
    """The style that puts something over a point of the board."""
    return f"--x:{point.real:.0f};--y:{point.imag:.0f}"


def _source(turn: Turn, line: Line) -> complex:
    """The attractions that the turn touched and the line counts, or else the move itself."""
    deal, changed = turn.after.deal, story.changed_squares(turn) | turn.new_tickets
    working = line.explain(Scene(turn.new, deal.modules, deal.pack))
    rides = grid.union(each for each in turn.new.attractions if each & changed)
    if turn.has("bigtop") and (working.bigtop or not changed):
        return complex(*MIDDLES["bigtop"])
    return middle(working.squares & (rides | changed) or changed or grid.ALL)


def cheer_for(turn: Turn, by_stars: bool) -> Cheer | None:
    won, before, after = turn.gains, turn.before, turn.after
    events: list[tuple[str, Text]] = [
        (f"trick-{key}", joined((TRICKS[key].name, TRICKS[key].brief), ": ")) for key in won.tricks
    ]
    events += [(f"finale-{key}", FINALES[key].name) for key in won.finales]
    events += [("mini", story.counted("mini", won.minis))] * (won.minis > 0)
    points = []
    if by_stars:
        both = zip(running.stars(before.position), running.stars(after.position), strict=True)
        events += [("goal-star", new.words) for old, new in both if new.met and not old.met]
    else:
        changes = running.changes(before, after, turn.seat)
        for line in lines_of(after.position):
            change = changes.get(line.id, 0)
            # A tile's new mallets are sites to build on, and no cause for a show.
            if change > 0 or (change and not (line.id == "mallets" and turn.has("lay"))):
                points.append((line.id, change, _source(turn, line)))
            if change >= (2 if line.id in _SETS else _LARGE) and line.id not in (
                "finale",
                "mallets",
            ):
                events.append((symbol_of(line.id), joined((line.label, plus(change)))))
    return Cheer(turn.end, tuple(points), tuple(events)) if points or events else None


@per_language(8)
def drawn(cheer: Cheer, seat: int) -> Html:
    rising = (
        h.b["gc-rising gc-points", change < 0 and "minus"](
            drawing(symbol_of(line)), plus(change), style=f"{at(source)};--nth:{n}"
        )
        for n, (line, change, source) in enumerate(cheer.points)
    )
    events = [h.p(drawing(symbol), h.b(words)) for symbol, words in cheer.events]
    shown = fragment(rising, events and h.div["gc-events"](events))
    return h.div["gc-cheer"](shown, id=f"cheer-{seat}-{cheer.serial}", aria_hidden=True)
