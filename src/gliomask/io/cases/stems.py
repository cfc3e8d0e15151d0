"""Splitting the scans of one folder into examinations, by their names."""

import re
from collections.abc import Callable

from gliomask.core.grouping import grouped
from gliomask.io.cases.image_files import CONVERTED, ImageFile
from gliomask.io.dates import DATE_IN_NAME, written_date
from gliomask.io.roles.variants import identifying_words, without_processing

Key = tuple[str, ...]


def split_by_case(files: list[ImageFile]) -> list[list[ImageFile]]:
    """A folder holds several cases where its names give several dates, or one sequence under several stems."""
    if not any(file.roles for file in files):
        return []
    telling = [file for file in files if file.tells_sequence]
    dated = len({written_date(file.name) for file in telling} - {None}) > 1
    if len({file.roles for file in telling}) == len(telling) and not dated:
        return [files]
    keys = [whole_key, *[_folder_key] * _numbers_differ(telling), leading_key]
    for key in keys:
        if len(_full(telling, key)) > 1:
            return _split(files, key)
    if dated:
        return _split(files, leading_key)
    # One scan each of many patients: the same sequence under names that differ in their numbers alone.
    patterns = {(re.sub(r"\d+", "", " ".join(whole_key(file))), file.roles) for file in telling}
    return _split(files, whole_key) if len(patterns) == 1 and not _is_one_conversion(telling) else [files]


def whole_key(file: ImageFile) -> Key:
    """All that a name says of whose scan it is."""
    reading = file.reading
    return identifying_words(reading.stem, keep_contrast=file.siblings or reading.kind == "labels")


def leading_key(file: ImageFile) -> Key:
    """Its date and the words before its sequence. The rest is then taken for the series' number and protocol."""
    time = DATE_IN_NAME.search(file.name)
    return (time[0] if time else "", *identifying_words(DATE_IN_NAME.sub("", file.reading.lead)))


def _folder_key(file: ImageFile) -> Key:
    """dcm2niix starts a name with its folder's, and the protocol's own words may follow before the sequence."""
    time, *words = leading_key(file)
    lead = CONVERTED.split(file.name)[0].casefold()
    return (time, *words[:1], *(word for word in words[1:] if word in lead and re.search(r"\d", word)))


def _numbers_differ(files: list[ImageFile]) -> bool:
    """Whether dcm2niix named all files, and no two series that share a folder's key share their number."""
    matches = {file: match for file in files if (match := CONVERTED.search(file.name))}
    series = grouped(matches, lambda file: (_folder_key(file), matches[file]["number"]))
    return len(matches) == len(files) and all(len(set(map(leading_key, own))) == 1 for own in series.values())


def _is_one_conversion(files: list[ImageFile]) -> bool:
    """Whether the numbers in the names are those of one examination's series."""
    if all(file.sidecar.series_number in without_processing(file.name) for file in files):
        return len({file.sidecar.series_number for file in files}) == len(files)
    return all(CONVERTED.search(file.name) for file in files) and len(set(map(_folder_key, files))) == 1


def are_interchangeable(files: list[ImageFile]) -> bool:
    """Whether some scans are so plainly one patient's that the better may be taken without asking."""
    apart = len({file.path.parent for file in files}) > 1  # Their folders have been found to belong together.
    return apart or len(set(map(leading_key, files))) == 1 or _is_one_conversion(files)


def _full(telling: list[ImageFile], key: Callable[[ImageFile], Key]) -> set[Key]:
    """The keys under which several sequences stand."""
    return {name for name, own in grouped(telling, key).items() if len({file.roles for file in own}) > 1}


def _split(files: list[ImageFile], key: Callable[[ImageFile], Key]) -> list[list[ImageFile]]:
    telling = [file for file in files if file.tells_sequence]
    full = _full(telling, key)

    def owner(file: ImageFile) -> Key:
        """`x_old_flair` is a second FLAIR of the case `x`, not a case of its own."""
        own = key(file)
        return next(
            (own[:length] for length in range(len(own), 0, -1) if any(own[:length]) and own[:length] in full), own
        )

    return [own for own in grouped(files, owner).values() if any(file.tells_sequence for file in own)]


def common_name(files: list[ImageFile]) -> str:
    """The stem that most of a case's files share, or else the words that all of them have."""
    telling = [file for file in files if file.tells_sequence] or files
    stems = max(grouped(telling, lambda file: file.reading.stem.lower()).values(), key=len)
    if len(stems) > 1 or len(telling) == 1:
        return stems[0].reading.stem
    shared = set.intersection(*(set(whole_key(file)) for file in telling))
    return "_".join(word for word in re.findall(r"[^\s_.+-]+", telling[0].name) if word.casefold() in shared)


def mixed_up(files: list[ImageFile]) -> str:
    """Why these files may not be one examination's; empty if nothing suggests it."""
    scans = [file for file in files if file.roles]
    if len({file.sidecar.patient_id for file in scans} - {""}) > 1:
        return "their sidecars name different patients"
    if len({file.sidecar.date for file in scans} - {None}) > 1:
        return "their sidecars give different dates"
    sure = [" ".join(whole_key(file)) for file in scans if file.reading.sure]
    converted = [
        " ".join(leading_key(file)[1:]) for file in scans if file.tells_sequence and CONVERTED.search(file.name)
    ]
    return "their names differ" if _some_stand_apart(sure) or _some_stand_apart(converted) else ""


def _some_stand_apart(stems: list[str]) -> bool:
    """Whether some share a stem, and others have an unrelated one."""
    renumbered = len({re.sub(r"\d+", "#", stem) for stem in stems}) == 1
    unrelated = all(stems) and len({stem.split()[0] for stem in stems}) > 1
    return 1 < len(set(stems)) < len(stems) and (renumbered or unrelated)
