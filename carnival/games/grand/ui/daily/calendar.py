"""A month of daily challenges to choose from."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.games.grand.ui.daily.deal import ON_TIME, PAST
from carnival.text import dates, joined, msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import control, icon, icon_button
from carnival.web.values import Action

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
        days, before = self.days, Month(dates.month_of(self.days.start - 1).start)
        earliest, latest = days.start <= 31, days.stop > max([self.today, *self.marks])
        head = h.div["calendar-head"](
            icon_button("previous", msg("Earlier month"), before, "quiet", **_step(earliest)),
            h.h3(dates.month_in_words(days.start)),
            icon_button("next", msg("Later month"), Month(days.stop), "quiet", **_step(latest)),
        )
        weekdays = (dates.weekday(_MONDAY + n, short=True) for n in range(7))
        grid = h.div["calendar-days"](
            (h.span["calendar-weekday"](name, aria_hidden=True) for name in weekdays),
            [h.span()] * ((days.start - _MONDAY) % 7),
            map(self._day, days),
        )
        key = h.p["calendar-key soft small"](
            h.span[_MARKS[mark][0]](icon(_MARKS[mark][0]), _MARKS[mark][1])
            for mark in (ON_TIME, PAST)
        )
        return h.div["calendar"](head, grid, key)

    def _day(self, day: int) -> Html:
        number, (sign, said) = (
            day - self.days.start + 1,
            _MARKS.get(self.marks.get(day, ""), ("", "")),
        )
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


def _step(at_end: bool) -> dict[str, bool]:
    return {"disabled": at_end, "data_repeat": True}
