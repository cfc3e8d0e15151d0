"""What segmenting a case gives."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from gliomask.core.anatomy import Region
from gliomask.core.case import Case
from gliomask.core.measurements import Measurements
from gliomask.core.numbering import Numbering
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.export.record import Record
from gliomask.prepare.preparation import Preparation


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """A segmented case. `record` is what its JSON holds."""

    case: Case
    preparation: Preparation
    segmentation: Segmentation
    measurements: Measurements
    probabilities: dict[Region, Volume]
    record: Record

    @cached_property
    def labels(self) -> np.ndarray:
        """uint8 on the reference scan's grid: 1 necrotic or non-enhancing core, 2 oedema, 3 enhancing."""
        return self.segmentation.volume().voxels

    @property
    def affine(self) -> np.ndarray:
        return self.segmentation.grid.affine

    @property
    def volumes_ml(self) -> dict[str, float | None]:
        """Of `whole`, `core` and `enhancing`; None where the sequences cannot show the region."""
        return self.measurements.volumes_ml

    @property
    def lesions(self) -> list[dict[str, Any]]:
        return list(self.record["lesions"])

    @property
    def warnings(self) -> list[str]:
        return list(self.record["warnings"])

    def with_warning(self, text: str) -> "Result":
        return replace(self, record=self.record | {"warnings": [text, *self.warnings]})

    def save(
        self, path: str | os.PathLike[str], labels: str = "brats2023", overwrite: bool = False, **extras: bool
    ) -> Path:
        """Write the outputs of `gliomask segment` into a folder, or just the label map to a `.nii.gz` file.

        `extras` are `report`, `dicom`, `slicer`, `probabilities` and `prepared`. Returns the label map's path.
        """
        from gliomask.pipeline.saving import save_result

        return save_result(self, Path(path), Numbering.named(labels), overwrite, extras)

    def __repr__(self) -> str:
        volumes = ", ".join(
            f"{name} {'not assessed' if ml is None else f'{ml:.1f} ml'}" for name, ml in self.volumes_ml.items()
        )
        return f"<Result {self.case.name}: {volumes}>"

    def _repr_html_(self) -> str:
        from gliomask.report.case_page import notebook_card

        return notebook_card(self.preparation, self.segmentation, self.record)
