"""Dates as people, scanners and spreadsheets write them."""

import re
from datetime import date, timedelta

from gliomask.core.errors import GliomaskError

DATE_IN_NAME = re.compile(
    r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<gap>[-._]?)(?P<month>0[1-9]|1[0-2])(?P=gap)(?P<day>0[1-9]|[12]\d|3[01])"
    r"(?:[T_-]?\d{6})?(?!\d)"
)
_ORDERS = ("ymd", "dmy", "mdy")
# The starts of the months' names in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    "j[aä]n|ene|gen f[eé][bv] m[aä]r|mrt|mrz|maa a[pbv]r ma[yig]|mei jun|juin|giu jul|juil|lug aug|ao[uû]|ago "
    "se[pt] o[ckut]t nov d[eéi][cz]"
)
_TIME = re.compile(r"(?:T|,? +)\d\d?:\d\d.*$")
_PART = re.compile(r"(\d+)(?:st|nd|rd|th|er)?|([^\W\d_]{3,})")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def written_date(text: str) -> date | None:
    """The first date in a name or a header that is written year first, as in `20240131` or `2024-01-31`."""
    match = DATE_IN_NAME.search(text)
    return _valid(*(match[part] for part in ("year", "month", "day"))) if match else None


class DateColumn:
    """The dates of one column. One cell such as `25/01/2024` settles the order of day and month for all."""

    def __init__(self, cells: list[str]) -> None:
        readings = [found for cell in cells if (found := _readings(cell))]
        self._orders = [order for order in _ORDERS if all(order in each or "" in each for each in readings)]

    def read(self, cell: str) -> date:
        readings = _readings(cell)
        if not readings:
            raise GliomaskError(f"{cell!r} is not a date; write it as year-month-day, such as 2024-01-31")
        dates = sorted({day for order, day in readings.items() if order in (self._orders or _ORDERS) or not order})
        if len(dates) > 1:
            raise GliomaskError(
                f"the date {cell!r} may be {' or '.join(map(str, dates))}, and the other dates do not settle it; "
                "write it as year-month-day"
            )
        return dates[0]


def _readings(cell: str) -> dict[str, date]:
    """The date under each order that gives one. The order is empty where the spelling leaves no choice."""
    text = _WEEKDAY.sub("", _TIME.sub("", " ".join(cell.split())).lower())
    if re.fullmatch(r"[1-6]\d{4}([.,]\d+)?", text):
        return {"": _SPREADSHEET_EPOCH + timedelta(int(text[:5]))}
    if DATE_IN_NAME.match(text) and (day := written_date(text)):
        return {"": day}
    parts = [number or word for number, word in _PART.findall(text)]
    if len(parts) != 3:
        return {}
    named = [index for index, part in enumerate(parts) if not part.isdecimal()]
    for index in named:
        parts[index] = next(
            (str(n) for n, start in enumerate(_MONTHS.split(), 1) if re.match(start, parts[index])), "0"
        )
    if len(parts[0]) == 4 or named or re.match(r"\d+\.", text):
        order = "ymd" if len(parts[0]) == 4 else "mdy" if named == [0] else "dmy"
        if day := _in_order(parts, order):
            return {"": day}
    orders = () if named else _ORDERS if "-" in text and len(parts[2]) < 4 else _ORDERS[1:]
    return {order: day for order in orders if (day := _in_order(parts, order))}


def _in_order(parts: list[str], order: str) -> date | None:
    return _valid(*(parts[order.index(letter)] for letter in "ymd"))


def _valid(year: str, month: str, day: str) -> date | None:
    century = 0 if len(year) > 2 else 1900 if year >= "70" else 2000
    try:
        return date(century + int(year), int(month), int(day)) if len(year) in (2, 4) else None
    except (ValueError, OverflowError):
        return None
