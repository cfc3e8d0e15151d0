"""What a data release says of its own channel order: in `dataset.json`, or by its file names."""

import re
from pathlib import Path

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import about
from gliomask.io.collections import collections
from gliomask.io.files import read_json
from gliomask.io.images.scans import image_stem
from gliomask.io.roles.names import channel_order

NNUNET_NAME = re.compile(r"(.+)_(000\d)")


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
    known = (each for each in collections() if each.stacked and re.fullmatch(each.stacked, image_stem(path)))
    return next((channel_order(each.channels) for each in known), None)
