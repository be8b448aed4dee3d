"""What each game draws for itself. In `carnival.web.grand` and `carnival.web.clue`:

| Module | Has |
|---|---|
| `setup` | `open_options(host, setup, notes) -> Options` |
| `table` | `open_table(sitting) -> Table` |
| `result` | `open_outcome(host, match, rival) -> Outcome` |
"""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.web.screen import Host, Panel

if TYPE_CHECKING:
    from carnival.web.sitting import Sitting


def game_module(game_id: str, part: str) -> Any:
    return import_module(f"carnival.games.{game_id.partition('-')[0]}.ui.{_module(game_id, part)}")


def _module(game_id: str, part: str) -> str:
    grand = {"table": "play.table", "result": "result.outcome"}
    return grand.get(part, part) if game_id == "grand" else part


class Options(Panel):
    """A game's half of the set-up screen: a few `markup.card`s beside the seats.

    It changes `setup` (all but seats and seed, which the screen keeps up to date) and `notes`.
    The screen's own verbs all begin with "seat-", but for `start` and `challenge`.
    """

    def __init__(self, host: Host, setup: Setup, notes: dict[str, str]) -> None:
        super().__init__(host)
        self.setup = setup
        self.notes = notes

    def seat_range(self) -> tuple[int, int]:
        """The fewest and most seats for the options as they stand. Bots fill any shortfall."""
        raise NotImplementedError

    def for_seats(self) -> str:
        """Cards that depend on who is playing, to stand under the seats."""
        return ""

    def tools(self) -> str:
        """Buttons to stand beside the title."""
        return ""


class Table(Panel):
    """The whole play screen, with its `<h1>` and `markup.menu_button()`.

    It reads `sitting.match` and calls `sitting.play`. The sitting handles `menu` and `undo`.
    """

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(sitting.host)
        self.sitting = sitting

    @property
    def match(self) -> Match:
        return self.sitting.match

    def changed(self, before: Match) -> None:
        """The match moved on (a person's moves, or one of a bot's) or back: drop any draft."""

    def narrate(self, before: Match) -> str:
        """What has just been played, for screen readers. Never a secret."""
        return ""

    def pause(self, before: Match) -> float:
        """Seconds to leave what was just played on show, before a bot's move or the result."""
        return 0.7

    def holding(self) -> bool:
        """While True, bots and the result wait, as for a person to finish looking at a card."""
        return False

    def can_stop(self, state: Any) -> bool:
        """Whether undo may stop at this state. False in mid-turn makes it take back whole turns."""
        return True

    def menu_items(self) -> str:
        """Buttons to add to the game's menu."""
        return ""

    def picture(self) -> str:
        """Asked of a newly opened table: markup to show while a reload loads. Never a secret."""
        return ""


class Outcome(Panel):
    """A finished game. `view` is the body of the result, under the frame's `<h1>` and totals.

    `rival` is the finished game of whoever sent this deal. The frame's verbs are `share`, `again`,
    `steps`, `compare`, `export` and `challenge`.
    """

    def __init__(self, host: Host, match: Match, rival: Match | None) -> None:
        super().__init__(host)
        self.match = match
        self.rival = rival

    def stops(self) -> Sequence[int]:
        """The move counts that stepping through the game visits, from 0 to the last."""
        return range(len(self.match.moves) + 1)

    def line_name(self, line: str) -> str:
        """What to call a line of the result."""
        return line.replace("-", " ").capitalize()

    def still(self, count: int) -> str:
        """A read-only view after `count` moves, saying what was just played. It fills its box."""
        raise NotImplementedError

    def portrait(self, match: Match, seat: int) -> str:
        """One seat's final board in this match or the rival's, to stand side by side."""
        raise NotImplementedError
