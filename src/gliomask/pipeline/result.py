"""What segmenting a case gives."""

import dataclasses
import os
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.label_set import LabelSet
from gliomask.core.record import Record, Review, Verdict
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.io.cases.naming import check_not_reserved
from gliomask.io.files import write_bytes
from gliomask.io.images.scans import is_image
from gliomask.io.labels.maps import encode_label_map
from gliomask.io.labels.numbering import numbering_name, numbering_to_write
from gliomask.io.records import as_json
from gliomask.pipeline.evidence import Evidence
from gliomask.prepare.preparation import Preparation
from gliomask.store.edits import revised
from gliomask.store.folder import Store
from gliomask.store.guards import InputFiles
from gliomask.store.located import asking, atlas_used, files_of
from gliomask.store.outputs import NOT_DICOM, outputs_of, wanted_outputs

if TYPE_CHECKING:
    from gliomask.locate.brain_map import BrainMap

PathLike = str | os.PathLike[str]
MAX_NOTE = 10_000


@dataclasses.dataclass(frozen=True, eq=False, repr=False)
class Result:
    """A segmented case. Its methods give a new result, and only `save` writes.

    Attributes:
        typed: The same as `record`, with attributes.
    """

    typed: Record
    segmentation: Segmentation
    evidence: Evidence
    original: Segmentation | None = None  # The model's own map, where it is known.
    lineage: tuple[str, ...] = ()  # The digests of the maps that this one was edited from, which it may replace.

    @cached_property
    def record(self) -> dict[str, Any]:
        """What its JSON holds."""
        return as_json(self.typed)

    @cached_property
    def labels(self) -> np.ndarray:
        """The values of `label_set`, as uint8 on the reference scan's grid."""
        return self.segmentation.volume().voxels

    @property
    def label_set(self) -> LabelSet:
        """The `LabelSet` of `labels`."""
        return self.segmentation.label_set

    @property
    def affine(self) -> np.ndarray:
        """From the indices of `labels` to RAS millimetres."""
        return self.segmentation.grid.affine

    @property
    def volumes_ml(self) -> dict[str, float | None]:
        """Of `whole`, `core`, `enhancing` and any further structure; None where it could not be assessed."""
        return dict(self.typed.volumes_ml)

    @property
    def lesions(self) -> list[dict[str, Any]]:
        """Largest first, as in its JSON."""
        return list(self.record["lesions"])

    @property
    def warnings(self) -> list[str]:
        """What to look at."""
        return list(self.typed.warnings)

    @property
    def patient(self) -> str | None:
        """The patient's key. For DICOM, the lasting one is made when the result is saved to a folder."""
        return self.typed.patient

    @property
    def edited(self) -> bool:
        """Whether the label map differs from the model's own."""
        return self.typed.label_map.edited

    @property
    def case(self) -> Case:
        return self.evidence.case

    @property
    def preparation(self) -> Preparation:
        return self.evidence.preparation

    @property
    def probabilities(self) -> dict[str, Volume]:
        """The model's, as a `Volume` for each region, on a part of the label map's grid."""
        return self.evidence.probabilities

    def with_record(self, record: Record) -> "Result":
        return dataclasses.replace(self, typed=record)

    def with_warning(self, text: str) -> "Result":
        return self.with_record(replace(self.typed, warnings=(text, *self.warnings)))

    def with_map(self, segmentation: Segmentation) -> "Result":
        """The result with an edited label map, measured again."""
        if segmentation.digest == self.segmentation.digest and segmentation.regions == self.segmentation.regions:
            return self
        lineage = (*self.lineage, self.segmentation.digest)
        edited = Result(revised(self.typed, segmentation), segmentation, self.evidence, self.original, lineage)
        return edited.relocated()

    def located(self, atlas: PathLike | None = None, atlas_names: PathLike | None = None) -> "Result":
        """Say where the tumour lies.

        Args:
            atlas: Your own atlas in MNI space, as labels or a 4D stack.
            atlas_names: Its list of names, unless that lies beside it under the same name.

        Returns:
            The result with `location` and `vasari` in its record, and with how it lies to the atlas's structures.

        Raises:
            GliomaskError: The atlas is refused, or the scans of a stored result have moved or changed.
        """
        from gliomask.pipeline.locating import located

        record = asking(self.typed, atlas_used(atlas, atlas_names))
        return self.with_record(
            record if record.is_located else located(record, self.segmentation, self.evidence.anatomy)
        )

    def relocated(self) -> "Result":
        """Located again, if it was before an edit. Where that needs scans that are gone, it goes without."""
        with suppress(GliomaskError):
            return self.located() if self.typed.anatomy else self
        return self

    @property
    def location(self) -> dict[str, Any] | None:
        """As in its JSON; None without a tumour, or if the brain fits the template badly."""
        return self._with_anatomy.record["location"]

    @property
    def vasari(self) -> dict[str, Any] | None:
        """As in its JSON. The first use of this or of `location` runs the anatomy model."""
        return self._with_anatomy.record["vasari"]

    @property
    def brain_map(self) -> "BrainMap":
        """Takes points to MNI space and back, and gives the brain's regions."""
        if problem := self.evidence.anatomy.noted.problem:
            raise GliomaskError(f"case {self.typed.case}: {problem}")
        return self.evidence.anatomy.brain_map

    def in_mni(self) -> Segmentation:
        """Carry the label map to MNI space.

        Returns:
            The map on the grid of the ICBM152 2009c template. Its `volume()` is a `Volume`.

        Raises:
            GliomaskError: The brain fits the template badly.
        """
        from gliomask.locate.warping import in_mni

        return in_mni(self.segmentation, self.brain_map)

    @cached_property
    def _with_anatomy(self) -> "Result":
        return self.located()

    def brushed(self, point_mm: ArrayLike, tissue: str, radius_mm: float) -> "Result":
        """Make one stroke of the guided brush. Strokes chain.

        Args:
            point_mm: A point in RAS millimetres.
            tissue: `healthy`, `oedema`, `necrosis`, `enhancing`, `cavity`, or one of the model's own label set.
            radius_mm: Nothing changes beyond it.

        Returns:
            The result with the new map, measured again.

        Raises:
            GliomaskError: The tissue is unknown, the radius is out of range, the point lies outside the brain, or the
                scans of a stored result have moved or changed.
        """
        from gliomask.correct.guided_brush import brushed

        return self.with_map(brushed(self.segmentation, self.evidence.guide, point_mm, tissue, radius_mm))

    def restored(self) -> "Result":
        """Undo every edit.

        Returns:
            The result with the model's own map.

        Raises:
            GliomaskError: That map is not kept.
        """
        if self.original is None:
            raise GliomaskError("the model's own map of this case is not kept; segment it again with --overwrite")
        return self.with_map(self.original)

    def reviewed(self, verdict: Verdict | None, reviewer: str = "", note: str = "") -> "Result":
        """Give a verdict, or take it back.

        Args:
            verdict: `accepted`, `corrected`, `rejected` or None. Whether the map is edited decides between the first
                two.
            reviewer: Who gave it.
            note: Up to 10,000 characters.

        Returns:
            The result with this review.

        Raises:
            GliomaskError: The verdict is unknown, or the note is too long.
        """
        if verdict not in (None, *get_args(Verdict)):
            raise GliomaskError(f"unknown verdict {verdict!r}; choose from {', '.join(get_args(Verdict))}")
        if max(len(reviewer), len(note)) > MAX_NOTE:
            raise GliomaskError(f"a note may have up to {MAX_NOTE} characters")
        if verdict in ("accepted", "corrected"):
            verdict = "corrected" if self.edited else "accepted"
        time = datetime.now(UTC).isoformat(timespec="seconds")
        return self.with_record(replace(self.typed, review=Review(verdict, reviewer.strip(), note, time)))

    def save(
        self,
        path: PathLike,
        labels: str | None = None,
        overwrite: bool = False,
        *,
        atlas: PathLike | None = None,
        atlas_names: PathLike | None = None,
        **outputs: bool,
    ) -> Path:
        """Write what `gliomask segment` writes, or just the label map.

        Args:
            path: An output folder, or a name ending in `.nii.gz`.
            labels: The numbering to write, in place of the result's own.
            overwrite: Replace what is in the way, even an edited map. In a folder, that moves to `outdated`.
            atlas: Your own atlas in MNI space, as labels or a 4D stack.
            atlas_names: Its list of names, unless that lies beside it under the same name.
            **outputs: `True` for any of `anatomy`, `report`, `dicom`, `slicer`, `probabilities` and `prepared`.

        Returns:
            The label map's path.

        Raises:
            GliomaskError: An input, a person's work or someone else's file is in the way; or the map is saved, but an
                optional output is not.
            TypeError: An output is unknown.
        """
        used = atlas_used(atlas, atlas_names)
        wanted = wanted_outputs(outputs, used)
        inputs = InputFiles(filter(None, [self.evidence.case_if_known]), files_of(used))
        if is_image(path := Path(path)):
            if wanted or not path.name.endswith(".nii.gz"):
                raise GliomaskError(f"{path}: give a folder, or a name ending in .nii.gz for the label map alone")
            return self._save_map(path, labels, overwrite, inputs)
        check_not_reserved(self.typed.case)
        numbering = (
            numbering_name(numbering_to_write(self.label_set, labels)) if labels else self.typed.label_map.numbering
        )
        store = Store.to_write(path, inputs, overwrite, bool(used or self.typed.atlas))
        wanted += ("anatomy",) * bool(self.typed.anatomy)
        possible = outputs_of(self.typed.case, wanted, self.evidence.origin.is_dicom)
        entry = store.entry_to_write(self.typed.case, possible)
        _, errors = entry.complete(self.with_record(asking(entry.save(self, numbering, possible), used)), possible)
        store.rebuild_tables()
        if errors := errors + [NOT_DICOM] * ("dicom" in wanted and "dicom" not in possible):
            raise GliomaskError(f"{entry.place.label_map} is saved, but {'; '.join(errors)}")
        return entry.place.label_map

    def _save_map(self, path: Path, labels: str | None, overwrite: bool, inputs: InputFiles) -> Path:
        inputs.refuse([path])
        content = encode_label_map(self.segmentation, numbering_to_write(self.label_set, labels))
        if path.exists() and not overwrite and path.read_bytes() != content:
            raise GliomaskError(f"{path}: exists already; pass overwrite=True to replace it")
        write_bytes(path, content)
        return path

    def __repr__(self) -> str:
        volumes = ", ".join(
            f"{name} {'not assessed' if ml is None else f'{ml:.1f} ml'}" for name, ml in self.volumes_ml.items()
        )
        return f"<Result {self.typed.case}: {volumes}>"

    def _repr_html_(self) -> str | None:
        from gliomask.report.case_page import notebook_card

        try:
            return notebook_card(self.preparation, self.segmentation, self.typed)
        except GliomaskError:  # Without its scans, the notebook shows the text.
            return None
