"""The default model on scans as clinics take them.

    python benchmarks/clinic.py DATA [PART...] [--runs RUNS]

DATA holds `glioma`, `low-grade`, `follow-up` and `no-tumour`.
"""

from collections import defaultdict

import numpy as np
from cohorts import images_of, labelled_cases, out_of_fold_scores, run_parts, validation_cases
from nibabel.affines import from_matvec
from scipy import ndimage
from scipy.stats import spearmanr

import gliomask
from gliomask import Sequence, Volume
from gliomask.core.box import Box
from gliomask.io.cases.discovery import find_cases
from gliomask.io.tables import read_table
from gliomask.models.model import StoredModel
from gliomask.models.prediction import predict
from gliomask.pipeline.labelling import label
from gliomask.scoring.lesions import match_lesions
from gliomask.scoring.scores import score_case

PLANTED_ML = (0.25, 0.5, 1, 2)


def low_grade(args):
    """Raw heads with a lower-grade glioma: the whole tumour, its interval and the review score."""
    segmenter, held_out = gliomask.Segmenter(), []
    for case, truth in labelled_cases(args.data / "low-grade" / "val"):
        result = segmenter.run(case)
        score, record = score_case(result.segmentation, truth)["whole"], result.record
        interval = record["volume_intervals_ml"]["whole"]
        held_out.append([score.dice, score.volume_ml, score.truth_volume_ml, *interval, record["review_score"]])
    heads = {row["case"] for row in read_table(args.data / "low-grade" / "cases.csv", ("case",))}
    columns = ("dice", "volume_ml", "truth_volume_ml", "interval_low_ml", "interval_high_ml", "review_score")
    rows = out_of_fold_scores(args)
    folds = [
        [float(row[name]) for name in columns] for row in rows if row["case"] in heads and row["region"] == "whole"
    ]
    for title, table in {"held out": held_out, "out of fold": folds, "both": held_out + folds}.items():
        if table:
            dice, volume, true, low, high, review = np.transpose(table)
            print(
                f"{title}: {len(dice)} heads, Dice {dice.mean():.3f} (least {dice.min():.2f}), "
                f"{np.mean((low <= true) & (true <= high)):.0%} inside an interval of "
                f"{np.median((high - low) / np.maximum(volume, 1)):.0%} of the volume; "
                f"the review score's rank correlation with the error is {spearmanr(review, -dice)[0]:.2f}"
            )
    cohorts = read_table(args.data / "glioma" / "cases.csv", ("case",))
    graded = {row["case"] for row in cohorts if "low grade" in row["cohort"]}
    if cores := [float(row["dice"]) for row in rows if row["case"] in graded and row["region"] == "core"]:
        print(f"core Dice out of fold on {len(cores)} low-grade cases with all four sequences: {np.mean(cores):.3f}")


def plant(images, truth, random):
    """Miniatures of the case's tumour, deep in healthy brain and well apart. Returns the images and each one's mask."""
    voxels = {name: image.voxels.astype(np.float32) for name, image in images.items()}
    tumour = truth.volume().voxels > 0
    coarse = np.s_[::4, ::4, ::4]
    free = ndimage.binary_erosion(voxels[Sequence.T1][coarse] != 0, iterations=4)
    free &= ~ndimage.binary_dilation(tumour[coarse], iterations=6)
    masks = []
    for millilitres in PLANTED_ML:
        shrink = (np.count_nonzero(tumour) / (1000 * millilitres)) ** (1 / 3)
        source = np.ix_(
            *(np.arange(a, b, shrink).astype(int) for a, b in zip(truth.box.start, truth.box.stop, strict=True))
        )
        centre, weight = random.choice(np.argwhere(free)), ndimage.gaussian_filter(np.float32(tumour[source]), 0.5)
        corner = 4 * centre - np.array(weight.shape) // 2
        place = Box.between(corner, corner + weight.shape).slices
        for name, image in voxels.items():
            image[place] += weight * (images[name].voxels[source] - image[place]) * (image[place] != 0)
        masks.append(np.zeros_like(tumour))
        masks[-1][place] = weight > 0.5
        free[Box.between(np.maximum(centre - 7, 0), centre + 8).slices] = False
    return {name: Volume(each, truth.grid.affine) for name, each in voxels.items()}, masks


