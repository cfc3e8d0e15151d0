"""Which folder's case an image belongs to, where each series has a folder of its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from gliomask.core.grouping import grouped
from gliomask.io.dates import DATE_IN_NAME, written_date
from gliomask.io.images.scans import image_stem
from gliomask.io.roles.names import Reading, is_sequence_name, read_file_name
from gliomask.io.roles.variants import identifying_words, names_visit
from gliomask.io.roles.words import T1_KINDS, Roles

Homes = dict[Path, dict[Path, str]]  # Each folder's images, with the names that they go by.

_WRAPPER = re.compile(r"resources|files|nifti|nii|nrrd|(?:nii|nifti)[_.-]?gz", re.IGNORECASE)
_XNAT_SCAN = re.compile(r"(?:^|/)(?:(?i:scans)/\d[^/]*/resources|SCANS/\d[^/]*)/[^/]+(?:/files)?$")


@dataclass(frozen=True, eq=False)
class _Series:
    """A folder that holds one sequence at most. `top` is that folder or, above wrappers such as `NIFTI`, its own."""

    top: Path
    paths: list[Path]
    xnat: bool

    @property
    def title(self) -> Reading:
        return read_file_name(image_stem(self.top))

    @property
    def reading(self) -> Reading:
        """Of the folder's name if that says what it holds, else of its first file's."""
        return self.title if len(self.title.roles) < 3 else read_file_name(image_stem(self.paths[0]))

    def owner(self) -> tuple[str, ...] | None:
        """What its name says of whose it is. None where that would be a guess."""
        if self.xnat:
            return ()
        if len(self.title.roles) < 3:
            words = identifying_words(DATE_IN_NAME.sub("", self.title.lead))
            return (*(word for word in words if not word.isdecimal()), str(written_date(self.top.name)))
        words, date = identifying_words(self.reading.lead), written_date(self.paths[0].name)
        shown = date or (words and set(words) <= set(identifying_words(self.top.parent.name)))
        return (*words, str(date)) if shown and not names_visit(self.top.name) else None

    def names(self) -> dict[Path, str]:
        return {path: _name(path, self.top, len(self.paths) == 1) for path in self.paths}


def by_home(root: Path, images: Mapping[Path, list[Path]]) -> Homes:
    """The images of each folder under `root`, with those of series' folders moved up to their examination's."""
    homes: Homes = {}
    images = {folder: paths for folder, paths in images.items() if not _is_converted(root, folder)}
    series = [each for folder, paths in images.items() if (each := _as_series(root, folder, paths))]
    moved = {each: home for each in series if (home := _by_sequence_folder(root, each))}
    for parent, siblings in grouped(
        (each for each in series if each not in moved), lambda each: each.top.parent
    ).items():
        home = parent.parent if parent.name.lower() == "scans" and parent != root else parent
        moved |= dict.fromkeys(_of_examinations(siblings), home)
    for each, home in moved.items():
        homes.setdefault(home, {}).update(each.names())
    taken = {each.paths[0] for each in moved}
    for folder, paths in images.items():
        if paths and paths[0] not in taken:
            homes.setdefault(folder, {}).update({path: image_stem(path) for path in paths})
    return dict(sorted(homes.items()))


def _is_converted(root: Path, folder: Path) -> bool:
    """XNAT keeps a scan's NIfTI beside the DICOM that it was made from."""
    own = folder.parent if folder.name == "files" else folder
    return root in own.parents and own.name == "NIFTI" and own.with_name("DICOM").is_dir()


def _as_series(root: Path, folder: Path, paths: list[Path]) -> _Series | None:
    top, xnat = folder, bool(_XNAT_SCAN.search(folder.as_posix()))
    while top != root and (_WRAPPER.fullmatch(top.name) or (xnat and top.parent.name.lower() != "scans")):
        top = top.parent
    if top == root or not paths:
        return None
    readings = [read_file_name(image_stem(path)) for path in (top, *paths)]
    kinds = {_weighting(reading.roles) for reading in readings if 0 < len(reading.roles) < 3}
    enhancement = {reading.roles for reading in readings[1:] if reading.sure}
    return _Series(top, paths, xnat) if len(kinds) < 2 and len(enhancement) < 2 else None


def _weighting(roles: Roles) -> Roles:
    return T1_KINDS if roles <= T1_KINDS else roles


def _by_sequence_folder(root: Path, series: _Series) -> Path | None:
    """The home of `anna/T1/scan.nii`, `T1/anna.nii` and `T1/anna/scan.nii`."""
    top = series.top
    if is_sequence_name(top.name):
        return top.parent
    if top.parent != root and is_sequence_name(top.parent.name):
        own, above = series.reading.roles, read_file_name(top.parent.name).roles
        return top.parent.parent / top.name if own & _weighting(above) else None
    return None


def _of_examinations(siblings: list[_Series]) -> list[_Series]:
    """Those of some folders side by side that show different sequences of one patient, with the labels and maps."""
    owners = grouped((each for each in siblings if each.reading.roles or each.xnat), _Series.owner)
    joined = [
        each
        for owner, own in owners.items()
        if owner is not None
        and (own[0].xnat or len({each.reading.roles for each in own if len(each.reading.roles) < 3}) > 1)
        for each in own
    ]
    return [*joined, *(each for each in siblings if not each.reading.roles and not each.xnat)] if joined else []


def _name(path: Path, top: Path, alone: bool) -> str:
    """The file's own name, or one that has what its folders say."""
    stem = image_stem(path)
    own, title = read_file_name(stem), read_file_name(image_stem(top))
    if is_sequence_name(top.parent.name) and len(title.roles) > 2:
        return stem if own.sure else f"{stem}_{top.parent.name}"
    if is_sequence_name(top.name):
        return stem if own.kind == "labels" or (own.sure and not own.bare) else _joined(own, stem, top.name)
    if len(title.roles) > 2 or (title.roles and not own.roles and (not alone or own.kind == "labels")):
        return stem
    return image_stem(top) if alone else _joined(own, stem, image_stem(top))


def _joined(own: Reading, stem: str, title: str) -> str:
    if own.lead != stem and not own.roles:
        return stem  # Such as `t1_ph` or `t1_mask`.
    return f"{own.stem if own.sure else stem}_{title}".lstrip("_")
