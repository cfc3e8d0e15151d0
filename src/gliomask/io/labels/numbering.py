"""Which label set a file's values follow. The values alone never tell."""

import re
from collections.abc import Collection
from pathlib import Path

from gliomask.core.errors import GliomaskError, about
from gliomask.core.label_names import described_label_set
from gliomask.core.label_set import BRATS, BUILT_IN, LabelSet, named_label_set
from gliomask.io.files import read_json
from gliomask.io.images.scans import image_stem

_SEG_2021 = r"_(segm?|segmentations?|glistrboost(_manuallycorrected)?)$"
_CASE_2021 = r"brats(1[789]|20|2021)_|upenn-gbm-\d|tcga-\w\w-\w{4}|ucsf-pdgm-\d"


def as_numbering(numbering: LabelSet | str | None) -> LabelSet | None:
    """From an option: a built-in set's name, or the path of a dataset.json."""
    if not isinstance(numbering, str):
        return numbering
    if not numbering.lower().endswith(".json"):
        return named_label_set(numbering) if numbering else None
    if not (found := _described(Path(numbering))):
        raise GliomaskError(f"{numbering}: has no table `labels`")
    return found


def release_numbering(path: Path, values: Collection[int]) -> LabelSet | None:
    """The numbering of a label file that holds these values, if a dataset.json or the release's names tell it."""
    for folder in path.absolute().parents[:2]:
        if (folder / "dataset.json").is_file() and (found := _described(folder / "dataset.json")):
            return found
    name = _by_name(image_stem(path), path.absolute().parent.name.lower(), set(values))
    return BUILT_IN[name] if name else None


def _described(path: Path) -> LabelSet | None:
    labels = read_json(path).get("labels")
    with about(path):
        return described_label_set(labels) if isinstance(labels, dict) else None


def _by_name(stem: str, folder: str, values: set[int]) -> str | None:
    if re.fullmatch(r"BRATS_\d{3}", stem):
        return "decathlon"
    if re.fullmatch(r"VSD\..*\.OT\.\d+", stem):
        return "brats2015"
    stem = stem.lower()
    if "brats-ped" in stem and stem.endswith("seg"):
        return "brats-ped" if 4 in values else None  # The edition of 2023 has the same names, and BraTS 2023's values.
    if stem.endswith("-seg"):
        treated = re.match(r"brats-gli-\d{5}-1\d\d-", stem) or (stem.startswith("brats-") and values >= {3, 4})
        return "brats2024" if treated else BRATS.name
    if re.search(_SEG_2021, stem):
        released = re.search(_CASE_2021, stem) or (re.match(_CASE_2021, folder) and stem.startswith("w39_"))
        return "brats2021" if released or (4 in values and 3 not in values) or not values else None
    return None


def numbering_to_write(label_set: LabelSet, name: str | None) -> LabelSet:
    """The values under which a map of this set is written when the numbering `name` is asked for."""
    wanted = named_label_set(name) if name else label_set
    if lacking := [tissue for tissue in label_set.tissues if tissue not in wanted.tissues]:
        raise GliomaskError(f"the numbering {name} has no value for {', '.join(lacking)}; leave out --labels")
    return wanted


def numbering_name(label_set: LabelSet) -> str:
    """What our notes call a numbering."""
    return next((name for name, each in BUILT_IN.items() if each == label_set), "custom")