def small_lesions(args):
    """Planted lesions with over a tenth of their voxels in the map, with locating and without."""
    segmenter, model, counts, false = gliomask.Segmenter(), StoredModel("default").load(), defaultdict(list), []
    for seed, (case, truth) in enumerate(validation_cases(args.data)):
        images, masks = plant(images_of(case), truth, np.random.default_rng(seed))
        result = segmenter.segment(images)
        ready, found = result.preparation, result.labels > 0
        everywhere = predict(model, ready.case, everywhere=True).within(ready.case.brain)
        searched = label(everywhere, ready.case.grid, ready.grid, truth.regions, model.card.clean_up).segmentation
        for millilitres, mask in zip(PLANTED_ML, masks, strict=True):
            counts[millilitres].append([each[mask].mean() > 0.1 for each in (found, searched.volume().voxels > 0)])
        false.append(match_lesions(found, np.any([truth.volume().voxels > 0, *masks], 0), 1).false)
    for millilitres, each in counts.items():
        print(f"{millilitres} ml: {np.sum(each, 0)[0]} of {len(each)}; the whole search {np.sum(each, 0)[1]}")
    print(f"false lesions a case: {np.mean(false):.2f}")


def in_slices(image, millimetres=5):
    count = image.shape[2] // millimetres
    voxels = image.voxels[..., : count * millimetres].reshape(*image.shape[:2], count, millimetres).mean(3)
    return Volume(voxels, image.affine @ from_matvec(np.diag([1, 1, millimetres]), [0, 0, (millimetres - 1) / 2]))


def scanners(args):
    """How far other scanning moves the volume of the whole tumour."""
    segmenter, changes = gliomask.Segmenter(), defaultdict(list)

    def whole(images):
        return segmenter.segment(images).volumes_ml["whole"]

    for case, _ in validation_cases(args.data):
        images = images_of(case)
        flair, plain = images[Sequence.FLAIR], whole(images)
        centre = np.argwhere(flair.voxels[::3, ::3, ::3]).mean(0) * 3
        x, y, z = (axis - middle for axis, middle in zip(np.indices(flair.shape, sparse=True), centre, strict=True))
        surface = np.float32(np.cosh(np.sqrt(x**2 + y**2 + z**2) / 52))
        shaded = {name: Volume(image.voxels * surface, image.affine) for name, image in images.items()}
        changes["the surface 2.4 times as bright as the middle"].append(whole(shaded) / plain)
        banded = Volume(flair.voxels * np.float32(1.2 - 0.2 * np.tanh((z + 25) / 5)), flair.affine)
        changes["the FLAIR's lower slices 1.4 times as bright"].append(whole(images | {Sequence.FLAIR: banded}) / plain)
        changes["FLAIR alone, 5 mm against 1 mm"].append(whole({"flair": in_slices(flair)}) / whole({"flair": flair}))
    for title, ratios in changes.items():
        moved = np.sort(np.abs(np.subtract(ratios, 1)))
        print(f"{title}: median {np.median(moved):.1%}, the largest three {moved[-3:].round(3)}")


def treated(args):
    """Enhancing tumour after treatment, and cavities cut into the validation cases in place of their core."""
    segmenter, false = gliomask.Segmenter(), defaultdict(list)
    scores = [
        score_case(segmenter.run(case).segmentation, truth)["enhancing"].dice
        for case, truth in labelled_cases(args.data / "follow-up" / "t1c")
    ]
    print(f"follow-up/t1c: enhancing Dice {np.mean(scores):.3f} on {len(scores)} visits, {np.round(scores, 2)}")
    for case, truth in validation_cases(args.data):
        images, tissues = images_of(case), truth.volume().voxels
        brain = images[Sequence.T1].voxels != 0
        cavity = ndimage.binary_closing(ndimage.binary_dilation(tissues % 2 == 1, iterations=2), iterations=2) & brain
        lining = cavity & ~ndimage.binary_erosion(cavity, iterations=2)
        healthy = brain & (tissues == 0)
        fluid = healthy & (images[Sequence.T2].voxels > np.percentile(images[Sequence.T2].voxels[healthy], 97))
        for title in ("fluid", "fluid in a rim of blood"):
            resected = {}
            for name, image in images.items():
                voxels, usual = image.voxels.astype(np.float32), np.median(image.voxels[healthy])
                voxels[cavity] = np.median(voxels[fluid]) + np.random.default_rng(0).normal(0, usual / 40, cavity.sum())
                if "blood" in title:
                    voxels[lining] = usual * (1.5 if name in (Sequence.T1, Sequence.T1C) else 1.0)
                resected[name] = Volume(voxels, image.affine)
            false[title].append([segmenter.segment(resected).volumes_ml["core"], cavity.sum() / 1000])
    for title, pairs in false.items():
        core, size = np.transpose(pairs)
        print(f"{title}: false core of {np.median(core):.1f} ml in the median and {core.max():.1f} at most;", end=" ")
        print(f"{core.sum() / size.sum():.0%} of the cavities' volume")


def no_tumour(args):
    """Brains with multiple sclerosis."""
    segmenter = gliomask.Segmenter()
    for case in find_cases([args.data / "no-tumour"]):
        result = segmenter.run(case)
        print(f"{case.name}: {result.volumes_ml['whole']} ml, and {len(result.record['candidates'])} candidates")


if __name__ == "__main__":
    run_parts(__doc__, low_grade, small_lesions, scanners, treated, no_tumour)
