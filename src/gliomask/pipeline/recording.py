"""The record of a case that has just been segmented."""

from dataclasses import dataclass

from gliomask.core.anatomy import Sequence, listing
from gliomask.core.record import NO_TUMOUR, NOTICE, Fingerprint, HowPrepared, ModelUsed, Record
from gliomask.io.tables import read_table
from gliomask.measure.midline import find_midline
from gliomask.measure.tumour import measure_segmentation
from gliomask.models.card import Card, Subset, case_key
from gliomask.models.model import StoredModel
from gliomask.pipeline.labelling import Labelling
from gliomask.prepare.assemble import move_mm
from gliomask.prepare.preparation import Preparation
from gliomask.store.edits import described

THICK_SLICES_MM = 4.0
NOTABLE_CANDIDATE_ML = 0.5
BUNDLED_NOTICE = f"{NOTICE} The model was trained on untreated adult glioma only."


@dataclass(frozen=True)
class RunFacts:
    """The model, and how it ran."""

    model: ModelUsed
    is_bundled: bool
    device: str
    precision: str
    trust_names: bool
    settings_hash: str
    card: Card
    subset: Subset


def new_record(
    case: str, patient: str, inputs: Fingerprint, preparation: Preparation, found: Labelling, run: RunFacts
) -> Record:
    midline = find_midline(preparation.case)
    measured = measure_segmentation(found.segmentation, midline)
    return Record(
        case=case,
        patient=patient,
        notice=BUNDLED_NOTICE if run.is_bundled else NOTICE,
        volumes_ml=measured.volumes_ml,
        tissues_ml=measured.tissues_ml,
        brain_ml=preparation.case.brain_ml,
        volumes_are_lower_bounds=preparation.is_cut_off(found.segmentation),
        lesions=measured.lesions,
        volume_intervals_ml=dict.fromkeys(measured.volumes_ml) | found.intervals(run.subset, preparation.slice_mm),
        review_score=found.review_score(run.card, preparation.slice_mm),
        candidates=found.candidates,
        removed=found.removed,
        warnings=(*preparation.warnings, *_warnings(found, preparation)),
        midline=midline,
        sources={sequence.value: source.scan.name for sequence, source in preparation.sources.items()},
        preparation=_how_prepared(preparation, run.trust_names),
        model=run.model,
        device=run.device,
        precision=run.precision,
        settings_hash=run.settings_hash,
        label_set=found.segmentation.label_set,
        label_map=described(found.segmentation),
        inputs=inputs,
    )


def trained_on(model: StoredModel, case: str, *contents: str) -> bool:
    """By the scans' hash in the model's card. A card from before those has only the split of the run around it."""
    if keys := model.card.provenance.case_keys:
        return any(case_key(each) in keys for each in contents)
    split = model.folder.parent / "split.csv"
    rows = read_table(split, ("case", "split")) if split.is_file() else []
    return any(row["case"] == case and row["split"] == "train" for row in rows)


def _how_prepared(preparation: Preparation, trust_names: bool) -> HowPrepared:
    centre, assembly = preparation.case.grid.corners().mean(0), preparation.assembly
    return HowPrepared(
        reference=preparation.reference.value,
        roles={sequence.value: source.reason for sequence, source in preparation.sources.items()},
        trust_names=trust_names,
        registered_mm={sequence.value: round(move_mm(move, centre), 1) for sequence, move in assembly.moves.items()},
        brain_mask=assembly.brain_from,
    )


def _warnings(found: Labelling, preparation: Preparation) -> list[str]:
    segmentation, label_set, warnings = found.segmentation, found.segmentation.label_set, []
    if missing := set(Sequence) - preparation.sources.keys():
        unknown = [label_set.title(name).lower() for name in label_set.structures if name not in segmentation.regions]
        warnings.append(
            f"segmented without {listing(missing)}"
            + (f", so these cannot be assessed: {', '.join(unknown)}" if unknown else "")
        )
    if next(iter(label_set.regions)) in segmentation.regions and not label_set.tumour(segmentation.tissues).any():
        warnings.append(NO_TUMOUR)
    if (largest := max((island.volume_ml for island in found.candidates), default=0)) >= NOTABLE_CANDIDATE_ML:
        warnings.append(f"a doubtful island of {largest:.1f} ml was left out; see the candidates")
    if (thickest := float(preparation.grid.spacing_mm.max())) >= THICK_SLICES_MM:
        warnings.append(f"the {preparation.reference.label} has slices {thickest:.1f} mm apart, so volumes are coarse")
    return warnings
