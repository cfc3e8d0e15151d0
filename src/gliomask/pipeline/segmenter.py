"""One case from its scans to a result."""

import os
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from gliomask import __version__
from gliomask.core.anatomy import Region, Sequence, listing, subset_name
from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.threads import in_background
from gliomask.export.record import FORMAT_VERSION, NOTICE, Record, measurement_fields
from gliomask.io.cases.discovery import gather_cases
from gliomask.io.cases.naming import safe_name
from gliomask.io.cases.table import stacked_image_case
from gliomask.io.files import hash_text
from gliomask.io.roles.names import channel_order
from gliomask.measure.midline import Midline
from gliomask.measure.tumour import measure_segmentation
from gliomask.models.card import Subset, Task
from gliomask.models.model import StoredModel
from gliomask.models.prediction import predict
from gliomask.models.uncertainty import review_score
from gliomask.pipeline.labelling import Labelling, label
from gliomask.pipeline.result import Result
from gliomask.prepare.assemble import move_mm
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparation, Preparer

_HELPERS: tuple[Task, ...] = ("brain", "sequence")
THICK_SLICES_MM = 4.0
NOTABLE_REMOVAL_ML = 0.5


class Segmenter:
    """Keeps a model loaded. It compiles in the background while the first case is read, and threads may share it."""

    def __init__(
        self,
        model: str | os.PathLike[str] | StoredModel = "default",
        device: str = "cpu",
        threads: int | None = None,
        precision: str = "auto",
        trust_names: bool = False,
        brain_model: str | os.PathLike[str] = "brain",
    ) -> None:
        stored = model if isinstance(model, StoredModel) else StoredModel(model, device, threads, precision)
        self.card, self.threads, self._stored, self._trust_names = stored.card, stored.threads, stored, trust_names
        if self.card.task != "tumour":
            raise GliomaskError(f"{stored.folder}: is a {self.card.task} model, and does not find tumours")
        self._model = stored.loading()
        self._helpers = Helpers(stored.device, stored.threads, stored.precision(), brain_model)
        if not trust_names:
            in_background(lambda: self._helpers.model("sequence"))
        self._hashes = in_background(lambda: [each.hash() for each in (stored, *map(self._helpers.stored, _HELPERS))])
        self._preparer = Preparer(self.card.spacing_mm, self._helpers, self.threads, trust_names)

    def segment(self, source: Any, *, channels: str | None = None, case: str | None = None) -> Result:
        """Segment one case: a path as `gliomask segment` takes it, a mapping of paths or images, or a 4D image."""
        return self.run(one_case(source, channels, case))

    __call__ = segment

    def run(self, case: Case) -> Result:
        preparation = self.prepare(case)
        subset = self._subset(preparation)
        prediction = predict(self._model.result(), preparation.case)
        found = label(prediction, preparation.case.grid, preparation.grid, subset.regions, self.card.clean_up)
        midline = Midline.of_brain(preparation.case)
        measurements = measure_segmentation(found.segmentation, midline)
        record = {
            "format_version": FORMAT_VERSION,
            "gliomask_version": __version__,
            "case": case.name,
            "notice": NOTICE,
        }
        record |= (
            measurement_fields(measurements) | self._outcome(found, preparation, subset) | {"midline": asdict(midline)}
        )
        return Result(
            case, preparation, found.segmentation, measurements, found.probabilities, record | self._origin(preparation)
        )

    def prepare(self, case: Case) -> Preparation:
        return self._preparer(case, self.select)

    def wait(self) -> None:
        """Return once the model is loaded, or raise what stopped it."""
        self._model.result()
        self._hashes.result()

    @property
    def settings_hash(self) -> str:
        """Changes with anything here that changes a result."""
        return hash_text(repr((__version__, self._hashes.result(), self.card.name, self._trust_names)))

    def select(self, present: tuple[Sequence, ...]) -> tuple[Sequence, ...]:
        """Those of these sequences that the model reads, if it was trained for that set."""
        used = tuple(sequence for sequence in present if sequence in self.card.sequences)
        if subset_name(used) not in self.card.subsets:
            raise GliomaskError(
                f"has {listing(present)} but no {listing(set(self.card.sequences) - set(present))}, and the model "
                f"{self.card.name} was not trained for that; add the scan, or use --model default"
            )
        return used

    def _subset(self, preparation: Preparation) -> Subset:
        return self.card.subsets[subset_name(self.select(tuple(preparation.sources)))]

    def _outcome(self, found: Labelling, preparation: Preparation, subset: Subset) -> Record:
        factors = subset.interval_factors
        return {
            "volume_intervals_ml": {
                region.value: found.doubts[region].interval(factors[region]) if region in factors else None
                for region in Region
            },
            "review_score": review_score(found.doubts),
            "removed": [asdict(removal) for removal in found.removed],
            "warnings": [*preparation.warnings, *_warnings(found, preparation, subset)],
        }

    def _origin(self, preparation: Preparation) -> Record:
        provenance, assembly = self.card.provenance, preparation.assembly
        centre = preparation.case.grid.corners().mean(0)
        return {
            "sources": {sequence.value: source.scan.name for sequence, source in preparation.sources.items()},
            "preparation": {
                "reference": preparation.reference.value,
                "roles": {sequence.value: source.reason for sequence, source in preparation.sources.items()},
                "trust_names": self._trust_names,
                "registered_mm": {
                    sequence.value: round(move_mm(move, centre), 1) for sequence, move in assembly.moves.items()
                },
                "brain_mask": assembly.brain_from,
            },
            "model": {
                "name": self.card.name,
                "hash": self._hashes.result()[0],
                "trained_on": provenance.trained_on,
                "licence": provenance.licence,
                "architectures": sorted({member.architecture for member in self.card.members}),
            },
            "device": self._stored.device,
            "precision": self._stored.precision(),
            "settings_hash": self.settings_hash,
        }


