"""The names of an atlas's structures, from a list as atlases come with one or as people save it."""

import csv
import re
from collections import Counter
from pathlib import Path

from gliomask.core.errors import GliomaskError, about, some
from gliomask.io.images.scans import image_stem
from gliomask.io.tables import single_spaced

_SUFFIXES = (".txt", ".tsv", ".csv", ".lut", ".label")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d*)?([eE][+-]?\d{1,2})?")
_NUMBER_LAST = re.compile(r".+ \d+")
_HEADING = re.compile(r"((label|region|structure|roi|tract)[ _]?)?(name|label)s?|regions?|structures?|tracts?", re.I)


def names_beside(atlas: Path) -> Path | None:
    """The list that is named like the atlas."""
    stems = (image_stem(atlas), atlas.name.removesuffix(".gz"))
    return next((path for stem in stems for end in _SUFFIXES if (path := atlas.with_name(stem + end)).is_file()), None)


def read_names(path: Path, numbers: list[int], is_stack: bool) -> list[str]:
    """A name of its own for each of these labels or, in a stack, for each of these places from 0."""
    with about(path):
        rows = [cells for line in _text(path).splitlines() if (cells := _cells(line))]
        if rows and all(len(cells) == 1 and _NUMBER_LAST.fullmatch(cells[0]) for cells in rows):
            rows = [cells[0].rsplit(" ", 1) for cells in rows]
        numbered = [row for row in map(_numbered, rows) if row]
        names = _by_number(numbered, numbers, is_stack) if len(numbered) > len(rows) / 2 else None
        names = names or _in_order([row[0] for row in rows], len(numbers))
    counts = Counter(names)
    return [f"{name} ({number})" if counts[name] > 1 else name for name, number in zip(names, numbers, strict=True)]


def _text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise GliomaskError("is not UTF-8 text; save it so, with a number and a name on each line") from error
    if text.lstrip().startswith(("<?xml", "{", "[")):
        raise GliomaskError("is XML or JSON; give plain text with a number and a name on each line")
    return text


def _cells(line: str) -> list[str]:
    """Those that are not empty; none for a comment."""
    line = line.strip()
    if line.startswith("#"):
        return []
    splits = [
        list(map(single_spaced, next(csv.reader([line], delimiter=separator, skipinitialspace=True))))
        for separator in "\t;|,"
        if separator in line
    ]
    for tells in (lambda cells: any(map(_NUMBER.fullmatch, cells)), lambda cells: not all(cells)):
        if found := next(filter(tells, splits), None):
            return list(filter(None, found))
    line = single_spaced(line)
    if quoted := re.fullmatch(r'(\d+)\s[\d\s.]*"(.*)"', line):  # ITK-SNAP's.
        return list(quoted.groups())
    # Numbers after a name are colours or codes, unless there is just one.
    if spaced := re.fullmatch(r"(\d+)[\s:=]+(.*?)((\s+\d+){3,}|\s+\d{4,})?", line):
        return [spaced[1], spaced[2]]
    return [line.strip('"')] if line else []


def _numbered(cells: list[str]) -> tuple[int, str] | None:
    number = next((cell for cell in cells if _NUMBER.fullmatch(cell)), None)
    name = next((cell for cell in cells if not _NUMBER.fullmatch(cell)), None)
    return (int(float(number.replace(",", "."))), name) if number and name else None


def _by_number(rows: list[tuple[int, str]], numbers: list[int], is_stack: bool) -> list[str]:
    names = dict(rows)
    if doubled := [str(number) for number, name in rows if names[number] != name]:
        raise GliomaskError(f"gives two names to the number {doubled[0]}")
    if is_stack:
        first = 1 if len(numbers) in names else 0  # Such a list may count from 1, and call 0 the background.
        if names.keys() - {0} != {number + first for number in numbers} - {0} or first not in names:
            raise GliomaskError(
                f"must number the stack's {len(numbers)} volumes from 0 or from 1, but has {len(names)}"
            )
        return [names[number + first] for number in numbers]
    if missing := [str(number) for number in numbers if number not in names]:
        raise GliomaskError(f"has no name for the atlas's labels {some(missing)}; is it this atlas's list?")
    return [names[number] for number in numbers]


def _in_order(names: list[str], count: int) -> list[str]:
    names = names[1:] if len(names) == count + 1 and _HEADING.fullmatch(names[0]) else names
    if any(map(_NUMBER.fullmatch, names)):
        raise GliomaskError("has numbers without names; put a number and a name on each line")
    if len(names) != count:
        raise GliomaskError(f"has {len(names)} names for {count} structures; put a number and a name on each line")
    return names
