"""The default model on BraTS cases, and on those cases made raw or healthy.

    python benchmarks/accuracy.py DATA [PART...] [--runs RUNS]

DATA holds `glioma`, `heads` and `raw`.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
from cohorts import held_out_heads, images_of, out_of_fold, out_of_fold_scores, run_parts, validation_cases
from scipy.stats import spearmanr
from simulated import make_raw

import gliomask
from gliomask.core.anatomy import Region, Sequence, subset_name, subsets
from gliomask.core.segmentation import Segmentation
from gliomask.core.volume import Volume
from gliomask.io.labels.maps import read_label_map
from gliomask.models.card import CleanUp
from gliomask.models.model import StoredModel
from gliomask.models.prediction import predict
from gliomask.pipeline.labelling import label
from gliomask.pipeline.segmenter import one_case
from gliomask.prepare.brain import extract_brain
from gliomask.prepare.registration import Pyramid, register
from gliomask.prepare.resample import resample, resample_mask, resample_segmentation
from gliomask.scoring.overlap import Overlap
from gliomask.scoring.scores import score_case
from gliomask.scoring.statistics import bootstrap_interval


def show(title, scores, name="dice"):
    """One row: each region's mean, and the mean of the three with its interval."""
    table = np.array([[getattr(each[region], name) for region in Region] for each in scores])
    low, high = bootstrap_interval(table.mean(1))
    print(
        f"| {title} | {' | '.join(f'{value:.3f}' for value in table.mean(0))} | {table.mean():.3f} "
        f"({low:.3f}–{high:.3f}) |"
    )


def labelled(model, preparation, sequences=tuple(Sequence), clean_up=None):
    """All three regions, whether or not the subset can assess them."""
    prediction = predict(model, preparation.case.only(sequences))
    return label(
        prediction, preparation.case.grid, preparation.grid, tuple(Region), clean_up or model.card.clean_up
    ).segmentation


def validation(args):
    """The default model with and without clean-up and sharpening, and in f32."""
    segmenter, rows = gliomask.Segmenter(), {}
    model, exact = StoredModel("default").load(), StoredModel("default", precision="f32").load()
    for case, truth in validation_cases(args.data):
        preparation = segmenter.prepare(case)
        found = {
            "as it ships": labelled(model, preparation),
            "without clean-up": labelled(model, preparation, clean_up=CleanUp()),
            "without sharpening": labelled(
                replace(model, card=msgspec.structs.replace(model.card, sharpening={})), preparation
            ),
            "f32": labelled(exact, preparation),
        }
        for title, segmentation in found.items():
            rows.setdefault(title, []).append(score_case(segmentation, truth))
    for title, scores in rows.items():
        show(title, scores)
    for title in ("as it ships", "without clean-up"):
        show(f"{title}, lesion-wise", rows[title], "lesion_dice")
        show(f"{title}, HD95", rows[title], "hd95")


def subsets_of_sequences(args):
    """The default model with each subset of the sequences."""
    segmenter, model, rows = gliomask.Segmenter(), StoredModel("default").load(), {}
    for case, truth in validation_cases(args.data):
        preparation = segmenter.prepare(case)
        for each in subsets(tuple(Sequence)):
            rows.setdefault(subset_name(each), []).append(score_case(labelled(model, preparation, each), truth))
    for title, scores in rows.items():
        show(title, scores)


def uncertainty(args):
    """Coverage and width of the intervals, and how well the review score ranks errors."""
    segmenter, tables = gliomask.Segmenter(), {"validation": []}
    for case, truth in validation_cases(args.data):
        result = segmenter.run(case)
        scores, record = score_case(result.segmentation, truth), result.record
        tables["validation"].append(
            [
                [s.dice, s.volume_ml, s.truth_volume_ml, *record["volume_intervals_ml"][r], record["review_score"]]
                for r, s in scores.items()
            ]
        )
    if args.runs:
        columns = ("dice", "volume_ml", "truth_volume_ml", "interval_low_ml", "interval_high_ml", "review_score")
        rows = [row for row in out_of_fold_scores(args) if (args.data / "glioma" / "train" / row["case"]).is_dir()]
        tables["out of fold"] = np.reshape(
            [[float(row[name]) for name in columns] for row in rows], (-1, 3, len(columns))
        )
    for title, table in tables.items():
        dice, volume, true, low, high, review = np.moveaxis(table, -1, 0)
        error = 1 - dice.mean(1)
        print(
            f"{title}: coverage {((low <= true) & (true <= high)).mean(0).round(2)}, median width "
            f"{np.median(high - low, 0).round(1)} ml"
        )
        print(
            f"  of median volumes {np.median(volume, 0).round(1)} ml; rank correlation with the error: review score",
            end=" ",
        )
        print(
            f"{spearmanr(review[:, 0], error)[0]:.2f}, small volume "
            f"{[round(float(spearmanr(-each, error)[0]), 2) for each in volume.T]}"
        )


