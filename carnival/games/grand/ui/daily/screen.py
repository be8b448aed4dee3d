"""The daily challenge: a day's deal and its summary, the streak, and a month to choose from."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.formats.links import challenge_link
from carnival.games.grand import about
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.daily import deal
from carnival.games.grand.ui.daily.deal import ON_TIME, PAST, STAKES, daily_setup, result_of
from carnival.text import Text, dates, joined, msg
from carnival.web.actions import Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, control, icon, icon_button, page
from carnival.web.play.game_ui import visit_of
from carnival.web.play.starting import take_up
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

RULE = msg("Everyone gets this deal today: alone, on Normal. Your first finished game counts.")
_MONDAY = 4  # the first of 1970
BEGUN = "begun"
_MARKS = {
    ON_TIME: ("star", msg("Finished on the day")),
    PAST: ("check", msg("Finished later")),
    BEGUN: ("play", msg("In progress")),
}


class Day(Action):
    day: int


class Month(Action):
    first: int


class Calendar(NamedTuple):
    days: range
    marks: Mapping[int, str]
    chosen: int
    today: int

    def view(self) -> Html:
        days, before = self.days, dates.month_of(self.days.start - 1).start

        def step(sign: str, label: Text, first: int, at_end: bool) -> Html:
            return icon_button(
                sign, label, Month(first), "quiet", disabled=at_end, data_repeat=True
            )

        head = h.div["calendar-head"](
            step("previous", msg("Earlier month"), before, days.start <= 31),
            h.h3(dates.month_in_words(days.start)),
            step("next", msg("Later month"), days.stop, days.stop > max([self.today, *self.marks])),
        )
        weekdays = (dates.weekday(_MONDAY + n, short=True) for n in range(7))
        grid = h.div["calendar-days"](
            (h.span["calendar-weekday"](name, aria_hidden=True) for name in weekdays),
            [h.span()] * ((days.start - _MONDAY) % 7),
            map(self._day, days),
        )
        meanings = (
            h.span[sign](icon(sign), said) for sign, said in (_MARKS[ON_TIME], _MARKS[PAST])
        )
        return h.div["calendar"](head, grid, h.p["calendar-key soft small"](meanings))

    def _day(self, day: int) -> Html:
        number = day - self.days.start + 1
        sign, said = _MARKS.get(self.marks.get(day, ""), ("", ""))
        if day > self.today and not sign:
            return h.span["calendar-day to-come"](number, aria_hidden=True)
        return control(
            (number, sign and icon(sign)),
            Day(day),
            f"calendar-day {sign}".strip(),
            aria_label=joined((dates.in_words(day), said), ": "),
            aria_pressed=day == self.chosen,
            aria_current="date" if day == self.today else None,
        )


class Play(Action):
    pass


class Copy(Action):
    pass


class Share(Action):
    pass


class DailyScreen(NamedTuple):
    route: routes.Daily
    calendar: Calendar
    begun: str  # the origin of the chosen day's game in progress
    streak: int
    summary: Text
    summary_day: int  # yesterday's stays on show until today has its own
    edition: int  # of the summary's game
    can_share: bool

    @property
    def done(self) -> bool:
        return bool(self.summary) and self.summary_day == self.calendar.chosen

    def view(self) -> Page:
        title, day = msg("Daily challenge"), self.calendar.chosen
        options = daily_setup(day).options
        is_today = day == self.calendar.today
        rule = STAKES.get(self.begun) or (RULE if is_today else STAKES[PAST])
        back = button(msg("Today"), Day(self.calendar.today), icon_name="calendar")
        words = h.div["daily-words"](
            h.p["eyebrow"](dates.in_words(day)),
            h.h2["daily-city"](about.title("grand", options)),
            not self.done and h.p(rule),
        )
        billed = h.section["card daily-deal"](h.div["daily-poster"](poster(options.city)), words)
        run = deal.streak_words(self.streak) if self.streak else msg("Start a streak")
        month = card(run, self.calendar.view(), "month")
        body = h.div["daily"](h.div["stack"](billed, self._summary_card()), month)
        buttons = not is_today and back, self._play_button()
        return Page("daily", page(title, body, buttons=buttons), title)

    def _play_button(self) -> Html:
        if self.done and not self.begun:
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
        day, visit = self.calendar.chosen, visit_of(fx)
        match action:
            case Refreshed():
                return open_daily(self.route, fx)
            case Day(chosen):
                return open_daily(routes.Daily(chosen), fx)
            case Month(first):
                return open_daily(routes.Daily(self.route.day, first), fx)
            case Play() if visit.today != self.calendar.today and not self.begun:
                fx.messages.toast(msg("It is a new day, with a new challenge."))
                return open_daily(self.route, fx)
            case Play():
                notes, setup = deal.notes_of(day, visit), daily_setup(day, self.edition * self.done)
                fx.nav.restart(take_up(fx, setup, lambda old: old if old.daily else notes))
            case Copy():
                fx.files.copy(joined((self.summary, self._url(fx)), "\n"), msg("Summary copied."))
            case Share():
                fx.files.share(self.summary, self._url(fx))
            case _:
                return None
        return self

    def _url(self, fx: Effects) -> str:
        setup = daily_setup(self.summary_day, self.edition)
        return fx.files.url(challenge_link(setup, fx.profile.players.me))


def open_daily(route: routes.Daily, fx: Effects) -> DailyScreen:
    visit = visit_of(fx)
    today, days = visit.today, dates.month_of(route.month or route.day or visit.today)
    begun = {game.notes.daily: game.notes.origin for game in visit.playing}
    marks = {each: BEGUN for each in (*days, route.day) if dates.iso(each) in begun}
    for kind in (PAST, ON_TIME):
        marks |= {each: kind for each in (*days, route.day) if deal.finished(visit, each, (kind,))}
    # A day to come is open only once a friend, whose date is ahead, has sent its deal.
    known = 0 < route.day <= (today + deal.AHEAD if route.day in marks else today)
    day = route.day if known else today
    told = day - 1 if day == today and not result_of(visit, day) else day
    result = result_of(visit, told)
    return DailyScreen(
        routes.Daily(0 if day == today else day, route.month),  # today moves on at midnight
        Calendar(days, marks, day, today),
        begun.get(dates.iso(day), ""),
        deal.streak_of(visit),
        deal.summary_of(visit, told),
        told,
        result.edition if result else 0,
        fx.files.can_share(),
    )
