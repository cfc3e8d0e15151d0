"""What the plots of a patient and of a cohort show."""

from dataclasses import dataclass
from typing import Any

from gliomask.follow_up.change import GROWTH, SHRINKAGE, Kind
from gliomask.follow_up.course import Course, VisitRow
from gliomask.follow_up.history import History
from gliomask.follow_up.patient import Patient
from gliomask.follow_up.visits import Examination
from gliomask.report.score_page import Axis

Plot = dict[str, Any]
MAX_PERCENT = 200  # A larger change is drawn at this height, with its number.
_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 340, 34, 230
WIDE_RIGHT = 530


@dataclass(frozen=True)
class Point:
    """`growth` and `shrinkage` are the sizes at which this visit would cross a threshold."""

    case: str
    time: float
    value: float
    interval: tuple[float, float] | None = None
    growth: float | None = None
    shrinkage: float | None = None
    crossed: str = "none"


def curves(patient: Patient) -> list[Plot]:
    """The volume of each region, and the product of each that is measured."""
    dated = all(visit.day is not None for visit in patient.visits)
    times = {visit: float(visit.day or 0) if dated else index + 1.0 for index, visit in enumerate(patient.visits)}
    x, plots = Axis.covering(list(times.values()), _LEFT + 12, _RIGHT - 12), []
    for history in dict.fromkeys((*patient.measures.values(), patient.enhancing, patient.whole)):
        kinds: list[Kind] = ["volume", "product"] if history in patient.measures.values() else ["volume"]
        for kind in kinds if history.entries else ():
            points = [_point(patient, history, kind, visit, times[visit]) for visit in history.entries]
            heights = [height for each in points for height in (each.value, each.growth, *(each.interval or ()))]
            title = patient.baseline.segmentation.label_set.title(history.region)
            title += ": volume, ml" if kind == "volume" else ": sum of products, mm²"
            y = Axis.covering([0, *filter(None, heights)], _BOTTOM, _TOP)
            plots.append({"title": title, "points": points, "x": x, "y": y, "unit": "day" if dated else "visit"})
    return plots


def spider(courses: list[Course]) -> Plot:
    """Each patient's change in volume from the baseline."""
    followed = {course.patient: rows for course in courses if len(rows := _since_baseline(course)) > 1}
    dated = all(row.day is not None for rows in followed.values() for row in rows)
    lines = {
        patient: [
            _change(row, (row.day or 0) - (rows[0].day or 0) if dated else index) for index, row in enumerate(rows)
        ]
        for patient, rows in followed.items()
    }
    points = [point for line in lines.values() for point in line]
    x = Axis.covering([0, *(point.time for point in points)], _LEFT, WIDE_RIGHT)
    return {"lines": lines, "x": x, "y": _percent_axis(points), "unit": "days" if dated else "visits"}


def waterfall(courses: list[Course]) -> Plot:
    """Each patient's best change in volume from the baseline, the worst patient first."""
    later = {course.patient: [_change(row, 0) for row in _since_baseline(course)[1:]] for course in courses}
    best = {patient: min(own, key=lambda point: point.value) for patient, own in later.items() if own}
    bars = dict(sorted(best.items(), key=lambda bar: -bar[1].value))
    return {"bars": bars, "y": _percent_axis(list(bars.values())), "step": (WIDE_RIGHT - _LEFT) / max(len(bars), 8)}


def _point(patient: Patient, history: History, kind: Kind, visit: Examination, time: float) -> Point:
    ends = visit.record.volume_intervals_ml.get(history.region) if kind == "volume" else None
    interval = (visit.comparable(history.region, ends[0]), visit.comparable(history.region, ends[1])) if ends else None
    if history not in patient.measures.values():
        return Point(visit.case, time, visit.comparable(history.region, history.volume_at(visit)), interval)
    total = history.totals[visit]
    if patient.measures.get(visit) is not history or visit is patient.baseline:
        return Point(visit.case, time, total.size.of(kind), interval)
    nadir, (crossed, kinds) = total.nadir(kind), total.crossed()
    growth = GROWTH[kind] * nadir.of(kind) if nadir else None
    shrinkage = SHRINKAGE[kind] * total.baseline.of(kind) if total.baseline else None
    return Point(
        visit.case, time, total.size.of(kind), interval, growth, shrinkage, crossed if kind in kinds else "none"
    )


def _since_baseline(course: Course) -> list[VisitRow]:
    return [row for row in course.visits if row.baseline or row.changes.volume_from_baseline_pct is not None]


def _change(row: VisitRow, time: float) -> Point:
    return Point(row.case, time, row.changes.volume_from_baseline_pct or 0.0, crossed=row.crossed or "none")


def _percent_axis(points: list[Point]) -> Axis:
    return Axis.covering([-100, 50, *(min(point.value, MAX_PERCENT) for point in points)], _BOTTOM, _TOP)
