"""Time zones, hours and dates as people type them."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from rules.basics import limits
from rules.basics.expression import DASHES
from rules.basics.names import find
from rules.basics.refusal import Refusal

LONGEST_ABSENCE = 365
NONE = ("", "off", "none", "no", "aus", "nein", "keine", "back", "zurück", "0")

_NEAR = {"today": 0, "heute": 0, "tomorrow": 1, "morgen": 1, "übermorgen": 2}
_WEEKDAYS = (
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    *("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag"),
)
_PLACES = {
    "Europe/Berlin": ("Deutschland", "Germany", "München", "Hamburg", "Köln", "MEZ", "MESZ", "CET", "CEST"),
    "Europe/Vienna": ("Wien", "Österreich", "Austria"),
    "Europe/Zurich": ("Schweiz", "Switzerland", "Bern"),
    "UTC": ("GMT",),
    "Europe/London": ("UK", "England"),
    "America/New_York": ("EST", "EDT", "Eastern"),
    "Asia/Kolkata": ("India", "Indien"),
    "America/Los_Angeles": ("PST", "PDT"),
}
"""What people say that the zone database does not list."""
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?(00|30|45))?")
_HOUR = r"([0-9]{1,2})(?:[:.]([0-5][0-9]))? ?(am|pm|uhr|h)?"
_HOURS = re.compile(rf"{_HOUR} ?(?:-|to|bis) ?{_HOUR}")
_SPAN = re.compile(r"([0-9]{1,4}) ?(?:(d|days?|t|tage?n?)|w|weeks?|wochen?)")
_ISO = re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2})")
_DOTTED = re.compile(r"(?P<day>[0-9]{1,2})\. ?(?P<month>[0-9]{1,2})(?:\. ?(?P<year>[0-9]{4}|[0-9]{2})?)?")


def tidy(typed: str) -> str:
    return " ".join(typed[: limits.EXPRESSION].translate(DASHES).lower().split())


@cache
def zones() -> dict[str, str]:
    """By the name that is offered. The `Etc` zones are left out, for their signs run backwards."""
    listed = files("tzdata").joinpath("zones").read_text("ascii").split()
    cities = {each.replace("_", " "): each for each in listed if each == "UTC" or ("/" in each and each[:4] != "Etc/")}
    return {place: key for key, places in _PLACES.items() for place in places} | cities


def zone(typed: str) -> str:
    """A key of the zone database, or an offset such as `UTC+5:30`."""
    if (offset := _OFFSET.fullmatch(tidy(typed))) and -12 <= int(offset[1] + offset[2]) <= 14:
        minutes = "" if offset[3] in (None, "00") else f":{offset[3]}"
        return f"UTC{offset[1]}{int(offset[2])}{minutes}"
    return zones()[find(typed[: limits.EXPRESSION].replace("_", " "), zones(), "unknown-zone")]


def zone_info(key: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(key.lower()):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(span if offset[1] == "+" else -span)
    return ZoneInfo(key or "UTC")


def zone_name(key: str) -> str:
    return key.replace("_", " ")


def quiet_hours(typed: str) -> tuple[int, int] | None:
    if tidy(typed) in NONE:
        return None
    if found := _HOURS.fullmatch(tidy(typed)):
        start, end = _minutes(*found.group(1, 2, 3)), _minutes(*found.group(4, 5, 6))
        if max(start, end) <= 24 * 60 and (end - start) % (24 * 60):
            return start % (24 * 60), end % (24 * 60)
    raise Refusal("bad-hours", typed=typed[: limits.EXPRESSION])


def write_hours(quiet: tuple[int, int] | None) -> str:
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet or ())


def absence_end(typed: str, now: float, where: tzinfo) -> float:
    """A date lasts to its end."""
    text, today = tidy(typed), datetime.fromtimestamp(now, where)
    if span := _SPAN.fullmatch(text):
        end = today + timedelta(days=int(span[1]) * (1 if span[2] else 7))
    else:
        end = datetime.combine(_date(text, today.date()), time.max, where)
    if not today < end <= today + timedelta(days=LONGEST_ABSENCE + 1):
        raise Refusal("date-out-of-range", limit=LONGEST_ABSENCE)
    return end.timestamp()


def _minutes(hour: str, minute: str | None, suffix: str | None) -> int:
    hours = int(hour) % 12 + 12 * (suffix == "pm") if suffix in ("am", "pm") and int(hour) <= 12 else int(hour)
    return 60 * hours + int(minute or 0)


def _date(text: str, today: date) -> date:
    """01/02 is not read, since it means two different days to the people at one table."""
    if text in _NEAR:
        return today + timedelta(days=_NEAR[text])
    if text in _WEEKDAYS:
        return today + timedelta(days=(_WEEKDAYS.index(text) - today.weekday() - 1) % 7 + 1)
    if not (found := _ISO.fullmatch(text) or _DOTTED.fullmatch(text)):
        raise Refusal("bad-date", typed=text)
    month, day = int(found["month"]), int(found["day"])
    year = int(found["year"] or today.year + ((month, day) < (today.month, today.day)))
    try:
        return date(year + 2000 * (year < 100), month, day)
    except ValueError:
        raise Refusal("bad-date", typed=text) from None
