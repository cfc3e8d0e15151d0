"""What guides a stroke: the model's evidence, and the images, on the label map's grid."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.volume import Grid, Volume
from gliomask.models.normalise import zscores
from gliomask.prepare.resample import resample, resample_mask

STEPS_PER_Z = 16
_LEAST, _MOST = 1e-15, 1 - 1e-7  # What float32 can hold of a probability.


@dataclass(frozen=True, eq=False)
class Guide:
    """Arrays in a `box` of the label map's grid in the standard axis order. Small types spare a fine scan."""

    box: Box
    brain: np.ndarray
    logits: dict[str, np.ndarray]  # float16, for each structure that the model knows.
    scores: dict[Sequence, np.ndarray]  # int8: z-scores in steps of 1 / `STEPS_PER_Z`.

    @classmethod
    def of(cls, case: PreparedCase, probabilities: Mapping[str, np.ndarray], grid: Grid) -> "Guide":
        """`probabilities` cover the whole prepared case, however faint they are."""
        box = grid.standardised().box_around(case.grid)
        part = grid.standardised().cropped(box)

        def logit(probability: np.ndarray) -> np.ndarray:
            held = np.clip(probability, np.float32(_LEAST), np.float32(_MOST))
            return resample(Volume(np.log(held / (1 - held)), case.affine), part, np.log(_LEAST)).astype(np.float16)

        def score(sequence: Sequence) -> np.ndarray:
            scaled = STEPS_PER_Z * zscores(case, sequence, Box.whole(case.brain.shape), "zscore")
            return np.clip(resample(Volume(scaled, case.affine), part), -127, 127).astype(np.int8)

        return cls(
            box,
            resample_mask(Volume(case.brain, case.affine), part),
            {name: logit(each) for name, each in probabilities.items()},
            {sequence: score(sequence) for sequence in case.images},
        )
