"""What is kept with a saved game though it is no part of its record. No link holds any of it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from carnival.core.setup import COLOURS

T = TypeVar("T")
Texts = tuple[str, ...]
_SEATS = range(len(COLOURS))


class ByLink(NamedTuple):
    """Of a game whose turns travel as links."""

    away: frozenset[int] = frozenset()  # the people's seats that play on other devices
    tag: int = 0  # what tells this game from another on the same deal
    sent: int | None = None  # how many moves others may have seen, which undo therefore keeps
    seen: int | None = None  # how many moves this device has shown, while it lags behind
    forks: Texts = ()  # links that contradict the save, until the player chooses
    newcomer: bool = False  # this device has yet to say which seat is its own

    def unsent(self, moves: int) -> bool:
        """Whether a game of so many moves has gone on since its last link."""
        return self.sent is None or self.sent < moves


class Habits(NamedTuple):
    """How these people like to play. A rematch keeps it."""

    facing: tuple[int, ...] = (0,) * len(_SEATS)  # quarter turns clockwise, 1 to 4; 0 if unchosen
    automatic: bool | None = None  # whether cards are crossed off; None leaves it to the game
    spoken: bool = True
    reminder: bool = False  # whether guesses stay on show
    nudged: frozenset[int] = frozenset()


class Notes(NamedTuple):
    """All but `habits` and who is `away` belongs to one game."""

    habits: Habits = Habits()
    link: ByLink | None = None
    origin: str = ""  # the screen that started it, and that its result leads back to
    reported: bool = False  # whether that screen has been given the result
    after_visit: int | None = None  # the campaign's last visit when it was begun
    daily: str = ""  # a date
    challenge: str = ""  # the link that it was begun from
    rival: str = ""  # the result link that it answers
    league: str = ""  # a key
    plans: tuple[Texts, ...] = ((),) * len(_SEATS)  # each seat's moves in waiting
    guesses: tuple[Texts, ...] = ((),) * len(_SEATS)  # each seat's cards, until they are played
    guided: frozenset[int] = frozenset()  # the turns with help, by the count of moves before each
    error: str = ""  # a traceback, in a bug report

    @property
    def away(self) -> frozenset[int]:
        return self.link.away if self.link else frozenset()

    def for_rematch(self, *, same_origin: bool = False) -> "Notes":
        link = self.link and ByLink(self.link.away)
        return Notes(self.habits, link, self.origin if same_origin else "")

    def with_habits(self, **changes: Any) -> "Notes":
        return self._replace(habits=self.habits._replace(**changes))

    def with_link(self, **changes: Any) -> "Notes":
        return self._replace(link=(self.link or ByLink())._replace(**changes))

    def with_facing(self, seat: int, quarters: int) -> "Notes":
        return self.with_habits(facing=_put(self.habits.facing, seat, quarters % 4 or 4))

    def with_plan(self, seat: int, moves: Iterable[str]) -> "Notes":
        return self._replace(plans=_put(self.plans, seat, tuple(moves)))

    def with_guess(self, seat: int, cards: Iterable[str]) -> "Notes":
        return self._replace(guesses=_put(self.guesses, seat, tuple(cards)))


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def notes_json(notes: Notes) -> dict[str, str]:
    """As saves and exports hold them: texts, and nothing for a default."""
    if notes == NO_NOTES:
        return {}
    habits, link = notes.habits, notes.link or ByLink()
    values: dict[str, object] = {
        "from": notes.origin,
        "reported": notes.reported and "yes",
        "after-visit": notes.after_visit,
        "daily": notes.daily,
        "challenge": notes.challenge,
        "rival": notes.rival,
        "league": notes.league,
        "guided": _listed(notes.guided),
        "error": notes.error,
        "crossing": {True: "automatic", False: "tap", None: ""}[habits.automatic],
        "voice": not habits.spoken and "off",
        "reminder": habits.reminder and "on",
        "away": notes.link and (_listed(link.away) or "none"),
        "tag": notes.link and link.tag,
        "sent": link.sent,
        "seen": link.seen,
        "forks": " ".join(link.forks),
        "newcomer": link.newcomer and "yes",
    }
    for seat in _SEATS:
        values[f"facing-{seat}"] = habits.facing[seat] or None
        values[f"nudge-{seat}"] = seat in habits.nudged and "on"
        values[f"plan-{seat}"] = ";".join(notes.plans[seat])
        values[f"guess-{seat}"] = " ".join(notes.guesses[seat])
    return {key: str(value) for key, value in values.items() if value or type(value) is int}


def read_notes(texts: Mapping[str, str]) -> Notes:
    """A text that makes no sense reads as the default."""
    if not texts:
        return NO_NOTES

    def text(key: str) -> str:
        return texts.get(key, "")

    link = ByLink(
        _numbers(text("away")).intersection(_SEATS),
        _number(text("tag")) or 0,
        _number(text("sent")),
        _number(text("seen")),
        tuple(text("forks").split()),
        bool(text("newcomer")),
    )
    habits = Habits(
        tuple((_number(text(f"facing-{seat}")) or 0) % 5 for seat in _SEATS),
        {"automatic": True, "tap": False}.get(text("crossing")),
        text("voice") != "off",
        text("reminder") == "on",
        frozenset(seat for seat in _SEATS if text(f"nudge-{seat}") == "on"),
    )
    return Notes(
        habits,
        link if "away" in texts else None,
        text("from"),
        "reported" in texts,
        _number(text("after-visit")),
        text("daily"),
        text("challenge"),
        text("rival"),
        text("league"),
        tuple(tuple(filter(None, text(f"plan-{seat}").split(";"))) for seat in _SEATS),
        tuple(tuple(text(f"guess-{seat}").split()) for seat in _SEATS),
        _numbers(text("guided")),
        text("error"),
    )


def _listed(numbers: Iterable[int]) -> str:
    return ",".join(map(str, sorted(numbers)))


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None


def _numbers(text: str) -> frozenset[int]:
    return frozenset(number for number in map(_number, text.split(",")) if number is not None)


NO_NOTES = Notes()
