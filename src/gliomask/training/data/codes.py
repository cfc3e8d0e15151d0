"""One byte a voxel that says both whether it is brain and which tissue it is."""

from functools import cache

import numpy as np
import torch
from torch import Tensor

from gliomask.core.label_set import LabelSet

BRAIN, TUMOUR = 1, 2  # 0 is outside the brain, 1 is healthy, and the tissues follow from the outermost in.


class Codes:
    """The codes of a label set. `masks` are the brain and then each structure × codes."""

    def __init__(self, label_set: LabelSet) -> None:
        tissues = sorted(label_set.tissues, key=lambda name: (len(label_set.regions_of(name)), label_set.tissues[name]))
        self.label_set, self.structures = label_set, tuple(label_set.structures)
        self.values = np.array([0, 0, *(label_set.tissues[name] for name in tissues)], np.uint8)
        self.in_tumour = label_set.tumour(self.values)
        inside = [
            np.arange(len(self.values)) >= BRAIN,
            *(label_set.mask(each, self.values) for each in self.structures),
        ]
        self.masks = np.array(inside, np.float32)

    def encode(self, brain: np.ndarray, tissues: np.ndarray) -> np.ndarray:
        table = np.full(256, BRAIN, np.uint8)
        table[self.values[TUMOUR:]] = np.arange(TUMOUR, len(self.values))
        return np.asarray(table[tissues] * brain)

    def masks_at(self, codes: Tensor, out: Tensor | None = None) -> Tensor:
        """The masks of the brain and each structure, along a new first axis."""
        table, flat = _tables(self, codes.device)[0], None if out is None else out.flatten(1)
        return torch.index_select(table, 1, codes.flatten().int(), out=flat).view(-1, *codes.shape)

    def classes_at(self, codes: Tensor) -> Tensor:
        """The class of each voxel under a softmax."""
        return _tables(self, codes.device)[1][codes.long()]

    def nearest(self, masks: Tensor) -> Tensor:
        """The codes that soft masks, along the first axis, come nearest to."""
        return torch.tensordot(2 * _tables(self, masks.device)[0].T - 1, 2 * masks - 1, 1).argmax(0)


@cache
def _tables(codes: Codes, device: torch.device) -> tuple[Tensor, Tensor]:
    classes = np.searchsorted(codes.label_set.values, codes.values)
    return torch.from_numpy(codes.masks).to(device), torch.from_numpy(classes).to(device)
