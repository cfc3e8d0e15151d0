"""`gliomask track`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from gliomask.cli import segment
from gliomask.cli.terminal import format_rows, progress_bars, say, show

if TYPE_CHECKING:
    from gliomask.follow_up.course import VisitRow

_HEADINGS = ("patient", "case", "day", "measure", "ml", "from baseline", "from nadir", "product, mm²", "new", "crossed")


def add_arguments(parser: ArgumentParser) -> None:
    segment.add_arguments(parser)
    parser.usage = "%(prog)s INPUT... -o OUT [options]"


def run(args: Namespace) -> int:
    """Segment each patient's visits, and measure what has changed."""
    if args.dry_run:
        return segment.show_plans(args)
    arguments = segment.cohort_arguments(args)
    from gliomask.core.record import NOTICE
    from gliomask.follow_up.tracking import track

    with progress_bars() as progress:
        tracking = track(**arguments, progress=progress)
    segment.say_notes([each for each in tracking.outcomes if each.status != "failed"])
    visits = [visit for course in tracking.patients for visit in course.visits]
    show(format_rows([_HEADINGS, *map(_cells, visits)]))
    say(f"Open {args.output / 'follow-up' / 'index.html'}. These are sizes, and no response categories. {NOTICE}")
    return int(any(visit.status != "ok" for visit in visits) or any(each.errors for each in tracking.outcomes))


def _cells(visit: "VisitRow") -> list[str]:
    numbers = (
        (visit.volume_ml, "{:.1f}"),
        (visit.changes.volume_from_baseline_pct, "{:+.0f}%"),
        (visit.changes.volume_from_nadir_pct, "{:+.0f}%"),
        (visit.product_mm2, "{:.0f}"),
        (visit.new_lesions, "{}"),
    )
    shown = ["-" if number is None else form.format(number) for number, form in numbers]
    day = "-" if visit.day is None else str(visit.day)
    return [visit.patient, visit.case, day, visit.measure or "-", *shown, visit.crossed or visit.status]
