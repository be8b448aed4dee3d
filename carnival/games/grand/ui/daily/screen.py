"""The daily challenge: today's deal, the streak, and a summary that gives nothing away."""

from typing import TYPE_CHECKING, Any, NamedTuple

from carnival.core.match import Match
from carnival.formats.links import challenge_link
from carnival.registry import about
from carnival.text import dates
from carnival.web.html.widgets import button, card, escape, icon, page, plural
from carnival.web.screen import Screen
from carnival.web.screens.daily_deal import daily_setup, streak_of
from carnival.web.screens.links import take_up

if TYPE_CHECKING:
    from carnival.web.app import App


class Entry(NamedTuple):
    """The first finished try at a day's deal."""

    total: int
    title: str
    met: list[bool]
    hints: int


def read_entry(value: Any) -> Entry | None:
    try:
        entry = Entry(**value)
    except TypeError:
        return None
    return entry if tuple(map(type, entry)) == (int, str, list, int) else None


def game_finished(app: "App", match: Match, notes: dict[str, str]) -> None:
    from carnival.games.grand.cities import city_named

    player, shelf = match.result().players[0], app.shelf("daily")
    if player.solo and "daily" in notes and shelf.get(notes["daily"]) is None:
        rows = city_named(match.setup.options.city).thresholds
        met = [row.lines[0] not in player.solo.missed for row in rows]
        shelf.put(
            notes["daily"], Entry(player.total, player.solo.title, met, match.hints)._asdict()
        )


def summary(day: int, entry: Entry, streak: int) -> str:
    marks = "".join("★" if met else "☆" for met in entry.met)
    hints = f", {plural(entry.hints, 'hint')}" if entry.hints else ""
    city = about("grand").title("grand", daily_setup(day).options)
    return (
        f"Carnival daily, {dates.in_words(day)}: {city}\n"
        f"{marks} {entry.title}\n"
        f"{str(about('grand').points(entry.total))}{hints}, {plural(streak, 'day')} in a row"
    )


class Daily(Screen):
    name = route = "daily"
    title = "Daily challenge"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app
        self.shelf = app.shelf("daily")

    def view(self) -> str:
        from carnival.games.grand.ui.board.posters import poster

        today = self.app.today()
        options = daily_setup(today).options
        deal = (
            f'<p class="eyebrow">{dates.weekday(today)} {dates.in_words(today)}</p>'
            f'<h2 class="daily-city">{about("grand").title("grand", options)}</h2>'
            "<p>Everyone gets this same deal today: alone, on Normal. "
            f"Your first finished game is the one that counts.</p>{self._play_button(today)}"
        )
        cards = f'<section class="card">{deal}</section>{self._summary_card()}{self._week(today)}'
        return page(
            self.title,
            f'<div class="daily"><div class="daily-poster">{poster(options.city)}</div>'
            f'<div class="stack">{cards}</div></div>',
        )

    def _play_button(self, today: int) -> str:
        if any(g.notes.get("daily") == dates.iso(today) for g in self.app.library.playing()):
            return button("Resume", "play", "big primary", icon_name="play", forward=True)
        if self.shelf.get(dates.iso(today)) is not None:
            return button("Play it again for fun", "play", icon_name="rotate", forward=True)
        return button("Play", "play", "big primary", icon_name="play", forward=True)

    def _summary(self) -> str:
        today = self.app.today()
        entry = read_entry(self.shelf.get(dates.iso(today)))
        return summary(today, entry, streak_of(self.shelf, today)[0]) if entry else ""

    def _summary_card(self) -> str:
        if not (text := self._summary()):
            return ""
        ways = button("Copy summary", "copy", "gold", icon_name="copy")
        if self.app.device.outbox.can_share():
            ways += button("Share…", "share", icon_name="share")
        said = f'<p class="daily-summary">{escape(text)}</p><div class="row">{ways}</div>'
        return card("Today’s result", said)

    def _week(self, today: int) -> str:
        days = []
        for day in range(today - 6, today + 1):
            done = self.shelf.get(dates.iso(day)) is not None
            days.append(
                f'<li class="{"done" if done else ""}"><span class="punch">'
                f"{icon('star') if done else ''}</span>{dates.weekday(day, short=True)}"
                f'<span class="unseen">: {"finished" if done else "not played"}</span></li>'
            )
        streak = streak_of(self.shelf, today)[0]
        title = f"{plural(streak, 'day')} in a row" if streak else "Start a streak"
        return card(title, f'<ol class="week plain">{"".join(days)}</ol>')

    def _url(self) -> str:
        return self.app.device.page.site_url() + challenge_link(daily_setup(self.app.today()))

    def on_play(self, _: str) -> None:
        today = self.app.today()
        take_up(self.app, daily_setup(today), "daily", dates.iso(today))

    def on_copy(self, _: str) -> None:
        self.app.copy(f"{self._summary()}\n{self._url()}", "Summary")

    def on_share(self, _: str) -> None:
        self.app.device.outbox.share(self._summary(), self._url())


def open_screen(app: "App", _: str) -> Screen:
    return Daily(app)
