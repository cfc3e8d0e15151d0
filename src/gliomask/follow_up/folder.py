"""`OUT/follow-up`. As with cases, the tables are rebuilt from a file for each patient, so that runs add up."""

import logging
from pathlib import Path

import msgspec

from gliomask.core.errors import GliomaskError, some
from gliomask.core.parsing import parse
from gliomask.follow_up.course import FORMAT_VERSION, Changes, Course, LesionRow, VisitRow
from gliomask.follow_up.heads import HeadCache
from gliomask.follow_up.pages import cohort_page
from gliomask.io.files import read_json, write_json, write_text
from gliomask.io.tables import write_table
from gliomask.store.guards import check_ours
from gliomask.store.place import FOLLOW_UP, PAGE_MARK, patient_page

log = logging.getLogger(__name__)
_MARKS = {"visits.csv": b"patient,case,day,status,", "lesions.csv": b"patient,lesion,region,", "index.html": PAGE_MARK}


class FollowUpFolder:
    def __init__(self, root: Path) -> None:
        """Refuses at once a folder in which someone else's files would be replaced."""
        self._root, self._folder = root, root / FOLLOW_UP
        for name, mark in _MARKS.items():
            check_ours(self._folder / name, mark)
        self.heads = HeadCache(self._folder / ".heads")

    def save(self, course: Course, page: str) -> None:
        path = self._root / patient_page(course.patient)
        check_ours(path, PAGE_MARK)
        before, now = self._read(self._course_file(course.patient)), {visit.case for visit in course.visits}
        if dropped := [visit.case for visit in (before.visits if before else ()) if visit.case not in now]:
            log.warning("patient %s: no longer has %s, which this run was not given", course.patient, some(dropped))
        write_text(path, page)
        write_json(self._course_file(course.patient), msgspec.to_builtins(course))

    def rebuild_tables(self, fresh: list[Course]) -> None:
        """An older course goes if one of its cases now belongs to another patient. Shards take turns."""
        from filelock import FileLock

        owners = {visit.case: course.patient for course in fresh for visit in course.visits}
        self._folder.mkdir(exist_ok=True)
        with FileLock(self._folder / ".lock"):
            courses = []
            for course in filter(None, map(self._read, sorted(self._folder.glob(".courses/*.json")))):
                if all(owners.get(visit.case, course.patient) == course.patient for visit in course.visits):
                    courses.append(course)
                else:
                    (self._root / patient_page(course.patient)).unlink(missing_ok=True)
                    self._course_file(course.patient).unlink(missing_ok=True)
            _write_rows(self._folder / "visits.csv", VisitRow, [row for each in courses for row in each.visits])
            _write_rows(self._folder / "lesions.csv", LesionRow, [row for each in courses for row in each.lesions])
            write_text(self._folder / "index.html", cohort_page(courses))

    def _course_file(self, patient: str) -> Path:
        return self._folder / ".courses" / f"{patient_page(patient).stem}.json"

    def _read(self, path: Path) -> Course | None:
        """None for one that is missing or unreadable: following its patient again makes it anew."""
        try:
            course = parse(Course, read_json(path))
        except GliomaskError:
            return None
        return course if course.format_version == FORMAT_VERSION else None


def _write_rows(path: Path, kind: type[msgspec.Struct], rows: list[VisitRow] | list[LesionRow]) -> None:
    columns = [
        name
        for field in kind.__struct_fields__
        for name in (Changes.__struct_fields__ if field == "changes" else [field])
    ]
    cells = (msgspec.structs.asdict(row) | msgspec.structs.asdict(row.changes) for row in rows)
    write_table(path, columns, ({name: _cell(value) for name, value in row.items()} for row in cells))


def _cell(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value