def _warnings(found: Labelling, preparation: Preparation, subset: Subset) -> list[str]:
    warnings = []
    if missing := set(Sequence) - preparation.sources.keys():
        unknown = [region.label.lower() for region in Region if region not in subset.regions]
        warnings.append(
            f"segmented without {listing(missing)}"
            + (f", so these cannot be assessed: {', '.join(unknown)}" if unknown else "")
        )
    if Region.WHOLE in subset.regions and not found.segmentation.tissues.any():
        warnings.append("no tumour was found")
    if found.removed and (largest := max(removal.largest_ml for removal in found.removed)) >= NOTABLE_REMOVAL_ML:
        warnings.append(f"clean-up removed a doubtful island of {largest:.1f} ml")
    if (thickest := float(preparation.grid.spacing_mm.max())) >= THICK_SLICES_MM:
        warnings.append(f"the {preparation.reference.label} has slices {thickest:.1f} mm apart, so volumes are coarse")
    return warnings


def one_case(source: Any, channels: str | None = None, name: str | None = None) -> Case:
    """The case that a path, a mapping by sequence, or a 4D nibabel image stands for."""
    if not isinstance(source, Mapping | str | os.PathLike | list | tuple):
        case = stacked_image_case(source, channel_order(channels) if channels else None)
        return replace(case, name=safe_name(name or case.name))
    case, *others = gather_cases(source, channels, name)
    if others:
        raise GliomaskError(f"{source}: holds {len(others) + 1} cases; use gliomask.segment_cohort for more than one")
    return case


def segment(source: Any, *, channels: str | None = None, case: str | None = None, **settings: Any) -> Result:
    """Segment one case. `settings` are `Segmenter`'s; a bundled model stays loaded for the next call."""
    bundled = settings.get("model", "default") in ("default", "aresunet") and "brain_model" not in settings
    return (_kept(**settings) if bundled else Segmenter(**settings)).segment(source, channels=channels, case=case)


_kept = lru_cache(1)(Segmenter)
