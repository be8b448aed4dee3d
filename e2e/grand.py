"""Sitting down to a stored game of The Grand Carnival, and inspecting its table."""

from itertools import count

from carnival.games.grand.model.moves import parse
from carnival.web.storage.open_save import read_save
from e2e.driver import LANDSCAPE, PORTRAIT, SIZES
from tests.web.games import stored

_IDS = count()
SMALLEST = 30  # pixels across a control of the most crowded table; most are 44


def sit_down(tablet, match):
    """Store the match and open it from Your games. Returns a way to read back its save."""
    game_id = f"g{next(_IDS)}"
    tablet.page.evaluate(
        "items => { localStorage.clear(); Object.assign(localStorage, items) }",
        stored(match, game_id),
    )
    tablet.resize(LANDSCAPE).go_home().tap("more", "open games", f"open game {game_id}")

    def saved():
        (text,) = (text for key, text in tablet.storage().items() if key.endswith(f"/{game_id}"))
        moves = read_save(text).record.moves[len(match.moves) :]
        return match.play(*map(parse, moves))

    return saved


def table_faults(tablet, sizes=SIZES, may_scroll=False):
    before, faults = tuple(tablet.page.viewport_size.values()), []
    for size in sizes:
        found = tablet.resize(size).layout_faults(may_scroll=may_scroll, smallest=SMALLEST)
        if not may_scroll and tablet.page.evaluate(_TABLE_SCROLLS):
            found.append("the table scrolls")
        faults += [f"{size}: {fault}" for fault in found]
    tablet.resize(before)
    return faults


_TABLE_SCROLLS = """[...document.querySelectorAll(".gc-table")].some(
    box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)"""


def check_axe_in_both_themes(tablet):
    for scheme in ("dark", "light"):
        tablet.page.emulate_media(color_scheme=scheme)
        tablet.check_axe()


def hidden_below(tablet):
    """The tablet sizes at which some of a page's middle is out of sight."""
    spare = "(b => b.clientHeight - b.scrollHeight)(document.querySelector('.page-body'))"
    return [size for size in (PORTRAIT, LANDSCAPE) if tablet.resize(size).page.evaluate(spare) < 0]