def made_raw(args):
    """Validation cases in held-out skulls, moved and exported as DICOM."""
    segmenter, rows, kept = gliomask.Segmenter(), {"prepared": [], "1 mm slices": [], "5 mm slices": []}, []
    for seed, ((case, truth), head) in enumerate(
        zip(validation_cases(args.data), held_out_heads(args.data), strict=False)
    ):
        rows["prepared"].append(score_case(segmenter.run(case).segmentation, truth))
        images = images_of(case)
        for slice_mm in (1, 5):
            with tempfile.TemporaryDirectory() as folder:
                move = make_raw(images, *head, Path(folder), seed, slice_mm)
                result = segmenter.segment(folder)
            grid = replace(truth.grid, affine=move @ truth.grid.affine)
            back = Volume(resample_segmentation(result.segmentation, grid), truth.grid.affine)
            rows[f"{slice_mm} mm slices"].append(score_case(Segmentation.on(truth.grid, back), truth))
            if slice_mm == 1:
                prepared = result.preparation.case
                brain = resample_mask(Volume(prepared.brain, prepared.affine), grid.cropped(truth.box))
                kept.append(brain[truth.tissues > 0].mean())
    for title, scores in rows.items():
        show(title, scores)
    print(f"tumour inside the extracted brain: mean {np.mean(kept):.4f}, least {min(kept):.4f}")


def real_raw(args):
    """The real raw studies."""
    raw, segmenter = args.data / "raw", gliomask.Segmenter()
    head, drawn = (gliomask.read_volume(raw / "ixi-manual-mask" / name) for name in ("t1.nii.gz", "mask.nii.gz"))
    brain = resample(extract_brain(StoredModel("brain").load(), [head.standardised()]), drawn.grid) > 0.5
    print(f"ixi-manual-mask: brain Dice {Overlap.of(brain, drawn.voxels > 0).dice:.4f}")
    tcga = raw / "tcga-du-7294"
    found = segmenter.segment(tcga / "native_stripped").segmentation
    move = register(
        *(Pyramid(gliomask.read_volume(tcga / space / "t1c.nii.gz")) for space in ("brats_space", "native_stripped"))
    )
    vote = gliomask.read_volume(tcga / "brats_space" / "seg" / "mav.nii.gz")
    carried = resample_mask(Volume(found.volume().voxels > 0, move @ found.grid.affine), vote.grid)
    print(f"tcga-du-7294: whole-tumour Dice against the vote {Overlap.of(carried, vote.voxels > 0).dice:.3f}")
    target = gliomask.read_volume(raw / "remind-022" / "tumour_on_t1c_derived.nii.gz")
    covered = (
        resample_segmentation(segmenter.segment(raw / "remind-022").segmentation, target.grid)[target.voxels > 0] > 0
    )
    print(f"remind-022: the whole tumour covers {covered.mean():.1%} of the target")
    print(f"ms-patient12: {segmenter.segment(raw / 'ms-patient12').volumes_ml['whole']} ml of false tumour")


def mirrored(case, truth):
    """The healthy hemisphere beside its mirror image; None if the tumour crosses the midline."""
    images = images_of(case)
    middle = round(np.argwhere(images[Sequence.T1C].voxels)[:, 0].mean())
    if truth.box.start[0] < middle < truth.box.stop[0]:
        return None
    distance = np.abs(np.arange(truth.grid.shape[0]) - middle)
    half = middle + (distance if truth.box.stop[0] <= middle else -distance)
    return {role: Volume(image.voxels.take(half, 0, mode="clip"), image.affine) for role, image in images.items()}


def healthy(args):
    """False tumour in held-out healthy heads (T1 alone), and in healthy hemispheres beside their mirror image."""
    segmenter, bundled = gliomask.Segmenter(trust_names=True), StoredModel("default").load()
    groups = {
        "heads": [(bundled, {"t1": head}) for head, _ in held_out_heads(args.data)],
        "validation": [(bundled, mirrored(*pair)) for pair in validation_cases(args.data)],
    }
    if args.runs:
        pairs = out_of_fold(args)
        groups["out of fold"] = ((model, mirrored(case, read_label_map(case.label_map))) for model, case in pairs)
    some = ((Sequence.T1, Sequence.FLAIR), (Sequence.T1C, Sequence.T2))
    for title, group in groups.items():
        volumes = {}
        for model, images in (pair for pair in group if pair[1]):
            preparation = segmenter.prepare(one_case(images))
            for sequences in (tuple(preparation.sources), *some * (len(images) > 1)):
                found = labelled(model, preparation, sequences)
                millilitres = np.count_nonzero(found.tissues) * found.grid.voxel_mm3 / 1000
                volumes.setdefault(subset_name(sequences), []).append(millilitres)
        for name, each in volumes.items():
            print(f"{title}, {name}: {each.count(0)} of {len(each)} empty; at most {max(each):.1f} ml")


if __name__ == "__main__":
    run_parts(__doc__, validation, subsets_of_sequences, uncertainty, made_raw, real_raw, healthy)
