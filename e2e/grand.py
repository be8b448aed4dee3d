"""Sitting down to a stored game of The Grand Carnival, and inspecting its table."""

from itertools import count

from carnival.games.grand.model.moves import parse
from carnival.web.storage.open_save import read_save
from e2e.driver import LANDSCAPE, PHONE, PORTRAIT, SIZES
from tests.web.games import stored

_IDS = count()
SQUARES = ".gc-spots > button"
# Words and marks that leave their card, or that their own box cuts short.
SPILLS = """() => {
    const cards = ".gc-goal, .gc-player, .gc-races, .gc-alone, .gc-bar, .sheet-seat, .sheet-line";
    const inside = "b, .gc-counts > span, .gc-name > span, .gc-prompt, .gc-detail, .sheet-name";
    const top = document.querySelector(".dialog") ?? document;
    return [...top.querySelectorAll(cards)].flatMap(card => {
        const edge = card.getBoundingClientRect();
        return [...card.querySelectorAll(inside)].filter(part => {
            const box = part.getBoundingClientRect();
            if (box.width < 2) return false;
            const hides = getComputedStyle(part).overflow === "hidden";
            const cut = part.scrollWidth > part.clientWidth
                || part.scrollHeight > part.clientHeight + 3;
            return (hides && cut) || box.right > edge.right - 2 || box.bottom > edge.bottom;
        }).map(part => `"${part.textContent}" does not fit in "${card.textContent.slice(0, 24)}"`);
    });
}"""


def sit_down(tablet, match):
    """Store the match and open it from Your games. Returns a way to read back its save."""
    game_id = f"g{next(_IDS)}"
    tablet.page.evaluate(
        "items => { localStorage.clear(); Object.assign(localStorage, items) }",
        stored(match, game_id),
    )
    tablet.resize(LANDSCAPE).go_home().tap("open games", f"open game {game_id}")

    def saved():
        (text,) = (text for key, text in tablet.storage().items() if key.endswith(f"/{game_id}"))
        moves = read_save(text).record.moves[len(match.moves) :]
        return match.play(*map(parse, moves))

    return saved


def table_faults(tablet, sizes=SIZES, may_scroll=False):
    before, faults = tuple(tablet.page.viewport_size.values()), []
    for size in sizes:
        tablet.resize(size)
        found = tablet.layout_faults(may_scroll=may_scroll, ignore=SQUARES if size == PHONE else "")
        found += tablet.layout_faults(may_scroll=may_scroll, smallest=40) if size == PHONE else []
        found += tablet.page.evaluate(SPILLS)
        if not may_scroll and tablet.page.evaluate(_TABLE_SCROLLS):
            found.append("the table scrolls")
        faults += [f"{size}: {fault}" for fault in found]
    tablet.resize(before)
    return faults


_TABLE_SCROLLS = """[...document.querySelectorAll(".gc, .gc-side")].some(
    box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)"""


def check_axe_in_both_themes(tablet):
    for scheme in ("dark", "light"):
        tablet.page.emulate_media(color_scheme=scheme)
        tablet.check_axe()


def hidden_below(tablet):
    """The tablet sizes at which some of a page's middle is out of sight."""
    spare = "(b => b.clientHeight - b.scrollHeight)(document.querySelector('.page-body'))"
    return [size for size in (PORTRAIT, LANDSCAPE) if tablet.resize(size).page.evaluate(spare) < 0]
