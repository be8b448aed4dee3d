"""The Grand Carnival's own places."""

from typing import Any

from carnival.core.match import Record
from carnival.core.setup import Setup
from carnival.games.grand import about
from carnival.text import Text
from carnival.web.values import Route

_UI = "carnival.games.grand.ui"


class Daily(Route):
    _screen = f"{_UI}.daily.screen:open_daily"
    day: int = 0  # 0 for today, whenever that is
    month: int = 0  # a day of the month on show, if that is another


class Campaign(Route):
    _screen = f"{_UI}.campaign.screen:open_campaign"
    troupe: tuple[str, ...] | None = None  # None for whoever played last, and empty for new players
    city: str = ""  # empty for the troupe's next
    seen: int = 0  # the last visit's number when these were chosen


class Reference(Route):
    _screen = f"{_UI}.reference.screen:open_reference"
    topic: str = ""
    pack: str = ""  # as in a set-up
    edition: int = about.editions("grand")[-1]
    query: str = ""


class Learn(Route):
    _screen = f"{_UI}.learn:open_learn"


class Step(Route):
    _screen = f"{_UI}.learn:open_step"
    key: str = "lay"
    then: str = "learn"  # or "game" or "back" for the screen underneath, or "play" for a new one
    rule: Text = ""  # how that game scores what the step teaches
    work: Any = None


class Review(Route):
    _screen = f"{_UI}.review.screen:open_review"
    record: Record
    seat: int
    work: Any = None


class Retry(Route):
    """A finished game played on from move `start`. It is never saved."""

    _screen = f"{_UI}.review.retry:open_retry"
    record: Record
    start: int
    moves: tuple[Any, ...] = ()
    work: Any = None
    moment: Any = None  # what the review said of that turn


class Pad(Route):
    _screen = f"{_UI}.pad.screens:open_pad"
    link: str = ""  # of a sheet to take on to the pad
    game: Setup | None = None  # to take a clean sheet for
    work: Any = None


class ReceivedSheet(Route):
    _screen = f"{_UI}.pad.screens:open_received"
    link: str
    seat: int | None = None
    line: str = ""


class Packs(Route):
    _screen = f"{_UI}.packs.listing:open_packs"


class PackEditor(Route):
    _screen = f"{_UI}.packs.editor:open_editor"
    key: str
    section: str = "foundations"
    sketch: Any = None  # the shape being drawn
    new: bool = False  # a copy of the built-in pack, unless it has been stored since


class Puzzles(Route):
    _screen = f"{_UI}.puzzles.listing:open_puzzles"


class TodaysPuzzle(Route):
    _screen = f"{_UI}.front:open_todays_puzzle"


class Puzzle(Route):
    _screen = f"{_UI}.puzzles.attempt:open_puzzle"
    link: str = ""  # empty for the ladder's next
    from_ladder: bool = False
    work: Any = None
