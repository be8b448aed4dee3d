"""The daily challenge: a day's deal and its summary, the streak, and the calendar."""

from typing import NamedTuple

from carnival.formats.links import challenge_link
from carnival.games.grand import about
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.daily.calendar import BEGUN, Calendar, Day, Month
from carnival.games.grand.ui.daily.deal import (
    ON_TIME,
    PAST,
    SHAPE,
    daily_setup,
    notes_of,
    streak_of,
)
from carnival.games.grand.ui.daily.results import summary_of
from carnival.text import Text, dates, joined, msg, plural
from carnival.web.actions import Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, page
from carnival.web.play.starting import taken_up
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

RULE = msg("Everyone gets this deal today: alone, on Normal. Your first finished game counts.")
LATE_RULE = msg("A past day’s deal is for fun. It does not count for your streak.")
BEGUN_RULE = msg("You began this on its day, so it still counts for your streak.")


class Play(Action):
    pass


class Copy(Action):
    pass


class Share(Action):
    pass


class DailyScreen(NamedTuple):
    route: routes.Daily
    calendar: Calendar
    begun: str  # the note "from" of the chosen day's game in progress
    streak: int
    summary: Text
    summary_day: int  # yesterday's stays on show until today has its own
    can_share: bool

    def view(self) -> Page:
        title, day = msg("Daily challenge"), self.calendar.chosen
        options, done = daily_setup(day).options, bool(self.summary) and self.summary_day == day
        rule = BEGUN_RULE if self.begun == ON_TIME else LATE_RULE
        is_today = day == self.calendar.today
        back = button(msg("Today"), Day(self.calendar.today), icon_name="calendar")
        words = h.div["daily-words"](
            h.p["eyebrow"](dates.in_words(day)),
            h.h2["daily-city"](about.title("grand", options)),
            not done and h.p(RULE if is_today else rule),
        )
        deal = h.section["card daily-deal"](
            h.div["daily-poster"](poster(options.city)),
            words,
        )
        run = plural("{count} day in a row", "{count} days in a row", self.streak)
        month = card(run if self.streak else msg("Start a streak"), self.calendar.view(), "month")
        body = h.div["daily"](h.div["stack"](deal, self._summary_card()), month)
        return Page(
            "daily",
            page(title, body, buttons=(not is_today and back, self._play_button(done))),
            title,
        )

    def _play_button(self, done: bool) -> Html:
        if done and not self.begun:
            return button(msg("Play it again for fun"), Play(), icon_name="rotate", forward=True)
        label = msg("Resume") if self.begun else msg("Play")
        return button(label, Play(), "big primary start", icon_name="play", forward=True)

    def _summary_card(self) -> Child:
        titles = {0: msg("Today’s result"), 1: msg("Yesterday’s result")}
        title = titles.get(self.calendar.today - self.summary_day, msg("Result"))
        ways = h.div["row"](
            button(msg("Copy summary"), Copy(), "gold", icon_name="copy"),
            self.can_share and button(msg("Share…"), Share(), icon_name="share"),
        )
        return self.summary and card(title, (h.p["daily-summary"](self.summary), ways))

    def update(self, action: Action, fx: Effects) -> "DailyScreen | None":
        day = self.calendar.chosen
        match action:
            case Refreshed():
                return open_daily(self.route, fx)
            case Day(chosen):
                return open_daily(routes.Daily(chosen), fx)
            case Month(first):
                return open_daily(routes.Daily(self.route.day, first), fx)
            case Play():
                # The date on show, which midnight may have overtaken since it was painted.
                notes = notes_of(day, fx.env.today())
                fx.nav.restart(taken_up(fx, daily_setup(day), "daily", notes["daily"], notes))
            case Copy():
                fx.files.copy(joined((self.summary, self._url(fx)), "\n"), msg("Summary copied."))
            case Share():
                fx.files.share(self.summary, self._url(fx))
            case _:
                return None
        return self

    def _url(self, fx: Effects) -> str:
        return fx.files.url(challenge_link(daily_setup(self.summary_day)))


def open_daily(route: routes.Daily, fx: Effects) -> DailyScreen:
    profile, today = fx.profile, fx.env.today()
    day = min(route.day or today, today)
    days = dates.month_of(route.month or day)
    route = routes.Daily(0 if day == today else day, route.month)  # today moves on at midnight
    begun = {
        game.notes.get("daily"): game.notes.get("from", "") for game in profile.games.playing()
    }
    marks = {each: BEGUN for each in days if dates.iso(each) in begun}
    for kind in (PAST, ON_TIME):
        results = profile.items(kind, SHAPE)
        marks |= {each: kind for each in days if results.get(dates.iso(each)) is not None}
    told = day - 1 if day == today and not summary_of(profile, day) else day
    return DailyScreen(
        route,
        Calendar(days, marks, day, today),
        begun.get(dates.iso(day), ""),
        streak_of(profile.items(ON_TIME, SHAPE), today)[0],
        summary_of(profile, told),
        told,
        fx.files.can_share(),
    )
