"""What a data release says of its own channel order and label numbering: in `dataset.json`, or by its file names."""

import re
from pathlib import Path

from gliomask.core.anatomy import Sequence, Tissue
from gliomask.core.errors import GliomaskError, about
from gliomask.core.numbering import Numbering
from gliomask.io.files import read_json
from gliomask.io.images.scans import image_stem
from gliomask.io.roles.names import channel_order

DECATHLON_CHANNELS = (Sequence.FLAIR, Sequence.T1, Sequence.T1C, Sequence.T2)
NNUNET_CHANNELS = (Sequence.T1, Sequence.T1C, Sequence.T2, Sequence.FLAIR)
NNUNET_NAME = re.compile(r"(.+)_(000\d)")
_DECATHLON_NAME = re.compile(r"BRATS_\d{3}(_000\d)?")


def _dataset_json(path: Path) -> Path | None:
    folders = path.absolute().parents[:2]
    return next((folder / "dataset.json" for folder in folders if (folder / "dataset.json").is_file()), None)


def release_channels(path: Path) -> tuple[Sequence, ...] | None:
    """The channel order of a 4D file or of nnU-Net's numbered files, if their release tells it."""
    if described := _dataset_json(path):
        dataset = read_json(described)
        names = dataset.get("channel_names") or dataset.get("modality")
        if isinstance(names, dict):
            with about(described):
                return channel_order([str(names.get(str(index), f"channel {index}")) for index in range(len(names))])
    if _DECATHLON_NAME.fullmatch(image_stem(path)):
        return DECATHLON_CHANNELS
    return NNUNET_CHANNELS if NNUNET_NAME.fullmatch(image_stem(path)) else None


def release_numbering(path: Path, values: set[int]) -> Numbering | None:
    """The numbering of a label file that holds these values, if its release tells it."""
    if (described := _dataset_json(path)) and isinstance(labels := read_json(described).get("labels"), dict):
        with about(described):
            return _described_numbering(labels)
    stem = image_stem(path)
    if _DECATHLON_NAME.fullmatch(stem):
        return Numbering.DECATHLON
    if stem.lower().endswith("-seg"):
        treated = values >= {3, 4} or re.fullmatch(r"brats-gli-\d{5}-1\d\d-seg", stem, re.IGNORECASE)
        return Numbering.BRATS2024 if treated else Numbering.BRATS2023
    if re.search(r"_(segm?|glistrboost(_manuallycorrected)?)$", stem, re.IGNORECASE):
        return Numbering.BRATS2021
    return None


def _described_numbering(labels: dict[str, object]) -> Numbering:
    """Match the labels of a `dataset.json`: values with names, names with values, or regions with lists."""
    named: dict[str, set[int]] = {}
    for key, entry in labels.items():
        name, numbers = (str(entry), key) if key.isdigit() else (key, str(entry))
        named[name.lower()] = {int(number) for number in re.findall(r"(?<![.\d])\d+", numbers)}

    def values(pattern: str) -> set[int]:
        return {value for name, each in named.items() if re.search(pattern, name) for value in each}

    enhancing = values(r"^(gd.)?enhancing|^et$")
    oedema = values("edema|^ed$|snfh") or values("whole|^wt$") - values("core|^tc$")
    for numbering in Numbering:
        if ({numbering.value_of(Tissue.OEDEMA)}, {numbering.value_of(Tissue.ENHANCING)}) == (oedema, enhancing):
            return Numbering.BRATS2024 if numbering is Numbering.BRATS2023 and values("cavity|^rc$") else numbering
    raise GliomaskError("its labels match no known numbering; name one with --labels")
