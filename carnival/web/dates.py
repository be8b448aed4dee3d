"""Calendar days, counted from 1970, without importing `datetime`."""

import time

DAY = 86400
_MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
_WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


def iso(day: int) -> str:
    date = time.gmtime(day * DAY)
    return f"{date.tm_year:04}-{date.tm_mon:02}-{date.tm_mday:02}"


def weekday(day: int) -> str:
    return _WEEKDAYS[time.gmtime(day * DAY).tm_wday]


def in_words(day: int) -> str:
    date = time.gmtime(day * DAY)
    return f"{date.tm_mday} {_MONTHS[date.tm_mon - 1]} {date.tm_year}"


def since(day: int, today: int) -> str:
    if 1 < today - day < 7:
        return weekday(day)
    return {0: "Today", 1: "Yesterday"}.get(today - day) or in_words(max(day, 0))
