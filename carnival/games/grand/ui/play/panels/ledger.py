"""A seat's own score among rivals: what is under way, and at a tap its sheet over its board."""

from collections.abc import Iterator
from functools import lru_cache

from carnival.games.grand.cities import lines_of
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.position import Position
from carnival.games.grand.model.state import State
from carnival.games.grand.scoring.scorer import Entry
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.panels import progress
from carnival.games.grand.ui.play.panels.tiles import Mark, Tile, size_chip
from carnival.games.grand.ui.sheet import lines
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.text import joined, msg, per_language, plus
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import control, drawing, icon

_SHOWN_ELSEWHERE = ("finale", "tricks", "peanuts")


def _chip(picture: Html, figure: str, look: str = "", share: float = 0) -> Html:
    return h.span["gc-chip", look](picture, h.b(figure), style=f"--share:{share:.2f}")


def _out_of(mark: Mark) -> str:
    return f"{mark.figure}/{mark.target}" if mark.target else "\N{CHECK MARK}"


def _sizes(position: Position, tiles: tuple[Tile, ...], seat: int) -> Iterator[Html]:
    """One for every size, so that a gap shows. Knoxville's race needs no tickets."""
    scene = Scene(position.grounds[seat], position.modules, position.pack)
    sizes = [*(scene.sizes if position.city == "knoxville" else scene.ticketed).values()]
    sets = {tile.size: tile.marks[seat] for tile in tiles if tile.size and tile.note}
    for size in range(1, progress.largest_size(position) + 1):
        count, mark = sizes.count(size), sets.get(size)
        if mark and mark.share:
            yield _chip(size_chip(size), _out_of(mark), f"sized {mark.look}", mark.share)
        elif count:
            yield _chip(size_chip(size), f"\N{MULTIPLICATION SIGN}{count}" * (count > 1), "sized")
        elif position.city != "tulsa":  # where a gap costs nothing
            yield _chip(size_chip(size), "", "sized lacking")


@lru_cache(maxsize=16)
def _strip(position: Position, tiles: tuple[Tile, ...], seat: int) -> Html:
    ids = [line.id for line in lines_of(position) if line.id not in _SHOWN_ELSEWHERE]
    # Nothing is under way before a first attraction.
    if not position.grounds[seat].attractions:
        ids = ["mallets"]
    sized = any(line in progress.BY_SIZE for line in ids)
    chips = list(_sizes(position, tiles, seat)) if sized else []
    stepped = {tile.topic: tile.marks[seat] for tile in tiles if tile.note and not tile.raced}
    for line in (each for each in ids if each not in progress.BY_SIZE):
        picture, points = drawing(lines.symbol_of(line)), running.points(position)[seat][line]
        if mark := stepped.get(line):
            chips.append(_chip(picture, _out_of(mark), mark.look, mark.share))
        elif points and (line == "mallets" or not sized):  # the sizes leave no room for more
            chips.append(_chip(picture, plus(points)))
    return fragment(chips)


def strip(state: State, seat: int) -> Html:
    return _strip(state.position, progress.line_tiles(state), seat)


@per_language(4)
def sheet(position: Position, seat: int) -> Html:
    def row(entry: Entry) -> Child:
        held = entry.line.id == "mallets" and position.grounds[seat].spare_minis > 0
        working = joined((entry.working.text, held and msg("Minis in hand count.")), ". ")
        what = h.span(h.b(entry.line.label), " ", working)
        return h.li(drawing(lines.symbol_of(entry.line.id)), what, lines.points(entry.points))

    return h.div["gc-sheet"](
        control(
            (h.b(msg("If the game ended now")), h.span(msg("Full scoring card"))),
            do.Card(seat),
            "gc-more",
        ),
        control(icon("close"), do.Count(seat), "gc-shut", aria_label=msg("Close")),
        h.ul["plain"](map(row, sheet_for(position).seats[seat].entries), tabindex=0),
    )
