"""Calendar days, counted from 1970."""

import datetime
import time

from carnival.text.message import Message, msg, msg_in

DAY = 86400
_EPOCH = datetime.date(1970, 1, 1)
MONTHS = (
    msg("January"),
    msg("February"),
    msg("March"),
    msg("April"),
    msg("May"),
    msg("June"),
    msg("July"),
    msg("August"),
    msg("September"),
    msg("October"),
    msg("November"),
    msg("December"),
)
_WEEKDAYS = (
    (msg("Monday"), msg_in("weekday", "Mon")),
    (msg("Tuesday"), msg_in("weekday", "Tue")),
    (msg("Wednesday"), msg_in("weekday", "Wed")),
    (msg("Thursday"), msg_in("weekday", "Thu")),
    (msg("Friday"), msg_in("weekday", "Fri")),
    (msg("Saturday"), msg_in("weekday", "Sat")),
    (msg("Sunday"), msg_in("weekday", "Sun")),
)


def iso(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * DAY))


def from_iso(text: str) -> int | None:
    try:
        return (datetime.date.fromisoformat(text) - _EPOCH).days
    except ValueError:
        return None


def month_of(day: int) -> range:
    first = day + 1 - time.gmtime(day * DAY).tm_mday
    return range(first, first + 32 - time.gmtime((first + 31) * DAY).tm_mday)


def month_in_words(day: int) -> Message:
    date = time.gmtime(day * DAY)
    return msg("{month} {year}", month=MONTHS[date.tm_mon - 1], year=str(date.tm_year))


def weekday(day: int, *, short: bool = False) -> Message:
    return _WEEKDAYS[time.gmtime(day * DAY).tm_wday][short]


def in_words(day: int) -> Message:
    date = time.gmtime(day * DAY)
    month, year = MONTHS[date.tm_mon - 1], str(date.tm_year)
    if date.tm_mday == 1:  # French writes this day alone as an ordinal
        return msg_in("date", "1 {month} {year}", month=month, year=year)
    return msg("{day} {month} {year}", day=date.tm_mday, month=month, year=year)


def since(day: int, today: int) -> Message:
    if 1 < today - day < 7:
        return weekday(day)
    return {0: msg("Today"), 1: msg("Yesterday")}.get(today - day) or in_words(max(day, 0))
