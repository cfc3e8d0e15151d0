"""One case from its scans to a result."""

import copy
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from gliomask import __version__
from gliomask.core.anatomy import Sequence, listing, subset_name
from gliomask.core.case import Case, PreparedCase
from gliomask.core.errors import GliomaskError
from gliomask.core.record import ModelUsed
from gliomask.core.threads import in_background
from gliomask.io.cases.discovery import gather_cases
from gliomask.io.cases.naming import safe_name
from gliomask.io.cases.table import stacked_image_case
from gliomask.io.files import hash_text
from gliomask.io.roles.names import channel_order
from gliomask.models.card import Subset, Task
from gliomask.models.model import StoredModel
from gliomask.models.prediction import predict
from gliomask.models.store import BUNDLED, bundled_names
from gliomask.pipeline.evidence import Evidence
from gliomask.pipeline.labelling import Labelling, label
from gliomask.pipeline.recording import RunFacts, new_record, trained_on
from gliomask.pipeline.result import Result
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.preparation import Preparation, Preparer
from gliomask.store.private import Hashes, Origin, patient_key

if TYPE_CHECKING:
    from gliomask.pipeline.locating import Anatomy

_HELPERS: tuple[Task, ...] = ("brain", "sequence")


class Segmenter:
    """Keeps a model loaded. It compiles in the background while the first case is read, and threads may share it.

    Args:
        model: A bundled model, a model's folder, or a run.
        device: `cpu`, `cuda` or `cuda:N`. A GPU needs the extra `train`.
        threads: By default, the cores that the process may use.
        precision: `auto` for the fastest, `bf16` for never int8, or `f32`.
        trust_names: Do not check the sequences against the images.
        brain_model: The brain extractor, given as `model` is.
        anatomy_model: The model that locates, given as `model` is.

    Attributes:
        card: The model's card.
        label_set: The `LabelSet` of its results.

    Raises:
        GliomaskError: There is no such model or device, or the model finds no tumours.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | StoredModel = "default",
        device: str = "cpu",
        threads: int | None = None,
        precision: str = "auto",
        trust_names: bool = False,
        brain_model: str | os.PathLike[str] = "brain",
        anatomy_model: str | os.PathLike[str] = "anatomy",
    ) -> None:
        stored = model if isinstance(model, StoredModel) else StoredModel(model, device, threads, precision)
        self.card, self.threads, self.label_set = stored.for_task("tumour").card, stored.threads, stored.card.label_set
        self._trust_names, self._brain_name, self._anatomy_name = trust_names, brain_model, anatomy_model
        self._load(stored)
        self._hashes = in_background(lambda: [each.hash() for each in (stored, *map(self._helpers.stored, _HELPERS))])
        self._locations = _location(stored), _location(self._helpers.stored("brain"))

    def _load(self, stored: StoredModel) -> None:
        self._stored, self._model = stored, stored.loading()
        self._helpers = Helpers(stored.device, self.threads, stored.asked_precision, self._brain_name, stored.streams)
        if not self._trust_names:
            in_background(lambda: self._helpers.model("sequence"))
        threads = self.threads // stored.streams
        self._preparer = Preparer(self.card.spacing_mm, self._helpers, threads, self._trust_names)

    def shared_by(self, workers: int) -> "Segmenter":
        """One that gives each of several threads its own cores. That costs a second compiling, and saves waiting."""
        if self._stored.device != "cpu" or workers == 1:
            return self
        twin = copy.copy(self)
        twin._load(self._stored.shared_by(workers))
        return twin

    def segment(self, source: Any, *, channels: str | None = None, case: str | None = None) -> Result:
        """Segment one case, and write nothing. Calling the segmenter does the same.

        Args:
            source: One case's path or list of files, a mapping of paths or nibabel images by sequence (and
                `brain_mask`), or a 4D image.
            channels: The order of the sequences in a 4D file, such as `flair,t1,t1c,t2`.
            case: A name for the one case, or the one to pick among several.

        Returns:
            The `Result`.

        Raises:
            GliomaskError: The source is not exactly one case, its scans are refused, or the model's files are damaged.
        """
        return self.run(one_case(source, channels, case))

    __call__ = segment

    def run(self, case: Case, hashes: Hashes | None = None, anatomy: bool = False) -> Result:
        hashes = hashes or Hashes(case)
        preparation = self.prepare(case)
        # Each of the two networks leaves a core idle for much of its time.
        early = in_background(lambda: self.map_anatomy(preparation.case)) if anatomy and self.threads > 1 else None
        found = self.label(preparation)
        origin = msgspec.structs.replace(
            Origin.of(case),
            sources=hashes.sources(preparation.sources),
            model=self._locations[0],
            brain_model=self._locations[1],
        )
        known = {"case": case, "preparation": preparation, "probabilities": found.probabilities, "mapping": early}
        evidence = Evidence(case.name, preparation.grid, origin, lambda: self, **known)
        record = new_record(
            case.name,
            patient_key(origin, case.name),
            hashes.fingerprint,
            preparation,
            found,
            self._run_facts(hashes, preparation),
        )
        return Result(record, found.segmentation, evidence, found.segmentation)

    def label(self, preparation: Preparation) -> Labelling:
        regions = self._subset(preparation).regions
        if not regions:
            raise GliomaskError(
                f"has only {listing(preparation.sources)}, from which the model {self.card.name} can assess no region; "
                "add a FLAIR, a T2 or a T1c"
            )
        prediction = predict(self._model.result(), preparation.case)
        return label(prediction, preparation.case.grid, preparation.grid, regions, self.card.clean_up)

    def probabilities_everywhere(self, case: PreparedCase) -> dict[str, np.ndarray]:
        """Of each structure, over the whole brain and however faint."""
        prediction = predict(self._model.result(), case, everywhere=True)
        return dict(zip(self.label_set.structures, prediction.structures(), strict=True))

    def map_anatomy(self, case: PreparedCase) -> "Anatomy":
        from gliomask.pipeline.locating import Anatomy

        return Anatomy.of(case, self.anatomy_model)

    def prepare(self, case: Case) -> Preparation:
        return self._preparer(case, self.select)

    @cached_property
    def anatomy_model(self) -> StoredModel:
        """The model that locates. Nothing of it is read until a location is asked for."""
        stored = StoredModel(self._anatomy_name, self._stored.device, self.threads, self._stored.asked_precision)
        return stored.for_task("anatomy")

    def wait(self) -> None:
        """Return once the model is loaded, or raise what stopped it."""
        self._model.result()
        self._hashes.result()

    @property
    def settings_hash(self) -> str:
        """Changes with any setting that changes a result, so that a rerun knows what is current."""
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

    def _run_facts(self, hashes: Hashes, preparation: Preparation) -> RunFacts:
        card, provenance = self.card, self.card.provenance
        architectures = tuple(sorted({member.architecture for member in card.members}))
        contents = hashes.fingerprint.contents, hashes.contents_of(preparation.sources)
        saw_case = trained_on(self._stored, hashes.case.name, *contents)
        model = ModelUsed(
            card.name, self._hashes.result()[0], provenance.trained_on, provenance.licence, architectures, saw_case
        )
        stored = self._stored
        return RunFacts(
            model,
            stored.folder.parent == BUNDLED,
            stored.device,
            stored.precision(),
            self._trust_names,
            self.settings_hash,
            card,
            self._subset(preparation),
        )


def _location(stored: StoredModel) -> str:
    """What finds the model again, from any working directory."""
    members = "".join(stored.card.name.partition("@")[1:])
    return (stored.folder.name if stored.folder.parent == BUNDLED else str(stored.folder.absolute())) + members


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
    """Segment one case, and write nothing. A bundled model stays loaded for the next call.

    Args:
        source: One case's path or list of files, a mapping of paths or nibabel images by sequence (and `brain_mask`),
            or a 4D image.
        channels: The order of the sequences in a 4D file, such as `flair,t1,t1c,t2`.
        case: A name for the one case, or the one to pick among several.
        **settings: The arguments of `Segmenter`.

    Returns:
        The `Result`.

    Raises:
        GliomaskError: The source is not exactly one case, its scans are refused, or the model cannot be loaded.
    """
    names = bundled_names()
    bundled = all(settings[key] in names for key in settings.keys() & {"model", "brain_model", "anatomy_model"})
    return (_kept(**settings) if bundled else Segmenter(**settings)).segment(source, channels=channels, case=case)


_kept = lru_cache(1)(Segmenter)
