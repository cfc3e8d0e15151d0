"""Finding label maps, and pairing predictions with the truth by case name."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from gliomask.core.errors import GliomaskError, some
from gliomask.io.cases.folders import cases_in_folder
from gliomask.io.cases.homes import by_home
from gliomask.io.cases.naming import name_key
from gliomask.io.cases.table import labels_in_table
from gliomask.io.cases.walk import OUTPUT_MARK, walk
from gliomask.io.images.scans import image_stem, is_image
from gliomask.io.roles.names import read_file_name

_MARKS = re.compile(r"[\s_.-]+(pred(icted|iction)?|mask|output|result)$", re.IGNORECASE)
_BIDS_CASE = re.compile(r"sub-[^_]+(_ses-[^_]+)?")
_PREDICTION = re.compile(r"(?<![a-z])pred(icted|iction)?(?![a-z])", re.IGNORECASE)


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
    predicted = [each for each in _find(predictions, truth, predicted=True) if each.path]
    true = _complete(_find(truth, predictions), truth)
    if not predicted:
        raise GliomaskError(f"{predictions}: holds no label maps")
    by_name = {name_key(name): each.path for each, names in _unique_names(predicted) for name in names if each.path}
    known = {part for each in true for part in _folders(each.path, truth)}
    lone = predicted[0].path if is_image(predictions) and is_image(truth) else None
    pairs = []
    for each, names in _unique_names(true):
        assert each.path is not None
        # `p2/post` is no prediction for `p1/post`, even where each side has only one `post`.
        others = known - _folders(each.path, truth)
        found = (name for name in names if name_key(name) in by_name)
        matched = next(
            (name for name in found if others.isdisjoint(_folders(by_name[name_key(name)], predictions))), None
        )
        pairs.append(Pair(matched or names[0], by_name[name_key(matched)] if matched else lone, each.path))
    used = Counter(pair.prediction for pair in pairs if pair.prediction)
    if doubled := [path for path, count in used.items() if count > 1]:
        raise GliomaskError(f"{doubled[0]}: fits two true label maps; give each case one name")
    spare = [each.path for each in predicted if each.path and each.path not in used]
    return sorted(pairs, key=lambda pair: pair.case), spare


def label_files(path: Path) -> list[Path]:
    """A file as it is, or the label maps in a folder."""
    return [each.path for each in _complete(_find(path), path) if each.path] if path.is_dir() else [path]


def _folders(path: Path | None, root: Path) -> set[str]:
    return set(path.relative_to(root).parent.parts) if path and path.is_relative_to(root) else set()


def _complete(maps: list[LabelMap], root: Path) -> list[LabelMap]:
    if not maps:
        raise GliomaskError(f"{root}: holds no label maps")
    if unlabelled := [each.names[0] for each in maps if each.path is None]:
        raise GliomaskError(f"{root}: has no label file, or several, for {some(unlabelled)}")
    return maps


def _find(root: Path, skip: Path | None = None, predicted: bool = False) -> list[LabelMap]:
    """The label maps in a folder of them, a tree of cases, or a CSV with the columns `case,labels`."""
    if not root.exists():
        raise GliomaskError(f"{root}: there is no such file or folder")
    if root.is_file():
        return (
            [_label_map(root, True)]
            if is_image(root)
            else [LabelMap(path, (case,)) for case, path in labels_in_table(root).items()]
        )
    images = {
        folder: [path for path in files if is_image(path)]
        for folder, files in walk(root, skip, derivatives=True)
        if folder == root or not re.fullmatch(r"images(Tr|Ts|Val?)", folder.name)
    }
    maps = [each for folder, names in by_home(root, images).items() for each in _in_folder(folder, names, predicted)]
    # UPenn-GBM has an automatic map of every case, and a corrected one of some.
    automatic = {each for each in maps if each.path and "automated_approx" in each.path.name}
    corrected = {each.names[0] for each in maps if each.path and each not in automatic}
    maps = [each for each in maps if each not in automatic or each.names[0] not in corrected]
    labelled = {name_key(name) for each in maps if each.path for name in each.names}
    return [each for each in maps if each.path or name_key(each.names[0]) not in labelled]


def _in_folder(folder: Path, names: dict[Path, str], predicted: bool) -> list[LabelMap]:
    """Beside a case's scans, a file that is marked as a prediction outranks the label file, on that side alone."""
    images, readings = list(names), {path: read_file_name(name) for path, name in names.items()}
    if not (folder / OUTPUT_MARK).exists() and any(reading.sure for reading in readings.values()):
        images = [path for path in images if _PREDICTION.search(image_stem(path))] if predicted else []
        if not images:
            return [
                _label_map(case.label_map, not case.name, None if case.name else folder)
                if case.label_map
                else LabelMap(None, (case.name or folder.absolute().name,))
                for case in cases_in_folder(folder, names, None)
            ]
    bare = [path for path in images if readings[path].kind == "labels" and not readings[path].stem]
    maps = bare if len(bare) == 1 else images
    return [_label_map(path, len(maps) == 1) for path in maps]


def _label_map(path: Path, alone: bool, home: Path | None = None) -> LabelMap:
    """A file goes by its stem and, if it is alone in its folder, by the folder's name; each also with parents.

    The folder of its case, if it has that to itself, comes first.
    """
    full = image_stem(path)
    reading = read_file_name(full)
    stem = _MARKS.sub("", reading.stem if reading.kind == "labels" else full)
    bids = _BIDS_CASE.match(full)
    parents = (home or path.parent).absolute().parts[1:]
    by_folder = ["_".join(parents[-depth:]) for depth in range(1, len(parents) + 1)] if alone else []
    by_stem = [f"{'_'.join(parents[-depth:])}_{stem}" for depth in range(1, len(parents) + 1)]
    own = [bids[0]] if bids else []
    names = [*own, *by_folder[: bool(home)], stem, *by_folder, full, *by_stem]
    return LabelMap(path, tuple(dict.fromkeys(filter(None, names))))


def _unique_names(maps: list[LabelMap]) -> list[tuple[LabelMap, list[str]]]:
    """Each map with those of its names that no other map on its side has."""
    counts = Counter(key for each in maps for key in {name_key(name) for name in each.names})
    named = [(each, [name for name in each.names if counts[name_key(name)] == 1]) for each in maps]
    if twins := [str(each.path) for each, names in named if not names]:
        raise GliomaskError(f"{some(twins)}: are label maps of one case; keep one")
    return named
