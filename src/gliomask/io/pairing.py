"""Finding label maps, and pairing predictions with the truth by case name."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from gliomask.core.errors import GliomaskError
from gliomask.io.case_table import cases_in_table
from gliomask.io.discovery import name_key
from gliomask.io.folders import cases_in_folder
from gliomask.io.names import read_file_name
from gliomask.io.scans import image_stem, is_image
from gliomask.io.walk import OUTPUT_MARK, walk

_MARKS = re.compile(r"[\s_.-]+(pred(icted|iction)?|mask|output|result)$", re.IGNORECASE)
_BIDS_CASE = re.compile(r"sub-[^_]+(_ses-[^_]+)?")
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class LabelMap:
    """A label file, None for a case that has scans but no one label file, and the names its case may go by."""

    path: Path | None
    names: tuple[str, ...]


@dataclass(frozen=True)
class Pair:
    case: str
    prediction: Path | None
    truth: Path


def pair_up(predictions: Path, truth: Path) -> tuple[list[Pair], list[Path]]:
    """Each true label map with its prediction, and the predictions that have no truth."""
    predicted = [each for each in find_label_maps(predictions, truth) if each.path]
    true = find_label_maps(truth, predictions)
    for side, found in ((predictions, predicted), (truth, true)):
        if not found:
            raise GliomaskError(f"{side}: holds no label maps")
    if unlabelled := [each.names[0] for each in true if each.path is None]:
        raise GliomaskError(f"{truth}: has no label file, or several, for {some(unlabelled)}")
    by_name = {name_key(name): each.path for each, names in _unique_names(predicted) for name in names}
    pairs = []
    for each, names in _unique_names(true):
        assert each.path is not None
        matched = [name for name in names if name_key(name) in by_name]
        lone = predicted[0].path if predictions.is_file() and truth.is_file() else None
        pairs.append(Pair((matched or names)[0], by_name[name_key(matched[0])] if matched else lone, each.path))
    used = Counter(pair.prediction for pair in pairs if pair.prediction)
    if doubled := [path for path, count in used.items() if count > 1]:
        raise GliomaskError(f"{doubled[0]}: fits two true label maps; give each case one name")
    return sorted(pairs, key=lambda pair: pair.case), [
        each.path for each in predicted if each.path and each.path not in used
    ]


def find_label_maps(root: Path, skip: Path | None = None) -> list[LabelMap]:
    """The label maps in a folder of them, a tree of cases, or a CSV of cases with a `labels` column."""
    if not root.exists():
        raise GliomaskError(f"{root}: there is no such file or folder")
    if root.is_file():
        return (
            [_label_map(root, True)]
            if is_image(root)
            else [LabelMap(case.labels, (case.name,)) for case in cases_in_table(root)]
        )
    found: list[LabelMap] = []
    unlabelled: list[LabelMap] = []
    for folder, files in walk(root, skip, derivatives=True):
        images = [path for path in files if is_image(path)]
        readings = {path: read_file_name(image_stem(path)) for path in images}
        if folder != root and re.fullmatch(r"images(Tr|Ts|Val?)", folder.name):
            continue
        if (folder / OUTPUT_MARK).exists() or not any(reading.sure for reading in readings.values()):
            marked = [path for path in images if readings[path].kind == "labels"]
            maps = marked if len(marked) == 1 and len(images) > 1 and not readings[marked[0]].stem else images
            found += [_label_map(path, len(maps) == 1) for path in maps]
            continue
        for case in cases_in_folder(folder, images, None):
            if case.labels:
                found.append(_label_map(case.labels, not case.name, folder_first=not case.name))
            else:
                unlabelled.append(LabelMap(None, (case.name or folder.absolute().name,)))
    known = {name_key(name) for each in found for name in each.names}
    return found + [each for each in unlabelled if name_key(each.names[0]) not in known]


def some(names: list[str]) -> str:
    """The first few of a list, for a message."""
    return ", ".join(names[:_NAMES_SHOWN]) + (
        f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    )


def _label_map(path: Path, alone: bool, folder_first: bool = False) -> LabelMap:
    """A file goes by its stem and, if it is alone in its folder, by the folder's name; each also with parents."""
    full = image_stem(path)
    reading = read_file_name(full)
    stem = _MARKS.sub("", reading.stem if reading.kind == "labels" else full)
    bids = _BIDS_CASE.match(full)
    parents = path.absolute().parent.parts[1:]
    by_folder = ["_".join(parents[-depth:]) for depth in range(1, len(parents) + 1)] if alone else []
    by_stem = [f"{'_'.join(parents[-depth:])}_{stem}" for depth in range(1, len(parents) + 1)]
    own = [bids[0]] if bids else []
    names = [*own, *by_folder[:folder_first], stem, *by_folder, full, *by_stem]
    return LabelMap(path, tuple(dict.fromkeys(filter(None, names))))


def _unique_names(maps: list[LabelMap]) -> list[tuple[LabelMap, list[str]]]:
    """Each map with those of its names that no other map on its side has."""
    counts = Counter(key for each in maps for key in {name_key(name) for name in each.names})
    named = [(each, [name for name in each.names if counts[name_key(name)] == 1]) for each in maps]
    if twins := [str(each.path) for each, names in named if not names]:
        raise GliomaskError(f"{some(twins)}: are label maps of one case; keep one")
    return named


def label_files(path: Path) -> list[Path]:
    """A file as it is, or the label maps in a folder."""
    files = [each.path for each in find_label_maps(path) if each.path] if path.is_dir() else [path]
    if not files:
        raise GliomaskError(f"{path}: holds no label maps")
    return files
