"""Remakes docs/screenshots/ from seeded games."""

from carnival import registry
from carnival.core.setup import COLOURS, Seat, Setup
from carnival.games.grand.about import Options
from carnival.site.project import ROOT
from e2e.driver import LANDSCAPE, PORTRAIT, visit
from tests.playing import play_on
from tests.web.games import stored

FOLDER = ROOT / "docs" / "screenshots"
SEATS = tuple(map(Seat, ("Red", "Blue", "Yellow", "Green"), COLOURS))


def played(setup, level, round=None, phase=None):
    """The game that a bot would have played for every seat, up to a phase or to its end."""
    return play_on(
        registry.begin(setup), lambda m: (m.state.round, m.state.phase) == (round, phase), level
    )


def main():
    grand = played(Setup("grand", 5, SEATS, Options("tulsa")), "medium", 6, "number")
    solo = played(Setup("grand", 2, SEATS[:1], Options("birmingham")), "hard")
    clue = played(Setup("clue-clever", 4, SEATS[:3]), "medium", 2, "go")
    storage = stored(grand, "grand") | stored(solo, "solo") | stored(clue, "clue")
    FOLDER.mkdir(exist_ok=True)
    with visit(storage=storage) as tablet:

        def resume(game_id):
            return tablet.go_home().tap("more", "open games", f"open game {game_id}")

        resume("grand").resize((1024, 690))
        for seat in ((grand.seat + 2) % 4, grand.seat):
            tablet.page.locator(f'#board-{seat} [data-spot][aria-label*="guest"]').last.tap()
        tablet.screenshot(FOLDER / "grand.png")
        resume("solo").screenshot(FOLDER / "result.png", PORTRAIT, dark=True)
        resume("clue").screenshot(FOLDER / "clue.png", LANDSCAPE, dark=False)
    print(f"Wrote {FOLDER}")


if __name__ == "__main__":
    main()
