"""Which series make one examination. A study UID is a hint only: de-identification can give each series its own."""

import re
from collections.abc import Callable, Hashable
from pathlib import Path

from gliomask.core.grouping import grouped
from gliomask.io.dates import DATE_IN_NAME
from gliomask.io.dicom.series import Series
from gliomask.io.roles.judge import roles_of
from gliomask.io.roles.words import roles_in_description

Study = list[Series]

_PLACEHOLDER = re.compile(r"[\W_0]*((anon|de-?ident|unknown|none|removed|redacted|no.?name|patient$)[a-z]*[\W_0]*)*")


def patient_id(series: Series) -> str:
    """Empty where an anonymiser has left what it gives to everybody."""
    patient = series.header.patient
    return "" if _PLACEHOLDER.fullmatch(patient.lower()) else patient


def parent_folder(series: Series) -> Path:
    """The folder above the series' own."""
    path, member = series.frames[0].file.folder
    return (path / member).parent


def examinations(found: list[Series]) -> list[Study]:
    studies = grouped(found, lambda series: series.study).values()
    return [each for same_day in grouped(studies, _day).values() for each in _within_a_day(same_day)]


def strays(studies: list[Study]) -> list[Study]:
    """Lone series that look like parts of one examination, though no patient and date show it."""
    lone = [study for study in studies if len(study) == 1 and not (patient_id(study[0]) and study[0].header.date)]
    near = grouped(lone, lambda study: (study[0].header.patient, study[0].header.date, parent_folder(study[0])))
    return [study for own in near.values() if len(own) > 1 and not _repeat(own) for study in own]


def _day(study: Study) -> Hashable:
    """What studies share if they show one patient and one date."""
    series = study[0]
    header, folder = series.header, series.frames[0].file.folder
    if patient_id(series) and header.date:
        return header.patient, header.date
    # Without both, the folders must show it: side by side, and named after their sequences or under a date.
    parent = parent_folder(series)
    if len(roles_in_description((folder[0] / folder[1]).name)) < 3 or DATE_IN_NAME.search(parent.name):
        return header.patient, header.date, parent
    return header.patient, header.date, header.study_uid


def _within_a_day(studies: list[Study]) -> list[Study]:
    """Studies that complete each other are one examination. Two that repeat a sequence are two."""
    if len(studies) == 1:
        return studies
    for field in range(3):
        if len({study[0].header.identity[field] for study in studies} - {""}) > 1:
            people = grouped(studies, lambda study: study[0].header.identity)
            return [each for own in people.values() for each in _within_a_day(own)]
    if not _repeat(studies):
        return [_joined(studies)]
    lone = all(len({series.header.series_uid for series in study}) == 1 for study in studies)
    if not lone or len({_protocol(study[0]) for study in studies}) == 1:
        return studies
    signs: list[Callable[[Study], Hashable]] = [
        lambda study: study[0].header.study_time,
        lambda study: parent_folder(study[0]),
    ]
    for sign in signs:
        groups = grouped(studies, sign).values()
        if len(groups) > 1 and all(len(group) > 1 for group in groups):
            return [_joined(group) for group in groups]
    return [_joined(studies)]


def _repeat(studies: list[Study]) -> bool:
    protocols = [{_protocol(series) for series in study if roles_of(series.evidence)[0]} for study in studies]
    return sum(map(len, protocols)) > len(set().union(*protocols))


def _protocol(series: Series) -> Hashable:
    """The sequence where it is known, and otherwise the description."""
    roles = roles_of(series.evidence)[0]
    return roles if len(roles) == 1 else (series.header.description, series.header.has_agent)


def _joined(studies: list[Study]) -> Study:
    return [series for study in studies for series in study]
