"""The daily challenge: today's deal, the streak, and a summary that gives nothing away."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from carnival.core.match import Match
from carnival.formats.links import challenge_link
from carnival.games.grand import about
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.daily.deal import daily_setup, streak_of
from carnival.text import Text, dates, joined, msg, plural
from carnival.web.actions import Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, icon, page
from carnival.web.play.starting import taken_up
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action


class Play(Action):
    pass


class Copy(Action):
    pass


class Share(Action):
    pass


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


def game_finished(fx: Effects, match: Match, notes: Mapping[str, str]) -> None:
    from carnival.games.grand.cities import city_named

    player, shelf = match.result().players[0], fx.profile.shelf("daily")
    if player.solo and "daily" in notes and shelf.get(notes["daily"]) is None:
        rows = city_named(match.setup.options.city, match.setup.edition).thresholds
        met = [row.lines[0] not in player.solo.missed for row in rows]
        shelf.put(
            notes["daily"], Entry(player.total, player.solo.title, met, match.hints)._asdict()
        )


def summary(day: int, entry: Entry, streak: int) -> Text:
    marks = "".join("★" if met else "☆" for met in entry.met)
    hints = plural("{count} hint", "{count} hints", entry.hints) if entry.hints else ""
    city = about.title("grand", daily_setup(day).options)
    days = plural("{count} day in a row", "{count} days in a row", streak)
    lines = (
        msg("Carnival daily, {day}: {city}", day=dates.in_words(day), city=city),
        joined((marks, entry.title)),
        joined((about.points(entry.total), hints, days), ", "),
    )
    return joined(lines, "\n")


class DailyScreen(NamedTuple):
    today: int
    begun: bool
    week: tuple[bool, ...]
    streak: int
    summary: Text
    can_share: bool

    @property
    def route(self) -> routes.Daily:
        return routes.Daily()

    def view(self) -> Page:
        title, options = msg("Daily challenge"), daily_setup(self.today).options
        rule = msg(
            "Everyone gets this same deal today: alone, on Normal. "
            "Your first finished game is the one that counts."
        )
        deal = h.section["card"](
            h.p["eyebrow"](dates.weekday(self.today), " ", dates.in_words(self.today)),
            h.h2["daily-city"](about.title("grand", options)),
            h.p(rule),
            self._play_button(),
        )
        body = h.div["daily"](
            h.div["daily-poster"](poster(options.city)),
            h.div["stack"](deal, self._summary_card(), self._week()),
        )
        return Page("daily", page(title, body), title)

    def _play_button(self) -> Html:
        if self.week[-1] and not self.begun:
            return button(msg("Play it again for fun"), Play(), icon_name="rotate", forward=True)
        label = msg("Resume") if self.begun else msg("Play")
        return button(label, Play(), "big primary", icon_name="play", forward=True)

    def _summary_card(self) -> Child:
        ways = h.div["row"](
            button(msg("Copy summary"), Copy(), "gold", icon_name="copy"),
            self.can_share and button(msg("Share…"), Share(), icon_name="share"),
        )
        said = h.p["daily-summary"](self.summary), ways
        return self.summary and card(msg("Today’s result"), said)

    def _week(self) -> Html:
        days = (
            h.li["done" if done else ""](
                h.span["punch"](done and icon("star")),
                dates.weekday(day, short=True),
                h.span["unseen"](": ", msg("finished") if done else msg("not played")),
            )
            for day, done in enumerate(self.week, self.today - 6)
        )
        title = plural("{count} day in a row", "{count} days in a row", self.streak)
        return card(title if self.streak else msg("Start a streak"), h.ol["week plain"](days))

    def update(self, action: Action, fx: Effects) -> "DailyScreen | None":
        setup = daily_setup(self.today)
        match action:
            case Refreshed():
                return open_daily(self.route, fx)
            case Play():
                fx.nav.restart(taken_up(fx, setup, "daily", dates.iso(self.today)))
            case Copy():
                url = fx.files.url(challenge_link(setup))
                fx.files.copy(joined((self.summary, url), "\n"), msg("Summary copied."))
            case Share():
                fx.files.share(self.summary, fx.files.url(challenge_link(setup)))
            case _:
                return None
        return self


def open_daily(route: routes.Daily, fx: Effects) -> DailyScreen:
    today, days = fx.env.today(), fx.profile.shelf("daily")
    entry, streak = read_entry(days.get(dates.iso(today))), streak_of(days, today)[0]
    return DailyScreen(
        today,
        any(g.notes.get("daily") == dates.iso(today) for g in fx.profile.library.playing()),
        tuple(days.get(dates.iso(day)) is not None for day in range(today - 6, today + 1)),
        streak,
        summary(today, entry, streak) if entry else "",
        fx.files.can_share(),
    )
